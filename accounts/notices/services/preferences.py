"""Which notices a user wants on which channel.

A channel is off when all the basic kinds are, since that is the only way that older clients and links have
to say so. It then carries no other kind, unless the user asks for that one by name.
"""

from collections.abc import Mapping

from django.db import transaction

from accounts import tokens
from accounts.models import User
from accounts.notices import kinds
from accounts.notices.kinds import BASIC, CHANNELS, Kind
from accounts.notices.models import Mute, OptIn


class _Choices:
    def __init__(self, user: User) -> None:
        self._user = user
        self._muted = set(Mute.objects.filter(user=user).values_list("channel", "kind"))
        self._opted_in: set[tuple[str, str]] | None = None

    def is_off(self, channel: str) -> bool:
        return all((channel, kind) in self._muted for kind in BASIC)

    def wants(self, channel: str, kind: Kind) -> bool:
        if not kind.optional:
            return not self.is_off(channel)
        if (channel, kind.name) in self._muted:
            return False
        if (
            channel in kind.default
            and not self.is_off(channel)
            and (channel, kind.follows) not in self._muted
        ):
            return True
        if self._opted_in is None:
            self._opted_in = set(OptIn.objects.filter(user=self._user).values_list("channel", "kind"))
        return (channel, kind.name) in self._opted_in


def of(user: User) -> dict[str, dict[str, bool]]:
    choices, switches = _Choices(user), kinds.with_switches()
    return {channel: {kind.name: choices.wants(channel, kind) for kind in switches} for channel in CHANNELS}


def channels_for(user: User, kind: str) -> set[str]:
    choices, described = _Choices(user), kinds.named(kind)
    return {channel for channel in CHANNELS if choices.wants(channel, described)}


@transaction.atomic
def change(user: User, wishes: Mapping[str, Mapping[str, bool]]) -> None:
    """Set the named switches. The others stay as they are, unless this turns their channel off."""
    tokens.hold_exchanges(user)
    before = of(user)
    for channel, switches in wishes.items():
        on = [kind for kind, wanted in switches.items() if wanted]
        off = [kind for kind in switches if kind not in on]
        own = {"user": user, "channel": channel}
        Mute.objects.filter(**own, kind__in=on).delete()
        Mute.objects.bulk_create([Mute(**own, kind=kind) for kind in off], ignore_conflicts=True)
        turned_off = any(kind in BASIC for kind in off) and _Choices(user).is_off(channel)
        OptIn.objects.filter(**own, **({} if turned_off else {"kind__in": off})).delete()
        if not (turned_off and _is_echo(switches, before[channel])):
            asked = [OptIn(**own, kind=kind) for kind in on if kind not in BASIC]
            OptIn.objects.bulk_create(asked, ignore_conflicts=True)


def _is_echo(switches: Mapping[str, bool], before: Mapping[str, bool]) -> bool:
    """A client that knows only the basic kinds may turn them off, and send back the rest as it read them."""
    return any(before[kind] for kind in BASIC) and all(
        switches.get(kind) == was_on for kind, was_on in before.items() if kind not in BASIC
    )
