"""A short visit in Firefox."""

import os
import shutil
from pathlib import Path

import pytest

from tests.web import firefox
from tests.web.audit import MEASURE
from tests.web.conftest import unavailable
from tests.web.visitor import AGAINST_A_BOT, actions_played, page_of


@pytest.fixture
def fox(tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        unavailable("there is no firefox on PATH")
    with firefox.running(program, tmp_path) as running:
        yield running


def test_a_turn_is_played_and_the_app_installs_its_worker(_started_server, fox):
    server = _started_server()
    me = server.guest()
    game = me.call("POST", "/games", **AGAINST_A_BOT)

    def look(name):
        if folder := os.environ.get("SCREENSHOTS"):
            (Path(folder) / f"firefox-{name}.png").write_bytes(fox.screenshot())
        assert fox.evaluate(f"({MEASURE})('html')") == []

    fox.resize(390, 844)
    fox.go(f"{server.url}/web/styles.css")  # Any page of the site that is not the client.
    fox.evaluate(f"localStorage['fivepeaks.token'] = JSON.stringify('{me.token}')")
    fox.go(server.url)
    fox.sees("Your turn")
    look("home")
    fox.wait_for("navigator.serviceWorker.controller")

    fox.go(f"{server.url}/?from-the-cache{page_of(game)[1:]}")
    fox.click("[data-card=camp]")
    fox.click("[data-action='camp:rest']")
    fox.sees("Round 2")  # Which the stream tells.
    assert actions_played(me, game["id"]) == ["camp:rest"]
    look("table")

    fox.evaluate("location.hash = '#/account/notices'")
    fox.sees("What to be told")
    look("account")
    assert fox.errors == []

    with pytest.raises(AssertionError, match="PROXY"):  # No other host is reached, not even this.
        fox.go(server.url.replace("127.0.0.1", "localhost"))
