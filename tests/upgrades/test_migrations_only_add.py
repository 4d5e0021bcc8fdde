"""A release can still insert and delete its rows once today's migrations have run."""

import sqlite3
from contextlib import closing

import pytest
from django.apps import apps

from games.models import Game, Seat, StoredEdition
from tests.compat import releases

NEVER_DELETED = (Game, Seat, StoredEdition)


@pytest.fixture(scope="module", params=releases.RELEASES, ids=lambda path: path.name)
def released(request, tmp_path_factory):
    """Its columns, each with its table."""
    folder = tmp_path_factory.mktemp("release")
    releases.restore(request.param, {"FIVEPEAKS_DATA_DIR": folder})
    with closing(sqlite3.connect(folder / "fivepeaks.sqlite3")) as database:
        return set(
            database.execute("SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c")
        )


def added_fields(released):
    fields = (field for model in apps.get_models(True) for field in model._meta.local_concrete_fields)
    return [field for field in fields if (field.model._meta.db_table, field.column) not in released]


def knows(released, model):
    return (model._meta.db_table, model._meta.pk.column) in released


def test_it_can_leave_out_every_column_that_is_added(released):
    added = [field for field in added_fields(released) if knows(released, field.model)]
    assert [str(field) for field in added if not (field.null or field.has_db_default())] == []


def test_no_constraint_that_is_added_blocks_its_deletes(released):
    keys = [field for field in added_fields(released) if field.is_relation and field.db_constraint]
    blocking = [key for key in keys if knows(released, key.related_model)]
    assert [str(key) for key in blocking if key.related_model not in NEVER_DELETED] == []
