import pytest

from games.engine import NAMES, TEXTS, IllegalAction, MalformedAction, describe, play
from games.engine.cards import CAMPFIRE_CARDS, CARDS
from games.engine.things import RESOURCES, TERRAINS
from tests.games.engine.positions import (
    ROW,
    after,
    arrived,
    position,
    reason,
)

ALL = position(tiles=ROW, at="8,0", others=["8,-1"], cards=CARDS[5:], bank={"herb": 0}, hiking=["run"])
LYING = {"0,0": {"herb": 2, "jar": 1}, "4,0": {"jar": 1}, "3,1": {"jar": 1}}
HERE = arrived("0,0", tiles=ROW, lying=LYING)
TRADING = arrived("1,1", goods={"endorphin": 1}, bank={"herb": 0})
PEAK = {"tiles": ROW, "peaks": {"3,1": "forest-peak-1"}, "lying": LYING}
FULL = after(arrived("-1,0", goods={"jar": 10}), "collect")
DRAWN = position(step="keep", drawn=["tall_stone", "extra_herb", "jar_points"])
PILES = [["panorama-1b"], ["panorama-2a"], ["panorama-3a"]]
CAMPING = position(piles=PILES, seat={"panoramas": ["panorama-1a"]})


@pytest.mark.parametrize(
    ("state", "action", "expected"),
    [
        (ALL, "collect", "A turn starts with playing a card"),
        (ALL, "end_turn", "A turn starts with playing a card"),
        (ALL, "walk:99,0", "The map has no such place"),
        (ALL, "walk:7,-1", "C2 is no field until a peak is added there"),
        (ALL, "walk:8,-1", "Another pawn stands at C3"),
        (ALL, "walk:0,0", "Walk needs exactly 1 step"),
        (ALL, "march:0,0", "March needs exactly 2 steps"),
        (ALL, "sightseeing:0,0", "Sightseeing needs 1 or 2 steps"),
        (ALL, "shortcut:7,1", "Shortcut leads only to a field directly above, below, left or right"),
        (ALL, "bicycle:7,1", "Bicycle leads only to a bicycle field"),
        (ALL, "paraglider:5,1", "Paraglider lands only on a field that gives endorphins"),
        (ALL, "paraglider:11,0", "Paraglider lands only on lower terrain"),
        (
            position(cards=["paraglider"]),
            "paraglider:0,0",
            "Paraglider starts only from a meadow or from rock",
        ),
        (ALL, "discovery:tile:1,0", "Tile B already lies there"),
        (ALL, "discovery:tile:1,1", "That cell does not lie across a triangle of your tile"),
        (ALL, "discovery:sell:jar", "Only mushrooms, berries and herbs can be sold or harvested"),
        (ALL, "discovery:sell:herb", "You can't pay for this (herb: you need 1 and have 0)"),
        (ALL, "learning:buy:lookout", "Lookout is not in the market"),
        (ALL, "learning:buy:run", "You can't pay for this (endorphin: you need 3 and have 0)"),
        (ALL, "learning:retire:walk", "A starting card can't be retired"),
        (position(), "learning:retire:run", "Run is not in your hand"),
        (ALL, "small_harvest:harvest:herb", "The bank has run out of this good: herb"),
        (ALL, "big_harvest:harvest:jar", "Only mushrooms, berries and herbs can be sold or harvested"),
        (ALL, "berry_jar:pack", "You can't pay for this (berry: you need 2 and have 0)"),
        (CAMPING, "camp:panorama:panorama-4a", "No pile has the panorama panorama-4a on top"),
        (CAMPING, "camp:panorama:panorama-1b", "You already have a panorama of level 1"),
        (CAMPING, "camp:panorama:panorama-3a", "Panoramas are bought in order, and your next is level 2"),
        (CAMPING, "camp:panorama:panorama-2a", "You can't pay for this (mushroom: you need 2 and have 0)"),
        (HERE, "camp:rest", "After a move you can only pick goods up, use the field or end the turn"),
        (HERE, "pick_up:herb:3", "You can pick up from 1 to 2 of this good: herb"),
        (HERE, "pick_up:herb:0", "You can pick up from 1 to 2 of this good: herb"),
        (HERE, "pick_up:berry:1", "This good does not lie here: berry"),
        (HERE, "pick_up:endorphin:1", "Endorphins are not goods"),
        (after(HERE, "pick_up:herb:1"), "pick_up:herb:1", "You have already picked up this good here: herb"),
        (HERE, "trade:0", "This field offers no trade"),
        (HERE, "add_peak:0,0", "Peaks can't be added from this field"),
        (HERE, "stone:1", "Stones can be placed only on peaks"),
        (TRADING, "collect", "This field gives nothing to collect"),
        (TRADING, "trade:3", "This field's trades are numbered from 0 to 2"),
        (TRADING, "trade:2", "The bank has run out of this good: herb"),
        (arrived("4,0", **PEAK), "add_peak:3,1", "Jawornik (B7) is not a free peak site of your tile"),
        (arrived("4,0", **PEAK), "add_peak:7,-1", "C2 is not a free peak site of your tile"),
        (arrived("4,0", **PEAK), "add_peak:99,0", "The map has no such place"),
        (ALL, "discovery:tile:0,1", "Tile A already lies there"),
        (arrived("4,0", **PEAK), "add_peak:5,-1", "You can't pay for this (mushroom: you need 1 and have 0)"),
        (
            arrived("4,0", **PEAK, peak_stacks=[[], [], []]),
            "add_peak:5,-1",
            "No peak of this terrain is left: forest",
        ),
        (arrived("3,1", **PEAK), "stone:4", "You have no ×4 stone"),
        (
            arrived("3,1", **PEAK, stones={"3,1": [[0, 3]]}),
            "stone:1",
            "You already have a stone on this peak",
        ),
        (
            arrived("3,1", **PEAK, stones={"3,1": [[1, 2]]}),
            "stone:2",
            "Your stone must be smaller than the ×2 on top",
        ),
        (FULL, "end_turn", "Your backpack holds only 10 goods: discard one first"),
        (FULL, "discard:herb", "This good is not in your backpack: herb"),
        (FULL, "discard:endorphin", "Endorphins are not goods"),
        (DRAWN, "end_turn", "You must keep one of the campfire cards first"),
        (DRAWN, "keep:extra_peak", "Extra Peak is not among the cards that you drew"),
        (
            after(DRAWN, "keep:tall_stone"),
            "bury:jar_points",
            "List exactly the drawn cards that you did not keep",
        ),
        (after(ALL, "big_harvest:harvest:berry"), "end_turn", "You must make your second harvest first"),
    ],
    ids=lambda value: value if isinstance(value, str) and " " not in value else "",
)
def test_a_refusal_says_why(state, action, expected):
    assert reason(state, action) == expected


