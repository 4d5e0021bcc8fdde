"""Blocks. One user makes a block, and it keeps both apart. A block by or of a person covers their bots."""

from collections.abc import Iterable
from itertools import product

from django.db import transaction
from django.db.models import Q, QuerySet, Subquery
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import Block, User
from accounts.signals import user_blocked, user_unblocked
from fivepeaks.core.errors import Conflict, Invalid

MAX_BLOCKS = 1000


def blocked_between(user_id: int, other_ids: Iterable[int]) -> bool:
    others = list(other_ids)
    return bool(others) and blocked_ids(user_id).filter(pk__in=others).exists()


def blocked_ids(user_id: int) -> QuerySet[User, int]:
    """The ids of those whom the user blocks or is blocked by, fit for an `__in` lookup."""
    owner = Subquery(User.objects.filter(pk=user_id).values("owner"))
    made = Block.objects.filter(Q(blocker=user_id) | Q(blocker=owner)).values_list("blocked")
    met = Block.objects.filter(Q(blocked=user_id) | Q(blocked=owner)).values_list("blocker")
    people = made.union(met, all=True)
    bots = User.objects.filter(owner__in=people).values_list("pk")
    return User.objects.filter(pk__in=made.union(met, bots, all=True)).values_list("pk", flat=True)


def made_by(user: User) -> QuerySet[Block]:
    return Block.objects.filter(blocker=user).select_related("blocked")


def block(*, blocker: User, blocked: User) -> Block:
    if blocker.pk == blocked.pk:
        raise Invalid("username", _("You cannot block yourself."))
    if blocker.person_id == blocked.person_id:
        raise Invalid("username", _("A person and their own bot accounts cannot block each other."))
    with transaction.atomic():
        tokens.hold_account(blocker)
        if Block.objects.filter(blocker=blocker).exclude(blocked=blocked).count() >= MAX_BLOCKS:
            raise Conflict("too_many_blocks", _("You can block at most %d users.") % MAX_BLOCKS)
        made, _created = Block.objects.get_or_create(blocker=blocker, blocked=blocked)
    announce(blocker, blocked)
    return made


def unblock(*, blocker: User, blocked: User) -> None:
    Block.objects.filter(blocker=blocker, blocked=blocked).delete()
    for one, other in _pairs(blocker, blocked):
        user_unblocked.send(sender=Block, blocker=one, blocked=other)


def announce(blocker: User, blocked: User) -> None:
    for one, other in _pairs(blocker, blocked):
        user_blocked.send(sender=Block, blocker=one, blocked=other)


def hand_over(guest: User, user: User) -> list[Block]:
    """Give the user the blocks of the guest, and those by it up to the cap. Returns the new ones."""
    family = User.objects.filter(Q(pk=user.pk) | Q(owner=user))
    made, met = made_by(user), Block.objects.filter(blocked=user)
    by_guest = made_by(guest).exclude(blocked__in=family).exclude(blocked__in=made.values("blocked"))
    of_guest = Block.objects.filter(blocked=guest).exclude(blocker__in=family)
    room = max(0, MAX_BLOCKS - made.count())
    new = [Block(blocker=user, blocked=old.blocked) for old in by_guest.order_by("-pk")[:room]]
    new += [
        Block(blocker=old.blocker, blocked=user)
        for old in of_guest.exclude(blocker__in=met.values("blocker")).select_related("blocker")
    ]
    return Block.objects.bulk_create(new, ignore_conflicts=True)


def _pairs(blocker: User, blocked: User) -> Iterable[tuple[User, User]]:
    return product([blocker, *blocker.bot_accounts.all()], [blocked, *blocked.bot_accounts.all()])
