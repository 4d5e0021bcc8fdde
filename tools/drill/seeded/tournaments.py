"""Tournaments through the faults: each round is dealt once, counted once and told once."""

import random
import uuid
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle
from time import monotonic, sleep

from games import engine
from tools.drill.clients import DrillFailure
from tools.drill.seeded.notices import Owed
from tools.drill.seeded.players import STUCK_SECONDS
from tools.drill.seeded.stage import Activity, Match, Stage
from tools.playing import Json

ENTRANTS = 5
ROUNDS = 3
POLL_SECONDS = 0.5
#: By format, for a bye. A game here is between two, and ends as one of them resigns.
BYE_POINTS = {"swiss": 12, "league": 6}
WIN_POINTS = 12


class Tournaments(Activity):
    """The same people play a Swiss and a league in turn, at tables of two, under someone who doesn't play."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.organiser = stage.member("organiser", include="tournaments")
        members = [stage.member(f"entrant{number}", include="tournaments") for number in range(ENTRANTS)]
        self.entrants = {member.username: member for member in members}
        self.finished: list[Json] = []
        #: By game.
        self.winners: dict[str, str] = {}

    def jobs(self) -> Iterable[Callable[[], None]]:
        return [self._keep_organising]

    def _keep_organising(self) -> None:
        dice, formats = random.Random(f"{self.stage.seed} tournaments"), cycle(BYE_POINTS)
        while not self.stage.calm:
            terms = {"name": "Drill", "format": next(formats), "table_size": 2, "rounds": ROUNDS}
            terms["edition"] = engine.bundled_edition().id  # The one that `Match.move` plays.
            made = self.organiser.call("POST", "/tournaments", terms, **{"Idempotency-Key": uuid.uuid4().hex})
            path = f"/tournaments/{made['id']}"
            for entrant in self.entrants.values():
                entrant.call("POST", f"{path}/join", {"invite": made["invite"]["code"]})
            self.organiser.call("POST", f"{path}/start")
            while tables := self._next_tables(path):
                for table in tables:
                    self._play(table, loser=dice.randrange(2))
            self.stage.owed += [Owed("tournament_over", name, made["id"]) for name in self.entrants]

    def _next_tables(self, path: str) -> list[Json]:
        """Empty once it has finished."""
        stuck_at = monotonic() + STUCK_SECONDS
        while (shown := self.organiser.call("GET", path))["status"] == "active":
            if tables := [table for table in shown["tables"] if table["game"] not in self.winners]:
                return tables
            if not self.stage.calm:
                stuck_at = monotonic() + STUCK_SECONDS
            elif monotonic() > stuck_at:
                raise DrillFailure(f"tournament {shown['id']} is stuck in round {shown['round']}")
            sleep(POLL_SECONDS)
        self.finished.append(shown)
        return []

    def _play(self, table: Json, loser: int) -> None:
        people = [self.entrants[name] for name in table["usernames"]]
        match = Match(people, people[0].call("GET", f"/games/{table['game']}"))
        self.stage.matches.append(match)
        match.move()
        self.stage.pause(POLL_SECONDS)
        match.call(loser, "POST", "/resign")
        self.winners[match.id] = people[1 - loser].username

    def awaited(self) -> Iterator[str]:
        for shown in self.finished:
            for member in (self.organiser, *self.entrants.values()):
                for complaint in told_once(shown, member.listener.others):
                    yield f"{member.username}: {complaint}"

    def check(self) -> Iterator[str]:
        for shown in self.finished:
            yield from dealt_once(shown, self.entrants)
            yield from counted_once(shown, self.winners)
        ((stored,),) = self.stage.site.rows("SELECT count(*) FROM tournaments_tournament")
        if stored != len(self.finished):
            yield f"{stored} tournaments are stored, and {len(self.finished)} were played to their end"

    def summary(self) -> str:
        return f"{len(self.finished)} tournaments were played, with {len(self.winners)} games"


def dealt_once(shown: Json, usernames: Iterable[str]) -> Iterator[str]:
    places = Counter((table["round"], name) for table in shown["tables"] for name in table["usernames"])
    places += Counter((bye["round"], bye["username"]) for bye in shown["byes"])
    if places != Counter((round, name) for name in usernames for round in range(1, shown["rounds"] + 1)):
        yield f"tournament {shown['id']} did not seat everyone once a round: {sorted(places.elements())}"


def counted_once(shown: Json, winners: dict[str, str]) -> Iterator[str]:
    earned: Counter[str] = Counter()
    for table in shown["tables"]:
        earned[winners[table["game"]]] += WIN_POINTS
    for bye in shown["byes"]:
        earned[bye["username"]] += BYE_POINTS[shown["format"]]
    if Counter({row["username"]: row["points"] for row in shown["standings"]}) != earned:
        yield f"the standings of tournament {shown['id']} are not {dict(earned)}: {shown['standings']}"


def told_once(shown: Json, news: Iterable[Json]) -> Iterator[str]:
    heard = [(each["change"], each["round"]) for each in news if each.get("tournament") == shown["id"]]
    rounds = range(1 if shown["format"] == "swiss" else shown["rounds"], shown["rounds"] + 1)
    if heard != [*(("round", round) for round in rounds), ("finished", shown["rounds"])]:
        yield f"the stream did not tell each round and the end of tournament {shown['id']} once: {heard}"
