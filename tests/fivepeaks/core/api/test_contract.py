"""What holds on every path."""

import json
import re
from unittest import mock

import pytest
from django.db import OperationalError
from django.urls import resolve

from fivepeaks.core.live.costly import is_costly
from tests.api import Caller, ok, operations, refusal, schema
from tests.games.support import BOT, ME, start, stored


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        (b'{"version": 2,', "body", "not valid JSON"),
        (b"\xff\xfe", "body", "not valid JSON"),
        (b"[]", "body", "JSON object"),
        (b"null", "version", "required"),
        (b"", "version", "required"),
        (b'{"version": NaN}', "body", "not valid JSON"),
        (b'{"version": "2", "actions": ["camp:rest"]}', "version", "integer"),
        (b'{"version": true, "actions": ["camp:rest"]}', "version", "integer"),
        (b'{"version": 2.5, "actions": ["camp:rest"]}', "version", "integer"),
        (b'{"version": 99999999999, "actions": ["camp:rest"]}', "version", "less than"),
        (b'{"version": 1e300, "actions": ["camp:rest"]}', "version", "integer"),
        (b'{"version": ' + b"9" * 5000 + b"}", "body", "not valid JSON"),
        (b'{"version": 2, "actions": "camp:rest"}', "actions", "list"),
        (b'{"version": 2, "actions": []}', "actions", "at least 1"),
        (b'{"version": 2, "actions": [7]}', "actions[0]", "string"),
        (b'{"version": 2, "actions": ["camp:\\u0000"]}', "actions[0]", "Null"),
        (b'{"version": 2, "actions": ["\\ud800"]}', "body", "not valid JSON"),
        (b'{"version": 2, "actions": ["' + b"x" * 201 + b'"]}', "actions[0]", "200"),
        (b'{"version": 2, "actions": [' + b"7," * 100_000 + b"7]}", "actions", "200"),
        (b'{"a": ' + b"[" * 50 + b"]" * 50 + b"}", "body", "nested"),
        (b"[" * 100_000, "body", "not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else repr(value[:40]),
)
def test_a_bad_body_names_its_fault_and_changes_nothing(ala, body, field, cause):
    game = start(ala, BOT)
    reply = ala.request("POST", f"{game}/moves", body)
    assert (refusal(reply), reply.json()["field"]) == ((400, "invalid_request"), field)
    assert cause in reply.json()["detail"]
    assert stored(game).version == 2


@pytest.mark.parametrize(
    "query", ["after=-1", "after=x", f"after={10**30}", "wait=-1", "wait=%00", "limit=0"]
)
def test_a_bad_parameter_is_named(ala, query):
    assert ala.get(f"{start(ala, BOT)}/events?{query}").json()["field"] == query.partition("=")[0]


def test_an_oversized_body_is_refused(ala, settings):
    assert refusal(ala.request("POST", "/games", b" " * (settings.MAX_BODY_BYTES + 1))) == (
        413,
        "body_too_large",
    )


def test_json_is_read_whatever_the_content_type_and_with_a_bom(ala):
    body = b"\xef\xbb\xbf" + json.dumps({"seats": [ME, BOT]}).encode()
    reply = ala.client.post("/api/v1/games/", body, "application/x-www-form-urlencoded", headers=ala.headers)
    assert reply.status_code == 201


@pytest.mark.parametrize("path", ["/nothing", "/api/v1/nothing", "/api/v1/games/7"])
def test_an_unknown_path_is_a_problem(client, path):
    assert refusal(client.get(path)) == (404, "not_found")


def test_an_id_may_be_in_capitals(ala):
    game = start(ala, BOT)
    assert ok(ala.get(game.upper().replace("GAMES", "games"))) == ok(ala.get(game))


def test_a_wrong_method_is_a_problem(ala):
    reply = ala.delete("/games")
    assert (refusal(reply), reply["Allow"]) == ((405, "method_not_allowed"), "GET, HEAD, POST")


@pytest.mark.parametrize(
    ("error", "expected"),
    [(KeyError("secret"), (500, "server_error")), (OperationalError("secret"), (503, "service_unavailable"))],
)
def test_our_own_faults_are_problems_that_tell_nothing(ala, error, expected):
    ala.client.raise_request_exception = False
    with mock.patch("games.services.selectors.public_games", side_effect=error):
        reply = ala.get("/games")
    assert refusal(reply) == expected
    assert b"secret" not in reply.content


def test_a_rate_limit_counts_each_caller_apart_and_can_be_lifted(ala, bartek, settings):
    settings.RATES = {**settings.RATES, "new_games": "2/day"}
    start(ala, BOT), start(ala, BOT), start(bartek, BOT)
    reply = ala.post("/games", seats=[ME, BOT])
    assert refusal(reply) == (429, "rate_limited")
    assert 0 < int(reply["Retry-After"]) <= 86400
    settings.THROTTLE = False
    ok(ala.post("/games", seats=[ME, BOT]))


def test_a_browser_may_call_from_any_origin(ala):
    asking = {"Origin": "https://app.example", "Access-Control-Request-Method": "POST"}
    allowed = Caller().request("OPTIONS", "/games", headers=asking)["Access-Control-Allow-Headers"]
    assert {"authorization", "idempotency-key", "if-none-match", "last-event-id"} <= set(allowed.split(", "))
    for url in (start(ala, BOT), "/nothing"):
        reply = ala.get(url, {"Origin": "https://app.example"})
        assert reply["Access-Control-Allow-Origin"] == "*"
        assert {"ETag", "Date", "Retry-After"} <= set(reply["Access-Control-Expose-Headers"].split(", "))


def test_the_schema_holds_nothing_that_generators_mishandle():
    assert not re.search(r'"(oneOf|anyOf|nullable)"', json.dumps(schema()))
    for method, path, described in operations():
        assert re.fullmatch(r"[a-z][A-Za-z]+", described["operationId"]), (method, path)
        assert {"400", "429", "500", "503"} <= described["responses"].keys()


def test_every_security_scheme_in_use_is_defined():
    used = {name for _, _, described in operations() for way in described.get("security", []) for name in way}
    assert used == schema()["components"]["securitySchemes"].keys() == {"bearer", "oauth"}


def test_swagger_and_the_schema_are_served_from_here(client):
    page = client.get("/api/v1/docs")
    assert page.status_code == 200
    assert not re.search(r'(src|href)="(https?:)?//', page.text)
    served = client.get("/api/v1/schema", headers={"Accept": "application/json"}).json()
    assert served["paths"].keys() == schema()["paths"].keys()


def test_what_takes_long_runs_apart_and_the_description_is_made_once(client):
    for method, path in [("POST", "/api/v1/practice-games"), ("GET", "/api/v1/schema")]:
        assert is_costly(resolve(path).func, method)
    first = client.get("/api/v1/schema", headers={"Accept": "application/json"})
    with mock.patch("drf_spectacular.generators.SchemaGenerator.get_schema") as generate:
        again = client.get("/api/v1/schema?lang=xx", headers={"Accept": "application/json"})
    assert (generate.called, again.content, again["Content-Type"]) == (
        False,
        first.content,
        first["Content-Type"],
    )
    assert "/api/v1/games" in again.json()["paths"]
