"""A process that freezes with a game's lock. To PostgreSQL, a thread that sleeps is the same."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

import pytest
from django.db import Error, connection, transaction
from django.utils import timezone

from games.models import Game, Outage
from games.services import sweep, uptime
from games.services.table import open_table
from tests.games.support import kinds, rest, start, stored
from tests.servers import PRODUCTION, eventually

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(not PRODUCTION, reason="needs PostgreSQL: make test-production"),
]


@contextmanager
def frozen_with(game):
    locked, resumed = threading.Event(), threading.Event()

    def freeze():
        with suppress(Error), open_table(game.pk) as table:
            table.game.visibility = "public"
            locked.set()
            resumed.wait(30)
        connection.close()

    thread = threading.Thread(target=freeze)
    thread.start()
    assert locked.wait(30)
    try:
        yield
    finally:
        resumed.set()
        thread.join()


def test_it_costs_nobody_a_turn_and_holds_up_no_other_game(ala, bartek, monkeypatch):
    held, other = start(ala, bartek, turn_seconds=15), start(ala, bartek, turn_seconds=15)
    soon = timezone.now() + timedelta(seconds=1)
    Game.objects.update(deadline=soon, due_at=soon)
    with frozen_with(stored(held)):
        sweep.free_stalled_games()
        assert kinds(ala, held)[-1] == "started"
        eventually(lambda: timezone.now() > soon)
        uptime.mark()
        sweep.sweep()
        assert [kinds(ala, game)[-1] for game in (held, other)] == ["started", "timed_out"]
        monkeypatch.setattr(sweep, "STALLED_SECONDS", 0.1)
        sweep.free_stalled_games()
        sweep.sweep()
        assert kinds(ala, held)[-1] == "clock_extended"
        assert stored(held).deadline > soon + timedelta(seconds=15)
        assert rest(ala, held)["active_seat"] == 1
    assert stored(held).visibility == "private"


def test_a_move_that_the_database_is_slow_to_commit_takes_no_time_from_the_next_turn(
    ala, bartek, monkeypatch
):
    game = start(ala, bartek, turn_seconds=15)
    monkeypatch.setattr(sweep, "STALLED_SECONDS", 0.5)
    with ThreadPoolExecutor() as threads, transaction.atomic():
        connection.cursor().execute("LOCK TABLE games_event IN SHARE MODE")
        moving = threads.submit(on_own_connection, rest, ala, game)
        eventually(
            lambda: (
                threads.submit(on_own_connection, sweep.free_stalled_games).result()
                or Outage.objects.exists()
            )
        )
    first_deadline = datetime.fromisoformat(moving.result()["deadline"])
    sweep.clocks.tend(stored(game).pk)
    assert stored(game).deadline > first_deadline + timedelta(seconds=0.4)


def on_own_connection(work, *arguments):
    try:
        return work(*arguments)
    finally:
        connection.close()
