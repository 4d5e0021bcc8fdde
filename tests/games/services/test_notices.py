import pytest

from accounts import signals
from accounts.models import User
from accounts.notices import kinds
from accounts.notices.models import Delivery
from games.services import interventions
from tests.api import Caller, ok
from tests.games.support import BOT, OPEN, bot_rests, create, events, invite, move, rest, start, stored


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


def told(notices, kind):
    return [text for each, text in notices() if each == kind]


def test_a_deadline_is_in_the_persons_zone(clock, bartek, notices):
    clock.traveller.move_to("2031-01-06 10:00 +0000")
    bartek.user.time_zone = "Europe/Warsaw"
    start(Caller(bartek.user), BOT, turn_seconds=86400)
    assert told(notices, "your_turn")[0].endswith("Move by Tuesday, 7 January 2031, 11:00 CET.")


def test_a_missed_turn_warns_until_one_is_played(clock, ala, bartek, notices):
    game = start(bartek, ala, turn_seconds=100)
    clock.runs(seconds=101)
    assert "If you miss your next turn too, you forfeit." in told(notices, "turn_missed")[0]
    assert events(ala, game)[-1]["next_miss_forfeits"] is True
    bot_rests(game), rest(ala, game)
    seat = ok(bartek.get("/me/games"))["results"][0]["seats"][0]
    assert (seat["missed_turns"], seat["next_miss_forfeits"]) == (1, True)
    assert "missed_turns" not in ok(bartek.get(f"{game}?at=3"))["seats"][0]
    assert told(notices, "your_turn")[0].endswith("If you miss this one too, you forfeit.")
    assert "missed_turns" not in rest(bartek, game)["seats"][0]
    assert notices() == []


def test_a_second_miss_is_told_as_a_forfeit(clock, ala, bartek, notices):
    game = start(bartek, ala, turn_seconds=100)
    clock.runs(seconds=101)
    bot_rests(game), rest(ala, game)
    clock.runs(seconds=101)
    assert notices() == [
        ("forfeit", "You missed a second turn in a row, and have forfeited your game with Ala."),
        ("game_over", "Your game with Ala is over. First place: Ala. Your place: 2. You forfeited."),
    ]


def test_a_rivals_forfeit_is_told_if_the_game_goes_on(ala, bartek, celina, notices):
    for game in start(ala, bartek, celina), start(ala, bartek):
        interventions.forfeit(game_id=stored(game).pk, seat=0)
    assert told(notices, "forfeit") == ["Ala has forfeited. The game goes on, with a bot in that seat."]


def test_a_cancelled_game_is_told_to_all_but_who_did_it(ala, bartek, notices):
    ok(bartek.post(f"{create(bartek, invite(ala))}/cancel"))
    ok(ala.post(f"{create(ala, invite(bartek), title='Cup %s')}/cancel"))
    assert notices() == [
        ("game_cancelled", "Your game with Ala is off. The game is cancelled. Table: “Cup %s”.")
    ]


def test_a_table_whose_host_is_suspended_is_told(ala, bartek, notices):
    create(ala, invite(bartek))
    signals.account_suspended.send(User, user=ala.user)
    (text,) = told(notices, "game_cancelled")
    assert text.endswith("by a moderator's decision.")


def test_a_host_is_told_that_a_table_has_closed(clock, bartek, notices):
    create(bartek, OPEN, turn_seconds=5)
    clock.runs(hours=1)
    assert notices() == [("game_cancelled", "Your game is off. The table has closed, as its host has gone.")]


def test_a_declined_invitation_is_told(ala, bartek, notices):
    ok(ala.post(f"{create(bartek, invite(ala))}/leave"))
    assert notices() == [("invitation_declined", "Ala has declined the invitation to your game.")]


def test_a_replaced_invitee_and_the_others_are_told(ala, bartek, celina, notices):
    ok(ala.post(f"{create(ala, invite(bartek))}/fill"))
    ok(ala.put(f"{create(ala, invite(bartek))}/seats/1", **OPEN))
    shared = create(ala, invite(bartek), invite(celina))
    ok(bartek.post(f"{shared}/join"))
    ok(ala.put(f"{shared}/seats/2", **BOT))
    assert told(notices, "invitee_replaced") == [
        "Ala has given the seat of Celina to a bot.",
        "Ala has stopped waiting for your answer, and given your seat to a bot.",
        "Ala has withdrawn your invitation.",
    ]
    assert len(told(notices, "table_unrated")) == 1


def test_a_changed_seat_sends_an_invitation_that_mentions_programs(ala, bartek, notices):
    robo = Caller(User.objects.create_user("Robo", owner=ala.user))
    ok(robo.put(f"{create(robo, OPEN)}/seats/1", **invite(bartek)))
    text = "Robo (bot account) invites you to a game. Bot accounts may play at this table."
    assert notices() == [("invitation", text)]


def test_a_guest_at_a_rated_table_is_told_while_they_stay(bartek, notices):
    guest, game = Caller.guest(), create(bartek, OPEN, OPEN, visibility="public")
    ok(guest.post(f"{game}/join"))
    text = f"Your game will not be rated, since {guest.user.username} has a seat in it."
    assert notices() == [("table_unrated", text)]
    ok(guest.post(f"{game}/leave"))
    assert notices() == []
    for _again in range(4):
        ok(guest.post(f"{game}/join")), ok(guest.post(f"{game}/leave"))
    assert Delivery.objects.count() == 3


def test_the_guest_who_is_named_is_one_who_is_there(bartek, notices):
    game, first, second = (
        create(bartek, OPEN, OPEN, OPEN, visibility="public"),
        Caller.guest(),
        Caller.guest(),
    )
    ok(first.post(f"{game}/join")), ok(second.post(f"{game}/join")), ok(first.post(f"{game}/leave"))
    assert told(notices, "table_unrated") == [
        f"Your game will not be rated, since {second.user.username} has a seat in it."
    ]


def test_a_rematch_is_offered_and_declined_with_one_notice_each(ala, bartek, notices):
    first, second = start(ala, bartek), start(ala, bartek)
    ok(bartek.post(f"{first}/resign")), ok(bartek.post(f"{second}/resign"))
    ok(ala.post(f"{first}/rematch"))
    ok(ala.post(f"/games/{ok(bartek.post(f'{second}/rematch'))['id']}/leave"))
    assert notices() == [
        ("invitation", "Ala offers you a rematch."),
        ("invitation_declined", "Ala has declined the rematch, so it is off."),
    ]


def test_a_channel_that_is_off_gets_none_of_the_later_kinds(clock, ala, bartek, notices):
    ok(bartek.request("PATCH", "/me/notifications", {"email": dict.fromkeys(kinds.BASIC, False)}))
    User.objects.filter(pk=bartek.user.pk).update(reachable=True)
    start(bartek, ala, turn_seconds=5)
    ok(ala.post(f"{create(bartek, invite(ala), turn_seconds=5)}/leave"))
    clock.runs(hours=1)
    assert not Delivery.objects.exists()
