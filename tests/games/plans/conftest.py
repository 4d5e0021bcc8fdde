import pytest

from accounts.notices.models import Delivery
from tests.games.services.conftest import clock  # noqa: F401


@pytest.fixture
def notices(bartek):
    """The kinds of the notices that have been queued for Bartek about his turns."""
    bartek.user.email, bartek.user.reachable = "bartek@example.org", True
    bartek.user.save()
    queued = Delivery.objects.filter(user=bartek.user, kind__in=["your_turn", "time_low"]).order_by("due_at")
    return lambda: list(queued.values_list("kind", flat=True))
