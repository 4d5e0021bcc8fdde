"""Whether the database has run out of disk. Small updates may go on working when it has, and moves not."""

import shutil
import time

from django.conf import settings

#: A write that found the disk full counts for this long.
REMEMBERED_SECONDS = 3
#: With less than this beside the SQLite file, its log can't grow.
LEAST_FREE_BYTES = 1024 * 1024

_full_until = 0.0


def note(error: BaseException) -> None:
    global _full_until
    cause = error.__cause__
    if getattr(cause, "sqlstate", "") == "53100" or getattr(cause, "sqlite_errorname", "") == "SQLITE_FULL":
        _full_until = time.monotonic() + REMEMBERED_SECONDS


def is_short() -> bool:
    if time.monotonic() < _full_until:
        return True
    return settings.STANDALONE and shutil.disk_usage(settings.DATA_DIR).free < LEAST_FREE_BYTES
