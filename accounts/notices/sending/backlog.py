"""Finding who waits for a delivery, in a number of rows that does not grow with the backlog."""

from collections.abc import Callable
from typing import NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.notices import kinds
from accounts.notices.models import Delivery
from fivepeaks.core import shares

#: Up to this many due deliveries are all read.
WINDOW = 100
PAGE = 20
PAGES = 5


class Job(NamedTuple):
    """The deliveries of one share that wait in one lane."""

    share: str
    lane: str
    channel: str
    #: Whether the last call of its webhook or push subscription failed.
    is_failing: bool = False
    #: Its push service, which many people's devices share.
    service: str = ""

    @property
    def address(self) -> str:
        return shares.split(self.share)[0]

    @property
    def traffic(self) -> str:
        """Account mail, notice mail, or webhooks and pushes."""
        if self.channel != kinds.EMAIL:
            return kinds.WEBHOOKS
        return kinds.ACCOUNT_MAIL if self.lane == kinds.ACCOUNT_LANE else kinds.EMAIL


class _Round:
    """Goes round an index, a few pages at a time. Each page ends by leaping over the rest of a group."""

    def __init__(self, order: tuple[str, ...], end_of_group: Callable[[Job], str]) -> None:
        self._order, self._end_of_group = order, end_of_group
        self._place = ""

    def read_on(self) -> list[Job]:
        jobs, place = [], self._place
        for _page in range(PAGES):
            page = _read(due().filter(**{f"{self._order[0]}__gt": place}).order_by(*self._order), PAGE)
            jobs += page
            place = self._end_of_group(page[-1]) if len(page) == PAGE else ""
            if not place and not self._place:
                break
        self._place = place
        return jobs


_BY_SHARE = ("share", "lane", "due_at")
_ROUNDS = (
    _Round(_BY_SHARE, lambda job: f"{job.address}/{'9' * 20}"),
    _Round(_BY_SHARE, lambda job: job.share),
    _Round(("lane", "due_at"), lambda job: job.lane),
)


def due() -> QuerySet[Delivery]:
    return Delivery.objects.filter(status=Delivery.Status.PENDING, due_at__lte=timezone.now())


def oldest() -> list[Job]:
    """One for each of the deliveries that have waited longest."""
    return _read(due().order_by("due_at"), WINDOW)


def jobs() -> list[Job]:
    """The longest waiting, and then those of other addresses, accounts and lanes that a backlog hides."""
    found = oldest()
    if len(found) == WINDOW:
        found += [job for each in _ROUNDS for job in each.read_on()]
    return list(dict.fromkeys(found))


def _read(deliveries: QuerySet[Delivery], count: int) -> list[Job]:
    failing = Coalesce("webhook__failing_since", "subscription__failing_since")
    rows = deliveries.values_list("share", "lane", "channel", failing, "subscription__service")[:count]
    return [
        Job(share, lane, channel, since is not None, service or "")
        for share, lane, channel, since, service in rows
    ]
