"""The analysis in the service: its routes, its place among other work, and what goes wrong."""

from datetime import timedelta
from unittest import mock

import pytest
from django.utils import timezone

from bots import tasks
from bots.models import Analysis
from bots.service import analyses, playing, pool
from games import engine
from games.models import snapshots
from tests.api import Caller, ok, refusal
from tests.bots.coach.support import Scripted
from tests.games.support import BOT, bot_rests, events, play_actions, recorded, rest, start, stored


@pytest.fixture(autouse=True)
def _no_broker():
    with mock.patch("fivepeaks.core.broker.tasks.send"), mock.patch("bots.service.api.send"):
        yield
    pool.stop()


@pytest.fixture
def adviser(monkeypatch):
    scripted = Scripted()
    monkeypatch.setattr(pool, "consult", scripted.consult)
    return scripted


def resigned(caller, rounds=1, **options):
    game = start(caller, BOT, **options)
    for _ in range(rounds):
        rest(caller, game), bot_rests(game)
    ok(caller.post(f"{game}/resign"))
    return game


def analysed(caller, game):
    ok(caller.post(f"{game}/analysis"))
    while analyses.is_due():
        tasks.analyse()
    return ok(caller.get(f"{game}/analysis"))


def progress(game):
    return Analysis.objects.get(pk=stored(game).pk).progress


def test_a_worker_judges_each_turn_and_offers_plans_that_could_have_been_played(ala, bartek, monkeypatch):
    monkeypatch.setattr(analyses, "SEARCH_NODES", 0)
    record = recorded("two-purposeful")
    game = start(ala, bartek, deal=record)
    play_actions([ala, bartek], game, record["actions"][:24])
    ok(bartek.post(f"{game}/resign"))
    with mock.patch.object(pool, "consult") as consult:
        assert ok(ala.post(f"{game}/analysis")) == {"status": "pending", "progress": 0, "turns": []}
    assert not consult.called

    analysis, row = analysed(ala, game), stored(game)
    assert (analysis["status"], analysis["progress"]) == ("done", 1)
    assert len(analysis["turns"]) == snapshots.read(row).turn
    assert any(turn["loss"] for turn in analysis["turns"])
    version = next(event["version"] for event in events(ala, game) if event["kind"] == "started")
    for number, turn in enumerate(analysis["turns"]):
        state = snapshots.at_version(row, version)
        assert (state.turn, state.seat, state.step) == (number, turn["seat"], "play_card")
        assert sum(turn["win_chances"]) == pytest.approx(1) and 0 <= turn["loss"] <= 1
        assert bool(turn["better"]) == bool(turn["loss"])
        for action in turn["better"]:
            state.apply(action)
        if turn["loss"]:
            played = [action["id"] for action in turn["played_actions"]]
            logged = [event.get("action") for event in events(ala, game, turn["decision_version"])]
            assert list(map(engine.public_action, logged[: len(played)])) == [
                *map(engine.public_action, played)
            ]
            assert played != [action["id"] for action in turn["better_actions"]]
        version = turn["version"]


def test_it_is_never_offered_for_a_game_in_play(ala):
    game = start(ala, BOT)
    for method in ("POST", "GET"):
        assert refusal(ala.request(method, f"{game}/analysis")) == (409, "game_not_finished")
    assert not Analysis.objects.exists()


def test_it_is_worked_out_once_for_all_who_may_see_the_game(ala, celina, anonymous, adviser):
    public, private = resigned(ala, visibility="public"), resigned(ala)
    assert refusal(ala.get(f"{public}/analysis")) == (404, "not_found")
    assert refusal(anonymous.post(f"{public}/analysis"))[0] == 401
    assert analysed(celina, public) == analysed(ala, public) == ok(anonymous.get(f"{public}/analysis"))
    assert len(adviser.asked) == 2
    assert [turn["played_by"] for turn in analysed(ala, private)["turns"]] == ["person", "bot"]
    for method in ("POST", "GET"):
        assert refusal(celina.request(method, f"{private}/analysis")) == (404, "not_found")


def test_a_game_without_a_turn_has_an_empty_one(ala, adviser):
    analysis = analysed(ala, resigned(ala, rounds=0))
    assert (analysis["status"], analysis["turns"], analysis["turning_points"]) == ("done", [], [])


