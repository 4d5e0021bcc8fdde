import importlib
import re
import subprocess
import sys
from unittest import mock

import pytest
from django.core.exceptions import ImproperlyConfigured

import fivepeaks
from fivepeaks import environment
from tools.cluster import CELERY, MANAGE, ROOT, clean_environment, free_port

PRODUCTION = {
    "DATABASE_URL": f"postgres://peaks:hunter2@127.0.0.1:{free_port()}/peaks",
    "REDIS_URL": f"redis://:hunter2@127.0.0.1:{free_port()}/0",
    "FIVEPEAKS_SECRET_KEY": "0123456789abcdef" * 4,
}


@pytest.fixture
def read(monkeypatch, tmp_path):
    def read_settings(**variables):
        for name, value in {"FIVEPEAKS_DATA_DIR": str(tmp_path), **variables}.items():
            monkeypatch.setenv(name, value)
        with mock.patch.dict(sys.modules), mock.patch.object(fivepeaks, "settings"):
            for name in [name for name in sys.modules if name.startswith("fivepeaks.settings")]:
                del sys.modules[name]
            return vars(importlib.import_module("fivepeaks.settings"))

    return read_settings


def run(folder, *command, **variables):
    variables = clean_environment() | {"FIVEPEAKS_DATA_DIR": str(folder), **variables}
    return subprocess.run(command, env=variables, cwd=ROOT, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", ""),
        ("DATABASE_URL", "sqlite:///peaks.db"),
        ("DATABASE_URL", "postgres://peaks:hunter2@db"),
        ("DATABASE_URL", "postgres://peaks:hunter2/x@db/peaks"),
        ("DATABASE_URL", "postgres://peaks:hunter2#x@db/peaks"),
        ("REDIS_URL", ""),
        ("REDIS_URL", "cache:6379"),
        ("REDIS_URL", "redis://:hunter2@cache:port/0"),
        ("REDIS_URL", "redis://:hunter2@cache/first"),
        ("FIVEPEAKS_SECRET_KEY", " "),
        ("FIVEPEAKS_SECRET_KEY", "hunter2"),
        ("FIVEPEAKS_SECRET_KEY", "ab" * 40),
        ("FIVEPEAKS_METRICS_TOKEN", "hunter2"),
        ("FIVEPEAKS_PUBLIC_URL", "play.example.org"),
        ("FIVEPEAKS_PUBLIC_URL", "https://example.org/play"),
        ("FIVEPEAKS_PUBLIC_URL", "https://me:hunter2@example.org"),
        ("FIVEPEAKS_PUBLIC_URL", "https://[::1"),
        ("FIVEPEAKS_TRUSTED_PROXIES", "*"),
        ("FIVEPEAKS_TRUSTED_PROXIES", "127.0.0.1, 0.0.0.0/0"),
        ("FIVEPEAKS_TRUSTED_PROXIES", "proxy.internal"),
        ("FIVEPEAKS_RATE_HINTS", "30"),
        ("FIVEPEAKS_RATE_HINTS", "30/fortnight"),
        ("FIVEPEAKS_WEB_THREADS", "0"),
        ("FIVEPEAKS_THROTTLE", "maybe"),
        ("FIVEPEAKS_LOG_FORMAT", "xml"),
    ],
)
def test_a_wrong_setting_is_named_and_no_password_is_quoted(read, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name}") as refusal:
        read(**{**PRODUCTION, name: value})
    assert "hunter2" not in str(refusal.value)


def test_the_generated_key_is_kept_and_a_damaged_one_is_refused(read, tmp_path):
    assert read()["SECRET_KEY"] == read()["SECRET_KEY"]
    (tmp_path / "secret_key").write_text("")
    with pytest.raises(ImproperlyConfigured, match="secret_key is damaged"):
        read()


def test_an_ipv6_address_is_an_allowed_host(read):
    assert "[2001:db8::1]" in read(FIVEPEAKS_PUBLIC_URL="http://[2001:db8::1]:8000/")["ALLOWED_HOSTS"]


def test_the_broker_checks_certificates(read):
    found = read(**{**PRODUCTION, "REDIS_URL": "rediss://cache/0"})
    assert found["CELERY_BROKER_URL"] == "rediss://cache/0?ssl_cert_reqs=required"


def test_a_misspelt_setting_is_pointed_out(read):
    read(FIVEPEAKS_THROTLE="off")
    (complaint,) = environment.misspellings()
    assert complaint.startswith("FIVEPEAKS_THROTLE") and complaint.endswith("FIVEPEAKS_THROTTLE?")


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
