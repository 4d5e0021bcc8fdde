"""The guard itself: it must catch each kind of break, and let additions through."""

import copy

import pytest

from tests.compat.openapi import breaks
from tests.compat.releases import FOLDER
from tests.compat.test_promises import read

GONE = object()
MOVE = "paths /api/v1/games/{id}/moves post"
EVENTS = "paths /api/v1/games/{id}/events get"
GAME = "components schemas Game"
REQUEST = "components schemas MoveRequest"
OAUTH = "components securitySchemes oauth flows authorizationCode"
TEXT = {"type": "string"}


@pytest.fixture(scope="module")
def released():
    return read(FOLDER / "1.0.0" / "openapi.yaml")


def changed(document, place, value):
    document = node = copy.deepcopy(document)
    *path, last = place.split()
    for key in path:
        node = node[key] if isinstance(node, dict) else next(each for each in node if each["name"] == key)
    if value is GONE:
        del node[last]
    else:
        node[last] = value(node[last]) if callable(value) else value
    return document


def plus(item):
    return lambda items: [*items, item]


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("paths /api/v1/guests", GONE, "POST /api/v1/guests: removed"),
        (MOVE, GONE, "moves: removed"),
        (f"{MOVE} operationId", "move", "operationId changed"),
        (f"{MOVE} tags", ["moves"], "tags changed"),
        (f"{MOVE} security", [{"bearer": []}, {"oauth": ["play", "account"]}], "no longer enough"),
        (f"{EVENTS} security", [{"bearer": []}, {"oauth": ["read"]}], "no token is no longer enough"),
        (f"{EVENTS} parameters", lambda all: [p for p in all if p["name"] != "wait"], "wait: removed"),
        (f"{EVENTS} parameters wait required", True, "wait: became required"),
        (f"{EVENTS} parameters", plus({"in": "query", "name": "x", "required": True}), "x: became required"),
        (f"{EVENTS} parameters after schema type", "string", "after: type changed"),
        (f"{EVENTS} parameters limit schema maximum", 5, "limit: maximum changed"),
        (f"{EVENTS} parameters limit schema default", 1, "limit: default changed"),
        (f"{EVENTS} requestBody", {"required": True}, "the body became required"),
        (f"{MOVE} requestBody content application/json", GONE, "application/json removed"),
        (f"{MOVE} responses 409", GONE, "409: removed"),
        (f"{MOVE} responses 202", {}, "a new success"),
        (f"{MOVE} responses 409 description", "`game_not_active`, `not_your_turn`", "stale_version removed"),
        (f"{MOVE} responses 429 headers", GONE, "Retry-After: removed"),
        (f"{MOVE} responses 200 content application/json schema $ref", "#/Problem", "Game became Problem"),
        (f"{GAME} properties prompt", GONE, "Game.prompt: removed"),
        (f"{GAME} properties version type", "string", "Game.version: type changed"),
        (f"{GAME} properties version nullable", True, "nullable changed"),
        (f"{GAME} properties id format", GONE, "format changed"),
        (f"{GAME} required", lambda all: [name for name in all if name != "id"], "Game.id: became optional"),
        ("components schemas SeatKind enum", ["me", "bot"], "enum changed"),
        ("components schemas FieldError properties field", GONE, "FieldError.field: removed"),
        (f"{REQUEST} required", plus("reason"), "reason: became required"),
        (f"{REQUEST} additionalProperties", False, "additionalProperties changed"),
        (f"{REQUEST} properties version minimum", 5, "minimum changed"),
        (f"{REQUEST} properties actions maxItems", 1, "maxItems changed"),
        (f"{REQUEST} properties actions items maxLength", 3, "actions[]: maxLength changed"),
        (f"{REQUEST} properties actions items pattern", "^a", "pattern changed"),
        (f"{REQUEST} properties actions items enum", ["collect"], "enum changed"),
        (f"{OAUTH} scopes play", GONE, "play: removed"),
        (f"{OAUTH} tokenUrl", "/token", "tokenUrl: changed"),
    ],
)
def test_a_break_is_caught(released, place, value, complaint):
    found = breaks(released, changed(released, place, value))
    assert any(complaint in line for line in found), found


def test_an_enum_may_grow_in_a_request_but_not_in_a_reply(released):
    place = f"{GAME} properties status enum"
    closed = changed(released, place, ["active", "finished"])
    assert breaks(closed, changed(closed, place, plus("paused"))) == ["Game.status: enum changed"]
    assert breaks(released, changed(released, "components schemas SeatKind enum", plus("team"))) == []


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths /api/v1/new", {"get": {"responses": {}}}),
        (f"{MOVE} description", "In other words."),
        (f"{MOVE} security", plus({})),
        (f"{MOVE} responses 410", {"description": "`gone`"}),
        (f"{MOVE} responses 409 description", lambda codes: f"{codes}, `paused`"),
        (f"{EVENTS} parameters", plus({"in": "query", "name": "kind", "schema": TEXT})),
        (f"{GAME} properties weather", TEXT),
        (f"{GAME} required", plus("prompt")),
        (f"{REQUEST} properties comment", TEXT),
        (f"{REQUEST} required", ["actions"]),
        (f"{REQUEST} properties actions maxItems", lambda limit: limit + 1),
        (f"{REQUEST} properties actions items maxLength", GONE),
        (f"{OAUTH} scopes play", "In other words"),
    ],
)
def test_an_addition_is_allowed(released, place, value):
    assert breaks(released, changed(released, place, value)) == []
