"""Where holdings and points come from."""

from collections import Counter
from typing import Any

from ..cards import CAMPFIRE_TABLE, RAISES_STONE, SCORES
from ..pieces.naming import place_name
from ..rules.scoring import TALL_STONE_FROM, TALL_STONE_TO
from ..state import State
from ..things import RESOURCES, STARTING_ENDORPHINS


def first_changes(players: int) -> list[dict[str, Any]]:
    """What the seats start with."""
    return [{"seat": seat, "what": "endorphin", "by": STARTING_ENDORPHINS[seat]} for seat in range(players)]


def changes(seat: int, account: dict[str, Any]) -> list[dict[str, Any]]:
    """What an action did to its seat's goods, endorphins and score, from the account that `play` gave."""
    net = {what: -count for what, count in account["pay"].items()} if "pay" in account else {}
    if "gain" in account:
        for what, count in account["gain"].items():
            if what != "campfire":
                net[what] = net.get(what, 0) + count
    if "score_change" in account:
        net["score"] = account["score_change"]
    # Sorted, as a database may reorder the keys of a stored account.
    return [{"seat": seat, "what": what, "by": by} for what, by in sorted(net.items()) if by]


def score_items(state: State, seat: int) -> list[dict[str, Any]]:
    """The things that make up a seat's score. Badges of one value are one item."""
    hiker = state.hikers[seat]
    badges = [
        {"part": "badges", "count": count, "points": count * points}
        for points, count in sorted(Counter(hiker.badges).items())
    ]
    panoramas = [
        {"part": "panoramas", "subject": card.id, "level": card.level, "points": card.points}
        for card in hiker.panoramas
    ]
    stones = _stone_items(state, seat)
    return badges + panoramas + stones + _campfire_items(state, seat, stones)


def _stone_items(state: State, seat: int) -> list[dict[str, Any]]:
    return [
        {
            "part": "stones",
            "target": field.id,
            "target_name": place_name(state.board, field.index),
            "peak_name": field.peak.name,
            "stone": size,
            "points": size * field.peak.value,
        }
        for field in [state.board.fields[index] for index in sorted(state.stones)]
        for owner, size in state.stones[field.index]
        if owner == seat and field.peak
    ]


def _campfire_items(state: State, seat: int, stones: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """One for each kept card that can score, even while it scores nothing."""
    hiker = state.hikers[seat]
    items = []
    for card in [CAMPFIRE_TABLE[kept] for kept in dict.fromkeys(hiker.campfires)]:
        item: dict[str, Any] = {"part": "campfires", "subject": card.id, "points": 0}
        if card.does == SCORES:
            count = hiker.goods[card.resource]
            items.append(
                item | {"good": RESOURCES[card.resource], "count": count, "points": count * card.points}
            )
        elif card.does == RAISES_STONE:
            if raised := [stone for stone in stones if stone["stone"] == TALL_STONE_FROM]:
                best = max(raised, key=lambda stone: stone["points"])
                value = best["points"] // TALL_STONE_FROM
                item = best | item | {"points": (TALL_STONE_TO - TALL_STONE_FROM) * value}
            items.append(item)
    return items
