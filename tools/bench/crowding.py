"""What one caller's burst of costly work costs other people's reads, logins, mail and webhooks."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import repeat

from games import engine
from tests.sinks import MailSink, WebhookSink
from tools.bench.callers import PASSWORD, Caller, Outcome, address, bots, keep_asking, report_waits, tally
from tools.bench.load import LOOPBACK, Json, Request
from tools.bench.options import Options
from tools.bench.report import report
from tools.bench.services import Service

#: For the hog's requests to arrive before the bystanders'.
HEAD_START_SECONDS = 0.2
IMPORTED_ACTIONS = 1600
WEBHOOKS_EACH = 5
DELIVERY_PATIENCE_SECONDS = 30

Burst = Callable[[Caller], Awaitable[list[Outcome]]]


def places(hog: Caller) -> dict[str, str]:
    """Where a bystander may be, and the address of each place."""
    return {"from another address": address(100), "from the hog's address": hog.address}


async def measure(service: Service, mail: MailSink, options: Options) -> None:
    record = _long_record()
    called: list[asyncio.StreamWriter] = []
    silent = await asyncio.start_server(lambda reader, writer: called.append(writer), LOOPBACK, 0)
    silent_url = f"http://{LOOPBACK}:{silent.sockets[0].getsockname()[1]}/"

    async def imports(hog: Caller) -> list[Outcome]:
        request = hog.request("/practice-games", {"record": record})
        return await asyncio.gather(*(hog.attempt(request) for _ in range(options.imports)))

    async def logins(hog: Caller) -> list[Outcome]:
        # The last of the address's allowance is the neighbour's.
        return await asyncio.gather(*(hog.log_in() for _ in range(options.logins - 1)))

    async def webhooks(hog: Caller) -> list[Outcome]:
        return await asyncio.gather(*(guest.attempt(test) for guest, test in tests))

    tests = []
    for _ in range(options.silent_guests):
        guest = await Caller(service.port, address(3)).as_guest()
        for _ in range(WEBHOOKS_EACH):
            webhook = await guest.call("/me/webhooks", {"url": silent_url})
            tests.append((guest, guest.request(f"/me/webhooks/{webhook['id']}/test", {})))

    bursts = {
        f"{options.imports} imports": imports,
        f"{options.logins} logins": logins,
        f"{len(tests)} silent webhooks": webhooks,
    }
    with closing(silent), WebhookSink() as sink:
        # An address for each, so that none finds its allowance spent.
        for number, (what, burst) in enumerate(bursts.items(), 1):
            await _beside(what, burst, Caller(service.port, address(number)), mail, sink)
        if not called:
            raise RuntimeError("No silent webhook was called.")
        for connection in called:
            connection.close()


async def _beside(what: str, burst: Burst, hog: Caller, mail: MailSink, sink: WebhookSink) -> None:
    await hog.as_user()
    people = {where: await Caller(hog.port, source).as_user() for where, source in places(hog).items()}
    games = [await person.start_game(bots("easy", 1)) for person in people.values()]
    hooks = [await _add_webhook(person, sink) for person in people.values()]
    hogging = asyncio.ensure_future(burst(hog))
    await asyncio.sleep(HEAD_START_SECONDS)
    logins = asyncio.gather(*(person.log_in() for person in people.values()))
    letters = asyncio.gather(*(_verification_mail(person, mail) for person in people.values()))
    calls = asyncio.gather(*map(_webhook_call, people.values(), hooks, repeat(sink)))
    everything = asyncio.gather(hogging, logins, letters, calls)
    reads = await asyncio.gather(
        *(
            keep_asking(person, person.request(f"/games/{game['id']}"), everything, 0.1)
            for person, game in zip(people.values(), games, strict=True)
        )
    )
    waits = zip(people, reads, await logins, await letters, await calls, strict=True)
    for where, read, login, letter, call in waits:
        report_waits(f"Reads beside {what}, {where}", read, "<=0.5")
        report_waits(f"A login beside {what}, {where}", [login], "<=2")
        report_waits(f"A verification mail beside {what}, {where}", [letter], "<=2")
        report_waits(f"A webhook beside {what}, {where}", [call], "<=2")
    own = await hogging
    report(f"The hog's own {what}", f"{tally(own)}; the last after {max(o.seconds for o in own):.1f} s")


async def _verification_mail(person: Caller, mail: MailSink) -> Outcome:
    to = f"{person.username}@example.org"
    request = person.request("/me/email", {"email": to, "password": PASSWORD}, "PUT")
    return await _delivered(person, request, lambda: any(to in letter.recipients for letter in mail.received))


async def _add_webhook(person: Caller, sink: WebhookSink) -> Json:
    webhook = await person.call("/me/webhooks", {"url": f"http://{LOOPBACK}:{sink.port}/{person.username}"})
    sink.secrets[f"/{person.username}"] = webhook["secret"]
    return webhook


async def _webhook_call(person: Caller, webhook: Json, sink: WebhookSink) -> Outcome:
    def has_arrived() -> bool:
        tests = [call.path for call in sink.received if call.payload["type"] == "test"]
        return f"/{person.username}" in tests

    return await _delivered(person, person.request(f"/me/webhooks/{webhook['id']}/test", {}), has_arrived)


async def _delivered(person: Caller, request: Request, has_arrived: Callable[[], bool]) -> Outcome:
    """Timed from the request until the other side has what it asked for."""
    started = time.perf_counter()
    asked = await person.attempt(request)
    while 200 <= asked.status < 300 and not has_arrived():
        if time.perf_counter() - started > DELIVERY_PATIENCE_SECONDS:
            return Outcome(None, DELIVERY_PATIENCE_SECONDS)
        await asyncio.sleep(0.01)
    return Outcome(asked.reply, time.perf_counter() - started)


def _long_record() -> Json:
    """The start of a five-player game whose players make their turns as long as they can."""
    edition = engine.bundled_edition()
    for rng in map(random.Random, range(20)):
        setup = engine.deal(edition, 5, rng)
        actions: list[str] = []
        state = engine.State(edition, setup)
        while legal := state.legal():
            if len(actions) == IMPORTED_ACTIONS:
                return engine.Record(edition.id, engine.RULES_REVISION, 5, setup, actions).to_json()
            lingering = [action for action in legal if _keeps_the_turn(state, action)]
            actions.append(rng.choice(lingering or legal))
            state.apply(actions[-1])
    raise RuntimeError(f"No random game lasts {IMPORTED_ACTIONS} actions.")


def _keeps_the_turn(state: engine.State, action: str) -> bool:
    after = state.copy()
    after.apply(action)
    return after.turn == state.turn
