"""The program of a thinking process: one JSON question a line in, one answer a line out.

It is told an edition and a seat's view and nothing else, so a bot can't see what its seat can't.
"""

import json
import os
import sys
import traceback
from typing import Any

from bots import thinking
from games import engine

NICENESS = 10


def answer(question: dict[str, Any], editions: dict[str, engine.Edition]) -> Any:
    view = question["view"]
    if "edition" in question:
        editions[view["edition"]] = engine.parse_edition(question["edition"])
    edition, options = editions[view["edition"]], question["options"]
    if "about" not in question:
        return thinking.plan_turn(edition, view, **options)
    from bots.coach import advice  # Only now, as it brings numpy, which the lighter bots do without.

    return getattr(advice, question["about"])(edition, view, **options)


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)  # Requests come before bots.
    editions: dict[str, engine.Edition] = {}
    for line in sys.stdin.buffer:  # Ends when the parent does, however it dies.
        try:
            reply: dict[str, Any] = {"answer": answer(json.loads(line), editions)}
        except Exception:
            reply = {"error": traceback.format_exc()}
        try:
            os.write(sys.stdout.fileno(), json.dumps(reply).encode() + b"\n")
        except BrokenPipeError:
            return


if __name__ == "__main__":
    main()
