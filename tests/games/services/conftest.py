from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.models import UptimeMark
from games.services import sweep, uptime


class Clock:
    def __init__(self, traveller):
        self.traveller = traveller

    def runs(self, **span):
        """Time passes with the service up."""
        self.traveller.shift(timedelta(**span))
        UptimeMark.objects.update(at=timezone.now())
        sweep.sweep()

    def stops(self, **span):
        """Time passes with no web process up. Workers may be, and sweep."""
        self.traveller.shift(timedelta(**span))
        sweep.sweep()

    def restarts(self):
        uptime.mark()
        sweep.sweep()


@pytest.fixture
def clock(db):
    with time_machine.travel(timezone.now().replace(microsecond=0), tick=False) as traveller:
        uptime.mark()
        yield Clock(traveller)
