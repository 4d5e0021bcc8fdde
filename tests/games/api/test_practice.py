import pytest

from accounts.notices.models import Delivery
from games import engine
from games.api.practice import MAX_RECORD_ACTIONS
from games.models import Game, snapshots
from games.presentation.phrases import PROMPTS
from games.scenarios import SCENARIOS
from tests.api import ok, refusal
from tests.games.support import BOT, assert_log_gives_snapshot, events, move, recorded, rest, start, stored


def practise(caller, **body):
    game = ok(caller.post("/practice-games", **body))
    return f"/games/{game['id']}", game


def cut(name, count):
    record = recorded(name)
    return {**record, "actions": record["actions"][:count]}


def test_the_list_names_every_kind_of_prompt(anonymous):
    listed = {one["id"]: one.get("prompt") for one in ok(anonymous.get("/scenarios"))["results"]}
    stages = {"late_game": "play_card", "last_turn": "play_card", "game_over": None}
    assert listed == {kind: kind for kind in PROMPTS} | stages


@pytest.mark.parametrize("kind", PROMPTS)
def test_a_scenario_gives_its_prompt_and_can_be_played_on(ala, kind):
    path, game = practise(ala, scenario=kind)
    assert game["prompt"]["kind"] == kind
    assert game["players"] == SCENARIOS[kind].record.players
    assert ok(move(ala, path, game["prompt"]["actions"][0]["id"]))["version"] > game["version"]
    assert_log_gives_snapshot(stored(path))


def test_scenarios_show_what_their_descriptions_promise(ala):
    def prompt(scenario):
        return practise(ala, scenario=scenario)[1]["prompt"]["actions"]

    assert {action["card"] for action in prompt("play_card")} - {
        "walk",
        "march",
        "discovery",
        "learning",
        "camp",
    }
    assert "pick_up" in {action["kind"] for action in prompt("arrival")}
    assert len(prompt("bury")[0]["cards"]) == 4
    assert len(practise(ala, scenario="keep")[1]["drawn"]) == 5


def test_the_late_game_has_five_players_and_every_tile(ala):
    _, game = practise(ala, scenario="late_game")
    assert (game["players"], game["stacks"]["terrain"], game["ending"]["triggered"]) == (5, 0, False)
    assert game["your_turn"]


def test_the_last_turn_ends_the_game(ala):
    path, _ = practise(ala, scenario="last_turn")
    assert rest(ala, path)["result"]["ended"] == "end_conditions"


def test_a_practice_game_is_private_unrated_and_has_no_clock(ala, bartek):
    path, game = practise(ala, scenario="trade", level="hard")
    assert (game["practice"], game["rated"], game["visibility"]) == (True, False, "private")
    assert not {"turn_seconds", "deadline"} & game.keys()
    assert [seat.get("level") or seat["username"] for seat in game["seats"]] == ["hard", "Ala", *["hard"] * 3]
    assert refusal(bartek.get(path)) == (404, "not_found")
    assert [one["id"] for one in ok(ala.get("/me/games?awaiting=me"))["results"]] == [game["id"]]


def test_in_another_seat_the_bot_is_to_move_and_its_secrets_are_kept(ala):
    path, game = practise(ala, scenario="keep", seat=2)
    assert (game["your_seat"], game["active_seat"], game["your_turn"]) == (2, 4, False)
    assert not {"prompt", "drawn"} & game.keys()
    assert stored(path).bot_must_move and stored(path).due_at


@pytest.mark.parametrize("scenario", ["late_game", "game_over"])
def test_the_recorded_turns_send_no_notices(ala, scenario):
    ala.user.email, ala.user.reachable = "ala@example.org", True
    ala.user.save()
    practise(ala, scenario=scenario)
    assert not Delivery.objects.exists()
    start(ala, BOT)
    assert Delivery.objects.exists()


