import logging
import re
import sqlite3
import threading
import tomllib
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured

from fivepeaks import environment
from fivepeaks.management.commands import migrate
from tests.fivepeaks.environment.support import PRODUCTION, read, read_production, run
from tests.servers import eventually
from tools.cluster import CELERY, MANAGE, ROOT, free_port


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DATABASE_URL", "", "is missing"),
        ("DATABASE_URL", "sqlite:///peaks.db", "must start with postgres://"),
        ("DATABASE_URL", "DATABASE_URL=postgres://peaks:hunter2@db", "must start with postgres://"),
        ("DATABASE_URL", "postgres://peaks:hunter2/x@db/peaks", "%2F"),
        ("DATABASE_URL", "postgres://peaks:12/hunter2@db/peaks", "%2F"),
        ("DATABASE_URL", "postgres://peaks:a@b?hunter2@db/peaks", "%3F"),
        ("DATABASE_URL", "postgres://peaks:hunter2@[::1/peaks", "host"),
        ("DATABASE_URL", "postgres://peaks:hunter2@db:port/peaks", "port must"),
        ("DATABASE_URL", "postgres://peaks:hunter2@db?sslmod=require", "sslmod"),
        ("DATABASE_URL", "postgres://peaks:hunter2@db?sslmode=verify-ca", "needs sslrootcert"),
        ("DATABASE_URL", "host=db password=a hunter2", "single quotes"),
        ("DATABASE_URL", "host=db;password=hunter2", "host can't"),
        ("REDIS_URL", "", "is missing"),
        ("REDIS_URL", "cache:6380,password=hunter2", "must start with redis://"),
        ("REDIS_URL", "sentinel://:hunter2@cache", "Sentinel"),
        ("REDIS_URL", "redis://:hunter2@cache:port/0", "port must"),
        ("REDIS_URL", "redis://:hunter2@a,b/0", "one server"),
        ("REDIS_URL", "redis://:hunter2@cache/first", "database must"),
        ("REDIS_URL", "redis://u:12/hunter2@cache", "%2F"),
        ("REDIS_URL", "redis://u:12?hunter2&x@cache", "%3F"),
        ("REDIS_URL", "redis://:hunter2@cache?ssl_cert_reqs=none", "rediss://"),
        ("REDIS_URL", "rediss://:hunter2@cache?ssl_cert_reqs=maybe", "required, optional or none"),
        ("REDIS_URL", "rediss://:hunter2@cache?ssl_ca_certs=absent.pem", "does not exist"),
        ("REDIS_URL", "redis://:hunter2@cache?socket_timeout=5s", "seconds"),
        ("FIVEPEAKS_EMAIL_URL", "smtp://me:12/hunter2@mail.test", "%2F"),
        ("FIVEPEAKS_EMAIL_URL", "mail.test:587", "must start with"),
        ("FIVEPEAKS_DATA_DIR", "~no-such-person/data", "home folder"),
        ("FIVEPEAKS_SECRET_KEY", " ", "is missing"),
        ("FIVEPEAKS_SECRET_KEY", "hunter2", "weak"),
        ("FIVEPEAKS_SECRET_KEY", "ab" * 40, "weak"),
        ("FIVEPEAKS_METRICS_TOKEN", "hunter2", "weak"),
        ("FIVEPEAKS_PUBLIC_URL", "play.example.org", "must start with"),
        ("FIVEPEAKS_PUBLIC_URL", "https://example.org/play", "no path"),
        ("FIVEPEAKS_PUBLIC_URL", "https://me:hunter2@example.org", "no user"),
        ("FIVEPEAKS_PUBLIC_URL", "https://[::1", "host or port"),
        ("FIVEPEAKS_PUBLIC_URL", "https://pięć.example", "xn--"),
        ("FIVEPEAKS_TRUSTED_PROXIES", "*", "addresses or networks"),
        ("FIVEPEAKS_TRUSTED_PROXIES", "127.0.0.1, 0.0.0.0/0", "every address"),
        ("FIVEPEAKS_TRUSTED_PROXIES", "proxy.internal", "addresses or networks"),
        ("FIVEPEAKS_RATE_HINTS", "30", "30"),
        ("FIVEPEAKS_RATE_HINTS", "30/fortnight", "fortnight"),
        ("FIVEPEAKS_WEB_THREADS", "0", "at least 1"),
        ("FIVEPEAKS_THROTTLE", "maybe", "on or off"),
        ("FIVEPEAKS_LOG_FORMAT", "xml", "json, text"),
    ],
)
def test_a_wrong_setting_is_named_with_its_cause_and_no_password(name, value, cause):
    with pytest.raises(ImproperlyConfigured, match=f"^{name}.*{cause}") as refusal:
        read_production(**{name: value})
    assert "hunter2" not in str(refusal.value)


