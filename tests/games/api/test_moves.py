import pytest

from games import engine
from games.models import Move
from tests.api import ok, refusal
from tests.games.support import (
    BOT,
    OPEN,
    assert_log_gives_snapshot,
    bot_rests,
    create,
    events,
    move,
    play_actions,
    recorded,
    rest,
    start,
    stored,
    until,
)


@pytest.fixture
def game(ala, bartek):
    return start(ala, bartek)


def test_only_the_seat_to_act_has_a_prompt_and_actions(ala, bartek, game):
    mine, theirs = ok(ala.get(game)), ok(bartek.get(game))
    assert mine["prompt"]["kind"] == "play_card"
    assert ok(ala.get(f"{game}/actions")) == {
        "version": mine["version"],
        "actions": mine["prompt"]["actions"],
    }
    assert "prompt" not in theirs
    assert ok(bartek.get(f"{game}/actions"))["actions"] == []
    assert ["hand" in seat for seat in theirs["seats"]] == [False, True]


def test_an_action_comes_with_what_a_screen_needs(ala, game):
    actions = {action["id"]: action for action in ok(ala.get(game))["prompt"]["actions"]}
    assert actions["march:0,0"] == {
        "id": "march:0,0",
        "kind": "move",
        "label": "March to A5: 1 endorphin",
        "target_name": "A5",
        "reveals": False,
        "card": "march",
        "target": "0,0",
        "path": ["0,1", "1,1", "0,0"],
    }
    assert actions["camp:rest"]["label"] == "Camp: rest (gain 2 endorphins)"


def test_each_action_of_a_move_is_one_event(ala, bartek, game):
    before = stored(game).version
    after = ok(move(ala, game, "march:-1,-1", "collect"))
    assert (after["version"], after["active_seat"]) == (before + 2, 1)
    first, second = events(bartek, game, before)
    assert (first["action"], first["text"]) == ("march:-1,-1", "Ala plays March and goes to A2.")
    assert (second["action"], second["text"]) == ("collect", "Ala collects (gains 1 berry).")
    assert (second["active_seat"], second["deadline"]) == (1, after["deadline"])


def test_the_reply_to_a_move_is_what_a_read_then_gives(ala, game):
    reply = move(ala, game, "walk:1,1")
    read = ala.get(game)
    assert (reply.content, reply["ETag"]) == (read.content, read["ETag"])


def test_a_retry_changes_nothing_however_late(ala, bartek, game):
    version = stored(game).version
    rest(ala, game)
    rest(bartek, game)
    assert ok(move(ala, game, "camp:rest", version=version))["version"] == version + 2
    ok(bartek.post(f"{game}/resign"))
    assert ok(move(ala, game, "camp:rest", version=version))["status"] == "finished"
    assert Move.objects.count() == 2


def test_other_actions_or_another_seat_at_a_used_version_are_stale(ala, bartek, game):
    version = stored(game).version
    rest(ala, game)
    for reply in (
        move(ala, game, "walk:1,1", version=version),
        move(bartek, game, "camp:rest", version=version),
    ):
        assert refusal(reply) == (409, "stale_version")
        assert reply.json()["current_version"] == version + 1


@pytest.mark.parametrize("offset", [-1, 1])
def test_a_version_before_the_start_or_in_the_future_is_stale(ala, game, offset):
    assert refusal(move(ala, game, "camp:rest", version=stored(game).version + offset))[1] == "stale_version"


def test_a_resignation_does_not_refuse_a_move_queued_before_it(ala, bartek, celina):
    game = start(ala, bartek, celina)
    version = stored(game).version
    ok(celina.post(f"{game}/resign"))
    assert ok(move(ala, game, "camp:rest", version=version))["version"] == version + 2
    assert ok(move(ala, game, "camp:rest", version=version))["version"] == version + 2


def test_checks_come_in_the_contracts_order(ala, bartek, celina, game):
    assert refusal(celina.post(f"{game}/moves", version="x")) == (404, "not_found")
    assert refusal(celina.request("POST", f"{game}/moves", b"{")) == (404, "not_found")
    assert refusal(bartek.post(f"{game}/moves", version=99)) == (400, "invalid_request")
    assert refusal(move(bartek, game, "nonsense", version=99)) == (409, "stale_version")
    assert refusal(move(bartek, game, "nonsense")) == (409, "not_your_turn")
    assert refusal(move(ala, game, "nonsense")) == (422, "illegal_action")
    assert refusal(move(ala, create(ala, OPEN), "nonsense", version=99)) == (409, "game_not_active")


def test_a_spectator_cannot_move(ala, celina):
    game = start(ala, BOT, visibility="public")
    assert refusal(move(celina, game, "camp:rest")) == (403, "not_a_player")


@pytest.mark.parametrize(
    ("actions", "code", "index"),
    [
        (["march:-1,-1", "trade:0"], "illegal_action", 1),
        (["camp:rest", "camp:rest"], "illegal_action", 1),
        (["discovery:tile:1,0", "end_turn"], "reveal_barrier", 0),
        (["discovery:tile:5,5", "end_turn"], "illegal_action", 0),
    ],
)
def test_a_list_is_all_or_nothing(ala, game, actions, code, index):
    before = ala.get(game).content
    reply = move(ala, game, *actions)
    assert refusal(reply) == (422, code)
    assert (reply.json()["action"], reply.json()["action_index"]) == (actions[index], index)
    assert ala.get(game).content == before


