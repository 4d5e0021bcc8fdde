"""The documents' `bash` blocks, run as they stand against a real server. Blocks marked `sh` are not run."""

import json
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
LOOP_OF_1_0_0 = r"""
SERVER=http://127.0.0.1:8000
TOKEN=$(curl -fsS -X POST $SERVER/api/v1/guests | jq -er .token)
api() { curl -sS --fail-with-body -H "Authorization: Bearer $TOKEN" "$SERVER/api/v1$1" "${@:2}"; }
api /practice-games -d '{"scenario": "late_game"}' > game.json
LATE=/games/$(jq -er .id game.json)
until jq -e .result game.json > /dev/null; do
  if jq -e .prompt game.json > /dev/null; then
    api $LATE/moves -d "$(jq '{version, actions: [.prompt.actions[0].id]}' game.json)" > game.json
  else
    api "$LATE/events?after=$(jq .version game.json)&wait=30" | jq -r '.events[].text'
    api $LATE > game.json
  fi
done
jq -er '.seats[] as $seat | .result.scores[$seat.seat] | "\(.rank). \($seat.name): \(.total)"' game.json
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE="on") as running:
        yield running


def need(*programs):
    if absent := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"The documents' commands need {', '.join(absent)}.")


def commands(document):
    return "".join(
        re.findall(r"^```bash\n(.*?)^```$", (ROOT / document).read_text(), re.DOTALL | re.MULTILINE)
    )


def run(script, server, folder, answer=lambda line: None, **variables):
    """What the commands print. `answer` plays the reader, and may give a line to type."""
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

        printed = run(commands("docs/client-guide.md"), server, tmp_path, reader, WEBHOOK_URL=hooks.url)
        assert hooks.wait_for().payload["type"] == "your_turn"
    assert len(re.findall(r"^[1-5]\. .+: \d+$", printed, re.MULTILINE)) == 5
    assert re.search(r"^[-0-9a-f]{36} \d+ guest-\d+ resigns\.$", printed, re.MULTILINE)
    assert '"username": "Reader"' in printed
    for picture in ("board.svg", "walk.svg"):
        assert (tmp_path / picture).read_text().startswith("<svg")
    merged, shown = (json.loads((tmp_path / name).read_text()) for name in ("game.json", "shown.json"))
    assert merged["board"]["fields"] and "events" in merged
    assert shown["board_unchanged"] and shown["board"]["fields"]


def test_the_readme(server, tmp_path):
    need("bash", "curl", "jq")
    assert '"scores"' in run(commands("README.md"), server, tmp_path)


def test_the_loop_that_release_1_0_0_taught(server, tmp_path):
    need("bash", "curl", "jq")
    assert len(re.findall(r"^[1-5]\. .+: \d+$", run(LOOP_OF_1_0_0, server, tmp_path), re.MULTILINE)) == 5
