"""One guess at what is hidden, and the best lines that a seat has in it against its rivals' replies."""

from bots.expert.network import Network
from bots.expert.sight.rows import Sight
from bots.expert.turns import Turns
from bots.expert.values import Values
from games.engine import State

Plan = tuple[str, ...]

_MEMORY = 0.5  # a line is judged by all its positions, each counting this much against the next
_HOPELESS = 2.5  # points behind the best line, at which one is not followed


class Thinker:
    """What the futures of one decision share."""

    def __init__(self, network: Network, sight: Sight, seat: int, shunned: str) -> None:
        self.network = network
        self.sight = sight
        self.seat = seat
        self.shunned = shunned
        self.nodes = 0

    def turns(self, state: State) -> Turns:
        return Turns(self.sight, state, self.shunned if state.seat == self.seat else "")

    def values(self, ends: list[State], seat: int) -> Values:
        self.nodes += len(ends)
        return Values(self.network, self.sight, ends, seat)


class Line:
    """The seat's turns so far, as the position at the end of the last."""

    __slots__ = ("actions", "before", "chance", "lead", "row", "state", "weight", "worth")

    def __init__(
        self, before: "Line | None", state: State, actions: Plan, values: Values, number: int
    ) -> None:
        self.before = before
        self.state = state
        self.actions = actions
        self.row = values.rows[number]
        self.weight: float = 1.0
        self.worth: float = values.worths[number]
        self.lead: float = values.leads[number]
        self.chance: float = values.chances[number]
        if before is not None and state.ended is None:
            self.weight += _MEMORY * before.weight
            past = 1 - 1 / self.weight
            self.worth += past * (before.worth - self.worth)
            self.lead += past * (before.lead - self.lead)
            self.chance += past * (before.chance - self.chance)

    def first(self) -> "Line":
        return self if self.before is None else self.before.first()

    def later_turns(self) -> tuple[Plan, ...]:
        return () if self.before is None else (*self.before.later_turns(), self.actions)


class Future:
    def __init__(self, thinker: Thinker, state: State) -> None:
        self.thinker = thinker
        self.state = state
        self._replies: dict[tuple[object, ...], list[Plan]] = {}

    def openings(self, plans: list[Plan]) -> list[list[Line]]:
        """For each plan, the ways to finish its turn, the best first."""
        ends: list[State] = []
        owners: list[int] = []
        for number, plan in enumerate(plans):
            state = self.state.copy()
            for action in plan:
                state.apply(action)
            finished = [state] if state.turn != self.state.turn else self.thinker.turns(state).ends
            ends += finished
            owners += [number] * len(finished)
        values = self.thinker.values(ends, self.thinker.seat)
        lines: list[list[Line]] = [[] for _ in plans]
        for number, owner in enumerate(owners):
            lines[owner].append(Line(None, ends[number], plans[owner], values, number))
        return [sorted(each, key=_worth, reverse=True) for each in lines]

    def best_line(self, beam: list[Line], depth: int, width: int) -> Line:
        """Beam search, for `depth` more turns of the seat."""
        for _ in range(depth):
            found: dict[bytes, Line] = {}
            least = beam[0].worth - _HOPELESS
            for line in beam[:width]:
                if line.worth >= least:
                    for longer in self._extended(line, width):
                        twin = found.get(longer.row)
                        if twin is None or twin.worth < longer.worth:
                            found[longer.row] = longer
            beam = sorted(found.values(), key=_worth, reverse=True)
        return beam[0]

    def _extended(self, line: Line, count: int) -> list[Line]:
        thinker, state = self.thinker, line.state
        if state.ended is not None:
            return [line]
        while state.seat != thinker.seat and state.ended is None:
            state = self._after_reply(state)
        if state.ended is not None:
            return [Line(line, state, (), thinker.values([state], thinker.seat), 0)]
        turns = thinker.turns(state)
        values = thinker.values(turns.ends, thinker.seat)
        best = sorted(range(len(turns.ends)), key=values.worths.__getitem__, reverse=True)[:count]
        return [Line(line, turns.ends[number], turns.actions[number], values, number) for number in best]

    def _after_reply(self, state: State) -> State:
        """A rival plays the network's first choice, and the same again wherever only pawns differ."""
        hiker = state.hiker
        key = (
            *(state.turn, state.turns_left, state.board.tile_key, state.board.peak_key),
            *(tuple(state.stones.items()), state.piles),
            *(tuple(state.lying.items()), hiker.position, tuple(hiker.goods), hiker.played),
        )
        known = self._replies.setdefault(key, [])
        for actions in known:
            after = _after(state, actions)
            if after is not None:
                return after
        turns = self.thinker.turns(state)
        best = self.thinker.values(turns.ends, state.seat).best()
        known.append(turns.actions[best])
        return turns.ends[best]


def _after(state: State, actions: Plan) -> State | None:
    """Where these actions lead, if they are a whole legal turn."""
    after = state.copy()
    for action in actions:
        if after.turn != state.turn or not after.allows(action):
            return None
        after.apply(action)
    return after if after.turn != state.turn else None


def _worth(line: Line) -> float:
    return line.worth
