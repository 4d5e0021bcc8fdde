"""A guest's games go along into an account, and lists follow a change of name."""

import pytest

from accounts import services, signals
from accounts.models import User
from tests.api import Caller, ok
from tests.games.support import BOT, ME, OPEN, create, events, invite, rest, start, stored


@pytest.fixture
def guest(db):
    return Caller.guest()


def merge(guest, account):
    for _again in range(2):
        signals.guest_merging.send(User, guest=guest.user, user=account.user)
    services.close(guest.user)


def names(caller, game):
    return [seat.get("username") for seat in ok(caller.get(game))["seats"]]


def changes_for(caller):
    cursor = ok(caller.get("/me/games?changed_since="))["cursor"]
    return lambda: {
        f"/games/{row['id']}" for row in ok(caller.get(f"/me/games?changed_since={cursor}"))["results"]
    }


def test_every_game_goes_on_under_the_account_and_stays_unrated(ala, bartek, guest):
    playing, over = start(guest, bartek), start(bartek, guest)
    hosted, invited = create(guest, OPEN, visibility="public"), create(bartek, invite(guest))
    ok(bartek.post(f"{over}/resign"))
    mine, rivals = changes_for(ala), changes_for(bartek)
    merge(guest, ala)
    assert (mine(), rivals()) == ({playing, over, hosted, invited}, {playing, over, invited})
    assert names(bartek, over) == ["Bartek", "Ala"]
    assert events(bartek, playing)[0]["text"] == "Ala creates the game."
    assert "invite" in ok(ala.get(hosted))
    for shown in rest(ala, playing), ok(ala.post(f"{invited}/join")), ok(bartek.post(f"{hosted}/join")):
        assert (shown["status"], shown["rated"]) == ("active", False)


def test_in_a_game_that_both_play_the_guests_seat_resigns(ala, bartek, guest):
    game = start(guest, ala, bartek)
    merge(guest, ala)
    assert [seat["status"] for seat in ok(ala.get(game))["seats"]] == ["resigned", "joined", "joined"]
    assert events(ala, game)[-1]["cause"] == "same_person"


def test_at_a_table_that_waits_one_seat_is_kept(ala, bartek, guest):
    hosted, visited = create(guest, invite(ala), OPEN), create(ala, invite(guest), OPEN)
    accepted = create(bartek, invite(ala), invite(guest))
    ok(guest.post(f"{accepted}/join"))
    merge(guest, ala)
    assert names(ala, hosted) == names(ala, visited) == ["Ala", None, None]
    assert names(ala, accepted) == ["Bartek", None, "Ala"]
    assert {stored(game).status for game in (hosted, visited, accepted)} == {"waiting"}


def test_the_accounts_blocks_and_vacation_apply(ala, bartek, guest):
    waiting, playing = create(bartek, invite(guest)), start(guest, bartek)
    ok(bartek.put("/me/blocks/Ala")), ok(ala.put("/me/vacation"))
    merge(guest, ala)
    assert names(bartek, waiting) == ["Bartek", None]
    assert ok(ala.get(playing))["clock_paused"] is True


def test_both_may_have_used_one_idempotency_key(ala, guest):
    def ask(caller):
        return ok(caller.request("POST", "/games", {"seats": [ME, BOT]}, {"Idempotency-Key": "1"}))["id"]

    own = ask(ala)
    ask(guest)
    merge(guest, ala)
    assert (ask(ala), len(ok(ala.get("/me/games"))["results"])) == (own, 2)


@pytest.mark.parametrize("change", [services.rename, services.close])
def test_a_changed_name_changes_the_games_that_show_it(
    ala, bartek, change, django_capture_on_commit_callbacks
):
    shared, _other = start(ala, bartek), start(bartek, BOT)
    ok(ala.post(f"{shared}/resign"))
    rivals = changes_for(bartek)
    with django_capture_on_commit_callbacks(execute=True):
        change(ala.user)
    assert rivals() == {shared}


def test_the_route_takes_a_game_along(ala, bartek, guest):
    game = start(guest, bartek)
    ok(ala.post("/me/merge", guest_token=guest.token))
    assert rest(ala, game)["seats"][0]["status"] == "joined"
