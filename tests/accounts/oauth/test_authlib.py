"""Authlib, which shares no code with the server's oauthlib, signs in to a real server by its metadata."""

import re
import secrets

import pytest
import requests
from authlib.integrations.requests_client import OAuth2Session, OAuthError
from authlib.oauth2.rfc8414 import AuthorizationServerMetadata

from tests.accounts.support import PASSWORD

pytestmark = pytest.mark.slow

BACK = "http://127.0.0.1/done"


def consent(url, username):
    """Where the person's browser is sent once they have signed in and allowed the app."""
    browser = requests.Session()
    browser.trust_env = False
    reply = browser.get(url)
    for typed in [{"step": "sign_in", "username": username, "password": PASSWORD}, {"step": "allow"}]:
        hidden = dict(re.findall(r'type="hidden" name="(csrf\w+|account)" value="([^"]*)"', reply.text))
        reply = browser.post(url, hidden | typed, allow_redirects=typed["step"] != "allow")
    return reply.headers["Location"]


@pytest.mark.parametrize("method", ["none", "client_secret_basic", "client_secret_post"])
def test_signing_in_refreshing_and_signing_out(server, monkeypatch, method):
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    person = server.user(method, PASSWORD)
    app = person.call("POST", "/apps", name="Pocket", redirect_uris=[BACK], confidential=method != "none")
    found = AuthorizationServerMetadata(
        person.get(f"{server.url}/.well-known/oauth-authorization-server").json()
    )
    found.validate()
    client = OAuth2Session(
        app["client_id"],
        app.get("client_secret"),
        token_endpoint_auth_method=method,
        revocation_endpoint_auth_method=method,
        scope="read play",
        redirect_uri=BACK,
        code_challenge_method="S256",
        token_endpoint=found["token_endpoint"],
    )
    client.trust_env = False
    verifier, me = secrets.token_urlsafe(48), f"{server.url}/api/v1/me"
    url, state = client.create_authorization_url(found["authorization_endpoint"], code_verifier=verifier)
    first = dict(
        client.fetch_token(authorization_response=consent(url, method), state=state, code_verifier=verifier)
    )
    assert client.get(me).json()["username"] == method
    assert client.get(f"{me}/export").status_code == 403

    client.token["expires_at"] = 1  # So the library refreshes by itself.
    assert client.get(me).status_code == 200
    assert client.token["refresh_token"] != first["refresh_token"]

    assert client.revoke_token(found["revocation_endpoint"], client.token["refresh_token"]).status_code == 200
    assert client.get(me).status_code == 401
    with pytest.raises(OAuthError, match="invalid_grant"):
        client.refresh_token()
