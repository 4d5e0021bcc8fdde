"""What a moderator can do. Each action calls an ordinary service, and gives facts for the log."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

from django.utils import timezone

from accounts import services as accounts
from accounts.models import User
from fivepeaks.core.errors import Conflict, Invalid
from games.chat import services as chat
from games.moderation.cases import Case, Offer
from games.moderation.models import Report
from games.services import interventions
from games.tournaments.services import course as tournaments

HOUR, DAY = 3600, 86400
#: The first of each is the default.
SILENCES = {DAY: "1 day", HOUR: "1 hour", 7 * DAY: "7 days", 30 * DAY: "30 days", 365 * DAY: "1 year"}
EXTENSIONS = {DAY: "1 day", 600: "10 minutes", HOUR: "1 hour", 3 * DAY: "3 days", 7 * DAY: "7 days"}

Facts = dict[str, Any]
Status = Report.Status


@dataclass(frozen=True)
class Order:
    """An offer that was taken up, with what the moderator added."""

    case: Case
    offer: Offer
    note: str
    seconds: int
    new_name: str

    @property
    def person(self) -> User:
        assert self.offer.person
        return self.offer.person

    @property
    def game_id(self) -> Any:
        return self.case.report.game_id


@dataclass(frozen=True)
class Action:
    label: str
    permission: str
    perform: Callable[[Order], Facts]
    #: What it makes of the report. An undoing leaves it as it is.
    status: Status | None = Status.UPHELD
    durations: dict[int, str] | None = None
    #: What can't be taken back, about which the admin asks first.
    warning: str = ""
    tells_the_table: bool = False


def _nothing(order: Order) -> Facts:
    return {}


def _set_removed(order: Order, *, removed: bool) -> Facts:
    message = order.offer.message
    assert message
    _check_changed(chat.set_removed(message, removed=removed))
    return {"game": message.game_id, "message": message.pk, "written_at": message.created_at}


def _silence(order: Order) -> Facts:
    until = timezone.now().replace(microsecond=0) + timedelta(seconds=order.seconds)
    chat.silence(order.person, until)
    return {"until": until}


def _lift_silence(order: Order) -> Facts:
    _check_changed(chat.lift_silence(order.person))
    return {}


def _rename(order: Order, *, back: bool = False) -> Facts:
    old = order.person.username
    new = accounts.rename(order.person, order.case.former_name if back else order.new_name)
    if new == old:
        raise Invalid("username", "That is their present name.")
    return {"old": old, "new": new}


def _suspend(order: Order) -> Facts:
    _check_changed(accounts.suspend(order.person, order.note))
    return {}


def _reinstate(order: Order) -> Facts:
    if User.objects.filter(pk=order.person.owner_id or 0, is_active=False).exists():
        raise Conflict("owner_suspended", "Its owner is suspended.")
    _check_changed(accounts.reinstate(order.person))
    return {}


def _forfeit(order: Order) -> Facts:
    seat = next(seat.number for seat in order.case.seats if seat.user == order.person)
    _check_changed(bool(interventions.forfeit(game_id=order.game_id, seat=seat).events))
    return {"game": order.game_id, "seat": seat}


def _extend_clock(order: Order) -> Facts:
    interventions.extend_clock(game_id=order.game_id, seconds=order.seconds)
    return {"game": order.game_id, "seconds": order.seconds}


def _void(order: Order) -> Facts:
    _check_changed(bool(interventions.void(game_id=order.game_id).events))
    return {"game": order.game_id}


def _set_title(order: Order, *, back: bool = False) -> Facts:
    new = order.case.former_title if back else ""
    old = interventions.set_title(game_id=order.game_id, title=new)
    _check_changed(old != new)
    return {"game": order.game_id, "old": old, "new": new}


def _name_tournament(order: Order, *, back: bool = False) -> Facts:
    tournament = order.case.tournament
    assert tournament
    old = tournaments.rename(
        tournament_id=tournament.pk, name=order.case.former_tournament_name if back else ""
    )
    tournament.refresh_from_db(fields=["name"])
    _check_changed(old != tournament.name)
    return {"tournament": tournament.pk, "old": old, "new": tournament.name}


def _check_changed(changed: bool) -> None:
    if not changed:
        raise Conflict("unchanged", "That would change nothing.")


ACTIONS = {
    "dismiss": Action("Dismiss", "close_report", _nothing, Status.DISMISSED),
    "close": Action("Close as dealt with", "close_report", _nothing),
    "reopen": Action("Reopen", "close_report", _nothing, Status.OPEN),
    "remove_message": Action("Remove message", "remove_message", partial(_set_removed, removed=True)),
    "restore_message": Action(
        "Restore message", "remove_message", partial(_set_removed, removed=False), None
    ),
    "silence": Action("Silence", "silence_person", _silence, durations=SILENCES),
    "lift_silence": Action("Lift silence", "silence_person", _lift_silence, None),
    "rename": Action("Rename", "rename_person", _rename),
    "restore_name": Action("Restore name", "rename_person", partial(_rename, back=True), None),
    "suspend": Action("Suspend", "suspend_person", _suspend, warning="They forfeit their games for good."),
    "reinstate": Action("Reinstate", "suspend_person", _reinstate, None),
    "forfeit": Action("Forfeit seat", "intervene_in_game", _forfeit, warning="This cannot be undone."),
    "extend_clock": Action(
        "Extend clock", "intervene_in_game", _extend_clock, durations=EXTENSIONS, tells_the_table=True
    ),
    "void": Action(
        "Void game", "intervene_in_game", _void, warning="This cannot be undone.", tells_the_table=True
    ),
    "remove_title": Action("Remove title", "remove_title", _set_title),
    "restore_title": Action("Restore title", "remove_title", partial(_set_title, back=True), None),
    "remove_tournament_name": Action("Remove tournament's name", "remove_title", _name_tournament),
    "restore_tournament_name": Action(
        "Restore tournament's name", "remove_title", partial(_name_tournament, back=True), None
    ),
}


def allowed(case: Case, moderator: User) -> list[Offer]:
    offers = case.offers(moderator)
    return [offer for offer in offers if moderator.has_perm(f"moderation.{ACTIONS[offer.kind].permission}")]
