"""Setting tournaments up, and moving them on."""

import json
from datetime import timedelta
from unittest import mock
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from games import engine
from games.models import Game
from games.services import leaving
from games.tournaments.models import Tournament
from games.tournaments.services import director, entries
from tests.api import Caller, ok
from tests.games.support import bot_rests

USUAL = {"name": "Winter cup", "format": "swiss", "table_size": 2, "visibility": "public"}


def organise(organiser, **options):
    """The path of a new tournament."""
    return f"/tournaments/{ok(organiser.post('/tournaments', **USUAL | options))['id']}"


def stored(path):
    return Tournament.objects.get(pk=path.rpartition("/")[2])


def enter(path, count):
    """New people in it, by name."""
    tournament, first = stored(path), User.objects.count()
    users = [User.objects.create_user(f"Walker{number}") for number in range(first, first + count)]
    for user in users:
        entries.join(tournament_id=tournament.pk, user=user, invite_code=tournament.invite_code)
    return {user.username: user for user in users}


def started(organiser, count, **options):
    path = organise(organiser, **options)
    people = enter(path, count)
    ok(organiser.post(f"{path}/start"))
    return path, people


def as_(username):
    return Caller(User.objects.get(username=username))


def direct():
    """Do what beat and a worker would."""
    with mock.patch.object(director.time, "sleep"):
        while director.direct_due():
            pass


def read(caller, path):
    direct()
    return ok(caller.get(path))


def running(shown):
    return [table for table in shown["tables"] if table["status"] == "active"]


def win(table, winner=None):
    """All but one resign. By default the first name in the alphabet wins."""
    for name in set(table["usernames"]) - {winner or min(table["usernames"])}:
        leaving.resign(game_id=UUID(table["game"]), user=User.objects.get(username=name))


def play_out(caller, path):
    while tables := running(shown := read(caller, path)):
        for table in tables:
            win(table)
    return shown


def game_of(table):
    return Game.objects.get(pk=table["game"])


def column(shown, name):
    return {row["username"]: row[name] for row in shown["standings"]}


def let_time_run_out(clock, table):
    """Once for whoever is to move, whose stand-in then rests."""
    clock.runs(seconds=game_of(table).turn_seconds + 1)
    if game_of(table).bot_must_move:
        bot_rests(f"/games/{table['game']}")


def in_(**span):
    return (timezone.now() + timedelta(**span)).isoformat()


def write_short_edition(folder, rounds):
    """The first edition, cut short. Gives its id."""
    name = f"short-{rounds}"
    folder.mkdir(exist_ok=True)
    document = {**engine.bundled_edition().data, "id": name, "round_limit": rounds}
    (folder / f"{name}.json").write_text(json.dumps(document))
    return name
