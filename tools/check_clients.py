"""Generate clients from openapi.yaml, and finish a game through the Python and the TypeScript one.

    python -m tools.check_clients [python] [typescript] [kotlin] [swift] [dart]

It needs PyPI, and besides: Node.js 20 with npm for TypeScript; Java 11 for Kotlin, Swift and Dart, which are
generated but not compiled. Everything is installed and generated in a scratch folder.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

import yaml

from tools.cluster import ROOT, Web, clean_environment, run_tool

SCHEMA = ROOT / "openapi.yaml"
STEP_SECONDS = 600
_SCORE_LINE = re.compile(r"[12]\. .+: \d+")


class Workshop:
    """A copy of docs/examples, with the generators beside it."""

    def __init__(self, folder: Path, url: str) -> None:
        self.folder = folder / "examples"
        self.url = url
        self._tools = folder / "generators"
        ignored = shutil.ignore_patterns("node_modules", "five_peaks")
        shutil.copytree(ROOT / "docs" / "examples", self.folder, ignore=ignored)

    @cached_property
    def generators(self) -> Path:
        self.run(sys.executable, "-m", "venv", self._tools)
        pins = ROOT / "tools" / "client-requirements.txt"
        self.run(self._tools / "bin" / "pip", "install", "--quiet", "--no-compile", "--requirement", pins)
        return self._tools / "bin"

    def run(self, *command: str | Path) -> str:
        # The Python generator looks for its formatter on PATH.
        environment = {**os.environ, "PATH": f"{self._tools / 'bin'}{os.pathsep}{os.environ['PATH']}"}
        done = subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True, timeout=STEP_SECONDS
        )
        if done.returncode:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout[-4000:]}{done.stderr[-4000:]}")
        return done.stdout

    def play(self, *command: str | Path) -> str:
        scores = self.run(*command, self.url).splitlines()[-2:]
        if len(scores) != 2 or not all(map(_SCORE_LINE.fullmatch, scores)):
            sys.exit(f"{command[-1]} printed no final scores: {scores}")
        return f"finished a game ({'; '.join(scores)})"


def python(shop: Workshop) -> str:
    options = "--meta none --output-path five_peaks --config python-client.yaml --fail-on-warning"
    shop.run(shop.generators / "openapi-python-client", "generate", "--path", SCHEMA, *options.split())
    return shop.play(shop.generators / "python", "play.py")


def typescript(shop: Workshop) -> str:
    shop.run("npm", "ci", "--no-audit", "--no-fund")
    shop.run("npx", "--no", "openapi-typescript", SCHEMA, "--output", "five-peaks.d.ts")
    shop.run("npx", "--no", "tsc")
    return shop.play("node", "play.js")


def generate_only(generator: str, suffix: str, shop: Workshop) -> str:
    output = shop.folder / generator
    log = shop.run(
        shop.generators / "openapi-generator-cli", "generate", "-i", SCHEMA, "-g", generator, "-o", output
    )
    if errors := [line for line in log.splitlines() if "] ERROR " in line]:
        sys.exit("\n".join(errors))
    source = "".join(path.read_text() for path in output.rglob(f"*{suffix}"))
    paths = yaml.safe_load(SCHEMA.read_bytes())["paths"]
    operations = [described["operationId"] for methods in paths.values() for described in methods.values()]
    if missing := [name for name in operations if f" {name}(" not in source]:
        sys.exit(f"The {generator} client lacks {', '.join(missing)}.")
    return f"generated all {len(operations)} operations, not run"


#: Each check, and the programs that it needs.
CHECKS: dict[str, tuple[Callable[[Workshop], str], list[str]]] = {
    "python": (python, []),
    "typescript": (typescript, ["node", "npm"]),
    "kotlin": (partial(generate_only, "kotlin", ".kt"), ["java"]),
    "swift": (partial(generate_only, "swift6", ".swift"), ["java"]),
    "dart": (partial(generate_only, "dart", ".dart"), ["java"]),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="by default, all")
    languages = parser.parse_args().languages or list(CHECKS)
    for language in languages:
        if language not in CHECKS:
            parser.error(f"{language} is not one of {', '.join(CHECKS)}")
        if absent := [program for program in CHECKS[language][1] if not shutil.which(program)]:
            parser.error(f"{language} needs {' and '.join(absent)} on PATH")
    with (
        tempfile.TemporaryDirectory(prefix="fivepeaks-clients-") as folder,
        Web(Path(folder), clean_environment() | {"FIVEPEAKS_DATA_DIR": folder}) as server,
    ):
        shop = Workshop(Path(folder), server.url)
        for language in languages:
            began = time.monotonic()
            outcome = CHECKS[language][0](shop)
            print(f"{language}: {outcome}, in {time.monotonic() - began:.0f} s", flush=True)


if __name__ == "__main__":
    run_tool(main)