def test_only_a_new_one_uses_up_the_rate(ala, settings):
    settings.RATES = {**settings.RATES, "analyses": "1/day"}
    game = resigned(ala, rounds=0)
    ok(ala.post(f"{game}/analysis")), ok(ala.post(f"{game}/analysis"))
    assert refusal(ala.post(f"{resigned(ala, rounds=0)}/analysis")) == (429, "rate_limited")


@pytest.mark.parametrize("other", ["move", "hint"])
def test_it_gives_way_to_other_work_and_the_sweep_takes_it_up_again(ala, bartek, adviser, other):
    game, live = resigned(ala, rounds=3), start(bartek, BOT)
    ok(ala.post(f"{game}/analysis"))

    def interrupt(seen):
        adviser.loss = 0.0
        rest(bartek, live) if other == "move" else bartek.post(f"{live}/hint")
        return 0.0

    adviser.loss = interrupt
    tasks.analyse(), tasks.analyse()
    assert len(adviser.asked) == 1
    playing.claim_next() if other == "move" else analyses.hints.HintRequest.objects.update(waiting=False)
    with mock.patch.object(tasks, "wake") as wake:
        tasks.sweep_analyses()
    wake.assert_called_once_with(tasks.analyse)
    assert len(analysed(ala, game)["turns"]) == len(adviser.asked) == 6


def test_one_callers_backlog_does_not_hold_up_another(ala, bartek, adviser, monkeypatch):
    monkeypatch.setattr(analyses, "STEP_SECONDS", -1)
    monkeypatch.setattr("fivepeaks.core.shares._SETBACK", 10**6)
    asked = [(caller, resigned(caller)) for caller in (ala, ala, bartek)]
    for caller, game in asked:
        ok(caller.post(f"{game}/analysis"))
    tasks.analyse(), tasks.analyse()
    assert [progress(game) > 0 for _, game in asked] == [True, False, True]


def test_a_lost_workers_analysis_is_taken_over_and_its_late_step_is_dropped(ala, adviser, monkeypatch):
    game = resigned(ala)
    ok(ala.post(f"{game}/analysis"))
    lost = analyses.claim_next()
    assert analyses.claim_next() is None
    Analysis.objects.update(due_at=timezone.now() - timedelta(seconds=1))
    done = analysed(ala, game)
    monkeypatch.setattr(analyses, "STEP_SECONDS", -1)
    analyses.step(lost)
    assert ok(ala.get(f"{game}/analysis")) == done and done["status"] == "done"


def test_a_turn_whose_search_keeps_failing_is_left_unjudged(ala, adviser, monkeypatch, caplog):
    def loss(seen):
        if seen["turn"] == 0:
            raise pool.ThinkingFailed("out of order")
        return 0.2

    monkeypatch.setattr(analyses, "RETRY", timedelta(0))
    adviser.loss = loss
    first, second = analysed(ala, resigned(ala))["turns"]
    assert (first["unjudged"], first["loss"], second["grade"]) == (True, 0, "blunder")
    assert caplog.text.count("out of order") == analyses.TRIES


def test_who_asked_is_exported_and_forgotten(ala, adviser):
    guest, game = Caller.guest(), resigned(ala, visibility="public")
    ok(guest.post(f"{game}/analysis"))
    (asked,), (own,) = (ok(caller.get("/me/export"))["analyses"] for caller in (guest, ala))
    assert own == {"game": str(stored(game).pk), "status": "pending"}
    assert Analysis.objects.get().share == f"{asked['address_hash']}/{guest.user.pk}"
    assert guest.post("/me/delete").status_code == 204
    assert Analysis.objects.get().share == ""
    assert analysed(ala, game)["status"] == "done"


def test_failures_of_the_chances_leave_no_turn_unjudged(ala, adviser):
    game = resigned(ala)
    ok(ala.post(f"{game}/analysis"))
    Analysis.objects.update(findings=[{"chances": [0.5, 0.5]}], failures=analyses.TRIES)
    assert not any(turn.get("unjudged") for turn in analysed(ala, game)["turns"])
