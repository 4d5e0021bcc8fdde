import pytest

from tests.end_to_end.players import BOT, ME, submit
from tests.games.plans.support import REST
from tests.servers import Server, eventually


@pytest.mark.slow
def test_a_plan_outlives_a_killed_server_and_plays_each_turn_once(tmp_path):
    with Server(tmp_path) as server:
        ala, bartek = server.guest(), server.guest()
        seats = [ME, {"kind": "open"}, BOT]
        game = ala.call("POST", "/games", seats=seats, shuffle_seats=False, visibility="public")
        path = f"/games/{game['id']}"
        game = bartek.call("POST", f"{path}/join")
        bartek.call("PUT", f"{path}/plan", version=game["version"], turns=[REST] * 3)
        submit(ala, game, *REST)
        server.kill()
        server.start()
        eventually(lambda: ala.call("GET", path)["your_turn"])
        ala.call("PUT", f"{path}/plan", version=ala.call("GET", path)["version"], turns=[REST] * 2)
        eventually(lambda: bartek.call("GET", f"{path}/plan")["status"] == "done")
        events = ala.call("GET", f"{path}/events")["events"]
        assert [event["action"] for event in events if "action" in event and event["seat"] == 1] == REST * 3
