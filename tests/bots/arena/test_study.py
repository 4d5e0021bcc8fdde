import json
from collections import Counter
from xml.etree import ElementTree

import pytest
from django.core.management import CommandError

from bots.arena import study as studies
from bots.arena.balance import Part, Tale, balance
from bots.arena.chart import chart
from bots.arena.entrants import parse_entrant
from bots.arena.matches import Fixture, Game
from bots.arena.study import Study, report_on
from bots.arena.trials import BARRED, MADE, Pair, effects, pairs_of
from games.engine import bundled_edition
from games.engine.cards import CARD_INDEX
from tests.bots.arena.test_arena import run
from tests.bots.positions import changed_edition, edition_data

EASY = parse_entrant("easy")


def one_card(card, price, **changes):
    return changed_edition(hiking_cards={card: {"copies": 6, "price": price}}, **changes)


def test_a_copy_of_a_game_plays_on_alike_and_apart():
    game = Game(changed_edition(round_limit=6), Fixture((EASY, parse_entrant("random")), "1"))
    for _ in range(4):
        game.apply(game.plan())
    other = game.copy()
    game.finish()
    assert other.state.ended is None
    other.finish()
    assert other.actions == game.actions


@pytest.mark.parametrize("player", ["normal", "random"])
def test_a_barred_seat_does_without_the_card(player):
    free = Game(one_card("run", 0, round_limit=12), Fixture((parse_entrant(player),) * 2, "1"))
    barred = free.copy()
    barred.shunned[0] = "run"
    assert CARD_INDEX["run"] in free.finish().hikers[0].bought
    assert not barred.finish().hikers[0].bought
    assert barred.state.hikers[1].bought


def test_a_pair_is_played_only_once_the_chance_comes():
    edition = one_card("run", 1, round_limit=3)
    assert pairs_of(edition, parse_entrant("passive"), "1", 0, ["run"]) == [Pair("run", MADE, True, 0.0, 0.0)]
    assert pairs_of(one_card("run", 20, round_limit=3), EASY, "1", 0, ["run"]) == []


def test_a_must_is_seen_by_barring_it_and_not_by_forcing_it():
    edition, normal = one_card("run", 0, round_limit=16), parse_entrant("normal:200")
    pairs = [pair for deal in "1234" for pair in pairs_of(edition, normal, deal, 0, ["run"])]
    made, barred = effects(pairs)
    assert (made["order"], barred["order"], barred["pairs"]) == (MADE, BARRED, 4)
    assert made["differed"] < barred["differed"]
    assert barred["lead_change"] < min(0, made["lead_change"])


def test_an_effect_is_the_mean_of_its_pairs_with_their_margin():
    pairs = [Pair("run", MADE, True, win, lead) for win, lead in [(1, 10), (0, 2), (0, -2), (0, 6)]]
    (row,) = effects(pairs)
    assert (row["win_change"], row["win_error"], row["lead_change"], row["lead_error"]) == (25, 49, 4, 5.1)


def tales(first_seat_wins, games):
    def part(win):
        return Part(float(win), 0.0, *[Counter() for _ in range(3)], {})

    endings = ["stones+panoramas", "rock+stones", "rock+panoramas"]
    return [
        Tale([part(n < first_seat_wins), part(n >= first_seat_wins)], 20 + n % 21, 100, endings[n % 3])
        for n in range(games)
    ]


def test_a_warning_needs_a_miss_that_chance_does_not_explain():
    assert balance(bundled_edition(), tales(39, 63))["warnings"] == []
    report = balance(bundled_edition(), tales(390, 630))
    assert report["warnings"][0] == "seat 0 wins 61.9% of 2-player games (aim: 46 to 54)"
    assert len(report["warnings"]) == 2
    (table,) = report["tables"]
    assert (table["median_rounds"], table["usual_rounds"]) == (30, (21, 39))
    assert table["win_interval_by_seat"][0] == (58.1, 65.6)


def test_the_chart_marks_what_misses_its_aim_and_keeps_a_name_as_text():
    trap = [Pair("run", MADE, True, -(n % 2), -9) for n in range(40)]
    report = balance(bundled_edition(), tales(315, 630), trap)
    assert report["warnings"] == ["being made to buy run moves the win rate by -50.0 points (aim: -8 to 8)"]
    picture = ElementTree.fromstring(chart(report, "<b> & co"))
    assert picture.find("{*}title").text == "<b> & co"
    colours = [dot.get("fill") for dot in picture.findall("{*}circle")]
    assert len(colours) == 2 + 1 + 3 + 1
    assert colours.count(colours[-1]) == 1


def test_a_study_goes_on_from_its_checkpoint(tmp_path, monkeypatch):
    edition, path = changed_edition(round_limit=3), tmp_path / "checkpoint"
    whole = report_on(Study(edition, EASY, 2, 1, seed=0))
    report_on(Study(edition, EASY, 1, 1, seed=0), checkpoint=path)
    path.write_bytes(path.read_bytes()[:-20].replace(b"\n", b"\r\n"))
    played, play = [], studies._play
    monkeypatch.setattr(studies, "_play", lambda study, task: played.append(task) or play(study, task))
    assert report_on(Study(edition, EASY, 2, 1, seed=0), checkpoint=path) == whole
    assert len(played) == 4 + 1
    for other in (Study(changed_edition(round_limit=2), EASY, 1, 0, 0), Study(edition, EASY, 1, 0, seed=1)):
        played.clear()
        report_on(other, checkpoint=path)
        assert len(played) == 4


def test_the_command_plays_reports_and_draws(tmp_path):
    edition, picture = tmp_path / "short.json", tmp_path / "chart.svg"
    edition.write_text(json.dumps(edition_data(round_limit=4)))
    flags = [
        "--balance",
        "--edition",
        edition,
        "--games=1",
        "--trials=2",
        "--processes=1",
        "--chart",
        picture,
    ]
    report = json.loads(run("arena", "easy", *flags, "--json"))
    assert [table["players"] for table in report["tables"]] == [2, 3, 4, 5]
    assert report["card_effects"]
    assert "5 players, seat 4" in picture.read_text()


def test_a_file_that_is_no_checkpoint_is_left_alone(tmp_path):
    (path := tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(CommandError, match=r"notes\.txt: is no checkpoint"):
        run("arena", "--balance", "--checkpoint", path)
    assert path.read_text() == "mine"
