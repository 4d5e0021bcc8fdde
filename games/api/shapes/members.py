"""Short ways to declare a member of a reply. One is required unless it is `optional`."""

from typing import Any

from rest_framework import serializers


def _member(field: Any, about: str, optional: bool, **options: Any) -> Any:
    return field(help_text=about or None, required=not optional, **options)


def text(about: str = "", *, optional: bool = False) -> Any:
    return _member(serializers.CharField, about, optional)


def number(about: str = "", *, optional: bool = False) -> Any:
    return _member(serializers.IntegerField, about, optional)


def flag(about: str = "", *, optional: bool = False) -> Any:
    return _member(serializers.BooleanField, about, optional)


def moment(about: str = "", *, optional: bool = False) -> Any:
    return _member(serializers.DateTimeField, about, optional)


def game_id(about: str = "", *, optional: bool = False) -> Any:
    return _member(serializers.UUIDField, about, optional)


def texts(about: str = "", *, optional: bool = False) -> Any:
    return _member(serializers.ListField, about, optional, child=serializers.CharField())


def numbers(about: str = "", *, optional: bool = False) -> Any:
    return _member(serializers.ListField, about, optional, child=serializers.IntegerField())


def one(shape: type[serializers.Serializer], *, optional: bool = False) -> Any:
    # No description: beside a reference it would need an allOf, which some generators mishandle.
    return _member(shape, "", optional)


def many(shape: type[serializers.Serializer], about: str = "", *, optional: bool = False) -> Any:
    return _member(shape, about, optional, many=True)
