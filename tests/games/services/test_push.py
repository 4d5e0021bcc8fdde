from accounts.notices import tasks
from accounts.notices.models import Delivery
from tests.api import ok
from tests.games.support import rest, start
from tools.push_sink import PushSink


def test_a_push_counts_the_games_that_await_and_replaces_that_of_its_game(ala, bartek, settings):
    settings.WEBHOOK_ALLOW_PRIVATE = True
    with PushSink(ok(ala.get("/push-key"))["public_key"]) as sink:
        ok(bartek.post("/me/push-subscriptions", **sink.subscribe("phone")))
        games = [start(ala, bartek), start(ala, bartek)]
        for act in (
            lambda: rest(ala, games[0]),
            lambda: rest(ala, games[1]),
            lambda: ala.post(f"{games[0]}/resign"),
        ):
            act()
            for _row in Delivery.objects.exclude(due_at=None):
                tasks.deliver("")
    assert [(push.payload["type"], push.payload["data"]["badge"]) for push in sink.received] == [
        ("your_turn", 1),
        ("your_turn", 2),
        ("game_over", 1),
    ]
    assert [shown["type"] for shown in sink.shown("phone")] == ["game_over", "your_turn"]
