import json
import subprocess
import time
from contextlib import contextmanager
from random import Random

import pytest

from bots.online.mind import Mind, position_of
from bots.programs import ProgramError, view_for
from games import engine
from games.models import snapshots
from tests.api import ok
from tests.games.support import play_actions, recorded, start, stored
from tests.servers import Remote, Server, eventually
from tools.cluster import MANAGE, ROOT, clean_environment
from tools.playing import play_until

HERE = "tests.bots.online.programs"


def test_the_api_gives_a_program_the_view_that_the_arena_does(ala, bartek, anonymous):
    record, callers = recorded("two-campfires"), [ala, bartek]
    game = start(*callers, deal=record)
    edition = engine.parse_edition(ok(anonymous.get("/editions/bieszczady-1/file")))
    state, steps, unplayed = snapshots.read(stored(game)), set(), []
    for action in record["actions"]:
        if state.step not in steps:
            steps.add(state.step)
            play_actions(callers, game, unplayed)
            unplayed.clear()
            assert view_for(position_of(ok(callers[state.seat].get(game)), edition)) == view_for(state)
        state.apply(action)
        unplayed.append(action)
    assert steps >= {"play_card", "arrival", "keep", "bury", "buy"}


@pytest.mark.slow
def test_a_program_that_hangs_or_crashes_is_started_afresh():
    edition = engine.bundled_edition()
    state = engine.State(edition, engine.deal(edition, 3, Random(1)))
    mind = Mind(f"{HERE}:moody", seconds=3)
    try:
        for fault in ("gave no answer in 3 s", "ended its process"):
            with pytest.raises(ProgramError, match=fault):
                mind.actions(engine.view(state, state.seat), edition.data)
            state.apply("camp:rest")
        assert mind.actions(engine.view(state, 2), edition.data) == state.legal()[:1]
    finally:
        mind.stop()


@contextmanager
def connected(folder, url, token, program=f"{HERE}:diarist"):
    """`connect`, with settings that would stop any command that loads them."""
    variables = {"FIVEPEAKS_TOKEN": token, "DIARY": str(folder / "diary"), "DATABASE_URL": "nonsense"}
    environment = clean_environment() | variables | {"no_proxy": "127.0.0.1"}
    with (folder / "connect.log").open("a") as log:
        command = [*MANAGE, "connect", program, "--url", url]
        process = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=log, stderr=log)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def bot_of(owner, server, name):
    bot = Remote(server.url)
    bot.token, bot.username = owner.call("POST", "/me/bots", username=name)["token"], name
    bot.headers["Authorization"] = f"Bearer {bot.token}"
    return bot


def views_of(record, username):
    """Every view that `arena` would give in this game."""
    state = engine.parse_record(record).start()
    for action in record["actions"]:
        if record["seats"][state.seat].get("username") == username:
            yield view_for(state)
        state.apply(action)


