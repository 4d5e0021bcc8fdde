"""A whole tournament against a real `serve`."""

import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import combinations

import pytest
import requests

from bots.thinking import plan_turn
from games import engine
from tests.games.tournaments.support import write_short_edition
from tests.servers import Server, eventually

pytestmark = pytest.mark.slow

GAME_ROUNDS = 8
TURN_SECONDS = 10
PATIENCE_SECONDS = 300


def ask(client, method, path, **body):
    """As a good app does: again, until the server answers."""

    def answered():
        try:
            reply = client.request(method, path, json=body or None)
        except requests.RequestException:
            return None
        return reply.status_code != 503 and [reply]

    (reply,) = eventually(answered, 90)
    assert reply.ok or reply.json()["code"] in ("stale_version", "not_your_turn", "game_not_active"), (
        reply.text
    )
    return reply.json()


class Club:
    def __init__(self, path, edition):
        self.path, self.edition, self.stop_at = path, edition, time.monotonic() + PATIENCE_SECONDS

    def plan(self, game):
        return plan_turn(
            self.edition, game | {"viewer": game["your_seat"]}, level="easy", seed=game["version"]
        )

    def attend(self, client, leaves_in_round=None):
        """Play each table that the tournament gives this client, with no joining."""
        played = set()
        while (shown := ask(client, "GET", self.path))["status"] == "active":
            assert time.monotonic() < self.stop_at, shown
            own = [table for table in shown["tables"] if client.username in table["usernames"]]
            if not own or own[-1]["game"] in played:
                time.sleep(1.5)
                continue
            played.add(own[-1]["game"])
            is_leaving = own[-1]["round"] == leaves_in_round
            self.play(client, f"/games/{own[-1]['game']}", until_round=2 if is_leaving else GAME_ROUNDS + 1)
            if is_leaving:
                return ask(client, "POST", f"{self.path}/leave")

    def play(self, client, path, until_round):
        game = ask(client, "GET", path)
        while game["status"] == "active" and game["round"] <= until_round and time.monotonic() < self.stop_at:
            if "prompt" in game:
                game = ask(client, "POST", f"{path}/moves", version=game["version"], actions=self.plan(game))
            if "prompt" not in game:
                game = ask(client, "GET", f"{path}?wait=20&until=my_turn")


def count_by_hand(games):
    """Standings as docs/organisers.md describes them, from nothing but the games."""
    points, wins, scores, rivals = defaultdict(Fraction), Counter(), Counter(), defaultdict(list)
    for game in games:
        results = {
            seat["username"]: result
            for seat, result in zip(game["seats"], game["result"]["scores"], strict=True)
        }
        for seat in game["seats"]:
            name, own = seat["username"], results[seat["username"]]
            rivals[name].append([other for other in results if other != name])
            if seat["status"] == "joined":
                ranks = [results[other]["rank"] for other in rivals[name][-1]]
                halves = sum(2 * (rank > own["rank"]) + (rank == own["rank"]) for rank in ranks)
                points[name] += Fraction(6 * halves, len(ranks))
                wins[name] += own["rank"] == 1
                scores[name] += own["total"]
    opposition = {
        name: sum(sum(points[other] for other in table) / len(table) for table in tables)
        for name, tables in rivals.items()
    }
    merit = {name: (points[name], opposition[name], wins[name], scores[name]) for name in rivals}
    return {
        name: (1 + sum(other > own for other in merit.values()), own[0], round(float(own[1]), 2), *own[2:])
        for name, own in merit.items()
    }


def test_seventeen_play_a_swiss_with_a_no_show_a_leaver_and_a_restart(tmp_path):
    edition = write_short_edition(tmp_path / "editions", GAME_ROUNDS)
    with Server(tmp_path, FIVEPEAKS_THROTTLE="off") as server, ThreadPoolExecutor(16) as threads:
        organiser = server.user("Organiser")
        no_show, leaver, *regulars = clients = [server.guest() for _ in range(17)]
        terms = {"table_size": 4, "rounds": 3, "turn_seconds": TURN_SECONDS, "edition": edition}
        made = organiser.call("POST", "/tournaments", name="Club night", format="swiss", **terms)
        club = Club(f"/tournaments/{made['id']}", engine.editions_in(tmp_path / "editions")[0][edition])
        for client in clients:
            client.call("POST", f"{club.path}/join", invite=made["invite"]["code"])
        organiser.call("POST", f"{club.path}/start")
        playing = [threads.submit(club.attend, client) for client in regulars]
        playing.append(threads.submit(club.attend, leaver, leaves_in_round=2))
        try:
            # As the second round is being dealt, or just after.
            while not organiser.call("GET", f"{club.path}/tables?round=2")["results"]:
                assert not [each.result() for each in playing if each.done()]
                time.sleep(0.3)
            server.kill()
            server.start()
            for each in playing:
                each.result()
        finally:
            club.stop_at = 0
        shown = ask(organiser, "GET", club.path)
        games = [organiser.call("GET", f"/games/{table['game']}") for table in shown["tables"]]
        own_games = {game["id"] for client in clients for game in ask(client, "GET", "/me/games")["results"]}
        assert "Traceback" not in server.log

    assert (shown["status"], shown["round"], shown["byes"]) == ("finished", 3, [])
    assert own_games == {game["id"] for game in games}
    everyone = {client.username for client in clients}
    fields = [everyone, everyone - {no_show.username}, everyone - {no_show.username, leaver.username}]
    for number, field, sizes in zip(
        (1, 2, 3), fields, ([3, 3, 3, 4, 4], [4, 4, 4, 4], [3, 4, 4, 4]), strict=True
    ):
        tables = [table["usernames"] for table in shown["tables"] if table["round"] == number]
        assert (sorted(map(len, tables)), {name for table in tables for name in table}) == (sizes, field)
    pairs = [frozenset(pair) for table in shown["tables"] for pair in combinations(table["usernames"], 2)]
    assert len(pairs) == len(set(pairs))
    out = {row["username"]: row["status"] for row in shown["standings"] if row["status"] != "entered"}
    assert out == {no_show.username: "no_show", leaver.username: "left"}
    columns = ("rank", "points", "opposition", "wins", "score")
    assert {
        row["username"]: tuple(row[name] for name in columns) for row in shown["standings"]
    } == count_by_hand(games)
    assert len({row["score"] for row in shown["standings"]}) > 5, (
        "the games were too short to tell anyone apart"
    )