def test_an_illegal_action_says_why(ala, game):
    assert "exactly 2 steps" in move(ala, game, "march:1,1").json()["detail"]


def test_a_preview_shows_the_outcome_and_stores_nothing(ala, game):
    version = stored(game).version
    midway = ok(ala.post(f"{game}/preview", version=version, actions=["march:-1,-1"]))
    assert (midway["preview"], midway["version"], midway["prompt"]["kind"]) == (True, version, "arrival")
    done = ok(ala.post(f"{game}/preview", version=version, actions=["march:-1,-1", "collect"]))
    assert (done["active_seat"], done["your_turn"], "prompt" in done) == (1, False, False)
    assert stored(game).version == version
    real = ok(move(ala, game, "march:-1,-1", "collect"))
    assert all(done[key] == real[key] for key in ("seats", "board", "bank", "step"))


def test_an_action_that_reveals_cannot_be_previewed(ala, game):
    reply = ala.post(f"{game}/preview", version=stored(game).version, actions=["discovery:tile:1,0"])
    assert refusal(reply) == (422, "reveal_barrier")


def test_only_its_own_seat_sees_a_draw_and_its_bury_order(ala, bartek):
    record = recorded("two-purposeful")
    game, callers = start(ala, bartek, deal=record), [ala, bartek]
    played = until(record, "bury:")
    play_actions(callers, game, played)
    drawer = callers.pop(stored(game).active_seat)
    assert len(ok(drawer.get(game))["drawn"]) == 4
    assert "drawn" not in ok(callers[0].get(game))
    bury = record["actions"][len(played)]
    ok(move(drawer, game, bury))
    assert events(drawer, game)[-1]["action"] == bury
    seen = events(callers[0], game)[-1]
    assert seen["action"] == "bury"
    assert not any(card in str(seen) for card in bury.removeprefix("bury:").split(","))


def test_a_whole_game_ends_with_a_result_and_a_record_that_replays(ala, bartek):
    record = recorded("two-purposeful")
    game = start(ala, bartek, deal=record)
    setup_hash = ok(ala.get(game))["setup_hash"]
    play_actions([ala, bartek], game, record["actions"][:-1])
    assert refusal(ala.get(f"{game}/record")) == (409, "game_not_finished")
    last = [ala, bartek][stored(game).active_seat]
    foreseen = ok(last.post(f"{game}/preview", version=stored(game).version, actions=record["actions"][-1:]))
    final = ok(move(last, game, record["actions"][-1]))

    assert (final["status"], final["result"]["winners"]) == ("finished", [1])
    assert [(score["total"], score["rank"]) for score in final["result"]["scores"]] == [(109, 2), (117, 1)]
    assert foreseen["result"] == final["result"]
    assert not {"prompt", "active_seat", "deadline"} & final.keys()
    written = ok(ala.get(f"{game}/record"))
    assert (written["setup"], written["actions"]) == (record["setup"], record["actions"])
    assert engine.commitment(engine.parse_record(written), written["fairness"]["salt"]) == setup_hash
    assert [event["action"] for event in events(ala, game) if "action" in event][:9] == record["actions"][:9]
    assert_log_gives_snapshot(stored(game))


def test_an_earlier_version_shows_the_position_as_it_was_seen(ala, bartek):
    record = recorded("two-purposeful")
    game, seen = start(ala, bartek, deal=record), {}
    for first in range(0, 48, 8):
        play_actions([ala, bartek], game, record["actions"][first : first + 8])
        seen[stored(game).version] = ok(bartek.get(game))
    ok(ala.post(f"{game}/resign"))
    for version, then in seen.items():
        expected = {key: value for key, value in then.items() if key not in ("prompt", "deadline")}
        assert ok(bartek.get(f"{game}?at={version}")) == {**expected, "your_turn": False}
    assert ok(bartek.get(f"{game}?at=1"))["status"] == "waiting"
    assert ok(bartek.get(f"{game}?at={stored(game).version}")) == ok(bartek.get(game))
    assert bartek.get(f"{game}?at=9999").json()["field"] == "at"


def test_an_etag_holds_until_what_the_viewer_sees_changes(ala, bartek, celina, game):
    known = {"If-None-Match": ala.get(game)["ETag"]}
    unchanged = ala.get(game, known)
    assert (unchanged.status_code, unchanged["Vary"].lower()[:30]) == (304, "authorization, accept-language")
    assert ala.get(game, {"If-None-Match": f"W/{known['If-None-Match']}"}).status_code == 304
    assert ala.get(game, {**known, "Accept-Language": "pl"}).status_code == 200
    assert bartek.get(game, known).status_code == 200
    assert celina.get(game, known).status_code == 404
    rest(ala, game)
    assert ala.get(game, known).status_code == 200


def test_events_come_in_pages(ala):
    game = start(ala, BOT)
    rest(ala, game)
    bot_rests(game)
    first, last = ok(ala.get(f"{game}/events?limit=3")), ok(ala.get(f"{game}/events?after=3"))
    assert [event["kind"] for event in first["events"]] == ["created", "started", "action"]
    assert (first["has_more"], last["has_more"], last["version"]) == (True, False, 4)
    assert last["events"][0]["played_by"] == "bot"
