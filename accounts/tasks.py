"""Removing what is no longer needed, a little at a time, since the games' sweep shares the queue."""

import logging
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from celery import shared_task
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from oauth2_provider.models import AccessToken, Grant, RefreshToken

from accounts import services, tokens
from accounts.models import GrantedScope, PersonalToken, User
from accounts.services import naming, suspension
from accounts.tokens import apps_access
from fivepeaks.core.broker.tasks import send

logger = logging.getLogger(__name__)

BATCH = 200
SECONDS_PER_RUN = 1.0
#: After this long, a deletion is taken to have been interrupted.
CLOSING_PATIENCE = timedelta(minutes=5)
#: For this long, a spent refresh token that comes back is recognised as stolen.
SPENT_TOKEN_MEMORY = timedelta(days=30)


@shared_task
def clean_up() -> None:
    deadline = time.monotonic() + SECONDS_PER_RUN
    for _step in _steps(timezone.now()):
        if time.monotonic() >= deadline:
            send(clean_up)  # The rest waits its turn behind other tasks.
            return


def _steps(now: datetime) -> Iterator[None]:
    """Does the work, and yields after each piece of it."""
    last_seen_limit = now - timedelta(days=settings.GUEST_DAYS) - tokens.USE_RECORDED_EVERY
    yield from _settle_suspensions()
    yield from _close_each(User.objects.filter(closing_since__lt=now - CLOSING_PATIENCE))
    away = User.objects.filter(is_guest=True, last_seen_at__lt=last_seen_limit, closing_since=None)
    bot_in_use = User.objects.filter(owner=OuterRef("pk"), last_seen_at__gte=last_seen_limit)
    yield from _close_each(away.filter(~Exists(bot_in_use)))
    # Release 1.0.0, during an upgrade, deletes an owner alone.
    bots = User.objects.filter(owner__isnull=False, closing_since=None)
    yield from _close_each(bots.filter(~Exists(User.objects.filter(pk=OuterRef("owner")))))
    while named := list(naming.without_look().only("username")[:BATCH]):
        naming.store_looks(named)
        yield
    for rows in (
        Grant.objects.filter(expires__lt=now),
        RefreshToken.objects.filter(access_token__expires__lt=now - apps_access.refresh_lifetime()),
        RefreshToken.objects.filter(access_token=None, updated__lt=now - SPENT_TOKEN_MEMORY),
        AccessToken.objects.filter(expires__lt=now, refresh_token=None),
        PersonalToken.objects.filter(~Exists(AccessToken.objects.filter(pk=OuterRef("pk")))),
        GrantedScope.objects.filter(~Exists(RefreshToken.objects.filter(token_family=OuterRef("pk")))),
        Session.objects.filter(expire_date__lt=now),
    ):
        yield from _delete_all(rows)


def _settle_suspensions() -> Iterator[None]:
    # In a random order, so that one that keeps failing does not hold up the rest.
    for user_id in list(suspension.unsettled().order_by("?").values_list("pk", flat=True)):
        try:
            suspension.settle(user_id)
        except Exception:
            logger.exception("The suspension of account %s is not finished, and will be tried again", user_id)
        else:
            yield


def _close_each(users: QuerySet[User]) -> Iterator[None]:
    # Beginning to close an account takes it out of `users`, so one that fails does not hold up the rest.
    while batch := list(users[:BATCH]):
        for user in batch:
            if services.begin_closing(user, among=users):
                try:
                    services.finish_closing(user)
                except Exception:
                    logger.exception("Account %s could not be deleted, and will be tried again", user.pk)
            yield


def _delete_all(rows: QuerySet[Any]) -> Iterator[None]:
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        rows.filter(pk__in=batch).delete()
        yield
