"""The coach's measurements, on forecasts and advisers whose quality is known."""

import json
from random import Random
from xml.etree import ElementTree

import pytest

from bots.arena.entrants import parse_entrant
from bots.coach import advice
from bots.coach.decisions import decisions_of
from bots.coach.review import Review
from tests.bots.coach.support import Scripted, record
from tests.bots.positions import record_data
from tools.check_coach import blunders, calibration, planting
from tools.check_coach.__main__ import main

GAME = "two-purposeful"


def advise(monkeypatch, adviser):
    monkeypatch.setattr(advice, "chances", adviser.chances)
    monkeypatch.setattr(advice, "verdict", adviser.verdict)


def calibrated(forecast):
    """Games that are won with a chance which the lead tells only in part."""
    rng, games = Random(1), []
    for _ in range(3000):
        chance = rng.random()
        games.append([[forecast(chance), rng.random() < chance, rng.gauss(20 * chance - 10, 5), 10, 2]])
    return calibration.report(games, [str(number // 10) for number in range(len(games))])


def test_a_true_chance_passes_and_a_timid_one_fails():
    true, timid = calibrated(lambda chance: chance), calibrated(lambda chance: 0.39 + 0.22 * chance)
    assert len(true["bands"]) == 5 and all(abs(band["gap"][0]) < 4 for band in true["bands"])
    assert true["brier"]["coach"][0] == pytest.approx(1 / 6, abs=0.01)
    assert true["brier"]["gain"][1] > 0 > timid["brier"]["gain"][2]
    assert ["off" in calibration.text(made) for made in (true, timid)] == [False, True]


def test_every_blunder_is_legal_and_scores_less_than_the_turn_that_it_replaces():
    game = record(GAME)
    chosen = planting.chosen_blunders(decisions_of(game.start(), game.actions), 100, Random(0))
    assert {blunder.kind for blunder in chosen[:4]} == set(planting.KINDS)
    for blunder in chosen:
        state, seat = blunder.instead_of.before.copy(), blunder.instead_of.seat
        for action in blunder.actions:
            state.apply(action)
        assert state.scores()[seat].total < blunder.instead_of.after.scores()[seat].total


def test_a_blunders_cost_is_the_points_that_it_forgoes_if_nobody_scores_again():
    game = record(GAME)
    chosen = planting.chosen_blunders(decisions_of(game.start(), game.actions), 4, Random(0))
    [blunder] = [each for each in chosen if each.kind == "panorama put off"]
    real, seat = blunder.instead_of, blunder.instead_of.seat
    forgone = real.after.scores()[seat].total - real.before.scores()[seat].total
    assert planting.cost(blunder, parse_entrant("passive"), "seed") == forgone > 0


def test_a_trial_finds_what_a_whole_analysis_would(monkeypatch):
    class Moody(Scripted):
        def verdict(self, edition, view, *, played, nodes, least_loss):
            self.loss = Random(f"{view['turn']} {played} {nodes}").random() / 10
            return super().verdict(edition, view, played=played, nodes=nodes, least_loss=least_loss)

    advise(monkeypatch, Moody())
    game, player, rng = record(GAME), parse_entrant("passive"), Random("seed")
    expected = []
    for blunder in planting.chosen_blunders(decisions_of(game.start(), game.actions), 2, rng):
        whole = Review(game.start(), planting.planted(game, blunder, player, rng), search_nodes=9)
        whole.finish(advice)
        expected.append(blunders.trial(whole, blunder) | {"cost": planting.cost(blunder, player, "seed")})
    assert blunders.trials_in(game, 2, player, "seed", 9)["trials"] == expected


def test_one_file_serves_both_checks_and_nothing_is_worked_out_twice(monkeypatch, tmp_path, capsys):
    games, chart = tmp_path / "games.jsonl", tmp_path / "chart.svg"
    games.write_text(f"{json.dumps(record_data(GAME))}\n" * 2)
    shared = [str(games), "--checkpoint", str(tmp_path / "kept.jsonl"), "--processes", "1", "--json"]

    def run():
        main(["blunders", *shared, "--each", "2", "--player", "passive"])
        main(["calibration", *shared, "--chart", str(chart)])
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    advise(monkeypatch, Scripted(0.1))
    planted, forecast = run()
    assert (planted["found"][0]["trials"], planted["found"][0]["found"]) == (2, 0)  # All its turns tie.
    assert (forecast["games"], forecast["brier"]["coach"][0]) == (1, 0.25)
    assert "40-60%" in "".join(ElementTree.parse(chart).getroot().itertext())
    monkeypatch.setattr(advice, "chances", None)
    assert run() == [planted, forecast]
