"""The files in which web workers keep their metrics."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def forget_the_dead(folder: Path) -> None:
    """A killed worker's requests still count, but its streams are no longer open."""
    for path in folder.glob("gauge_live*.db"):
        # On Windows, signal 0 is Ctrl-C. There a file can't be deleted while its worker has it open.
        if sys.platform == "win32" or not _is_alive(int(path.stem.rpartition("_")[2])):
            with suppress(FileNotFoundError, PermissionError):
                path.unlink()


def _is_alive(process_id: int) -> bool:
    try:
        os.kill(process_id, 0)
    except OSError:
        return False
    return True
