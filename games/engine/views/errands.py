"""The next small thing that a seat must do to get a good, reach a field or play a card.

An errand's `do` is `take` (a good, at once), `fetch` (one from a field), `seek` (one that no field offers),
`go`, `use` (the seat's field), `play` or `drop` (a good that is spare). While the seat is to act,
`action` is a legal start on it, if there is one, and `regains_cards` says that this is only a rest.
"""

from collections import deque
from typing import Any, Final

from ..cards import CAMPS, CARD_TABLE, CARDS, HARVESTS, MOVE_CARDS, PACKS, cards_that
from ..pieces.naming import place_title
from ..rules.actions import parse_legal
from ..rules.gathering import PACK_SIZE
from ..state import State
from ..things import BASIC_GOODS, DISCARD, GOODS, PLAY_CARD, RESOURCES, Amounts, amounts_json

Errand = dict[str, Any]

_REST: Final = f"{CARDS[cards_that(CAMPS)[0]]}:rest"
_STEPS_A_TURN: Final = 1.5  # With the starting cards.
_TURNS_TO_SEEK: Final = 12.0
_THERE_AND_BACK: Final = 2


class Errands:
    def __init__(self, state: State, seat: int) -> None:
        self.state = state
        self.seat = seat
        self.hiker = state.hikers[seat]
        self.legal = state.legal() if state.seat == seat else []
        self.rivals = {hiker.position for hiker in state.hikers if hiker is not self.hiker}
        self._distances: dict[int, dict[int, int]] = {}
        #: To each field that paths lead to. A field is used only on arrival, so one's own is not at 0.
        self.steps = self._steps_from(self.hiker.position) | {self.hiker.position: _THERE_AND_BACK}
        #: The plainest move to each field: legal actions start with the shortest walks.
        self._landings: dict[int, str] = {}
        for action in self.legal:
            if (move := parse_legal(action)).kind == "move":
                self._landings.setdefault(state.board.index[move.target], action)

    def lacking(self, cost: Amounts, kept: Amounts = ()) -> Amounts:
        """What is missing of a cost, if the seat is to hold on to `kept`."""
        reserved = dict(kept)
        short = [(good, n - max(0, self.hiker.goods[good] - reserved.get(good, 0))) for good, n in cost]
        return tuple([(good, count) for good, count in short if count > 0])

    def turns_for(self, errand: Errand) -> float:
        """A rough measure, good only for comparing errands."""
        if errand["do"] == "seek":
            return _TURNS_TO_SEEK
        if errand["do"] in ("take", "use"):
            return 0.5
        walk = 1.0 if errand.get("arrives") else max(1.0, errand.get("steps", 0) / _STEPS_A_TURN)
        waits = errand.get("is_occupied", False) + errand.get("regains_cards", False)
        return float(walk + waits + 2 * (errand.get("count", 1) - 1) + 4 * ("for" in errand))

    def nearest(self, fields: list[int]) -> int:
        return min(fields, key=lambda at: (at in self.rivals, at not in self._landings, self.steps[at], at))

    def play(self, card: int, action: str) -> Errand:
        errand: Errand = {"do": "play", "card": CARDS[card]}
        if action in self.legal:
            return errand | {"action": action}
        return errand | (self._rest() if card in self.hiker.played else {})

    def use(self, field: int, action: str) -> Errand:
        if field == self.hiker.position and action in self.legal:
            return {"do": "use", "action": action}
        return self.go(field)

    def go(self, field: int) -> Errand:
        board = self.state.board
        errand: Errand = {"do": "go", "target": board.fields[field].id, "place": place_title(board, field)}
        errand["steps"] = self.steps[field]
        if field in self._landings:
            return errand | {"action": self._landings[field], "arrives": True}
        if field == self.hiker.position:
            errand["is_here"] = True
        elif field in self.rivals:
            errand["is_occupied"] = True
        away = self._steps_from(field)
        if nearer := [at for at in self._landings if away.get(at, self.steps[field]) < self.steps[field]]:
            return errand | {"action": self._landings[min(nearer, key=lambda at: (away[at], at))]}
        return errand | (self._rest() if set(self.hiker.played) & set(MOVE_CARDS) else {})

    def drop(self, kept: Amounts) -> Errand | None:
        """If the backpack is too full: the good of which the most is spare."""
        if not (self.legal and self.state.step == DISCARD):
            return None
        held, needed = self.hiker.goods, dict(kept)
        good = max([g for g in range(GOODS) if held[g]], key=lambda g: held[g] - needed.get(g, 0))
        return {"do": "drop", "good": RESOURCES[good], "count": 1, "action": f"discard:{RESOURCES[good]}"}

    def fetch(self, good: int, count: int, kept: Amounts, *, may_prepare: bool = True) -> Errand:
        """How to get a good without spending what is `kept`."""
        wanted = {"good": RESOURCES[good], "count": count}
        if action := self._at_hand(good, count, kept):
            return {"do": "take", "action": action, **wanted}
        prices = self._prices(good)
        if sources := [field for field, price in prices if not self.lacking(price, kept)]:
            field = self.nearest(sources)
            price = next(price for at, price in prices if at == field and not self.lacking(price, kept))
            return (
                self.go(field) | {"do": "fetch", **wanted} | ({"pay": amounts_json(price)} if price else {})
            )
        if prices and may_prepare:
            field, price = min(prices, key=lambda offer: self._effort(offer[0], offer[1], kept))
            first, short = self.lacking(price, kept)[0]
            return self.fetch(first, short, kept + price, may_prepare=False) | {"for": RESOURCES[good]}
        return {"do": "seek", **wanted}

    def _effort(self, field: int, price: Amounts, kept: Amounts) -> int:
        """Containers are dearer to come by than what the fields give away."""
        short = self.lacking(price, kept)
        return self.steps[field] + sum([n * (9 if BASIC_GOODS <= good < GOODS else 3) for good, n in short])

    def _prices(self, good: int) -> list[tuple[int, Amounts]]:
        """The fields that give a good, with what each asks for it."""
        state = self.state
        prices: list[tuple[int, Amounts]] = []
        for index in self.steps:
            field = state.board.fields[index]
            is_lying = good < GOODS and index in state.lying and state.lying[index][good] > 0
            if is_lying or (state.bank[good] and good in dict(field.gain)):
                prices.append((index, ()))
            if state.bank[good]:
                prices += [(index, trade.pay) for trade in field.trades if good in dict(trade.gain)]
        return prices

    def _at_hand(self, good: int, count: int, kept: Amounts) -> str | None:
        name, field = RESOURCES[good], self.state.board.fields[self.hiker.position]
        ways = [f"pick_up:{name}:{some}" for some in range(count, 0, -1)]
        if good in dict(field.gain) and self.state.bank[good]:
            ways.append("collect")
        for number, trade in enumerate(field.trades):
            if good in dict(trade.gain) and not self.lacking(trade.pay, kept):
                ways.append(f"trade:{number}")
        ways.append(f"harvest:{name}")
        for card in CARD_TABLE:
            if card.does == HARVESTS:
                ways.append(f"{card.id}:harvest:{name}")
            elif card.does == PACKS and card.good + BASIC_GOODS == good:
                ways += [] if self.lacking(((card.good, PACK_SIZE),), kept) else [f"{card.id}:pack"]
        return next((way for way in ways if way in self.legal), None)

    def _rest(self) -> Errand:
        return {"action": _REST, "regains_cards": True} if self.legal and self.state.step == PLAY_CARD else {}

    def _steps_from(self, origin: int) -> dict[int, int]:
        """Along paths. Leaving a rival's field is free, as a move jumps over it."""
        if origin not in self._distances:
            steps, queue = {origin: 0}, deque([origin])
            while queue:
                here = queue.popleft()
                further = steps[here] + (here == origin or here not in self.rivals)
                for there in self.state.board.neighbours(here):
                    if further < steps.get(there, further + 1):
                        steps[there] = further
                        queue.append(there)
            self._distances[origin] = steps
        return self._distances[origin]
