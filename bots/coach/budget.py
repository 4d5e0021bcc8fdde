"""How much search the review of a game spends on each decision.

Every decision gets a glance, which costs little. One that then looks bad is searched, if its seat has the
nodes. That follows from the game so far as the seat saw it, and never from what came later: not even from
the game's length, which depends on cards that were still hidden.
"""

from functools import cache
from typing import NamedTuple

from bots.levels import LEVELS
from games.engine import State
from games.engine.things import PLAY_CARD

#: What the expert searches in a turn, which takes about a second.
TURN_NODES = LEVELS["expert"].nodes
#: For a two-player game that runs to its round limit. A shorter one uses less.
GAME_NODES = 32 * TURN_NODES
#: With more players a node takes longer, as each further rival's reply must be played.
_COST_OF_A_RIVAL = 0.35
#: Each of these rounds brings as many nodes as the first. Later ones bring less and less.
_USUAL_ROUNDS = 40
#: A search costs the nodes of this many turns.
_SEARCH_TURNS = 2
#: A bot's move may have to wait for one search to end.
_MOST_NODES = TURN_NODES // 2
#: The loss at a glance that is worth a search, and the one that is worth a seat's last.
_DOUBTFUL, _ALARMING = 0.01, 0.05
_SEARCHES_AT_FIRST = 2


class Offer(NamedTuple):
    nodes: int  # 0 if the seat has too few
    least_loss: float


class Purse:
    """One seat's nodes. Each of its turns brings some, and each search is paid from them."""

    def __init__(self, start: State, game_nodes: int) -> None:
        nodes = game_nodes / start.players / (1 + _COST_OF_A_RIVAL * (start.players - 2))
        self._a_turn = nodes / _turns_worth(start.edition.round_limit)
        self._a_search = round(min(_SEARCH_TURNS * self._a_turn, _MOST_NODES))
        self._saved = float(_SEARCHES_AT_FIRST * self._a_search)

    def offer(self, state: State) -> Offer:
        held = self._saved + self._income(state)
        least_loss = _DOUBTFUL if held >= 2 * self._a_search else _ALARMING
        return Offer(self._a_search if held >= self._a_search else 0, least_loss)

    def settle(self, state: State, spent: int) -> None:
        self._saved += self._income(state) - spent

    def _income(self, state: State) -> float:
        return self._a_turn * _weight(state.round) if state.step == PLAY_CARD else 0.0


def _weight(number: int) -> float:
    return min(1.0, (_USUAL_ROUNDS / number) ** 3)


@cache
def _turns_worth(round_limit: int) -> float:
    """With the last turns, which may pass the limit, and what a seat has at first."""
    rounds = range(1, round_limit + 2)
    return _SEARCHES_AT_FIRST * _SEARCH_TURNS + sum(_weight(number) for number in rounds)
