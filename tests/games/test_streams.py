import json
from datetime import timedelta

import pytest
from django.utils import timezone

from fivepeaks.core.live import holds
from games.models import FeedEntry
from games.presentation import stream as streams
from games.services import feed
from tests.api import ok
from tests.games.support import BOT, create, invite, move, rest, start


def parse(chunk):
    """The id and the data of each event."""
    blocks = [
        dict(line.split(": ", 1) for line in block.split("\n")) for block in chunk.decode().split("\n\n")[:-1]
    ]
    return [(block["id"], json.loads(block["data"])) for block in blocks if "data" in block]


def connect(caller, last_id=None, query=""):
    reply = caller.get(f"/me/stream{query}", {"Last-Event-ID": last_id} if last_id else None)
    return reply.content, holds.attached(reply).source


def opening_id(opening):
    return opening.decode().partition("id: ")[2].strip()


def test_a_stream_starts_now_and_carries_all_my_games_and_no_others(ala, bartek):
    old = start(ala, bartek)
    opening, stream = connect(ala)
    assert (parse(opening), stream.read()) == ([], b"")
    start(bartek, BOT)
    new = create(bartek, invite(ala))
    rest(ala, old)
    heard = [data for _, data in parse(stream.read())]
    assert [(f"/games/{data.pop('game')}", data["kind"]) for data in heard] == [
        (new, "created"),
        (old, "action"),
    ]
    assert heard[1] == ok(ala.get(f"{old}/events"))["events"][-1]


@pytest.mark.parametrize("bound", ["ENTRIES_PER_READ", "EVENTS_PER_READ"])
def test_it_resumes_from_any_id_with_no_gap_and_no_repeat(ala, bartek, monkeypatch, bound):
    opening, stream = connect(ala)
    for game in start(ala, bartek), start(ala, BOT):
        ok(move(ala, game, "march:-1,-1", "collect"))
    heard = parse(stream.read())
    assert len(heard) == 9
    monkeypatch.setattr(streams, bound, 1)
    for count, last_id in enumerate([opening_id(opening), *dict(heard)]):
        _, resumed = connect(ala, last_id)
        chunk = resumed.read()
        while resumed.behind:
            chunk += resumed.read()
        assert parse(chunk) == heard[count:]


@pytest.mark.parametrize("cursor", ["nonsense", "9" * 40 + "-1", "foreign", "pruned"])
def test_a_cursor_that_cannot_be_served_gets_a_reset(ala, bartek, cursor):
    named = {"foreign": opening_id(connect(bartek)[0]), "pruned": opening_id(connect(ala)[0])}
    FeedEntry.objects.filter(user=ala.user).update(created_at=timezone.now() - timedelta(days=31))
    game = start(ala, BOT)
    if cursor == "pruned":
        feed.prune()
    opening, stream = connect(ala, named.get(cursor, cursor))
    assert b"event: reset\n" in opening
    rest(ala, game)
    assert [data["kind"] for _, data in parse(stream.read())] == ["action"]


def test_someone_who_leaves_hears_of_that_and_of_nothing_after(ala, bartek):
    game = create(ala, invite(bartek))
    _, stream = connect(bartek)
    ok(bartek.post(f"{game}/leave"))
    ok(ala.post(f"{game}/fill"))
    assert [data["kind"] for _, data in parse(stream.read())] == ["declined"]


def test_one_read_is_bounded_however_many_events_an_entry_has(ala):
    _, stream = connect(ala)
    game = ok(ala.post("/practice-games", scenario="game_over"))
    assert len(parse(stream.read())) == streams.EVENTS_PER_READ
    assert stream.behind
    rest_of_them = [data["version"] for _, data in parse(stream.read())]
    assert rest_of_them == list(range(streams.EVENTS_PER_READ + 1, game["version"] + 1))


@pytest.fixture
def gossip(monkeypatch):
    offer = streams.News("gossip", lambda user_id, facts: facts or None)
    monkeypatch.setitem(streams.news, "rumour", offer)


@pytest.mark.parametrize("query", ["gossip", "seen,%20gossip", "unheard_of&include=gossip"])
def test_other_news_keeps_its_place_among_events_for_those_who_include_it(ala, gossip, query):
    game = start(ala, BOT)
    _, plain = connect(ala)
    _, curious = connect(ala, query=f"?include={query}")
    feed.post([ala.user.pk], "rumour", {"number": 1})
    rest(ala, game)
    feed.post([ala.user.pk], "rumour", {})
    feed.post([ala.user.pk], "rumour", {"number": 2})
    chunk = curious.read()
    heard = parse(chunk)
    assert [(data["kind"], data.get("number")) for _, data in heard] == [
        ("rumour", 1),
        ("action", None),
        ("rumour", 2),
    ]
    assert chunk.count(b"event: rumour\n") == 2
    assert parse(plain.read()) == heard[1:2]
    assert parse(connect(ala, heard[0][0], f"?include={query}")[1].read()) == heard[1:]
    assert parse(connect(ala, heard[0][0])[1].read()) == heard[1:2]


def test_a_plain_stream_passes_over_any_amount_of_news_with_no_gap(ala, gossip, monkeypatch):
    monkeypatch.setattr(streams, "ENTRIES_PER_READ", 2)
    game = start(ala, BOT)
    opening, _ = connect(ala)
    for number in range(5):
        feed.post([ala.user.pk], "rumour", {"number": number})
    rest(ala, game)
    opening, plain = connect(ala, opening_id(opening))
    chunk = plain.read()
    while plain.behind:
        chunk += plain.read()
    assert b"event:" not in opening + chunk
    assert [data["kind"] for _, data in parse(chunk)] == ["action"]


def test_news_is_one_line_to_any_reader(ala, gossip):
    _, stream = connect(ala, query="?include=gossip")
    text = "a\n\ndata: b\r\x0b\x1c\x85\u2028\u2029"
    feed.post([ala.user.pk], "rumour", {"text": text})
    chunk = stream.read()
    assert len(chunk.decode().splitlines()) == 4
    assert parse(chunk)[0][1]["text"] == text


def test_my_other_devices_learn_what_i_have_seen(ala, bartek):
    game = start(ala, bartek)
    mine, theirs = (connect(caller, query="?include=seen")[1] for caller in (ala, bartek))
    ok(ala.put(f"{game}/seen", version=2))
    assert [data for _, data in parse(mine.read())] == [
        {"kind": "seen", "game": game.removeprefix("/games/"), "version": 2}
    ]
    assert theirs.read() == b""
