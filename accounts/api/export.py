"""The export of a user's data, to which each app adds its sections in `AppConfig.ready()`."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any

from rest_framework import serializers

from accounts.models import User

_sections: dict[str, tuple[Callable[[User], Any], serializers.Field]] = {}


def register(name: str, collect: Callable[[User], Any], schema: serializers.Field) -> None:
    """Add the member `name`. `collect` gives its value as plain JSON data, or None to leave it out."""
    _sections[name] = (collect, schema)


def everything_about(user: User) -> dict[str, Any]:
    collected = {name: collect(user) for name, (collect, _schema) in _sections.items()}
    return {name: value for name, value in collected.items() if value is not None}


class DataExport(serializers.Serializer):
    """Everything that the service keeps about you."""

    def get_fields(self) -> dict[str, serializers.Field]:
        return {name: deepcopy(schema) for name, (_collect, schema) in sorted(_sections.items())}
