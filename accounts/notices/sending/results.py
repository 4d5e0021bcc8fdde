"""What came of one attempt."""

from dataclasses import dataclass

from accounts.notices.models import Delivery

TIMEOUT = "timeout"
GONE = "gone"


@dataclass(frozen=True, slots=True)
class Result:
    #: The delivery's next status. Pending means that it may be tried again.
    status: Delivery.Status
    #: A stable code, which the owner of a webhook sees. Never text from the other side.
    outcome: str
    reply_status: int | None = None
    #: How long to leave the destination alone.
    pause_seconds: float = 0


def delivered(reply_status: int | None = None) -> Result:
    return Result(Delivery.Status.DELIVERED, "accepted", reply_status)


def dropped(outcome: str) -> Result:
    return Result(Delivery.Status.DROPPED, outcome)


def failed(outcome: str, reply_status: int | None = None) -> Result:
    return Result(Delivery.Status.FAILED, outcome, reply_status)


def retry(outcome: str, reply_status: int | None = None, pause_seconds: float = 0) -> Result:
    return Result(Delivery.Status.PENDING, outcome, reply_status, pause_seconds)


def timed_out() -> Result:
    # Without the pause, a silent destination with a backlog would hold a worker all the time.
    return retry(TIMEOUT, pause_seconds=30)
