"""The scripted drill: games are played to the end through a fixed list of faults, one at a time."""

import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import psycopg

from tools.cluster import MANAGE, Cluster
from tools.drill import checks, verdict
from tools.drill.clients import DrillFailure, Move, Network, Table
from tools.drill.scripted_faults import Faults

#: People and bots at a table.
LINE_UPS = [(1, 1), (2, 0), (1, 2), (2, 1)]
STREAM_CATCH_UP_SECONDS = 20


@dataclass(frozen=True)
class Form:
    games: int
    rounds: int
    #: How long a fault lasts, and the calm after it.
    fault_seconds: float
    #: A person's mean time over a move, until the faults are over.
    pause_seconds: float
    time_limit_seconds: int


FULL = Form(games=50, rounds=2, fault_seconds=5, pause_seconds=5, time_limit_seconds=1500)
SHORT = Form(games=8, rounds=1, fault_seconds=2, pause_seconds=1.5, time_limit_seconds=600)


def run(form: Form, lossy_database: bool) -> int:
    started = time.monotonic()
    with Cluster() as cluster:
        if lossy_database:
            verdict.make_lossy(cluster.postgres.url())
        try:
            complaints = _drill(cluster, form)
        except DrillFailure as failure:
            complaints = [str(failure)]
        if complaints:
            logs = {
                process.log_path.stem: process.log_path for process in [*cluster.processes, cluster.redis]
            }
            return verdict.fail(complaints, logs | {"postgres": cluster.postgres.log_path})
    print(f"The drill passed in {time.monotonic() - started:.0f} s.")
    return 0


def _drill(cluster: Cluster, form: Form) -> list[str]:
    # Together, so that they also race to migrate.
    webs = [cluster.serve(workers=2, wait=False), cluster.serve(wait=False)]
    ports = [web.wait_until_ready().port for web in webs]
    background = cluster.start_background()
    network = Network(ports, give_up_at=time.monotonic() + form.time_limit_seconds)
    with ThreadPoolExecutor(form.games) as threads:
        try:
            line_ups = [LINE_UPS[index % len(LINE_UPS)] for index in range(form.games)]
            tables = list(threads.map(lambda line_up: Table(network, *line_up), line_ups))
            probe = Table(network, people=2, bots=0, lossy=False)
            games = [threads.submit(table.play, form.pause_seconds) for table in tables]
            faults = Faults(cluster, webs, background, probe, form.fault_seconds)
            complaints = list(_inflict(faults, tables, form))
            network.calm.set()
            probe.play(pause=0)
            complaints += _failures(games)
            complaints += _audit(cluster, [*tables, probe])
        finally:
            network.give_up_at = 0
            network.calm.set()
    print("Clients met:", verdict.listed(network.tally))
    for what, seconds in faults.slowest.items():
        print(f"The slowest of {what}: {seconds:.2f} s")
    return complaints + faults.complaints + network.complaints


def _inflict(faults: Faults, tables: list[Table], form: Form) -> Iterator[str]:
    for fault in faults.all() * form.rounds:
        time.sleep(form.fault_seconds)
        name, in_play = fault.__name__.replace("_", " "), sum(table.in_play for table in tables)
        moves = sum(len(table.acknowledged) for table in tables)
        print(f"{name}: {in_play} games in play, {moves} moves acknowledged", flush=True)
        if not in_play:
            yield f"no game was left to meet the fault “{name}”"
        fault()


def _failures(games: list[Future[None]]) -> Iterator[str]:
    for game in games:
        try:
            game.result()
        except DrillFailure as failure:
            yield str(failure)


def _audit(cluster: Cluster, tables: list[Table]) -> Iterator[str]:
    with psycopg.connect(cluster.variables["DATABASE_URL"]) as database:
        statuses: dict[str, str] = dict(
            database.execute("SELECT id::text, status FROM games_game").fetchall()
        )
        rows = database.execute("SELECT game_id::text, version, seat, actions, played_by FROM games_move")
        moves = [(Move(game, version, seat, tuple(ids)), by) for game, version, seat, ids, by in rows]
    acknowledged = [move for table in tables for move in table.acknowledged]
    print(f"{len(statuses)} games, {len(moves)} moves stored, {len(acknowledged)} acknowledged to people")
    yield from checks.exactly_once(acknowledged, [move for move, played_by in moves if played_by != "bot"])
    yield from checks.all_finished(statuses, [table.game["id"] for table in tables])

    replay = subprocess.run(
        [*MANAGE, "verify_games"], env=cluster.environment, capture_output=True, text=True
    )
    print(replay.stdout, end="")
    if replay.returncode:
        yield replay.stderr

    stop = time.monotonic() + STREAM_CATCH_UP_SECONDS
    for table in tables:
        game, version = table.game["id"], table.game["version"]
        heard = table.listener.versions[game]
        while version not in heard and time.monotonic() < stop:
            time.sleep(0.1)
        yield from checks.heard_everything(game, heard, version)
        if table.listener.was_reset:
            yield f"the stream of game {game} could not be resumed"

    for process in cluster.processes:
        if checks.TOKEN.search(process.log):
            yield f"{process.log_path.name} holds a token"
        if "bot failed" in process.log:
            yield f"a bot failed to think: see {process.log_path.name}"
