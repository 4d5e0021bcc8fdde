"""Generate clients from openapi.yaml with the client guide's own commands, and use them on a real server.

    python -m tools.check_clients [python] [typescript] [go] [java] [kotlin] [swift] [dart]

The first four finish a game and call every operation with only its required fields, while every reply holds
fields that the schema lacks. The others are generated, but not compiled. It needs PyPI and the system
packages that .ci/run installs. Everything else is installed and generated in a scratch folder.
"""

import argparse
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tools.check_clients import calls
from tools.check_clients.languages import LANGUAGES, Language
from tools.check_clients.operations import OPERATIONS
from tools.check_clients.relay import Exchange, Relay
from tools.check_clients.stage import Stage
from tools.check_clients.workshop import Workshop
from tools.cluster import Web, clean_environment, run_tool
from tools.sinks import HttpSink

_SCORE_LINE = re.compile(r"[12]\. .+: \d+")


class _Receiver(HttpSink):
    """Takes webhooks and pushes alike."""

    def take(self, path: str, headers: dict[str, str], body: bytes) -> int:
        return 204


def check(name: str, language: Language, shop: Workshop, server_url: str) -> str:
    if language.driver is None:
        return _generate_only(name, language, shop)
    with Relay(server_url) as relay, _Receiver() as receiver:
        played = _judge_game(shop.follow_guide(name, relay.url), relay.take())
        with shop.converse(*language.driver(shop), relay.url) as ask:
            called = calls.call_everything(ask, relay, Stage(server_url, f"{receiver.origin}/hook"))
    return f"{played}; {called}"


def _judge_game(printed: str, exchanges: list[Exchange]) -> str:
    *_, size, first, second = ["", "", "", *printed.splitlines()]
    if not (_SCORE_LINE.fullmatch(first) and _SCORE_LINE.fullmatch(second)):
        sys.exit(f"The example printed no final scores:\n{printed[-1000:]}")
    plays = [each for each in exchanges if "/games/" in each.target]
    if not all("since=" in each.target for each in plays) or not any(each.gzipped for each in plays):
        sys.exit("The example doesn't use `since` and gzip throughout.")
    board = [each.reply["board"] for each in plays if "board" in each.reply][-1]
    if size != f"The map has {len(board['fields'])} fields.":
        sys.exit(f"The example ended with another board than the server's: {size}")
    return f"finished a game in {len(plays)} requests ({first}; {second})"


def _generate_only(name: str, language: Language, shop: Workshop) -> str:
    if errors := [line for line in shop.follow_guide(name).splitlines() if "] ERROR " in line]:
        sys.exit("\n".join(errors))
    source = "".join(path.read_text() for path in (shop.folder / name).rglob(f"*{language.suffix}"))
    if missing := [each.id for each in OPERATIONS if f" {each.id}(" not in source]:
        sys.exit(f"The {name} client lacks {', '.join(missing)}.")
    return f"generated all {len(OPERATIONS)} operations, not run"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="by default, all")
    names = parser.parse_args().languages or list(LANGUAGES)
    for name in names:
        if name not in LANGUAGES:
            parser.error(f"{name} is not one of {', '.join(LANGUAGES)}")
        if absent := [program for program in LANGUAGES[name].programs if not shutil.which(program)]:
            parser.error(f"{name} needs {' and '.join(absent)} on PATH")
        for package, path in LANGUAGES[name].libraries.items():
            if not path.exists():
                parser.error(f"{name} needs {path}, from Debian's {package}")
    switches = {"FIVEPEAKS_THROTTLE": "off", "FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE": "on"}
    with (
        tempfile.TemporaryDirectory(prefix="fivepeaks-clients-") as folder,
        Web(Path(folder), clean_environment() | switches | {"FIVEPEAKS_DATA_DIR": folder}) as server,
    ):
        shop = Workshop(Path(folder) / "workshop")
        for name in names:
            began = time.monotonic()
            outcome = check(name, LANGUAGES[name], shop, server.url)
            print(f"{name}, in {time.monotonic() - began:.0f} s: {outcome}", flush=True)


if __name__ == "__main__":
    run_tool(main)
