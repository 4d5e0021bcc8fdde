import hashlib
import itertools
import json
import pickle
from pathlib import Path
from random import Random

import pytest

from games import engine
from games.engine import EditionError, components, editions_in, parse_edition, read_edition
from games.engine.editions.checks import can_loop
from games.engine.playout import play_randomly
from tests.games.engine.positions import EDITION, edition_data, options, position

GONE = object()


def edited(*changes):
    """The bundled document with each ("tiles.0.id", value) applied."""
    data = edition_data()
    for path, value in changes:
        *way, last = [int(key) if key.isdigit() else key for key in path.split(".")]
        parent = data
        for key in way:
            parent = parent[key]
        if value is GONE:
            del parent[last]
        else:
            parent[last] = value
    return data


def problems(*changes):
    try:
        parse_edition(edited(*changes))
    except EditionError as error:
        return error.problems
    return []


def trades(*offers):
    return ("start_tile.fields.f.trades", [{"pay": pay, "gain": gain} for pay, gain in offers])


def test_the_bundled_edition_never_changes():
    raw = (Path(engine.__file__).parent / "editions" / "bieszczady-1.json").read_bytes()
    assert hashlib.sha256(raw.replace(b"\r\n", b"\n")).hexdigest() == (
        "89b1bbe2d338f6eda267d832b81950e415d88604b025ea08332ff627ec9862ca"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_from_windows_reads_the_same(encoding):
    text = json.dumps(EDITION.data, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_edition(text.encode(encoding)).data == EDITION.data


def test_the_order_of_keys_has_no_effect():
    def backwards(pairs):
        return dict(reversed(pairs))

    turned = parse_edition(json.loads(json.dumps(EDITION.data), object_pairs_hook=backwards))
    assert json.dumps(components(turned)) == json.dumps(components(EDITION))


def test_an_edition_is_independent_of_its_document_and_can_be_pickled():
    data = edition_data()
    edition = parse_edition(data)
    data["badges"]["rock"].clear()
    assert components(pickle.loads(pickle.dumps(edition))) == components(parse_edition(edition_data()))


@pytest.mark.parametrize(
    ("path", "value", "problem"),
    [
        ("format", "fivepeaks-edition/2", "format: must be 'fivepeaks-edition/1'"),
        ("id", "a/b", "id: must be up to 40 letters"),
        ("name", "a\x00b", "name: holds a character that can't be printed"),
        ("round_limit", GONE, "edition: 'round_limit' is missing"),
        ("round_limit", 10**9, "round_limit: must be a whole number from 1 to 500"),
        ("bank.endorphin", 10, "bank.endorphin: must be a whole number from 11 to 200, not 10"),
        ("stones.0", True, "stones[0]: must be a whole number from 1 to 20, not true"),
        ("hiking_cards.walk", {}, "hiking_cards: unknown card 'walk'"),
        ("hiking_cards.run.price", "3", "hiking_cards.run.price: must be a whole number"),
        ("badges.meadow", [5], "badges.meadow: needs one badge for each of the 5 meadow peaks, but has 1"),
        ("peaks.1.id", "forest-peak-1", "peaks[forest-peak-1].id: 'forest-peak-1' is used twice"),
        ("peaks.0.terrain", "snow", "peaks[forest-peak-1].terrain: must be 'forest' or 'meadow' or 'rock'"),
        ("panoramas.4", GONE, "panoramas: 5 players need 5 cards of level 1, but have 4"),
        ("panoramas.0.cost", {"herb": 6, "jar": 5}, "panoramas[panorama-1a].cost: can never be paid"),
        ("panoramas.0.cost.campfire", 1, "panoramas[panorama-1a].cost: unknown good 'campfire'"),
        ("start_tile.fields.a.parking", False, "start_tile.fields: the start tile needs exactly one parking"),
        ("start_tile.fields.a.at", [0, 2], "start_tile.fields.a.at: must lie within 1 of the centre"),
        ("tiles.0.fields.a.gain", {"mushrom": 2}, "tiles[forest-1].fields.a.gain: unknown good 'mushrom'"),
        ("tiles.0.fields.a.bicylce", True, "tiles[forest-1].fields.a: unknown key 'bicylce'"),
        ("tiles.0.fields.a.peak_cost", {"herb": 1}, "tiles[forest-1].fields.a: has gain and peak_cost"),
        (
            "tiles.0.fields.a.at",
            [2, 0],
            "tiles[forest-1].fields.a.at[0]: must be a whole number from -1 to 1",
        ),
        (
            "tiles.0.sites.p",
            [0, 0],
            "tiles[forest-1].sites.p: is the same spot as tiles[forest-1].fields.d.at",
        ),
        (
            "tiles.0.paths.0",
            ["a", "z"],
            "tiles[forest-1].paths[0]: the tile has no field, site or edge named 'z'",
        ),
        ("tiles.0.paths.0", ["d", "b"], "tiles[forest-1].paths[4]: is listed twice"),
        ("tiles.0.paths.8", GONE, "tiles[forest-1].sites.p: is unreachable"),
        ("tiles.0.paths.2", ["p", "west"], "tiles[forest-1].edges.west: is unreachable"),
        ("tiles.0.fields.e", {"at": [-1, -1]}, "tiles[forest-1].fields.e: is unreachable"),
        ("tiles.0.fields.c.peak_cost", GONE, "tiles[forest-1].sites: no field of the tile has a peak_cost"),
        ("tiles.0.covers", 1, "tiles[forest-1]: unknown key 'covers'"),
        ("tiles.12", GONE, "tiles: too few rock sites: the end of the game needs 5, not 4"),
        (
            "tiles.1.fields.b.trades.0.pay",
            {"grzyb": 2},
            "tiles[forest-2].fields.b.trades[0].pay: unknown good",
        ),
    ],
)
def test_one_mistake_gives_one_problem_with_its_place(path, value, problem):
    [found] = problems((path, value))
    assert found.startswith(problem)


def test_mistakes_of_every_kind_are_reported_together():
    found = problems(
        ("bank", None),
        ("tiles.0.fields.a.gain", {"gold": 1}),
        ("tiles.0.fields.e", {"at": [-1, -1]}),
        ("tiles.12", GONE),
        ("peaks.14", GONE),
        trades(({"herb": 1}, {"herb": 1})),
    )
    assert [problem.split(": ")[0] for problem in found] == [
        "bank",
        "tiles[forest-1].fields.a.gain",
        "peaks",
        "badges.rock",
        "tiles",
        "start_tile.fields.f.trades",
        "tiles[forest-1].fields.e",
    ]


@pytest.mark.parametrize("note", [None, "", "Z pudełka\r\n\U0001f9d7\u200d\u2640"])
def test_a_note_may_be_empty_or_any_text(note):
    assert components(parse_edition(edited(("note", note)))).get("note") == (note or None)


def test_a_field_may_lie_behind_a_peak():
    paths = [*EDITION.data["tiles"][0]["paths"], ["p", "e"]]
    assert problems(("tiles.0.fields.e", {"at": [-1, -1]}), ("tiles.0.paths", paths)) == []


def test_paths_at_one_place_are_limited():
    paths = [*EDITION.data["tiles"][0]["paths"], ["d", "north"], ["d", "east"], ["d", "west"]]
    assert problems(("tiles.0.paths", paths)) == ["tiles[forest-1].paths: 7 meet at 'd', and the limit is 6"]


def test_a_start_tile_may_have_fields_in_the_cells_that_it_covers():
    edition = parse_edition(edited(("start_tile.fields.a.at", [0, 4])))
    assert options(position(edition=edition, at="0,4", others=["0,4"]), "walk:") == {"-1,0", "-1,1", "1,1"}


@pytest.mark.parametrize(
    ("offers", "loops"),
    [
        ([({"jar": 1}, {"pouch": 1}), ({"pouch": 1}, {"jar": 1})], True),
        ([({"jar": 2}, {"pouch": 1}), ({"pouch": 1}, {"jar": 1})], False),
        ([({"jar": 3}, {"pouch": 2}), ({"pouch": 3}, {"basket": 5}), ({"basket": 10}, {"jar": 9})], True),
        ([({"jar": 3}, {"pouch": 2}), ({"pouch": 3}, {"basket": 5}), ({"basket": 10}, {"jar": 8})], False),
        ([({"jar": 1}, {"jar": 1, "campfire": 1})], True),
        ([({"jar": 1, "endorphin": 1}, {"jar": 2})], False),
    ],
)
def test_trades_that_win_back_their_cost_could_loop(offers, loops):
    assert any("f.trades: could loop for ever" in problem for problem in problems(trades(*offers))) == loops


def test_an_extra_card_can_close_a_loop():
    offers = trades(({"endorphin": 1}, {"herb": 1}), ({"herb": 2}, {"endorphin": 1}))
    assert len(problems(offers)) == 1
    assert problems(offers, ("campfire_cards.extra_herb", 0)) == []


def test_the_loop_check_agrees_with_trying_every_small_mix():
    rng, answers = Random(1), []
    for _ in range(150):
        changes = [[rng.randint(-2, 1) for _ in range(3)] for _ in range(3)]
        columns = list(zip(*changes, strict=True))
        expected = any(
            any(mix) and all(a * mix[0] + b * mix[1] + c * mix[2] >= 0 for a, b, c in columns)
            for mix in itertools.product(range(9), repeat=3)
        )
        assert can_loop(changes) == expected, changes
        answers.append(expected)
    assert 30 < sum(answers) < 120


def places(value, path=""):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield f"{path}{key}"
            yield from places(item, f"{path}{key}.")


def test_any_wrong_value_is_either_reported_or_playable():
    rng, paths, accepted = Random(1), list(places(EDITION.data)), 0
    wrong = [GONE, None, True, 0, 1, -1, 1.5, 10**20, "", "a", "rock", [], [[]], [1, 1], {}, {"a": {}}]
    for path in [*EDITION.data, *rng.choices(paths, k=150)]:
        try:
            edition = parse_edition(edited((path, rng.choice(wrong))))
        except EditionError as error:
            assert error.problems
        else:
            accepted += 1
            assert play_randomly(edition, 2, 1, rng)
    assert accepted > 5


@pytest.mark.parametrize("raw", [b"[]", b"null", b"{}", b"{", b'{"format": "fivepeaks-record/1"}'])
def test_what_is_no_edition_gets_one_problem(raw):
    with pytest.raises(EditionError) as refused:
        read_edition(raw)
    assert len(refused.value.problems) == 1


def test_a_bad_file_in_a_folder_does_not_hide_the_good_ones(tmp_path):
    (tmp_path / "a.json").write_text("{")
    (tmp_path / "b.JSON").write_text(json.dumps(edition_data()))
    (tmp_path / "c.json").write_text(json.dumps(edition_data()))
    (tmp_path / "d.json").write_text(json.dumps(EDITION.data))
    (tmp_path / "notes.txt").write_text("to do")
    editions, unusable = editions_in(tmp_path)
    assert (list(editions), list(unusable)) == (["home-made"], ["a.json", "c.json", "d.json"])
    assert unusable["d.json"] == ["id: 'bieszczady-1' already belongs to another edition"]


def test_no_folder_means_no_editions(tmp_path):
    assert editions_in(None) == editions_in(tmp_path / "absent") == ({}, {})
