"""A copy of docs/examples and the schema, with the generators installed beside them."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tools.cluster import ROOT

DOCUMENTED_URL = "http://127.0.0.1:8000"
STEP_SECONDS = 600
JAKARTA_ANNOTATIONS = Path("/usr/share/java/jakarta-annotation-api.jar")
GO_LIBRARIES = Path("/usr/share/gocode")


class Workshop:
    def __init__(self, top: Path) -> None:
        self.folder = top / "docs" / "examples"
        self.generators = top / "generators"
        generated = shutil.ignore_patterns("node_modules", "five_peaks", "fivepeaks", "client", "classes")
        shutil.copytree(ROOT / "docs" / "examples", self.folder, ignore=generated)
        shutil.copy(ROOT / "openapi.yaml", top)
        (top / "go" / "src").mkdir(parents=True)
        (top / "go" / "src" / "example").symlink_to(self.folder / "go")
        self.environment = {
            **os.environ,
            "PATH": f"{self.generators / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "no_proxy": "127.0.0.1",
            # Debian's Go libraries are found by path, and so the example must be too.
            "GO111MODULE": "off",
            "GOPATH": f"{top / 'go'}{os.pathsep}{GO_LIBRARIES}",
            # These programs end before the optimising compiler pays off.
            "JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
        }
        self.run(sys.executable, "-m", "venv", self.generators)
        pins = ROOT / "tools" / "client-requirements.txt"
        self.run("pip", "install", "--quiet", "--no-compile", "--requirement", pins)
        # Debian lacks Jackson's module for dates, but the generator's own jar holds all of Jackson.
        jars = [*self.generators.rglob("openapi-generator.jar"), JAKARTA_ANNOTATIONS]
        self.environment["CLASSPATH"] = os.pathsep.join(map(str, jars))

    def follow_guide(self, language: str, url: str = DOCUMENTED_URL) -> str:
        """Run the commands that stand under `# Language` in the guide, and give what they print."""
        guide = (ROOT / "docs" / "client-guide.md").read_text()
        found = re.search(
            rf"^# {language}\n(.*?)^(?:\n|```)", guide, re.IGNORECASE | re.MULTILINE | re.DOTALL
        )
        if not found:
            sys.exit(f"The client guide has no commands for {language}.")
        return self.run("bash", "-euo", "pipefail", "-c", found[1].replace(DOCUMENTED_URL, url))

    def run(self, *command: str | Path) -> str:
        with self._started(command, stdin=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            printed, errors = process.communicate()
        if process.returncode:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{printed[-2000:]}{errors[-4000:]}")
        return printed

    @contextmanager
    def converse(self, *command: str | Path) -> Iterator[Callable[[Any], str]]:
        """Start a program that answers each line of JSON with a line of text."""
        with self._started(command, stdin=subprocess.PIPE) as process:

            def ask(question: Any) -> str:
                assert process.stdout
                print(json.dumps(question), file=process.stdin, flush=True)
                return process.stdout.readline().strip() or sys.exit(f"{command[0]} died on {question}")

            yield ask

    @contextmanager
    def _started(self, command: tuple[str | Path, ...], **pipes: Any) -> Iterator[subprocess.Popen[str]]:
        """It ends, with its children, when the block does or the time is up."""
        with subprocess.Popen(
            command,
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
            **pipes,
        ) as process:

            def stop() -> None:
                if process.returncode is None:
                    with suppress(ProcessLookupError):
                        os.killpg(process.pid, signal.SIGKILL)

            limit = threading.Timer(STEP_SECONDS, stop)
            limit.start()
            try:
                yield process
            finally:
                limit.cancel()
                stop()
