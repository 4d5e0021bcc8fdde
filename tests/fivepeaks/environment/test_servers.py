"""Each form of address against a real server, and `migrate` through a real PgBouncer."""

import asyncio
import os
import shutil
import socket
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

import psycopg
import pytest
import redis.asyncio
from celery import Celery
from django.core.cache.backends.redis import RedisCache
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from fivepeaks.core.broker import link
from fivepeaks.management.commands.migrate import LOCK_KEY
from tests.fivepeaks.environment import support
from tests.fivepeaks.environment.support import make_certificate, read_production
from tests.servers import PRODUCTION, eventually
from tools.cluster import MANAGE, Postgres, Process, clean_environment, free_port

if not PRODUCTION:
    pytest.skip("needs PostgreSQL and Redis: make test-production", allow_module_level=True)

PASSWORD = "a,b;c%d/é"
AS_SERVER = {"user": "nobody"} if os.geteuid() == 0 else {}


class Listener(Process):
    def __init__(self, command, folder, port, **options):
        super().__init__(command, folder / f"{port}.log", clean_environment(), cwd=folder, **options)
        self.port = port

    def is_ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


@pytest.fixture(scope="module")
def folder():
    """With a short path, for sockets, and open to the user that PostgreSQL runs as."""
    with tempfile.TemporaryDirectory(prefix="Peaks-") as name:
        files = make_certificate(Path(name))
        for path in [name, *files] if AS_SERVER else []:
            shutil.chown(path, "nobody")
        yield Path(name)


@pytest.fixture(scope="module")
def redis_places(folder):
    port, tls_port = free_port(), free_port()
    options = f"""--bind 127.0.0.1 -::1 --port {port} --tls-port {tls_port} --unixsocket {folder}/redis.sock
        --tls-cert-file certificate.pem --tls-key-file key.pem --tls-auth-clients no
        --requirepass {PASSWORD} --user ala on >secret ~* &* +@all"""
    with Listener(["redis-server", *options.split()], folder, port):
        yield {
            "port": port,
            "plain": f"127.0.0.1:{port}",
            "tls": f"ala:secret@127.0.0.1:{tls_port}",
            "tls_port": tls_port,
            "folder": folder,
            "ca": f"ssl_ca_certs={folder}/certificate.pem",
        }


def through_cache(found):
    options = found.CACHES["default"]
    return RedisCache(options["LOCATION"], options)._cache.get_client().client_info()


def through_celery(found):
    with Celery(set_as_current=False) as app:
        app.config_from_object(found, namespace="CELERY")
        with app.connection_for_write() as connection:
            return connection.channel().client.client_info()


def through_link(found):
    return link.client(found.REDIS_URL).client_info()


def through_asyncio(found):
    async def ask():
        async with redis.asyncio.from_url(found.REDIS_URL) as client:
            return await client.client_info()

    return asyncio.run(ask())


CLIENTS = [through_cache, through_celery, through_link, through_asyncio]


@pytest.fixture
def patient(monkeypatch):
    """A busy machine may take longer over a TLS handshake than a request would wait."""
    monkeypatch.setattr(link, "TIMEOUT_SECONDS", 10)
    return lambda url: read_production(
        REDIS_URL=f"{url}{'&' if '?' in url else '?'}socket_connect_timeout=10"
    )


@pytest.mark.parametrize(
    "url",
    [
        "redis://:a,b;c%25d%2F%C3%A9@{plain}/2",
        "redis://ala:secret@{plain}/0?db=2&socket_timeout=3&health_check_interval=9&family=0",
        "redis://{plain}/2?username=ala&password=secret&socket_timeout=&protocol=2",
        "redis://ala:secret@[::1]:{port}/2",
        "unix://ala:secret@{folder}/redis.sock?db=2",
        "redis+socket://:a,b;c%25d%2Fé@{folder}/redis.sock?virtual_host=2",
        "rediss://{tls}/2?{ca}",
        "rediss://{tls}/2?{ca}&ssl_cert_reqs=CERT_REQUIRED",
        "rediss://{tls}/2?{ca}&ssl_cert_reqs=required",
        "rediss://{tls}/2?{ca}&ssl_cert_reqs=CERT_OPTIONAL",
        "rediss://{tls}/2?ssl_cert_reqs=CERT_NONE",
        "rediss://{tls}/2?ssl_cert_reqs=None",
        "rediss://ala:secret@localhost:{tls_port}/2?{ca}&ssl_check_hostname=no",
    ],
)
def test_every_redis_client_reaches_the_same_database(redis_places, patient, url):
    if "[::1]" in url:
        try:
            socket.create_connection(("::1", redis_places["port"])).close()
        except OSError:
            pytest.skip("this machine has no IPv6")
    url = url.format(**redis_places)
    found = patient(url)
    seen = [client(found) for client in CLIENTS]
    assert [(each["user"], each["db"]) for each in seen] == [("ala" if "secret" in url else "default", 2)] * 4


