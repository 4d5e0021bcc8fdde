"""The light model of later turns, held against every way in which the engine lets a turn be played.

The model's own liberties are left out of the comparison: the reward of a peak that the plan has added, the
market that Lookout deals, which campfire card is kept, a panorama that a rival may buy first, and a bank
that is nearly empty. It never retires a card.
"""

from collections import namedtuple
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bots.search.evaluation import Evaluator
from bots.search.lookahead.layer import Layer
from bots.search.lookahead.turns import Turns
from bots.search.openings import Openings
from bots.search.outlook import Outlook
from bots.search.packed import pack_cards, pack_goods
from bots.search.situation import owned_cards, situation_of
from bots.search.trails import Trails
from bots.survey import weights_for
from games.engine import BUNDLED_IDS, bundled_edition
from games.engine.cards import CAMPFIRE_TABLE, CARD_INDEX, CARDS, HIKING_CARDS
from games.engine.rules.actions import parse_legal
from games.engine.rules.revisions import FIRST
from games.engine.things import BACKPACK_LIMIT, BASIC_GOODS, ENDORPHIN, GOODS, KEEP, PLAY_CARD
from games.engine.views.passing import pass_until
from tests.bots.positions import new_game

Outcome = namedtuple("Outcome", "field goods endorphins hand cards stones level peaks tiles lying points")
DEALT_CARDS = [CARD_INDEX[card] for card in HIKING_CARDS if card != "lookout"]
LASTING = {"discover", "add_peak", "stone", "panorama"}
AMPLE = 25  # of each good in the bank


def equip(state, rng):
    """Give the acting hiker any place, cards and goods: ordinary play is slow to bring the rarer turns."""
    hiker, board = state.hiker, state.board
    taken = {each.position for each in state.hikers}
    for rival in state.hikers:
        rival.goods = [0] * len(rival.goods)
    goals = [field for field in board.fields if field.peak or field.peak_cost or field.index in state.lying]
    near = [place for field in goals for place in board.neighbours(field.index) if place not in taken]
    if near and rng.random() < 0.5:
        hiker.position = rng.choice(near)
    hiker.bought, hiker.retired, hiker.played = tuple(rng.sample(DEALT_CARDS, 3)), (), ()
    hiker.hand = [int(card not in HIKING_CARDS) + hiker.bought.count(n) for n, card in enumerate(CARDS)]
    hiker.campfires = tuple(rng.sample(range(len(CAMPFIRE_TABLE)), rng.randint(0, 3)))
    goods = rng.choices(range(GOODS), [3] * BASIC_GOODS + [1] * BASIC_GOODS, k=rng.randint(0, BACKPACK_LIMIT))
    hiker.goods = [*map(goods.count, range(GOODS)), rng.randint(0, 4)]
    state.bank = [AMPLE] * GOODS + [4 * AMPLE]
    state.options = None


def starts_of_turns(edition, players):
    rng = Random(f"{edition}/{players}")
    state = new_game(players, rng.random(), bundled_edition(edition))
    if players == 3:  # The model must follow a revision's numbers.
        state.revision = replace(FIRST, rest_pay=3, sale_price=2)
    while state.turn < 60 and not state.turns_left:
        if state.step == PLAY_CARD:
            equip(state, rng)
            if state.turn % 7 == 6:
                yield state.copy()
        legal = state.legal()
        lasting = [action for action in legal if parse_legal(action).kind in LASTING]
        state.apply(rng.choice(lasting if lasting and rng.random() < 0.6 else legal))


def engine_outcome(state, start):
    hiker = state.hikers[start.seat]
    return Outcome(
        field=hiker.position,
        goods=pack_goods(hiker.goods),
        endorphins=hiker.goods[ENDORPHIN],
        hand=pack_cards(hiker.hand),
        cards=owned_cards(hiker.hand, hiker.played),
        stones=tuple(sorted(hiker.stones)),
        level=len(hiker.panoramas),
        peaks=start.board.free_sites & ~state.board.free_sites,
        tiles=frozenset(state.board.taken_cells) - frozenset(start.board.taken_cells),
        lying=frozenset((field, pack_goods(counts)) for field, counts in state.lying.items()),
        points=state.revision.score(state, start.seat).total,
    )


