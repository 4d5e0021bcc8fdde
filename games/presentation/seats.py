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
    return name_of_user(seat.user)


def name_of_user(user: Any) -> str:
    return user.username if user else _("A former player")


def identity(seat: Seat, version: int, *, finished: bool) -> dict[str, Any]:
    """A seat's occupant, and their standing as of `version`."""
    return present(
        seat=seat.number,
        kind=seat.kind,
        name=name_of(seat),
        username=seat.user.username if seat.user else None,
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
