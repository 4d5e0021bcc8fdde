"""Stand-ins for the coach's judgement, and records to review."""

from functools import cache

from games.engine import parse_record
from tests.bots.positions import record_data


@cache
def record(name):
    return parse_record(record_data(name))


class Scripted:
    """An adviser with even chances, to whom each plan gives up `loss`. It keeps what it was asked."""

    def __init__(self, loss=0.0, chances=None):
        self.loss, self._chances, self.asked = loss, chances, []

    def chances(self, edition, view):
        assert "viewer" not in view
        return self._chances or [1 / view["players"]] * view["players"]

    def verdict(self, edition, view, *, played, nodes, least_loss):
        self.asked.append({"view": view, "played": list(played), "nodes": nodes, "least_loss": least_loss})
        loss = self.loss(view) if callable(self.loss) else self.loss
        better = {"better": list(played), "reason": [{"kind": "rest"}], "points": 1.0} if loss else {}
        return {"loss": loss, "nodes": nodes if loss >= least_loss else 0, **better}

    def consult(self, about, edition, view, *, timeout, **options):
        """In the place of `pool.consult`."""
        return getattr(self, about)(edition, view, **options)
