"""A position between two turns as one row of bytes, from one seat's side. It reads nothing hidden."""

from typing import Final

from bots.expert.sight.atlas import Atlas
from bots.expert.sight.belongings import HIKING, Cards, Offer
from bots.expert.sight.ground import Ground
from bots.expert.sight.units import FAR, ONE, effort_of, flag, mean, packed, point_scale
from games.engine.editions.edition import Edition, Panorama
from games.engine.pieces.board import Board
from games.engine.pieces.hiker import Hiker
from games.engine.rules.ending import all_panoramas_bought, all_stones_placed, rock_peaks
from games.engine.state import State
from games.engine.things import (
    BASKET,
    ENDORPHIN,
    JAR,
    MAX_PLAYERS,
    MIN_PLAYERS,
    POUCH,
    ROCK_PEAKS_NEEDED,
    TERRAINS,
)

WIDTH: Final = 475
_SEAT_WIDTH: Final = 193
_RACES_WIDTH: Final = 16
_MARKET_WIDTH: Final = 2 * len(HIKING) + 2
_OUT_OF_TURNS: Final = bytes(_SEAT_WIDTH)
_LAST_ROUNDS: Final = 8  # before the round limit

Stones = dict[int, tuple[tuple[int, int], ...]]
Lying = dict[int, tuple[int, ...]]
Piles = tuple[tuple[Panorama, ...], ...]


class Setting:
    """All of a row that the seat's own ordinary turn leaves as it is: the rivals, and the game's progress."""

    def __init__(self, state: State, ground: Ground, offer: Offer) -> None:
        self.board = state.board
        self.stones = state.stones
        self.lying = state.lying
        self.piles = state.piles
        self.turns_left = state.turns_left
        self.ground = ground
        self.offer = offer
        self.row = b""
        self.has_turns = True
        self.mean_rival = 0.0  # points
        self.best_rival = 0
        self.rival_steps: list[int] = []  # by field
        self.races: dict[int, bytes] = {}

    def fits(self, state: State) -> bool:
        return (
            state.board is self.board
            and state.stones is self.stones
            and state.lying is self.lying
            and state.piles is self.piles
            and state.turns_left == self.turns_left
        )