@pytest.mark.parametrize("count", [0, 1, 78])
def test_a_record_gives_its_position_and_its_events(ala, count):
    record = cut("three-mixed", count)
    path, game = practise(ala, record=record)
    state = engine.replay(engine.parse_record(record))
    assert engine.dump(snapshots.read(stored(path))) == engine.dump(state)
    assert [action["id"] for action in game["prompt"]["actions"]] == list(state.legal())
    logged = [event for event in events(ala, path) if event["kind"] == "action"]
    assert [event["played_by"] for event in logged] == ["record"] * count
    assert_log_gives_snapshot(stored(path))


def test_a_downloaded_record_goes_back_in_whole_or_cut_short(ala):
    path, game = practise(ala, scenario="game_over")
    record = ok(ala.get(f"{path}/record"))
    totals = [score.total for score in engine.replay(SCENARIOS["game_over"].record).scores()]
    assert [score["total"] for score in game["result"]["scores"]] == totals
    again = practise(ala, record=record)[1]
    assert (again["status"], again["your_seat"], again["result"]) == ("finished", 0, game["result"])
    assert practise(ala, record={**record, "actions": record["actions"][:50]})[1]["status"] == "active"


def test_a_resigned_game_goes_on_from_where_it_stopped(ala):
    path = start(ala, BOT)
    ok(move(ala, path, "march:-1,-1"))
    ok(ala.post(f"{path}/resign"))
    assert practise(ala, record=ok(ala.get(f"{path}/record")))[1]["prompt"]["kind"] == "arrival"


WHOLE = recorded("two-purposeful")


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"format": "chess"}, "record.format", "fivepeaks-record/1"),
        ({"rules": 99}, "record.rules", "unknown revision 99"),
        ({"edition": "tatry-1"}, "record.edition", "no such edition"),
        ({"edition_data": {"id": "bieszczady-1"}}, "record.edition_data", "different"),
        ({"players": 6}, "record.players", "5"),
        ({"players": 5}, "record.setup.panoramas", "5 piles"),
        ({"setup": []}, "record.setup", "dictionary"),
        ({"setup": {**WHOLE["setup"], "hiking": ["run"] * 39}}, "record.setup.hiking", "the edition has"),
        ({"actions": ["camp:rest", 7]}, "record.actions[1]", "string"),
        ({"actions": ["camp:rest", "walk:9,9"]}, "record.actions[1]", "no such place"),
        ({"actions": ["camp:rest", "fly"]}, "record.actions[1]", "fly"),
        ({"actions": [*WHOLE["actions"], "camp:rest"]}, "record.actions[165]", "over"),
        ({"actions": ["camp:rest"] * (MAX_RECORD_ACTIONS + 1)}, "record.actions", "3000"),
        ({"actions": [0] * 50_000}, "record.actions", "more than 3000"),
        ({"setup": {**WHOLE["setup"], "panoramas": [[0] * 50] * 50}}, "record.setup", "more than 2000"),
    ],
)
def test_a_damaged_record_is_refused_with_its_place(ala, change, field, words):
    reply = ala.post("/practice-games", record={**WHOLE, **change})
    assert (*refusal(reply), reply.json()["field"]) == (400, "invalid_request", field)
    assert words in reply.json()["detail"]
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "scenario"),
        ({"scenario": "keep", "record": WHOLE}, "scenario"),
        ({"scenario": "picnic"}, "scenario"),
        ({"scenario": "buy", "seat": 2}, "seat"),
        ({"scenario": "buy", "level": "genius"}, "level"),
    ],
)
def test_a_bad_request_names_its_field(ala, body, field):
    reply = ala.post("/practice-games", **body)
    assert (*refusal(reply), reply.json()["field"]) == (400, "invalid_request", field)


def test_practice_games_have_a_rate_of_their_own(ala, settings):
    settings.RATES = {**settings.RATES, "practice_games": "1/day"}
    practise(ala, scenario="buy")
    assert refusal(ala.post("/practice-games", scenario="buy")) == (429, "rate_limited")
    start(ala, BOT)
