"""Dealing what is hidden afresh: for bots, which know only a view, and for tests that look for leaks."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any

from ..editions.edition import Edition, panorama_ids, peak_ids
from ..pieces.dealing import campfire_deck, hiking_deck, shuffled, terrain_stack
from ..state import State
from ..storage import FORMAT, dump, load
from ..things import BURY, GOODS, PANORAMA_LEVELS, RESOURCES, TERRAINS


def sample(edition: Edition, view: dict[str, Any], rng: Random) -> State:
    """A whole position that gives this view, made from the view alone."""
    seats, pending = view["seats"], view["pending"]
    fields, tiles = view["board"]["fields"], view["board"]["tiles"][1:]
    peaks = {field["id"]: field["peak"]["id"] for field in fields if "peak" in field}
    market = [slot["card"] for slot in view["market"]]
    bought = [card for seat in seats for card in seat["bought"]]
    kept = [card for seat in seats for card in seat["campfires"]]
    drawn = view.get("drawn", [])
    campfire = shuffled(_without(campfire_deck(edition), kept + drawn), rng)
    if not drawn:
        drawn, campfire = _secret_draw(campfire, pending.get("drawn_count", 0), view.get("step"), rng)
    tops = [pile["top"]["id"] if "top" in pile else None for pile in view["panoramas"]]
    owned = [card for seat in seats for card in seat["panoramas"]]
    return load(
        edition,
        {
            "format": FORMAT,
            "edition": view["edition"],
            "rules": view.get("rules", 1),
            "tiles": [[tile["id"], tile["i"], tile["j"]] for tile in tiles],
            "peaks": peaks,
            "lying": {field["id"]: _counts(field["goods"]) for field in fields if "goods" in field},
            "stones": {
                field["id"]: [[stone["seat"], stone["size"]] for stone in field["stones"]]
                for field in fields
                if "stones" in field
            },
            "bank": [*_counts(view["bank"]), view["bank"]["endorphin"]],
            "seats": [seat | {"goods": [*_counts(seat["backpack"]), seat["endorphins"]]} for seat in seats],
            "terrain_stack": terrain_stack(edition, _without(edition.tiles, [t["id"] for t in tiles]), rng),
            "peak_stacks": [
                shuffled(_without(peak_ids(edition, terrain), peaks.values()), rng)
                for terrain in range(len(TERRAINS))
            ],
            "piles": _piles(edition, len(seats), tops, owned, rng),
            "hiking": market + shuffled(_without(hiking_deck(edition), market + bought), rng),
            "campfire": campfire,
            "turn": view["turn"],
            "turns_left": view["ending"].get("turns_left", 0),
            "ended": view.get("ended"),
            "step": view.get("step", ""),
            "then": pending.get("then", ""),
            "draws": pending.get("campfire_draws", 0),
            "drawn": drawn,
            "picked": pending.get("picked_up", []),
        },
    )


def reshuffled(state: State, seat: int | None, rng: Random) -> State:
    """A copy in which all that is hidden from this viewer is dealt again.

    It does not use the view, so that it can test the view. Hands stay, as they follow from public facts.
    """
    edition, data = state.edition, dump(state)
    data["terrain_stack"] = terrain_stack(edition, data["terrain_stack"], rng)
    data["peak_stacks"] = [shuffled(stack, rng) for stack in data["peak_stacks"]]
    face_up = len(state.market)
    data["hiking"][face_up:] = shuffled(data["hiking"][face_up:], rng)
    tops = [pile[0].id if pile else None for pile in state.piles]
    owned = [card.id for hiker in state.hikers for card in hiker.panoramas]
    data["piles"] = _piles(edition, state.players, tops, owned, rng)
    if seat == state.seat:
        rng.shuffle(data["campfire"])
    else:
        cards = shuffled(data.get("drawn", []) + data["campfire"], rng)
        data["drawn"], data["campfire"] = _secret_draw(cards, len(state.drawn), state.step, rng)
    return load(edition, data)


def _counts(goods: dict[str, int]) -> list[int]:
    return [goods.get(good, 0) for good in RESOURCES[:GOODS]]


def _without(items: Iterable[str], gone: Iterable[str]) -> list[str]:
    return list((Counter(list(items)) - Counter(list(gone))).elements())


def _secret_draw(cards: list[str], count: int, step: str | None, rng: Random) -> tuple[list[str], list[str]]:
    """Splits shuffled campfire cards into someone else's draw and the deck."""
    # Nobody is asked to order cards that are all alike.
    while step == BURY and len(set(cards[:count])) == 1 < min(count, len(set(cards))):
        rng.shuffle(cards)
    return cards[:count], cards[count:]


def _piles(
    edition: Edition, players: int, tops: list[str | None], owned: list[str], rng: Random
) -> list[list[str]]:
    piles = [[top] if top else [] for top in tops]
    for level in range(2, PANORAMA_LEVELS + 1):
        unseen = [card for card in panorama_ids(edition, players, level) if card not in owned + tops]
        rng.shuffle(unseen)
        for pile in piles:
            if pile and edition.panoramas[pile[0]].level < level:
                pile.append(unseen.pop())
    return piles
