import pytest

from games.plans.models import Plan
from tests.api import Caller, ok, refusal
from tests.games.api.test_practice import practise
from tests.games.plans.support import MARCH, REST, actions_of, outcome, preview, put, work
from tests.games.support import BOT, OPEN, bot_rests, create, events, move, rest, start, stored
from tests.games.test_streams import connect, parse

TILE = ["discovery:tile:1,0"]


def test_a_plan_is_composed_from_prompts_as_if_the_rivals_passed(ala, bartek, celina):
    game = start(ala, bartek, celina)
    ok(move(ala, game, "march:2,0"))
    before = ok(celina.get(game))
    for turns, prompt, round in [
        ([], "play_card", 1),
        ([[]], "play_card", 1),
        ([MARCH[:1]], "arrival", 1),
        ([MARCH], "play_card", 2),
        ([MARCH, REST, []], "play_card", 3),
    ]:
        shown = ok(preview(celina, game, *turns))
        assert (shown["prompt"]["kind"], shown["round"], shown["active_seat"]) == (prompt, round, 2)
        assert (shown["preview"], shown["version"], "deadline" in shown) == (True, before["version"], False)
        assert shown["seats"][:2] == before["seats"][:2]
    assert (shown["seats"][2]["position"], shown["seats"][2]["played"]) == ("-1,-1", [])
    assert ok(celina.get(game)) == before
    assert refusal(celina.get(f"{game}/plan")) == refusal(celina.delete(f"{game}/plan")) == (404, "not_found")


def test_a_preview_can_be_lean_and_explain(ala, bartek):
    game = start(ala, bartek)
    shown = ok(preview(bartek, game, MARCH, query=f"?explain=true&since={stored(game).version}"))
    assert (shown["board_unchanged"], shown["events"]) == (True, [])
    assert any(each["kind"] == "panorama" for each in shown["unavailable"])


def test_turns_are_played_as_the_owners_moves_when_they_come(ala, bartek):
    game = start(ala, bartek)
    left = ok(put(bartek, game, MARCH, REST))
    assert (left["status"], left["turns"]) == ("waiting", [MARCH, REST])
    work()
    assert rest(ala, game)["active_seat"] == 1  # Not in the rival's request.
    work()
    assert ok(bartek.get(f"{game}/plan"))["turns"] == [REST]
    rest(ala, game)
    work()
    assert (outcome(bartek, game), actions_of(ala, game, 1)) == (("done", None, 2), MARCH + REST)
    assert {event["played_by"] for event in events(ala, game) if "action" in event} == {"person"}


def test_in_ones_own_turn_the_first_is_played_at_once_even_if_it_has_begun(ala, bartek):
    game = start(ala, bartek)
    ok(move(ala, game, MARCH[0]))
    left = ok(put(ala, game, MARCH[1:], REST))
    assert (left["status"], left["turns"], left["played"]) == ("waiting", [REST], 1)
    assert (actions_of(ala, game, 0), stored(game).active_seat) == (MARCH, 1)


def test_sending_a_plan_again_plays_nothing_twice(ala, bartek):
    game = start(ala, bartek)
    version = stored(game).version
    for played in (1, 2, 2):
        assert ok(put(ala, game, REST, REST, version=version))["played"] == played
        rest(bartek, game) if stored(game).active_seat == 1 else ok(bartek.post(f"{game}/resign"))
        work()
    assert actions_of(ala, game, 0) == REST * 2


def test_a_plan_can_be_replaced_withdrawn_and_left_again(ala, bartek):
    game = start(ala, bartek)
    ok(put(bartek, game, REST, REST))
    ok(put(bartek, game, MARCH))
    withdrawn = ok(bartek.delete(f"{game}/plan"))
    assert (withdrawn["reason"], withdrawn["turns"], withdrawn["cancelled_turns"]) == (
        "withdrawn",
        [],
        [MARCH],
    )
    assert ok(bartek.delete(f"{game}/plan")) == ok(bartek.get(f"{game}/plan")) == withdrawn
    ok(put(bartek, game, MARCH))
    rest(ala, game)
    work()
    assert (ok(bartek.delete(f"{game}/plan"))["status"], actions_of(ala, game, 1)) == ("done", MARCH)


@pytest.mark.parametrize("send", [put, preview])
@pytest.mark.parametrize(
    ("turns", "code", "place", "cause"),
    [
        ([MARCH, MARCH], "illegal_action", (1, 0), "March"),
        ([REST, ["nonsense"]], "illegal_action", (1, 0), "not an action id"),
        ([REST + REST], "illegal_action", (0, 1), "turn ends before"),
        ([MARCH[:1], REST], "illegal_action", (0, None), "not finished"),
        ([TILE, REST], "reveal_barrier", (0, 0), "must end the plan"),
        ([REST, [*TILE, "discard:herb"]], "reveal_barrier", (1, 0), "must end the plan"),
    ],
)
def test_a_refusal_names_its_place_and_keeps_the_earlier_plan(ala, bartek, send, turns, code, place, cause):
    game = start(ala, bartek)
    earlier = ok(put(bartek, game, REST))
    reply = send(bartek, game, *turns)
    problem = reply.json()
    assert (refusal(reply), (problem["turn_index"], problem.get("action_index"))) == ((422, code), place)
    assert cause in problem["detail"]
    assert ok(bartek.get(f"{game}/plan")) == earlier


