"""Which notices a user wants on which channel."""

from collections.abc import Mapping

from django.db import transaction

from accounts.models import User
from accounts.notices.kinds import CHANNELS, KINDS
from accounts.notices.models import Mute


def of(user: User) -> dict[str, dict[str, bool]]:
    muted = set(Mute.objects.filter(user=user).values_list("channel", "kind"))
    return {channel: {kind: (channel, kind) not in muted for kind in KINDS} for channel in CHANNELS}


@transaction.atomic
def change(user: User, wishes: Mapping[str, Mapping[str, bool]]) -> None:
    """Set the named switches, and leave the others as they are."""
    for channel, switches in wishes.items():
        on = [kind for kind, wanted in switches.items() if wanted]
        off = [Mute(user=user, channel=channel, kind=kind) for kind in switches if kind not in on]
        Mute.objects.filter(user=user, channel=channel, kind__in=on).delete()
        Mute.objects.bulk_create(off, ignore_conflicts=True)
