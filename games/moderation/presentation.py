"""What people are told. Nothing that a reported person is shown comes from a report."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User, times
from accounts.notices import outbox
from fivepeaks.core.encoding import present
from games.moderation.models import Recipient, Report
from games.presentation.games import page_url

Json = dict[str, Any]

TEXTS = {
    "remove_message": gettext_noop("A moderator has removed one of your messages (%(written_at)s)."),
    "restore_message": gettext_noop("A moderator has restored one of your messages (%(written_at)s)."),
    "silence": gettext_noop("A moderator has silenced you until %(until)s. You can still play."),
    "lift_silence": gettext_noop("A moderator has let you write at tables again."),
    "rename": gettext_noop("A moderator has changed your name from %(old)s to %(new)s. Sign in with that."),
    "restore_name": gettext_noop("A moderator has given you back the name %(new)s. Sign in with that."),
    "suspend": gettext_noop("A moderator has suspended your account."),
    "reinstate": gettext_noop("A moderator has lifted the suspension of your account."),
    "forfeit": gettext_noop("A moderator has put you out of a game."),
    "extend_clock": gettext_noop("A moderator has added time to the present turn in one of your games."),
    "void": gettext_noop("A moderator has voided one of your games. It has no result, and is not rated."),
    "remove_title": gettext_noop("A moderator has removed the title of one of your games."),
    "restore_title": gettext_noop("A moderator has restored the title of one of your games."),
    "remove_tournament_name": gettext_noop("A moderator has renamed your tournament to “%(new)s”."),
    "restore_tournament_name": gettext_noop("A moderator has restored the name of your tournament."),
    "report_upheld": gettext_noop("A moderator has acted on your report about %(name)s. Thank you."),
    "report_dismissed": gettext_noop("A moderator has read your report about %(name)s, and taken no action."),
}


def told_to(user_id: int) -> QuerySet[Recipient]:
    return Recipient.objects.filter(user=user_id).select_related("decision", "report", "user")


def decision(told: Recipient) -> Json:
    made = told.decision
    facts: Json
    words: Json
    if told.report:
        kind = "report_dismissed" if made.kind == "dismiss" else "report_upheld"
        # The note of an action against someone is for that person.
        note = made.note if made.kind in ("dismiss", "close") else ""
        facts, words = {"report": told.report.pk}, {"name": told.report.subject_name}
    else:
        kind, note, words = made.kind, made.note, dict(made.facts)
        facts = {key: words[key] for key in ("game", "tournament", "message", "until") if key in words}
        for key in words.keys() & {"until", "written_at"}:
            words[key] = times.moment(datetime.fromisoformat(words[key]), told.user)
    text = _(TEXTS[kind]) % words
    if told.role == Recipient.Role.OWNER:
        text = _("This is about your bot account %s.") % made.subject_name + f" {text}"
    return present(id=told.pk, kind=kind, text=text, note=note or None, at=made.created_at, **facts)


def streamed(user_id: int, facts: Json) -> Json | None:
    told = told_to(user_id).filter(pk=facts["id"]).first()
    return {"decision": decision(told)} if told else None


def notice(user: User, facts: Json) -> outbox.Message | None:
    told = told_to(user.pk).filter(pk=facts["id"]).first()
    if told is None:
        return None
    shown = decision(told)
    note = "\n\n" + _("The moderator writes: %s") % shown["note"] if "note" in shown else ""
    return outbox.Message(
        _("Your report in Five Peaks") if told.report else _("A moderator's decision in Five Peaks"),
        shown["text"] + note,
        url=page_url(shown["game"]) if "game" in shown else "/",
        data=present(decision=shown["kind"], game=shown.get("game")),
        collapse_key=f"moderation-{told.pk}",
    )


def report(filed: Report) -> Json:
    """As its reporter sees it."""
    return present(
        id=filed.pk,
        status=filed.status,
        about=filed.about,
        username=filed.subject_name,
        reason=filed.reason,
        game=filed.game_id,
        tournament=filed.tournament_id,
        message=filed.message_id,
        at=filed.created_at,
    )


def export(user: User) -> Json:
    filed = Report.objects.filter(reporter=user, by_moderator=False).order_by("id")
    return {
        "reports": list(map(report, filed)),
        "decisions": list(map(decision, told_to(user.pk).order_by("id"))),
    }
