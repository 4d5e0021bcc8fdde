"""When a plan is played, when it is not, and what its owner is told."""

from contextlib import contextmanager
from datetime import timedelta
from unittest import mock

import pytest
from django.db.models import F
from django.utils import timezone
from oauth2_provider.models import AccessToken

from accounts import tokens
from accounts.services import suspension
from fivepeaks.core.errors import NotFound
from games.models import Game, Move, Seat
from games.plans import backlog, rehearsal, subscribers, tasks
from games.plans.models import Plan
from games.services import announcements, clocks, interventions, participation
from games.services.table import open_table
from tests.accounts import support as accounts
from tests.api import Caller, ok
from tests.games.engine.positions import ROW, position
from tests.games.plans.support import MARCH, REST, actions_of, outcome, put, set_position, work
from tests.games.support import BOT, assert_log_gives_snapshot, bot_rests, kinds, move, rest, start, stored
from tests.races import together

RICH = {"tiles": ROW[:1], "at": "2,0", "goods": {"mushroom": 3, "berry": 3, "herb": 3}}


def time_left(game):
    return (stored(game).deadline - timezone.now()).total_seconds()


@contextmanager
def as_release_1():
    with mock.patch.object(announcements.move_played, "send"):
        yield


def test_a_played_turn_brings_no_notice_and_the_next_one_does(ala, bartek, notices):
    game = start(ala, bartek)
    ok(put(bartek, game, REST))
    rest(ala, game), work()
    assert notices() == []
    rest(ala, game)
    assert notices() == ["your_turn"]


def test_a_cancelled_plan_leaves_the_ordinary_notice_the_whole_clock_and_no_event(
    clock, ala, bartek, notices
):
    game = start(ala, bartek, turn_seconds=100)
    ok(put(bartek, game, MARCH, REST))
    clock.runs(seconds=50)
    version = ok(move(ala, game, *MARCH))["version"]
    work()
    assert (outcome(bartek, game), notices()) == (("cancelled", "illegal_action", 0), ["your_turn"])
    assert (time_left(game), stored(game).version) == (100, version)


def test_a_reveal_that_leaves_the_turn_open_calls_its_owner(ala, bartek, notices):
    game = start(ala, bartek)
    state = position(others=["2,0"], tiles=ROW[:1])
    state.hikers[1].goods[:3] = 3, 3, 3
    set_position(game, state)
    ok(put(bartek, game, ["march:4,0", "add_peak:3,1"]))
    rest(ala, game)
    assert notices() == []
    work()
    assert (outcome(bartek, game), notices()) == (("done", None, 1), ["your_turn"])
    assert ok(bartek.get(game))["prompt"]["kind"] == "add_peak"


@pytest.mark.parametrize(
    ("asked", "ending"), [(False, ("done", None, 1)), (True, ("cancelled", "peak_added", 0))]
)
def test_a_plan_stops_at_a_new_peak_if_asked(ala, bartek, asked, ending):
    game = start(ala, bartek)
    set_position(game, position(**RICH))
    ok(put(bartek, game, REST, stop_on_peak=asked))
    ok(move(ala, game, "march:4,0", "add_peak:3,1")), ok(move(ala, game, "end_turn"))
    work()
    assert outcome(bartek, game) == ending


@pytest.mark.parametrize(("asked", "reason", "played"), [(False, "game_over", 1), (True, "end_triggered", 0)])
def test_a_plan_stops_at_the_last_turns_if_asked_and_else_with_the_game(ala, bartek, asked, reason, played):
    game = start(ala, bartek)
    ok(put(bartek, game, REST, REST, stop_on_end=asked))
    set_position(game, position(turns_left=2))
    rest(ala, game), work()
    assert outcome(bartek, game) == ("cancelled", reason, played)


def test_a_chain_of_plans_takes_one_transaction_a_turn(ala, bartek, celina):
    game = start(ala, bartek, celina)
    for caller in (bartek, celina, ala):
        ok(put(caller, game, *[REST] * 3))
    assert Move.objects.count() == 1
    with mock.patch.object(backlog, "open_table", wraps=open_table) as opened:
        work()
    assert (Move.objects.count(), opened.call_count) == (9, 8)
    assert_log_gives_snapshot(stored(game))


