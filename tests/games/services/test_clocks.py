from datetime import datetime, timedelta
from unittest import mock

import psycopg
import pytest
from django.db import OperationalError
from django.utils import timezone

from fivepeaks.core.db import space
from games.models import Game, Outage
from games.services import announcements, uptime
from tests.api import ok, refusal
from tests.games.support import BOT, OPEN, bot_rests, create, events, kinds, move, rest, start, stored

DAY = 86400


@pytest.fixture
def game(clock, ala, bartek, celina):
    return start(ala, bartek, celina, turn_seconds=100, allow_vacation=True)


def seconds_left(caller, game):
    return (datetime.fromisoformat(ok(caller.get(game))["deadline"]) - timezone.now()).total_seconds()


def test_the_deadline_is_for_the_whole_turn(clock, ala, bartek, game):
    clock.runs(seconds=30)
    ok(move(ala, game, "march:-1,-1"))
    assert seconds_left(ala, game) == 70
    ok(move(ala, game, "collect"))
    assert seconds_left(bartek, game) == 100


def test_when_time_runs_out_a_bot_finishes_the_turn(clock, ala, game):
    version = stored(game).version
    clock.runs(seconds=99)
    assert stored(game).version == version
    clock.runs(seconds=1)
    assert kinds(ala, game, version) == ["timed_out"]
    assert not {"prompt", "deadline"} & ok(ala.get(game)).keys()
    assert refusal(move(ala, game, "camp:rest", version=version)) == (409, "not_your_turn")
    bot_rests(game)
    assert events(ala, game)[-1]["played_by"] == "stand_in"
    assert refusal(move(ala, game, "camp:rest", version=version + 1)) == (409, "stale_version")


def miss_a_turn(clock, game, *others):
    clock.runs(seconds=100)
    bot_rests(game)
    for other in others:
        rest(other, game)


def test_a_second_miss_in_a_row_forfeits_even_after_half_a_turn(clock, ala, bartek, celina, game):
    miss_a_turn(clock, game, bartek, celina)
    ok(move(ala, game, "march:-1,-1"))
    clock.runs(seconds=100)
    assert kinds(ala, game)[-2:] == ["timed_out", "forfeited"]
    assert ok(ala.get(game))["seats"][0]["status"] == "forfeited"
    assert stored(game).bot_must_move


def test_a_finished_turn_clears_a_miss(clock, ala, bartek, celina, game):
    miss_a_turn(clock, game, bartek, celina)
    for caller in (ala, bartek, celina):
        rest(caller, game)
    clock.runs(seconds=100)
    assert kinds(ala, game)[-1] == "timed_out"


def test_downtime_is_given_back(clock, ala, game):
    clock.runs(seconds=40)
    clock.stops(hours=5)
    assert "timed_out" not in kinds(ala, game)
    clock.restarts()
    assert (seconds_left(ala, game), kinds(ala, game)[-1]) == (60, "clock_extended")
    clock.runs(seconds=59)
    assert seconds_left(ala, game) == 1
    assert Outage.objects.get().given_back
    clock.runs(seconds=1)
    assert kinds(ala, game)[-1] == "timed_out"


def test_every_outage_is_given_back_once_even_to_a_distant_deadline(clock, ala, bartek):
    game = start(ala, bartek, turn_seconds=DAY)
    for _ in range(2):
        clock.traveller.shift(600)
        uptime.mark()
    clock.restarts()
    clock.restarts()
    assert seconds_left(ala, game) == DAY


def test_a_vacation_pauses_the_clock_where_it_stood(clock, ala, game):
    clock.runs(seconds=30)
    assert ok(ala.put("/me/vacation"))["away"]
    paused = ok(ala.get(game))
    assert (paused["clock_paused"], "deadline" in paused, "prompt" in paused) == (True, False, True)
    clock.runs(days=10)
    assert ok(ala.delete("/me/vacation"))["remaining_seconds"] == 20 * DAY
    assert seconds_left(ala, game) == 70
    assert kinds(ala, game)[-2:] == ["clock_paused", "clock_resumed"]


