"""A tournament as one viewer sees it."""

import hashlib
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from accounts.models import User
from fivepeaks.core import shares
from fivepeaks.core.encoding import encode, present
from games.models import Game
from games.tournaments.models import Entrant, Match, Tournament
from games.tournaments.scoring import WIN, Standing
from games.tournaments.services import selectors
from games.tournaments.services.selectors import Member

Json = dict[str, Any]
Field = dict[int, Member]

#: Enough for two rounds of the largest field.
MOST_TABLES = 1000

_WHY_CANCELLED = {
    Tournament.Reason.ORGANISER: gettext_noop("Its organiser called it off."),
    Tournament.Reason.MODERATOR: gettext_noop("A moderator called it off."),
    Tournament.Reason.ORGANISER_GONE: gettext_noop("Its organiser is no longer here."),
    Tournament.Reason.EXPIRED: gettext_noop("It was never started."),
    Tournament.Reason.TOO_FEW_ENTRANTS: gettext_noop("Too few people had entered."),
}


def page_url(tournament_id: object) -> str:
    """The tournament in the web client."""
    return f"{settings.PUBLIC_URL}/#/tournaments/{tournament_id}"


def why_ended(tournament: Tournament) -> str | None:
    if not tournament.reason:
        return None
    if tournament.status == Tournament.Status.FINISHED:
        return _("It finished early, as too few players were left.")
    return _(_WHY_CANCELLED[Tournament.Reason(tournament.reason)])


def summary(tournament: Tournament, user: User | None) -> Json:
    """What lists and full views have in common. The tournament comes from `selectors.listed`."""
    organiser, is_active = tournament.organiser, tournament.status == Tournament.Status.ACTIVE
    return present(
        id=tournament.pk,
        name=tournament.name,
        status=tournament.status,
        reason=tournament.reason or None,
        reason_text=why_ended(tournament),
        format=tournament.format,
        table_size=tournament.table_size,
        rounds=tournament.rounds,
        round=max(tournament.round, int(is_active)),
        dealing=is_active and (tournament.dealing or not tournament.round),
        turn_seconds=tournament.turn_seconds,
        edition=tournament.edition_id,
        visibility=tournament.visibility,
        rated=tournament.rated,
        allow_vacation=tournament.allow_vacation,
        allow_bot_accounts=tournament.allow_bot_accounts,
        registered_only=tournament.registered_only,
        entrants=tournament.field_size,
        max_entrants=tournament.max_entrants,
        organiser=organiser.username if organiser else None,
        organiser_bot_account=True if organiser and organiser.bot_account else None,
        you_organise=selectors.is_organiser(tournament, user),
        your_status=getattr(tournament, "own_status", None),
        url=page_url(tournament.pk),
        created_at=tournament.created_at,
        starts_at=tournament.starts_at,
        started_at=tournament.started_at,
        ended_at=tournament.ended_at,
    )


def full(tournament: Tournament, field: Field, user: User | None) -> Json:
    # A round appears whole, once all its games have begun.
    begun = tournament.matches.filter(round__lte=tournament.round).order_by("-round", "-number")
    found = list(begun[: MOST_TABLES + 1])
    latest = found[:MOST_TABLES][::-1]
    shown = summary(tournament, user) | {
        "standings": standings(tournament, field),
        "tables": [table(match, field) for match in latest if match.game_id],
        "byes": [_bye(match, field) for match in latest if not match.game_id],
        "has_more_tables": len(found) > MOST_TABLES,
        "scoring_text": _(
            "A game gives up to %(most)d points, by the share of rivals beaten. Equal points are parted by "
            "the rivals' points, then by wins, and then by the games' own scores."
        )
        % {"most": WIN},
    }
    is_of_use = (
        tournament.visibility == Game.Visibility.PRIVATE or tournament.status == Tournament.Status.WAITING
    )
    if is_of_use and selectors.is_organiser(tournament, user):
        code = tournament.invite_code
        shown["invite"] = {"code": code, "url": f"{page_url(tournament.pk)}?invite={code}"}
    return shown


def etag(tournament: Tournament, field: Field, user: User | None) -> str:
    """Names change without the tournament's knowing, so they are part of it."""
    names = [member.username for member in field.values()]
    facts = [tournament.version, summary(tournament, user), names, get_language()]
    return f'"{hashlib.blake2b(encode(facts), digest_size=12).hexdigest()}"'


def standings(tournament: Tournament, field: Field) -> list[Json]:
    return [_standing(standing, field) for standing in selectors.standings(tournament, field)]


def table(match: Match, field: Field) -> Json:
    seated = [field[entrant] for entrant in match.entrants]
    return present(
        round=match.round,
        number=match.number,
        game=match.game_id,
        status=match.outcome or "active",
        usernames=[member.username for member in seated],
        bot_accounts=[member.username for member in seated if member.bot_account] or None,
        points=[points for points, *_rest in match.results] or None,
    )


def tables(tournament: Tournament, matches: Sequence[Match]) -> list[Json]:
    field = selectors.field_of(tournament, among={entrant for match in matches for entrant in match.entrants})
    return [table(match, field) for match in matches]


def own_standing(tournament: Tournament, user: User) -> Json | None:
    field = selectors.field_of(tournament)
    own = (one for one in selectors.standings(tournament, field) if field[one.entrant].user_id == user.pk)
    return next((_standing(standing, field) for standing in own), None)


def exported(user: User) -> list[Json]:
    joined = dict(Entrant.objects.filter(user=user).values_list("tournament", "joined_at"))
    return [
        present(
            tournament=summary(tournament, user),
            joined_at=joined.get(tournament.pk),
            standing=own_standing(tournament, user),
            address_hash=_address_hash(tournament) if selectors.is_organiser(tournament, user) else None,
        )
        for tournament in selectors.of_user(user, ever=True).order_by("created_at")
    ]


def _address_hash(tournament: Tournament) -> str | None:
    return shares.split(tournament.share)[0] or None


def _standing(standing: Standing, field: Field) -> Json:
    member = field[standing.entrant]
    return present(
        rank=standing.rank,
        username=member.username,
        bot_account=member.bot_account or None,
        status=member.status,
        **standing.tally._asdict(),
    )


def _bye(match: Match, field: Field) -> Json:
    return {
        "round": match.round,
        "username": field[match.entrants[0]].username,
        "points": match.results[0][0],
    }