@pytest.mark.parametrize(
    "action",
    [
        *["", "walk", "walk:", "walk:1", "WALK:1,1", " walk:1,1", "walk:1,1\n", "walk:01,1", "walk:+1,1"],
        *["walk:-0,1", "walk:١,1", "camp:rest:", "keep:walk", "bury", "bury:", "stone:-1", "pick_up:gold:1"],
        *["\x00", "\ud800", "%(card)s", pytest.param("stone:" + "9" * 5000, id="huge")],
    ],
    ids=ascii,
)
def test_a_malformed_id_is_told_apart_in_short_printable_words(action):
    with pytest.raises(MalformedAction, match="is not an action id") as refused:
        position().apply(action)
    assert str(refused.value).isprintable()
    assert len(str(refused.value)) < 100


def test_a_refusal_carries_ids_for_translation():
    with pytest.raises(IllegalAction) as refused:
        ALL.apply("run:0,0")
    assert not isinstance(refused.value, MalformedAction)
    assert refused.value.template == "%(card)s needs exactly %(steps)s steps"
    assert refused.value.params == {"card": "run", "steps": 4}


@pytest.mark.parametrize("function", [describe, play])
def test_an_illegal_action_is_neither_described_nor_played(function):
    with pytest.raises(IllegalAction, match="Tile B already lies there"):
        function(ALL, "discovery:tile:1,0")
    assert not ALL.reveals("discovery:tile:1,0")


def test_everything_has_a_name_and_every_card_a_text():
    assert set(NAMES) == {*RESOURCES, *TERRAINS, *CARDS, *CAMPFIRE_CARDS}
    assert set(TEXTS) == {*CARDS, *CAMPFIRE_CARDS}
