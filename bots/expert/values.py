"""What the ends of a turn are worth to a seat: by the network, or by the result once the game is over."""

import numpy as np

from bots.expert.network import WIN_POINTS, Network, as_matrix
from bots.expert.sight.rows import Sight
from games.engine import State


class Values:
    """Lists with an item for each state. Points are scaled by `Sight.scale`."""

    def __init__(self, network: Network, sight: Sight, states: list[State], seat: int) -> None:
        self.rows, leads = sight.describe(states, seat)
        final, chances = network.judge(as_matrix(self.rows), np.array(leads, np.float32))
        self.leads: list[float] = final.tolist()
        self.chances: list[float] = chances.tolist()
        for number, state in enumerate(states):
            if state.ended is not None:
                self.leads[number], self.chances[number] = leads[number], win_share(state, seat)
        self.worths = [lead + WIN_POINTS * won for lead, won in zip(self.leads, self.chances, strict=True)]

    def best(self) -> int:
        return self.worths.index(max(self.worths))


def win_share(state: State, seat: int) -> float:
    winners = state.winners()
    return 1 / len(winners) if seat in winners else 0.0
