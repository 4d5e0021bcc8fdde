"""A live table closes when its host has gone."""

import pytest

from fivepeaks.core.live.hub import hub
from games.models import Game
from games.services import feed, presence, schedule
from tests.api import ok, refusal
from tests.games.support import OPEN, create, events, start, stored


@pytest.fixture(autouse=True)
def _nobody_seen(monkeypatch):
    monkeypatch.setattr(presence, "_readers", set())


def test_it_closes_ten_minutes_after_the_host_was_last_seen(clock, ala, bartek):
    game = create(ala, OPEN, visibility="public", turn_seconds=5)
    clock.runs(seconds=599)
    assert ok(bartek.get(game))["closes_without_host"] == 600
    presence.store()
    clock.runs(seconds=1)
    last = events(ala, game)[-1]
    assert (last["kind"], last["reason"], last["cause"]) == ("aborted", "expired", "host_gone")
    assert refusal(bartek.post(f"{game}/join")) == (409, "game_not_waiting")


@pytest.mark.parametrize("sign", ["{game}", "{game}/events", "/me/games?changed_since=", "tag", "stream"])
def test_any_sign_of_the_host_keeps_it_open(clock, ala, monkeypatch, sign):
    game = create(ala, OPEN, turn_seconds=5)
    for _ in range(3):
        if sign == "stream":
            monkeypatch.setattr(hub, "_listeners", {feed.user_topic(ala.user.pk): {object()}})
        elif sign == "tag":
            assert ala.get(game, {"If-None-Match": "*"}).status_code == 304
        else:
            ok(ala.get(sign.format(game=game)))
        presence.store()
        clock.runs(seconds=500)
    assert stored(game).status == "waiting"
    clock.runs(seconds=100)
    assert stored(game).status == "aborted"


def test_time_in_which_the_service_was_down_does_not_count(clock, ala):
    game = create(ala, OPEN, turn_seconds=5)
    clock.stops(hours=1)
    clock.restarts()
    clock.runs(seconds=599)
    assert stored(game).status == "waiting"
    clock.runs(seconds=1)
    assert stored(game).status == "aborted"


def test_a_longer_clock_waits_longer_and_correspondence_needs_no_host(clock, ala, bartek):
    games = [create(ala, OPEN, turn_seconds=seconds) for seconds in (1200, 1800, 3600)]
    games.append(start(ala, bartek, turn_seconds=3000))
    clock.runs(seconds=1500)
    assert [stored(game).status for game in games] == ["aborted", "waiting", "waiting", "active"]
    clock.runs(days=6)
    assert [stored(game).status for game in games[:3]] == ["aborted", "aborted", "waiting"]


@pytest.mark.parametrize("forgotten", [{"host_seen_at": None}, {}], ids=["opened", "swept"])
def test_a_table_that_release_1_has_written_closes_too(clock, ala, forgotten):
    live, slow = create(ala, OPEN, turn_seconds=5), create(ala, OPEN, turn_seconds=3600)
    Game.objects.update(due_at=schedule.expiry(stored(live)), **forgotten)
    clock.runs(days=1)
    for status in ("waiting", "aborted"):
        presence.store()
        clock.runs(seconds=300)
        assert stored(live).status == status
    assert stored(slow).status == "waiting"
