import re
from random import Random

from games.engine import State, deal, view
from games.engine.editions.form import MAX_TILES
from games.engine.pieces.board import board_for
from games.engine.pieces.naming import place_name
from tests.games.engine.positions import edition_with, position
from tests.games.engine.test_properties import games


def names(state):
    board = view(state, None)["board"]
    return {place["id"]: place["name"] for place in board["fields"] + board["sites"]}


def test_a_tiles_places_are_numbered_as_a_page_is_read():
    rows = "0,-2  -1,-1  -2,0 -1,0 0,0 2,0  -1,1 0,1 1,1"
    assert names(position()) == {field: f"A{number}" for number, field in enumerate(rows.split(), 1)}


def test_names_are_unique_and_last_all_game():
    for steps in games():
        known = {}
        for state in {id(state.board): state for state, _ in steps}.values():
            now = names(state)
            assert known.items() <= now.items() and len(set(now.values())) == len(now)
            known = now


def test_a_map_that_is_loaded_has_the_names_of_one_that_grew():
    state = games()[1][-1][0]
    # Without the peaks, it is a map that no position has had.
    loaded = board_for(state.edition, state.board.tile_key, ())
    assert {field.id: place_name(loaded, field.index) for field in loaded.fields} == names(state)


def test_the_largest_edition_has_short_names_whichever_way_it_grows():
    def enlarge(data):
        data["tiles"] = [{**data["tiles"][n % 13], "id": f"tile-{n}"} for n in range(MAX_TILES)]
        data["start_tile"]["covers"] = [[0, 1], [1, 1], [-1, 1]]
        data["start_tile"]["fields"]["far"] = {"at": [-5, 5]}
        data["start_tile"]["paths"].append(["a", "far"])

    edition = edition_with(enlarge)
    for across, down in [(0, -1), (-1, 0), (1, 0)]:
        state = State(edition, deal(edition, 2, Random(0)))
        laid = tuple((tile, across * n, down * n) for n, tile in enumerate(edition.tiles, 1))
        state.board = board_for(edition, laid, ())
        found = list(names(state).values())
        assert len(set(found)) == len(found) == len(state.board.fields)
        assert all(re.fullmatch("[A-HJ-NP-Z]{1,2}[1-9][0-9]?", name) for name in found)
        assert view(state, None)["board"]["tiles"][-1]["name"] == "AG"