def test_an_ipv6_address_is_an_allowed_host():
    assert "[2001:db8::1]" in read(FIVEPEAKS_PUBLIC_URL="http://[2001:db8::1]:8000/").ALLOWED_HOSTS


def test_a_wait_for_the_sqlite_lock_is_reported(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(migrate, "QUIET_SECONDS", 0.05)
    entered = threading.Event()

    def take_turn():
        with migrate._sqlite_lock(SimpleNamespace(settings_dict={"NAME": tmp_path / "db"})):
            entered.set()

    with closing(sqlite3.connect(tmp_path / "db.lock")) as holder, caplog.at_level(logging.WARNING):
        holder.execute("BEGIN EXCLUSIVE")
        threading.Thread(target=take_turn, daemon=True).start()
        eventually(lambda: "another process holds" in caplog.text)
        assert not entered.is_set()
    assert entered.wait(10)


def test_serving_has_the_same_pins_and_no_development_tool():
    serving, developing = (
        dict(re.findall(r"^([\w-]+)==(\S+)", (ROOT / name).read_text(), re.MULTILINE))
        for name in ("requirements-run.txt", "requirements.txt")
    )
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    needed, tools = (
        {re.match(r"[\w-]+", line)[0] for line in lines}
        for lines in (project["dependencies"], project["optional-dependencies"]["dev"])
    )
    assert serving.items() <= developing.items()
    assert needed <= serving.keys() and tools <= developing.keys()
    assert not serving.keys() & {"cma", "pytest", "playwright", "mypy"}


def test_the_docs_name_every_setting_and_no_other():
    pages = [path.read_text() for path in [*ROOT.glob("docs/*.md"), ROOT / "compose.yaml"]]
    documented = set(re.findall(r"FIVEPEAKS_[A-Z_]*[A-Z]\b", " ".join(pages)))
    assert documented == {name for name in environment.known if name.startswith("FIVEPEAKS_")}


def test_the_compose_file_has_a_worker_for_each_queue(settings):
    queues = re.findall(r"--queues (\w+)", (ROOT / "compose.yaml").read_text())
    assert sorted(queues) == sorted(settings.CELERY_TASK_QUEUES)


def test_the_deployment_checks_pass(tmp_path):
    variables = {**PRODUCTION, "FIVEPEAKS_PUBLIC_URL": "https://play.example.org"}
    result = run(tmp_path, *MANAGE, "check", "--deploy", "--fail-level", "WARNING", **variables)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("command", "variables", "message"),
    [
        ([*MANAGE, "serve"], {"REDIS_URL": PRODUCTION["REDIS_URL"]}, "DATABASE_URL is missing"),
        ([*CELERY, "worker"], {**PRODUCTION, "FIVEPEAKS_SECRET_KEY": ""}, "FIVEPEAKS_SECRET_KEY is missing"),
        ([*CELERY, "worker"], {}, "need DATABASE_URL and REDIS_URL"),
        ([*MANAGE, "serve", "--port", str(free_port())], PRODUCTION, "Cannot use the database"),
    ],
)
def test_programs_refuse_without_a_traceback(tmp_path, command, variables, message):
    result = run(tmp_path, *command, **variables)
    assert result.returncode == 1
    assert message in result.stderr
    assert "Traceback" not in result.stderr and "hunter2" not in result.stderr + result.stdout
