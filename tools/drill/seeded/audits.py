"""The activities that only check: what they read is whatever the others have done."""

import re
import subprocess
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cached_property

import orjson

from tools.cluster import MANAGE
from tools.drill import checks
from tools.drill.clients import Attempt, Move
from tools.drill.seeded import notices, timing
from tools.drill.seeded.notices import Notice, Owed
from tools.drill.seeded.schedule import clock
from tools.drill.seeded.site import as_id, as_json, as_time
from tools.drill.seeded.stage import Activity, Match, Stage

#: How far back the evidence for a complaint goes.
EVIDENCE_SECONDS = 20
NO_SPACE = re.compile("No space left|disk is full")
#: The lowest rate that the drill's people come near is that of messages, 30 a minute. A process that dies
#: or loses Redis may fail to give a use back.
SURELY_ALLOWED_A_MINUTE = 25


class Storage(Activity):
    def check(self) -> Iterator[str]:
        site, matches = self.stage.site, self.stage.matches
        rows = site.rows("SELECT game_id, version, seat, actions FROM games_move WHERE played_by = 'person'")
        known = {match.id for match in matches}
        stored = [Move(as_id(game), version, seat, tuple(as_json(ids))) for game, version, seat, ids in rows]
        acknowledged = [move for match in matches for move in match.acknowledged]
        yield from checks.exactly_once(acknowledged, stored)
        yield from checks.created_once([as_id(id) for (id,) in site.rows("SELECT id FROM games_game")], known)
        replay = subprocess.run(
            [*MANAGE, "verify_games"], env=site.environment, capture_output=True, text=True
        )
        if replay.returncode:
            yield f"a log does not replay: {replay.stdout}{replay.stderr}"

    def summary(self) -> str:
        moves = self.stage.site.rows("SELECT played_by, count(*) FROM games_move GROUP BY 1 ORDER BY 1")
        return f"{len(self.stage.matches)} games. Moves: " + ", ".join(
            f"{count} by {by}" for by, count in moves
        )


class Streams(Activity):
    def awaited(self) -> Iterator[str]:
        rows = self.stage.site.rows("SELECT id, version FROM games_game")
        versions = {as_id(id): version for id, version in rows}
        for match in self.stage.matches:
            for person in match.people:
                heard = person.listener.versions[match.id]
                for complaint in checks.heard_everything(match.id, heard, versions.get(match.id, 0)):
                    yield f"{person.username}: {complaint}"

    def check(self) -> Iterator[str]:
        for person in {person for match in self.stage.matches for person in match.people}:
            if person.listener.was_reset:
                yield f"the stream of {person.username} could not be resumed"


class Notices(Activity):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._mail: list[Notice] = []

    @property
    def received(self) -> list[Notice]:
        self._mail += map(notices.from_mail, self.stage.mail.received[len(self._mail) :])
        return [*self._mail, *map(notices.from_call, self.stage.hooks.received)]

    @property
    def owed(self) -> list[Owed]:
        results = self.stage.site.rows(
            "SELECT username, game_id FROM games_seat JOIN accounts_user ON accounts_user.id = user_id"
            " WHERE finished_at IS NOT NULL AND forfeit <> 'resigned'"
        )
        return [*self.stage.owed, *(Owed("game_over", name, as_id(game)) for name, game in results)]

    def awaited(self) -> Iterator[str]:
        return notices.missing(self.owed, self.received)

    def check(self) -> Iterator[str]:
        if any(self.awaited()):
            rows = self.stage.site.rows(
                "SELECT username, kind, channel, status, outcome, attempts, attempted_at, due_at"
                " FROM notices_delivery JOIN accounts_user ON accounts_user.id = user_id"
                " WHERE status NOT IN ('delivered', 'dropped')"
            )
            lines = [" ".join(map(str, row)) for row in rows]
            yield "\n    ".join([f"notices are missing, and the outbox holds {len(rows)} unsent", *lines])
        yield from notices.doubled(self.owed, self.received)
        yield from (f"a webhook had a bad signature: {call}" for call in self.stage.hooks.unsigned)

    def summary(self) -> str:
        received = self.received
        counts = Counter(notice.channel for notice in received)
        repeats = len(received) - len({notice.id for notice in received})
        came = f"{counts['mail']} mails and {counts['webhook']} webhooks came, {repeats} of them repeats"
        return f"{len(self.owed)} notices were owed on both channels. {came}"