@pytest.mark.slow
def test_a_program_plays_all_its_games_through_a_restart_of_the_server_and_its_own(tmp_path):
    (tmp_path / "server").mkdir()
    with Server(tmp_path / "server", FIVEPEAKS_LOG_REQUESTS="on") as server:
        ala = server.user("Ala")
        robo = bot_of(ala, server, "Robo")
        seats = [{"kind": "me"}, {"kind": "bot", "level": "easy"}]
        ladder = f"/games/{robo.call('POST', '/games', seats=seats, shuffle_seats=False)['id']}"

        def invite():
            seats = [{"kind": "me"}, {"kind": "user", "username": "Robo"}]
            game = ala.call("POST", "/games", seats=seats, shuffle_seats=False)
            return eventually(
                lambda: (now := ala.call("GET", f"/games/{game['id']}")).get("round") and now, 50
            )

        def failures():
            return (tmp_path / "connect.log").read_text().count("will be sent again")

        def asks_nothing_for_a_while():
            requests = server.log.count("/api/v1/me/")
            time.sleep(3)
            return server.log.count("/api/v1/me/") == requests > 0

        with connected(tmp_path, server.url, robo.token) as first:
            friendly = invite()
            eventually(lambda: robo.call("GET", ladder)["round"] > 4)
            earlier = failures()
            server.kill()
            # A quick restart could be over before the program next asks.
            eventually(lambda: failures() > earlier)
            server.start()
            friendly = play_until([ala], friendly, lambda now: now["round"] > 3)
            assert first.poll() is None
        with connected(tmp_path, server.url, robo.token) as second:
            friendly = play_until([ala], friendly, lambda now: now["round"] > 6)
            eventually(lambda: robo.call("GET", ladder)["status"] == "finished", 120)
            invite()
            eventually(lambda: not robo.call("GET", "/me/games?awaiting=me")["results"])
            eventually(asks_nothing_for_a_while, 15)
            second.terminate()
            assert second.wait(10) == 0

        record = robo.call("GET", f"{ladder}/record")
        assert not record["forfeits"] and "rating_after" in record["seats"][0]
        ala.call("POST", f"/games/{friendly['id']}/resign")
        last = ala.call("GET", "/me/games")["results"][0]
        ala.call("POST", f"/games/{last['id']}/resign")
        records = [json.loads(line) for line in robo.get("/records").text.splitlines()]

    offline = {json.dumps(seen) for record in records for seen in views_of(record, "Robo")}
    online = (tmp_path / "diary").read_text().splitlines()
    assert len(online) > 40 and set(online) <= offline
    log = (tmp_path / "connect.log").read_text()
    assert "RuntimeError: a bad day" in log and "The server answers again" in log
    assert robo.token not in log


@pytest.mark.slow
def test_a_program_plays_the_games_that_a_tournament_starts(server, tmp_path):
    organiser, *others = (server.user(name) for name in ("Olga", "Piotr", "Rysia"))
    robo = bot_of(organiser, server, "Entrant")
    terms = {"format": "swiss", "table_size": 3, "rounds": 1, "turn_seconds": 3600, "visibility": "public"}
    made = organiser.call("POST", "/tournaments", name="Open", allow_bot_accounts=True, **terms)
    path = f"/tournaments/{made['id']}"
    with connected(tmp_path, server.url, robo.token, f"{HERE}:easy"):
        for entrant in (robo, *others):
            entrant.call("POST", f"{path}/join")
        eventually(lambda: "Playing as Entrant" in (tmp_path / "connect.log").read_text())
        organiser.call("POST", f"{path}/start")
        (game,) = eventually(lambda: robo.call("GET", "/me/games")["results"])

        def has_three_rounds():
            for person in others:
                if "prompt" in (now := person.call("GET", f"/games/{game['id']}")):
                    person.call(
                        "POST", f"/games/{now['id']}/moves", version=now["version"], actions=["camp:rest"]
                    )
            return now["round"] > 3

        eventually(has_three_rounds)


@pytest.mark.slow
def test_a_wrong_start_ends_with_its_cause(server, tmp_path):
    ala = server.user("Ala")
    robo = bot_of(ala, server, "Robo")
    for url, token, program, cause in [
        (server.url, "", f"{HERE}:dice", "Set FIVEPEAKS_TOKEN"),
        ("peaks", robo.token, f"{HERE}:dice", "must be a server's address"),
        (server.url, robo.token, f"{HERE}:absent", "has no absent"),
        (server.url, "wrong", f"{HERE}:dice", "refuses the token"),
        (server.url, ala.token, f"{HERE}:dice", "not a bot account's"),
        (f"{server.url}/elsewhere", robo.token, f"{HERE}:dice", "No Five Peaks server"),
    ]:
        with connected(tmp_path, url, token, program) as process:
            assert process.wait(60) in (1, 2)
        log = (tmp_path / "connect.log").read_text()
        assert cause in log.splitlines()[-1] and "Traceback" not in log
