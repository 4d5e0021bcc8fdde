"""What becomes of messages when something happens to an account. Each step bears a repeat."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.chat import services
from games.chat.models import Message, Reader, Silence


def erase(user: User | int, **details: Any) -> None:
    written = Message.objects.filter(author=user)
    for game_id in _games_of(written):
        with transaction.atomic():
            written.filter(game=game_id).delete()
            services.announce_change(game_id)


def merge(guest: User, user: User, **details: Any) -> None:
    written = Message.objects.filter(author=guest)
    for game_id in _games_of(written):
        with transaction.atomic():
            own_keys = Message.objects.filter(author=user, game=game_id).values("idempotency_key")
            written.filter(game=game_id, idempotency_key__in=own_keys).update(idempotency_key="")
            written.filter(game=game_id).update(author=user)
            services.announce_change(game_id)
    followed = Reader.objects.filter(user=user).values("game")
    Reader.objects.filter(user=guest).exclude(game__in=followed).update(user=user)
    if longest := Silence.objects.filter(user__in=[guest, user]).order_by("until").last():
        services.silence(user, longest.until)


def refresh_for_blocker(blocker: User, blocked: User, **details: Any) -> None:
    theirs = Q(author=blocked.person_id) | Q(author__owner=blocked.person_id)
    for game_id in _games_of(Message.objects.filter(theirs, game__seats__user=blocker)):
        with transaction.atomic():
            services.announce_change(game_id, only=blocker)


def clean_up() -> None:
    """Release 1.0.0, during an upgrade, deletes an account and leaves these."""
    Silence.objects.filter(until__lt=timezone.now()).delete()
    Reader.objects.filter(~Exists(User.objects.filter(pk=OuterRef("user")))).delete()
    orphans = Message.objects.filter(~Exists(User.objects.filter(pk=OuterRef("author"))))
    for author_id in list(orphans.values_list("author", flat=True).distinct()):
        erase(author_id)


def _games_of(messages: QuerySet[Message]) -> list[UUID]:
    return list(messages.values_list("game", flat=True).distinct())
