"""Bots and hints in stored games."""

import sys
from unittest import mock

import pytest

from bots import tasks
from bots.levels import LEVELS
from bots.service import hints, playing, pool
from fivepeaks.core.live import holds
from games import engine
from games.models import snapshots
from tests.api import ok, refusal
from tests.games.support import BOT, events, rest, start, stored


@pytest.fixture(autouse=True)
def _own_process():
    yield
    pool.stop()


@pytest.fixture
def due(ala):
    """A game in which the bot must move."""
    game = start(ala, BOT)
    rest(ala, game)
    return game


def play(game, version=None):
    tasks.play_turn(str(stored(game).pk), version or stored(game).version)


def test_the_levels_are_listed(anonymous):
    assert [bot["id"] for bot in ok(anonymous.get("/bots"))["results"]] == ["easy", "normal", "hard"]


def test_a_commit_wakes_the_bot(ala, django_capture_on_commit_callbacks):
    game = start(ala, BOT)
    with (
        mock.patch("fivepeaks.core.broker.tasks.send") as send,
        django_capture_on_commit_callbacks(execute=True),
    ):
        version = rest(ala, game)["version"]
        assert not send.called
    send.assert_called_once_with(tasks.play_turn, str(stored(game).pk), version)


def test_a_bot_is_given_its_seats_view_and_a_repeated_task_does_nothing(ala, due):
    row = stored(due)
    with mock.patch.object(pool, "think", wraps=pool.think) as think:
        play(due)
        play(due, row.version)
    assert [call.args[1] for call in think.call_args_list] == [engine.view(snapshots.read(row), 1)]
    assert [move.played_by for move in row.moves.order_by("version")] == ["person", "bot"]


def test_a_move_is_dropped_if_the_game_changed_during_the_thinking(ala, due):
    def think(*args, **options):
        ok(ala.post(f"{due}/resign"))
        return [["camp:rest"]]

    with mock.patch.object(pool, "think", think):
        play(due)
    assert stored(due).moves.count() == 1


@pytest.mark.parametrize(
    ("program", "logged"),
    [
        ("from bots import thinker, thinking; thinking.plan_turn = None; thinker.main()", "TypeError"),
        ("raise SystemExit", "died"),
        ("import time; time.sleep(60)", "no answer"),
        ("""input(); print('{"plans": [["run:9,9"]]}')""", "Run"),
    ],
    ids=["raises", "dies", "overruns", "plays illegally"],
)
def test_a_failing_bot_is_logged_and_replaced_by_a_legal_move(ala, due, monkeypatch, caplog, program, logged):
    monkeypatch.setattr(pool, "COMMAND", [sys.executable, "-c", program])
    monkeypatch.setattr(playing, "GRACE_SECONDS", 0.2 - LEVELS["easy"].deadline if "sleep" in program else 30)
    play(due)
    assert events(ala, due)[-1]["action"] == "camp:rest"
    assert ok(ala.get(due))["your_turn"]
    assert logged in caplog.text


class TestHints:
    @pytest.fixture(autouse=True)
    def _quick(self, monkeypatch, settings):
        monkeypatch.setattr(hints, "LEVEL", "easy")
        settings.HINT_SECONDS = 60

    def test_the_request_waits_for_a_worker_and_thinks_nothing_itself(self, ala):
        game = start(ala, BOT)
        with mock.patch("bots.service.api.send") as send, mock.patch.object(pool, "think") as think:
            reply = ala.post(f"{game}/hint", actions=["walk:1,1"])
        assert (refusal(reply), think.called) == ((503, "hint_unavailable"), False)
        hold = holds.attached(reply)
        assert hold.attempt() is None
        task, *arguments = send.call_args.args
        task(*arguments)
        hint = ok(ala.post(f"{game}/hint", actions=["walk:1,1"]))
        assert hint == hold.attempt()
        suggested = {action["id"] for action in hint["actions"]}
        assert len(suggested) == 3
        assert suggested <= {"trade:0", "trade:1", "trade:2", "end_turn"}

    def test_there_is_none_against_a_person_or_out_of_turn(self, ala, bartek, due):
        assert refusal(ala.post(f"{start(ala, bartek, BOT)}/hint")) == (403, "hints_not_allowed")
        assert refusal(ala.post(f"{due}/hint")) == (409, "not_your_turn")
        game = start(ala, BOT)
        assert refusal(ala.post(f"{game}/hint", actions=["camp:rest"])) == (409, "not_your_turn")
        assert refusal(ala.post(f"{game}/hint", actions=["discovery:tile:1,0"])) == (422, "reveal_barrier")

    def test_they_are_rate_limited(self, ala, settings):
        settings.RATES = {**settings.RATES, "hints": "1/day"}
        game = start(ala, BOT)
        ala.post(f"{game}/hint")
        assert refusal(ala.post(f"{game}/hint")) == (429, "rate_limited")