def test_only_a_preview_may_be_unfinished_and_only_a_plan_may_reveal(ala, bartek):
    game = start(ala, bartek)
    assert refusal(put(ala, game, REST, MARCH[:1])) == (422, "illegal_action")
    assert refusal(preview(ala, game, REST, TILE)) == (422, "reveal_barrier")
    assert actions_of(ala, game, 0) == []
    assert ok(put(ala, game, *[REST] * 9, TILE))["played"] == 1


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"turns": []}, "turns"),
        ({"turns": [[]]}, "turns[0]"),
        ({"turns": REST}, "turns[0]"),
        ({"turns": [REST] * 11}, "turns"),
        ({"turns": [REST * 101] * 2}, "turns"),
        ({"turns": [[7]]}, "turns[0][0]"),
        ({"stop_on_peak": "yes"}, "stop_on_peak"),
    ],
)
def test_a_malformed_plan_names_its_field(ala, body, field):
    reply = put(ala, start(ala, BOT), REST, **body)
    assert (refusal(reply), reply.json()["field"]) == ((400, "invalid_request"), field)


def test_a_plan_needs_a_seat_and_the_present_position(clock, ala, bartek, celina):
    assert refusal(put(ala, create(ala, OPEN), REST)) == (409, "game_not_active")
    game = start(ala, bartek, BOT, visibility="public", turn_seconds=60)
    assert refusal(put(celina, game, REST)) == refusal(celina.get(f"{game}/plan")) == (403, "not_a_player")
    version = stored(game).version
    ok(move(ala, game, MARCH[0]))
    assert refusal(put(bartek, game, REST, version=version)) == (409, "stale_version")
    ok(bartek.post(f"{game}/resign"))
    clock.runs(seconds=61)
    for caller in (ala, bartek):
        assert refusal(put(caller, game, REST)) == refusal(preview(caller, game)) == (409, "not_your_turn")


def test_plans_and_previews_share_a_rate_that_spares_withdrawing(ala, bartek, settings):
    settings.RATES = {**settings.RATES, "plans": "2/day"}
    game = start(ala, bartek)
    ok(preview(bartek, game)), ok(put(bartek, game, REST))
    assert refusal(put(bartek, game, REST)) == refusal(preview(bartek, game)) == (429, "rate_limited")
    ok(bartek.delete(f"{game}/plan")), ok(preview(ala, game))


def test_a_practice_game_takes_plans_also_within_ones_own_campfire_draw(ala):
    game, shown = practise(ala, scenario="keep")
    turn = []
    while shown["prompt"]["kind"] != "play_card":
        turn.append(shown["prompt"]["actions"][-1]["id"])
        shown = ok(preview(ala, game, turn))
    ok(put(ala, game, turn, REST))
    for _bot in range(4):
        bot_rests(game)
    work()
    assert outcome(ala, game) == ("done", None, 2)


def test_the_reason_is_told_in_the_readers_language(ala, bartek):
    game = start(ala, bartek)
    ok(put(bartek, game, MARCH, REST))
    ok(move(ala, game, *MARCH))
    plan = ok(bartek.get(f"{game}/plan"))
    assert (plan["turns"], plan["cancelled_turns"], plan["action"]) == ([], [MARCH, REST], MARCH[0])
    for language, opening in [("en", "The next turn"), ("pl", "Następna tura")]:
        bartek.headers["Accept-Language"] = language
        detail = ok(bartek.get(f"{game}/plan"))["detail"]
        assert detail.startswith(opening)
        assert detail.endswith(f"{move(bartek, game, *MARCH).json()['detail']}.")


def test_the_owners_other_devices_learn_of_a_plan(ala, bartek):
    game, phone = start(ala, bartek), Caller(bartek.user)
    (_, plain), (_, stream) = connect(phone), connect(phone, query="?include=plans")
    cursor = ok(phone.get("/me/games?changed_since="))["cursor"]

    def learnt():
        nonlocal cursor
        page = ok(phone.get(f"/me/games?changed_since={cursor}"))
        cursor = page["cursor"]
        news = [data["status"] for _, data in parse(stream.read()) if data["kind"] == "plan"]
        return [row.get("plan_status") for row in page["results"]], news

    ok(put(bartek, game, MARCH))
    assert (learnt(), parse(plain.read())) == ((["waiting"], ["waiting"]), [])
    ok(move(ala, game, *MARCH))
    assert learnt() == (["cancelled"], ["cancelled"])
    rest(bartek, game), rest(ala, game)
    assert learnt() == ([None], [])


def test_plans_are_exported_and_go_with_the_account(ala):
    guest = Caller.guest()
    game = start(ala, guest, BOT)
    left = ok(put(guest, game, REST))
    [exported] = ok(guest.get("/me/export"))["plans"]
    assert Plan.objects.get().share.startswith(f"{exported.pop('address_hash')}/")
    assert (exported, ok(ala.get("/me/export"))["plans"]) == (left, [])
    ok(guest.post("/me/delete"))
    rest(ala, game)
    assert (Plan.objects.count(), stored(game).bot_must_move) == (0, True)
