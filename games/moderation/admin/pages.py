"""What the queue's rows and a report's page show."""

from datetime import datetime
from typing import Any

from accounts.models import User
from games.moderation import actions
from games.moderation.admin.log import decisions_for, describe
from games.moderation.cases import Case, Offer
from games.moderation.models import Report
from games.presentation.seats import name_of

HISTORY = 20
_ABOUT_PERSON = ("silence", "lift_silence", "rename", "restore_name", "suspend", "reinstate")
_ABOUT_GAME = ("extend_clock", "void", "remove_title", "restore_title")
_ABOUT_TOURNAMENT = ("remove_tournament_name", "restore_tournament_name")
#: What a row of the queue offers. The rest is on the report's own page.
_LIKELY = {
    Report.About.MESSAGE: ("remove_message", "silence", "suspend"),
    Report.About.PERSON: ("silence", "rename", "suspend"),
    Report.About.NAME: ("rename", "suspend"),
    Report.About.TITLE: ("remove_title", "remove_tournament_name"),
}

Context = dict[str, Any]


def row(case: Case, moderator: User) -> Context:
    report = case.report
    likely = {"dismiss", "reopen", *_LIKELY[Report.About(report.about)]}
    if case.silenced_until:  # A hasty click would shorten it.
        likely.discard("silence")
    buttons = [
        _button(case, offer)
        for offer in actions.allowed(case, moderator)
        if offer.kind in likely and (offer.message is None or offer.message.pk == report.message_id)
    ]
    return {"case": case, "report": report, "quoted": _reported_text(report), "buttons": buttons}


def _reported_text(report: Report) -> str:
    evidence = report.evidence
    if report.about == Report.About.TITLE:
        return evidence.get("tournament_name") or evidence.get("title", "")
    return next(
        (copy["text"] for copy in evidence.get("messages", ()) if copy["id"] == report.message_id), ""
    )


def case_page(case: Case, moderator: User) -> Context:
    report, offers = case.report, actions.allowed(case, moderator)

    def buttons(*kinds: str) -> list[Context]:
        return [_button(case, offer) for offer in offers if offer.kind in kinds]

    on_message = {offer.message.pk: _button(case, offer) for offer in offers if offer.message}
    on_seat = {offer.person: _button(case, offer) for offer in offers if offer.kind == "forfeit"}
    decisions = decisions_for(moderator).filter(report=report)
    if case.subject:
        decisions |= decisions_for(moderator).filter(subject=case.subject)
    return {
        "case": case,
        "report": report,
        "report_buttons": buttons("dismiss", "close", "reopen"),
        "person_buttons": buttons(*_ABOUT_PERSON),
        "game_buttons": buttons(*_ABOUT_GAME),
        "tournament_buttons": buttons(*_ABOUT_TOURNAMENT),
        "copies": [
            copy
            | {
                "at": datetime.fromisoformat(copy["at"]),
                "stored": case.messages.get(copy["id"]),
                "button": on_message.get(copy["id"]),
            }
            for copy in report.evidence.get("messages", ())
        ],
        "seats": [
            {"seat": seat, "name": name_of(seat), "button": on_seat.get(seat.user)} for seat in case.seats
        ],
        "other_reports": Report.objects.filter(subject=case.subject).count() - 1 if case.subject else 0,
        "history": [(each, describe(each)) for each in decisions.order_by("-id")[:HISTORY]],
    }


def _button(case: Case, offer: Offer) -> Context:
    return {"kind": offer.kind, "action": actions.ACTIONS[offer.kind], "value": f"{case.stamp} {offer.name}"}
