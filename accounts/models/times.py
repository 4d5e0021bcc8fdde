"""Time zones, and a moment in words for one person."""

from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils import dateformat, timezone, translation

from accounts.models.users import User

#: Nearer than this, a moment is given to the second.
_NEAR = timedelta(hours=1)
#: A Polish weekday would have to be declined to suit its sentence.
_DATES = {"pl": "j E Y"}


def moment(when: datetime, user: User) -> str:
    """Such as “Monday, 28 December 2026, 11:09 CET”, rounded down, in their zone and the active language."""
    local = when.astimezone(zone_of(user))
    date = _DATES.get(translation.get_language() or "", "l, j E Y")
    clock = "H:i:s" if abs(when - timezone.now()) < _NEAR else "H:i"
    # Without its zone, since Django formats no time in the hour that autumn repeats.
    return f"{dateformat.format(local.replace(tzinfo=None), f'{date}, {clock}')} {_zone_label(local)}"


def zone_of(user: User) -> tzinfo:
    name = zone_named(user.time_zone)
    return ZoneInfo(name) if name else UTC


def zone_named(name: str) -> str | None:
    """The IANA zone of this name, in any case, as the database spells it."""
    return _zones().get(name.strip().lower()) if name else None


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}


def _zone_label(local: datetime) -> str:
    abbreviation, offset = local.tzname() or "", f"{local:%z}"
    return abbreviation if abbreviation.isalpha() else f"UTC{offset[:3]}:{offset[3:5]}"
