import hashlib

import pytest

from games.models import Game
from tests.api import Caller, ok, refusal
from tests.games.support import BOT, ME, OPEN, create, invite, kinds, start, stored

THREE_DAYS = 3 * 24 * 3600


def listed(caller, url):
    return [f"/games/{game['id']}" for game in ok(caller.get(url))["results"]]


def test_a_game_against_bots_starts_at_once_with_no_clock(ala):
    reply = ala.post("/games", seats=[ME, BOT])
    game = ok(reply)
    assert (reply.status_code, game["status"], game["visibility"]) == (201, "active", "private")
    assert reply["Location"] == f"/api/v1/games/{game['id']}"
    assert not {"turn_seconds", "deadline"} & game.keys()


def test_seats_are_shuffled_by_default(ala):
    ala.checks_replies = False
    assert len({ok(ala.post("/games", seats=[ME, *[BOT] * 4]))["your_seat"] for _ in range(15)}) > 1


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "seats"),
        ({"seats": [ME]}, "seats"),
        ({"seats": [ME, *[BOT] * 5]}, "seats"),
        ({"seats": [BOT, BOT]}, "seats"),
        ({"seats": [ME, ME]}, "seats"),
        ({"seats": [ME, None]}, "seats[1]"),
        ({"seats": [ME, {"kind": "ghost"}]}, "seats[1].kind"),
        ({"seats": [ME, {"kind": "bot", "level": "godlike"}]}, "seats[1].level"),
        ({"seats": [ME, {"kind": "user"}]}, "seats[1].username"),
        ({"seats": [ME, {"kind": "user", "username": "nobody"}]}, "seats[1].username"),
        ({"seats": [ME, {"kind": "user", "username": "ALA"}]}, "seats[1].username"),
        ({"seats": [ME, {"kind": "open", "username": "Ala"}]}, "seats[1].username"),
        ({"seats": [ME, {"kind": "open", "level": "easy"}]}, "seats[1].level"),
        ({"seats": [ME, BOT], "turn_seconds": 4}, "turn_seconds"),
        ({"seats": [ME, BOT], "turn_seconds": 14 * 86400 + 1}, "turn_seconds"),
        ({"seats": [ME, BOT], "shuffle_seats": "no"}, "shuffle_seats"),
        ({"seats": [ME, BOT], "edition": "tatry-1"}, "edition"),
    ],
)
def test_a_bad_wish_names_its_field_and_creates_nothing(ala, body, field):
    reply = ala.request("POST", "/games", body)
    assert (refusal(reply), reply.json()["field"]) == ((400, "invalid_request"), field)
    assert not Game.objects.exists()


def test_an_idempotency_key_creates_one_game_for_each_caller(ala, bartek):
    def ask(caller, *seats):
        return caller.request("POST", "/games", {"seats": [ME, *seats]}, {"Idempotency-Key": "k1"})

    assert ok(ask(ala, BOT))["id"] == ok(ask(ala, BOT))["id"] != ok(ask(bartek, BOT))["id"]
    assert refusal(ask(ala, OPEN)) == (422, "idempotency_key_reused")
    assert Game.objects.count() == 2


@pytest.mark.parametrize("named", [{}, {"edition": "bieszczady-1"}])
def test_a_retry_finds_the_game_that_the_first_release_made(ala, named):
    game = create(ala, OPEN)
    as_it_stored = b'{"seats":[{"kind":"me"},{"kind":"open"}],"rated":false}'
    Game.objects.update(idempotency_key="k1", request_digest=hashlib.sha256(as_it_stored).hexdigest())
    body = {"seats": [ME, OPEN], "rated": False, **named}
    assert ok(ala.request("POST", "/games", body, {"Idempotency-Key": "k1"}))["id"] in game


def test_an_invitation_is_accepted_by_joining(ala, bartek):
    game = create(ala, {"kind": "user", "username": " bARTEK "})
    waiting = ok(bartek.get(game))
    assert (waiting["status"], waiting["seats"][1]["status"], "board" in waiting) == (
        "waiting",
        "invited",
        False,
    )
    assert listed(bartek, "/me/invitations") == [game]
    started = ok(bartek.post(f"{game}/join"))
    assert (started["status"], started["turn_seconds"]) == ("active", THREE_DAYS)
    assert ok(bartek.post(f"{game}/join")) == started
    assert listed(bartek, "/me/invitations") == []


def test_a_declined_seat_opens(ala, bartek):
    game = create(ala, invite(bartek))
    ok(bartek.post(f"{game}/leave"))
    assert ok(ala.get(game))["seats"][1] == {"seat": 1, "kind": "open", "name": "Open seat", "status": "open"}
    assert ok(ala.get(f"{game}/events"))["events"][-1]["text"] == "Bartek declines the invitation."
    assert refusal(bartek.get(game)) == (404, "not_found")


def test_leaving_or_resigning_again_before_the_start_changes_nothing(ala, bartek):
    game = create(ala, invite(bartek))
    assert ok(bartek.post(f"{game}/resign")) == ok(bartek.post(f"{game}/resign"))
    ok(ala.post(f"{game}/fill"))
    ok(bartek.post(f"{game}/leave"))
    assert refusal(bartek.post(f"{game}/resign")) == (404, "not_found")
    assert kinds(ala, game) == ["created", "declined", "bot_added", "started"]


