import re

from bots.thinking import plan_turn
from games import engine
from tests.end_to_end.players import BOT, ME, Listener, submit
from tests.servers import Server, eventually
from tests.sinks import MailSink, WebhookSink

PASSWORD = "a long walk uphill"


def verify_address(client, mail, address):
    client.call("PUT", "/me/email", email=address, password=PASSWORD)
    letter = mail.wait_for(lambda message: message["To"] == address)
    link = re.search(r"http://\S+", letter.get_body().get_content())[0]
    page = client.get(link)
    form = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
    assert client.post(page.url, data=form).ok
    assert client.call("GET", "/me")["email"] == address


def good_move(game):
    """What the bot would do, worked out from the API's own view."""
    return plan_turn(engine.bundled_edition(), {**game, "viewer": game["your_seat"]}, level="easy", seed=1)


def test_five_seats_with_a_timeout_a_resignation_and_a_dropped_stream(tmp_path):
    with (
        MailSink() as mail,
        WebhookSink() as hooks,
        Server(
            tmp_path,
            FIVEPEAKS_EMAIL_URL=mail.url,
            FIVEPEAKS_TURN_MAIL_DELAY_SECONDS="0",
            FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE="on",
        ) as server,
    ):
        people = steady, dozing, quitter = [server.user(name, PASSWORD) for name in ("Ala", "Łukasz", "Olek")]
        verify_address(dozing, mail, "lukasz@example.org")
        hooks.secret = dozing.call("POST", "/me/webhooks", url=hooks.url)["secret"]
        listeners = [Listener(person) for person in people]
        invited = [{"kind": "user", "username": person.username} for person in people[1:]]
        game = steady.call(
            "POST", "/games", seats=[ME, *invited, BOT, BOT], shuffle_seats=False, turn_seconds=8
        )
        path = f"/games/{game['id']}"
        hooks.wait_for(lambda call: call.payload["type"] == "invitation")
        mail.wait_for(lambda message: "invitation" in message["Subject"])
        for person in people[1:]:
            game = person.call("POST", f"{path}/join")

        dropped = resumed = False
        while game["status"] == "active":
            if game["round"] >= 3 and not dropped:
                listeners[0].drop()
                quitter.call("POST", f"{path}/resign")
                dropped = True
            if game["round"] >= 6 and not resumed:
                listeners[0].connect()
                resumed = True
            person = dict(enumerate(people)).get(game["active_seat"], steady)
            game = person.call("GET", path)
            if "prompt" in game and (person, game["round"]) != (dozing, 2):
                game = submit(person, game, *good_move(game))
            elif game["status"] == "active" and ("prompt" in game or "deadline" not in game):
                person.call("GET", f"{path}/events?after={game['version']}&wait=30")

        assert game["result"]["ended"] in ("end_conditions", "round_limit")
        assert game["result"]["scores"][2]["rank"] == 5
        for person, listener in zip(people, listeners, strict=True):
            log = person.call("GET", f"{path}/events?limit=1000")["events"]
            while len(log) < game["version"]:
                log += person.call("GET", f"{path}/events?limit=1000&after={len(log)}")["events"]
            eventually(lambda heard=listener.events: heard[-1]["kind"] == "finished")
            assert listener.events == [{"game": game["id"], **event} for event in log]
        leaving = [
            (event["kind"], event["seat"]) for event in log if event["kind"] in ("timed_out", "resigned")
        ]
        assert leaving == [("timed_out", 1), ("resigned", 2)]

        for kind, subject in [
            ("your_turn", "Your turn"),
            ("time_low", "running low"),
            ("game_over", "is over"),
        ]:
            hooks.wait_for(lambda call, kind=kind: call.payload["type"] == kind)
            mail.wait_for(lambda message, subject=subject: subject in message["Subject"])
        assert hooks.unsigned == []
        assert "ERROR" not in server.log
