"""Bots and hints in stored games."""

import os
import subprocess
import sys
import time
from unittest import mock

import pytest
from django.core.cache import cache

from bots import tasks
from bots.levels import LEVELS
from bots.service import hints, playing, pool
from fivepeaks.core import shares
from fivepeaks.core.live import holds
from games import engine
from games.models import Game, snapshots
from tests.api import Caller, ok, refusal
from tests.games.support import BOT, events, rest, start, stored

POLISH = {"Accept-Language": "pl"}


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
    listed = ok(anonymous.get("/bots"))["results"]
    assert [bot["id"] for bot in listed] == ["easy", "normal", "hard", "expert"]


def test_a_commit_wakes_the_bot(ala, django_capture_on_commit_callbacks):
    game = start(ala, BOT)
    with (
        mock.patch("fivepeaks.core.broker.tasks.send") as send,
        django_capture_on_commit_callbacks(execute=True),
    ):
        version = rest(ala, game)["version"]
        assert not send.called
    send.assert_called_once_with(tasks.play_turn, str(stored(game).pk), version)


def test_however_many_bots_must_move_one_task_waits(ala, django_capture_on_commit_callbacks):
    with (
        mock.patch("fivepeaks.core.broker.tasks.send") as send,
        django_capture_on_commit_callbacks(execute=True),
    ):
        for _ in range(5):
            rest(ala, start(ala, BOT))
    assert send.call_count == 1


def at(address):
    guest = Caller.guest()
    guest.client.defaults["REMOTE_ADDR"] = address
    return guest


def waiting_game(caller):
    game = start(caller, BOT)
    rest(caller, game)
    return stored(game).pk


def order_of_play(count):
    """The games that tasks play, as each wakes the next."""
    with (
        mock.patch.object(pool, "think", return_value=["camp:rest"]),
        mock.patch.object(playing, "play", wraps=playing.play) as played,
        mock.patch("fivepeaks.core.broker.tasks.send") as send,
    ):
        for _ in range(count):
            tasks.play_turn("", 0)
    assert send.call_count >= count - 1
    return [call.args[0].game_id for call in played.call_args_list]


def test_bots_take_addresses_in_turn_then_accounts_and_spare_work_last(db, steady_ledgers):
    hog, neighbour, stranger = at("192.0.2.1"), at("192.0.2.1"), at("192.0.2.2")
    spare = waiting_game(stranger)
    Game.objects.update(share=shares.SPARE)
    backlog = [waiting_game(hog) for _ in range(3)]
    neighbours, strangers = waiting_game(neighbour), waiting_game(stranger)
    assert order_of_play(6) == [backlog[0], strangers, neighbours, *backlog[1:], spare]
    assert set(Game.objects.values_list("share", flat=True)) == {""}


def test_a_bot_whose_process_is_killed_thinks_again(ala, due, monkeypatch, tmp_path, caplog):
    program = (
        f"import os; from bots import thinker; first = not os.path.exists({str(tmp_path / 'ran')!r});"
        f"os.makedirs({str(tmp_path / 'ran')!r}, exist_ok=True); first or thinker.main()"
    )
    monkeypatch.setattr(pool, "COMMAND", [sys.executable, "-c", program])
    monkeypatch.setattr(playing, "GRACE_SECONDS", 30)
    play(due)
    assert stored(due).moves.count() == 2
    assert [record.levelname for record in caplog.records] == ["WARNING"]


@pytest.mark.skipif(os.name != "posix", reason="needs SIGSTOP")
def test_a_freeze_is_not_taken_for_an_overrun():
    child = "import os, signal, time; input(); os.kill(os.getppid(), signal.SIGSTOP); time.sleep(2.2);"
    child += """os.kill(os.getppid(), signal.SIGCONT); time.sleep(0.3); print('{"answer": []}')"""
    parent = f"""
from bots.service import pool
pool.COMMAND[1:] = ["-c", {child!r}]
pool.think(pool.engine.bundled_edition(), {{}}, timeout=2)"""
    told = subprocess.run([sys.executable, "-c", parent], capture_output=True, text=True, timeout=60).stderr
    assert told.endswith("Interrupted: the service was frozen\n")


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
        return ["camp:rest"]

    with mock.patch.object(pool, "think", think):
        play(due)
    assert stored(due).moves.count() == 1


@pytest.mark.parametrize(
    ("program", "logged"),
    [
        ("from bots import thinker, thinking; thinking.plan_turn = None; thinker.main()", "TypeError"),
        ("raise SystemExit", "died"),
        ("import time; time.sleep(60)", "no answer"),
        ("""input(); print('{"answer": ["run:9,9"]}')""", "Run"),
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
        monkeypatch.setattr(hints, "NODES", 1)
        settings.HINT_SECONDS = 60

    def test_the_request_waits_for_a_worker_and_thinks_nothing_itself(self, ala):
        game = start(ala, BOT)
        with mock.patch("bots.service.api.send") as send, mock.patch.object(pool, "consult") as think:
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
        chances = [plan["win_chance"] for plan in hint["plans"]]
        assert 1 >= chances[0] >= chances[1] >= chances[2] >= 0
        reasons = {plan["reason"] for plan in hint["plans"]}
        in_polish = ok(ala.request("POST", f"{game}/hint", {"actions": ["walk:1,1"]}, POLISH))
        assert len(reasons | {plan["reason"] for plan in in_polish["plans"]}) == 6

    def test_callers_take_turns_and_one_who_has_gone_is_skipped(self, db, steady_ledgers):
        hog, newcomer = at("192.0.2.1"), at("192.0.2.2")
        with mock.patch("bots.service.api.send") as send:
            replies = [caller.post(f"{start(caller, BOT)}/hint") for caller in (hog, hog, hog, newcomer)]
        waits = [holds.attached(reply) for reply in replies]
        waits[1].abandon()
        answered = []
        for call in send.call_args_list:
            task, *arguments = call.args
            task(*arguments)
            answered.append([index for index, wait in enumerate(waits) if wait.attempt()])
        assert answered == [[0], [0, 3], [0, 2, 3], [0, 2, 3]]

    def test_one_that_release_1_0_0_asked_for_is_worked_out(self, ala):
        game = start(ala, BOT)
        tasks.work_out_hint(str(stored(game).pk), stored(game).version, [], time.time() + 60)
        assert ok(ala.post(f"{game}/hint"))["actions"]

    def test_one_that_release_1_0_0_worked_out_has_bare_plans(self, ala):
        game = start(ala, BOT)
        cache.set(hints.topic(stored(game).pk, stored(game).version, []), [["camp:rest"]])
        hint = ok(ala.post(f"{game}/hint"))
        assert hint["plans"] == [{"actions": hint["actions"]}]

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
