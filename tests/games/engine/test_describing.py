from games.engine import components, describe, play, public_action
from tests.games.engine.positions import (
    EDITION,
    ROW,
    arrived,
    position,
)


def test_a_move_comes_with_its_path():
    assert describe(position(), "march:2,0") == {
        "id": "march:2,0",
        "kind": "move",
        "reveals": False,
        "card": "march",
        "target": "2,0",
        "target_name": "A6",
        "path": ["0,1", "1,1", "2,0"],
    }


def test_sightseeing_shows_the_shortest_path():
    assert describe(position(cards=["sightseeing"]), "sightseeing:-1,1")["path"] == ["0,1", "-1,1"]


def test_a_discovery_shows_the_face_up_half_beforehand_and_the_whole_afterwards():
    state, cell = position(), {"i": 1, "j": 0, "x": 4, "y": 0}
    assert describe(state, "discovery:tile:1,0")["gain"] == {"berry": 1}
    told = play(state, "discovery:tile:1,0")
    assert [field["name"] for field in told.pop("added")["fields"]] == [
        "A6",
        "B6",
        "B4",
        "B2",
        "B3",
        "B1",
        "B5",
        "B8",
    ]
    assert told == {
        "direction": "east",
        "beside": "A6",
        "kind": "discover",
        "card": "discovery",
        "cell": cell,
        "gain": {"mushroom": 1, "berry": 1},
        "tile": "forest-1",
        "ends_turn": True,
    }


def test_a_gain_counts_the_extra_and_the_banks_limit():
    state = position(cards=["small_harvest"], campfires=["extra_herb", "extra_berry"], bank={"berry": 2})
    herb, berry = (describe(state, f"small_harvest:harvest:{good}") for good in ("herb", "berry"))
    assert (herb["gain"], herb["leaves"]) == ({"herb": 2}, {"herb": 1})
    assert (berry["gain"], "leaves" in berry) == ({"berry": 2}, False)


def test_a_purchase_tells_the_new_market():
    state = position(hiking=["run"] * 5 + ["lookout"], goods={"endorphin": 3})
    assert play(state, "learning:buy:run") == {
        "kind": "buy",
        "card": "learning",
        "subject": "run",
        "pay": {"endorphin": 3},
        "market": ["lookout"] + ["run"] * 4,
        "ends_turn": True,
    }


def test_a_panorama_tells_the_next_one():
    told = play(position(goods={"mushroom": 2, "berry": 1}), "camp:panorama:panorama-1a")
    assert (told["panorama"], told["points"], told["next_panorama"]) == ("panorama-1a", 3, "panorama-2a")


def test_a_peak_is_told_only_once_it_is_added():
    state = arrived("4,0", tiles=ROW, goods={"mushroom": 1, "berry": 1})
    assert "peak" not in describe(state, "add_peak:3,1")
    told = play(state, "add_peak:3,1")
    assert (told["peak"]["name"], told["points"], told["pay"]) == ("Jawornik", 3, {"mushroom": 1, "berry": 1})


def test_a_stone_tells_its_points_and_its_draws():
    told = describe(arrived("13,1", tiles=ROW, peaks={"13,1": "rock-peak-1"}), "stone:3")
    assert (told["stone"], told["points"], told["gain"], told["reveals"]) == (3, 12, {"campfire": 2}, True)


def test_the_order_of_a_bury_stays_out_of_the_log():
    state, action = position(step="bury", drawn=["jar_points", "tall_stone"]), "bury:tall_stone,jar_points"
    assert describe(state, action)["cards"] == ["tall_stone", "jar_points"]
    assert play(state, action) == {"kind": "bury", "buries": 2, "ends_turn": True}
    assert (public_action(action), public_action("keep:tall_stone")) == ("bury", "keep:tall_stone")


def test_a_discard_tells_its_payment():
    assert play(position(step="discard", goods={"jar": 11}), "discard:jar")["pay"] == {"jar": 1}


def test_a_kept_card_tells_its_points_and_what_goes_back():
    cairn = {"tiles": ROW, "peaks": {"3,1": "forest-peak-4"}, "stones": {"3,1": [[0, 3]]}}
    state = position(step="keep", drawn=["tall_stone", "jar_points", "jar_points"], **cairn)
    assert describe(state, "keep:tall_stone")["points"] == 6
    assert "points" not in describe(state, "keep:jar_points")
    told = play(state, "keep:tall_stone")
    assert (told["points"], told["score_change"], told["buries"]) == (6, 6, 2)


def test_components_list_the_whole_box():
    box = components(EDITION)
    assert [sum(card["copies"] for card in box[deck]) for deck in ("hiking_cards", "campfire_cards")] == [
        39,
        18,
    ]
    assert [len(box[key]) for key in ("starting_cards", "tiles", "peaks", "panoramas")] == [5, 13, 15, 30]
    assert box["start_tile"]["covers"] == [{"i": 0, "j": 1}]
    assert {"id": "west", "x": -2, "y": 0, "kind": "triangle", "gain": {"herb": 1}} in box["start_tile"][
        "fields"
    ]
    assert box["tiles"][0]["sites"] == [{"id": "p", "x": 1, "y": 1}]
