import pytest

from accounts.notices import kinds
from accounts.notices.models import Delivery
from tests.api import ok
from tests.games.support import create, invite, move, rest, start


@pytest.fixture
def notices(clock, bartek):
    """What Bartek would be told now, by kind."""
    bartek.user.email, bartek.user.reachable = "bartek@example.org", True
    bartek.user.save()

    def still_true():
        queued = Delivery.objects.filter(user=bartek.user)
        worded = [(row.kind, kinds.composers[row.kind](bartek.user, row.facts)) for row in queued]
        return sorted((kind, message.text) for kind, message in worded if message)

    return still_true


def test_an_invitation_stands_until_it_is_answered(ala, bartek, notices):
    game = create(ala, invite(bartek))
    assert notices() == [("invitation", "Ala invites you to a game.")]
    ok(bartek.post(f"{game}/leave"))
    assert notices() == []


def test_turn_notices_stand_for_that_turn_alone(clock, ala, bartek, notices):
    game = start(ala, bartek, turn_seconds=100)
    rest(ala, game)
    clock.runs(seconds=74)
    assert [kind for kind, _ in notices()] == ["your_turn"]
    clock.runs(seconds=1)
    clock.runs(seconds=1)
    ok(move(bartek, game, "march:-1,-1"))
    assert [kind for kind, _ in notices()] == ["time_low", "your_turn"]
    ok(move(bartek, game, "collect"))
    assert notices() == []
    rest(ala, game)
    assert [kind for kind, _ in notices()] == ["your_turn"]


def test_low_time_is_untrue_while_the_clock_is_paused(clock, ala, bartek, notices):
    start(bartek, ala, turn_seconds=100, allow_vacation=True)
    clock.runs(seconds=80)
    ok(bartek.put("/me/vacation"))
    assert [kind for kind, _ in notices()] == ["your_turn"]


def test_the_end_of_a_game_is_told(ala, bartek, notices):
    ok(ala.post(f"{start(ala, bartek)}/resign"))
    assert notices() == [("game_over", "Your game with Ala is over. First place: Bartek. Your place: 1.")]
