"""Events as one viewer sees them, each with its changes and a line of narration."""

from functools import cache
from typing import Any

from django.utils.translation import gettext_noop

from games import engine
from games.models import Cause, Event, Move, Seat
from games.presentation.phrases import Phrasebook, phrasebook
from games.presentation.seats import name_of, name_of_user
from games.services import event_data

Kind = Event.Kind

_TEXTS: dict[str, str] = {
    Kind.CREATED: gettext_noop("%(name)s creates the game."),
    Kind.JOINED: gettext_noop("%(name)s joins."),
    Kind.LEFT: gettext_noop("%(name)s leaves."),
    Kind.DECLINED: gettext_noop("%(name)s declines the invitation."),
    Kind.BOT_ADDED: gettext_noop("%(name)s joins."),
    Kind.STARTED: gettext_noop("The game starts."),
    Kind.TIMED_OUT: gettext_noop("%(name)s runs out of time."),
    Kind.FORFEITED: gettext_noop("%(name)s misses a second turn in a row and forfeits."),
    Kind.RESIGNED: gettext_noop("%(name)s resigns."),
    Kind.CLOCK_PAUSED: gettext_noop("%(name)s is on vacation. The clock is paused."),
    Kind.CLOCK_RESUMED: gettext_noop("%(name)s is back. The clock runs again."),
    Kind.CLOCK_EXTENDED: gettext_noop("%(name)s gets back the time during which the service was down."),
    Kind.FINISHED: gettext_noop("The game is over. First place: %(name)s."),
    Kind.REMATCH: gettext_noop("%(name)s offers a rematch."),
}
_ABORTED = {
    "cancelled": gettext_noop("The game is cancelled."),
    "expired": gettext_noop("The game has expired without starting."),
}
_WITH_CAUSE: dict[tuple[str, str], str] = {
    (Kind.FORFEITED, Cause.MODERATOR): gettext_noop("%(name)s forfeits, by a moderator's decision."),
    (Kind.FORFEITED, Cause.ORGANISER): gettext_noop("%(name)s forfeits, by the organiser's decision."),
    (Kind.CLOCK_EXTENDED, Cause.MODERATOR): gettext_noop("A moderator gives %(name)s more time."),
    (Kind.ABORTED, Cause.MODERATOR): gettext_noop("The game is called off, by a moderator's decision."),
    (Kind.ABORTED, Cause.ORGANISER): gettext_noop("The game is called off, by the organiser's decision."),
    (Kind.ABORTED, Cause.HOST_GONE): gettext_noop("The table has closed, as its host has gone."),
    (Kind.ABORTED, Cause.REMATCH_DECLINED): gettext_noop("The rematch was declined."),
    (Kind.REMATCH, Cause.REMATCH_ENDED): gettext_noop("The offer of a rematch has ended."),
}
_WITHDRAWN = gettext_noop("%(name)s no longer has a seat.")
_SEAT_CHANGES = {
    "open": gettext_noop("Seat %(number)d is open."),
    "invited": gettext_noop("The host invites a player to seat %(number)d."),
}
_LAST_WARNING = gettext_noop("Missing the next turn too means a forfeit.")
_RATED = {True: gettext_noop("The game will be rated."), False: gettext_noop("The game will not be rated.")}
_STAND_IN = gettext_noop("A bot, for %s,")
_NAMES_ITS_USER = (Kind.CREATED, Kind.JOINED, Kind.LEFT, Kind.DECLINED)


def event(stored: Event, seats: list[Seat], viewer: Seat | None) -> dict[str, Any]:
    shown = {"version": stored.version, "kind": stored.kind, "at": stored.created_at, **stored.data}
    if stored.seat is not None:
        shown["seat"] = stored.seat
    if stored.action:
        own = viewer is not None and viewer.number == stored.seat
        shown["action"] = stored.action if own else engine.public_action(stored.action)
    if stored.kind == Kind.ACTION:
        assert stored.seat is not None
        shown.pop(event_data.PACKED, None)
        details = shown["details"] = event_data.details_of(stored)
        shown["changes"] = engine.changes(stored.seat, details)
        shown["text"] = _narration(seats[stored.seat], stored.data["played_by"], details)
    else:
        shown["changes"] = engine.first_changes(len(seats)) if stored.kind == Kind.STARTED else []
        shown["text"] = _text(stored, seats)
        if shown.get("cause") in (Cause.SEAT_CHANGED, Cause.REMATCH_ENDED):
            shown["kind"] = shown.pop("cause")
    if _is_of_bot_account(stored, seats):
        shown["bot_account"] = True
    return shown


def winners(result: dict[str, Any], seats: list[Seat]) -> str:
    return ", ".join(name_of(seats[number]) for number in result["winners"])


def why_aborted(facts: dict[str, Any]) -> str:
    """From the `reason` and `cause` of an `aborted` event."""
    return phrasebook().say(
        _WITH_CAUSE.get((Kind.ABORTED, facts.get("cause", ""))) or _ABORTED[facts["reason"]]
    )


def _text(stored: Event, seats: list[Seat]) -> str:
    phrases, data = phrasebook(), stored.data
    if stored.kind == Kind.ABORTED:
        return why_aborted(data)
    if data.get("cause") == Cause.SEAT_CHANGED:
        sentences = [_WITHDRAWN] * bool(stored.user_id) + [_SEAT_CHANGES[data["seat_status"]]]
    else:
        sentences = [_WITH_CAUSE.get((stored.kind, data.get("cause", ""))) or _TEXTS[stored.kind]]
    if data.get("next_miss_forfeits"):
        sentences.append(_LAST_WARNING)
    if "rated" in data:
        sentences.append(_RATED[data["rated"]])
    blanks = {"name": _name_in(stored, seats), "number": (stored.seat or 0) + 1}
    return " ".join(phrases.say(sentence) % blanks for sentence in sentences)


def _name_in(stored: Event, seats: list[Seat]) -> str:
    if stored.kind in _NAMES_ITS_USER:
        return name_of_user(stored.user)
    if stored.kind == Kind.FINISHED:
        return winners(stored.data["result"], seats)
    if stored.seat is None:
        return ""
    if "level" in stored.data:  # The host may have changed the seat again.
        return _bot_name(phrasebook(), stored.seat, stored.data["level"])
    return name_of(seats[stored.seat])


def _is_of_bot_account(stored: Event, seats: list[Seat]) -> bool:
    if stored.kind in _NAMES_ITS_USER:
        return bool(stored.user and stored.user.bot_account)
    return stored.seat is not None and stored.kind != Kind.BOT_ADDED and seats[stored.seat].is_bot_account


def _narration(seat: Seat, played_by: str, details: dict[str, Any]) -> str:
    phrases = phrasebook()
    name = _bot_name(phrases, seat.number, seat.level) if seat.kind == Seat.Kind.BOT else name_of(seat)
    if played_by == Move.PlayedBy.STAND_IN:
        name = phrases.say(_STAND_IN) % name
    return phrases.narration(name, details)


@cache
def _bot_name(language: Phrasebook, number: int, level: str) -> str:
    """Remembered, as translating it takes as long as the rest of an event."""
    return name_of(Seat(kind=Seat.Kind.BOT, number=number, level=level))
