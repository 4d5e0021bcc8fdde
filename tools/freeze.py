"""Freeze the version in pyproject.toml, for the tests that hold later releases to it.

In tests/compat/releases/ it keeps openapi.yaml, the public names, and a database of users and games. In
tests/upgrades/releases/ it keeps further names, a database of OAuth apps, webhooks and waiting notices, and
one of a club. Each database is kept in SQLite and in PostgreSQL.

Run it once for a release, after `make schema`. It replaces that version's files, so never run it again for a
version that has been published. It needs PostgreSQL and Redis installed.

With `--integrations REVISION`, that git revision's own code makes only the database of OAuth apps.
"""

import argparse
import gzip
import json
import os
import random
import shutil
import sqlite3
import subprocess
import tempfile
import tomllib
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import django

from games.engine import RECOMMENDED_ID
from tests.compat.releases import FOLDER
from tests.end_to_end.players import BOT, ME, Listener, submit
from tests.servers import Server, eventually
from tests.upgrades import club, recording, restoring
from tests.upgrades.readings import lasting
from tools.bench import revisions
from tools.cluster import ROOT, Cluster, postgres_program, run_tool
from tools.playing import Json, plan, play_until

DATABASE = "fivepeaks.sqlite3"
LOGIN = {"username": "Łucja", "password": "a long walk uphill"}
#: Games are started until this many have ended without a kind of prompt that no stored game waits at.
FINISHED_GAMES = 2
RANDOM_ACTION_SHARE = 0.2


class Community:
    """People with games at every stage, and what the API tells them."""

    def __init__(self, server: Server) -> None:
        self.people = {"host": server.user(**LOGIN), "friend": server.user("Bartek"), "guest": server.guest()}
        self.host, self.friend, self.guest = self.people.values()
        self.games: dict[str, Json] = {}
        self.replies: list[tuple[str, str, Json]] = []

    def gather(self) -> Json:
        self._keep("finished in the default edition", play_until([self.host, self.friend], self._pair()))
        self._stop_at_every_prompt()
        resigned = self._pair()
        self.friend.call("POST", f"/games/{resigned['id']}/resign")
        self._keep("finished by resignation", resigned)
        listener = Listener(self.host)
        eventually(lambda: listener.last_id)
        cursor = listener.last_id
        waiting = self.host.call("POST", "/games", seats=[ME, {"kind": "open"}], visibility="public")
        self._keep("waiting", waiting)
        eventually(lambda: len(listener.events) >= waiting["version"])
        listener.drop()
        for name, person in self.people.items():
            self._ask(name, "/me", f"/users/{person.username}/history")
        self._ask("host", "/leaderboard")
        # Last: the server is killed while its first thinking process is still starting.
        unanswered = self.guest.call("POST", "/games", seats=[ME, BOT], shuffle_seats=False)
        self.games["bot to move"] = {
            "id": submit(self.guest, unanswered, "camp:rest")["id"],
            "people": ["guest"],
        }
        heard = [(event["game"], event["version"]) for event in listener.events]
        return {
            "frozen_at": datetime.now(UTC).isoformat(),
            "login": LOGIN,
            "tokens": {name: person.token for name, person in self.people.items()},
            "games": self.games,
            "replies": self.replies,
            "stream": {"person": "host", "cursor": cursor, "events": heard},
        }

    def _stop_at_every_prompt(self) -> None:
        last_move: Json = {}

        def choose(game: Json) -> list[str]:
            erratic = random.random() < RANDOM_ACTION_SHARE
            action = random.choice(game["prompt"]["actions"])["id"] if erratic else plan(game)[0]
            last_move.update(seat=game["your_seat"], version=game["version"], actions=[action])
            return [action]

        def is_new(game: Json) -> bool:
            return game["round"] > 3 and f"mid-turn at {game['prompt']['kind']}" not in self.games

        finished = 0
        while finished < FINISHED_GAMES:
            game = play_until([self.host, self.friend], self._pair(edition=RECOMMENDED_ID), is_new, choose)
            finished += "prompt" not in game
            label = f"mid-turn at {game['prompt']['kind']}" if "prompt" in game else f"finished {finished}"
            self._keep(label, game, last_move=dict(last_move))

    def _pair(self, **terms: str) -> Json:
        seats = [ME, {"kind": "user", "username": self.friend.username}]
        game = self.host.call("POST", "/games", seats=seats, shuffle_seats=False, **terms)
        return self.friend.call("POST", f"/games/{game['id']}/join")

    def _keep(self, label: str, game: Json, **more: Json) -> None:
        path = f"/games/{game['id']}"
        self.games[label] = {"id": game["id"], "people": ["host", "friend"], **more}
        self._ask("friend", path)
        self._ask("host", path, *([f"{path}/record"] if label.startswith("finished") else []))

    def _ask(self, name: str, *paths: str) -> None:
        self.replies += [(name, path, lasting(self.people[name].call("GET", path))) for path in paths]


