"""The expert's opinion of a view: the plans open to the viewer, and everyone's chance to win."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, inf, log
from random import Random
from statistics import fmean
from time import monotonic
from typing import Any, NamedTuple

from bots.expert.future import Future, Line, Plan, Thinker
from bots.expert.network import Network, bundled_network
from bots.expert.sight.rows import Sight
from bots.expert.turns import up_to_reveal
from bots.expert.values import Values
from games.engine import Edition, State, sample
from games.engine.things import PLAY_CARD
from games.engine.views.passing import pass_until


class _Shape(NamedTuple):
    nodes: int  # the least budget for it, with two players
    plans: int  # that are searched
    depth: int  # own turns after the present one
    width: int


# A budget is for several guesses, so a small one gets a smaller search.
_SHAPES = (_Shape(7000, 8, 4, 3), _Shape(2500, 6, 3, 2), _Shape(900, 5, 2, 2), _Shape(200, 4, 1, 1))
_COST_OF_A_RIVAL = 0.35  # what each one beyond the first adds to a search
_GLANCES = 3  # guesses on which every plan is judged without search
_MARGIN = 3.0  # points behind the best, at which a plan is given up at first
_MOST_GUESSES = 40
_SURE = 1e-4


@dataclass(frozen=True)
class Option:
    plan: Plan  # to the end of the turn or the first reveal
    win_chance: float
    lead: float  # the points by which the viewer expects to end ahead of its rivals' mean
    later: tuple[Plan, ...]  # the viewer's next turns, while they are legal if the rivals pass; to a reveal


class _Candidate:
    def __init__(self, plan: Plan, glances: list[Line]) -> None:
        self.plan = plan
        self.glances = glances  # the present turn alone, for the first guesses
        self.lines: list[Line] = []  # the best for each guess in which it was searched

    def worth(self) -> float:
        return fmean(line.worth for line in self.lines or self.glances)

    def beside(self, best: "_Candidate") -> list[tuple[Line, Line]]:
        """Its lines with another's in the same guesses."""
        pairs = zip(self.lines, best.lines, strict=False)
        return list(pairs if self.lines else zip(self.glances, best.glances, strict=True))


def options(
    edition: Edition,
    view: dict[str, Any],
    *,
    seed: int | str,
    nodes: int,
    deadline: float = inf,
    including: Sequence[Sequence[str]] = (),
    network: Network | None = None,
    shunned: str | None = None,
) -> list[Option]:
    """The plans of the viewer, who must be to act, the best first.

    Those in `including` are always among them, and are searched for as long as the best. The same view,
    seed and `nodes` give the same answer, unless `deadline` seconds pass first.
    """
    end = monotonic() + deadline
    rng = Random(f"{seed}/{view['turn']}")
    state = sample(edition, view, rng)
    thinker = Thinker(network or bundled_network(), Sight(edition), state.seat, shunned or "")
    kept = [tuple(plan) for plan in including]
    plans = list(dict.fromkeys([up_to_reveal(state, turn) for turn in thinker.turns(state).actions] + kept))
    futures = [Future(thinker, state)]
    futures += [Future(thinker, sample(edition, view, rng)) for _ in range(_GLANCES - 1)]
    glances = [future.openings(plans) for future in futures]
    candidates = [_Candidate(plan, [each[n][0] for each in glances]) for n, plan in enumerate(plans)]
    cost = 1 + _COST_OF_A_RIVAL * (state.players - 2)
    shape = next((each for each in _SHAPES if each.nodes * cost <= nodes), None)
    running = _still_running(candidates, kept, 0, shape.plans if shape else 1)
    for guess in range(_MOST_GUESSES):
        if shape is None or len(running) == 1 or (guess and thinker.nodes >= nodes):
            break
        future = futures[guess] if guess < _GLANCES else Future(thinker, sample(edition, view, rng))
        beams = future.openings([each.plan for each in running])
        lines = [future.best_line(beam, shape.depth, shape.width) for beam in beams if monotonic() < end]
        if len(lines) < len(running):
            break
        for candidate, line in zip(running, lines, strict=True):
            candidate.lines.append(line)
        running = _still_running(running, kept, guess + 1, shape.plans)
    return _ranked(candidates, running[0], state, thinker.sight.scale)


def _still_running(
    candidates: list[_Candidate], kept: list[Plan], guesses: int, plans: int
) -> list[_Candidate]:
    """The best first. The more guesses agree, the less a plan may lag."""
    ranked = sorted(candidates, key=_Candidate.worth, reverse=True)
    least = ranked[0].worth() - _MARGIN / (1 + guesses) ** 0.7
    most = max(2, plans * 2 // (2 + guesses))
    return [
        each for n, each in enumerate(ranked) if (n < most and each.worth() >= least) or each.plan in kept
    ]


def _ranked(candidates: list[_Candidate], best: _Candidate, state: State, scale: float) -> list[Option]:
    """Searching a guess flatters every plan alike, so it gives only their distances from the best."""
    chance, lead = fmean(each.chance for each in best.glances), fmean(each.lead for each in best.glances)
    behind = {each: fmean(ahead.worth - own.worth for own, ahead in each.beside(best)) for each in candidates}
    ranked: list[Option] = []
    for candidate in sorted(candidates, key=lambda each: (each is not best, behind[each])):
        own, ahead = zip(*candidate.beside(best), strict=True)
        lost_odds = _log_odds(fmean(each.chance for each in ahead)) - _log_odds(fmean(e.chance for e in own))
        own_chance = min(1 / (1 + exp(lost_odds - _log_odds(chance))), chance) if ranked else chance
        own_lead = lead - max(0.0, fmean(each.lead for each in ahead) - fmean(each.lead for each in own))
        ranked.append(Option(candidate.plan, own_chance, own_lead / scale, _foreseeable(state, candidate)))
    return ranked


def _log_odds(chance: float) -> float:
    return log((chance + _SURE) / (1 - chance + _SURE))


def _foreseeable(start: State, candidate: _Candidate) -> tuple[Plan, ...]:
    """The later turns of its most usual line, as far as they rest on nothing that was guessed."""
    lines = [line.later_turns() for line in candidate.lines]
    if not lines:
        return ()
    usual = max(lines, key=lambda line: sum(other[:n] == line[:n] for other in lines for n in (1, 2)))
    state = start.copy()
    turns: list[Plan] = []
    for turn in (candidate.plan, *usual):
        pass_until(state, start.seat)
        number = state.turn
        for count, action in enumerate(turn, start=1):
            if state.turn != number or not state.allows(action):
                return tuple(turns[1:])
            if state.reveals(action):
                return tuple([*turns, turn[:count]][1:])
            state.apply(action)
        if state.turn == number:
            break
        turns.append(turn)
    return tuple(turns[1:])


def win_chances(edition: Edition, view: dict[str, Any], network: Network | None = None) -> list[float]:
    """By seat, from anybody's view. A turn that is under way is first finished as the network would."""
    state = sample(edition, view, Random(0))
    thinker = Thinker(network or bundled_network(), Sight(edition), state.seat, "")
    if state.ended is None and state.step != PLAY_CARD:
        ends = thinker.turns(state).ends
        state = ends[thinker.values(ends, state.seat).best()]
    chances = [
        Values(thinker.network, thinker.sight, [state], seat).chances[0] for seat in range(state.players)
    ]
    total = sum(chances)
    return [chance / total if total else 1 / state.players for chance in chances]
