"""The consent page in Chromium, beside the web client."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlencode

import pytest

from tests.accounts.support import CHALLENGE, PASSWORD, VERIFIER, query_of
from tests.servers import Remote
from tests.web.conftest import browser  # noqa: F401
from tests.web.visitor import Visitor

APP_PAGE = """<link rel="icon" href="data:,"><script>
  if (opener) opener.postMessage(location.href, location.origin);
  else onmessage = (event) => (window.answer = event.data);
</script>"""


@pytest.fixture(scope="module")
def app(server, tmp_path_factory):
    """A web app on another origin: its page, its id and its link to the consent page."""
    folder = tmp_path_factory.mktemp("app")
    (folder / "index.html").write_text(APP_PAGE)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as site:
        Thread(target=site.serve_forever, args=(0.02,), daemon=True).start()
        home = f"http://127.0.0.1:{site.server_port}/"
        made = server.user("Maker").call("POST", "/apps", name="Pocket Peaks", redirect_uris=[home])
        asked = {"response_type": "code", "code_challenge": CHALLENGE, "code_challenge_method": "S256"}
        yield home, made["id"], f"/oauth/authorize?{urlencode({**asked, 'client_id': made['id']})}"
        site.shutdown()


def test_someone_signed_in_to_the_site_allows_an_app_in_a_popup(browser, server, app):  # noqa: F811
    home, client_id, link = app
    visitor = Visitor(browser, server.url, server.user("Ola"))
    visitor.page.goto(home)
    with visitor.page.expect_popup() as opened:
        visitor.page.evaluate("(url) => void open(url)", server.url + link)
    opened.value.get_by_role("button", name="Allow").click()
    code = query_of(visitor.page.wait_for_function("window.answer").json_value())["code"]
    form = {
        "grant_type": "authorization_code",
        "client_id": client_id,
        "code": code,
        "code_verifier": VERIFIER,
    }
    remote = Remote(server.url)
    token = remote.post(f"{server.url}/oauth/token", data=form).json()["access_token"]
    assert remote.get("/me", headers={"Authorization": f"Bearer {token}"}).json()["username"] == "Ola"
    visitor.page.context.close()


def test_the_next_person_finds_nobody_signed_in(browser, server, app):  # noqa: F811
    server.user("Ewa", PASSWORD)
    visitor = Visitor(browser, server.url, server.user("Iga")).go(app[2])
    visitor.sees("You are signed in as Iga")
    visitor.press("Use another account")
    visitor.type("User name", "Ewa")
    visitor.type("Password", PASSWORD)
    visitor.press("Sign in")
    visitor.sees("You are signed in as Ewa")
    visitor.go("/#/account").press("Log out")
    visitor.page.wait_for_url("**/#/")
    visitor.go(app[2]).sees("which never sees your password")
    assert visitor.errors == []
    visitor.page.context.close()
