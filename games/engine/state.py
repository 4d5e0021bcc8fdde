"""A position, and the few things that can be asked of it. The rules themselves are in `rules/`."""

from .cards import CAMPFIRE_INDEX, CARD_INDEX
from .editions.edition import Edition, Panorama, Peak, Tile
from .pieces.board import Board, board_for
from .pieces.dealing import Setup
from .pieces.hiker import Hiker, new_hiker
from .rules.actions import PARSED, parse, parse_legal
from .rules.refusals import refusal
from .rules.revisions import Revision, revision_numbered
from .rules.scoring import Score
from .rules.turn import legal_actions, settle, turns_something_up
from .things import ENDORPHIN, MARKET_SIZE, NO_STEP, PLAY_CARD, STARTING_ENDORPHINS, TERRAINS


class State:
    """`bank` and `hikers` belong to this position alone. All else is replaced, never changed in place,
    so copies share it.
    """

    __slots__ = (
        *("bank", "board", "campfire_deck", "deck", "drawn", "draws", "edition", "ended", "hiker", "hikers"),
        *("lying", "market", "options", "peak_stacks", "picked", "piles", "players", "revision", "round"),
        *("seat", "step", "stones", "terrain_stack", "then", "turn", "turns_left"),
    )

    edition: Edition
    revision: Revision
    players: int
    board: Board
    bank: list[int]
    hikers: list[Hiker]
    hiker: Hiker  # hikers[seat]
    lying: dict[int, tuple[int, ...]]  # By field: counts of the goods left there.
    stones: dict[int, tuple[tuple[int, int], ...]]  # By field: (seat, size), bottom first.
    # Stacks, top first.
    terrain_stack: tuple[Tile, ...]
    peak_stacks: tuple[tuple[Peak, ...], ...]
    piles: tuple[tuple[Panorama, ...], ...]
    market: tuple[int, ...]
    deck: tuple[int, ...]
    campfire_deck: tuple[int, ...]
    # Progress.
    seat: int
    round: int
    turn: int  # How many turns are complete.
    turns_left: int  # Zero until the end is triggered.
    ended: str | None
    # Within a turn.
    step: str
    then: str  # The step that follows once discards and campfire cards are settled.
    draws: int  # Campfire draws that have not begun.
    drawn: tuple[int, ...]
    picked: tuple[int, ...]  # The kinds of goods picked up on this arrival.
    options: list[str] | None  # The legal actions, once they are known.

    def __init__(self, edition: Edition, setup: "Setup | State", rules: int | None = None) -> None:
        """The position after the set-up, under the revision numbered `rules`, or else the newest.

        (`copy` passes a State: a compiled class has one constructor.)
        """
        self.edition = edition
        self.players = setup.players
        if isinstance(setup, State):
            self.revision = setup.revision
            self.board = setup.board
            self.bank = setup.bank.copy()
            self.hikers = [hiker.copy() for hiker in setup.hikers]
            self.lying = setup.lying
            self.stones = setup.stones
            self.terrain_stack = setup.terrain_stack
            self.peak_stacks = setup.peak_stacks
            self.piles = setup.piles
            self.market = setup.market
            self.deck = setup.deck
            self.campfire_deck = setup.campfire_deck
            self.seat = setup.seat
            self.round = setup.round
            self.turn = setup.turn
            self.turns_left = setup.turns_left
            self.ended = setup.ended
            self.step = setup.step
            self.then = setup.then
            self.draws = setup.draws
            self.drawn = setup.drawn
            self.picked = setup.picked
            self.options = setup.options
        else:
            self.revision = revision_numbered(rules)
            self.board = board_for(edition, (), ())
            parking = [spot.kind for spot in edition.start_tile.spots].index("parking")
            endorphins = STARTING_ENDORPHINS[: setup.players]
            self.hikers = [new_hiker(edition, parking, count) for count in endorphins]
            self.bank = edition.bank.copy()
            self.bank[ENDORPHIN] -= sum(endorphins)
            self.lying = {}
            self.stones = {}
            self.terrain_stack = tuple([edition.tiles[tile] for tile in setup.terrain])
            self.peak_stacks = tuple(
                [tuple([edition.peaks[peak] for peak in setup.peaks[terrain]]) for terrain in TERRAINS]
            )
            self.piles = tuple(
                [tuple([edition.panoramas[card] for card in pile]) for pile in setup.panoramas]
            )
            hiking = tuple([CARD_INDEX[card] for card in setup.hiking])
            self.market = hiking[:MARKET_SIZE]
            self.deck = hiking[MARKET_SIZE:]
            self.campfire_deck = tuple([CAMPFIRE_INDEX[card] for card in setup.campfire])
            self.seat = 0
            self.round = 1
            self.turn = 0
            self.turns_left = 0
            self.ended = None
            self.step = PLAY_CARD
            self.then = NO_STEP
            self.draws = 0
            self.drawn = ()
            self.picked = ()
            self.options = None
        self.hiker = self.hikers[self.seat]

    @property
    def rules(self) -> int:
        return self.revision.number

    def copy(self) -> "State":
        return State(self.edition, self)

    def legal(self) -> list[str]:
        """The ids of the acting seat's actions: empty only when the game has ended."""
        options = self.options
        if options is None:
            options = self.options = legal_actions(self)
        return options.copy()

    def allows(self, action: str) -> bool:
        options = self.options
        if options is None:
            options = self.options = legal_actions(self)
        return action in options

    def apply(self, action: str) -> None:
        """Carries out an action, or raises IllegalAction with the reason and changes nothing."""
        options = self.options  # `allows`, written out to save a call.
        if options is None:
            options = self.options = legal_actions(self)
        if action not in options:
            raise refusal(self, parse(action))
        perform = self.revision.perform  # Called as a method, a hook is looked up the slow way.
        settle(self, perform(self, PARSED.get(action) or parse_legal(action)))

    def reveals(self, action: str) -> bool:
        """Whether applying this would turn up something face down. An illegal action would not."""
        return self.allows(action) and turns_something_up(self, parse_legal(action))

    def scores(self) -> list[Score]:
        """By seat, as the game stands."""
        return [self.revision.score(self, seat) for seat in range(self.players)]

    def winners(self) -> list[int]:
        """The seats with the highest total, as the game stands."""
        totals = [each.total for each in self.scores()]
        return [seat for seat, total in enumerate(totals) if total == max(totals)]
