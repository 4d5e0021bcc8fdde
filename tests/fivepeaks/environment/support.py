import importlib
import os
import subprocess
import sys
from types import SimpleNamespace
from unittest import mock

from fivepeaks import environment
from fivepeaks.environment import values
from tools.cluster import ROOT, clean_environment, free_port

PRODUCTION = {
    "DATABASE_URL": f"postgres://peaks:hunter2@127.0.0.1:{free_port()}/peaks",
    "REDIS_URL": f"redis://:hunter2@127.0.0.1:{free_port()}/0",
    "FIVEPEAKS_SECRET_KEY": "0123456789abcdef" * 4,
}


def read(**variables):
    """The settings that these variables give, and in `warnings` what `serve` would say of them."""
    variables = clean_environment() | {"FIVEPEAKS_DATA_DIR": os.environ["FIVEPEAKS_DATA_DIR"], **variables}
    package = sys.modules["fivepeaks"]
    loaded = {name: module for name, module in sys.modules.items() if name.startswith("fivepeaks.settings")}
    for name in loaded:
        del sys.modules[name]
    try:
        with (
            mock.patch.dict(os.environ, variables, clear=True),
            mock.patch.object(package, "settings"),
            mock.patch.object(values, "remarks", []),
        ):
            found = vars(importlib.import_module("fivepeaks.settings"))
            return SimpleNamespace(**found, warnings="\n".join(environment.misspellings()))
    finally:
        sys.modules.update(loaded)


def read_production(**variables):
    return read(**PRODUCTION | variables)


def run(folder, *command, **variables):
    variables = clean_environment() | {"FIVEPEAKS_DATA_DIR": str(folder), **variables}
    return subprocess.run(
        command, env=variables, cwd=ROOT, capture_output=True, text=True, errors="replace", timeout=120
    )


def make_certificate(folder):
    """A certificate for 127.0.0.1 that is its own authority, and its key."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=scratch"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(
        [*command.split(), *names, "-out", certificate, "-keyout", key], check=True, capture_output=True
    )
    return certificate, key
