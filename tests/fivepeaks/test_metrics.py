from datetime import timedelta

import pytest
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from accounts.notices.models import Delivery
from games.models import Game
from tests.games import support

TOKEN = "0123456789abcdef" * 2


def samples(text):
    """Values by name, or by name and labels."""
    return {
        (sample.name, *(value for _, value in sorted(sample.labels.items())))
        if sample.labels
        else sample.name: sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


@pytest.fixture
def scrape(client, settings, db):
    settings.METRICS_TOKEN = TOKEN
    return lambda: samples(client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text)


def test_metrics_are_closed_without_the_token(client, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = TOKEN
    assert client.get("/metrics").status_code == 401
    assert client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}ł"}).status_code == 401


def test_backlogs_are_counted_with_the_age_of_the_oldest(scrape, ala, bartek):
    with_bot, clocked = support.start(ala, support.BOT), support.start(ala, bartek, turn_seconds=3600)
    backlogs = ("waiting_bot_turn", "overdue_clock", "waiting_notice")
    Delivery.objects.all().delete()
    idle = scrape()
    assert [idle[f"fivepeaks_{name}s"] + idle[f"fivepeaks_oldest_{name}_seconds"] for name in backlogs] == [
        0
    ] * 3

    support.rest(ala, with_bot)
    ago = [timezone.now() - timedelta(minutes=minutes) for minutes in (10, 20, 30)]
    Game.objects.filter(pk=support.stored(with_bot).pk).update(turn_started_at=ago[0])
    Game.objects.filter(pk=support.stored(clocked).pk).update(deadline=ago[1], due_at=ago[1])
    Delivery.objects.create(channel="email", kind="turn", lane="mail", due_at=ago[2])
    found = scrape()
    assert [found[f"fivepeaks_{name}s"] for name in backlogs] == [1, 1, 1]
    assert [found[f"fivepeaks_oldest_{name}_seconds"] // 60 for name in backlogs] == [10, 20, 30]
