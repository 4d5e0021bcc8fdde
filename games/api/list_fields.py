"""What other apps add to each game in a person's own lists. They register in `AppConfig.ready()`.

These fields are in no full view, so they touch no ETag. When one changes, call `syncing.mark_changed`.
"""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any
from uuid import UUID

from rest_framework import serializers

from accounts.models import User

Collect = Callable[[User, list[UUID]], Mapping[UUID, Any]]

_fields: dict[str, tuple[Collect, serializers.Field]] = {}


def register(name: str, collect: Collect, schema: serializers.Field) -> None:
    """`collect(user, game_ids)` gives the values by game, once for a page. A game may be left without one."""
    _fields[name] = (collect, schema)


def add_to(rows: list[dict[str, Any]], user: User) -> None:
    """Complete listed games, in each of which the user has a seat."""
    by_id = {row["id"]: row for row in rows}
    for name, (collect, _schema) in _fields.items() if rows else ():
        for game_id, value in collect(user, list(by_id)).items():
            by_id[game_id][name] = value


def schemas() -> dict[str, serializers.Field]:
    return {name: deepcopy(schema) for name, (_collect, schema) in sorted(_fields.items())}
