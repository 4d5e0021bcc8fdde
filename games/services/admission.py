"""Who may be invited to a table, and who may sit down at it. Every way to a table but a pairing asks here."""

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import blocks
from fivepeaks.core import limits
from fivepeaks.core.errors import Forbidden
from games.models import Game, Seat


def check_host(game: Game, host: User) -> None:
    if game.registered_only and host.stands_for_a_guest:
        raise _no_guests()


def check_invitation(game: Game, host: User, invitee: User) -> None:
    """Blocks among the invitees are left until they answer, so that no host learns of others' blocks."""
    if blocks.blocked_between(host.pk, [invitee.pk]):
        raise Forbidden("blocked", _("You can't invite %s.") % invitee.username)
    if game.registered_only and invitee.stands_for_a_guest:
        detail = _("%s is a guest, and this table is for registered players.") % invitee.username
        raise Forbidden("registration_required", detail)
    if not _takes_invitations(invitee, host):
        raise Forbidden("invitation_refused", _("%s takes no invitations from you.") % invitee.username)
    limits.spend("invitations", f"user:{host.person_id}")


def check_latecomer(game: Game, seats: list[Seat], invitee: User) -> None:
    """A program can't be brought in behind the back of someone who has already sat down."""
    if not invitee.bot_account or game.allow_bot_accounts or any(seat.is_bot_account for seat in seats):
        return
    if any(seat.user_id not in (None, game.host_id) and not seat.invited for seat in seats):
        raise Forbidden(
            "bot_accounts_not_allowed", _("Others have sat down at this table, which allows no bot accounts.")
        )


def check_joining(game: Game, seats: list[Seat], seat: Seat, user: User) -> None:
    """Of two invitees with a block between them, the first to accept sits. An open seat yields to both."""
    company = [other.user_id for other in seats if other.user_id and not (seat.invited and other.invited)]
    if blocks.blocked_between(user.pk, company):
        raise blocked()
    if game.registered_only and user.stands_for_a_guest:
        raise _no_guests()
    if user.bot_account and not (seat.invited or game.allow_bot_accounts):
        raise Forbidden("bot_accounts_not_allowed", _("A bot account needs an invitation to this table."))


def blocked() -> Forbidden:
    return Forbidden("blocked", _("You can't join this game."))


def _no_guests() -> Forbidden:
    return Forbidden("registration_required", _("This table is for registered players."))


def _takes_invitations(invitee: User, host: User) -> bool:
    choice = invitee.invitations_from
    if choice == User.Inviters.EVERYONE or invitee.person_id == host.person_id:
        return True
    if choice == User.Inviters.REGISTERED:
        return not host.stands_for_a_guest
    if choice == User.Inviters.PLAYED_WITH:
        started = Seat.objects.filter(user=host, game__status__in=[Game.Status.ACTIVE, Game.Status.FINISHED])
        return started.filter(game__seats__user=invitee).exists()
    return False
