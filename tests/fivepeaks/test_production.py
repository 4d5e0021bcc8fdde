"""Two servers, a plain Celery worker and beat on one PostgreSQL and Redis. The drill does the crashes."""

import json
import signal
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import psycopg
import pytest
import requests

from tests.compat import releases
from tests.end_to_end.players import BOT, ME, Listener, analysis_of_one_round, next_prompt, submit
from tests.fivepeaks.test_metrics import TOKEN, samples
from tests.servers import PRODUCTION, Remote, Server, eventually
from tools.cluster import MANAGE, Cluster, postgres_program

if not PRODUCTION:
    pytest.skip("needs PostgreSQL and Redis: make test-production", allow_module_level=True)


@pytest.fixture(scope="module")
def cluster():
    with Cluster(FIVEPEAKS_METRICS_TOKEN=TOKEN, FIVEPEAKS_RATE_EXPORTS="3/day") as running:
        running.webs = [running.serve(workers=2, wait=False), running.serve(wait=False)]
        for web in running.webs:
            web.wait_until_ready()
        running.beat()
        running.worker(pool="prefork")
        yield running


@pytest.fixture
def clients(cluster):
    """One person, at each of the two servers."""
    here, there = (Remote(web.url) for web in cluster.webs)
    there.headers.update(here.sign_in("/guests").headers)
    return here, there


def new_game(client, **options):
    return client.call("POST", "/games", seats=[ME, BOT], shuffle_seats=False, **options)


