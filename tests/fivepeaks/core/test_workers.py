import os
import subprocess
import sys
from types import SimpleNamespace

from fivepeaks.core.monitoring import workers


def test_only_a_dead_workers_gauges_are_forgotten(tmp_path):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as dead:
        kept = {f"gauge_livesum_{os.getpid()}.db", f"counter_{dead.pid}.db"}
    for name in [*kept, f"gauge_livesum_{dead.pid}.db"]:
        (tmp_path / name).touch()
    workers.forget_the_dead(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == kept


def test_no_signal_is_sent_on_windows(tmp_path, monkeypatch):
    signals = []
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(workers, "os", SimpleNamespace(kill=lambda *sent: signals.append(sent)))
    (tmp_path / "gauge_livesum_7.db").touch()
    workers.forget_the_dead(tmp_path)
    assert not signals and not list(tmp_path.iterdir())
