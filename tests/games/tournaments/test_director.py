"""Crashes, lost messages and rival workers never double or lose a round."""

from functools import partial
from unittest import mock

import pytest
from django.core.cache import cache
from django.db import OperationalError

from games.models import FeedEntry, Game
from games.services.table import Table
from games.tournaments import tasks
from games.tournaments.models import Match, Tournament
from games.tournaments.services import director, rounds
from tests.api import Caller, ok
from tests.games.tournaments.support import (
    USUAL,
    as_,
    direct,
    enter,
    organise,
    play_out,
    read,
    running,
    started,
    stored,
    win,
)
from tests.races import together


@pytest.fixture
def unhurried(monkeypatch):
    """Every field counts as large."""
    monkeypatch.setattr(director, "HURRIED_FIELD", 0)


def run(path):
    for _ in director.steps(stored(path).pk):
        pass


def test_a_large_start_is_left_to_a_task_that_works_in_slices(ala, unhurried, monkeypatch):
    path, _ = started(ala, 4, format="league")
    shown = ok(ala.get(path))
    assert (shown["status"], shown["round"], shown["dealing"], shown["tables"]) == ("active", 1, True, [])
    monkeypatch.setattr(director, "SLICE_SECONDS", 0)
    with mock.patch.object(tasks, "wake") as wake:
        tasks.direct(), tasks.direct()
    assert (Game.objects.count(), wake.call_count) == (1, 2)
    assert len(read(ala, path)["tables"]) == 6


def test_beat_runs_the_director(settings):
    assert settings.CELERY_BEAT_SCHEDULE[tasks.direct.name]["schedule"] == 1


def test_a_small_tournament_does_not_wait_for_a_large_one(
    ala, bartek, unhurried, steady_ledgers, monkeypatch
):
    started(ala, 8, format="league")
    small, _ = started(bartek, 4)
    monkeypatch.setattr(director, "SLICE_SECONDS", 0)
    for _ in range(16):
        director.direct_due()
    assert len(ok(bartek.get(small))["tables"]) == 2


def test_an_organiser_gains_no_turns_by_running_many_tournaments(
    ala, bartek, unhurried, steady_ledgers, monkeypatch
):
    for _ in range(4):
        started(ala, 4, format="league")
    only, _ = started(bartek, 4)
    monkeypatch.setattr(director, "SLICE_SECONDS", 0)
    for _ in range(10):
        director.direct_due()
    assert len(ok(bartek.get(only))["tables"]) == 2


def test_a_crash_in_the_middle_of_a_deal_loses_and_doubles_nothing(ala, unhurried):
    path, _ = started(ala, 4, format="league")
    real, calls = Table.save, iter(range(100))

    def save_and_crash(table, **options):
        real(table)
        if next(calls) % 2:
            raise OperationalError

    with mock.patch.object(Table, "save", save_and_crash):
        for _ in range(5):
            with pytest.raises(OperationalError):
                direct()
    tables = read(ala, path)["tables"]
    assert (
        len({frozenset(table["usernames"]) for table in tables}) == len(tables) == Game.objects.count() == 6
    )


def test_a_game_that_ends_without_calling_is_found_in_time(ala, clock):
    path, _ = started(ala, 3, table_size=3, rounds=1)
    win(read(ala, path)["tables"][0])
    Match.objects.update(awaits_count=False)
    assert read(ala, path)["status"] == "active"
    clock.runs(minutes=10)
    assert read(ala, path)["status"] == "finished"


def test_a_faulty_tournament_rests_and_holds_up_no_other(ala, unhurried, caplog):
    faulty, sound = started(ala, 3)[0], started(ala, 3)[0]
    Tournament.objects.filter(pk=stored(faulty).pk).update(table_size=0)
    direct(), direct()
    assert (caplog.text.count("could not be run"), len(ok(ala.get(sound))["tables"])) == (1, 1)
    Tournament.objects.update(table_size=2)
    cache.clear()
    assert len(read(ala, faulty)["tables"]) == 1


def test_a_draw_that_is_overtaken_by_a_leaver_is_made_again(ala, unhurried):
    path, people = started(ala, 5)
    real, leaver = rounds._drawn, as_(min(people))

    def draw_slowly(tournament, players):
        if len(players) == 5:
            ok(leaver.post(f"{path}/leave"))
        return real(tournament, players)

    with mock.patch.object(rounds, "_drawn", draw_slowly):
        shown = read(ala, path)
    assert (len(shown["tables"]), shown["byes"]) == (2, [])


def test_repeating_a_request_does_not_hold_up_a_draw(ala, unhurried):
    path, people = started(ala, 4)
    leaver, removed, *_ = people
    real, draws = rounds._drawn, []

    def ask():
        ok(as_(leaver).post(f"{path}/leave"))
        ok(ala.post(f"{path}/remove", username=removed))
        ok(ala.post(f"{path}/start"))

    def draw_slowly(tournament, players):
        draws.append(players)
        if len(draws) == 1:
            ask()
        return real(tournament, players)

    ask()
    with mock.patch.object(rounds, "_drawn", draw_slowly):
        assert (len(read(ala, path)["tables"]), len(draws)) == (1, 1)
    assert ala.post(f"{path}/cancel")["ETag"] == ala.post(f"{path}/cancel")["ETag"]


@pytest.mark.django_db(transaction=True)
def test_three_workers_at_once_make_each_round_once(ala, unhurried):
    path, people = started(ala, 6, rounds=3)
    for round in (1, 2, 3):
        together(*[partial(run, path)] * 3)
        tables = running(ok(ala.get(path)))
        assert sorted(name for table in tables for name in table["usernames"]) == sorted(people)
        assert Game.objects.count() == 3 * round
        together(*(partial(win, table) for table in tables), partial(run, path))
    together(*[partial(run, path)] * 3)
    shown = ok(ala.get(path))
    assert (shown["status"], sum(row["points"] for row in shown["standings"])) == ("finished", 9 * 12)
    assert FeedEntry.objects.filter(user=ala.user, kind="tournament").count() == 4


@pytest.mark.django_db(transaction=True)
def test_racing_requests_make_one_tournament_and_never_overfill_it(ala):
    body, key = USUAL | {"max_entrants": 3, "table_size": 3}, {"Idempotency-Key": "once"}
    made = together(*(partial(Caller(ala.user).request, "POST", "/tournaments", body, key) for _ in range(4)))
    (path,) = {f"/tournaments/{ok(reply)['id']}" for reply in made}
    joins = together(*(partial(Caller.guest().post, f"{path}/join") for _ in range(6)))
    assert sorted(reply.status_code for reply in joins) == [200] * 3 + [409] * 3
    starts = together(*(partial(Caller(ala.user).post, f"{path}/start") for _ in range(3)))
    assert [len(ok(reply)["tables"]) for reply in starts] == [1, 1, 1] == [Game.objects.count()] * 3


@pytest.mark.django_db(transaction=True)
def test_leaving_and_cancelling_beside_the_dealing_leave_no_game_behind(ala, unhurried):
    path = organise(ala, format="league")
    leaver = min(enter(path, 6))
    ok(ala.post(f"{path}/start"))
    together(partial(run, path), partial(run, path), partial(as_(leaver).post, f"{path}/leave"))
    assert not any(leaver in table["usernames"] for table in running(read(ala, path)))
    assert play_out(ala, path)["status"] == "finished"
    path, _ = started(ala, 6, format="league")
    together(partial(run, path), partial(run, path), partial(ala.post, f"{path}/cancel"))
    direct()
    assert not Game.objects.filter(status="active").exists()
