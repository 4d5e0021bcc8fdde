"""Each check of the drill's tournaments can fail."""

from types import SimpleNamespace

import pytest

from tools.drill.clients import DrillFailure
from tools.drill.seeded import tournaments

TABLE = {"round": 1, "game": "g", "usernames": ["ada", "bob"]}
SHOWN = {
    **{
        "id": "t",
        "format": "swiss",
        "rounds": 1,
        "tables": [TABLE],
        "byes": [{"round": 1, "username": "cy"}],
    },
    "standings": [
        {"username": name, "points": points} for name, points in [("ada", 12), ("cy", 12), ("bob", 0)]
    ],
}


def test_a_table_that_is_lost_or_doubled_is_found():
    for tables, complaints in [([TABLE], 0), ([], 1), ([TABLE, TABLE], 1)]:
        assert (
            len(list(tournaments.dealt_once(SHOWN | {"tables": tables}, ["ada", "bob", "cy"]))) == complaints
        )


def test_wrong_standings_are_found():
    assert not list(tournaments.counted_once(SHOWN, {"g": "ada"}))
    assert list(tournaments.counted_once(SHOWN, {"g": "bob"}))


def test_news_that_is_lost_or_doubled_is_found():
    began, ended = ({"tournament": "t", "change": change, "round": 1} for change in ("round", "finished"))
    for news, complaints in [([began, ended], 0), ([ended], 1), ([began, began, ended], 1)]:
        assert len(list(tournaments.told_once(SHOWN, news))) == complaints


def test_a_tournament_that_stands_still_or_is_made_twice_is_found(monkeypatch):
    monkeypatch.setattr(tournaments, "STUCK_SECONDS", -1)
    member = SimpleNamespace(username="ada", call=lambda *request: SHOWN | {"status": "active", "round": 1})
    site = SimpleNamespace(rows=lambda query: [(1,)])
    activity = tournaments.Tournaments(SimpleNamespace(calm=True, site=site, member=lambda *a, **k: member))
    activity.winners["g"] = "ada"
    with pytest.raises(DrillFailure, match="stuck in round 1"):
        activity._next_tables("/tournaments/t")
    assert list(activity.check()) == ["1 tournaments are stored, and 0 were played to their end"]
