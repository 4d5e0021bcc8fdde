"""`serve` with no database configured: starting, stopping, and standing behind a proxy."""

import json
import signal
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
import requests
from django.core.management import CommandError, call_command
from requests.adapters import HTTPAdapter

from tests.end_to_end.players import BOT, ME, Listener, submit
from tests.servers import Server, eventually
from tools import cluster

PROXY = "127.0.0.2"
FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.9, 198.51.100.7"}


def test_a_port_in_use_is_refused_before_any_address_is_printed(capsys, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *args: None)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CommandError, match="Cannot listen"):
        call_command("serve", port=taken.getsockname()[1])
    assert capsys.readouterr().out == ""


def test_https_needs_a_trusted_proxy(settings):
    settings.SECURE_SSL_REDIRECT = True
    with pytest.raises(CommandError, match="FIVEPEAKS_TRUSTED_PROXIES"):
        call_command("serve")


def test_a_default_edition_that_does_not_exist_is_refused(settings):
    settings.DEFAULT_EDITION = "tatry-1"
    with pytest.raises(CommandError, match=r"FIVEPEAKS_DEFAULT_EDITION.*tatry-1.*bieszczady-1, bieszczady-2"):
        call_command("serve")


@pytest.mark.slow
def test_two_start_at_once_and_ctrl_c_ends_one_cleanly_while_bots_think(tmp_path):
    variables = cluster.clean_environment() | {"FIVEPEAKS_DATA_DIR": str(tmp_path)}
    with ExitStack() as exits:
        rival = cluster.Web(tmp_path, variables).start(wait=False)
        exits.callback(rival.kill)
        server = exits.enter_context(Server(tmp_path, standalone=True))
        assert rival.wait_until_ready().stop() == 0

        guest = server.guest()
        listener = Listener(guest)
        idle = guest.call("POST", "/games", seats=[ME, BOT], shuffle_seats=False)
        with ThreadPoolExecutor() as threads:
            path = f"{guest.base}/games/{idle['id']}/events?after={idle['version']}&wait=40"
            poll = threads.submit(requests.get, path, headers=guest.headers, timeout=60)
            for _ in range(6):
                seats = [ME, *[{**BOT, "level": "hard"}] * 4]
                submit(guest, guest.call("POST", "/games", seats=seats, shuffle_seats=False), "camp:rest")
            server.process.send_signal(signal.SIGINT)
            assert poll.result().json()["events"] == []
        assert server.process.wait(30) == 0
        listener.drop()
    # Whichever of the two migrates second says that it waits.
    told = [line for line in server.log.splitlines() if "Waiting to migrate" not in line]
    assert told == [f"Five Peaks: play at {server.url}/, API at {server.url}/api/v1/docs"]
    # Without its write-ahead log, as in a copy of the one file.
    with closing(sqlite3.connect(f"file:{tmp_path}/fivepeaks.sqlite3?immutable=1", uri=True)) as database:
        assert database.execute("SELECT count(*) FROM games_game").fetchone() == (7,)


class FromAddress(HTTPAdapter):
    def init_poolmanager(self, *args, **options):
        super().init_poolmanager(*args, **options, source_address=(PROXY, 0))


class TestBehindAProxy:
    @pytest.fixture(scope="class")
    @classmethod
    def server(cls, tmp_path_factory):
        try:
            socket.create_server((PROXY, 0)).close()
        except OSError:
            pytest.skip(f"{PROXY} is not a loopback address here")
        with Server(
            tmp_path_factory.mktemp("proxied"),
            standalone=True,
            FIVEPEAKS_PUBLIC_URL="https://play.example.org",
            FIVEPEAKS_TRUSTED_PROXIES=PROXY,
            FIVEPEAKS_LOG_FORMAT="json",
            FIVEPEAKS_LOG_REQUESTS="on",
            FIVEPEAKS_RATE_SIGNUPS="2/day",
        ) as running:
            yield running

    @pytest.fixture
    def proxy(self):
        with requests.Session() as session:
            session.mount("http://", FromAddress())
            session.headers.update(FORWARDED)
            yield session

    def logged(self, server, reply):
        def lines():
            return [json.loads(line) for line in server.log.split("\n")[:-1]]

        wanted = reply.headers["X-Request-ID"]
        return eventually(lambda: [line for line in lines() if line.get("request_id") == wanted])[0]

    def test_the_proxy_is_believed_but_not_what_its_client_claimed(self, server, proxy):
        reply = proxy.get(f"{server.url}/api/v1/bots", allow_redirects=False)
        assert (reply.status_code, reply.headers["Strict-Transport-Security"]) == (200, "max-age=31536000")
        assert self.logged(server, reply)["client"] == "198.51.100.7"

    def test_a_stranger_is_not_believed(self, server):
        forged = {**FORWARDED, "Host": "evil.example", "X-Forwarded-Host": "evil.example"}
        reply = requests.get(f"{server.url}/api/v1/bots", headers=forged, allow_redirects=False)
        assert (reply.status_code, reply.headers["Location"]) == (301, "https://play.example.org/api/v1/bots")
        assert self.logged(server, reply)["client"] == "127.0.0.1"

    def test_a_forged_address_does_not_escape_a_rate_limit(self, server, proxy):
        def sign_up(chain):
            return proxy.post(f"{server.url}/api/v1/guests", headers={"X-Forwarded-For": chain}).status_code

        assert [sign_up(f"203.0.113.{number}, 198.51.100.1") for number in range(3)] == [201, 201, 429]
        assert sign_up("198.51.100.2") == 201

    @pytest.mark.parametrize("path", ["/healthz", "/readyz"])
    def test_a_load_balancer_checks_over_plain_http_by_address(self, server, path):
        reply = requests.get(server.url + path, headers={"Host": "10.0.0.5:8000"}, allow_redirects=False)
        assert (reply.status_code, reply.json()) == (200, {"status": "ok"})

    @pytest.mark.parametrize(("sent", "kept"), [("trace-1.a_B", True), ('a" b', False), ("x" * 65, False)])
    def test_a_request_id_is_kept_if_it_is_well_formed(self, server, proxy, sent, kept):
        reply = proxy.get(f"{server.url}/api/v1/bots", headers={"X-Request-ID": sent})
        assert (reply.headers["X-Request-ID"] == sent) == kept
        assert self.logged(server, reply)["message"] == "GET /api/v1/bots"

    def test_the_log_holds_no_token_query_or_secret_path(self, server, proxy):
        token = proxy.post(f"{server.url}/api/v1/guests").json()["token"]
        proxy.headers["Authorization"] = f"Bearer {token}"
        paths = ["/unsubscribe/s3cret", "/reset-password?code=s3cret", "/s3cret", "/api/v1/me?invite=s3cret"]
        lines = [self.logged(server, proxy.get(server.url + path)) for path in paths]
        routes = ["GET /unsubscribe/{token}", "GET /reset-password", "GET unmatched", "GET /api/v1/me"]
        assert [line["message"] for line in lines] == routes
        assert lines[-1]["user"]
        assert token not in server.log and "s3cret" not in server.log
