"""Messages follow their author's account."""

from datetime import timedelta

from django.core import serializers
from django.db import connection
from django.utils import timezone

from accounts import services
from accounts.models import User
from accounts.notices.models import Delivery
from games.chat import services as chat
from games.chat import tasks
from games.chat.models import Message, Reader, Silence
from games.models import FeedEntry
from tests.api import Caller, ok, refusal
from tests.games.chat.support import give_address, notices, say, texts, unread
from tests.games.support import BOT, start
from tests.games.test_streams import connect, opening_id, parse


def test_the_export_holds_my_messages_and_mutes_and_nobody_elses(ala, bartek):
    game = start(ala, bartek)
    mine = ok(say(ala, game, "mine"))
    ok(say(bartek, game, "his"))
    ok(ala.put(f"{game}/chat/mute"))
    id = game.removeprefix("/games/")
    assert ok(ala.get("/me/export"))["chat"] == {"messages": [{"game": id, **mine}], "muted_games": [id]}


def test_messages_go_with_an_account_also_from_feeds_and_waiting_notices(ala, bartek):
    give_address(bartek)
    ok(bartek.request("PATCH", "/me/notifications", {"email": {"message": True}}))
    game = start(ala, bartek)
    cursor = opening_id(connect(bartek)[0])
    ok(say(ala, game, "farewell"))
    ok(say(bartek, game, "stay"))
    assert len(notices(bartek, "message")) == 1
    services.close(ala.user)
    assert (texts(bartek, game), unread(bartek, game), notices(bartek, "message")) == (["stay"], 0, [])
    opening, stream = connect(bartek, cursor, "?include=messages")
    heard = [data["kind"] for _, data in parse(stream.read())]
    assert (b"reset" in opening, heard.count("message"), heard.count("chat_changed")) == (False, 1, 1)
    for model in (Message, FeedEntry, Delivery):
        assert "farewell" not in serializers.serialize("json", model.objects.all())


def test_what_release_1_leaves_of_a_deleted_account_is_hidden_and_then_erased(ala):
    game, gone = start(ala, BOT), User.objects.create_user("Gone")
    row = {"game_id": game.removeprefix("/games/")}
    Message.objects.create(**row, author=gone, text="left behind")
    Reader.objects.create(**row, user=gone)
    ok(say(ala, game, "mine"))
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM accounts_user WHERE id = %s", [gone.pk])
    connection.check_constraints()
    assert (texts(ala, game), unread(ala, game)) == (["mine"], 0)
    tasks.clean_up()
    assert (Message.objects.get().text, Reader.objects.count()) == ("mine", 0)


def test_a_guests_messages_mutes_and_silence_follow_a_merge(ala, bartek):
    guest = Caller.guest()
    game, shared = start(guest, bartek), start(guest, ala)
    ok(say(guest, game, "as a guest"))
    ok(guest.put(f"{game}/chat/mute"))
    for caller in (guest, ala):
        ok(say(caller, shared, key="same"))
        ok(caller.put(f"{shared}/chat/seen"))
    chat.silence(guest.user, timezone.now() + timedelta(days=1))
    ok(ala.post("/me/merge", guest_token=guest.token))
    (message,) = ok(bartek.get(f"{game}/messages"))["results"]
    assert (message["username"], message["text"], len(texts(ala, shared))) == ("Ala", "as a guest", 2)
    assert (ok(ala.get(f"{game}/chat"))["muted"], texts(ala, game)) == (True, ["as a guest"])
    assert (refusal(say(ala, shared)), Silence.objects.count()) == ((403, "silenced"), 1)
