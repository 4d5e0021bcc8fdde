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


def connect(caller, last_id=None):
    reply = caller.get("/me/stream", {"Last-Event-ID": last_id} if last_id else None)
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


def test_other_news_keeps_its_place_among_events_for_those_who_include_it(ala, monkeypatch):
    monkeypatch.setitem(streams.renderers, "news", lambda user_id, facts: facts if facts["shown"] else None)
    game = start(ala, BOT)
    opening, plain = connect(ala)
    curious = streams.UserStream(ala.user.pk, include=["news"])
    curious.open(opening_id(opening))
    feed.post([ala.user.pk], "news", {"kind": "first", "shown": True})
    rest(ala, game)
    feed.post([ala.user.pk], "news", {"kind": "hidden", "shown": False})
    feed.post([ala.user.pk], "news", {"kind": "last", "shown": True})
    chunk = curious.read()
    assert [data["kind"] for _, data in parse(chunk)] == ["first", "action", "last"]
    assert chunk.count(b"event: news\n") == 2
    assert [data["kind"] for _, data in parse(plain.read())] == ["action"]
    curious.open(parse(chunk)[0][0])
    assert parse(curious.read()) == parse(chunk)[1:]
