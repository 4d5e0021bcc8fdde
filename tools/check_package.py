"""Install the project outside the checkout, from a wheel and from a git URL, and play a game on each.

The wheel is built from the working tree, and must be compiled. The git URL names the last commit, and is
built with a compiler that fails, so it must be plain. It needs PyPI, a C compiler, PostgreSQL and Redis.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import requests

from tests.servers import Remote
from tools.cluster import ROOT, Cluster, Process, Web, clean_environment, run_tool
from tools.compile import PACKAGES, compiled_files, modules_lacking, sources
from tools.playing import play_until

PAGES = ["/", "/api/v1/docs", "/admin/login/", "/forgot-password", "/static/admin/css/base.css"]
SEATS = [{"kind": "me"}, {"kind": "bot", "level": "easy"}]
POLISH = {"Accept-Language": "pl"}
#: Prints the actions of twelve rounds among all levels. With no clock, they depend on the code alone.
BOTS_GAME = """
import math, random
from bots.levels import LEVELS
from bots.thinking import plan_turn
from games.engine import State, bundled_edition, deal, view

edition, levels = bundled_edition(), list(LEVELS)
state = State(edition, deal(edition, len(levels), random.Random(1)))
while not state.ended and state.round <= 12:
    seen, level = view(state, state.seat), levels[state.seat]
    for action in plan_turn(edition, seen, level=level, seed=1, nodes=1000, deadline=math.inf):
        state.apply(action)
        print(action)
