"""The ways to play the present turn, tried on the engine itself, so that every plan is legal."""

from collections.abc import Callable
from typing import Final

from bots.search.evaluation import Evaluator, Node
from bots.search.packed import CARD_ONE, copies, pack_cards, pack_goods, unpack_goods
from bots.search.progress import Progress
from bots.search.situation import owned_cards
from bots.search.trails import PLAINER_CARDS
from games.engine.cards import CARDS, CONTAINER_POINTS, NO_CARD, POINTS_FOR
from games.engine.rules.actions import parse_legal
from games.engine.state import State
from games.engine.things import (
    ARRIVAL,
    BACKPACK_LIMIT,
    BASIC_GOODS,
    BURY,
    DISCARD,
    ENDORPHIN,
    KEEP,
    PLAY_CARD,
)

_HOPELESS: Final = 1.0  # an unfinished line this far behind the best finished one of its kind is dropped
_LONGEST_PLAN: Final = 30  # actions; a line goes on beyond this only while it has no way to end


Key = tuple[int, int, int, int, int, int, str]


class Line:
    """Actions of the present turn, and where they lead. `plan` stops at the first action that reveals."""

    __slots__ = ("closed", "node", "plan", "revealed", "state")

    def __init__(self, state: State, node: Node, plan: tuple[str, ...], revealed: bool, closed: bool) -> None:
        self.state = state
        self.node = node
        self.plan = plan
        self.revealed = revealed
        self.closed = closed


