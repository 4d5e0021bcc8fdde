"""Hand-written statements over Django's models, for the few queries that every move or poll runs.

The ORM takes several times longer to build those queries than the database takes to run them.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cache
from itertools import islice
from typing import Any, Generic, TypeVar
from uuid import UUID

import orjson
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, JSONField, Model
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)
Statement = tuple[str, Sequence[Any]]

#: Keeps an insert under SQLite's limit on parameters.
ROWS_PER_INSERT = 100

_DEFERRED = object()


def database() -> Any:
    """This thread's connection. Look it up once: each use of `django.db.connection` does so again."""
    return connections[DEFAULT_DB_ALIAS]


def run(db: Any, *statements: Statement, last: bool = False) -> list[list[Any]]:
    """Each statement's rows. On PostgreSQL they share one round trip, but each has its own snapshot.

    That trip also carries the BEGIN of an `atomic` block that they open. If they are the `last` thing in an
    outermost block, it carries the COMMIT too, so that no process can freeze with the locks they take.
    """
    if db.vendor == "postgresql":
        return db.run_together(statements, last)
    with db.cursor() as cursor:
        return [cursor.execute(text, values).fetchall() for text, values in statements]


class Columns(Generic[Row]):
    """Some of a model's fields, as a select list and back as an instance. The others are deferred."""

    def __init__(
        self, model: type[Row], alias: str, *, only: Collection[str] = (), without: Collection[str] = ()
    ) -> None:
        self._model = model
        self._fields = [
            field
            for name, field in _fields_of(model).items()
            if field.primary_key or (name in only if only else name not in without)
        ]
        self._names = [field.attname for field in self._fields]
        self._converters: dict[str, list[tuple[str, Callable[..., Any], Any]]] = {}
        self.select = ", ".join(f'{alias}."{field.column}"' for field in self._fields)
        self.table = f"{model._meta.db_table} {alias}"

    def take(self, db: Any, values: Iterator[Any]) -> Row | None:
        """The instance in a row's next values, or None if an outer join found none."""
        found = dict(zip(self._names, islice(values, len(self._names)), strict=True))
        if found[self._model._meta.pk.attname] is None:
            return None
        if db.vendor not in self._converters:
            self._converters[db.vendor] = self._converters_for(db)
        for name, convert, column in self._converters[db.vendor]:
            found[name] = convert(found[name], column, db)
        return instance_of(self._model, found)

    def _converters_for(self, db: Any) -> list[tuple[str, Callable[..., Any], Any]]:
        columns = {field.attname: field.get_col(self._model._meta.db_table) for field in self._fields}
        return [
            (name, convert, column)
            for name, column in columns.items()
            for convert in db.ops.get_db_converters(column) + column.get_db_converters(db)
        ]


def instance_of(model: type[Row], fields: dict[str, Any]) -> Row:
    """A stored row, with its other fields deferred. Built as unpickling does, since `__init__` is slow."""
    instance = model.__new__(model)
    instance.__dict__ = fields
    instance._state = ModelState()
    instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
    return instance


def attach(instance: Model, relation: str, related: Model | None) -> None:
    """Give an instance a related one, as `select_related` would."""
    instance._state.fields_cache[relation] = related


class Stored:
    """An instance's fields as they are in the database, to tell later which of them have changed."""

    def __init__(self, instance: Model) -> None:
        self._instance = instance
        self.values = instance.__dict__.copy()
        for name in _json_fields_of(type(instance)):
            if self.values.get(name):
                self.values[name] = orjson.loads(orjson.dumps(self.values[name]))  # A quick deep copy.

    def changes(self) -> dict[str, Any]:
        """A field that was deferred at first, and has since been loaded or set, counts as changed."""
        fields, before = _fields_of(type(self._instance)), self.values
        return {
            name: now
            for name, now in self._instance.__dict__.items()
            if name in fields and before.get(name, _DEFERRED) != now
        }

    def updates(self, db: Any, *, guard: str = "") -> list[Statement]:
        """The one statement that stores the changes, or none.

        It raises `IntegrityError` if someone else has changed `guard`, a number that can't be null.
        """
        changes, instance = self.changes(), self._instance
        if not changes:
            return []
        model, guarded = type(instance), []
        if guard:
            guarded = [before := self.values[guard], changes.pop(guard, before) - before]
        given = [value(db, model, name, one) for name, one in (*changes.items(), ("id", instance.pk))]
        return [(_update_text(model, tuple(changes), guard), guarded + given)]


def value(db: Any, model: type[Model], name: str, given: Any) -> Any:
    """A parameter for comparing with, or storing in, one of a model's fields."""
    field = _fields_of(model)[name]
    if given is None or (type(given) in (int, str, bool) and not isinstance(field, JSONField)):
        return given
    if db.vendor == "postgresql" and type(given) in (UUID, datetime):
        return given
    if db.vendor == "postgresql" and isinstance(field, JSONField):
        return orjson.dumps(given)
    return field.get_db_prep_save(given, db)


def inserts(db: Any, model: type[Model], rows: Sequence[Mapping[str, Any]]) -> list[Statement]:
    """Each row names the same fields: all that may not be null, as defaults are not applied."""
    statements: list[Statement] = []
    for first in range(0, len(rows), ROWS_PER_INSERT):
        batch, names = rows[first : first + ROWS_PER_INSERT], tuple(rows[0])
        parameters = [value(db, model, name, row[name]) for row in batch for name in names]
        statements.append((_insert_text(model, names, len(batch)), parameters))
    return statements


@cache
def _fields_of(model: type[Model]) -> dict[str, Field]:
    return {field.attname: field for field in model._meta.concrete_fields}


@cache
def _json_fields_of(model: type[Model]) -> list[str]:
    return [name for name, field in _fields_of(model).items() if isinstance(field, JSONField)]


@cache
def _insert_text(model: type[Model], names: tuple[str, ...], count: int) -> str:
    columns = ", ".join(f'"{_fields_of(model)[name].column}"' for name in names)
    row = f"({', '.join(['%s'] * len(names))})"
    return f"INSERT INTO {model._meta.db_table} ({columns}) VALUES {', '.join([row] * count)}"


@cache
def _update_text(model: type[Model], names: tuple[str, ...], guard: str) -> str:
    assignments = [f'"{guard}" = CASE WHEN "{guard}" = %s THEN "{guard}" + %s END'] if guard else []
    assignments += [f'"{_fields_of(model)[name].column}" = %s' for name in names]
    return f"UPDATE {model._meta.db_table} SET {', '.join(assignments)} WHERE id = %s"