def test_a_private_open_seat_needs_the_invite_code(ala, bartek, celina, anonymous):
    game = create(ala, OPEN, OPEN)
    code = ok(ala.get(game))["invite"]["code"]
    for wrong in ({}, {"invite": "żle"}):
        assert refusal(bartek.post(f"{game}/join", **wrong)) == (404, "not_found")
    assert "invite" not in ok(anonymous.get(f"{game}?invite={code}"))
    assert "invite" not in ok(bartek.post(f"{game}/join", invite=code))
    assert ok(celina.post(f"{game}/join", invite=code))["status"] == "active"
    late = Caller.guest()
    assert refusal(late.post(f"{game}/join", invite=code)) == (409, "game_full")
    assert refusal(late.get(f"{game}?invite={code}")) == (404, "not_found")


def test_the_lobby_lists_open_public_games_and_filters_them(ala, bartek, anonymous):
    create(ala, OPEN)
    create(ala, invite(bartek), visibility="public")
    quick = create(ala, OPEN, visibility="public", turn_seconds=60)
    large = create(ala, OPEN, BOT, visibility="public")
    by_guest = create(Caller.guest(), OPEN, visibility="public")
    running = start(ala, BOT, visibility="public")
    assert listed(anonymous, "/games") == [by_guest, large, quick]
    assert listed(bartek, "/games?players=3") == [large]
    assert listed(bartek, "/games?max_turn_seconds=60") == listed(bartek, "/games?rated=true") == [quick]
    assert listed(bartek, "/games?min_turn_seconds=61&rated=false") == [by_guest, large]
    assert listed(bartek, "/games?edition=other") == []
    assert listed(bartek, "/games?status=active") == [running]


def test_anyone_may_watch_a_public_game_and_sees_no_hand(ala, anonymous):
    watched = ok(anonymous.get(start(ala, BOT, visibility="public")))
    assert "board" in watched
    assert not {"your_seat", "prompt"} & watched.keys()
    assert not any("hand" in seat for seat in watched["seats"])


def test_a_block_keeps_two_people_apart(ala, bartek):
    earlier = create(ala, invite(bartek))
    public = create(ala, OPEN, visibility="public")
    ok(bartek.put("/me/blocks/Ala"))
    assert kinds(ala, earlier)[-1] == "declined"
    assert refusal(ala.post("/games", seats=[ME, invite(bartek)])) == (403, "blocked")
    assert listed(bartek, "/games") == []
    assert refusal(bartek.post(f"{public}/join")) == (403, "blocked")


def test_leaving_frees_a_seat_and_the_host_leaving_cancels(ala, bartek):
    game = create(ala, OPEN, OPEN, visibility="public")
    ok(bartek.post(f"{game}/join"))
    ok(bartek.post(f"{game}/leave"))
    assert stored(game).open_seats == 2
    ok(ala.post(f"{game}/leave"))
    assert kinds(ala, game) == ["created", "joined", "left", "aborted"]
    assert refusal(bartek.post(f"{game}/join")) == (409, "game_not_waiting")


def test_only_the_host_cancels_and_only_before_the_start(ala, bartek):
    game = create(ala, invite(bartek))
    assert refusal(bartek.post(f"{game}/cancel")) == (403, "not_the_host")
    assert ok(ala.post(f"{game}/cancel")) == ok(ala.post(f"{game}/cancel"))
    assert stored(game).status == "aborted"
    started = start(ala, bartek)
    assert refusal(ala.post(f"{started}/cancel")) == refusal(ala.post(f"{started}/leave"))
    assert stored(started).status == "active"


@pytest.mark.parametrize(("options", "clock"), [({}, None), ({"turn_seconds": 90}, 90)])
def test_filling_with_bots_starts_the_game_and_keeps_only_a_chosen_clock(ala, bartek, options, clock):
    game = create(ala, OPEN, invite(bartek), **options)
    assert refusal(bartek.post(f"{game}/fill")) == (403, "not_the_host")
    filled = ok(ala.post(f"{game}/fill", level="hard"))
    assert [seat.get("level") for seat in filled["seats"]] == [None, "hard", "hard"]
    assert (filled["status"], stored(game).turn_seconds) == ("active", clock)
    assert ok(ala.post(f"{game}/fill")) == filled


def test_both_players_asking_for_a_rematch_start_one_game_with_the_seats_moved_on(ala, bartek):
    game = start(ala, bartek, turn_seconds=600)
    assert refusal(ala.post(f"{game}/rematch")) == (409, "game_not_finished")
    ok(ala.post(f"{game}/resign"))
    offer = ok(ala.post(f"{game}/rematch"))
    assert ok(ala.post(f"{game}/rematch")) == offer
    assert ok(bartek.get(game))["rematch"] == offer["id"]
    again = ok(bartek.post(f"{game}/rematch"))
    assert (again["id"], again["status"], again["your_seat"]) == (offer["id"], "active", 0)
    assert again["turn_seconds"] == 600
