"""Install the project outside the checkout, from a wheel and from a git URL, and play a game on each.

The wheel is built from the working tree, and the git URL names the last commit. It needs PyPI, and
PostgreSQL and Redis installed.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import requests

from tests.servers import Remote
from tools.cluster import ROOT, Cluster, Process, Web, clean_environment, run_tool
from tools.playing import play_until

PACKAGES = ["fivepeaks", "games", "accounts", "bots"]
PAGES = ["/", "/api/v1/docs", "/admin/login/", "/forgot-password", "/static/admin/css/base.css"]
SEATS = [{"kind": "me"}, {"kind": "bot", "level": "easy"}]
POLISH = {"Accept-Language": "pl"}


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

    def run(self, *command: str) -> str:
        return subprocess.check_output(command, cwd=self.folder, env=self.environment, text=True)

    def pip(self, *arguments: str) -> None:
        self.run("venv/bin/pip", "--quiet", "--quiet", "--disable-pip-version-check", *arguments)

    def check(self, name: str, requirement: str, sources: list[str]) -> None:
        self.pip("install", "--constraint", str(ROOT / "requirements.txt"), requirement)
        (site,) = self.folder.glob("venv/lib/python*/site-packages")
        shipped = [path for path in sources if path.partition("/")[0] in PACKAGES]
        missing = [path for path in shipped if not (site / path).is_file()]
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
        self.pip("uninstall", "--yes", "fivepeaks")
        print(
            f"{name}: {len(shipped)} files installed, and a game of {len(record['actions'])} actions played"
        )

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
    with tempfile.TemporaryDirectory(prefix="fivepeaks-package-") as scratch:
        folder = Path(scratch)
        # A copy, since a build leaves files behind, and would take stale ones from an earlier build.
        listed = git_files("ls-files", "--cached", "--others", "--exclude-standard")
        working_tree = [path for path in listed if (ROOT / path).is_file()]
        for path in working_tree:
            (folder / "source" / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / path, folder / "source" / path)
        installation = Installation(folder)
        installation.pip("wheel", "--no-deps", "--wheel-dir", "wheels", "./source")
        (wheel,) = folder.glob("wheels/*.whl")
        installation.check("wheel", str(wheel), working_tree)
        committed = git_files("ls-tree", "-r", "--name-only", "HEAD")
        installation.check("git", f"git+{ROOT.as_uri()}", committed)


if __name__ == "__main__":
    run_tool(main)
