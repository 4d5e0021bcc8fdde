"""The kinds of notice and the channels that carry them. Whoever posts a kind also supplies its wording."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext_lazy as _

from accounts.models import User

YOUR_TURN = "your_turn"
INVITATION = "invitation"
TIME_LOW = "time_low"
GAME_OVER = "game_over"
KINDS = (YOUR_TURN, INVITATION, TIME_LOW, GAME_OVER)
LABELS = {
    YOUR_TURN: _("Your turn"),
    INVITATION: _("Invitations"),
    TIME_LOW: _("Time running low"),
    GAME_OVER: _("Game over"),
}

# These two are sent on request, so no preference applies to them.
ACCOUNT_MAIL = "account"
TEST = "test"

EMAIL = "email"
WEBHOOKS = "webhooks"
APPS = "apps"
CHANNELS = (EMAIL, WEBHOOKS, APPS)

#: Account mail has a lane of its own, so that a password reset never waits behind notices.
ACCOUNT_LANE = "account"


@dataclass(slots=True)
class Message:
    subject: str
    text: str
    #: Where to act on it: absolute, or a path on this service.
    url: str = ""
    #: Flat JSON, added to a webhook's `data`.
    data: dict[str, Any] = field(default_factory=dict)
    #: Lets a push replace an older one with the same key.
    collapse_key: str = ""


Compose = Callable[[User, dict[str, Any]], Message | None]

composers: dict[str, Compose] = {}


def register(kind: str, compose: Compose) -> None:
    """`compose(user, facts)` runs at each attempt, in the user's language. None means no longer true."""
    if kind not in KINDS:
        raise ValueError(f"“{kind}” is not one of {', '.join(KINDS)}")
    composers[kind] = compose
