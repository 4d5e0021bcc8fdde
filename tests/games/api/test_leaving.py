from accounts import services
from tests.api import Caller, ok, refusal
from tests.games.support import BOT, OPEN, bot_rests, create, events, move, rest, start, stored


def ranks(game):
    return [score["rank"] for score in game["result"]["scores"]]


def test_the_last_contender_wins(ala, bartek):
    game = start(ala, bartek)
    over = ok(ala.post(f"{game}/resign"))
    assert (over["result"]["ended"], over["result"]["winners"], ranks(over)) == (
        "last_contender",
        [1],
        [2, 1],
    )
    assert ok(ala.post(f"{game}/resign")) == over
    assert refusal(bartek.post(f"{game}/resign")) == (409, "game_not_active")
    assert ok(ala.get(f"{game}/record"))["forfeits"] == [
        {"seat": 0, "reason": "resigned", "after_actions": 0}
    ]


def test_with_no_person_left_the_game_ends_as_it_stands_and_ties_share_the_win(ala):
    over = ok(ala.post(f"{start(ala, BOT, BOT)}/resign"))
    assert (over["result"]["ended"], over["result"]["winners"], ranks(over)) == (
        "abandoned",
        [1, 2],
        [3, 1, 1],
    )


def test_a_bot_plays_on_for_someone_who_resigned(ala, bartek, celina):
    game = start(ala, bartek, celina)
    left = ok(ala.post(f"{game}/resign"))
    assert (left["status"], left["seats"][0]["status"], "prompt" in left) == ("active", "resigned", False)
    assert refusal(move(ala, game, "camp:rest")) == (409, "not_your_turn")
    bot_rests(game)
    assert events(bartek, game)[-1]["text"] == "A bot, for Ala, plays Camp and rests (gains 2 endorphins)."
    rest(bartek, game)
    rest(celina, game)
    assert stored(game).bot_must_move


def test_deleting_an_account_leaves_other_peoples_games_whole(ala, bartek, celina):
    running, hosted = start(ala, bartek, celina), create(ala, OPEN, visibility="public")
    finished = start(ala, bartek)
    rest(ala, finished)
    ok(bartek.post(f"{finished}/resign"))
    tag = {"If-None-Match": bartek.get(finished)["ETag"]}
    services.close(ala.user)

    assert stored(hosted).status == "aborted"
    assert bartek.get(finished, tag).status_code == 200
    for url in (running, f"{running}/events", f"{finished}/events", f"{finished}/record"):
        assert "Ala" not in str(ok(bartek.get(url)))
    bot_rests(running)
    assert ranks(ok(celina.post(f"{running}/resign"))) == [2, 1, 2]
    assert ok(bartek.post(f"{finished}/rematch"))["seats"][1]["kind"] == "open"


def test_a_user_deleted_in_any_other_way_leaves_no_game_waiting(ala, bartek):
    game = start(ala, bartek)
    ala.user.delete()
    assert stored(game).result["winners"] == [1]


def test_a_guest_who_registers_keeps_its_games(db):
    guest = Caller.guest()
    game = start(guest, BOT)
    ok(guest.post("/me/upgrade", username="Żaneta", password="over the ridge"))
    assert ok(guest.get(game))["seats"][0]["username"] == "Żaneta"


def test_the_export_holds_my_games_and_only_my_actions(ala, bartek):
    game = start(ala, bartek)
    ok(move(ala, game, "march:-1,-1", "collect"))
    rest(bartek, game)
    (exported,) = ok(ala.get("/me/export"))["play"]["games"]
    assert exported["actions"] == ["march:-1,-1", "collect"]
