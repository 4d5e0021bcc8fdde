"""Suspending an account, which is `is_active` turned off. Its bot accounts follow it.

`suspended_since` is set once all that follows has been done. So a suspension that was interrupted, or made
straight in the database, is found and seen through.
"""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.models.users import UNSETTLED
from accounts.signals import account_reinstated, account_suspended


@transaction.atomic
def suspend(user: User, reason: str = "") -> bool:
    """False if it was not active. Its tokens stop working, and work again if the suspension is lifted.

    Whoever comes with its password or one of its tokens is told the `reason`.
    """
    own = User.objects.filter(pk=user.pk, closing_since=None)
    # A bot account that is suspended by name stays so when its owner comes back.
    own.update(suspended_with_owner=False, suspension_reason=reason)
    changed = own.filter(is_active=True).update(is_active=False, suspended_since=None)
    user.is_active = False
    _lead_bots(user)
    settle_on_commit(user)
    return bool(changed)


@transaction.atomic
def reinstate(user: User) -> bool:
    """False if it was not suspended, or is a bot account whose owner still is."""
    suspended = User.objects.filter(pk=user.pk, is_active=False, closing_since=None)
    if User.objects.filter(pk=user.owner_id or 0, is_active=False).exists():
        suspended.update(suspended_with_owner=True)
        return False
    if not suspended.update(is_active=True, suspended_with_owner=False, suspension_reason=""):
        return False
    user.is_active = True
    _lead_bots(user)
    settle_on_commit(user)
    return True


def explanation(user: User) -> str:
    """For whoever has shown that a suspended account is theirs."""
    if user.suspended_with_owner:
        return _("This bot account is suspended, because its owner's account is.")
    return " ".join([_("This account is suspended."), user.suspension_reason]).strip()


def unsettled() -> QuerySet[User]:
    return User.objects.filter(UNSETTLED)


def settle_on_commit(user: User) -> None:
    transaction.on_commit(lambda: settle(user.pk), robust=True)


def settle(user_id: int) -> None:
    """Do what follows from a change of `is_active`, if it is still to do. Call it outside any transaction."""
    ahead_of_owner = User.objects.filter(pk=user_id, is_active=True, owner__is_active=False)
    if ahead_of_owner.exists():
        ahead_of_owner.update(is_active=False, suspended_with_owner=True)
    if user := unsettled().filter(pk=user_id).first():
        _lead_bots(user)
        (account_reinstated if user.is_active else account_suspended).send(sender=User, user=user)
        same = User.objects.filter(pk=user_id, is_active=user.is_active)
        if user.is_active:
            same.update(suspended_since=None, suspended_with_owner=False, suspension_reason="")
        else:
            same.update(suspended_since=timezone.now())
    for bot_id in list(unsettled().filter(owner=user_id).values_list("pk", flat=True)):
        settle(bot_id)


def _lead_bots(owner: User) -> None:
    bots = User.objects.filter(owner=owner, owner__is_active=owner.is_active, closing_since=None)
    if owner.is_active:
        bots.filter(suspended_with_owner=True).update(is_active=True, suspended_with_owner=False)
    else:
        bots.filter(is_active=True).update(is_active=False, suspended_with_owner=True, suspended_since=None)
