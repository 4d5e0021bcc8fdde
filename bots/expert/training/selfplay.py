"""Games of the network against itself, kept as what each seat saw."""

from dataclasses import dataclass
from random import Random

import numpy as np

from bots.expert.network import Bytes, Floats, Network, as_matrix
from bots.expert.sight.rows import Sight
from bots.expert.training.tables import Tables
from bots.expert.turns import Turns, up_to_reveal
from bots.expert.values import Values, win_share
from games.engine import State
from games.engine.pieces.dealing import shuffled

_WHIM = 0.25  # points of noise on each turn's worth
_SLIPS = 0.02  # the share of decisions with far more
_SLIP = 3.0


@dataclass
class Story:
    """One seat's game. Each array has an item for each row."""

    rows: Bytes
    leads: Floats  # so far
    rounds: Floats  # until the next row, or the end
    lost_leads: Floats  # what whims cost the seat until then, less what they cost its rivals
    lost_chances: Floats
    final_lead: float
    won: float


@dataclass
class Played:
    stories: list[Story]
    rounds: int
    mean_score: float


class _Diary:
    def __init__(self) -> None:
        self.rows: list[bytes] = []
        self.leads: list[float] = []
        self.turns: list[int] = []
        self.lost_leads: list[float] = []
        self.lost_chances: list[float] = []

    def note(self, sight: Sight, state: State, seat: int) -> None:
        rows, leads = sight.describe([state], seat)
        self.rows += rows
        self.leads += leads
        self.turns.append(state.turn)
        self.lost_leads.append(0.0)
        self.lost_chances.append(0.0)

    def lose(self, lead: float, chance: float) -> None:
        if self.rows:
            self.lost_leads[-1] += lead
            self.lost_chances[-1] += chance

    def story(self, sight: Sight, end: State, seat: int) -> Story:
        rounds = np.diff([*self.turns, end.turn]) / end.players
        columns = np.array([self.leads, rounds, self.lost_leads, self.lost_chances], np.float32)
        final_lead = sight.describe([end], seat)[1][0]
        leads, rounds, lost_leads, lost_chances = columns
        won = win_share(end, seat)
        return Story(as_matrix(self.rows), leads, rounds, lost_leads, lost_chances, final_lead, won)


def play(network: Network, tables: Tables, seed: str) -> Played:
    rng = Random(seed)
    state = tables.deal(rng)
    sight, players = Sight(state.edition), state.players
    diaries = [_Diary() for _ in range(players)]
    for seat, diary in enumerate(diaries):
        diary.note(sight, state, seat)
    guess = _guess(state, rng)
    while state.ended is None:
        seat, turn = state.seat, state.turn
        while state.turn == turn:
            actions, lead, chance = _choose(network, sight, guess, rng)
            for other, diary in enumerate(diaries):
                share = 1.0 if other == seat else -1 / (players - 1)
                diary.lose(lead * share, chance * share)
            revealed = False
            for action in up_to_reveal(guess, actions):
                revealed = state.reveals(action)
                state.apply(action)
                if not revealed:
                    guess.apply(action)
            if revealed:
                guess = _guess(state, rng)
        if state.ended is None:
            for viewer in (seat, (seat + rng.randrange(1, players)) % players):
                diaries[viewer].note(sight, state, viewer)
    stories = [diary.story(sight, state, seat) for seat, diary in enumerate(diaries)]
    return Played(stories, state.round, sum(score.total for score in state.scores()) / players)


def _choose(
    network: Network, sight: Sight, state: State, rng: Random
) -> tuple[tuple[str, ...], float, float]:
    """A turn, and how far its lead and its chance are below the best one's."""
    turns = Turns(sight, state)
    if len(turns.ends) == 1:
        return turns.actions[0], 0.0, 0.0
    values = Values(network, sight, turns.ends, state.seat)
    best = values.best()
    whim = _SLIP if rng.random() < _SLIPS else _WHIM
    least = values.worths[best] - 4 * whim
    close = [number for number, worth in enumerate(values.worths) if worth >= least]
    chosen = max(close, key=lambda number: rng.gauss(values.worths[number], whim))
    lead, chance = values.leads[best] - values.leads[chosen], values.chances[best] - values.chances[chosen]
    return turns.actions[chosen], lead, chance


def _guess(state: State, rng: Random) -> State:
    """The position with its stacks in another order: like `reshuffled`, but much quicker."""
    guess = state.copy()
    guess.terrain_stack = tuple(sorted(shuffled(state.terrain_stack, rng), key=lambda tile: tile.terrain))
    guess.peak_stacks = tuple([tuple(shuffled(stack, rng)) for stack in state.peak_stacks])
    guess.deck = tuple(shuffled(state.deck, rng))
    guess.campfire_deck = tuple(shuffled(state.campfire_deck, rng))
    covered = sorted(
        shuffled([card for pile in state.piles for card in pile[1:]], rng), key=lambda c: c.level
    )
    piles = [list(pile[:1]) for pile in state.piles]
    for card in covered:
        next(pile for pile in piles if pile and pile[-1].level == card.level - 1).append(card)
    guess.piles = tuple([tuple(pile) for pile in piles])
    return guess
