"""dumpdata and loaddata would cut times to milliseconds, reuse deleted rows' ids and fill the memory."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import psycopg
from django.apps import apps
from django.contrib.auth import get_user_model
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper as SQLite
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from games.models import Game

SOURCE = "import_source"


class Command(BaseCommand):
    help = "Copy a stopped service's SQLite database into the unused PostgreSQL database at DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="fivepeaks.sqlite3, which is only read")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL, REDIS_URL and FIVEPEAKS_SECRET_KEY for the new service.")
        if not file.is_file():
            raise CommandError(f"There is no file {file}.")
        call_command("migrate", verbosity=0, interactive=False)
        read_only = {"NAME": f"{file.resolve().as_uri()}?mode=ro", "OPTIONS": {}}
        source = connections[SOURCE] = SQLite({**connection.settings_dict, **read_only}, SOURCE)
        try:
            # The first transaction makes the source one snapshot; the second makes the copy all or nothing.
            with transaction.atomic(SOURCE), transaction.atomic():
                rows = _copy_all(source)
        except (DatabaseError, psycopg.Error) as error:
            raise CommandError(f"Nothing was copied: {error}") from error
        finally:
            source.close()
            del connections[SOURCE]
        self.stdout.write(f"Copied {rows} rows, with {Game.objects.count()} games.")


def _copy_all(source: BaseDatabaseWrapper) -> int:
    if get_user_model().objects.exists() or Game.objects.exists():
        raise CommandError("The PostgreSQL database already has users or games. Use a new one.")
    ours, theirs = (set(MigrationRecorder(side).applied_migrations()) for side in (connection, source))
    if ours != theirs:
        raise CommandError("That is not a database of this release. Start this release on it once, first.")
    models = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
    with connection.cursor() as cursor:
        cursor.execute(f"TRUNCATE {tables}")  # Migrating has made permissions and content types.
        rows = sum(_copy(model, cursor) for model in models)
        _continue_ids(models, source, cursor)
        cursor.execute(f"ANALYZE {tables}")
    return rows


def _copy(model: type[Model], cursor: Any) -> int:
    quoted, fields = connection.ops.quote_name, model._meta.local_concrete_fields
    columns = ", ".join(quoted(str(field.column)) for field in fields)
    rows = model._base_manager.using(SOURCE).order_by().values_list(*(field.attname for field in fields))
    with cursor.copy(f"COPY {quoted(model._meta.db_table)} ({columns}) FROM STDIN") as copy:
        for row in rows.iterator():
            values = zip(fields, row, strict=True)
            copy.write_row([field.get_db_prep_save(value, cursor.db) for field, value in values])
    return cursor.rowcount


def _continue_ids(models: list[type[Model]], source: BaseDatabaseWrapper, cursor: Any) -> None:
    """From the highest id ever given out: a link or a cursor may still name a row that was deleted."""
    with source.cursor() as reader:
        highest = dict(reader.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
    for model in models:
        table = model._meta.db_table
        if highest.get(table):
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                [table, model._meta.pk.column, highest[table]],
            )
