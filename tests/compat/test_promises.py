"""A release may add to what earlier ones offered, and may change none of it."""

import tomllib

import pytest
import yaml

from tests.compat import names, openapi
from tests.compat.releases import RELEASES
from tools.cluster import ROOT

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def read(path):
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def test_the_present_version_is_frozen():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert version in [release.name for release in RELEASES], "Run python -m tools.freeze"
    assert read(ROOT / "openapi.yaml")["info"]["version"] == version


@each_release
def test_the_api_only_grows(release):
    assert openapi.breaks(read(release / "openapi.yaml"), read(ROOT / "openapi.yaml")) == []


@each_release
def test_commands_settings_engine_names_migrations_and_editions_stay(release):
    released = (release / "names.txt").read_text().splitlines()
    assert {line.split()[0] for line in released} >= {"command", "setting", "engine", "migration", "edition"}
    assert sorted(set(released) - set(names.public_names())) == []
