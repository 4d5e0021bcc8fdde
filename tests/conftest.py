import itertools
import time
from types import SimpleNamespace

import pytest
from django.core.cache import cache

from fivepeaks.core import limits, shares
from tests.api import Caller
from tests.servers import Server

SLOW = (
    "tests/web/",
    "tests/accounts/oauth/test_browser.py",
    "tests/test_guides.py",
    "tests/end_to_end/test_correspondence.py",
    "tests/end_to_end/test_restart.py",
    "tests/end_to_end/test_schemathesis.py",
    "tests/upgrades/test_integrations.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def _fresh_limits_and_cache(monkeypatch):
    # Each test begins as the rate windows do, so that none ends in the middle of it.
    since_midnight = time.time() % 86400
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: time.time() - since_midnight))
    limits.forget_local_counts()
    cache.clear()


@pytest.fixture
def steady_ledgers(monkeypatch):
    """Each timed piece of work costs the same and no charge fades, so a pause changes nobody's turn."""
    now, ticks = time.time(), itertools.count(step=1 / 64)
    monkeypatch.setattr(shares, "time", SimpleNamespace(time=lambda: now, monotonic=lambda: next(ticks)))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A `serve` process for one module's tests, with no rate limits."""
    with Server(tmp_path_factory.mktemp("server"), FIVEPEAKS_THROTTLE="off") as running:
        yield running


@pytest.fixture
def ala(db):
    return Caller.named("Ala")


@pytest.fixture
def bartek(db):
    return Caller.named("Bartek")


@pytest.fixture
def celina(db):
    return Caller.named("Celina")


@pytest.fixture
def anonymous(db):
    return Caller()
