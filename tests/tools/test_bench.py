"""The benchmark's instruments must read true, and its verdicts must be able to fail."""

import asyncio
import gzip
from contextlib import asynccontextmanager, suppress

import pytest

from tools.bench import flood, revisions, seeding
from tools.bench.callers import Caller, Outcome, report_waits
from tools.bench.load import LOOPBACK, Connection, Reply, Request
from tools.bench.traffic import LeanClient

OK = b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\n{}"
BUSY = b"HTTP/1.1 503 Busy\r\nretry-after: 1\r\ncontent-length: 0\r\n\r\n"


@asynccontextmanager
async def answering(*replies):
    """The port and the log of a server that gives the replies in turn, and then the last again."""
    asked = []

    async def serve(reader, writer):
        with suppress(asyncio.IncompleteReadError, OSError):
            while head := await reader.readuntil(b"\r\n\r\n"):
                asked.append(head)
                writer.write(replies[min(len(asked), len(replies)) - 1])
        writer.close()

    async with await asyncio.start_server(serve, LOOPBACK, 0) as server:
        yield server.sockets[0].getsockname()[1], asked


def zipped(text):
    body = gzip.compress(text.encode())
    chunks = b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in (body[:9], body[9:], b""))
    return b"HTTP/1.1 200 OK\r\ncontent-encoding: gzip\r\ntransfer-encoding: chunked\r\n\r\n" + chunks, len(
        body
    )


@pytest.mark.parametrize(
    ("reply", "end"),
    [
        (OK, flood.SERVED),
        (BUSY, flood.REFUSED),
        (BUSY.replace(b"retry-after", b"other"), "got 503"),
        (OK[:-1], flood.HUNG_UP),
    ],
)
def test_a_flood_counts_each_request_once_by_how_it_ended(monkeypatch, reply, end):
    if end == flood.HUNG_UP:
        monkeypatch.setattr(flood, "PATIENCE_SECONDS", 0.1)

    async def offer():
        async with answering(reply) as (port, asked):
            readers = flood.Flood(port, [flood.Source(LOOPBACK, Request.of("/"))])
            await readers.open_connections(1)
            await readers.run(100, 0.2)
            return readers.ends, asked

    ends, asked = asyncio.run(offer())
    assert asked
    assert list(ends) == [end]
    assert len(asked) <= ends[end] <= 20


def test_a_lean_client_counts_bytes_as_sent_keeps_its_board_and_reads_every_event():
    lean, lean_size = zipped(
        '{"id": "g", "version": 9, "status": "active", "prompt": {}, "board_unchanged": true,'
        '"events": [{"version": 7}], "has_more_events": true}'
    )
    rest, rest_size = zipped('{"events": [{"version": 8}, {"version": 9}], "has_more": false}')

    async def wait():
        async with answering(lean, rest) as (port, asked), Connection(port) as connection:
            held = {"id": "g", "version": 6, "status": "active", "board": "as it was"}
            client = LeanClient(Caller(port, LOOPBACK), connection, held)
            await client.wait()
            return client, [head.split()[1] for head in asked]

    client, paths = asyncio.run(wait())
    assert paths == [b"/api/v1/games/g?since=6&wait=30&until=my_turn", b"/api/v1/games/g/events?after=7"]
    assert (client.game["version"], client.game["board"]) == (9, "as it was")
    assert (client.requests, client.body_bytes) == ({"game": 1, "events": 1}, lean_size + rest_size)


def test_only_a_reply_that_is_both_served_and_quick_meets_a_target(capsys):
    served, refused = Reply(OK, b""), Reply(BUSY, b"")
    for worst, verdict in [
        (Outcome(served, 0.4), "met"),
        (Outcome(served, 0.6), "MISSED"),
        (Outcome(refused, 0.1), "MISSED"),
        (Outcome(None, 0.1), "MISSED"),
    ]:
        report_waits("Reads", [Outcome(served, 0.1), worst], "<=0.5")
        assert capsys.readouterr().out.endswith(f"{verdict})\n")


def test_an_unknown_revision_is_named():
    with (
        pytest.raises(SystemExit, match="cannot unpack no-such-revision"),
        revisions.unpacked("no-such-revision"),
    ):
        pass


def test_idle_users_are_distinct_and_can_sign_in(db, client):
    replies = [client.get("/api/v1/me", headers={"Authorization": each}) for each in seeding.idle_users(3)]
    assert len({reply.json()["id"] for reply in replies}) == 3