def test_a_turn_from_a_plan_clears_misses_and_counts_as_the_persons_own(clock, ala, bartek):
    game = start(bartek, ala, turn_seconds=60)
    clock.runs(seconds=61)
    bot_rests(game)
    ok(put(bartek, game, REST))
    rest(ala, game), work()
    with open_table(stored(game).pk) as table:
        assert (table.seats[0].misses, participation.of(table)[0].own_turns) == (0, 1)


def test_a_move_by_hand_that_comes_first_ends_the_plan(ala, bartek, notices):
    game = start(ala, bartek)
    ok(put(bartek, game, REST, REST))
    rest(ala, game)
    ok(move(bartek, game, MARCH[0]))
    work()
    assert (outcome(bartek, game), notices()) == (("cancelled", "moved_by_hand", 0), [])


@pytest.mark.parametrize("turn_has_come", [False, True])
@pytest.mark.parametrize(
    ("event", "reason"),
    [
        ("resigns", "left_game"),
        ("is put out", "left_game"),
        ("is voided", "game_over"),
        ("logs out", "access_ended"),
        ("token expires", "access_ended"),
        ("is being suspended", "access_ended"),
        ("is suspended", "left_game"),
        ("withdraws", "withdrawn"),
    ],
)
def test_a_plan_is_played_only_while_its_owner_can_mean_it(clock, ala, bartek, event, reason, turn_has_come):
    game = start(ala, bartek, BOT)
    ok(put(bartek, game, REST))
    if turn_has_come:
        rest(ala, game)
    clock.runs(seconds=1)
    {
        "resigns": lambda: ok(bartek.post(f"{game}/resign")),
        "is put out": lambda: interventions.forfeit(game_id=stored(game).pk, seat=1),
        "is voided": lambda: interventions.void(game_id=stored(game).pk),
        "logs out": lambda: ok(bartek.delete("/tokens/current")),
        "token expires": lambda: AccessToken.objects.filter(user=bartek.user).update(expires=timezone.now()),
        "is being suspended": lambda: suspension.suspend(bartek.user),
        "is suspended": lambda: suspension.suspend(bartek.user) and suspension.settle(bartek.user.pk),
        "withdraws": lambda: ok(bartek.delete(f"{game}/plan")),
    }[event]()
    move(ala, game, *REST), work()
    assert list(Plan.objects.values_list("status", "reason", "share")) == [("cancelled", reason, "")]
    assert (actions_of(ala, game, 1), Seat.objects.filter(has_plan=True).count()) == ([], 0)


def test_a_plan_ends_when_the_rivals_leave(ala, bartek):
    game = start(ala, bartek)
    ok(put(bartek, game, REST))
    ok(ala.post(f"{game}/resign"))
    assert outcome(bartek, game) == ("cancelled", "game_over", 0)


def test_a_plan_is_played_during_a_vacation_and_the_clock_then_waits(clock, ala, bartek):
    game = start(ala, bartek, turn_seconds=3600, allow_vacation=True)
    ok(put(bartek, game, REST))
    clock.runs(seconds=1)
    ok(bartek.put("/me/vacation"))
    rest(ala, game), work()
    assert (outcome(bartek, game), time_left(game)) == (("done", None, 1), 3600)
    assert rest(ala, game)["clock_paused"]


@pytest.mark.parametrize("asking", ["GET", "PUT"])
def test_a_plan_is_not_said_to_wait_once_its_token_has_ended(ala, bartek, asking):
    game, phone = start(ala, bartek), Caller(bartek.user)
    body = {"version": stored(game).version, "turns": [REST]}
    ok(phone.put(f"{game}/plan", **body))
    ok(move(ala, game, MARCH[0]))
    assert ok(bartek.get("/me/games"))["results"][0]["plan_status"] == "waiting"
    ok(phone.delete("/tokens/current"))
    assert "plan_status" not in ok(bartek.get("/me/games"))["results"][0]
    plan = ok(bartek.put(f"{game}/plan", **body) if asking == "PUT" else bartek.get(f"{game}/plan"))
    assert (plan["status"], plan["reason"], plan["cancelled_turns"]) == ("cancelled", "access_ended", [REST])


