import time
from datetime import datetime

from tests.end_to_end.players import BOT, ME, Listener, next_prompt, submit
from tests.servers import Server, eventually

HARD = {"kind": "bot", "level": "hard"}


def test_sigkill_during_a_bots_turn_loses_nothing(tmp_path):
    with Server(tmp_path) as server:
        guest = server.guest()
        listener = Listener(guest)
        clocked = guest.call("POST", "/games", seats=[ME, BOT], shuffle_seats=False, turn_seconds=5)
        sent = guest.call("POST", "/games", seats=[ME, HARD, HARD], shuffle_seats=False)
        acknowledged = submit(guest, sent, "march:-1,-1", "collect")
        server.kill()
        listener.drop()
        time.sleep(5)
        server.start()

        survivor = guest.call("GET", f"/games/{clocked['id']}")
        assert "prompt" in survivor
        assert datetime.fromisoformat(survivor["deadline"]) > datetime.fromisoformat(clocked["deadline"])
        game = next_prompt(guest, submit(guest, sent, "march:-1,-1", "collect"))
        assert (game["round"], game["seats"][0]) == (2, acknowledged["seats"][0])
        events = guest.call("GET", f"/games/{game['id']}/events")["events"]
        assert [event["action"] for event in events if event.get("seat") == 0] == ["march:-1,-1", "collect"]

        def heard():
            return [event["version"] for event in listener.events if event["game"] == game["id"]]

        listener.connect()
        eventually(lambda: game["version"] in heard())
        assert heard() == list(range(1, game["version"] + 1))