def test_a_turn_that_begins_on_vacation_waits_until_the_allowance_is_gone(clock, ala, bartek, game):
    ok(bartek.put("/me/vacation"))
    assert rest(ala, game)["clock_paused"]
    clock.runs(days=29)
    assert ok(ala.get(game))["clock_paused"]
    clock.runs(days=1)
    assert seconds_left(ala, game) == 100
    assert refusal(bartek.put("/me/vacation")) == (409, "no_vacation_left")
    clock.runs(days=73)
    assert ok(bartek.get("/me/vacation"))["remaining_seconds"] == 6 * DAY


def test_a_vacation_pauses_no_live_game_and_none_that_refuses_it(clock, ala, bartek):
    ok(ala.put("/me/vacation"))
    assert seconds_left(ala, start(ala, bartek, turn_seconds=3599)) == 3599
    assert ok(ala.get(start(ala, bartek, turn_seconds=3600)))["clock_paused"]
    assert seconds_left(ala, start(ala, bartek, allow_vacation=False)) == 3 * DAY


def test_a_vacation_that_missed_a_game_still_saves_it_from_a_timeout(clock, ala, game):
    clock.runs(seconds=30)
    with mock.patch("games.services.clocks.tend"):
        ok(ala.put("/me/vacation"))
    clock.runs(seconds=500)
    ok(ala.delete("/me/vacation"))
    assert seconds_left(ala, game) == 70


def test_an_unstarted_game_expires(clock, ala):
    game = create(ala, OPEN)
    clock.runs(days=6)
    assert stored(game).status == "waiting"
    clock.runs(days=1)
    assert (stored(game).status, stored(game).due_at) == ("aborted", None)
    assert events(ala, game)[-1]["reason"] == "expired"


def test_the_sweep_wakes_a_bot_again_until_it_has_moved(clock, ala):
    game = start(ala, BOT)
    version = rest(ala, game)["version"]
    with mock.patch.object(announcements.bot_must_move, "send") as wake:
        clock.runs(seconds=1)
        assert not wake.called
        clock.runs(seconds=3)
        clock.runs(seconds=3)
        assert [call.kwargs["version"] for call in wake.call_args_list] == [version, version]
        bot_rests(game)
        clock.runs(days=30)
        assert wake.call_count == 2


def test_a_faulty_game_does_not_hold_up_the_others(clock, ala, bartek, caplog):
    faulty, sound = (start(ala, bartek, turn_seconds=seconds) for seconds in (10, 20))
    Game.objects.filter(pk=stored(faulty).pk).update(state="{}")
    clock.runs(seconds=20)
    assert kinds(ala, sound)[-1] == "timed_out"
    assert stored(faulty).due_at == timezone.now() + timedelta(minutes=1)
    assert "could not be tended" in caplog.text


def test_a_full_disk_is_an_outage_and_the_service_is_not_ready(clock, ala, bartek, client, monkeypatch):
    game = start(ala, bartek, turn_seconds=10)
    full = OperationalError()
    full.__cause__ = psycopg.errors.DiskFull()
    monkeypatch.setattr(space, "_full_until", 0)
    with mock.patch("games.services.moves.submit", side_effect=full):
        assert move(ala, game, "camp:rest").status_code == 503
    clock.stops(seconds=20)
    clock.restarts()
    assert (client.get("/readyz").status_code, client.get("/healthz").status_code) == (503, 200)
    monkeypatch.setattr(space, "_full_until", 0)
    clock.restarts()
    assert (client.get("/readyz").status_code, kinds(ala, game)[-1]) == (200, "clock_extended")


def test_a_process_that_has_seen_no_write_fail_does_not_hide_a_full_disk(clock):
    clock.restarts()
    before = uptime.last_up()
    clock.stops(seconds=1)
    with mock.patch.object(space, "is_short", lambda: True), mock.patch("os.getpid", lambda: 0):
        uptime.mark()
    uptime.mark()
    assert uptime.last_up() == before


def test_a_database_that_answers_but_takes_no_writes_is_not_ready(clock, client):
    with mock.patch("django.db.models.QuerySet.update", side_effect=OperationalError):
        with pytest.raises(OperationalError):
            uptime.mark()
        assert client.get("/readyz").status_code == 503
    assert client.get("/readyz").status_code == 200
