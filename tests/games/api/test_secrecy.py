"""Reshuffling what is hidden from a viewer changes no byte that the viewer gets, on any route of a game."""

import random
import re

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from fivepeaks.core.live import holds
from games import engine
from games.models import Event, Move, snapshots
from games.plans import rehearsal
from tests.api import Caller, ok, operations
from tests.games.plans.support import MARCH, REST, outcome, preview, put, work
from tests.games.support import as_release_1_stored, events, play_actions, recorded, start, stored, until
from tests.games.test_streams import connect, opening_id


@pytest.fixture
def still():
    """Time stands still, so that a plan is the same whenever it is left."""
    with time_machine.travel(timezone.now(), tick=False):
        yield


def everything_seen(viewer, game, cursor, version, tries, plans=()):
    """The replies of every route that is about a game or lists games, with nothing left changed."""
    requests = [("GET", url, None) for url in ("/games?status=active", "/me/games", "/me/export")]
    requests += [("GET", "/me/games?changed_since=", None), ("PUT", f"{game}/seen", {"version": 2})]
    requests += [("GET", f"{game}?since={since}", None) for since in (0, version - 1)]
    for method, template, _ in operations():
        if template.startswith("/api/v1/games/{id}") and not template.endswith(("moves", "resign")):
            requests.append((method, template.replace("/api/v1/games/{id}", game), None))
    requests += [("GET", f"{game}{part}?explain=true", None) for part in ("", "/actions")]
    for action in tries:
        requests.append(
            (
                "POST",
                f"{game}/preview?explain=true&since={version}",
                {"version": version, "actions": [action]},
            )
        )
        requests.append(("POST", f"{game}/moves", {"version": version, "actions": [action, "nonsense"]}))
    for turns in plans:
        body = {"version": version, "turns": turns}
        requests += [("POST", f"{game}/plan/preview?explain=true", body), ("PUT", f"{game}/plan", body)]
    requests.append(("GET", f"{game}/plan", None))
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


def plans_to_try(state, seat, rng):
    """A whole turn, and what could follow it. The turn of the seat to act is never really played."""
    turn, start = [], rehearsal.imagined(state, seat).turn
    while (shown := rehearsal.preview(state, seat, [turn])).turn == start:
        turn.append(rng.choice(sorted(one for one in shown.legal() if not shown.reveals(one))))
    reveals = [one for one in shown.legal() if shown.reveals(one)][-1:]
    refused = [[turn, [one], REST] for one in (*reveals, "keep:tall_stone")] + [[turn, [*reveals[:1], "x"]]]
    accepted = [[turn], *([turn, [one]] for one in reveals)]
    return [[], *refused, *([] if seat == state.seat else accepted)]


@pytest.mark.parametrize(
    "moment", ["bury:", *(pytest.param(one, marks=pytest.mark.slow) for one in ("keep:", "late", 0, 40, 120))]
)
def test_nothing_hidden_reaches_a_viewer(still, ala, bartek, celina, anonymous, moment, settings):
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
        plans = [] if seat is None else plans_to_try(state, seat, rng)
        with transaction.atomic():
            before = everything_seen(viewer, game, cursor, row.version, tries, plans)
            reshuffle(game, seat, rng)
            assert everything_seen(viewer, game, cursor, row.version, tries, plans) == before
            transaction.set_rollback(True)


@pytest.mark.parametrize("turns", [[MARCH], [["discovery:tile:1,0"]], [REST, ["discovery:tile:0,-1"]]])
def test_what_is_hidden_decides_nothing_about_a_plan(still, ala, bartek, turns):
    game, fates = start(ala, bartek), []
    ok(put(bartek, game, *turns))
    for seed in range(4):
        with transaction.atomic():
            reshuffle(game, 1, random.Random(seed))
            play_actions([ala], game, MARCH), work()
            fates.append(bartek.get(f"{game}/plan").content)
            transaction.set_rollback(True)
    assert len(set(fates)) == 1


def test_nobody_else_can_tell_that_there_is_a_plan(still, ala, bartek, celina, anonymous, admin_client):
    viewers = [ala, celina, anonymous]
    cursors = [viewer.user and opening_id(connect(viewer)[0]) for viewer in viewers]
    game = start(ala, bartek, visibility="public")
    version, seat = stored(game).version, stored(game).seats.get(number=1)

    def seen_by_others():
        seen = [
            everything_seen(*each, version, []) for each in zip(viewers, [game] * 3, cursors, strict=True)
        ]
        return seen, re.sub(
            r'value="\w{64}"', "", admin_client.get(f"/admin/games/seat/{seat.pk}/change/").text
        )

    before = seen_by_others()
    ok(preview(bartek, game, MARCH)), ok(put(bartek, game, MARCH))
    assert seen_by_others() == before
    with transaction.atomic():
        play_actions([ala], game, MARCH)
        assert outcome(bartek, game)[0] == "cancelled"
        after_cancelling = [viewer.get(f"{game}?since=0").content for viewer in viewers]
        transaction.set_rollback(True)
    ok(bartek.delete(f"{game}/plan"))
    assert seen_by_others() == before
    play_actions([ala], game, MARCH)
    assert [viewer.get(f"{game}?since=0").content for viewer in viewers] == after_cancelling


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
