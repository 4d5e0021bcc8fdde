import logging
from urllib.parse import urlsplit

import pytest

from accounts.models import User
from games.chat import services
from games.chat.models import Message
from games.models import Game
from tests.api import Caller, ok, refusal
from tests.games.chat.support import ODD_TEXTS, listen, say, texts, unread
from tests.games.support import BOT, OPEN, create, invite, rest, start, stored
from tests.games.test_streams import connect, opening_id, parse
from tests.races import together


def test_players_talk_before_during_and_after_a_game(ala, bartek):
    game = create(ala, invite(bartek))
    first = say(ala, game, "Shall we?")
    assert (first.status_code, first.json().keys()) == (201, {"id", "username", "text", "at"})
    ok(say(bartek, game, "On Friday"))
    ok(bartek.post(f"{game}/join"))
    ok(say(ala, game, "Good luck"))
    ok(bartek.post(f"{game}/resign"))
    ok(say(bartek, game, "Well played"))
    assert texts(ala, game) == texts(bartek, game) == ["Shall we?", "On Friday", "Good luck", "Well played"]
    assert ok(bartek.get(f"{game}/messages"))["results"][0] == first.json()


@pytest.mark.parametrize(
    ("visibility", "expected"), [("public", (403, "not_a_player")), ("private", (404, "not_found"))]
)
def test_nobody_else_reads_or_writes(ala, bartek, celina, anonymous, visibility, expected):
    game, heard = start(ala, bartek, visibility=visibility), listen(celina)
    ok(say(ala, game, "between us"))
    for method, path in [
        ("GET", "messages"),
        ("POST", "messages"),
        ("GET", "chat"),
        ("PUT", "chat/seen"),
        ("PUT", "chat/mute"),
        ("DELETE", "chat/mute"),
    ]:
        assert refusal(celina.request(method, f"{game}/{path}", {"text": "Hi"})) == expected
        assert anonymous.request(method, f"{game}/{path}").status_code == 401
    assert heard() == []
    for url in (game, f"{game}/events", "/games?status=active", "/me/export"):
        assert b"between us" not in celina.get(url).content


def test_a_newcomer_reads_it_all_and_a_leaver_nothing(ala, bartek, celina):
    game = create(ala, OPEN, OPEN, visibility="public")
    ok(bartek.post(f"{game}/join"))
    heard = listen(bartek)
    ok(say(bartek, game, "I must go"))
    ok(bartek.post(f"{game}/leave"))
    ok(say(ala, game, "Pity"))
    ok(celina.post(f"{game}/join"))
    assert (texts(celina, game), unread(celina, game)) == (["I must go", "Pity"], 2)
    assert refusal(bartek.get(f"{game}/messages")) == refusal(say(bartek, game)) == (403, "not_a_player")
    assert [data["kind"] for data in heard()] == ["left"]


def test_an_invitation_that_lapses_is_no_way_to_write_to_someone(ala, bartek):
    game = create(ala, invite(bartek))
    ok(ala.post(f"{game}/cancel"))
    heard = listen(bartek)
    ok(say(ala, game))
    assert (heard(), unread(bartek, game), bartek.get(f"{game}/messages").status_code) == ([], 0, 403)


def test_talk_changes_nothing_of_the_game(ala, bartek):
    game = start(ala, bartek)
    before, row = bartek.get(game), Game.objects.values().get()
    ok(say(ala, game))
    ok(bartek.put(f"{game}/chat/seen"))
    ok(bartek.put(f"{game}/chat/mute"))
    assert bartek.get(game, {"If-None-Match": before["ETag"]}).status_code == 304
    assert (bartek.get(game).content, Game.objects.values().get()) == (before.content, row)


def test_any_text_stays_as_it_was_and_out_of_the_logs(ala, bartek, caplog):
    caplog.set_level(logging.DEBUG)
    game = start(ala, bartek)
    _, stream = connect(bartek, query="?include=messages")
    assert [ok(say(ala, game, text))["text"] for text in ODD_TEXTS] == ODD_TEXTS
    chunk = stream.read()
    assert len(chunk.decode().splitlines()) == 4 * len(ODD_TEXTS)
    assert [data["text"] for _, data in parse(chunk)] == texts(bartek, game) == ODD_TEXTS
    assert [each["text"] for each in ok(ala.get("/me/export"))["chat"]["messages"]] == ODD_TEXTS
    assert "alert(1)" not in caplog.text


def test_bad_text_is_refused_with_its_cause(ala):
    game = start(ala, BOT)
    for text, cause in [
        ("", "blank"),
        (" \n\u200b\u202e\u3000", "can be seen"),
        ("\u3164\ufe0f\u2800", "can be seen"),
        ("a\x00b", "Null"),
        ("\x1b[2J", "U+001B"),
        ("\x9b2J", "U+009B"),
        ("half \ud83d", "not valid JSON"),
        ("x" * 1001, "1000"),
        (7, "string"),
        (None, "null"),
    ]:
        reply = say(ala, game, text)
        assert (refusal(reply), cause in reply.json()["detail"]) == ((400, "invalid_request"), True), text
    assert say(ala, game, key="k" * 256).json()["field"] == "Idempotency-Key"
    assert texts(ala, game) == []


