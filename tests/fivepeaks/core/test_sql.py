import pytest
from django.db import IntegrityError, OperationalError, transaction
from django.forms.models import model_to_dict
from django.utils import timezone

from fivepeaks.core.db import sql
from games.models import Game, Outage
from games.services import selectors
from tests.api import ok
from tests.games.support import BOT, start, stored
from tests.servers import PRODUCTION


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
    assert len(outcomes) == 4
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


@pytest.mark.django_db(transaction=True)
def test_a_failure_undoes_its_block_and_leaves_the_connection_fit_for_the_same_statements():
    db, now = sql.database(), timezone.now()
    good, bad = ({"started_at": now, "ended_at": end, "given_back": True} for end in (now, None))
    after = ("SELECT count(*) + 0 * %s FROM games_outage", [1])
    for _ in range(2):
        with pytest.raises(IntegrityError), transaction.atomic():
            sql.run(db, *sql.inserts(db, Outage, [good]), *sql.inserts(db, Outage, [bad]), after, last=True)
        assert sql.run(db, after) == [[(0,)]]
    assert sql.run(db, *sql.inserts(db, Outage, [good]), after)[-1] == [(1,)]
    assert Outage.objects.get().ended_at == now


@pytest.mark.skipif(not PRODUCTION, reason="needs PostgreSQL: make test-production")
@pytest.mark.django_db(transaction=True)
def test_a_connection_that_is_lost_midway_is_an_outage_and_is_replaced():
    db = sql.database()
    with pytest.raises(OperationalError):
        sql.run(db, ("SELECT pg_terminate_backend(pg_backend_pid())", []), ("SELECT 1", []))
    db.close_if_unusable_or_obsolete()
    assert sql.run(db, ("SELECT %s::text", ["żółć %s"])) == [[("żółć %s",)]]
