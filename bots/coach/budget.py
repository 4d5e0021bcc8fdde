"""How much search the review of a game spends on each decision.

Every decision gets a glance, which costs little. One that then looks bad is searched, if its seat has a
search left. That follows from the game so far as the seat saw it, and never from what came later: not even
from the game's length, which depends on cards that were still hidden.
"""

from functools import cache
from typing import NamedTuple

from bots.levels import LEVELS
from games.engine import State
from games.engine.things import PLAY_CARD

#: For all seats of a game that runs to its round limit. It is searches that are counted, and not their
#: nodes, since even the smallest plays one guess out in full.
GAME_SEARCHES = 40
#: With two players. A bot's move may have to wait for one search to end.
SEARCH_NODES = LEVELS["expert"].nodes // 2
#: With more players a node takes longer, as each further rival's reply must be played.
_COST_OF_A_RIVAL = 0.35
#: Each of these rounds brings as much as the first. Later ones bring less and less.
_USUAL_ROUNDS = 35
#: The loss at a glance that is worth a search, and the one that is worth a seat's last.
_DOUBTFUL, _ALARMING = 0.01, 0.05
_SEARCHES_AT_FIRST = 2


class Offer(NamedTuple):
    nodes: int  # 0 if the seat has no search left
    least_loss: float


class Purse:
    """One seat's searches. Each of its turns brings a part of one."""

    def __init__(self, start: State, search_nodes: int) -> None:
        self._nodes = round(search_nodes / (1 + _COST_OF_A_RIVAL * (start.players - 2)))
        self._saved = float(_SEARCHES_AT_FIRST)
        self._a_turn = (GAME_SEARCHES / start.players - self._saved) / _turns_worth(start.edition.round_limit)

    def offer(self, state: State) -> Offer:
        held = self._saved + self._income(state)
        return Offer(self._nodes if held >= 1 else 0, _DOUBTFUL if held >= 2 else _ALARMING)

    def settle(self, state: State, *, searched: bool) -> None:
        self._saved += self._income(state) - searched

    def _income(self, state: State) -> float:
        return self._a_turn * _weight(state.round) if state.step == PLAY_CARD else 0.0


def _weight(number: int) -> float:
    return min(1.0, (_USUAL_ROUNDS / number) ** 6)


@cache
def _turns_worth(round_limit: int) -> float:
    """With the last turns, which may pass the limit."""
    return sum(_weight(number) for number in range(1, round_limit + 2))
