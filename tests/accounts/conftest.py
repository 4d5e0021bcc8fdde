from types import SimpleNamespace

import pytest

from accounts.models import User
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


@pytest.fixture
def heard():
    """`heard(signal)` is a list that grows by the names of the users in each sending."""
    connected = []

    def listen(signal):
        sendings = []

        def note(**details):
            sendings.append(
                " ".join(str(value) for value in details.values() if isinstance(value, User | str))
            )

        signal.connect(note)
        connected.append((signal, note))
        return sendings

    yield listen
    for signal, note in connected:
        signal.disconnect(note)
