import json
from random import Random

import pytest

from games import engine
from games.plans import rehearsal
from tests.games.engine.positions import ROW, after, edition_with, position
from tests.games.plans.support import MARCH, REST
from tests.games.support import recorded, until

PEAK = {"tiles": ROW[:1], "at": "2,0", "goods": {"mushroom": 3, "berry": 3, "herb": 3}}
ONE_PEAK = {"5,-1": "forest-peak-1"}
FALLING = edition_with(lambda data: data["badges"].update(forest=[5, 4, 3, 2, 1]))
NO_STOPS = {"stop_on_peak": False, "stop_on_end": False}


def verdict(turn, seen, come, **stops):
    """The reason against a turn that was planned in one position, when it comes in another."""
    [planned] = json.loads(json.dumps(rehearsal.rehearse(position(**seen), 0, [turn])))
    before = engine.dump(state := position(**seen | come))
    stop = rehearsal.objection(state, planned, **NO_STOPS | stops)
    assert engine.dump(state) == before
    return stop and (stop.reason, stop.about and stop.about["action"])


def market(*cards):
    hiking = engine.dump(position())["hiking"]
    for card in cards:
        hiking.remove(card)
    return {"hiking": [*cards, *hiking]}


MARKET = market("run", "run", "bicycle", "shortcut", "lookout")
OTHER_MARKET = market("bicycle", "shortcut", "lookout", "sightseeing", "bicycle")
SUMMIT = {"tiles": ROW[:1], "peaks": ONE_PEAK, "at": "4,0"}
HERBS = {"lying": {"-1,-1": {"herb": 2}}}
PICKING = ["march:-1,-1", "pick_up:herb:2", "collect"]
HARVEST = ["small_harvest:harvest:berry"]


@pytest.mark.parametrize(
    ("turn", "seen", "come", "action"),
    [
        (MARCH, {}, {"others": ["-1,-1"]}, "march:-1,-1"),
        (PICKING, HERBS, {"lying": {"-1,-1": {"herb": 1}}}, "pick_up:herb:2"),
        (["learning:buy:run"], MARKET | {"goods": {"endorphin": 9}}, OTHER_MARKET, "learning:buy:run"),
        (["walk:5,-1", "stone:2"], SUMMIT, {"stones": {"5,-1": [[1, 2]]}}, "stone:2"),
        (HARVEST, {"cards": ["small_harvest"]}, {"bank": {"berry": 0}}, HARVEST[0]),
    ],
)
def test_a_turn_that_has_become_illegal_is_stopped(turn, seen, come, action):
    assert verdict(turn, seen, {}) is None
    assert verdict(turn, seen, come) == ("illegal_action", action)


@pytest.mark.parametrize(
    ("turn", "seen", "come"),
    [
        pytest.param(REST, {}, {"bank": {"endorphin": 1}}, id="the bank pays less"),
        pytest.param(REST, {"bank": {"endorphin": 1}}, {"bank": {}}, id="the bank pays more"),
        pytest.param(
            HARVEST, {"cards": ["small_harvest"]}, {"bank": {"berry": 1}}, id="nothing is left behind"
        ),
        pytest.param(["march:2,0", "collect"], {}, {"tiles": ROW[:1]}, id="a triangle was joined"),
        pytest.param(["walk:0,1"], {"at": "1,1"}, {"lying": {"0,1": {"herb": 1}}}, id="it ends later"),
        pytest.param(
            ["march:4,0", "add_peak:3,1"],
            PEAK | {"edition": FALLING},
            {"peaks": ONE_PEAK},
            id="another badge",
        ),
        pytest.param(["lookout:refresh"], MARKET | {"cards": ["lookout"]}, OTHER_MARKET, id="another market"),
        pytest.param(
            ["discovery:tile:1,0"], {}, {"terrain_stack": ["meadow-1"]}, id="a tile of another terrain"
        ),
    ],
)
def test_a_turn_that_would_go_otherwise_is_stopped(turn, seen, come):
    seen = {"others": ["0,-2"], **seen}
    assert verdict(turn, seen, {}) is None
    assert verdict(turn, seen, come) == ("outcome_changed", turn[-1])


def test_a_turn_that_would_now_need_a_discard_is_stopped():
    empty = dict.fromkeys(["mushroom", "berry", "herb"], 0)
    seen = {"goods": {"basket": 10}, "bank": empty}
    assert after(position(**seen | {"bank": {}}), *MARCH).step == "discard"
    assert verdict(MARCH, seen, {"bank": {}}) == ("outcome_changed", "collect")


def test_a_turn_that_would_now_trigger_the_end_is_stopped():
    rival = engine.dump(position())["seats"][1] | {"stones": []}
    seen = {"seat": {"panoramas": [f"panorama-{level}a" for level in range(1, 7)]}}
    seen["piles"] = [[], [], []]
    me = engine.dump(position(**seen))["seats"][0]
    assert verdict(REST, seen, {"seats": [me, rival]}) == ("outcome_changed", "camp:rest")


@pytest.mark.parametrize(
    ("turn", "seen", "come"),
    [
        (MARCH, {}, HERBS),
        (MARCH, {}, {"others": ["1,1"], "bank": {"endorphin": 9}}),
        (["walk:5,-1", "stone:2"], SUMMIT, {"stones": {"5,-1": [[1, 3]]}}),
        (["learning:buy:bicycle"], MARKET | {"goods": {"endorphin": 9}}, OTHER_MARKET),
    ],
)
def test_a_change_that_leaves_a_turn_as_it_was_does_not_stop_it(turn, seen, come):
    assert verdict(turn, seen, come) is None


@pytest.mark.parametrize(
    ("option", "news", "reason"),
    [
        ("stop_on_peak", {"peaks": ONE_PEAK}, "peak_added"),
        ("stop_on_end", {"turns_left": 2}, "end_triggered"),
    ],
)
def test_a_plan_stops_on_news_only_if_asked_and_only_if_it_is_news(option, news, reason):
    seen = {"tiles": ROW[:1]}
    assert verdict(REST, seen, news) is None
    assert verdict(REST, seen, news, **{option: True}) == (reason, None)
    assert verdict(REST, seen | news, {}, **{option: True}) is None


@pytest.mark.parametrize("moment", ["collect", "discard:", "keep:", "bury:"])
def test_a_rivals_open_turn_stops_where_it_is_and_tells_nothing(moment):
    record = recorded("three-mixed")
    state = engine.replay(engine.parse_record(record | {"actions": until(record, moment)}))
    seat, before = (state.seat - 1) % 3, engine.dump(state)
    guess = rehearsal.imagined(state, seat)
    seen = engine.view(guess, seat)
    assert (seen["active_seat"], seen["step"], seen["pending"]) == (seat, "play_card", {})
    assert (seen["turn"], seen["seats"]) == (state.turn + 2, engine.view(state, seat)["seats"])
    assert seen["stacks"]["campfire"] == len(state.campfire_deck) + len(state.drawn)
    assert engine.dump(rehearsal.imagined(engine.reshuffled(state, seat, Random(1)), seat)) == engine.dump(
        guess
    )
    assert engine.dump(state) == before


def test_no_turn_can_be_planned_past_the_end():
    state = position(turns_left=2)
    assert rehearsal.preview(state, 0, [REST]).ended == "end_conditions"
    with pytest.raises(rehearsal.Unplayable, match="The game ends before this turn") as refused:
        rehearsal.rehearse(state, 0, [REST, REST])
    assert refused.value.place == {"turn_index": 1}
