"""What a browser and an OAuth app do against a real server, of this release or an older one."""

import base64
import hashlib
import re
import secrets
from urllib.parse import parse_qs, urlencode, urlsplit

from tests.servers import Remote

REDIRECT = "https://app.example.org/done"


def holder(url, token):
    client = Remote(url)
    client.headers["Authorization"] = f"Bearer {token}"
    return client


def press(browser, page, **fields):
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
    return browser.post(page.url, data=hidden | fields, allow_redirects=False)


def consent(url, app, login):
    """Sign in and allow the app. Gives the form that exchanges the code."""
    verifier = secrets.token_hex(32)
    challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
    query = {
        "response_type": "code",
        "client_id": app["client_id"],
        "redirect_uri": REDIRECT,
        "scope": "read play",
        "code_challenge": challenge,
        "code_challenge_method": "S256",
    }
    browser, address = Remote(url), f"{url}/oauth/authorize?{urlencode(query)}"
    press(browser, browser.get(address), step="sign_in", **login)
    back = press(browser, browser.get(address), step="allow").headers["Location"]
    (code,) = parse_qs(urlsplit(back).query)["code"]
    return {
        "grant_type": "authorization_code",
        "code": code,
        "code_verifier": verifier,
        "redirect_uri": REDIRECT,
    }


def ask_for_tokens(url, app, **form):
    credentials = {name: app[name] for name in ("client_id", "client_secret") if name in app}
    return Remote(url).post(f"{url}/oauth/token", data=credentials | form)