def scrape(web):
    return samples(requests.get(f"{web.url}/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text)


def query(url, statement):
    with psycopg.connect(url) as database:
        return database.execute(statement).fetchall()


def test_a_move_at_one_server_wakes_clients_of_the_other_and_the_bot(cluster, clients):
    here, there = clients
    game, listener = new_game(here), Listener(there)
    with ThreadPoolExecutor() as threads:
        poll = threads.submit(
            there.call, "GET", f"/games/{game['id']}/events?after={game['version']}&wait=40"
        )
        eventually(lambda: scrape(cluster.webs[1])["fivepeaks_held_requests"] == 1)
        game = next_prompt(here, submit(here, game, "camp:rest"))
        assert poll.result()["events"][0]["action"] == "camp:rest"
    eventually(lambda: game["version"] in [event["version"] for event in listener.events])
    listener.drop()


def test_a_hint_comes_back_from_the_worker(clients):
    """Only Redis carries this wake-up: no poll of the database would find it."""
    here, there = clients
    path = f"/games/{new_game(here)['id']}/hint"
    assert here.call("POST", path)["actions"] == there.call("POST", path)["actions"] != []


def test_the_worker_analyses_a_finished_game(clients):
    here, there = clients
    turns = analysis_of_one_round(there, new_game(here))["turns"]
    assert [(turn["seat"], "unjudged" in turn) for turn in turns] == [(0, False), (1, False)]


def test_logs_are_json_with_no_token_or_path(cluster, clients):
    for web, client in zip(cluster.webs, clients, strict=True):
        assert (
            client.get(f"{web.url}/s3cret?code=s3cret", headers={"X-Request-ID": "marked"}).status_code == 404
        )
        eventually(lambda web=web: "marked" in web.log)
        assert all(json.loads(line)["message"] for line in web.log.split("\n")[:-1])
        assert "s3cret" not in web.log and clients[0].token not in web.log


def test_servers_share_a_rate_limit(clients):
    assert [client.get("/me/export").status_code for client in clients * 2] == [200, 200, 200, 429]


def test_metrics_add_up_over_workers_and_forget_a_dead_workers_streams(cluster, clients):
    web, counted = cluster.webs[0], ("fivepeaks_requests_total", "GET", "/api/v1/bots", "200")
    workers = [child for child in web.family() if "--multiprocessing-fork" in child.cmdline()]
    listeners = []
    for resting in workers:  # Which makes the other one answer.
        resting.suspend()
        try:
            listeners.append(Listener(clients[0]))
            assert requests.get(f"{web.url}/api/v1/bots").ok
        finally:
            resting.resume()
    eventually(lambda: (scrape(web)[counted], scrape(web)["fivepeaks_open_streams"]) == (2, 2))
    workers[0].kill()
    eventually(lambda: not workers[0].is_running())
    assert (scrape(web)[counted], scrape(web)["fivepeaks_open_streams"]) == (2, 1)
    for listener in listeners:
        listener.drop()


def test_without_redis_it_is_degraded_and_then_the_sweep_resumes(cluster, clients):
    here, web = clients[1], cluster.webs[1]
    cluster.redis.kill()
    game = submit(here, new_game(here), "camp:rest")
    assert requests.get(f"{web.url}/readyz").json() == {"status": "degraded"}
    assert (scrape(web)["fivepeaks_redis_up"], scrape(web)["fivepeaks_waiting_bot_turns"]) == (0, 1)
    cluster.redis.start()
    assert next_prompt(here, game)["round"] == 2


def test_no_request_meets_a_dead_connection_after_postgres_restarts(cluster, clients):
    here, web = clients[1], cluster.webs[1]
    with ThreadPoolExecutor(16) as threads:

        def statuses():
            return {reply.status_code for reply in threads.map(requests.get, [f"{web.url}/readyz"] * 64)}

        assert statuses() == {200}
        cluster.postgres.stop()
        assert scrape(web)["fivepeaks_database_up"] == 0
        assert requests.get(f"{web.url}/healthz").ok
        time.sleep(0.3)  # Longer than a connection is trusted unseen.
        cluster.postgres.start()
        assert statuses() == {200}
    assert next_prompt(here, submit(here, new_game(here), "camp:rest"))["round"] == 2


def test_a_move_in_flight_finishes_at_shutdown_and_streams_end(cluster, clients):
    web, url = cluster.webs[1], cluster.variables["DATABASE_URL"]
    game = new_game(clients[1])
    stream = requests.get(f"{web.url}/api/v1/me/stream", headers=clients[1].headers, stream=True, timeout=30)
    with ThreadPoolExecutor() as threads, psycopg.connect(url) as rival:
        rival.execute("SELECT 1 FROM games_game WHERE id = %s FOR UPDATE", [game["id"]])
        move = threads.submit(submit, clients[1], game, "camp:rest")
        eventually(lambda: query(url, "SELECT 1 FROM pg_locks WHERE NOT granted"))
        web.popen.send_signal(signal.SIGTERM)
        assert stream.content.startswith(b"retry:")  # It ends, and ends properly.
        rival.rollback()
        assert move.result()["version"] > game["version"]
    assert web.popen.wait(30) == 0
    web.start()


def test_workers_end_with_a_killed_supervisor(cluster):
    web = cluster.serve(workers=2)
    supervisor, *children = web.family()
    supervisor.kill()
    try:
        eventually(lambda: not web.is_ready())
    finally:
        for child in children:
            if child.is_running():
                child.kill()


def test_a_dump_restores(cluster, clients):
    submit(clients[0], new_game(clients[0]), "camp:rest")
    dump, url = cluster.folder / "dump", cluster.postgres.create_database("restored")
    source = cluster.variables["DATABASE_URL"]
    subprocess.run([postgres_program("pg_dump"), "--format=custom", f"--file={dump}", source], check=True)
    subprocess.run([postgres_program("pg_restore"), "--no-owner", f"--dbname={url}", dump], check=True)
    variables = cluster.environment | {"DATABASE_URL": url}
    ((games,),) = query(source, "SELECT count(*) FROM games_game")
    assert f"All {games} games" in subprocess.check_output(
        [*MANAGE, "verify_games"], env=variables, text=True
    )


def test_moving_from_sqlite_keeps_every_row_microsecond_and_used_id(cluster, tmp_path):
    old = Server(tmp_path, standalone=True)
    releases.restore(releases.RELEASES[-1], old.environment)
    subprocess.run([*MANAGE, "migrate"], env=old.environment, check=True, capture_output=True)
    file, url = tmp_path / "fivepeaks.sqlite3", cluster.postgres.create_database("moved")
    with closing(sqlite3.connect(file)) as source, source:
        source.execute("UPDATE sqlite_sequence SET seq = 9000 WHERE name = 'accounts_user'")

    def move():
        variables = cluster.environment | {"DATABASE_URL": url}
        return subprocess.run([*MANAGE, "import_sqlite", file], env=variables, capture_output=True, text=True)

    assert move().returncode == 0
    with closing(sqlite3.connect(file)) as source:
        for (table,) in query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
            count = f"SELECT count(*) FROM {table}"
            assert query(url, count) == source.execute(count).fetchall(), table
        events = "SELECT id, action, created_at FROM games_event ORDER BY id"
        assert query(url, events) == [
            (key, action, datetime.fromisoformat(at).replace(tzinfo=UTC))
            for key, action, at in source.execute(events)
        ]
    assert query(url, "SELECT nextval(pg_get_serial_sequence('accounts_user', 'id'))") == [(9001,)]
    assert "already has users" in move().stderr