def _compress(path: Path, text: str) -> None:
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def _dump(tree: Path, file: Path, contents: Json, draft: Path) -> None:
    """Keep an SQLite database, and the copy that the tree's code makes of it in PostgreSQL."""
    _compress(draft / "contents.json.gz", json.dumps(contents, ensure_ascii=False, indent=1))
    with closing(sqlite3.connect(file)) as database:
        _compress(draft / "sqlite.sql.gz", "\n".join(database.iterdump()))
    with Cluster() as cluster:
        copy = [*revisions.manage(tree), "import_sqlite", str(file)]
        subprocess.check_output(copy, env=cluster.environment, cwd=tree)
        dump = [postgres_program("pg_dump"), "--no-owner", "--rows-per-insert=100"]
        script = subprocess.check_output([*dump, cluster.variables["DATABASE_URL"]], encoding="utf-8")
    statements = [line for line in script.split("\n") if not line.startswith(("\\restrict", "\\unrestrict"))]
    _compress(draft / "postgres.sql.gz", "\n".join(statements))


def _record_games(folder: Path) -> Json:
    with Server(folder, standalone=True, FIVEPEAKS_THROTTLE="off") as server:
        contents = Community(server).gather()
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        waits_for_bot = "SELECT 1 FROM games_game WHERE status = 'active' AND awaiting_id IS NULL"
        if not database.execute(waits_for_bot).fetchone():
            raise SystemExit("The bots moved before the server was killed. Run this again.")
    print("Games:", ", ".join(contents["games"]))
    return contents


def _freeze_database(tree: Path, record: Callable[[Path], Json], draft: Path) -> None:
    draft.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        _dump(tree, Path(scratch) / DATABASE, record(Path(scratch)), draft)


def _freeze_integrations(tree: Path, drafts: Path) -> Path:
    draft = drafts / restoring.FOLDER.relative_to(ROOT) / _version(tree)
    _freeze_database(tree, partial(recording.record, tree), draft)
    return draft


def _freeze_release(drafts: Path) -> list[Path]:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.compat.names import public_names
    from tests.upgrades.names import further_names

    compat = drafts / FOLDER.relative_to(ROOT) / _version(ROOT)
    _freeze_database(ROOT, _record_games, compat)
    shutil.copy(ROOT / "openapi.yaml", compat)
    upgrades = _freeze_integrations(ROOT, drafts)
    _freeze_database(ROOT, club.record, upgrades / "club")
    for draft, names in ((compat, public_names()), (upgrades, further_names())):
        (draft / "names.txt").write_text("\n".join(names) + "\n")
    return [compat, upgrades]


def _version(tree: Path) -> str:
    return tomllib.loads((tree / "pyproject.toml").read_text())["project"]["version"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.freeze", description=__doc__)
    parser.add_argument("--integrations", metavar="REVISION")
    revision = parser.parse_args().integrations
    # Nothing reaches the checkout until all has been made.
    with tempfile.TemporaryDirectory() as drafts:
        if revision:
            with revisions.unpacked(revision) as tree:
                made = [_freeze_integrations(tree, Path(drafts))]
        else:
            made = _freeze_release(Path(drafts))
        for draft in made:
            shutil.copytree(draft, ROOT / draft.relative_to(drafts), dirs_exist_ok=True)
            print(f"Froze {draft.relative_to(drafts)}")


if __name__ == "__main__":
    run_tool(main)
