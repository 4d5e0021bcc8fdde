"""How either drill reports, and a way to make sure that it can fail."""

import shutil
import tempfile
import traceback
from collections.abc import Mapping, Sequence
from pathlib import Path

import psycopg

from tools.drill.clients import DrillFailure

MOST_COMPLAINTS_SHOWN = 20


def fail(
    complaints: Sequence[str], logs: Mapping[str, Path], history: Sequence[str] = (), name: str = "The drill"
) -> int:
    """Print the complaints, keep them with the logs, and give the exit status."""
    folder = Path(tempfile.mkdtemp(prefix="fivepeaks-drill-"))
    for process, path in logs.items():
        shutil.copy(path, folder / f"{process}.log")
    ending = f"{name} FAILED with {len(complaints)} complaints. They and the logs are in {folder}"
    (folder / "report.txt").write_text("\n".join([*history, *complaints, ending, ""]))
    print(*history, *complaints[:MOST_COMPLAINTS_SHOWN], ending, sep="\n")
    return 1


def describe(error: Exception) -> str:
    return str(error) if isinstance(error, DrillFailure) else "".join(traceback.format_exception(error))


def listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {what}" for what, count in sorted(counts.items()))


def make_lossy(url: str) -> None:
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("ALTER SYSTEM SET synchronous_commit = off")
        database.execute("ALTER SYSTEM SET wal_writer_delay = '10s'")
        database.execute("SELECT pg_reload_conf()")
