"""The drill's checks must be able to fail."""

from tools.drill import checks
from tools.drill.clients import Move, Reply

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
        "game stuck is active",
        "game twin was created twice",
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