class Openings:
    def __init__(self, evaluator: Evaluator, state: State, width: int) -> None:
        """`width` is how many lines are followed, and how many kept, for each first action."""
        self.evaluator = evaluator
        self.prospects = evaluator.prospects
        self.state = state
        self.width = width
        self.last_turn = evaluator.situation.turns_left == 1
        me, progress = evaluator.me, self.prospects.start
        earned = me.score - me.endorphins * evaluator.endorphin_points
        for basic in range(BASIC_GOODS):
            if POINTS_FOR[basic + BASIC_GOODS] in me.campfires:
                earned -= CONTAINER_POINTS * state.hiker.goods[BASIC_GOODS + basic]
        deck, ground = evaluator.decks.deck(me.cards), evaluator.ground(evaluator.situation.dropped)
        start = Node(
            me.field,
            progress.bags.load(me.goods),
            me.endorphins,
            me.hand,
            deck,
            progress,
            ground,
            float(earned),
            0.0,
        )
        self.start = Line(state, start, (), False, False)

    def lines(self, out_of_time: Callable[[], bool]) -> list[Line]:
        """At least one line, however short the time."""
        lines: list[Line] = []
        first = [self._after(self.start, action) for action in self._worth_trying(self.start)]
        first.sort(key=_rank, reverse=True)
        for line in first:
            lines += self._finish(line)
            if out_of_time():
                break
        return lines

    def _finish(self, first: Line) -> list[Line]:
        if first.closed:
            return [first]
        closed: dict[Key, Line] = {}
        seen: set[Key] = set()
        open_lines = [first]
        best = -1e9
        length = 1
        while open_lines and (length < _LONGEST_PLAN or not closed):
            length += 1
            following: list[Line] = []
            for line in open_lines:
                for action in self._worth_trying(line):
                    after = self._after(line, action)
                    key = _key(after)
                    if after.closed:
                        if key not in closed or closed[key].node.rank < after.node.rank:
                            closed[key] = after
                        best = max(best, after.node.rank)
                    elif key not in seen:
                        seen.add(key)
                        following.append(after)
            following.sort(key=_rank, reverse=True)
            # Picking up may precede any use of a field, so it is never judged hopeless by itself.
            open_lines = [
                line for line in following if line.node.rank > best - _HOPELESS or line.state.step == ARRIVAL
            ][: self.width]
        return sorted(closed.values(), key=_rank, reverse=True)[: self.width + 2]

    def _worth_trying(self, line: Line) -> list[str]:
        state = line.state
        actions = state.legal()
        shunned = self.evaluator.situation.shunned
        if shunned != NO_CARD:
            actions = [action for action in actions if not action.endswith(f"buy:{CARDS[shunned]}")]
        if state.step == BURY:
            return actions[:1]  # the order hardly matters: buried cards seldom come up again
        if state.step == DISCARD and line is not self.start:
            kept = unpack_goods(line.node.load.goods)
            return [
                action
                for action in actions
                if state.hiker.goods[parse_legal(action).item] > kept[parse_legal(action).item]
            ][:1]
        if state.step == PLAY_CARD:
            return [action for action in actions if not _has_plainer_twin(state, action)]
        if state.step != ARRIVAL:
            return actions
        lying = state.lying.get(state.hiker.position)
        if lying is None:
            # Collecting is only ever worth skipping when something would have to be thrown away.
            if "collect" in actions and _room(state) >= 3 and line is not self.start:
                return ["collect"]
            return actions
        sensible: list[str] = []
        for action in actions:
            parsed = parse_legal(action)
            if parsed.kind != "pick_up" or parsed.number in (lying[parsed.item], _room(state)):
                sensible.append(action)
        return sensible

    def _after(self, line: Line, action: str) -> Line:
        before = line.state
        state = before.copy()
        state.apply(action)
        parsed = parse_legal(action)
        progress, points, credit = self._lasting_effects(line, action)
        revealed = line.revealed or before.reveals(action)
        closed = state.turn != before.turn
        if state.step == KEEP:  # what follows depends on cards that are yet to be seen
            closed = True
            if parsed.kind in ("collect", "trade"):
                credit += progress.draw
        hiker = state.hikers[before.seat]
        hand, deck, ground = line.node.hand, line.node.deck, line.node.ground
        if parsed.kind in ("buy", "retire"):
            hand, deck = (
                pack_cards(hiker.hand),
                self.evaluator.decks.deck(owned_cards(hiker.hand, hiker.played)),
            )
        elif parsed.kind in ("rest", "panorama"):
            hand = deck.cards
        elif parsed.card != NO_CARD:
            hand = pack_cards(hiker.hand) if copies(hand, parsed.card) > 1 else hand - CARD_ONE[parsed.card]
        if state.lying is not before.lying:
            ground = self.evaluator.ground(
                {field: pack_goods(counts) for field, counts in state.lying.items()}
            )
        load = progress.bags.load(pack_goods(hiker.goods))
        endorphins = min(hiker.goods[ENDORPHIN], self.evaluator.most_endorphins)
        node = Node(
            hiker.position,
            load,
            endorphins,
            hand,
            deck,
            progress,
            ground,
            line.node.earned + points,
            line.node.credit + credit,
        )
        if parsed.kind == "refresh":  # judged by all the markets that it may deal, not by the sampled one
            closed = True
            self._buy_unseen(node)
        self._judge(node)
        return Line(state, node, line.plan if line.revealed else (*line.plan, action), revealed, closed)

    def _buy_unseen(self, node: Node) -> None:
        decks = self.evaluator.decks
        find = decks.find(node.deck.cards, node.endorphins)
        node.credit += find.luck
        if find.card != NO_CARD:
            node.endorphins -= self.evaluator.situation.prices[find.card]
            node.hand += CARD_ONE[find.card]
            node.deck = decks.deck(node.deck.cards + CARD_ONE[find.card])

    def _lasting_effects(self, line: Line, action: str) -> tuple[Progress, float, float]:
        """The progress after an action, with the points and the credit that it brings."""
        prospects, outlook = self.prospects, self.evaluator.outlook
        progress, field, state = line.node.progress, line.node.field, line.state
        parsed = parse_legal(action)
        kind = parsed.kind
        rivalry = 0.0 if self.last_turn else 1.0
        if kind == "stone":
            for size, points, blocking in prospects.stone_gains(field):
                if size == parsed.number:
                    credit = (
                        prospects.draws(progress, field)
                        if self.last_turn
                        else prospects.climbing(progress, field, 0)
                    )
                    return prospects.with_stone(progress, field, size), points, credit + blocking
        elif kind == "add_peak":
            site = state.board.index[parsed.target]
            badge = prospects.next_badge(progress, prospects.spots[site].terrain)
            credit = rivalry * (prospects.badge_credit(field, badge, 0) - prospects.gift(site, 0))
            return prospects.with_peak(progress, site), float(badge), credit
        elif kind == "panorama":
            return (
                prospects.with_panorama(progress),
                float(state.edition.panoramas[parsed.target].points),
                0.0,
            )
        elif kind == "discover":
            for edge in prospects.spots[field].edges:
                if edge.cell == (parsed.x, parsed.y):
                    return (
                        prospects.with_tile(progress, edge),
                        0.0,
                        rivalry * prospects.exploring(progress, field, edge),
                    )
        elif kind == "keep":
            return progress, 0.0, outlook.campfire_values[parsed.item]
        elif kind == "harvest":
            return progress, 0.0, -rivalry * outlook.weights.harvest_left
        elif kind == "pack":
            return progress, 0.0, -rivalry * outlook.weights.packing_left
        return progress, 0.0, 0.0

    def _judge(self, node: Node) -> None:
        evaluator, progress, credit = self.evaluator, node.progress, node.credit
        if self.last_turn and not (progress.ends_game and not evaluator.situation.triggered):
            node.over = True
            node.rank = credit + evaluator.points(node)
        elif progress.ends_game:
            node.over = True
            node.rank = credit + evaluator.final_value(node, 0)
        else:
            node.rank = credit + evaluator.value(node)


def _has_plainer_twin(state: State, action: str) -> bool:
    parsed = parse_legal(action)
    for plainer in PLAINER_CARDS[parsed.card]:  # noqa: SIM110 (a generator is several times slower)
        if state.allows(f"{CARDS[plainer]}:{parsed.target}"):
            return True
    return False


def _room(state: State) -> int:
    goods = state.hiker.goods
    return BACKPACK_LIMIT - sum(goods) + goods[ENDORPHIN]


def _key(line: Line) -> Key:
    node, state = line.node, line.state
    step = "" if line.closed else state.step
    room = 0 if line.closed else _room(state)
    return (node.load.goods, node.endorphins, node.hand, node.progress.number, node.ground.number, room, step)


def _rank(line: Line) -> float:
    return line.node.rank
