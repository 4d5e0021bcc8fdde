"""A small file system of the drill's own, which can be filled without harm to anything else."""

import errno
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

MEGABYTES = 384


@contextmanager
def small_disk() -> Iterator[Path | None]:
    """A tmpfs, or None where this user may not mount one."""
    with tempfile.TemporaryDirectory(prefix="fivepeaks-disk-") as folder:
        mounted = False
        with suppress(FileNotFoundError):
            command = ["mount", "-t", "tmpfs", "-o", f"size={MEGABYTES}m", "tmpfs", folder]
            mounted = subprocess.run(command, capture_output=True).returncode == 0
        try:
            yield Path(folder) if mounted else None
        finally:
            if mounted:
                subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(disk: Path) -> Iterator[None]:
    if not disk.is_mount():
        raise ValueError(f"{disk} shares its file system with other folders, so it must not be filled")
    with tempfile.TemporaryFile(dir=disk) as filler:
        size, step = 0, 16 << 20
        while step >= 512 and size <= MEGABYTES << 20:
            try:
                os.posix_fallocate(filler.fileno(), size, step)
                size += step
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
                step //= 2
        yield
