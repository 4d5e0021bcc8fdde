"""Release 1.0.0's own code, on a database in which people have talked and reported."""

import json
from contextlib import ExitStack

import pytest

from tests.servers import PRODUCTION, Server
from tests.upgrades.clients import holder
from tools import cluster

PASSWORD = "a long walk uphill"


def blocks(client, last_id):
    """Those of a stream, each as a dict of its lines."""
    with client.get("/me/stream", headers={"Last-Event-ID": last_id}, stream=True) as reply:
        block = {}
        for line in reply.iter_lines(chunk_size=1):
            if line:
                block.update([line.decode().split(": ", 1)])
            else:
                yield block
                block = {}


@pytest.mark.slow
def test_it_streams_past_messages_and_deletes_their_author(tmp_path, release_1):
    with ExitStack() as exits:
        new = exits.enter_context(Server(tmp_path, FIVEPEAKS_THROTTLE="off"))
        ala, bartek = new.user("Ala", PASSWORD), new.user("Bartek")
        cursors = [next(blocks(bartek, ""))["id"]]
        game = ala.call("POST", "/games", seats=[{"kind": "me"}, {"kind": "user", "username": "Bartek"}])
        path = f"/games/{game['id']}"
        said = [
            ala.call("POST", f"{path}/messages", text="Hello") for _ in range(60)
        ]  # Over one read's worth.
        cursors.append(next(blocks(bartek, ""))["id"])  # It names a message.
        bartek.call("POST", f"{path}/join")
        bartek.call("POST", "/reports", username="Ala", reason="Repeats herself", message=said[0]["id"])
        ala.call("POST", "/reports", username="Bartek", reason="Never answers")
        ala.call("PUT", f"{path}/chat/mute")
        if not PRODUCTION:
            new.kill()

        with cluster.Web(tmp_path, new.environment, program=release_1) as old:
            old_ala, old_bartek = holder(old.url, ala.token), holder(old.url, bartek.token)
            assert old_bartek.get(f"{path}/messages").status_code == 404
            old_ala.call("POST", "/me/delete", password=PASSWORD)
            last = old_bartek.call("GET", path)["version"]
            for first, cursor in enumerate(cursors, 1):
                stream = blocks(old_bartek, cursor)
                opening, *heard = [next(stream) for _ in range(first, last + 2)]
                assert not any("event" in block for block in (opening, *heard))
                assert [json.loads(block["data"])["version"] for block in heard] == list(
                    range(first, last + 1)
                )

        if not PRODUCTION:
            new.start()
        assert bartek.call("GET", f"{path}/messages") == {"results": []}
