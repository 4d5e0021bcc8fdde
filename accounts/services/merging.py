"""Taking a guest's games along into an account. The guest closes, and `guest_merging` moves what it had.

Nothing that gives access comes along: the guest's tokens, address, webhooks and push subscriptions end with
it. Otherwise an app could turn the token that it was lent into a lasting way in.
"""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import User
from accounts.services import blocks, bot_accounts, lifecycle
from fivepeaks.core.errors import Forbidden


def take_along(*, user: User, guest_token: str) -> None:
    """Call it outside any transaction. If it is interrupted, the clean-up task finishes it."""
    refusal = Forbidden(
        "invalid_guest_token",
        _("This is not a guest's sign-in token. If it was one, its games may have been taken along already."),
    )
    found = tokens.use(guest_token)
    if found is None or not tokens.is_sign_in(found[1]):
        raise refusal
    guest = found[0]
    with transaction.atomic():
        tokens.hold_account(user)
        still_a_guest = User.objects.filter(pk=guest.pk, is_guest=True, is_active=True)
        if not still_a_guest.update(merging_into=user):
            raise refusal
        bot_accounts.hand_over(guest, user)
        inherited = blocks.hand_over(guest, user)
        User.objects.filter(pk=user.pk, time_zone="").update(time_zone=guest.time_zone)
        lifecycle.begin_closing(guest, among=still_a_guest)
    guest.merging_into = user
    lifecycle.finish_closing(guest)
    for block in inherited:
        blocks.announce(block.blocker, block.blocked)
    user.refresh_from_db()