def test_a_retry_posts_once_and_spends_no_limit(ala, bartek, settings):
    settings.RATES = {**settings.RATES, "messages": "2/minute"}
    game, other, heard = start(ala, bartek), start(ala, BOT), listen(bartek)
    first = ok(say(ala, game, key="a"))
    assert ok(say(ala, other, key="a"))["id"] != first["id"]
    too_fast = say(ala, game, key="b")
    assert (refusal(too_fast), int(too_fast["Retry-After"]) <= 60) == ((429, "rate_limited"), True)
    again = say(ala, game, key="a")
    assert (again.status_code, again.json(), len(heard())) == (201, first, 1)
    assert refusal(say(ala, game, "Other", key="a")) == (422, "idempotency_key_reused")
    assert ok(say(bartek, game, key="a"))["username"] == "Bartek"


def test_a_game_has_a_cap_that_one_person_cannot_use_up(ala, bartek, monkeypatch):
    monkeypatch.setattr(services, "MAX_BY_ONE_PERSON", 2)
    monkeypatch.setattr(services, "MAX_IN_A_GAME", 3)
    game = start(ala, bartek)
    replies = [say(caller, game) for caller in (ala, ala, ala, bartek, bartek)]
    assert [reply.status_code for reply in replies] == [201, 201, 409, 201, 409]
    assert ("most 2" in replies[2].json()["detail"], "most 3" in replies[4].json()["detail"]) == (True, True)


@pytest.mark.parametrize("newest_first", [False, True])
def test_pages_miss_and_repeat_nothing_while_people_write(ala, bartek, newest_first):
    game = start(ala, bartek)
    ids = [ok(say(ala, game))["id"] for _ in range(5)]
    url, read = f"{game}/messages?limit=2&newest_first={newest_first}", []
    while url:
        page = ok(bartek.get(url))
        read += [message["id"] for message in page["results"]]
        ids.append(ok(say(ala, game))["id"])
        url = "next" in page and "{0.path}?{0.query}".format(urlsplit(page["next"]))
    later = ok(bartek.get(f"{game}/messages?after={max(read)}"))["results"]
    assert read == sorted(read, reverse=newest_first)
    assert sorted(read) + [message["id"] for message in later] == ids


def test_messages_keep_their_place_on_the_stream_and_only_come_if_asked_for(ala, bartek):
    game = start(ala, bartek)
    opening, plain = connect(bartek)
    _, chatty = connect(bartek, query="?include=messages")
    own = listen(ala)
    message = ok(say(ala, game))
    rest(ala, game)
    ok(say(bartek, game))
    chunk = chatty.read()
    heard = parse(chunk)
    assert heard[0][1] == {"kind": "message", "game": str(stored(game).pk), **message}
    assert [data["kind"] for _, data in heard] == [data["kind"] for data in own()]
    assert (chunk.count(b"\nevent: message\n"), len(heard)) == (2, 3)
    assert parse(plain.read()) == parse(connect(bartek, opening_id(opening))[1].read()) == heard[1:2]


def test_a_bot_account_is_marked(ala, bartek):
    robot = Caller(User.objects.create_user("Robo", owner=bartek.user))
    assert ok(say(robot, start(robot, ala, allow_bot_accounts=True)))["bot_account"] is True


@pytest.mark.django_db(transaction=True)
def test_racing_retries_post_once_and_racing_writers_keep_the_cap(ala, bartek, monkeypatch):
    game = start(ala, bartek)
    devices = [Caller(ala.user) for _ in range(4)]
    replies = together(*(lambda device=device: ok(say(device, game, key="once")) for device in devices))
    assert (replies.count(replies[0]), Message.objects.count()) == (4, 1)
    monkeypatch.setattr(services, "MAX_IN_A_GAME", 3)
    statuses = together(*(lambda device=device: say(device, game).status_code for device in devices))
    assert sorted(statuses) == [201, 201, 409, 409]


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_reader_who_follows_racing_writers_misses_nothing(ala, bartek, celina, settings):
    settings.THROTTLE = False
    game, read, done = start(ala, bartek, celina), [0], []

    def write(caller):
        try:
            return [ok(say(caller, game))["id"] for _ in range(8)]
        finally:
            done.append(caller)

    def follow():
        finished = False
        while not finished:
            finished = len(done) == 2
            read.extend(each["id"] for each in ok(celina.get(f"{game}/messages?after={read[-1]}"))["results"])

    hers, his, _ = together(lambda: write(ala), lambda: write(bartek), follow)
    assert read[1:] == sorted(hers + his)
