"""Action ids, and what they mean. Parsing knows no position: it tells only whether an id is well formed."""

import re
import sys
from typing import Final

from ..cards import (
    CAMPFIRE_CARDS,
    CAMPFIRE_INDEX,
    CAMPS,
    CARD_INDEX,
    CARDS,
    DISCOVERS,
    HARVESTS,
    LEARNS,
    MOVE_CARDS,
    NO_CARD,
    PACKS,
    REFRESHES,
    cards_that,
)
from ..errors import MalformedAction, shown
from ..things import GOODS, RESOURCE_INDEX, RESOURCES, gettext_noop

END_TURN: Final = "end_turn"


class Action:
    """A parsed id. Which attributes matter depends on `kind`."""

    __slots__ = ("card", "item", "kind", "number", "order", "target", "x", "y")

    def __init__(self, kind: str, card: int) -> None:
        self.kind = kind
        self.card = card  # The card that this action plays from the hand.
        self.item = 0  # A good, a hiking card or a campfire card.
        self.number = 0  # A count, a trade's index or a stone's size.
        self.target = ""  # The id of a field, a site or a panorama.
        self.x = 0  # With y: a field's coordinates, or a cell.
        self.y = 0
        self.order: tuple[int, ...] = ()


_NUMBER: Final = "(?:0|[1-9][0-9]{0,8})"
_SIGNED: Final = "(?:0|-?[1-9][0-9]{0,8})"
_GOOD: Final = "(?P<good>" + "|".join(RESOURCES[: GOODS + 1]) + ")"
_CARD: Final = "(?P<card>" + "|".join(CARDS) + ")"
_CAMPFIRE: Final = "(?:" + "|".join(CAMPFIRE_CARDS) + ")"
_PLACE: Final = f"(?P<target>(?P<x>{_SIGNED}),(?P<y>{_SIGNED}))"

# (the card played, the kind, the id after the card's name)
_GRAMMAR: Final[list[tuple[int, str, str]]] = [
    *[(card, "move", _PLACE) for card in MOVE_CARDS],
    *[(card, "discover", f"tile:{_PLACE}") for card in cards_that(DISCOVERS)],
    *[(card, "sell", f"sell:{_GOOD}") for card in [*cards_that(DISCOVERS), NO_CARD]],
    *[(card, "buy", f"buy:{_CARD}") for card in [*cards_that(LEARNS), NO_CARD]],
    *[(card, "retire", f"retire:{_CARD}") for card in [*cards_that(LEARNS), NO_CARD]],
    *[(card, "rest", "rest") for card in cards_that(CAMPS)],
    *[(card, "panorama", "panorama:(?P<target>[A-Za-z0-9_-]{1,40})") for card in cards_that(CAMPS)],
    *[(card, "harvest", f"harvest:{_GOOD}") for card in [*cards_that(HARVESTS), NO_CARD]],
    *[(card, "pack", "pack") for card in [*cards_that(PACKS), NO_CARD]],
    *[(card, "refresh", "refresh") for card in cards_that(REFRESHES)],
    (NO_CARD, "pick_up", f"pick_up:{_GOOD}:(?P<number>{_NUMBER})"),
    (NO_CARD, "collect", "collect"),
    (NO_CARD, "trade", f"trade:(?P<number>{_NUMBER})"),
    (NO_CARD, "add_peak", f"add_peak:{_PLACE}"),
    (NO_CARD, "stone", f"stone:(?P<number>{_NUMBER})"),
    (NO_CARD, "discard", f"discard:{_GOOD}"),
    (NO_CARD, "keep", f"keep:(?P<campfire>{_CAMPFIRE})"),
    (NO_CARD, "bury", f"bury:(?P<order>{_CAMPFIRE}(?:,{_CAMPFIRE}){{0,3}})"),
    (NO_CARD, "end_turn", "end_turn"),
]
_PATTERNS: Final = [
    (card, kind, re.compile(rest if card == NO_CARD else f"{CARDS[card]}:{rest}"))
    for card, kind, rest in _GRAMMAR
]
PARSED: Final[dict[str, Action]] = {}


def parse(action: str) -> Action:
    for card, kind, pattern in _PATTERNS:
        match = pattern.fullmatch(action)
        if match:
            return _build(kind, card, match.groupdict())
    raise MalformedAction(gettext_noop("%(action)s is not an action id"), action=shown(action))


def parse_legal(action: str) -> Action:
    """Remembers its result, so it is only for ids that were legal: there are few of those."""
    parsed = PARSED.get(action)
    if parsed is None:
        parsed = PARSED[action] = parse(action)
    return parsed


def _build(kind: str, card: int, parts: dict[str, str]) -> Action:
    action = Action(kind, card)
    action.target = sys.intern(parts.get("target", ""))
    action.number = int(parts.get("number", "0"))
    action.x = int(parts.get("x", "0"))
    action.y = int(parts.get("y", "0"))
    if "good" in parts:
        action.item = RESOURCE_INDEX[parts["good"]]
    elif "card" in parts:
        action.item = CARD_INDEX[parts["card"]]
    elif "campfire" in parts:
        action.item = CAMPFIRE_INDEX[parts["campfire"]]
    elif "order" in parts:
        action.order = tuple([CAMPFIRE_INDEX[name] for name in parts["order"].split(",")])
    return action


def ids_for(prefix: str, names: tuple[str, ...]) -> list[str]:
    """Ready-made ids, so that listing the legal actions builds no string."""
    return [sys.intern(f"{prefix}:{name}") for name in names]


def public_action(action: str) -> str:
    """The id as the other seats may see it."""
    return "bury" if action.startswith("bury:") else action
