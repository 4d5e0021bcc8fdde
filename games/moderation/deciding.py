"""Carrying out a decision. The action, its log entry and the notices commit together."""

from functools import partial

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.notices import outbox
from fivepeaks.core.errors import Conflict, Forbidden, Invalid, NotFound
from games.chat.services import check_text
from games.moderation import actions, cases
from games.moderation.models import Decision, Recipient, Report
from games.services import feed

MAX_NOTE_LENGTH = 500

#: Kinds of notice. The first is also the kind in feeds.
MODERATION, REPORT_CLOSED = "moderation", "report_closed"

Role, Status = Recipient.Role, Report.Status


class Overtaken(Conflict):
    """Something was decided after the moderator's page was made: by their own first click, as a rule."""

    def __init__(self, decision: Decision | None) -> None:
        super().__init__("overtaken", "Nothing more was done.")
        self.decision = decision


@transaction.atomic
def decide(
    *,
    report_id: int,
    moderator: User,
    offer_name: str,
    stamp: int,
    note: str = "",
    seconds: int | None = None,
    new_name: str = "",
) -> Decision:
    """Take up one of a case's offers. `stamp` is the case's as the moderator saw it."""
    action = actions.ACTIONS.get(offer_name.partition(":")[0])
    if action is None or not moderator.has_perm(f"moderation.{action.permission}"):
        raise Forbidden("forbidden", "You may not do that.")
    report = cases.reports_for(moderator).select_for_update(of=["self"]).filter(pk=report_id).first()
    if report is None:
        raise NotFound
    case = cases.Case(report)
    if stamp != case.stamp:
        raise Overtaken(report.decisions.order_by("id").last())
    offer = next((offer for offer in case.offers(moderator) if offer.name == offer_name), None)
    if offer is None:
        raise Conflict("not_offered", "That cannot be done as things stand.")
    if note:
        check_text("note", note)
    order = actions.Order(case, offer, note, _duration(action, seconds), new_name)
    decision = Decision(kind=offer.kind, report=report, note=note, moderator=moderator, subject=offer.person)
    decision.moderator_name = moderator.username
    decision.subject_name = offer.person.username if offer.person else ""
    decision.facts = action.perform(order)
    decision.save()
    _tell(_concerned(decision, action, order) + _close_reports(decision, action, order))
    return decision


def _duration(action: actions.Action, seconds: int | None) -> int:
    if not action.durations:
        return 0
    if seconds is not None and seconds not in action.durations:
        raise Invalid("seconds", "Choose one of the times that are offered.")
    return seconds or next(iter(action.durations))


def _concerned(decision: Decision, action: actions.Action, order: actions.Order) -> list[Recipient]:
    person = order.offer.person
    people = [seat.user for seat in order.case.seats] if action.tells_the_table else [person]
    told = [Recipient(decision=decision, user=user, role=Role.CONCERNED) for user in people if user]
    if person and (owner := User.objects.filter(pk=person.owner_id or 0).first()):
        told.append(Recipient(decision=decision, user=owner, role=Role.OWNER))
    return told


def _close_reports(decision: Decision, action: actions.Action, order: actions.Order) -> list[Recipient]:
    """Set the report's status, and that of all others about a message that has been removed."""
    reports = [order.case.report]
    if order.offer.message and action.status:
        same = Report.objects.filter(status=Status.OPEN, message_id=order.offer.message.pk)
        # One that is locked is being decided, and waiting for it could deadlock.
        others = same.exclude(pk=reports[0].pk).select_for_update(of=["self"], skip_locked=True)
        reports += others.select_related("reporter")
    told = []
    for report in reports:
        if action.status in (None, report.status):
            continue
        closed_at = None if action.status == Status.OPEN else timezone.now()
        Report.objects.filter(pk=report.pk).update(status=action.status, closed_at=closed_at)
        if closed_at and report.reporter and not report.by_moderator:
            told.append(Recipient(decision=decision, user=report.reporter, role=Role.REPORTER, report=report))
    return told


def _tell(recipients: list[Recipient]) -> None:
    for recipient in Recipient.objects.bulk_create(recipients):
        kind = REPORT_CLOSED if recipient.role == Role.REPORTER else MODERATION
        outbox.post(recipient.user, kind, {"id": recipient.pk})
        # Afterwards, since the action may hold some feeds, and these would be locked out of order.
        transaction.on_commit(partial(_post_to_feed, recipient), robust=True)


@transaction.atomic
def _post_to_feed(recipient: Recipient) -> None:
    feed.post([recipient.user_id], MODERATION, {"id": recipient.pk}, last=True)
