"""Queued turns through the faults: each is played once, and a cancelled plan calls its owner once."""

from collections.abc import Callable, Iterable, Iterator

from tools.drill.clients import Move
from tools.drill.seeded.notices import Owed
from tools.drill.seeded.site import as_id
from tools.drill.seeded.stage import Activity, Stage

PAUSE_SECONDS = 3
#: Both leave this. The first seat gets to the field first, which cancels the other's last turn.
TURNS = [["camp:rest"], ["camp:rest"], ["camp:rest"], ["march:-1,-1", "collect"]]
CHAIN = [(seat, tuple(turn)) for turn in TURNS for seat in range(2)][:-1]
#: By seat: the status, the reason and the turns played.
ENDINGS = [("done", "", 4), ("cancelled", "illegal_action", 3)]


class Plans(Activity):
    """Two people leave plans that run as a chain. The audits of moves and notices judge what it leaves."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.people = [stage.member(f"planner{seat}") for seat in range(2)]
        self.games: list[str] = []

    def jobs(self) -> Iterable[Callable[[], None]]:
        return [self._keep_planning]

    def _keep_planning(self) -> None:
        while not self.stage.calm:
            match = self.stage.invite(self.people)
            match.call(1, "POST", "/join")
            plan = {"version": match.game["version"], "turns": TURNS}
            for seat in (1, 0, 0, 1):  # The repeats meet the chain as it runs.
                self.people[seat].call("PUT", f"/games/{match.id}/plan", plan)
            self.stage.owed.append(Owed("your_turn", self.people[1].username, match.id))
            self.games.append(match.id)
            self.stage.pause(PAUSE_SECONDS)

    def awaited(self) -> Iterator[str]:
        rows = self.stage.site.rows(
            "SELECT plans_plan.game_id, number, status, reason, played"
            " FROM plans_plan JOIN games_seat ON games_seat.id = seat_id"
        )
        found = {(as_id(game), seat): tuple(ending) for game, seat, *ending in rows}
        for game in self.games:
            for seat, ending in enumerate(ENDINGS):
                if found.get((game, seat)) != ending:
                    yield f"the plan of seat {seat} in game {game} is {found.get((game, seat))}, not {ending}"

    def check(self) -> Iterator[str]:
        """Tells the audit of moves what to expect. Versions are as stored: an outage can shift them."""
        rows = self.stage.site.rows("SELECT game_id, version FROM games_move ORDER BY version")
        for match in self.stage.matches:
            if match.id in self.games:
                versions = [version for game, version in rows if as_id(game) == match.id]
                if len(versions) != len(CHAIN):
                    yield f"the plans in game {match.id} played {len(versions)} turns, not {len(CHAIN)}"
                played = zip(versions, CHAIN, strict=False)
                match.acknowledged += [Move(match.id, version, *turn) for version, turn in played]

    def summary(self) -> str:
        return f"{len(self.games)} chains of plans were left"
