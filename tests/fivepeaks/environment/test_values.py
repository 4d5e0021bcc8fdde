import json
import os
import sqlite3
from contextlib import closing

import pytest
from django.core import signing
from django.core.exceptions import ImproperlyConfigured

from tests.fivepeaks.environment.support import PRODUCTION, read, read_production, run
from tests.games.engine.positions import edition_data
from tools.cluster import MANAGE

KEY = PRODUCTION["FIVEPEAKS_SECRET_KEY"]
WRAPPINGS = ['"{}"', "'{}'", "“{}”", "\ufeff{}", ' "{}"\r', "{}\u200b", "\"'{}'\""]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_quotes_and_invisible_characters_are_no_part_of_a_value(tmp_path, wrapping):
    plain = {
        "DATABASE_URL": PRODUCTION["DATABASE_URL"],
        "REDIS_URL": PRODUCTION["REDIS_URL"],
        "FIVEPEAKS_DATA_DIR": str(tmp_path / "my data"),
        "FIVEPEAKS_EDITIONS_DIR": str(tmp_path),
        "FIVEPEAKS_PUBLIC_URL": "https://play.example.org",
        "FIVEPEAKS_TRUSTED_PROXIES": '"10.0.0.1", "10.0.0.2"',
        "FIVEPEAKS_WEB_THREADS": "3",
        "FIVEPEAKS_THROTTLE": "off",
        "FIVEPEAKS_RATE_HINTS": "3/hour",
        "FIVEPEAKS_LOG_FORMAT": "text",
        "FIVEPEAKS_EMAIL_URL": "smtp+tls://mail.test",
        "FIVEPEAKS_EMAIL_FROM": "Club <club@example.org>",
    }
    wrapped = read_production(**{name: wrapping.format(value) for name, value in plain.items()})
    expected = {name: value for name, value in vars(read_production(**plain)).items() if name.isupper()}
    assert {name: getattr(wrapped, name) for name in expected} == expected
    assert not wrapped.warnings


@pytest.mark.parametrize("source", ["FIVEPEAKS_SECRET_KEY", "secret_key"])
@pytest.mark.parametrize("key", [f"\ufeff{KEY}", f'"{KEY}"'])
def test_a_wrapped_key_is_pointed_out_and_reads_what_either_form_signed(tmp_path, source, key):
    (tmp_path / "secret_key").write_text(f"{key}\r\n", encoding="utf-8")
    found = read(FIVEPEAKS_DATA_DIR=str(tmp_path), **({source: key} if source.isupper() else {}))
    assert key == found.SECRET_KEY
    assert source in found.warnings and "BOM" in found.warnings and KEY not in found.warnings
    link = signing.dumps("link", key=KEY)
    assert signing.loads(link, key=found.SECRET_KEY, fallback_keys=found.SECRET_KEY_FALLBACKS) == "link"


def test_the_generated_key_is_kept_and_a_damaged_one_is_refused(tmp_path):
    folder = {"FIVEPEAKS_DATA_DIR": str(tmp_path)}
    assert read(**folder).SECRET_KEY == read(**folder).SECRET_KEY
    for content, cause in [(b"", "is damaged"), (KEY.encode("utf-16"), "is not plain text")]:
        (tmp_path / "secret_key").write_bytes(content)
        with pytest.raises(ImproperlyConfigured, match=f"secret_key {cause}"):
            read(**folder)


def test_a_key_is_made_on_a_disk_that_has_no_links(tmp_path, monkeypatch):
    def refuse(*paths):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    key = read(FIVEPEAKS_DATA_DIR=str(tmp_path)).SECRET_KEY
    assert [path.read_text() for path in tmp_path.iterdir()] == [key]


@pytest.mark.parametrize("written", ['"data"', "$PLACE", 'data"'])
def test_a_folder_is_the_one_meant_unless_the_literal_one_exists(tmp_path, monkeypatch, written):
    monkeypatch.chdir(tmp_path)
    assert tmp_path / "data" == read(FIVEPEAKS_DATA_DIR=written, PLACE="data").DATA_DIR
    (tmp_path / written).mkdir()
    found = read(FIVEPEAKS_DATA_DIR=written, PLACE="data")
    assert tmp_path / written == found.DATA_DIR
    assert found.warnings.startswith("FIVEPEAKS_DATA_DIR has quotes")


@pytest.mark.parametrize(
    "name", ["FIVEPEAKS_THROTLE", "fivepeaks_throttle", "\ufeffFIVEPEAKS_THROTTLE", "FIVEPEAKS_THROTTLE "]
)
def test_a_misspelt_name_is_pointed_out(name):
    assert read(**{name: "off"}).warnings.endswith("is ignored. Is it FIVEPEAKS_THROTTLE?")


def test_a_missing_editions_folder_is_pointed_out(tmp_path):
    assert "there is no folder" in read(FIVEPEAKS_EDITIONS_DIR=str(tmp_path / "absent")).warnings


def test_sqlite_flushes_the_drive_on_macos():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(read().DATABASES["default"]["OPTIONS"]["init_command"])
        assert database.execute("PRAGMA fullfsync").fetchall() == [(1,)]


def test_a_command_prints_in_any_encoding(tmp_path):
    file = tmp_path / "żółw.json"
    file.write_text(json.dumps({**edition_data(), "name": "Pudełko"}))
    result = run(tmp_path, *MANAGE, "check_edition", file, "--games", "0", PYTHONIOENCODING="cp1252")
    assert result.returncode == 0, result.stderr
    assert r"Pude\u0142ko" in result.stdout
