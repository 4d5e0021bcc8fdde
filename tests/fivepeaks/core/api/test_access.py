"""Every route in the schema, as each kind of caller who must be kept out. A new route is covered at once."""

import re

import pytest
from django.urls import get_resolver

from accounts import tokens
from accounts.notices.api import push
from fivepeaks.core.api.views import ApiView
from tests.api import Caller, ok, operations, refusal
from tests.games.support import OPEN, create, invite, start, stored

# Opening a route to callers with no token takes a line here.
OPEN_TO_ALL = {
    "POST /guests",
    "POST /users",
    "POST /tokens",
    "POST /password-resets",
    "GET /notice-kinds",
    "GET /push-key",
    "GET /bots",
    "GET /editions",
    "GET /editions/{id}",
    "GET /editions/{id}/file",
    "GET /editions/{id}/kit",
    "GET /editions/{id}/kit/{drawing}.svg",
    "GET /scenarios",
    "GET /games",
    "GET /tournaments",
    "GET /leaderboard",
    "GET /bot-ladder",
    "GET /records",
    "GET /users/{username}/games",
    "GET /users/{username}",
    "GET /users/{username}/history",
}
ANY_SCOPE = {"DELETE /tokens/current"}
# What someone seated in a game may do out of turn, and not being its host.
AN_OPPONENT_MAY = {
    "",
    "/actions",
    "/events",
    "/scores",
    "/seen",
    "/chat",
    "/chat/seen",
    "/chat/mute",
    "/messages",
    "/plan",
    "/plan/preview",
    "/board.svg",
    "/join",
    "/resign",
    "/leave",
}


def routes():
    return [(method, path.removeprefix("/api/v1")) for method, path, _ in operations()]


@pytest.fixture
def url_of(ala, bartek, settings):
    """Fills a route's parameters with things that belong to Ala."""
    settings.THROTTLE = False
    settings.WEBHOOK_ALLOW_PRIVATE = True
    app = ok(ala.post("/apps", name="Trail", redirect_uris=["https://app.example/back"]))
    ok(ala.put(f"/apps/{app['id']}/webhook", url="http://127.0.0.1:9/app"))
    device = {"endpoint": "http://127.0.0.1:9/push", "keys": push.EXAMPLE["keys"]}
    ids = {
        "/me/bots/": ok(ala.post("/me/bots", username="Robo"))["user"]["id"],
        "/me/push-subscriptions/": ok(ala.post("/me/push-subscriptions", **device))["id"],
        "/games/": stored(start(ala, bartek)).pk,
        "/tournaments/": ok(ala.post("/tournaments", name="Cup", format="swiss"))["id"],
        "/editions/": "bieszczady-1",
        "/apps/": app["id"],
        "/me/authorizations/": app["id"],
        "/me/tokens/": ok(ala.get("/me/tokens"))["results"][0]["id"],
        "/me/webhooks/": ok(ala.post("/me/webhooks", url="http://127.0.0.1:9/own"))["id"],
    }

    def fill(path):
        path = path.replace("{username}", "Ala").replace("{drawing}", "card-walk").replace("{n}", "1")
        return path.replace("{id}", str(ids[path.partition("{id}")[0]])) if "{id}" in path else path

    return fill


def needed_scope(method, path):
    if path.startswith(("/me/push-subscriptions", "/me/merge")):
        return "play" if path == "/me/merge" else "read"
    if path.startswith(("/games", "/practice-games", "/me/vacation", "/tournaments", "/me/tournaments")):
        return "read" if method == "GET" else "play"
    if f"{method} {path}" in {"GET /me", "GET /me/games", "GET /me/invitations", "GET /me/stream"}:
        return "read"
    return {"/reports": "play", "/me/moderation": "read"}.get(path, "account")


def test_every_api_view_is_in_the_schema_and_on_the_base_that_denies_by_default():
    views = [
        route.callback.cls
        for include in get_resolver().url_patterns
        if str(include.pattern) == "api/v1/"
        for route in include.url_patterns
    ]
    assert all(issubclass(view, ApiView) for view in views)
    assert sum(len(view.access) for view in views) == len(routes())


def test_an_anonymous_caller_gets_only_what_is_open_to_all(anonymous, url_of):
    for method, path in routes():
        status = anonymous.request(method, url_of(path)).status_code
        assert (status != 401) == (f"{method} {path}" in OPEN_TO_ALL), (method, path, status)


def test_a_token_with_too_little_scope_is_refused(ala, url_of):
    lacking = {scope: Caller(ala.user, set(tokens.ALL) - {scope}) for scope in tokens.ALL}
    for method, path in routes():
        if f"{method} {path}" not in OPEN_TO_ALL | ANY_SCOPE:
            reply = lacking[needed_scope(method, path)].request(method, url_of(path))
            assert refusal(reply) == (403, "insufficient_scope"), (method, path)


def test_a_stranger_cannot_see_or_touch_another_persons_things(ala, celina, url_of):
    before = ok(ala.get("/me/export"))
    body = {"url": "http://127.0.0.1:9/x", "name": "Mine", "version": 3, "actions": ["camp:rest"]}
    body["username"] = "Ala"
    for method, path in routes():
        if "{id}" in path and f"{method} {path}" not in OPEN_TO_ALL:
            reply = celina.request(method, url_of(path), None if method == "GET" else body)
            # Deleting what one doesn't have may succeed, as it does for any made-up id.
            assert reply.status_code in ((204, 404) if method == "DELETE" else (404,)), (method, path)
    assert {**ok(ala.get("/me/export")), "exported_at": None} == {**before, "exported_at": None}


@pytest.mark.parametrize("status", ["waiting", "active"])
def test_an_opponent_cannot_act_for_another_seat_or_for_the_host(ala, bartek, status):
    for method, path in routes():
        if match := re.fullmatch(r"/games/\{id\}(.*)", path):
            game = start(ala, bartek) if status == "active" else create(ala, invite(bartek), OPEN)
            version = stored(game).version
            body = None if method == "GET" else {"version": version, "actions": ["camp:rest"]}
            reply = bartek.request(method, f"{game}{match[1].replace('{n}', '1')}?explain=true", body)
            if match[1] not in AN_OPPONENT_MAY:
                assert (refusal(reply)[0] in (403, 409), stored(game).version) == (True, version), path
            assert not re.search(rb'"prompt"|"unavailable":\[\{|"invite"|"setup"|"salt"', reply.content), path
            assert reply.content.count(b'"hand"') <= 1, path
