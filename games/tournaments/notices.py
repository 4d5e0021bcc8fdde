"""The words of a tournament's news. Each notice is worded, or dropped, as it is sent."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.notices import outbox
from fivepeaks.core.encoding import present
from games.presentation import games, stream
from games.tournaments import presentation
from games.tournaments.models import Entrant, News, Tournament
from games.tournaments.services import news, selectors


def register() -> None:
    outbox.register(
        news.ROUND_NOTICE,
        _round_began,
        label=gettext_lazy("A tournament's round begins"),
        follows=outbox.YOUR_TURN,
        urgent=True,
    )
    outbox.register(
        news.OVER_NOTICE, _ended, label=gettext_lazy("A tournament ends"), follows=outbox.GAME_OVER
    )
    stream.register(news.STREAM_KIND, lambda user_id, facts: facts, include="tournaments")


def _round_began(user: User, facts: dict[str, Any]) -> outbox.Message | None:
    tournament = selectors.listed(user).get(pk=facts["tournament"])
    is_in = tournament.own_status == Entrant.Status.ENTERED
    if tournament.is_over or tournament.round != facts["round"]:
        return None
    if not (is_in or selectors.is_organiser(tournament, user)):
        return None
    words = {"name": tournament.name, "round": tournament.round, "rounds": tournament.rounds}
    if not tournament.is_swiss:
        text = _("All games of the league “%(name)s” have begun.") % words
        return _message(_("Your Five Peaks league has begun"), text, facts)
    subject = _("Round %(round)d of your Five Peaks tournament has begun") % words
    text = _("Round %(round)d of %(rounds)d in “%(name)s” has begun.") % words
    match = selectors.tables_of(tournament, user).filter(round=tournament.round).first()
    if match:
        text += " " + _("You play at table %d.") % match.number
    elif is_in:
        text += " " + _("You have a bye, which counts as a win.")
    return _message(subject, text, facts, game=str(match.game_id) if match else None)


def _ended(user: User, facts: dict[str, Any]) -> outbox.Message:
    """For everyone, or for this person alone."""
    tournament = Tournament.objects.get(pk=facts["tournament"])
    name, is_out = tournament.name, _("You are out of a Five Peaks tournament")
    if facts["change"] == News.Change.REMOVED:
        return _message(is_out, _("You have been removed from “%s”.") % name, facts)
    if facts["change"] == News.Change.NO_SHOW:
        text = _("Your time ran out in “%s”, so you will not be paired again. Your points stand.") % name
        return _message(is_out, text, facts)
    if facts["change"] == News.Change.CANCELLED:
        text = f"{_('“%s” has been cancelled.') % name} {presentation.why_ended(tournament)}"
        return _message(_("Your Five Peaks tournament has been cancelled"), text, facts)
    text = _("“%s” has finished.") % name
    if own := presentation.own_standing(tournament, user):
        text += " " + _("Your place: %(rank)d of %(count)d.") % {
            "rank": own["rank"],
            "count": tournament.field_size,
        }
    return _message(_("Your Five Peaks tournament has finished"), text, facts, rank=own and own["rank"])


def _message(subject: str, text: str, facts: dict[str, Any], **more: Any) -> outbox.Message:
    """The name is someone's own text, so it stays out of the subject."""
    url = games.page_url(more["game"]) if more.get("game") else presentation.page_url(facts["tournament"])
    return outbox.Message(subject, text, url, facts | present(**more), collapse_key=facts["tournament"])