class Clocks(Activity):
    """People's clocks, and the time that bots take."""

    @cached_property
    def logs(self) -> dict[str, list[timing.Event]]:
        logs = defaultdict(list)
        query = "SELECT game_id, created_at, version, kind, seat, data FROM games_event ORDER BY version"
        for game, at, version, kind, seat, data in self.stage.site.rows(query):
            logs[as_id(game)].append(timing.Event(as_time(at), version, kind, seat, as_json(data)))
        return logs

    def check(self) -> Iterator[str]:
        faults = self.stage.faults
        # Standalone, one process does it all.
        alone = set() if "sweeps" in self.stage.site.processes else {"web-1"}
        for match in self.stage.matches:
            for wait in timing.timeouts(self.logs[match.id]):
                for complaint in timing.clock_faults(wait, match.idle, faults, timing.CLOCKS_NEED | alone):
                    yield self._with_evidence(complaint, match, wait)
            for wait in timing.bot_moves(self.logs[match.id]):
                for complaint in timing.bot_faults(wait, faults, timing.BOTS_NEED | alone):
                    yield self._with_evidence(complaint, match, wait)

    def _with_evidence(self, complaint: str, match: Match, wait: timing.Wait) -> str:
        start, end = min(wait.since, wait.event.at) - EVIDENCE_SECONDS, wait.event.at
        story = [
            (
                event.at,
                f"event {event.version}: {event.kind}, seat {event.seat} {event.data.get('deadline', '')}",
            )
            for event in self.logs[match.id]
            if event.kind != "action" or "active_seat" in event.data
        ]
        for began, ended in self.stage.site.rows("SELECT started_at, ended_at FROM games_outage"):
            story.append((as_time(ended), f"the end of a recorded outage, from {clock(as_time(began))}"))
        seat = wait.event.seat
        if wait.event.kind == "timed_out" and seat is not None and seat not in match.idle:
            names = {port: f"web-{number}" for number, port in enumerate(self.stage.site.ports, 1)}
            story += [
                (at, f"{request.replace(match.id, '…')} on {names[port]}: {outcome} in {seconds:.1f} s")
                for at, seconds, port, request, outcome in match.people[seat].attempts
                if outcome != "200" or seconds > 1.5
            ]
        lines = [f"{clock(at)} {line}" for at, line in sorted(story) if start <= at <= end]
        return "\n    ".join(
            [f"game {match.id}: {complaint}", *map(str, self.stage.during(start, end)), *lines]
        )

    def summary(self) -> str:
        late = sorted(
            wait.event.at - wait.since for log in self.logs.values() for wait in timing.timeouts(log)
        )
        if not late:
            return "No clock ran out"
        median = late[len(late) // 2]
        return f"{len(late)} clocks ran out, late by a median of {median:.1f} s, and {late[-1]:.1f} s at most"


class Rates(Activity):
    """Clients wait out a 429, so it is judged here."""

    def check(self) -> Iterator[str]:
        for person in {person for match in self.stage.matches for person in match.people}:
            yield from (f"{person.username}: {each}" for each in needless_refusals(person.attempts))


def needless_refusals(attempts: Sequence[Attempt]) -> Iterator[str]:
    for refused in attempts:
        if refused.outcome == "429":
            counted = sum(
                each.request == refused.request and each.outcome not in ("429", "503")
                for each in attempts
                if refused.at - 60 <= each.at + each.seconds and each.at < refused.at
            )
            if counted < SURELY_ALLOWED_A_MINUTE:
                yield f"{refused.request} got 429 at {clock(refused.at)}, after only {counted} in a minute"


class Logs(Activity):
    def check(self) -> Iterator[str]:
        fallbacks = []
        for name, process in self.stage.site.processes.items():
            if checks.TOKEN.search(process.log):
                yield f"the log of {name} holds a token"
            for line in filter(timing.FALLBACK.search, process.log.splitlines()):
                entry = orjson.loads(line)
                fallbacks.append((datetime.fromisoformat(entry["time"]).timestamp(), entry["message"]))
        for at, message in timing.needless_fallbacks(fallbacks, self.stage.faults):
            faults = map(str, self.stage.during(at - EVIDENCE_SECONDS, at))
            yield "\n    ".join([f"a bot played the fallback at {clock(at)}: {message}", *faults])

    def summary(self) -> str:
        count = sum(len(NO_SPACE.findall(process.log)) for process in self.stage.site.processes.values())
        return f"The logs tell of a full disk {count} times" if self.stage.site.disk else ""
