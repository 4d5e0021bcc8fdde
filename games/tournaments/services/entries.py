"""Coming and going: joining, leaving, being removed, and the games that are forfeited with that."""

from collections.abc import Iterable
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import User, names
from accounts.services import blocks
from fivepeaks.core.errors import Conflict, Forbidden, Invalid, NotFound
from games.models import Cause
from games.services import leaving
from games.services.table import open_table
from games.tournaments.models import Entrant, News, Tournament
from games.tournaments.services import holding, news, refusals, selectors

MOST_ENTERED = 50


def join(*, tournament_id: UUID, user: User, invite_code: str = "") -> None:
    with transaction.atomic():
        tokens.hold_account(user)
        tournament = holding.lock(tournament_id)
        selectors.check_visible(tournament, user, invite_code)
        entrant = tournament.entrants.filter(user=user).first()
        if entrant and entrant.status == Entrant.Status.ENTERED:
            return
        if entrant and entrant.status == Entrant.Status.REMOVED:
            raise Forbidden("removed_from_tournament", _("You have been removed from this tournament."))
        _check_welcome(tournament, user)
        entry = {"status": Entrant.Status.ENTERED, "in_field": True, "joined_at": timezone.now()}
        tournament.entrants.update_or_create(user=user, defaults=entry)
        tournament.field_size += 1
        holding.store(tournament)


def leave(*, tournament_id: UUID, user: User) -> None:
    with holding.changing(tournament_id) as tournament:
        selectors.check_visible(tournament, user)
        entrant = tournament.entrants.filter(user=user).first()
        if entrant is None:
            raise Forbidden("not_an_entrant", _("You have not entered this tournament."))
        if entrant.status != Entrant.Status.ENTERED:
            raise holding.Unchanged
        if tournament.is_over:
            raise refusals.over()
        put_out(tournament, [entrant], Entrant.Status.LEFT)
    forfeit_games(entrant)


def remove(*, tournament_id: UUID, organiser: User, username: str) -> None:
    """Also someone who has left, so that nobody dodges it and comes back."""
    with holding.changing(tournament_id) as tournament:
        selectors.check_organiser(tournament, organiser)
        entrant = tournament.entrants.filter(user__username_key=names.key(username)).first()
        if entrant is None:
            raise NotFound(_("Nobody of this name has entered."))
        if entrant.user_id == organiser.pk:
            raise Invalid("username", _("You can't remove yourself. Leave the tournament instead."))
        if entrant.status == Entrant.Status.REMOVED:
            raise holding.Unchanged
        if tournament.is_over:
            raise refusals.over()
        put_out(tournament, [entrant], Entrant.Status.REMOVED)
    forfeit_games(entrant)


def put_out(tournament: Tournament, entrants: Iterable[Entrant], status: Entrant.Status) -> None:
    """Under the tournament's lock. Before the start they leave the field, and after it their points stand."""
    told = []
    for entrant in entrants:
        entrant.status = status
        if tournament.status == Tournament.Status.WAITING:
            tournament.field_size -= entrant.in_field
            entrant.in_field = False
        else:
            entrant.owes_forfeits = entrant.in_field and status != Entrant.Status.NO_SHOW
        entrant.save(update_fields=["status", "in_field", "owes_forfeits"])
        told.append(entrant.user_id)
    if status != Entrant.Status.LEFT:
        news.announce(tournament, News.Change(status), told)


def put_out_absent(tournament: Tournament, among: Iterable[Entrant]) -> None:
    """Those whose accounts are suspended or gone, in case no signal has said so yet."""
    absent = [one for one in among if one.status == Entrant.Status.ENTERED and not is_reachable(one)]
    put_out(tournament, absent, Entrant.Status.LEFT)


def is_reachable(entrant: Entrant) -> bool:
    return entrant.user is not None and entrant.user.is_active


def forfeit_games(entrant: Entrant) -> None:
    """Outside any transaction. No further game can appear, as dealing passes over whoever is out."""
    if not entrant.owes_forfeits:
        return
    cause = Cause.ORGANISER if _was_removed_by_another(entrant) else None
    open_matches = entrant.tournament.matches.filter(outcome="").exclude(game=None)
    for game_id, seated in open_matches.values_list("game", "entrants"):
        if entrant.pk in seated:
            with open_table(game_id) as table:
                leaving.give_up(table, table.seats[seated.index(entrant.pk)], cause)
    Entrant.objects.filter(pk=entrant.pk).update(owes_forfeits=False)


def _was_removed_by_another(entrant: Entrant) -> bool:
    """A removal spares the rating, so between an owner and their bot accounts it is a resignation."""
    if entrant.status != Entrant.Status.REMOVED:
        return False
    # By their ids, since release 1.0.0 deletes an account and leaves its id here.
    ids = (entrant.user_id, entrant.tournament.organiser_id)
    accounts = User.objects.in_bulk([each for each in ids if each])
    user, organiser = (accounts.get(each) for each in ids)
    return not (user and organiser and user.person_id == organiser.person_id)


def _check_welcome(tournament: Tournament, user: User) -> None:
    if tournament.status != Tournament.Status.WAITING:
        raise refusals.not_waiting(tournament)
    if user.bot_account and not tournament.allow_bot_accounts:
        raise Forbidden("bot_accounts_not_allowed", _("This tournament is not open to bot accounts."))
    if tournament.registered_only and user.stands_for_a_guest:
        raise Forbidden(
            "registration_required", _("This tournament is for registered players. Sign up to enter.")
        )
    if tournament.organiser_id and blocks.blocked_between(user.pk, [tournament.organiser_id]):
        raise Forbidden("blocked", _("You can't enter this tournament."))
    if tournament.field_size >= tournament.max_entrants:
        raise Conflict("tournament_full", _("The tournament is full."))
    entries = Entrant.objects.filter(user=user, status=Entrant.Status.ENTERED)
    if entries.filter(tournament__status__in=Tournament.UNFINISHED).count() >= MOST_ENTERED:
        raise Conflict(
            "too_many_tournaments", _("You can be in at most %d tournaments at a time.") % MOST_ENTERED
        )
