"""Blocks. One user makes a block, and it keeps both apart."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Case, F, Q, QuerySet, When
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import Block, User
from accounts.signals import user_blocked, user_unblocked
from fivepeaks.core.errors import Conflict, Invalid

MAX_BLOCKS = 1000


def blocked_between(user_id: int, other_ids: Iterable[int]) -> bool:
    others = list(other_ids)
    either_way = Q(blocker_id=user_id, blocked_id__in=others) | Q(blocked_id=user_id, blocker_id__in=others)
    return bool(others) and Block.objects.filter(either_way).exists()


def blocked_ids(user_id: int) -> QuerySet[Block, int]:
    """The ids of those whom the user blocks or is blocked by, fit for an `__in` lookup."""
    return (
        Block.objects.filter(Q(blocker_id=user_id) | Q(blocked_id=user_id))
        .annotate(other=Case(When(blocker_id=user_id, then=F("blocked_id")), default=F("blocker_id")))
        .values_list("other", flat=True)
    )


def made_by(user: User) -> QuerySet[Block]:
    return Block.objects.filter(blocker=user).select_related("blocked")


def block(*, blocker: User, blocked: User) -> Block:
    if blocker.pk == blocked.pk:
        raise Invalid("username", _("You cannot block yourself."))
    with transaction.atomic():
        tokens.hold_account(blocker)
        if Block.objects.filter(blocker=blocker).exclude(blocked=blocked).count() >= MAX_BLOCKS:
            raise Conflict("too_many_blocks", _("You can block at most %d users.") % MAX_BLOCKS)
        made, _created = Block.objects.get_or_create(blocker=blocker, blocked=blocked)
    user_blocked.send(sender=Block, blocker=blocker, blocked=blocked)
    return made


def unblock(*, blocker: User, blocked: User) -> None:
    Block.objects.filter(blocker=blocker, blocked=blocked).delete()
    user_unblocked.send(sender=Block, blocker=blocker, blocked=blocked)
