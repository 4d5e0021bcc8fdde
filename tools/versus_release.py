"""Match a bot against a level of an earlier release, which answers through its own `think` command.

    python -m tools.versus_release expert --games 100 --checkpoint versus.checkpoint

Each deal is played from both seats. The release thinks against its clock, so leave it a core.
"""

import argparse
import json
import subprocess
import sys
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from bots.arena.checkpoints import CheckpointError
from bots.arena.entrants import Entrant, parse_entrant
from bots.arena.matches import Fixture, Game, Outcome, fixtures, play_out
from bots.arena.standings import standings, standings_text
from bots.arena.tournament import play_tournament
from bots.management.options import add_processes_option, whole_number
from games.engine import BUNDLED_IDS, Edition, bundled_edition
from games.engine.editions.files import DEFAULT_EDITION
from tools.bench.revisions import manage, unpacked

FIRST_RELEASE = "1edd797"


class GameWithThinker(Game):
    """The entrant called `name` only stands for the process that answers."""

    def __init__(self, edition: Edition, fixture: Fixture, name: str, thinker: subprocess.Popen[str]) -> None:
        super().__init__(edition, fixture)
        self._name = name
        self._thinker = thinker

    def plan(self) -> list[str]:
        if self.entrants[self.state.seat].name != self._name:
            return super().plan()
        assert self._thinker.stdin and self._thinker.stdout
        record = self.record().to_json() | {"edition_data": self.state.edition.data}
        with suppress(BrokenPipeError):
            print(json.dumps(record), file=self._thinker.stdin, flush=True)
        answer = self._thinker.stdout.readline().strip()
        if not answer:
            raise ChildProcessError(f"{self._name} gave no answer")
        return [answer]


def play(tree: Path, level: str, name: str, edition: Edition, fixture: Fixture) -> Outcome:
    command = [*manage(tree), "think", "--level", level]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=tree, stdin=pipe, stdout=pipe, text=True) as thinker:
        return play_out(GameWithThinker(edition, fixture, name, thinker))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("player", help="as `arena` takes one")
    parser.add_argument("--level", default="hard", help="the release's (default hard)")
    parser.add_argument("--revision", default=FIRST_RELEASE, help="default: release 1.0.0")
    parser.add_argument(
        "--tree", type=Path, metavar="DIR", help="or a folder that holds a release, compiled perhaps"
    )
    parser.add_argument("--edition", choices=BUNDLED_IDS, default=DEFAULT_EDITION)
    parser.add_argument("--games", type=whole_number(1, 100_000), default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--checkpoint", type=Path, metavar="FILE", help="keep results here, and go on from them"
    )
    parser.add_argument("--save", type=Path, metavar="FILE", help="add each game's record as a line")
    add_processes_option(parser)
    options = parser.parse_args(arguments)
    rival = Entrant(f"{options.level} of {options.tree or options.revision}")
    try:
        with ExitStack() as stack:
            games = fixtures([parse_entrant(options.player), rival], options.games, options.seed)
            tree = options.tree.resolve() if options.tree else stack.enter_context(unpacked(options.revision))
            outcomes = play_tournament(
                bundled_edition(options.edition),
                games,
                options.processes,
                checkpoint=options.checkpoint,
                saved=stack.enter_context(options.save.open("a", encoding="utf-8")) if options.save else None,
                play=partial(play, tree, options.level, rival.name),
            )
    except CheckpointError as error:
        sys.exit(f"{options.checkpoint}: {error}")
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    for outcome in outcomes:  # It thought in another process, whose time is not known here.
        outcome.turn_seconds[outcome.names.index(rival.name)] = [float("nan")]
    print(standings_text(standings(outcomes)))


if __name__ == "__main__":
    main()
