"""The documents' `bash` blocks, run as they stand against a real server. Blocks marked `sh` are not run."""

import os
import re
import shutil
import signal
import subprocess
import threading
from contextlib import suppress

import pytest
import requests

from tests.servers import ROOT, Server
from tests.sinks import WebhookSink

DOCUMENTED_URL = "http://127.0.0.1:8000"
SECONDS = 180


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE="on") as running:
        yield running


def need(*programs):
    if absent := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"The documents' commands need {', '.join(absent)}.")


def run(document, server, folder, answer=lambda line: None, **variables):
    """What the commands print. `answer` plays the reader, and may give a line to type."""
    blocks = re.findall(r"^```bash\n(.*?)^```$", (ROOT / document).read_text(), re.DOTALL | re.MULTILINE)
    script = "".join(blocks)
    assert DOCUMENTED_URL in script and "localhost" not in script
    (folder / "script.sh").write_text(script.replace(DOCUMENTED_URL, server.url))
    printed = []
    with subprocess.Popen(
        ["bash", "-euo", "pipefail", "script.sh"],
        cwd=folder,
        env={**os.environ, "no_proxy": "127.0.0.1", **variables},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
    ) as shell:

        def stop():
            with suppress(ProcessLookupError):
                os.killpg(shell.pid, signal.SIGKILL)

        limit = threading.Timer(SECONDS, stop)
        limit.start()
        try:
            for line in shell.stdout:
                printed.append(line)
                if (typed := answer(line)) is not None:
                    print(typed, file=shell.stdin, flush=True)
            assert shell.wait() == 0, "".join(printed[-40:])
        finally:
            limit.cancel()
            if shell.poll() is None:
                stop()
    return "".join(printed)


def consent(url):
    """Sign up and allow the app, as a browser would. Gives the address that it is sent back to."""
    with requests.Session() as browser:
        browser.trust_env = False
        for form in (
            {"step": "sign_up", "username": "Reader", "password": "over the ridge"},
            {"step": "allow"},
        ):
            page = browser.get(url, timeout=30, allow_redirects=False).text
            hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))
            reply = browser.post(url, {**hidden, **form}, timeout=30, allow_redirects=False)
    return reply.headers["Location"]


def test_the_client_guide(server, tmp_path):
    need("bash", "curl", "jq", "openssl", "node")
    with WebhookSink() as hooks:

        def reader(line):
            if line.startswith(f"Open {server.url}/"):
                return consent(line.split()[1])
            if line.startswith("Give your receiver"):
                hooks.secret = line.split()[-1]
                return ""
            return None

        printed = run("docs/client-guide.md", server, tmp_path, reader, WEBHOOK_URL=hooks.url)
        assert hooks.wait_for().payload["type"] == "your_turn"
    assert len(re.findall(r"^[1-5]\. .+: \d+$", printed, re.MULTILINE)) == 5
    assert re.search(r"^[-0-9a-f]{36} \d+ guest-\d+ resigns\.$", printed, re.MULTILINE)
    assert '"username": "Reader"' in printed
    assert (tmp_path / "board.svg").read_text().startswith("<svg")


def test_the_readme(server, tmp_path):
    need("bash", "curl", "jq")
    assert run("README.md", server, tmp_path)