"""


def expect(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"The installed package is wrong: {complaint}")


def git_files(*command: str) -> list[str]:
    return subprocess.check_output(["git", *command], cwd=ROOT, text=True).splitlines()


class Installation:
    """A new virtual environment, with the pinned versions of only what the package asks for."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.environment = {
            name: value for name, value in clean_environment().items() if name != "PYTHONPATH"
        }
        self.command = str(folder / "venv/bin/fivepeaks")
        self.run(sys.executable, "-m", "venv", "venv")

    def run(self, *command: str, **variables: str) -> str:
        environment = self.environment | variables
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True)
        expect(not done.returncode, f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
        return done.stdout + done.stderr

    def pip(self, *arguments: str, **variables: str) -> str:
        """What it says, and what the build does."""
        return self.run("venv/bin/pip", "--verbose", "--disable-pip-version-check", *arguments, **variables)

    def install(self, *requirement: str, **variables: str) -> str:
        return self.pip("install", "--constraint", str(ROOT / "requirements.txt"), *requirement, **variables)

    def expect_build(self, build: str) -> None:
        shown = self.run(self.command, "show_build")
        expect(shown.startswith(build), f"it should be {build}, and says {shown}")

    def bots_actions(self) -> list[str]:
        return self.run("venv/bin/python", "-c", BOTS_GAME).splitlines()

    def check(self, name: str, build: str, files: list[str]) -> None:
        self.expect_build(build)
        (site,) = self.folder.glob("venv/lib/python*/site-packages")
        shipped = [path for path in files if path.partition("/")[0] in PACKAGES]
        missing = [path for path in shipped if not (site / path).is_file()]
        compiled = [path.relative_to(site).as_posix() for path in compiled_files(site)]
        if build == "compiled":
            missing += [f"a compiled {module}" for module in modules_lacking(sources([]), compiled)]
        else:
            expect(not compiled, f"it holds {', '.join(compiled)}")
        expect(not missing, f"it lacks {', '.join(missing)}")
        # No setting of ours, so the data goes where it does for a newcomer.
        home = self.folder / name
        with Web(self.folder, self.environment | {"XDG_DATA_HOME": str(home)}, program=[self.command]) as web:
            check_pages(web.url, site, shipped)
            record = play(web.url)
            expect(web.stop() == 0 and "ERROR" not in web.log, f"its log is\n{web.log}")
        expect((home / "fivepeaks/fivepeaks.sqlite3").exists(), "its database is not in the data folder")
        (home / "record.json").write_text(json.dumps(record))
        self.run(self.command, "replay", str(home / "record.json"))
        self._check_production()
        played = f"a game of {len(record['actions'])} actions played"
        print(f"{name}: {len(shipped)} files and {len(compiled)} compiled ones installed, and {played}")

    def _check_production(self) -> None:
        """This shape imports more, and in a checkout the development tools hide a missing dependency."""
        with Cluster() as cluster:
            variables = self.environment | cluster.variables
            web = cluster.start(Web(cluster.folder, variables, program=[self.command]))
            celery = [str(self.folder / "venv/bin/celery"), "-A", "fivepeaks", "worker", "--beat"]
            worker = cluster.start(Process(celery, cluster.folder / "log", variables, cwd=cluster.folder))
            guest = Remote(web.url).sign_in("/guests")
            game = guest.call("POST", "/games", seats=SEATS, shuffle_seats=False)
            try:
                play_until([guest], game, lambda now: now["round"] > 1)
            except TimeoutError:
                expect(False, f"no bot moves on PostgreSQL and Redis:\n{web.log}\n{worker.log}")
            expect('"level":"error"' not in web.log + worker.log, f"its logs are\n{web.log}\n{worker.log}")


def check_pages(url: str, site: Path, shipped: list[str]) -> None:
    with requests.Session() as browser:
        for page in PAGES:
            expect(browser.get(url + page).status_code == 200, f"{page} is not served")
        static = [path for path in shipped if "/static/" in path]
        expect(any(path.endswith("main.js") for path in static), "it has no web client")
        for path in static:
            served = browser.get(f"{url}/static/{path.partition('/static/')[2]}")
            expect(served.content == (site / path).read_bytes(), f"{path} is not served")
        catalog = browser.get(f"{url}/web/catalog", headers=POLISH).json()["catalog"]
        expect(catalog, "the web client has no Polish")


def play(url: str) -> dict:
    guest = Remote(url).sign_in("/guests")
    expect(guest.call("GET", "/scenarios")["results"], "it has no scenarios")
    game = guest.call("POST", "/games", seats=SEATS, shuffle_seats=False)
    in_polish = guest.get(f"/games/{game['id']}", headers=POLISH).json()
    expect(in_polish["prompt"]["text"] != game["prompt"]["text"], "the API has no Polish")
    expect(play_until([guest], game)["status"] == "finished", "the game did not finish")
    return guest.call("GET", f"/games/{game['id']}/record")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="a folder to copy the compiled wheel to")
    keep = parser.parse_args().keep
    with tempfile.TemporaryDirectory(prefix="fivepeaks-package-") as scratch:
        folder = Path(scratch)
        # A copy, since a build leaves files behind, and would take stale ones from an earlier build.
        listed = git_files("ls-files", "--cached", "--others", "--exclude-standard")
        working_tree = [path for path in listed if (ROOT / path).is_file()]
        for path in working_tree:
            (folder / "source" / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / path, folder / "source" / path)
        installation = Installation(folder)
        said = installation.pip("wheel", "--no-deps", "--wheel-dir", "wheels", "./source")
        expect("holds the compiled" in said, f"compiling failed:\n{said}")
        (wheel,) = folder.glob("wheels/*.whl")
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
            shutil.copy(wheel, keep)
        installation.install(str(wheel))
        installation.check("wheel", "compiled", working_tree)
        compiled_actions = installation.bots_actions()
        installation.pip("uninstall", "--yes", "fivepeaks")

        said = installation.install(f"git+{ROOT.as_uri()}", CC="false")
        expect("is plain Python" in said, f"its build did not say that it is plain:\n{said}")
        installation.check("git", "plain", git_files("ls-tree", "-r", "--name-only", "HEAD"))
        installation.pip("uninstall", "--yes", "fivepeaks")

        installation.install("--editable", "./source")
        installation.expect_build("plain")
        expect(installation.bots_actions() == compiled_actions, "its bots play other moves when compiled")
        print(f"editable: plain, and its bots played the same {len(compiled_actions)} actions as the wheel's")


if __name__ == "__main__":
    run_tool(main)
