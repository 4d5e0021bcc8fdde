"""Labels, narration, score items and reasons, in every position of whole games and in both languages."""

import re

import pytest
from django.utils import translation

from games import engine
from games.presentation import games as presented
from games.presentation import obstacles
from games.presentation.phrases import phrasebook
from games.services.refusals import reason_of
from tests.games.engine.positions import ROW, after, arrived, edition_with, position
from tests.games.engine.test_properties import games

COORDINATES = re.compile(r"\d,-?\d")
both_languages = pytest.mark.parametrize("language", ["en", "pl"])


def labels(state):
    return {action["id"]: action["label"] for action in presented.actions(state, state.legal())}


def assert_plain(text):
    assert text and not COORDINATES.search(text) and not re.search("None|%|_", text), text


def reasons(state, **wanted):
    return [each["reason"] for each in obstacles.now(state) if wanted.items() <= each.items()]


@both_languages
def test_labels_differ_and_no_text_holds_coordinates(language):
    with translation.override(language):
        for steps in games():
            for state, action in steps[:-1]:
                said = list(labels(state).values())
                assert len(set(said)) == len(said), said
                assert_plain(" ".join(said))
                assert_plain(phrasebook().narration("Ala", engine.play(state.copy(), action)))


@both_languages
def test_no_refusal_holds_coordinates(language):
    for state, _ in [*games()[1][:-1:25], (arrived("4,0", tiles=ROW, goods={"jar": 1}), None)]:
        places = [field.id for field in state.board.fields[::3]] + ["1,0", "99,-99"]
        tried = {f"{verb}:{place}" for verb in ("walk", "discovery:tile", "add_peak") for place in places}
        for action in tried - set(state.legal()):
            with pytest.raises(engine.IllegalAction) as refused:
                state.apply(action)
            with translation.override(language):
                assert_plain(reason_of(refused.value))


@pytest.mark.parametrize(
    ("action", "english", "polish"),
    [
        ("walk:-1,1", "Walk to A7: 1 herb", "Spacer na pole A7: 1 zioło"),
        (
            "march:-1,-1",
            "March to A2: 1 berry; 2 jars to pick up",
            "Marsz na pole A2: 1 jagoda; 2 słoiki do podniesienia",
        ),
        (
            "walk:1,1",
            "Walk to A9: 1 mushroom or 1 berry or 1 herb for 1 endorphin",
            "Spacer na pole A9: 1 grzyb lub 1 jagoda lub 1 zioło za 1 endorfinę",
        ),
        (
            "discovery:tile:0,-1",
            "Discovery: lay a tile north of A1 (gain 1 mushroom, plus what the new tile adds)",
            "Odkrycia: dołóż kafelek na północ od A1 (weź 1 grzyb oraz to, co doda nowy kafelek)",
        ),
    ],
)
def test_a_label_says_where_and_what_is_there(action, english, polish):
    state = position(lying={"-1,-1": {"jar": 2}})
    assert labels(state)[action] == english
    with translation.override("pl"):
        assert labels(state)[action] == polish


@pytest.mark.parametrize(
    ("language", "label", "narration"),
    [
        (
            "en",
            "Small Harvest: harvest 1 herb (gain 2 herbs in all; leave 1 herb on the field)",
            "Ala plays Small Harvest and harvests 1 herb (gains 2 herbs in all; leaves 1 herb on the field).",
        ),
        (
            "pl",
            "Małe zbiory: zbierz 1 zioło (weź łącznie 2 zioła; zostaw na polu 1 zioło)",
            "Ala zagrywa kartę Małe zbiory i zbiera 1 zioło "
            "(bierze łącznie 2 zioła; zostawia na polu 1 zioło).",
        ),
    ],
)
def test_a_harvest_says_what_it_brings_in_all_and_what_it_leaves(language, label, narration):
    state = position(cards=["small_harvest"], seat={"campfires": ["extra_herb"]})
    action = "small_harvest:harvest:herb"
    with translation.override(language):
        assert labels(state)[action] == label
        assert phrasebook().narration("Ala", engine.play(state, action)) == narration


def test_a_label_names_a_peak_and_offers_none_where_no_site_is_left():
    def label(origin, target, *sites):
        peaks = dict(zip(sites, ["forest-peak-1", "forest-peak-2"], strict=False))
        state = position(tiles=ROW, peaks=peaks, at=origin, cards=["sightseeing"])
        return labels(state)[f"sightseeing:{target}"].removeprefix("Sightseeing to ")

    assert label("4,0", "3,1", "3,1") == "Jawornik (B7): value 2; a stone brings 1 campfire card"
    assert label("3,1", "4,0", "3,1") == "B5: a new peak for 1 berry, 1 mushroom"
    assert label("3,1", "4,0", "3,1", "5,-1") == "B5"


def test_things_that_cost_and_give_the_same_have_labels_of_their_own():
    twins = position(players=5, goods={"mushroom": 1, "berry": 1, "herb": 1})
    assert labels(twins)["camp:panorama:panorama-1e"] == (
        "Camp: buy the level 1 panorama from pile 5 (pay 1 berry, 1 herb, 1 mushroom; +3 points)"
    )
    trades = [{"pay": {"endorphin": 1}, "gain": {"herb": count}} for count in (1, 2)]
    edition = edition_with(lambda data: data["start_tile"]["fields"]["f"].update(trades=trades))
    poor = arrived("1,1", edition=edition, goods={"endorphin": 1}, bank={"herb": 1})
    assert list(labels(poor).values())[:2] == [
        f"Make trade {n} (pay 1 endorphin; gain 1 herb)" for n in (1, 2)
    ]