@pytest.mark.parametrize("turn_has_come", [False, True])
def test_a_guests_plan_ends_with_a_reason_when_its_games_are_taken_along(ala, bartek, notices, turn_has_come):
    guest = Caller.guest()
    game, shared = start(ala, guest), start(ala, guest, bartek)
    ok(put(guest, game, REST)), ok(put(guest, shared, REST))
    if turn_has_come:
        rest(ala, game)
    ok(bartek.post("/me/merge", guest_token=guest.token))
    move(ala, game, *REST), work()
    assert (outcome(bartek, game), notices()) == (("cancelled", "access_ended", 0), ["your_turn"])
    assert Plan.objects.count() == 1  # Not that of the seat which the guest gave up.


def test_an_apps_plan_outlives_its_tokens_but_not_its_consent(clock, ala):
    owner = accounts.registered()
    app, lucja = accounts.App(owner), Caller.named("Łucja")
    pair, game = app.pair(), start(ala, lucja)
    ok(put(Caller(Authorization=f"Bearer {pair['access_token']}"), game, REST, REST, REST))
    clock.runs(hours=2)
    rest(ala, game), work()
    assert app.refresh(pair).status_code == 200
    rest(ala, game), work()
    owner.ok("DELETE", f"/me/authorizations/{app.id}")
    rest(ala, game), work()
    assert outcome(lucja, game) == ("cancelled", "access_ended", 2)


def test_a_plan_does_not_pass_to_whoever_takes_its_seat_over(ala, bartek, celina):
    game = start(ala, bartek)
    ok(put(bartek, game, REST))
    Seat.objects.filter(user=bartek.user).update(user=celina.user)
    rest(ala, game), work()
    assert (actions_of(ala, game, 1), celina.get(f"{game}/plan").status_code) == ([], 404)


def test_nobody_is_timed_out_while_their_plan_waits_for_a_worker(clock, ala, bartek, notices):
    game = start(ala, bartek, turn_seconds=100)
    ok(put(bartek, game, REST))
    rest(ala, game)
    clock.runs(seconds=500)
    assert (outcome(bartek, game), notices(), time_left(game)) == (("done", None, 1), [], 100)
    assert "timed_out" not in kinds(ala, game)


@pytest.mark.parametrize("late", [30, 500])
def test_a_plan_that_is_cancelled_late_gives_the_clock_back(clock, ala, bartek, notices, late):
    game = start(ala, bartek, turn_seconds=100)
    ok(put(bartek, game, REST))
    rest(ala, game)
    tokens.revoke_all(bartek.user)
    clock.runs(seconds=late)
    work()
    assert (notices(), time_left(game), kinds(ala, game)[-1]) == (["your_turn"], 100, "clock_extended")


@pytest.mark.parametrize("broken", [(rehearsal, "objection"), (backlog.running, "play")])
def test_a_fault_of_ours_cancels_the_plan_and_harms_no_move(ala, bartek, notices, broken):
    game = start(ala, bartek)
    ok(put(bartek, game, REST))
    with mock.patch.object(*broken, side_effect=ZeroDivisionError):
        rest(ala, game), work()
    assert (outcome(bartek, game), notices()) == (("cancelled", "failed", 0), ["your_turn"])


def test_the_commit_wakes_a_worker_and_a_sweep_makes_up_for_a_lost_message(
    ala, bartek, settings, django_capture_on_commit_callbacks
):
    game = start(ala, bartek)
    ok(put(bartek, game, REST))
    with mock.patch.object(subscribers, "wake") as wake, django_capture_on_commit_callbacks(execute=True):
        rest(ala, game)
    wake.assert_called_once_with(tasks.play_due)
    assert settings.CELERY_BEAT_SCHEDULE[tasks.play_due.name]["schedule"] == 1
    tasks.play_due(), tasks.play_due()
    assert actions_of(ala, game, 1) == REST


