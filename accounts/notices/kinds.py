"""The kinds of notice and the channels that carry them. Whoever posts a kind registers it, with its words."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from accounts.models import User

YOUR_TURN = "your_turn"
INVITATION = "invitation"
TIME_LOW = "time_low"
GAME_OVER = "game_over"
#: The kinds that every client and receiver knows. With all four off, a channel is off.
BASIC = (YOUR_TURN, INVITATION, TIME_LOW, GAME_OVER)

# These two are sent on request, so no preference applies to them.
ACCOUNT_MAIL = "account"
TEST = "test"

EMAIL = "email"
WEBHOOKS = "webhooks"
APPS = "apps"
PUSH = "push"
CHANNELS = (EMAIL, WEBHOOKS, APPS, PUSH)

#: Account mail has a lane of its own, so that a password reset never waits behind notices.
ACCOUNT_LANE = "account"

NAME = re.compile(r"[a-z][a-z_]{0,31}")


@dataclass(slots=True)
class Message:
    subject: str
    text: str
    #: Where to act on it: absolute, or a path on this service.
    url: str = ""
    #: Flat JSON, added to a webhook's or a push's `data`. A `deadline` in it ends a push's life.
    data: dict[str, Any] = field(default_factory=dict)
    #: Lets a push replace an older one with the same key.
    collapse_key: str = ""


Compose = Callable[[User, dict[str, Any]], Message | None]


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    #: What its switch and its unsubscribe page call it.
    label: str | Promise
    #: The channels on which it starts on.
    default: tuple[str, ...] = CHANNELS
    #: A basic kind. Whoever has turned that off, and has not chosen for this one, gets neither.
    follows: str = ""
    #: False for a decision about the account. That has no switch, so it comes on every channel that isn't
    #: off, and it reaches a suspended account.
    optional: bool = True
    #: Whether its mail waits a few minutes, so that someone who is at the table gets none.
    mail_waits: bool = False
    #: Whether its push should wake a sleeping phone.
    urgent: bool = False


registered: dict[str, Kind] = {
    YOUR_TURN: Kind(YOUR_TURN, _("Your turn"), mail_waits=True, urgent=True),
    INVITATION: Kind(INVITATION, _("Invitations")),
    TIME_LOW: Kind(TIME_LOW, _("Time running low"), urgent=True),
    GAME_OVER: Kind(GAME_OVER, _("Game over")),
}
composers: dict[str, Compose] = {}
_badge_counters: set[Callable[[User], int]] = set()


def register(kind: str, compose: Compose, **traits: Any) -> None:
    """Call it from `AppConfig.ready()`. `traits` are the fields of `Kind`; a new kind needs a `label`.

    `compose(user, facts)` runs at each attempt, in the user's language. None means no longer true.
    """
    if not NAME.fullmatch(kind) or kind in (ACCOUNT_MAIL, TEST):
        raise ValueError(f"“{kind}” cannot be the name of a kind of notice")
    if kind not in registered and "label" not in traits:
        raise ValueError(f"The new kind “{kind}” needs a label")
    described = replace(registered[kind], **traits) if kind in registered else Kind(kind, **traits)
    if described.follows not in ("", *BASIC) or not set(described.default) <= set(CHANNELS):
        raise ValueError(f"“{kind}” may follow one of {BASIC}, and start on some of {CHANNELS}")
    registered[kind], composers[kind] = described, compose


def named(kind: str) -> Kind:
    if kind not in registered:
        raise ValueError(f"“{kind}” is not one of {', '.join(registered)}")
    return registered[kind]


def with_switches() -> list[Kind]:
    """The basic kinds, and then the others by name."""
    others = sorted(name for name, kind in registered.items() if kind.optional and name not in BASIC)
    return [registered[name] for name in (*BASIC, *others)]


def count_badges_with(count: Callable[[User], int]) -> None:
    """`count(user)` says how many things await the user. A push carries the sum, for the app's icon."""
    _badge_counters.add(count)


def badge_of(user: User) -> int:
    return sum(count(user) for count in _badge_counters)
