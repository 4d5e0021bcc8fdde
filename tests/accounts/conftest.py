from types import SimpleNamespace

import pytest

from fivepeaks.core import limits
from tests.accounts import support


@pytest.fixture
def fresh_limits(monkeypatch):
    """No earlier test has used a limit up, and no window ends in the middle of this one."""
    limits.forget_local_counts()
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: 1_800_000_000.0))
    yield
    limits.forget_local_counts()


@pytest.fixture
def service(db, fresh_limits, settings):
    settings.THROTTLE = settings.MAIL_ENABLED = True
    settings.ALLOWED_HOSTS = ["*"]


@pytest.fixture
def lucja(service):
    return support.registered()


@pytest.fixture
def pocket_app(service):
    return support.App(support.registered("Maker"))
