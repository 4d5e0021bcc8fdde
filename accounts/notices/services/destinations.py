"""The webhooks and devices that a user's notices go to."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from oauth2_provider.models import AccessToken, Application

from accounts.models import User
from accounts.notices.kinds import APPS, PUSH, WEBHOOKS
from accounts.notices.models import PushSubscription, Webhook
from accounts.tokens import apps_access
from fivepeaks.core.db import sql

# Written by hand, as a move pays for it. Webhooks borrow the form of a subscription's columns.
_DEVICE = sql.Columns(PushSubscription, "d", only=["share", "resting_until"])
_LOOKUP = f"""
    SELECT {_DEVICE.select}, '{PUSH}', d.user_id, 0 FROM {_DEVICE.table} WHERE d.user_id = %s
    UNION ALL
    SELECT w.id, w.share, NULL, '{WEBHOOKS}', w.user_id, 0 FROM {Webhook._meta.db_table} w
    WHERE w.enabled AND w.user_id = %s
    UNION ALL
    SELECT w.id, w.share, NULL, '{APPS}', a.user_id, a.id
    FROM {Webhook._meta.db_table} w JOIN {Application._meta.db_table} a ON a.id = w.app_id
    WHERE w.enabled
        AND w.app_id IN (SELECT application_id FROM {AccessToken._meta.db_table} WHERE user_id = %s)
"""


class Destination(NamedTuple):
    """A webhook or a push subscription."""

    channel: str
    id: UUID
    share: str
    owner_id: int | None
    resting_until: datetime | None = None


def of(user: User) -> list[Destination]:
    """One query, and another if an app with a webhook holds a token of the user's."""
    db = sql.database()
    (rows,) = sql.run(db, (_LOOKUP, [user.pk] * 3))
    authorised = apps_access.authorised_app_ids(user.pk) if any(row[-1] for row in rows) else []
    found = []
    for *columns, channel, owner_id, app_id in rows:
        if (not app_id or app_id in authorised) and (row := _DEVICE.take(db, iter(columns))):
            found.append(Destination(channel, row.id, row.share, owner_id, row.resting_until))
    return found


def of_webhook(webhook: Webhook) -> Destination:
    if webhook.app:
        return Destination(APPS, webhook.id, webhook.share, webhook.app.user_id)
    return Destination(WEBHOOKS, webhook.id, webhook.share, webhook.user_id)


def of_device(device: PushSubscription) -> Destination:
    return Destination(PUSH, device.id, device.share, device.user_id, device.resting_until)
