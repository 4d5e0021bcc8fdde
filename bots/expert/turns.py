"""The sensible ways to play out a turn, tried on the engine itself."""

from typing import Final

from bots.expert.sight.rows import Sight
from games.engine.cards import CARD_TABLE, CARDS, FOLLOWS_PATHS
from games.engine.rules.actions import END_TURN, parse_legal
from games.engine.state import State
from games.engine.things import (
    ARRIVAL,
    BACKPACK_LIMIT,
    BASIC_GOODS,
    BURY,
    DISCARD,
    ENDORPHIN,
    HARVEST,
    PLAY_CARD,
    RETIRE,
    SELL,
    TRADE,
)

_MIXED_TRADES: Final = 3  # after this many in a turn, only the last one is repeated
_MOST_TRADES: Final = 10
_MOST_TURNS: Final = 400  # beyond these, only one way is followed for each first action
# By card: those that are spent in its place where they lead to the same field.
_PLAINER: Final = [
    [n for n, other in enumerate(CARD_TABLE) if other.starting and other.does == FOLLOWS_PATHS]
    if card.may_stop
    else []
    for card in CARD_TABLE
]


class Turns:
    """`ends[n]` is where `actions[n]` lead."""

    def __init__(self, sight: Sight, state: State, shunned: str = "") -> None:
        """`shunned` names a hiking card that is not to be bought."""
        self.ends: list[State] = []
        self.actions: list[tuple[str, ...]] = []
        self._sight = sight
        self._turn = state.turn
        self._barred = f"buy:{shunned}" if shunned else ""
        for action in self._choices(state, ()):
            self._follow(state.copy(), action, ())

    def _follow(self, state: State, action: str, before: tuple[str, ...]) -> None:
        """Changes `state`."""
        state.apply(action)
        actions = (*before, action)
        if state.turn != self._turn:
            self.ends.append(state)
            self.actions.append(actions)
            return
        choices = self._choices(state, actions)
        if len(self.ends) >= _MOST_TURNS:
            uses_field = state.step == ARRIVAL and len(choices) > 1  # the last choice would leave it unused
            choices = [choices[-2 if uses_field else -1]]
        for number in range(len(choices) - 1):
            self._follow(state.copy(), choices[number], actions)
        self._follow(state, choices[-1], actions)

    def _choices(self, state: State, before: tuple[str, ...]) -> list[str]:
        legal, step = state.legal(), state.step
        if self._barred:
            legal = [action for action in legal if not action.endswith(self._barred)]
        if step == PLAY_CARD:
            return _without_twins(state, legal)
        if step == ARRIVAL:
            return _arrivals(state, legal)
        if step == BURY:
            return legal[:1]  # buried cards seldom come up again
        if not before:
            return legal
        if step == DISCARD:
            return self._discards(state, legal)
        if step == TRADE:
            return _further_trades(state, legal, before)
        if step == SELL:
            return [self._most_spare(state, legal[:-1])[0], END_TURN]
        if step == RETIRE:
            return [legal[0], END_TURN]
        if step == HARVEST:  # either order gives the same
            first = parse_legal(before[-1]).item
            return [action for action in legal if parse_legal(action).item >= first] or legal
        return legal

    def _discards(self, state: State, legal: list[str]) -> list[str]:
        return self._most_spare(state, legal)[: 2 if _room(state) == -1 else 1]

    def _most_spare(self, state: State, actions: list[str]) -> list[str]:
        """Actions that each give up a good, with the one that is missed least first."""
        if len(actions) == 1:
            return actions
        bag = self._sight.offer(state, state.hiker).bag(state.hiker)
        order: list[tuple[int, str]] = []
        for action in actions:
            good = parse_legal(action).item
            spare = bag.spare[good]
            if good in bag.hoarded:
                loss = 40
            elif good < BASIC_GOODS:
                loss = (10 if good + BASIC_GOODS in bag.hoarded else 5) - spare if spare else 20
            else:
                loss = 15 - spare if spare else 30
            order.append((loss, action))
        order.sort()
        return [action for _, action in order]


def _without_twins(state: State, legal: list[str]) -> list[str]:
    hand = state.hiker.hand
    for card, plainer in enumerate(_PLAINER):
        if plainer and hand[card]:
            twins = {
                f"{CARDS[card]}:{parse_legal(action).target}"
                for action in legal
                if parse_legal(action).card in plainer
            }
            legal = [action for action in legal if action not in twins]
    return legal


def _arrivals(state: State, legal: list[str]) -> list[str]:
    """Goods are always taken: whatever doesn't fit can be thrown away."""
    if state.hiker.position in state.lying:
        for action in reversed(legal):  # the largest number of a kind comes last
            if parse_legal(action).kind == "pick_up":
                return [action]
    return ["collect"] if legal[0] == "collect" else legal


def _further_trades(state: State, legal: list[str], before: tuple[str, ...]) -> list[str]:
    made = [action for action in before if parse_legal(action).kind == "trade"]
    if not made:
        return legal
    if len(made) >= _MOST_TRADES or parse_legal(before[-1]).kind != "trade":
        return [END_TURN]
    last = parse_legal(made[-1]).number
    choices: list[str] = []
    for action in legal[:-1]:
        number = parse_legal(action).number
        if number == last or (number > last and len(made) < _MIXED_TRADES):
            choices.append(action)
    return [*choices, END_TURN]


def _room(state: State) -> int:
    goods = state.hiker.goods
    return BACKPACK_LIMIT - sum(goods) + goods[ENDORPHIN]


def up_to_reveal(state: State, actions: tuple[str, ...]) -> tuple[str, ...]:
    """What of a turn can be settled on now."""
    state = state.copy()
    for number in range(len(actions) - 1):
        if state.reveals(actions[number]):
            return actions[: number + 1]
        state.apply(actions[number])
    return actions
