import io
import json

import pytest
from django.core.management import CommandError, call_command

from bots.arena.balance import balance, tale_of
from bots.arena.entrants import Entrant, parse_entrant
from bots.arena.matches import Outcome, fixtures, play_games
from bots.arena.standings import standings, win_interval
from bots.arena.tuning import merits
from bots.weights import bundled_weights, load_weights
from games.engine import parse_record, read_record, replay
from tests.bots.positions import changed_edition, edition_data, record_data


def run(*arguments):
    call_command(*map(str, arguments), stdout=(out := io.StringIO()))
    return out.getvalue()


def outcome(names, totals):
    return Outcome(list(names), None, totals, 40, "end_conditions", [[0.1, 0.3]] * len(names))


def test_every_deal_is_played_from_every_seat():
    games = fixtures([Entrant(name) for name in "abc"], 5, seed=1)
    assert ["".join(entrant.name for entrant in game.entrants) for game in games] == ["abc", "bca", "cab"] * 2
    assert [game.deal for game in games] == ["1/0"] * 3 + ["1/1"] * 3


def test_no_deal_is_played_twice_with_the_same_seating():
    games = fixtures([Entrant(name) for name in "abab"], 8, seed=1)
    assert len(set(games)) == len(games) == 8


@pytest.mark.parametrize(("name", "heeds"), [("normal", False), ("hard", True), ("expert", True)])
def test_another_network_makes_another_player_of_those_who_heed_it(name, heeds, monkeypatch):
    entrant, edition = parse_entrant(name), changed_edition()
    before = entrant.traits(edition)
    monkeypatch.setattr("bots.expert.network.Network.digest", lambda network: "another")
    assert (entrant.traits(edition) != before) == heeds


def test_like_entrants_never_repeat_a_deal():
    assert len({game.deal for game in fixtures([Entrant("a")] * 3, 5, seed=1)}) == 5


@pytest.mark.parametrize(("wins", "games", "bounds"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))])
def test_the_interval_is_wilsons(wins, games, bounds):
    assert win_interval(wins, games) == pytest.approx(bounds, abs=1e-4)


def test_shared_wins_are_split_and_like_seats_are_one_side():
    report = standings([outcome("abb", [9, 9, 1]), outcome("bba", [5, 7, 6])])
    sides = [(side["name"], side["seats"], side["win_rate"], side["score"]) for side in report["players"]]
    assert sides == [("a", 1, 0.25, 7.5), ("b", 2, 0.75, 5.5)]
    assert report["players"][0]["turn_seconds"] == {"mean": 0.2, "p99": 0.3, "max": 0.3}


def test_more_processes_play_the_same_games():
    edition = changed_edition(round_limit=10)
    games = fixtures([Entrant("random"), Entrant("passive")], 4, seed=3)
    alone, shared = ([game.record for game in play_games(edition, games, count)] for count in (1, 2))
    assert alone == shared
    assert len({tuple(record.actions) for record in alone}) == 4


def test_a_tournament_saves_games_that_the_balance_report_reads(tmp_path):
    saved = tmp_path / "games.jsonl"
    report = json.loads(
        run("arena", "easy", "random", "--games=2", "--processes=1", "--json", "--save", saved)
    )
    assert [(side["name"], side["wins"]) for side in report["players"]] == [("easy", 2), ("random", 0)]
    ends = [replay(read_record(line)) for line in saved.read_text().splitlines()]
    assert [end.winners() for end in ends] == [[0], [1]]
    assert report["rounds"]["max"] == max(end.round for end in ends)
    assert "| 50.0 / 50.0 |" in run("arena", "--balance", saved)


def test_a_tournament_goes_on_from_its_checkpoint_and_saves_each_game_once(tmp_path):
    edition, saved = tmp_path / "short.json", tmp_path / "games.jsonl"
    edition.write_text(json.dumps(edition_data(round_limit=4)))
    common = ["--processes=1", "--json", "--edition", edition]
    kept = [*common, "--save", saved, "--checkpoint", tmp_path / "checkpoint"]
    run("arena", "expert:50", "random", "--games=2", *kept)
    resumed = json.loads(run("arena", "expert:50", "random", "--games=4", *kept))
    whole = json.loads(run("arena", "expert:50", "random", "--games=4", *common))
    assert [side["score"] for side in resumed["players"]] == [side["score"] for side in whole["players"]]
    assert len(set(saved.read_text().splitlines())) == len(saved.read_text().splitlines()) == 4
    run("arena", "expert:60", "random", "--games=2", *kept)
    assert len(saved.read_text().splitlines()) == 6


def test_the_balance_report_accounts_for_every_campfire_point():
    record = parse_record(record_data("two-campfires"))
    tale, end = tale_of(record), replay(record)
    assert [sum(part.kept.values()) for part in tale.parts] == [score.campfires for score in end.scores()]
    report = balance(record.resolved, [tale])
    assert sum(card["kept"] for card in report["campfire_cards"]) == sum(
        len(set(h.campfires)) for h in end.hikers
    )


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["arena", "easy"], "Name 2 to 5 players"),
        (["arena", "easy", "wizard"], "unknown player 'wizard'"),
        (["arena", "easy", "hard:many"], "node budget"),
        (["arena", "easy", "hard@nowhere.json"], "nowhere.json: No such file"),
        (["arena", "easy", "easy", "--games=0"], "from 1 to"),
        (["arena", "easy", "easy", "--edition=nowhere.json"], "nowhere.json"),
        (["arena", "easy", "easy", "--save=nowhere/games.jsonl"], "No such file"),
        (["arena", "--balance", "nowhere.jsonl"], "No such file"),
        (["arena", "easy", "easy", "--balance"], "one player"),
        (["arena", "easy", "easy", "--trials=2"], "go with --balance"),
        (["arena", "--balance", "games.jsonl", "--trials=2"], "takes no files"),
        (["arena", "--balance", "--chart=nowhere/chart.svg"], "folder that exists"),
        (["arena", "--balance", "--checkpoint=nowhere/games"], "No such file"),
        (["tune", "out.json", "--step=0"], "--step"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(arguments, reason):
    with pytest.raises(CommandError, match=reason):
        run(*arguments)


def test_an_unfinished_game_is_no_evidence_of_balance(tmp_path):
    (path := tmp_path / "games.jsonl").write_text(json.dumps(record_data("two-purposeful") | {"actions": []}))
    with pytest.raises(CommandError, match="line 1: the game is not finished"):
        run("arena", "--balance", path)


def test_a_candidates_merit_is_its_lead_plus_a_bonus_for_winning():
    assert merits([outcome("01", [100, 90]), outcome("10", [200, 100])], 2) == [10 + 20 - 60, -10 + 60 + 20]


def test_tuning_writes_weights_that_the_arena_can_play(tmp_path):
    pytest.importorskip("cma")
    edition, output = tmp_path / "short.json", tmp_path / "weights.json"
    edition.write_text(json.dumps(edition_data(round_limit=10)))
    common = ["--edition", edition, "--processes=1"]
    run("tune", output, "--level=easy", "--generations=1", "--tables=3", *common)
    assert load_weights(output).as_dict() != bundled_weights().as_dict()
    assert "2 games of 10.0 rounds" in run("arena", f"easy@{output}", "easy", "--games=2", *common)