@pytest.mark.parametrize("client", CLIENTS)
@pytest.mark.parametrize("url", ["rediss://{tls}", "rediss://ala:secret@localhost:{tls_port}?{ca}"])
def test_every_redis_client_checks_the_certificate_and_its_name(redis_places, patient, url, client):
    with pytest.raises(redis.ConnectionError, match="certificate verify failed"):
        client(patient(url.format(**redis_places)))


@pytest.fixture(scope="module")
def postgres(folder):
    tls = {"ssl": "on", "ssl_cert_file": f"{folder}/certificate.pem", "ssl_key_file": f"{folder}/key.pem"}
    with Postgres(unix_socket_directories=str(folder), fsync="off", **tls) as server:
        server.create_database("fivepeaks")
        yield server


@pytest.fixture
def ask(postgres, folder, django_db_blocker):
    def ask_with(url, query, **variables):
        places = {"port": postgres.port, "closed": free_port(), "socket": quote(str(folder), safe="")}
        url = url.format(**places, at=f"fivepeaks@127.0.0.1:{postgres.port}", folder=folder)
        found = read_production(DATABASE_URL=url, HOME=str(folder), **variables)
        connection = ConnectionHandler(found.DATABASES)["default"]
        with django_db_blocker.unblock(), closing(connection), connection.cursor() as cursor:
            return cursor.execute(query).fetchone()[0]

    return ask_with


@pytest.mark.parametrize(
    "url",
    [
        "postgres://fivepeaks@127.0.0.1:{closed},127.0.0.1:{port}/fivepeaks?target_session_attrs=read-write",
        "postgres://fivepeaks@{socket}:{port}/fivepeaks",
        "host={folder} port={port} user=fivepeaks",
        "postgres://{at}",
        "postgres://{at}?sslmode=verify-full&sslrootcert={folder}/certificate.pem",
        "postgres://{at}/fivepeaks?sslmode=require&pgbouncer=true&connection_limit=1&schema=public",
    ],
)
def test_postgres_is_reached(ask, url):
    assert ask(url, "SELECT current_database()") == "fivepeaks"


def test_options_reach_postgres(ask):
    assert ask("postgres://{at}?options=-c%20work_mem%3D7MB", "SHOW work_mem") == "7MB"


@pytest.mark.parametrize("option", ["sslmode=verify-full", "sslrootcert=system"])
def test_postgres_is_checked_against_the_systems_authorities(ask, folder, monkeypatch, option):
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    url, query = f"postgres://{{at}}?{option}", "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
    assert ask(url, query, SSL_CERT_FILE=f"{folder}/certificate.pem") is True
    with pytest.raises(OperationalError, match="certificate verify failed"):
        ask(url, query)


@pytest.fixture
def pooled_url(postgres, folder):
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("needs PgBouncer")
    port = free_port()
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\nfivepeaks = host=127.0.0.1 port={postgres.port} user=fivepeaks\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        "pool_mode = transaction\ndefault_pool_size = 2\n"
    )
    with Listener([program, "pgbouncer.ini"], folder, port, **AS_SERVER):
        yield f"postgres://fivepeaks@127.0.0.1:{port}/fivepeaks"


def test_migrations_take_turns_through_a_pooler_and_say_what_they_wait_for(postgres, pooled_url, folder):
    variables = clean_environment() | support.PRODUCTION | {"DATABASE_URL": pooled_url}
    logs = [folder / f"migrate-{number}.log" for number in range(2)]
    with psycopg.connect(postgres.url("fivepeaks"), autocommit=True) as holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [LOCK_KEY])
        with (
            Process([*MANAGE, "migrate"], logs[0], variables) as first,
            Process([*MANAGE, "migrate"], logs[1], variables) as second,
        ):
            advice = f"pg_terminate_backend({holder.info.backend_pid})"
            eventually(lambda: advice in first.log and advice in second.log)
            holder.execute("SELECT pg_advisory_unlock(%s)", [LOCK_KEY])
            assert [first.popen.wait(120), second.popen.wait(120)] == [0, 0], first.log + second.log
            assert (first.log + second.log).count("No migrations to apply") == 1
        assert holder.execute("SELECT pid FROM pg_locks WHERE locktype = 'advisory'").fetchall() == []
