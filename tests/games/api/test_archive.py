import gzip
import json
from datetime import UTC, datetime

import pytest
from django.core.management import CommandError
from django.db import connection
from django.test.utils import CaptureQueriesContext

from fivepeaks.core.live import holds
from games.api import archive as views
from games.management import record_files
from games.models import Seat
from games.services import archive
from tests.api import ok, refusal
from tests.bots.arena.test_arena import run
from tests.games.support import BOT, play_actions, recorded, start, stored
from tests.servers import Server


def finished(host, *others, **options):
    return ok(host.post(f"{start(host, *others, **options)}/resign"))["id"]


def parts(reply):
    """As the gateway would send them."""
    assert reply.status_code == 200, reply.content
    download = holds.attached(reply)
    return [reply.content, *(iter(download.read, None) if download else ())]


def exported(caller, query=""):
    return [
        json.loads(line)["game"] for line in b"".join(parts(caller.get(f"/records?{query}"))).splitlines()
    ]


def listed(caller, url):
    found = []
    while url:
        page = ok(caller.get(url))
        found += [row["game"]["id"] for row in page["results"]]
        url = page.get("next")
    return found


def test_a_caller_gets_the_public_games_and_their_own(ala, bartek, celina, anonymous):
    public, shared = finished(ala, BOT, visibility="public"), finished(ala, bartek)
    own, others = finished(ala, BOT), finished(celina, bartek)
    start(ala, bartek, visibility="public")
    for caller, games in [(anonymous, [public]), (bartek, [public, shared]), (ala, [public, shared, own])]:
        assert exported(caller, "player=ala") == games == listed(caller, "/users/Ala/games?limit=1")[::-1]
    assert exported(bartek) == exported(bartek, "player=&since=") == [public, shared, others]
    assert exported(ala, "player=Celina") == exported(ala, "edition=bieszczady-2") == []
    row = ok(ala.get("/users/Bartek/games"))["results"][0]
    assert (row["seat"], row["rank"], row["game"]["your_seat"]) == (1, 1, 0)
    assert ala.get(f"/records?after={others}").json()["field"] == "after"


def test_an_export_comes_in_bounded_parts_and_resumes_after_any_game(ala, monkeypatch):
    monkeypatch.setattr(archive, "GAMES_PER_READ", 2)
    games = sorted(finished(ala, BOT) for _ in range(5))
    Seat.objects.update(finished_at=datetime(2026, 5, 1, tzinfo=UTC))
    assert [part.count(b"\n") for part in parts(ala.get("/records"))] == [2, 2, 1]
    assert listed(ala, "/users/Ala/games?limit=2") == games[::-1]
    for index, game in enumerate(games):
        assert exported(ala, f"after={game}") == games[index + 1 :]
    monkeypatch.setattr(views, "PART_BYTES", 1)
    plain, zipped = parts(ala.get("/records")), parts(ala.get("/records", {"Accept-Encoding": "gzip"}))
    assert [part.count(b"\n") for part in plain] == [1, 1, 1, 1, 1, 0]
    assert gzip.decompress(b"".join(zipped)) == b"".join(plain)
    assert json.loads(plain[0]) == ok(ala.get(f"/games/{games[0]}/record"))


def test_a_page_takes_the_same_queries_however_many_games_it_has(ala, bartek):
    counts = []
    for _ in range(2):
        finished(ala, bartek), finished(bartek, ala)
        with CaptureQueriesContext(connection) as queries:
            ok(ala.get("/users/Ala/games"))
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_since_takes_a_date_or_a_time_in_any_zone(ala):
    game = finished(ala, BOT)
    Seat.objects.update(finished_at=datetime(2026, 5, 1, 12, tzinfo=UTC))
    for since in ("2026-05-01", "2026-05-01T12:00:00Z", "2026-05-01T14:00+02:00", "2026-05-01T14:00%2B02:00"):
        assert exported(ala, f"since={since}") == [game]
    assert exported(ala, "since=2026-05-01T12:00:01") == []


@pytest.mark.parametrize("query", ["since=May", "since=0001-01-01T00:00%2B14:00", "after=7", "edition=%00"])
def test_a_bad_parameter_is_named(ala, query):
    assert ala.get(f"/records?{query}").json()["field"] == query.partition("=")[0]


def test_an_unknown_player_and_too_many_exports_are_refused(ala, settings):
    settings.RATES = {**settings.RATES, "records": "1/hour"}
    assert (
        refusal(ala.get("/records?player=Nobody"))
        == refusal(ala.get("/users/No/games"))
        == (404, "not_found")
    )
    assert refusal(ala.get("/records")) == (429, "rate_limited")


def test_the_commands_read_an_export_however_it_was_saved(ala, bartek, tmp_path, monkeypatch, capsys):
    record = recorded("two-purposeful")
    game = start(ala, bartek, deal=record)
    play_actions([ala, bartek], game, record["actions"])
    assert stored(game).result
    finished(ala, bartek, edition="bieszczady-2"), finished(ala, BOT)
    text, path = b"".join(parts(ala.get("/records"))).decode(), tmp_path / "games.jsonl"
    path.write_text(text, encoding="utf-8")
    assert json.loads(run("arena", "--balance", path, "--json"))["tables"][0]["games"] == 1
    assert "someone resigned or forfeited: 2" in capsys.readouterr().err
    monkeypatch.setattr(record_files, "MAX_RECORD_BYTES", max(map(len, text.splitlines())) + 9)
    for encoding, line_end in [("utf-8", "\n"), ("utf-8-sig", "\r\n\r\n"), ("utf-16", "\r\n")]:
        path.write_bytes((text * 3).replace("\n", line_end).encode(encoding))
        assert run("replay", path).count("The stated result matches the replay.") == 9
    path.write_text(text[:-50], encoding="utf-8")
    with pytest.raises(CommandError, match=r"games.jsonl, line 3: the record is not valid JSON"):
        run("replay", path)


@pytest.mark.slow
def test_a_real_server_streams_an_export_of_several_parts(tmp_path):
    with Server(tmp_path) as server:
        guest, games = server.guest(), []
        for _ in range(2 * archive.GAMES_PER_READ + 3):
            games.append(guest.call("POST", "/games", seats=[{"kind": "me"}, BOT], shuffle_seats=False)["id"])
            guest.call("POST", f"/games/{games[-1]}/resign")
        for encoding in ("identity", "gzip"):
            reply = guest.get("/records", headers={"Accept-Encoding": encoding})
            assert reply.headers["Transfer-Encoding"] == "chunked"
            assert reply.headers.get("Content-Encoding", "identity") == encoding
            assert [json.loads(line)["game"] for line in reply.text.splitlines()] == games
        assert "ERROR" not in server.log
