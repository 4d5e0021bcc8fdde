"""Unread counts, muting, blocks and notices."""

from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from accounts.notices.models import Delivery
from accounts.notices.sending import courier, mail
from accounts.notices.sending.threads import threads
from games.chat.models import Message
from tests.api import Caller, ok
from tests.games.chat.support import ODD_TEXTS, give_address, listen, notices, say, texts, unread
from tests.games.support import create, invite, start
from tools.push_sink import PushSink


@pytest.fixture
def game(ala, bartek, celina):
    """Bartek has asked for mail about messages."""
    give_address(bartek)
    ok(bartek.request("PATCH", "/me/notifications", {"email": {"message": True}}))
    return start(ala, bartek, celina)


def told(caller):
    return [(notice.subject, notice.text) for notice in notices(caller, "message")]


def changes(caller):
    """A function that gives the unread counts of the games that have changed since its last call."""
    cursor = [""]

    def ask():
        page = ok(caller.get(f"/me/games?changed_since={cursor[-1]}"))
        cursor.append(page["cursor"])
        return [row["unread_messages"] for row in page["results"]]

    ask()
    return ask


def test_unread_counts_others_messages_after_the_mark_on_every_device(game, ala, bartek):
    changed, heard = changes(bartek), listen(bartek, "seen")
    first, second = (ok(say(ala, game))["id"] for _ in range(2))
    ok(say(bartek, game))
    assert (unread(ala, game), unread(bartek, game), changed()) == (1, 2, [2])
    assert ok(bartek.put(f"{game}/chat/seen", message=first)) == {"unread": 1, "seen": first, "muted": False}
    assert (changed(), [(data["kind"], data["unread"]) for data in heard()]) == ([1], [("chat_seen", 1)])
    assert ok(bartek.put(f"{game}/chat/seen"))["unread"] == 0
    assert (ok(bartek.put(f"{game}/chat/seen", message=first))["seen"] > second, unread(ala, game)) == (
        True,
        1,
    )


def test_nothing_is_seen_before_it_is_written(game, ala, bartek):
    ok(say(ala, game))
    ok(bartek.put(f"{game}/chat/seen", message=2**53 - 1))
    ok(say(ala, game))
    assert unread(bartek, game) == 1


def test_a_list_counts_with_the_same_queries_however_many_games_it_has(game, ala, bartek):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            ok(bartek.get("/me/games"))
        return sum("chat_" in query["sql"] for query in captured)

    few = queries()
    for _ in range(3):
        ok(say(ala, start(ala, bartek)))
    assert queries() == few == 2


def test_a_muted_table_is_quiet_but_can_be_read(game, ala, bartek, celina):
    ok(say(ala, game, "before"))
    assert ok(bartek.put(f"{game}/chat/mute")) == {"unread": 0, "seen": 0, "muted": True}
    changed, heard = changes(bartek), listen(bartek)
    ok(say(ala, game, "during"))
    assert (heard(), changed(), told(bartek), unread(bartek, game)) == ([], [], [], 0)
    assert (texts(bartek, game), unread(celina, game)) == (["before", "during"], 2)
    assert [row.get("chat_muted") for row in ok(bartek.get("/me/games"))["results"]] == [True]
    assert (ok(bartek.delete(f"{game}/chat/mute"))["unread"], changed()) == (2, [2])


def test_a_block_hides_a_persons_messages_from_its_maker_alone(game, ala, bartek, celina):
    heard = listen(bartek)
    ok(say(ala, game, "before"))
    changed = changes(bartek)
    ok(bartek.put("/me/blocks/Ala"))
    assert (changed(), [data["kind"] for data in heard()]) == ([0], ["chat_changed"])
    ok(say(ala, game, "after"))
    assert (heard(), changed(), told(bartek), texts(bartek, game)) == ([], [], [], [])
    ok(say(bartek, game, "mine"))
    assert texts(ala, game) == texts(celina, game) == ["before", "after", "mine"]
    changed()
    ok(bartek.delete("/me/blocks/Ala"))
    assert (changed(), texts(bartek, game)) == ([2], ["before", "after", "mine"])


def test_a_block_covers_a_persons_bot_accounts(ala, bartek):
    robot = Caller(User.objects.create_user("Robo", owner=ala.user))
    game = start(robot, bartek, allow_bot_accounts=True)
    ok(bartek.put("/me/blocks/Ala"))
    changed = changes(bartek)
    ok(say(robot, game))
    assert (texts(bartek, game), changed()) == ([], [])


def test_the_notice_is_off_unless_chosen(game, ala, celina):
    give_address(celina)
    assert not any(switches["message"] for switches in ok(celina.get("/me/notifications")).values())
    ok(say(ala, game))
    assert not Delivery.objects.filter(user=celina.user, kind="message").exists()


def test_a_run_of_messages_is_one_notice_that_stands_until_it_is_read(game, ala, bartek, celina):
    ok(say(bartek, game, "own"))
    ok(say(ala, game, "one"))
    ok(say(celina, game, "two"))
    assert told(bartek) == [("2 new messages in Five Peaks", "Celina: two")]
    ok(bartek.put(f"{game}/chat/seen"))
    assert told(bartek) == []
    ok(say(ala, game, "three"))
    assert told(bartek) == [("1 new message in Five Peaks", "Ala: three")]


def test_a_message_after_a_quiet_hour_has_a_notice_of_its_own(game, ala, bartek):
    ok(say(ala, game))
    Message.objects.update(created_at=F("created_at") - timedelta(minutes=61))
    ok(say(ala, game))
    first, second = notices(bartek, "message")
    assert first.collapse_key == second.collapse_key != game.removeprefix("/games/")


def test_an_invitation_brings_no_notice_of_messages(game, ala, bartek):
    ok(say(ala, create(ala, invite(bartek))))
    assert told(bartek) == []


def test_in_mail_a_message_is_one_line_of_plain_text(game, ala, bartek, mailoutbox):
    for text in ODD_TEXTS:
        ok(say(ala, game, text))
        (notice,) = notices(bartek, "message")
        mail.send_notice(Delivery.objects.get(kind="message"), bartek.user, notice)
        letter = message_from_bytes(mailoutbox[-1].message().as_bytes(), policy=policy.default)
        line = " ".join(text.split()) if len(text) < 1000 else "😀" * 200 + "…"
        assert letter.get_content().splitlines()[:3] == [f"Ala: {line}", "", notice.url]
        assert (letter.get_content_type(), letter["Subject"], letter["Bcc"]) == (
            "text/plain",
            notice.subject,
            None,
        )


def test_a_push_carries_any_text_and_replaces_the_last(ala, bartek, settings, monkeypatch):
    settings.WEBHOOK_ALLOW_PRIVATE = True
    monkeypatch.setattr(threads, "count", 8)
    game = start(ala, bartek)
    with PushSink(ok(bartek.get("/push-key"))["public_key"]) as sink:
        ok(bartek.post("/me/push-subscriptions", **sink.subscribe("phone")))
        ok(bartek.request("PATCH", "/me/notifications", {"push": {"message": True}}))
        for text in ODD_TEXTS[:4]:
            ok(say(ala, game, text))
            assert courier.attempt_next(lambda lane: None)
            assert [shown["data"]["text"] for shown in sink.shown("phone")] == [f"Ala: {text}"]
            ok(bartek.put(f"{game}/chat/seen"))
