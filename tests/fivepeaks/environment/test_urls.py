"""How the addresses of PostgreSQL and Redis are read. test_servers.py connects with them."""

import pytest

from tests.fivepeaks.environment.support import read_production

USUAL = {"USER": "u", "PASSWORD": "p", "HOST": "db", "PORT": "", "NAME": "x"}


def database(url, **variables):
    found = read_production(DATABASE_URL=url, **variables).DATABASES["default"]
    return found | found["OPTIONS"]


@pytest.mark.parametrize(
    ("url", "unusual"),
    [
        ("postgresql://u:p@a:1,[::1]:2,c/x", {"HOST": "a,::1,c", "PORT": "1,2,"}),
        ("postgres://u:p@%2Frun%2FPg/x", {"HOST": "/run/Pg"}),
        ("postgres://u:p@/x?host=/cloudsql/a:b:c", {"HOST": "/cloudsql/a:b:c"}),
        ("postgres://u:p@//cloudsql/a:b:c/x", {"HOST": "/cloudsql/a:b:c"}),
        ("postgres://u:p@db", {"NAME": "u"}),
        ("postgres://u@azure:50%off@+@db/x", {"USER": "u@azure", "PASSWORD": "50%off@+"}),
        ("postgres://u:a#b?c@db/x", {"PASSWORD": "a#b?c"}),
        ("postgres://u:p@db/x?application_name=a@b", {"application_name": "a@b"}),
        ("postgres://u:p@db/x?options=-c+search_path=y", {"options": "-c search_path=y"}),
        (
            "postgres://u:p@db/x?schema=y&connect_timeout=9",
            {"options": "-c search_path=y", "connect_timeout": "9"},
        ),
        ("postgres://u:p@db/x?conn_max_age=5&assume_role=r", {"assume_role": "r", "CONN_MAX_AGE": None}),
        ("postgres://u:p@db/x?pgbouncer=true&supa=base", {"DISABLE_SERVER_SIDE_CURSORS": True}),
        ("postgres://u:p@db/x?sslmode=no-verify", {"sslmode": "require"}),
        ("jdbc:postgresql://db/x?user=u&password=p&ssl=true", {"sslmode": "require"}),
        ("psql 'postgresql://u:p@db/x?channel_binding=require'", {"channel_binding": "require"}),
        ("POSTGRESQL+psycopg://u:p@db/x", {}),
        ("host=db user=u dbname=x password='a b'", {"PASSWORD": "a b"}),
        ("service=peaks", dict.fromkeys(USUAL, "") | {"service": "peaks"}),
        ("x", dict.fromkeys(USUAL, "") | {"NAME": "x"}),
    ],
)
def test_a_database_url(url, unusual):
    found, expected = database(url), USUAL | unusual
    assert {key: found[key] for key in expected} == expected


def test_the_authorities_that_libpq_would_find_come_first(tmp_path):
    url, own = "postgres://db/x?sslmode=verify-full", tmp_path / ".postgresql/root.crt"
    assert "sslrootcert" in database(url, HOME=str(tmp_path))
    assert "sslrootcert" not in database(url, HOME=str(tmp_path), PGSSLROOTCERT="ca.pem")
    own.parent.mkdir()
    own.touch()
    assert "sslrootcert" not in database(url, HOME=str(tmp_path))


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("redis://cache", "redis://cache:6379/0"),
        ("valkey://u:a,b;c@d%2F@[::1]:7/1?db=2", "redis://u:a%2Cb%3Bc%40d%2F@[::1]:7/2"),
        ("redis://cache/?password=p&socket_timeout=", "redis://:p@cache:6379/0"),
        ("redis://cache?ssl=true", "rediss://cache:6379/0?ssl_cert_reqs=required&ssl_check_hostname=True"),
        ("/run/redis.sock", "unix:///run/redis.sock?db=0"),
    ],
)
def test_a_redis_url(url, expected):
    assert expected == read_production(REDIS_URL=url).REDIS_URL


def test_a_timeout_in_the_redis_url_never_shortens_a_workers():
    found = read_production(REDIS_URL="redis://cache?socket_timeout=0.8")
    assert found.REDIS_TIMEOUT_SECONDS == found.CACHES["default"]["OPTIONS"]["socket_timeout"] == 0.8
    assert found.CELERY_BROKER_TRANSPORT_OPTIONS["socket_timeout"] == 5


@pytest.mark.parametrize(
    ("name", "url", "warning"),
    [
        ("DATABASE_URL", "postgres://db/x?connection_limit=1", "“connection_limit” is ignored"),
        ("DATABASE_URL", "postgres://db/x?password=hunter2+", "a + is read as a space"),
        ("REDIS_URL", "redis://cache?family=0", "“family” is ignored"),
        ("REDIS_URL", "redis://hunter2@cache", "a user and no password"),
    ],
)
def test_a_doubtful_url_is_pointed_out(name, url, warning):
    warnings = read_production(**{name: url}).warnings
    assert warnings.startswith(name) and warning in warnings and "hunter2" not in warnings
