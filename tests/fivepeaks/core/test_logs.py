import json
import logging
from types import SimpleNamespace

import pytest
from django.db import OperationalError

from fivepeaks.core.monitoring import logs

SECRET = "s3cret" * 6


def record(message, *args, name="games", level=logging.ERROR, error=None, **extra):
    exc_info = error and (type(error), error, None)
    return logging.getLogger(name).makeRecord(name, level, "", 0, message, args, exc_info, extra=extra)


@pytest.mark.parametrize("form", logs.LINES)
@pytest.mark.parametrize(
    "text",
    [
        f"token fp_{SECRET}",
        f"'fps_{SECRET}'",
        f"whsec_{SECRET}==",
        f"Authorization: Bearer {SECRET}",
        f"redis://:{SECRET}@cache/0",
        f"/reset-password?lang=pl&code={SECRET}",
        f"/unsubscribe/1.turn:{SECRET}",
    ],
)
def test_secrets_are_hidden_in_messages_and_exceptions(form, text):
    line = logs.Formatter(form).format(record("At %s, it failed", text, error=ValueError(text)))
    assert "s3cret" not in line
    assert line.count("[hidden]") == 2 and "it failed" in line


def test_a_json_line_is_one_line_with_the_requests_id():
    token = logs.request_id.set("abc")
    line = logs.Formatter("json").format(record('one\n{"two": "\ud800"}'))
    logs.request_id.reset(token)
    assert "\n" not in line
    assert json.loads(line).items() >= {"level": "error", "logger": "games", "request_id": "abc"}.items()


def test_a_failed_request_is_named_by_its_route():
    request = SimpleNamespace(resolver_match=SimpleNamespace(route="join/<str:code>"))
    failed = record("Error: %s", f"/join/{SECRET}", name="django.request", error=KeyError(), request=request)
    assert logs.Calm().filter(failed)
    assert failed.getMessage() == "A request failed: /join/<str:code>"
    assert not logs.Calm().filter(record("Service Unavailable: %s", f"/join/{SECRET}", name="django.request"))


def test_an_outage_is_a_warning_now_and_then_but_every_fault_is_told():
    calm = logs.Calm()
    first, second, later = (record("Task failed", error=OperationalError("refused")) for _ in range(3))
    later.created += logs.REPEAT_SECONDS
    assert [calm.filter(each) for each in (first, second, later)] == [True, False, True]
    assert (first.getMessage(), first.exc_info) == ("The database is unavailable: refused", None)
    assert all(calm.filter(record("Task failed", error=KeyError())) for _ in range(2))
