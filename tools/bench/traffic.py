"""What a whole four-player game against bots costs its player in requests and reply bodies."""

import asyncio
import random
from collections import Counter
from typing import Any

import uvloop

from games import engine
from tools.bench import services
from tools.bench.callers import Caller, address
from tools.bench.load import Connection, Json, whole_game
from tools.bench.options import Options
from tools.bench.report import report
from tools.playing import plan

PLAYERS = 4
WAIT_SECONDS = 30


def run(options: Options, shape: str) -> None:
    with services.running(shape, ["sweeps", "bots"]) as service:
        for client in (PlainClient, LeanClient):
            uvloop.run(_measure(client, service.port, options.most_turns))


class PlainClient:
    """Long polls for events, and reads the whole game after each, uncompressed."""

    name = "the plain loop"
    targets = "", ""
    headers: dict[str, str] = {}

    def __init__(self, caller: Caller, connection: Connection, game: Json) -> None:
        self.caller, self.connection, self.game = caller, connection, game
        self.requests: Counter[str] = Counter()
        self.body_bytes = self.turns = 0

    async def play(self, most_turns: int) -> None:
        while self.game["status"] == "active":
            if "prompt" not in self.game:
                await self.wait()
                continue
            if self.game["prompt"]["kind"] == "play_card":
                if self.turns == most_turns:
                    return
                self.turns += 1
            version, actions = self.game["version"], plan(self.game)
            for count in range(1, len(actions)):
                await self.ask_for_game("/preview", {"version": version, "actions": actions[:count]})
            self.game = await self.ask_for_game("/moves", {"version": version, "actions": actions})

    async def wait(self) -> None:
        if not (await self.ask(f"/events?after={self.game['version']}&wait={WAIT_SECONDS}"))["events"]:
            raise TimeoutError("The bots do not move.")
        self.game = await self.ask_for_game("")

    async def ask_for_game(self, route: str, body: Any = None) -> Json:
        return await self.ask(route, body)

    async def ask(self, route: str, body: Any = None) -> Json:
        request = self.caller.request(f"/games/{self.game['id']}{route}", body, **self.headers)
        reply = await self.connection.send(request)
        self.requests[route.partition("?")[0].strip("/") or "game"] += 1
        self.body_bytes += len(reply.body)
        return reply.json()


class LeanClient(PlainClient):
    """Asks for what has changed, compressed, and waits for its own turn in one request."""

    name = "the lean loop"
    targets = "<=8", "<=4"
    headers = {"Accept_Encoding": "gzip"}

    async def wait(self) -> None:
        async with asyncio.timeout(WAIT_SECONDS):
            while self.game["status"] == "active" and "prompt" not in self.game:
                self.game = await self.ask_for_game("", query=f"&wait={WAIT_SECONDS}&until=my_turn")

    async def ask_for_game(self, route: str, body: Any = None, query: str = "") -> Json:
        reply = await self.ask(f"{route}?since={self.game['version']}{query}", body)
        page = {**reply, "has_more": reply.get("has_more_events")}
        while page["has_more"]:  # The plain loop gets every event, so this one must too.
            page = await self.ask(f"/events?after={page['events'][-1]['version']}")
        return whole_game(self.game, reply)


async def _measure(kind: type[PlainClient], port: int, most_turns: int) -> None:
    """A practice game, so that both clients get the same deal."""
    caller, edition = await Caller(port, address(0)).as_guest(), engine.bundled_edition()
    setup = engine.deal(edition, PLAYERS, random.Random(1))
    record = engine.Record(edition.id, engine.RULES_REVISION, PLAYERS, setup, [])
    game = await caller.call("/practice-games", {"record": record.to_json(), "level": "normal"})
    async with Connection(port, caller.address) as connection:
        client = kind(caller, connection, game)
        await client.play(most_turns)
    kilobytes, requests = client.body_bytes / 1000, client.requests.total()
    routes = ", ".join(f"{count} {route}" for route, count in client.requests.items())
    turns, (for_bytes, for_requests) = client.turns, client.targets
    report(
        f"Reply bodies in {client.name}",
        f"{kilobytes:,.0f} KB in {turns} turns; each",
        kilobytes / turns,
        for_bytes,
    )
    report(f"Requests in {client.name}", f"{routes} in {turns} turns; each", requests / turns, for_requests)
