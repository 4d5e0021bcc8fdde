"""Generated requests against a running server. `FUZZ_EXAMPLES` sets how many for each operation."""

import os
import subprocess
import sys

from tests.end_to_end.players import BOT, ME
from tests.servers import ROOT

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]
LEFT_OUT = [
    "streamEvents",  # It never ends.
    *["logOut", "revokeToken"],  # They would revoke the token of the run.
    *["createWebhook", "setAppWebhook"],  # They would store made-up addresses, to which notices then go.
]


def test_no_request_gets_a_500_or_a_reply_that_departs_from_the_schema(server, tmp_path):
    user = server.user("Fuzzer")
    live, finished, waiting = (
        user.call("POST", "/games", seats=[ME, other], shuffle_seats=False)["id"]
        for other in (BOT, BOT, {"kind": "open"})
    )
    user.call("POST", f"/games/{finished}/resign")
    # Real ids, since made-up ones would test nothing but 404.
    targets = {
        "/games/": live,
        "/(record|rematch|resign)$": finished,
        "/(join|fill|cancel|leave)$": waiting,
        "/editions/": "bieszczady-1",
    }
    config = '[parameters]\n"query.wait" = 0\n' + "".join(
        f'[[operations]]\ninclude-path-regex = "{pattern}"\nparameters = {{ "path.id" = "{value}" }}\n'
        for pattern, value in reversed(targets.items())
    )
    (tmp_path / "schemathesis.toml").write_text(config)
    command = [sys.executable, "-m", "schemathesis.cli", "run", ROOT / "openapi.yaml", "--url", server.url]
    command += [
        "--header",
        f"Authorization: Bearer {user.token}",
        "--checks",
        ",".join(CHECKS),
        "--seed",
        "1",
    ]
    examples = os.environ.get("FUZZ_EXAMPLES")
    command += (
        ["--max-examples", examples] if examples else ["--max-examples", "5", "--phases", "examples,fuzzing"]
    )
    command += [f"--exclude-operation-id={name}" for name in LEFT_OUT]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=1500)
    print(run.stdout[-2500:])
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in server.log