def test_a_card_to_buy_or_keep_comes_with_its_text():
    buying = position(hiking=["run"], goods={"endorphin": 3})
    keeping = position(step="keep", drawn=["tall_stone"])
    assert presented.actions(buying, ["learning:buy:run"])[0]["text"] == engine.TEXTS["run"]
    with translation.override("pl"):
        assert (
            "×5" in presented.actions(keeping, ["keep:tall_stone"])[0]["text"] != engine.TEXTS["tall_stone"]
        )


@both_languages
def test_each_card_panorama_and_field_is_either_usable_or_explained(language):
    with translation.override(language):
        for state in [state for steps in games() for state, _ in steps[:-1:3]]:
            seen, explained = engine.view(state, state.seat), obstacles.now(state)
            legal = [engine.describe(state, action) for action in state.legal()]
            me = seen["seats"][state.seat]
            field = next(field for field in seen["board"]["fields"] if field["id"] == me["position"])
            uses = {("trade", number) for number in range(len(field.get("trades", [])))}
            uses |= {(kind, None) for key, kind in USES.items() if key in field}
            things = {("play", card) for card in me["hand"]} | uses
            things |= {("buy", offer["card"]) for offer in seen["market"]}
            things |= {("panorama", pile["top"]["id"]) for pile in seen["panoramas"] if "top" in pile}
            usable = {thing(action) for action in legal} | {("play", action.get("card")) for action in legal}
            closed = [thing(each) for each in explained if each["kind"] not in ("harvest", "discover")]
            assert sorted(closed, key=str) == sorted(things - usable, key=str)
            for each in explained:
                assert_plain(each["reason"])


USES = {"gain": "collect", "peak_cost": "add_peak", "peak": "stone"}


def thing(entry):
    key = {"play": "card", "buy": "subject", "trade": "trade"}.get(entry["kind"])
    if entry["kind"] == "panorama":
        return "panorama", entry.get("panorama") or entry["subject"]
    return entry["kind"], entry.get(key)


PEAK = {"tiles": ROW, "peaks": {"3,1": "forest-peak-1"}, "lying": {"3,1": {"jar": 1}, "4,0": {"jar": 1}}}


@pytest.mark.parametrize(
    ("state", "wanted", "reason"),
    [
        (position(goods={"mushroom": 1}), {"subject": "panorama-1a"}, "You still need 1 berry, 1 mushroom."),
        (
            position(hiking=["run"], goods={"endorphin": 1}),
            {"subject": "run", "missing": {"endorphin": 2}},
            "You still need 2 endorphins.",
        ),
        (
            position(hiking=["run", "lookout"]),
            {"kind": "play", "card": "learning"},
            "You can afford no card in the market, and hold no bought card to retire. "
            "You still need 2 endorphins.",
        ),
        (
            position(hiking=["run"], seat={"played": ["learning"]}),
            {"subject": "run"},
            "Buying needs Learning, which stays among your played cards until you camp.",
        ),
        (position(cards=["berry_jar"], goods={"berry": 1}), {"card": "berry_jar"}, "You still need 1 berry."),
        (
            position(cards=["paraglider"]),
            {"card": "paraglider"},
            "Paraglider starts only from a meadow or from rock.",
        ),
        (position(cards=["bicycle"], at="0,0"), {"card": "bicycle"}, "Bicycle leads to no field from here."),
        (
            position(cards=["bicycle"], others=["0,0"]),
            {"card": "bicycle"},
            "Pawns stand on all the fields to which Bicycle leads from here.",
        ),
        (position(terrain_stack=[], goods={"herb": 1}), {"card": "discovery"}, "No terrain tile is left."),
        (
            position(cards=["small_harvest"], bank={"herb": 0}),
            {"card": "small_harvest"},
            "The bank has run out of this good: herb.",
        ),
        (position(at="0,0"), {"subject": "0,0"}, "A field is used only on arriving at it."),
        (arrived("4,0", **PEAK, goods={"berry": 1}), {"subject": "4,0"}, "You still need 1 mushroom."),
        (
            arrived("4,0", **PEAK | {"peaks": {"3,1": "forest-peak-1", "5,-1": "forest-peak-2"}}),
            {"subject": "4,0"},
            "Every site of this tile has its peak.",
        ),
        (
            arrived("3,1", **PEAK, stones={"3,1": [[1, 1]]}),
            {"kind": "stone"},
            "Your stone must be smaller than the ×1 on top.",
        ),
        (arrived("3,1", **PEAK, seat={"stones": []}), {"kind": "stone"}, "You have placed all your stones."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_reason_says_what_is_missing(state, wanted, reason):
    assert reasons(state, **wanted) == [reason]


def test_a_turn_that_ends_for_want_of_goods_says_which():
    state = after(position(), "walk:1,1")
    assert state.seat == 1
    assert [(each["trade"], each["reason"]) for each in obstacles.after(state, 0, "walk:1,1")] == [
        (trade, "You still need 1 endorphin.") for trade in range(3)
    ]
    assert obstacles.after(after(position(at="1,1"), "camp:rest"), 0, "camp:rest") == []