def test_a_locked_game_is_passed_over_and_stays_due(ala, bartek):
    game = start(ala, bartek)
    ok(put(bartek, game, REST))
    rest(ala, game)
    with mock.patch.object(backlog, "open_table", side_effect=NotFound):
        assert not backlog.play_due()
    work()
    assert outcome(bartek, game) == ("done", None, 1)


def test_a_caller_with_many_plans_due_does_not_hold_up_another(ala, bartek, celina, monkeypatch):
    celina.client.defaults["REMOTE_ADDR"] = "192.0.2.7"
    for owner in [bartek] * 4 + [celina]:
        game = start(ala, owner, BOT)
        ok(put(owner, game, REST))
        rest(ala, game)
    share = Plan.objects.get(user=celina.user).share
    backlog._ledger.charge(Plan.objects.filter(user=bartek.user)[0].share, 1)
    monkeypatch.setattr(backlog, "BUDGET_SECONDS", 0)
    assert backlog.play_due()
    assert list(Plan.objects.filter(played=1).values_list("user", flat=True)) == [celina.user.pk]
    assert stored(game).share == share  # The bot's turn that follows is on the same account.


def test_a_move_asks_nothing_about_plans_where_there_are_none(ala, bartek, django_assert_max_num_queries):
    game = start(ala, bartek)
    with django_assert_max_num_queries(50) as asked:
        rest(ala, game)
    assert not [query for query in asked.captured_queries if "plans_plan" in query["sql"]]


def test_a_turn_that_release_1_began_is_played_later_and_one_that_it_took_ends_the_plan(ala, bartek):
    game = start(ala, bartek)
    ok(put(bartek, game, REST, REST))
    with as_release_1():
        rest(ala, game)
    backlog.tidy(), work()
    assert outcome(bartek, game) == ("waiting", None, 1)
    with as_release_1():
        rest(ala, game), rest(bartek, game)
    rest(ala, game), work()
    assert outcome(bartek, game) == ("cancelled", "moved_by_hand", 1)


def test_a_turn_that_release_1_timed_out_ends_the_plan(ala, bartek):
    game = start(ala, bartek)
    ok(put(bartek, game, REST))
    with as_release_1():
        rest(ala, game)
    Game.objects.update(awaiting=None)
    bot_rests(game)
    assert outcome(bartek, game) == ("cancelled", "timed_out", 0)


def test_plans_of_old_games_and_of_deleted_accounts_are_cleared_out(ala, bartek):
    live, recent, old, ownerless = games = [start(ala, bartek) for _ in range(4)]
    for game in games:
        ok(put(bartek, game, REST))
    ok(ala.post(f"{recent}/resign")), ok(ala.post(f"{old}/resign"))
    Game.objects.exclude(pk=stored(recent).pk).update(updated_at=F("updated_at") - timedelta(days=31))
    Plan.objects.filter(game=stored(ownerless)).update(user=10**6)
    backlog.tidy()
    assert {f"/games/{plan.game_id}" for plan in Plan.objects.all()} == {live, recent}


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("rival", ["move", "withdraw", "replace"])
def test_a_turn_is_played_once_whoever_races_for_it(ala, bartek, rival):
    game = start(ala, bartek)
    with mock.patch.object(subscribers, "wake"):
        ok(put(bartek, game, REST, REST))
        version = rest(ala, game)["version"]
        racer = {
            "move": lambda: move(bartek, game, *MARCH, version=version),
            "withdraw": lambda: bartek.delete(f"{game}/plan"),
            "replace": lambda: put(bartek, game, MARCH, version=version),
        }[rival]
        reply, *_ = together(racer, work, work, lambda: clocks.tend(stored(game).pk))
    work()
    if rival == "withdraw":
        assert actions_of(ala, game, 1) == REST * ok(reply)["played"]
    else:
        assert actions_of(ala, game, 1) == {200: MARCH, 409: REST}[reply.status_code]
    assert_log_gives_snapshot(stored(game))