def engine_turns(state, start):
    """By outcome: a position that has it, and the actions that lead there."""
    ends, seen, open_lines = {}, set(), [(state, ())]
    while open_lines:
        before, actions = open_lines.pop()
        for action in before.legal():
            if "lookout" in action or "retire" in action:
                continue
            after = before.copy()
            after.apply(action)
            line = (after, (*actions, action))
            hiker = after.hikers[start.seat]
            key = (line[1][0], *hiker.goods, hiker.stones, after.board, after.step, *after.lying.items())
            if key not in seen:
                seen.add(key)
                if after.turn != state.turn or after.step == KEEP:
                    ends.setdefault(engine_outcome(after, start), line)
                else:
                    open_lines.append(line)
    return ends


def model_outcome(node, evaluator):
    progress = node.progress
    edges = [edge for spot in evaluator.situation.trails.spots for edge in spot.edges if progress.cells]
    return Outcome(
        field=node.field,
        goods=node.load.goods,
        endorphins=node.endorphins,
        hand=node.hand,
        cards=node.deck.cards,
        stones=progress.stones,
        level=progress.level,
        peaks=progress.built,
        tiles=frozenset(edge.cell for edge in edges if progress.cells >> edge.number & 1),
        lying=frozenset(node.ground.goods.items()),
        points=evaluator.points(node),
    )


def model_turns(node, evaluator):
    layer = Layer(evaluator)
    layer.begin(1, room=2000)  # So much that nothing is given up for its rank.
    Turns(layer).expand(node)
    return {model_outcome(after, evaluator): after for after in layer.found.values()}


def model_of(state):
    situation = situation_of(state, shunned=CARD_INDEX["lookout"])
    rivals = frozenset(hiker.position for hiker in state.hikers if hiker is not state.hiker)
    situation.trails = Trails(state.board, rivals)
    evaluator = Evaluator(Outlook(situation, weights_for(state.edition)))
    return Openings(evaluator, state, 1).start.node, evaluator


@cache
def comparisons(edition):
    """For each position: how many turns the plan has had, and the outcomes of the model and of the engine."""
    found, rng = [], Random(edition)
    for start in (state for players in (2, 3, 5) for state in starts_of_turns(edition, players)):
        state, (node, evaluator) = start, model_of(start)
        for turn in range(2):
            model, engine = model_turns(node, evaluator), engine_turns(state, start)
            found.append((turn, model, engine))
            # Both go on from an outcome that turned nothing up.
            shared = [
                outcome
                for outcome, (after, _) in engine.items()
                if outcome in model
                and after.step == PLAY_CARD
                and not after.turns_left
                and after.board is start.board
                and after.piles is start.piles
            ]
            outcome = rng.choice(shared)
            node, state = model[outcome], engine[outcome][0].copy()
            pass_until(state, start.seat)
    return found


@pytest.mark.parametrize("edition", BUNDLED_IDS)
def test_the_engine_allows_every_turn_of_the_model(edition):
    kinds = set()
    for _, model, engine in comparisons(edition):
        for outcome in model:
            assert outcome in engine
            kinds.update(parse_legal(action).kind for action in engine[outcome][1])
    assert kinds >= LASTING | {
        "collect",
        "pick_up",
        "trade",
        "sell",
        "buy",
        "harvest",
        "pack",
        "discard",
        "rest",
    }


@pytest.mark.parametrize("edition", BUNDLED_IDS)
@pytest.mark.parametrize("part", ["field", "cards", "stones", "level", "peaks", "tiles"])
def test_the_model_misses_no_move_purchase_or_lasting_step(edition, part):
    for turn, model, engine in comparisons(edition):
        if turn == 0:  # Later, the engine's market has a card that the model could not know.
            assert {getattr(each, part) for each in model} == {getattr(each, part) for each in engine}
