"""Who sits where."""

from typing import Any

from django.utils.translation import gettext as _

from fivepeaks.core.encoding import present
from games.models import Seat
from games.services import levels

_FORFEIT_STATUS: dict[str, str] = {Seat.Forfeit.RESIGNED: "resigned", Seat.Forfeit.TIMEOUT: "forfeited"}


def name_of(seat: Seat) -> str:
    if seat.kind == Seat.Kind.BOT:
        level = _(levels.names.get(seat.level, seat.level))
        return _("Bot %(number)d (%(level)s)") % {"number": seat.number + 1, "level": level}
    if seat.kind == Seat.Kind.OPEN:
        return _("Open seat")
    name = name_of_user(seat.user)
    return _("%s (bot account)") % name if seat.was_bot_account and not seat.user else name


def name_of_user(user: Any) -> str:
    """A program is marked in its very name, so that every text and picture says it, in any client."""
    if user is None:
        return _("A former player")
    return _("%s (bot account)") % user.username if user.bot_account else user.username


def identity(seat: Seat, version: int, *, finished: bool) -> dict[str, Any]:
    """A seat's occupant, and their standing as of `version`."""
    return present(
        seat=seat.number,
        kind=seat.kind,
        name=name_of(seat),
        username=seat.user.username if seat.user else None,
        bot_account=seat.is_bot_account or None,
        level=seat.level or None,
        status=_status(seat, version),
        rating_before=seat.rating_before if finished else None,
        rating_after=seat.rating_after if finished else None,
    )


def _status(seat: Seat, version: int) -> str:
    if seat.forfeit_version and seat.forfeit_version <= version:
        return _FORFEIT_STATUS[seat.forfeit]
    if seat.kind == Seat.Kind.OPEN:
        return "open"
    return "invited" if seat.invited else "joined"
