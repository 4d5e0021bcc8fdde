"""Users and games for the benchmark, written straight to a database. Needs Django to be set up."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.utils import timezone
from oauth2_provider.models import AccessToken

from accounts import services, tokens
from accounts.models import User
from games import engine
from games.models import Event, Game, Move, Seat, editions
from games.services import creation
from tools.bench.load import Request
from tools.bench.scripts import Script

LOG_ROWS_PER_COPY = 10
ONE_IN_PLAY_IN = 5


@dataclass
class Played:
    """A stored game, and the requests that play it to its end."""

    path: str
    authorizations: list[str]
    moves: list[Request]


def use_database(name: str) -> None:
    connection.close()
    connection.settings_dict["NAME"] = name


@transaction.atomic
def start_game(script: Script) -> Played:
    users = [services.create_guest() for _ in range(2)]
    game = Game(host=users[0], turn_seconds=creation.DEFAULT_TURN_SECONDS)
    seats = [Seat(kind=Seat.Kind.USER, user=user) for user in users]
    creation.lay_table(game, seats, editions.keep(engine.bundled_edition()), script.setup).save()
    path, version, moves = f"/api/v1/games/{game.pk}", game.version, []
    authorizations = [f"Bearer {tokens.issue(user)}" for user in users]
    for seat, actions in script.moves:
        moves.append(
            Request.of(f"{path}/moves", authorizations[seat], {"version": version, "actions": actions})
        )
        version += len(actions)
    return Played(path, authorizations, moves)


def clients(scripts: list[Script], count: int, games_each: int) -> list[Iterator[Request]]:
    """For each client, the moves of its own games, one game after another."""
    deals = itertools.cycle(scripts)
    return [
        iter([move for _ in range(games_each) for move in start_game(next(deals)).moves])
        for _ in range(count)
    ]


def idle_users(count: int) -> list[str]:
    """The authorizations of users with nothing to do."""
    names = (f"idle-{number}" for number in range(count))
    users = User.objects.bulk_create(User(username=name, username_key=name, is_guest=True) for name in names)
    expires = timezone.now() + timedelta(days=1)
    secrets = {user: f"idle-{user.public_id}" for user in users}
    AccessToken.objects.bulk_create(
        AccessToken(user=user, token_checksum=tokens.checksum(secret), scope="read", expires=expires)
        for user, secret in secrets.items()
    )
    return [f"Bearer {secret}" for secret in secrets.values()]


def fill_to(total: int, script: Script) -> str:
    """Store copies of a game up to `total`, 20 for each user, and give a user who has an inbox."""
    model = start_game(script).path.rpartition("/")[2]
    copies = total - Game.objects.count()
    users = max(2, copies // 10)
    first_user = 1_000_000
    copy_id = "md5('copy' || n)::uuid"
    holder = f"{first_user} + (n / {ONE_IN_PLAY_IN} + %s) %% {users}"
    in_play = f"n %% {ONE_IN_PLAY_IN} = 0"
    waiting = {name: f"CASE WHEN {in_play} THEN {name} END" for name in ("due_at", "urgency", "deadline")}
    _copy_rows(
        User,
        users,
        f"id = (SELECT host_id FROM games_game WHERE id = '{model}')",
        id=f"{first_user} + n - 1",
        **{
            str(field.column): "gen_random_uuid()" if field.name == "public_id" else "'copy-' || n"
            for field in User._meta.concrete_fields
            if field.unique and not field.primary_key
        },
    )
    _copy_rows(
        Game,
        copies,
        f"id = '{model}'",
        id=copy_id,
        status=f"CASE WHEN {in_play} THEN 'active' ELSE 'finished' END",
        host_id=holder.replace("%s", "0"),
        awaiting_id=f"CASE WHEN {in_play} THEN {holder.replace('%s', '0')} END",
        **waiting,
    )
    _copy_rows(Seat, copies, f"game_id = '{model}'", game_id=copy_id, user_id=holder.replace("%s", "number"))
    Move.objects.create(game_id=model, version=0, seat=0, actions=["camp:rest"])
    log_rows: dict[str, Any] = {
        "game_id": f"md5('copy' || (n %% {copies} + 1))::uuid",
        "version": f"n / {copies} + 1",
    }
    _copy_rows(Move, copies * LOG_ROWS_PER_COPY - 1, f"game_id = '{model}'", **log_rows)
    _copy_rows(Event, copies * LOG_ROWS_PER_COPY - 1, f"game_id = '{model}' AND version = 2", **log_rows)
    Game.objects.filter(pk=model).delete()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
    return f"Bearer {tokens.issue(User.objects.get(pk=first_user + 1))}"


def _copy_rows(model: Any, count: int, which: str, **changed: str) -> None:
    """Insert `count` copies of the chosen rows. `changed` gives columns as SQL of the copy's number `n`."""
    columns = {
        field.column: f'"{field.column}"' for field in model._meta.concrete_fields if not field.primary_key
    }
    columns |= changed
    names, table = ", ".join(f'"{name}"' for name in columns), model._meta.db_table
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {table} ({names}) SELECT {', '.join(columns.values())} "
            f"FROM {table}, generate_series(1, %s) AS n WHERE {which}",
            [count],
        )
