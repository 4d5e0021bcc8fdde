import pytest
from django.db import transaction
from django.forms.models import model_to_dict
from django.utils import timezone

from fivepeaks.core.db import sql
from games.models import Game, Outage
from games.services import selectors
from tests.api import ok
from tests.games.support import BOT, start, stored


def test_hand_read_rows_equal_those_that_the_orm_reads(ala, bartek):
    ok(ala.put("/me/vacation"))
    path = start(ala, bartek, BOT)
    ok(bartek.post(f"{path}/resign"))
    ok(ala.post(f"{path}/resign"))
    ok(ala.post(f"{path}/rematch"))
    game, seats = selectors.game_with_seats(stored(path).pk)
    assert model_to_dict(game) == model_to_dict(stored(path))
    assert list(map(model_to_dict, seats)) == list(map(model_to_dict, game.seats.all()))
    assert [seat.user for seat in seats] == [ala.user, bartek.user, None]
    assert seats[0].user.player.vacation_until == selectors.player_of(ala.user).vacation_until
    assert not hasattr(seats[1].user, "player")


def test_values_are_parameters_and_long_inserts_are_split(ala):
    game, db, text = stored(start(ala, BOT)), sql.database(), "'; DROP TABLE games_game; -- %s"
    rows = [{"started_at": game.created_at, "ended_at": game.updated_at, "given_back": False}] * 250
    changes = {"idempotency_key": text, "result": {"note": text}}
    before = sql.Stored(game)
    vars(game).update(changes)
    outcomes = sql.run(db, *before.updates(db, guard="version"), *sql.inserts(db, Outage, rows))
    assert [outcome.count_changed for outcome in outcomes] == [1, 100, 100, 50]
    assert Game.objects.values(*changes).get() == changes
    assert Outage.objects.filter(ended_at=game.updated_at).count() == 250


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("last", "kept"), [(False, 0), (True, 1)])
def test_statements_belong_to_their_atomic_block_unless_they_are_its_last(last, kept):
    db, now = sql.database(), timezone.now()
    insert = sql.inserts(db, Outage, [{"started_at": now, "ended_at": now, "given_back": False}])
    with pytest.raises(ZeroDivisionError), transaction.atomic():
        with transaction.atomic():
            sql.run(db, *insert, last=True)  # Only an outermost block may commit.
        raise ZeroDivisionError
    assert not Outage.objects.exists()
    with pytest.raises(ZeroDivisionError), transaction.atomic():
        sql.run(db, *insert, last=last)
        raise ZeroDivisionError
    assert Outage.objects.count() == (kept if db.vendor == "postgresql" else 0)
