"""The drill's checks must be able to fail."""

import sys
from itertools import pairwise
from types import SimpleNamespace

import pytest

from tools.cluster import ROOT
from tools.drill import checks
from tools.drill.clients import DrillFailure, Move, Reply
from tools.drill.seeded import audits, disk, notices, players, schedule, timing
from tools.drill.seeded.notices import Notice, Owed
from tools.drill.seeded.schedule import Inflicted, Kind, Planned
from tools.drill.seeded.stage import Match
from tools.drill.seeded.timing import Event

FIRST, SECOND = Move("g", 2, 0, ("collect",)), Move("g", 3, 1, ("collect",))


def test_a_lost_doubled_or_altered_move_is_found():
    assert not list(checks.exactly_once([FIRST, SECOND], [SECOND, FIRST]))
    assert "lost" in next(checks.exactly_once([FIRST, SECOND], [FIRST]))
    assert "doubled" in next(checks.exactly_once([FIRST], [FIRST, FIRST._replace(version=9)]))
    assert len(list(checks.exactly_once([FIRST], [FIRST._replace(actions=("end_turn",))]))) == 2


def test_a_stuck_lost_or_doubled_game_is_found():
    statuses = {"done": "finished", "stuck": "active", "twin": "finished"}
    assert list(checks.all_finished(statuses, ["done", "stuck", "gone"])) == [
        "game gone is lost",
        "game twin was created twice",
        "game stuck is active",
    ]


def test_a_gap_a_repeat_or_an_early_end_in_a_stream_is_found():
    assert not list(checks.heard_everything("g", [1, 2, 3], 3))
    for heard in ([1, 3], [1, 2, 2, 3], [1, 2], [2, 1, 3]):
        assert list(checks.heard_everything("g", heard, 3))


def test_a_slow_or_wrong_answer_is_found():
    assert list(checks.prompt("a move", 3.1, 3)) and not list(checks.prompt("a move", 2.9, 3))
    right = Reply(503, "application/problem+json", {"code": "service_unavailable"})
    assert not list(checks.is_unavailable(right))
    assert list(checks.is_unavailable(right._replace(status=500)))
    assert list(checks.is_unavailable(right._replace(media_type="text/html")))


def test_a_seed_gives_one_schedule_which_a_longer_run_begins_with():
    plans = schedule.draw(7, 300, schedule.PRODUCTION)
    assert (
        schedule.draw(7, 40, schedule.PRODUCTION) == plans[:40] != schedule.draw(8, 40, schedule.PRODUCTION)
    )
    assert 2 < plans[-1].at / len(plans) < 3


@pytest.mark.parametrize("kinds", [schedule.PRODUCTION, schedule.STANDALONE])
def test_every_kind_is_drawn_and_faults_overlap_but_never_on_one_target(kinds):
    plans = schedule.draw(1, 1500, kinds)
    assert {plan.kind for plan in plans} == set(kinds)
    overlaps = [(a, b) for a, b in pairwise(plans) if b.at < a.at + a.seconds]
    assert overlaps and all(a.kind.target != b.kind.target for a, b in overlaps)


def test_time_that_faults_cover_is_counted_once():
    assert schedule.uncovered(10, 20, []) == 10
    assert schedule.uncovered(10, 20, [(13, 16), (0, 11), (12, 14), (19, 99), (30, 40)]) == 4


def fault(action, target, began, ended, part="", hit=True):
    return Inflicted(Planned(1, 0, Kind(action, target, part), 0, 0), began, ended, hit)


def clock_complaints(fired_at, idle=(1,), faults=()):
    """The deadline is first at 90 s, and then extended to 100 s."""
    log = [
        Event(80, 1, "started", None, {"deadline": "1970-01-01T00:01:30Z"}),
        Event(89, 2, "clock_extended", 1, {"deadline": "1970-01-01T00:01:40Z"}),
        Event(fired_at, 3, "timed_out", 1, {}),
    ]
    (wait,) = timing.timeouts(log)
    return " ".join(timing.clock_faults(wait, idle, faults, timing.CLOCKS_NEED))


