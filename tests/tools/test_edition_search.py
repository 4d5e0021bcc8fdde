import json
from random import Random

import pytest

from bots.weights import load_weights
from games.engine import RECOMMENDED_ID, bundled_edition
from games.engine.editions.files import read_edition_file
from tests.bots.positions import edition_data
from tools.edition_search import __main__ as search
from tools.edition_search.changes import changed


def test_the_recommended_edition_and_changes_to_it_keep_the_rulebooks_components():
    def counts(edition):
        parts = (edition.tiles, edition.peaks, edition.panoramas, *edition.badges)
        return [len(part) for part in parts], edition.copies, edition.bank, edition.stones

    edition, rng = bundled_edition(RECOMMENDED_ID), Random(1)
    assert counts(edition) == counts(bundled_edition())
    for _ in range(12):
        _, neighbour = changed(edition, rng)
        assert neighbour.data != edition.data
        assert counts(neighbour) == counts(edition)
        edition = neighbour


def test_the_search_keeps_the_nearest_candidate_and_goes_on_where_it_stopped(tmp_path, monkeypatch):
    (start := tmp_path / "start.json").write_text(json.dumps(edition_data(round_limit=2)))
    folder = tmp_path / "search"
    flags = [
        str(start),
        str(folder),
        "--level=easy",
        "--games=1",
        "--trials=0",
        "--generations=0",
        "--processes=1",
    ]
    search.main([*flags, "--steps=0"])
    assert "2-player games take 2 rounds (aim: 26 to 36)" in (folder / "step-0000.json").read_text()

    distances, tried, judged = iter([1.0, 2.0]), [], search.judged

    def rigged(edition, *others):
        tried.append(edition.data)
        return judged(edition, *others) | {"distance": next(distances)}

    monkeypatch.setattr(search, "judged", rigged)
    search.main([*flags, "--steps=2"])
    assert read_edition_file(folder / "edition.json").data == tried[0] != tried[1]
    assert load_weights(folder / "weights.json")
    with pytest.raises(SystemExit, match="other settings"):
        search.main([*flags, "--seed=2"])
