"""What every program does first."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured


@contextmanager
def plain_refusal() -> Iterator[None]:
    """End the program plainly on a wrong setting, which Django and Celery would bury or hide."""
    try:
        yield
    except ImproperlyConfigured as error:
        sys.exit(f"Configuration error: {error}")


def load_settings() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fivepeaks.settings")
    with plain_refusal():
        settings.INSTALLED_APPS  # noqa: B018
    if settings.LOG_FORMAT == "json":
        _reconfigure(sys.stderr, "utf-8")


def tolerate_any_console(is_data: bool = False) -> None:
    """Print what the console's encoding lacks as an escape. That would spoil data, which is UTF-8 instead."""
    _reconfigure(sys.stdout, "utf-8" if is_data else None)


def _reconfigure(stream: object, encoding: str | None) -> None:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding=encoding, errors="backslashreplace")
