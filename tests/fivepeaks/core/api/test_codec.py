"""What generated clients send for something that is left out."""

import io
from types import SimpleNamespace

import orjson
import pytest

from fivepeaks.core.api.codec import JsonParser
from games.api.practice import PracticeGamesView
from tests.api import ok, refusal
from tests.games.support import BOT, ME, OPEN, create, start


@pytest.mark.parametrize("nothing", [b"null", b"null\n", b"\xef\xbb\xbfnull", b" \r\n"])
def test_null_is_no_body(ala, bartek, nothing):
    game = create(ala, OPEN, OPEN, visibility="public")
    assert ok(bartek.request("POST", f"{game}/join", nothing))["status"] == "waiting"
    assert ok(ala.request("POST", f"{game}/fill", nothing))["status"] == "active"
    assert ala.request("POST", "/guests", nothing).status_code == 201


def test_null_is_an_absent_member_at_any_depth(ala):
    body = {"seats": [ME | {"level": None}, BOT | {"username": None}], "edition": None, "rated": None}
    reply = ala.request("POST", "/games", orjson.dumps(body))
    assert (reply.status_code, reply.json()["edition"]) == (201, "bieszczady-1")


def test_null_changes_nothing_in_a_patch(ala):
    expected = ok(ala.get("/me/notifications"))
    expected["email"]["report_closed"] = False
    body = {"email": {"report_closed": False, "your_turn": None}, "apps": None}
    assert ok(ala.request("PATCH", "/me/notifications", orjson.dumps(body))) == expected


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"version": None, "actions": ["camp:rest"]}, "version"),
        ({"version": 2, "actions": [None]}, "actions[0]"),
    ],
)
def test_null_is_refused_for_what_is_required(ala, body, field):
    reply = ala.request("POST", f"{start(ala, BOT)}/moves", orjson.dumps(body))
    assert (refusal(reply), reply.json()["field"]) == ((400, "invalid_request"), field)


def test_a_free_form_object_keeps_its_nulls():
    """A record's edition is compared with the server's, which may hold some."""
    sent = orjson.dumps({"seat": None, "record": {"rules": None, "edition_data": {"note": None}}})
    context = {"view": PracticeGamesView(), "request": SimpleNamespace(method="POST")}
    assert JsonParser().parse(io.BytesIO(sent), None, context) == {"record": {"edition_data": {"note": None}}}
