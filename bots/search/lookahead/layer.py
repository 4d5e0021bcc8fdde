"""The best positions found for one later turn."""

from heapq import heapreplace
from typing import Final

from bots.search.backpack import Load
from bots.search.decks import Deck
from bots.search.evaluation import Evaluator, Ground, Node
from bots.search.progress import Progress

PULL_SWING: Final = 1.5  # a turn seldom raises the pull of goals by more, so lower ranks are given up early

Key = tuple[int, int, int, int, int, int, int]


class Layer:
    """Ranks the positions that it is offered, and leaves out those below `floor`."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.nodes = 0  # weighed so far, in all turns
        self.turn = 0
        self.floor = 0.0
        self.pull = 0.0  # at the position being expanded
        self.found: dict[Key, Node] = {}
        self._ranks: list[float] = []  # a heap of the best ranks so far

    def begin(self, turn: int, room: int) -> None:
        """Start on a turn, of whose positions about the best `room` are wanted."""
        self.turn = turn
        self.floor = -1e9
        self.found = {}
        self._ranks = [-1e9] * room

    def keep(self, node: Node) -> None:
        hand = -1 if node.over else node.hand
        key = (
            node.field,
            node.load.goods,
            node.endorphins,
            hand,
            node.deck.cards,
            node.progress.number,
            node.ground.number,
        )
        twin = self.found.get(key)
        if twin is None:
            self.found[key] = node
            if node.rank > self.floor:
                heapreplace(self._ranks, node.rank)
                self.floor = self._ranks[0]
        elif twin.rank < node.rank:
            self.found[key] = node

    def offer(
        self,
        parent: Node,
        field: int,
        load: Load,
        endorphins: int,
        hand: int,
        deck: Deck,
        progress: Progress,
        ground: Ground,
        points: float,
        credit: float,
    ) -> None:
        """A position after `parent`, with the points and the credit that the turn has added."""
        self.nodes += 1
        evaluator = self.evaluator
        if endorphins > evaluator.most_endorphins:
            endorphins = evaluator.most_endorphins
        earned = parent.earned + points
        credit += parent.credit
        rank = credit + earned + deck.value + evaluator.hand_value(hand)
        rank += load.value + progress.value + evaluator.endorphin_values[endorphins]
        if ground.goods:
            rank += evaluator.lying(ground, field)
        if progress is parent.progress and rank + self.pull + PULL_SWING < self.floor:
            return
        rank += evaluator.pull(progress, load, field)
        if rank > self.floor or progress.ends_game:
            node = Node(field, load, endorphins, hand, deck, progress, ground, earned, credit)
            node.root = parent.root
            node.rank = rank
            if progress.ends_game:
                node.over = True
                node.rank = credit + evaluator.final_value(node, self.turn)
            self.keep(node)