def test_a_clock_that_fires_on_a_trying_player_or_early_or_late_is_found():
    assert not clock_complaints(101)
    assert "kept trying" in clock_complaints(101, idle=())
    assert "early" in clock_complaints(95)
    assert "later" in clock_complaints(112)


def test_only_a_fault_in_what_clocks_need_excuses_a_late_one():
    assert not clock_complaints(112, faults=[fault("freeze", "sweeps", 99, 108)])
    assert clock_complaints(112, faults=[fault("freeze", "sweeps", 99, 108, hit=False)])
    assert clock_complaints(112, faults=[fault("freeze", "web-1", 99, 108, "lock holder")])


def test_a_stalled_bot_is_found():
    log = [Event(0, 1, "action", 0, {"played_by": "person"}), Event(30, 2, "action", 1, {"played_by": "bot"})]
    (wait,) = timing.bot_moves(log)
    assert list(timing.bot_faults(wait, [], timing.BOTS_NEED))
    assert not list(timing.bot_faults(wait, [fault("kill", "bots", 0, 25)], timing.BOTS_NEED))


def test_only_a_killed_thinker_excuses_a_fallback_and_only_one():
    first, second = (10, "first"), (11, "second")
    killed, frozen = (fault(action, "bots", 10, 20, "thinker") for action in ("kill", "freeze"))
    assert list(timing.needless_fallbacks([first], [frozen])) == [first]
    assert list(timing.needless_fallbacks([first, second], [killed])) == [second]
    assert list(timing.needless_fallbacks([(60, "later")], [killed]))


def test_the_service_logs_a_fallback_in_the_words_that_the_drill_looks_for():
    assert any(timing.FALLBACK.search(path.read_text()) for path in (ROOT / "bots").rglob("*.py"))


def test_a_notice_that_is_lost_on_either_channel_is_found():
    owed = Owed("invitation", "ada", "g")
    mail, call = Notice("mail", owed, "1"), Notice("webhook", owed, "2")
    assert not list(notices.missing([owed], [mail, call]))
    assert list(notices.missing([owed], [mail])) == ["ada got no invitation webhook for game g"]
    assert list(notices.missing([owed], [call, mail._replace(about=owed._replace(username="bob"))]))


def test_a_notice_may_repeat_only_with_its_id():
    over = Notice("mail", Owed("game_over", "ada", "g"), "1")
    assert not list(notices.doubled([], [over, over]))
    assert list(notices.doubled([], [over, over._replace(id="2")]))
    turn = Notice("webhook", Owed("your_turn", "ada", "g"), "1", version=5)
    next_turn = turn._replace(id="2", version=9)
    assert not list(notices.doubled([], [turn, next_turn]))
    assert list(notices.doubled([], [turn, turn._replace(id="2")]))
    assert list(notices.doubled([turn.about], [turn, next_turn]))


def test_a_game_that_stands_still_after_the_faults_is_found(monkeypatch):
    monkeypatch.setattr(players, "STUCK_SECONDS", 0.01)
    nothing_new = SimpleNamespace(call=lambda *request: {"events": []})
    match = Match([nothing_new], {"id": "g", "round": 1, "active_seat": 1, "version": 4})
    with pytest.raises(DrillFailure, match="game g is stuck at version 4"):
        players.see_turn_through(SimpleNamespace(calm=True), match)


def test_a_log_that_does_not_replay_is_found(monkeypatch):
    stage = SimpleNamespace(site=SimpleNamespace(rows=lambda query: [], environment={}), matches=[])
    monkeypatch.setattr(audits, "MANAGE", [sys.executable, "-c", "exit('game g differs')"])
    assert "game g differs" in next(audits.Storage(stage).check())


def test_only_a_file_system_of_its_own_is_filled(tmp_path):
    with pytest.raises(ValueError, match="must not be filled"), disk.filled(tmp_path):
        pass
