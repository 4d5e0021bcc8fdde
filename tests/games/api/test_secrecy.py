"""Reshuffling what is hidden from a viewer changes no byte that the viewer gets, on any route of a game."""

import random

import pytest
from django.db import transaction

from fivepeaks.core.live import holds
from games import engine
from games.models import Event, Move, snapshots
from tests.api import Caller, ok, operations
from tests.games.support import as_release_1_stored, events, play_actions, recorded, start, stored, until
from tests.games.test_streams import connect, opening_id


def everything_seen(viewer, game, cursor, version, tries):
    """The replies of every route that is about a game or lists games, with nothing left changed."""
    requests = [("GET", url, None) for url in ("/games?status=active", "/me/games", "/me/export")]
    requests += [("GET", "/me/games?changed_since=", None), ("PUT", f"{game}/seen", {"version": 2})]
    requests += [("GET", f"{game}?since={since}", None) for since in (0, version - 1)]
    for method, template, _ in operations():
        if template.startswith("/api/v1/games/{id}") and not template.endswith(("moves", "resign")):
            requests.append((method, template.replace("/api/v1/games/{id}", game), None))
    requests.append(("GET", f"{game}/actions?explain=true", None))
    for action in tries:
        requests.append(
            (
                "POST",
                f"{game}/preview?explain=true&since={version}",
                {"version": version, "actions": [action]},
            )
        )
        requests.append(("POST", f"{game}/moves", {"version": version, "actions": [action, "nonsense"]}))
    seen = {}
    with transaction.atomic():
        for method, url, body in requests:
            reply = viewer.request(method, url, body)
            content = reply.json().get("play") if url == "/me/export" else reply.content
            if "changed_since" in url:
                content = reply.json().get("results")
            seen[method, url, str(body)] = (reply.status_code, reply.get("ETag"), content)
        if viewer.user:
            reply = viewer.get("/me/stream", {"Last-Event-ID": cursor})
            seen["stream"] = holds.attached(reply).source.read()
        transaction.set_rollback(True)
    return seen


def reshuffle(game, seat, rng):
    row = stored(game)
    other_deal = engine.deal(engine.bundled_edition(), row.players, rng)
    before = row.state
    snapshots.write(row, engine.reshuffled(snapshots.read(row), seat, rng))
    assert row.state != before
    row.setup, row.salt = other_deal.to_json(), "0" * 64
    row.save()
    for event in Event.objects.filter(game=row, action__startswith="bury:").exclude(seat=seat):
        Event.objects.filter(pk=event.pk).update(action="bury:tall_stone,extra_peak")
    for logged in Move.objects.filter(game=row).exclude(seat=seat):
        actions = ["bury:tall_stone,extra_peak" if one.startswith("bury:") else one for one in logged.actions]
        Move.objects.filter(pk=logged.pk).update(actions=actions)


def random_play(record, rng, count):
    state, actions = engine.parse_record(record).start(), []
    for _ in range(count):
        actions.append(rng.choice(sorted(state.legal())))
        state.apply(actions[-1])
    return actions


@pytest.mark.parametrize("moment", ["keep:", "bury:", "late", 0, 40, 120])
def test_nothing_hidden_reaches_a_viewer(ala, bartek, celina, anonymous, moment, settings):
    settings.THROTTLE = False
    record, rng, players = recorded("three-mixed"), random.Random(str(moment)), [ala, bartek, celina]
    viewers = [*enumerate(players), (None, Caller.guest()), (None, anonymous)]
    cursors = [viewer.user and opening_id(connect(viewer)[0]) for _, viewer in viewers]
    game = start(*players, deal=record, visibility="public")
    if isinstance(moment, int):
        play_actions(players, game, random_play(record, rng, moment))
    else:
        play_actions(players, game, record["actions"][:150] if moment == "late" else until(record, moment))
    row = stored(game)
    state = snapshots.read(row)
    tries = [one for one in state.legal() if state.reveals(one)][:3] + state.legal()[:2] + ["keep:tall_stone"]
    for (seat, viewer), cursor in zip(viewers, cursors, strict=True):
        viewer.checks_replies = False
        with transaction.atomic():
            before = everything_seen(viewer, game, cursor, row.version, tries)
            reshuffle(game, seat, rng)
            assert everything_seen(viewer, game, cursor, row.version, tries) == before
            transaction.set_rollback(True)


@pytest.mark.parametrize("stored_by_old_release", [False, True])
def test_two_deals_that_look_alike_so_far_have_the_same_history(ala, bartek, stored_by_old_release):
    record = recorded("two-purposeful")
    twin = {**record, "setup": {**record["setup"], "campfire": record["setup"]["campfire"][::-1]}}
    twin["setup"]["hiking"] = record["setup"]["hiking"][:5] + record["setup"]["hiking"][:4:-1]
    histories = []
    for deal in (record, twin):
        game = start(ala, bartek, deal=deal)
        play_actions([ala, bartek], game, record["actions"][:12])
        views = [ok(bartek.get(f"{game}?at={version}")) for version in range(1, stored(game).version + 1)]
        if stored_by_old_release:
            as_release_1_stored(game)
        views += events(bartek, game)
        own = ("id", "at", "deadline", "setup_hash", "created_at", "updated_at", "expires_at")
        histories.append([{key: view[key] for key in view if key not in own} for view in views])
    assert histories[0] == histories[1]


def test_the_admin_shows_no_secret_of_a_live_game(ala, bartek, admin_client):
    record = recorded("two-purposeful")
    game = start(ala, bartek, deal=record)
    play_actions([ala, bartek], game, record["actions"][:45])
    row = stored(game)
    bury = row.events.get(action__startswith="bury:")
    pages = [f"game/{row.pk}/change/", f"event/{bury.pk}/change/", f"move/{row.moves.last().pk}/change/"]
    pages += [f"{name}/?q={row.pk}" for name in ("game", "seat", "move", "event", "player", "outage")]
    for page in pages:
        reply = admin_client.get(f"/admin/games/{page}")
        assert reply.status_code == 200
        assert not any(secret in reply.text for secret in (row.salt, bury.action, "rock-3", row.invite_code))