class Sight:
    """Makes rows, and remembers their pieces. It only grows, so keep one for a game at most."""

    def __init__(self, edition: Edition) -> None:
        self.scale = point_scale(edition)
        self._edition_row = _edition_row(edition, self.scale)
        self._atlases: dict[Board, Atlas] = {}
        self._grounds: dict[tuple[Board, tuple[object, ...], tuple[object, ...]], Ground] = {}
        self._offers: dict[tuple[int, tuple[object, ...]], Offer] = {}
        self._cards: dict[tuple[tuple[int, ...], tuple[int, ...]], Cards] = {}
        self._markets: dict[tuple[tuple[int, ...], int], bytes] = {}
        self._leads: dict[int, bytes] = {}

    def describe(self, states: list[State], seat: int) -> tuple[list[bytes], list[float]]:
        """Rows, and the seat's scaled lead over its mean rival. The states must be ends of one turn."""
        rows: list[bytes] = []
        leads: list[float] = []
        settings: list[Setting] = []
        for state in states:
            setting: Setting | None = None
            for known in settings:
                if known.fits(state):
                    setting = known
                    break
            if setting is None:
                setting = self._setting(state, seat)
                settings.append(setting)
            scorer = state.revision.score
            score = scorer(state, seat).total
            lead = (score - setting.mean_rival) * self.scale
            standing = self._standing(int(lead), int((score - setting.best_rival) * self.scale))
            rows.append(b"".join([self._own(state, seat, setting), standing, setting.row]))
            leads.append(lead)
        return rows, leads

    def offer(self, state: State, hiker: Hiker) -> Offer:
        owned = len(hiker.panoramas)
        key = (owned, tuple([pile[0] for pile in state.piles if pile]))
        offer = self._offers.get(key)
        if offer is None:
            offer = self._offers[key] = Offer(state, owned, self.scale)
        return offer

    def _own(self, state: State, seat: int, setting: Setting) -> bytes:
        if not setting.has_turns:
            return bytes(_SEAT_WIDTH + _RACES_WIDTH + _MARKET_WIDTH)
        hiker, ground = state.hikers[seat], setting.ground
        cards = self._cards_of(hiker)
        key = cards.moves_owned << 12 | hiker.position
        races = setting.races.get(key)
        if races is None:
            around = ground.atlas.surroundings(hiker.position, cards.moves_owned)
            races = ground.races(ground.peaks(state, seat), around, setting.rival_steps, hiker.position)
            setting.races[key] = races
        market = self._market(state, hiker.goods[ENDORPHIN])
        return b"".join([self._seat(state, seat, ground, setting.offer, cards), races, market])

    def _seat(self, state: State, seat: int, ground: Ground, offer: Offer, cards: Cards) -> bytes:
        hiker = state.hikers[seat]
        bag, around = offer.bag(hiker), ground.atlas.surroundings(hiker.position, cards.moves_owned)
        place = ground.place(state, seat, cards, around)
        return b"".join([bag.row, cards.row, place, ground.chances(state, seat, bag, cards, around)])

    def _setting(self, state: State, seat: int) -> Setting:
        ground = self._ground(state)
        setting = Setting(state, ground, self.offer(state, state.hikers[seat]))
        scorer = state.revision.score
        leader, total = -1, 0
        for offset in range(1, state.players):
            rival = (seat + offset) % state.players
            hiker, score = state.hikers[rival], scorer(state, rival).total
            total += score
            if leader < 0 or score > setting.best_rival:
                leader, setting.best_rival = rival, score
            steps = ground.atlas.surroundings(hiker.position, self._cards_of(hiker).moves_owned).steps
            setting.rival_steps = steps if offset == 1 else list(map(min, steps, setting.rival_steps))
        setting.mean_rival = total / (state.players - 1)
        setting.has_turns = _has_turns(state, seat)
        chief = _OUT_OF_TURNS
        if _has_turns(state, leader):
            hiker = state.hikers[leader]
            chief = self._seat(state, leader, ground, self.offer(state, hiker), self._cards_of(hiker))
        setting.row = b"".join([chief, _progress_row(state, seat, ground.atlas), self._edition_row])
        return setting

    def _ground(self, state: State) -> Ground:
        key = (state.board, tuple(state.stones.items()), tuple(state.lying.items()))
        ground = self._grounds.get(key)
        if ground is None:
            atlas = self._atlases.get(state.board)
            if atlas is None:
                atlas = self._atlases[state.board] = Atlas(state.board)
            ground = self._grounds[key] = Ground(atlas, state, self.scale)
        return ground

    def _cards_of(self, hiker: Hiker) -> Cards:
        key = (tuple(hiker.hand), hiker.played)
        cards = self._cards.get(key)
        if cards is None:
            cards = self._cards[key] = Cards(hiker)
        return cards

    def _market(self, state: State, endorphins: int) -> bytes:
        bank = state.bank
        scarcest, money = min(bank[BASKET], bank[JAR], bank[POUCH], 6), min(bank[ENDORPHIN], 12)
        key = (state.market, (endorphins * 16 + scarcest) * 16 + money)
        row = self._markets.get(key)
        if row is None:
            features = [scarcest, money]
            for card in HIKING:
                on_sale = card in state.market
                features += [flag(on_sale), flag(on_sale and state.edition.prices[card] <= endorphins)]
            row = self._markets[key] = packed(features)
        return row

    def _standing(self, over_mean: int, over_best: int) -> bytes:
        key = over_mean * 4096 + over_best
        row = self._leads.get(key)
        if row is None:
            features: list[int] = []
            for lead in (over_mean, over_best):
                features += [min(max(lead + 8, 0), 16), min(max(lead + 24, 0), 48) // 2]
                features.append(min(max(lead + 64, 0), 128) // 4)
            row = self._leads[key] = packed(features)
        return row


def _has_turns(state: State, seat: int) -> bool:
    if state.ended is not None:
        return False
    if state.turns_left:
        return (seat - state.seat) % state.players < state.turns_left
    return state.round < state.edition.round_limit or seat >= state.seat


def _progress_row(state: State, seat: int, atlas: Atlas) -> bytes:
    players = state.players
    features = [flag(players > count) for count in range(MIN_PLAYERS, MAX_PLAYERS)]
    wait = (seat - state.seat) % players
    features += [ONE * wait // (players - 1), flag(wait == 0), min(state.round, 60) // 3]
    features.append(max(0, _LAST_ROUNDS - (state.edition.round_limit - state.round)))
    features += [flag(state.turns_left > 0), flag(_has_turns(state, seat)), 4 * state.turns_left]
    tiles = [0] * len(TERRAINS)
    for tile in state.terrain_stack:
        tiles[tile.terrain] += 1
    for terrain in range(len(TERRAINS)):
        peaks = len(state.peak_stacks[terrain])
        features += [3 * tiles[terrain], 3 * peaks, 3 * min(peaks, atlas.free_sites[terrain])]
        features.append(flag(bool(state.terrain_stack) and state.terrain_stack[0].terrain == terrain))
    rock = rock_peaks(state)
    features += [flag(rock >= ROCK_PEAKS_NEEDED - short) for short in range(3)]
    features += [flag(all_stones_placed(state)), flag(all_panoramas_bought(state))]
    most_panoramas = panoramas = stones = campfires = cards = 0
    fewest_stones = FAR
    for rival, hiker in enumerate(state.hikers):
        if rival != seat:
            most_panoramas = max(most_panoramas, len(hiker.panoramas))
            fewest_stones = min(fewest_stones, len(hiker.stones))
            panoramas += len(hiker.panoramas)
            stones += sum(hiker.stones)
            campfires += len(hiker.campfires)
            cards += len(hiker.bought) - len(hiker.retired)
    features += [3 * most_panoramas, 3 * fewest_stones, flag(fewest_stones == 1)]
    features += [each // (players - 1) for each in (4 * panoramas, 2 * stones, 4 * campfires, 4 * cards)]
    return packed(features)


def _edition_row(edition: Edition, scale: float) -> bytes:
    spots = [spot for tile in edition.tiles.values() for spot in tile.spots]
    features = [int(6 * mean([effort_of(spot.gain) for spot in spots if spot.gain]))]
    features.append(int(3 * mean([effort_of(spot.peak_cost) for spot in spots if spot.peak_cost])))
    features.append(int(3 * mean([edition.prices[card] for card in HIKING])))
    for terrain in range(len(TERRAINS)):
        values = [peak.value for peak in edition.peaks.values() if peak.terrain == terrain]
        features += [int(2 * scale * mean(edition.badges[terrain])), int(2 * scale * mean(values))]
    return packed([min(feature, 3 * ONE) for feature in features])
