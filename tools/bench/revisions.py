"""Another revision of this repository, to run beside the working tree with the same Python."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.cluster import ROOT


@contextmanager
def unpacked(revision: str) -> Iterator[Path]:
    """Its files, in a scratch folder outside the checkout."""
    archive = subprocess.run(["git", "archive", "--end-of-options", revision], cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"Git cannot unpack {revision}: {archive.stderr.decode(errors='replace').strip()}")
    with TemporaryDirectory(prefix="fivepeaks-revision-") as folder:
        subprocess.run(["tar", "-xf", "-", "-C", folder], input=archive.stdout, check=True)
        yield Path(folder)


def manage(tree: Path) -> list[str]:
    """Runs a tree's code, but never from inside another tree: Celery imports from the working directory."""
    return [sys.executable, str(tree / "manage.py")]
