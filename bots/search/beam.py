"""Beam search over the bot's own next turns, to rank the plans for the present one."""

from collections.abc import Callable
from typing import Final

from bots.search.evaluation import Evaluator, Node
from bots.search.lookahead.layer import Layer
from bots.search.lookahead.turns import Turns

_TYPICAL_CHOICES: Final = 14  # positions that follow from one, to turn a node budget into a width
_DROPPED_OUT: Final = 0.05  # for each turn, so that of two dropped roots the later one ranks higher
_POINTS_PER_TURN: Final = 3.5  # what rivals would have gained in each turn that an ended game denies them


def regrets(
    evaluator: Evaluator, roots: list[Node], *, depth: int, nodes: int, out_of_time: Callable[[], bool]
) -> dict[int, float]:
    """By root number: how far its best line stays behind the best of all, which has 0.

    `depth` counts the present turn. A layer cut short by the clock is left out.
    """
    depth = min(depth, evaluator.situation.turns_left)
    layer = Layer(evaluator)
    turns = Turns(layer)
    behind: dict[int, float] = {}
    beam = list(roots)
    for turn in range(1, depth + 1):
        _wait(evaluator, beam, turn)
        beam.sort(key=_rank, reverse=True)
        # A root that has dropped out of the beam is at least as far behind as the last line still in it.
        dropped = beam[0].rank - beam[-1].rank
        behind = {root: max(gap, dropped) + _DROPPED_OUT for root, gap in behind.items()}
        for node in reversed(beam):
            behind[node.root] = beam[0].rank - node.rank
        if turn == depth or layer.nodes >= nodes or all(node.root == beam[0].root for node in beam):
            break
        allowance = (nodes - layer.nodes) // (depth - turn)
        beam = _next_layer(turns, beam, turn, allowance, out_of_time)
        if not beam:
            break
    return behind


def _wait(evaluator: Evaluator, beam: list[Node], turn: int) -> None:
    """Let a turn pass: early gains are credited for their haste, and points for surviving a sudden end."""
    outlook = evaluator.outlook
    alive = outlook.survival(turn) / outlook.survival(turn - 1)
    kept = 1.0 - min(0.5, evaluator.weights.haste)
    for node in beam:
        value = node.rank - node.credit
        secured = value if node.over else evaluator.points(node)
        node.credit = (node.credit + (1.0 - kept) * value + kept * (1.0 - alive) * secured) / (kept * alive)
        node.rank = node.credit + value


def _next_layer(
    turns: Turns, beam: list[Node], turn: int, allowance: int, out_of_time: Callable[[], bool]
) -> list[Node]:
    layer = turns.layer
    width = max(2, allowance // _TYPICAL_CHOICES)
    limit = layer.nodes + allowance
    layer.begin(turn, width + width // 2)
    for node in beam:
        if out_of_time():
            return []
        if node.over:
            node.rank += _POINTS_PER_TURN
            layer.keep(node)
        elif layer.nodes <= limit:
            turns.expand(node)
    return _varied(list(layer.found.values()), width)


def _varied(nodes: list[Node], width: int) -> list[Node]:
    """The best nodes, but only a few that share a field and progress, lest near twins crowd out the rest."""
    nodes.sort(key=_rank, reverse=True)
    most_alike = 2 + width // 16
    alike: dict[int, int] = {}
    best: list[Node] = []
    for node in nodes:
        kind = node.progress.number << 10 | node.field
        count = alike.get(kind, 0)
        if count < most_alike:
            alike[kind] = count + 1
            best.append(node)
            if len(best) == width:
                break
    return best


def _rank(node: Node) -> float:
    return node.rank
