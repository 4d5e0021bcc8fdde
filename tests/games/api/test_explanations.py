"""Events' changes, the score sheet and `explain`, through the API."""

import json
import re
from collections import Counter
from unittest import mock

import pytest

from fivepeaks.core.live import holds
from games.models import Seat, snapshots
from games.services import course
from games.services.table import open_table
from tests.api import Caller, ok, refusal
from tests.games.api.test_practice import practise
from tests.games.support import (
    BOT,
    OPEN,
    as_release_1_stored,
    create,
    events,
    play_actions,
    recorded,
    start,
    stored,
)
from tests.games.test_streams import connect, opening_id

POLISH = {"Accept-Language": "pl"}


def imported(caller, name):
    return f"/games/{ok(caller.post('/practice-games', record=recorded(name)))['id']}"


def history(caller, path):
    found = []
    while page := events(caller, path, len(found)):
        found += page
    return found


def streamed(caller, cursor):
    source, text = holds.attached(caller.get("/me/stream", {"Last-Event-ID": cursor})).source, b""
    while chunk := source.read():
        text += chunk
    return [json.loads(line) for line in re.findall(rb"^data: (.*)", text, re.MULTILINE)]


def holdings(game):
    return Counter(
        {
            (seat["seat"], what): count
            for seat in game["seats"]
            for what, count in [
                *seat["backpack"].items(),
                ("endorphin", seat["endorphins"]),
                ("score", seat["score"]["total"]),
            ]
        }
    )


@pytest.mark.parametrize("name", ["two-campfires", "three-mixed", "five-purposeful"])
def test_changes_and_items_add_up_whichever_release_stored_the_events(ala, name):
    path = imported(ala, name)
    ala.checks_replies = name == "five-purposeful"  # The check is slow, so one game takes it.
    told, sheet = history(ala, path), ok(ala.get(f"{path}/scores"))
    held = Counter()
    for event in told:
        assert not re.search(r"\d,-?\d", event["text"])
        for change in event["changes"]:
            held[change["seat"], change["what"]] += change["by"]
        if event["kind"] in ("started", "finished") or event["version"] % 150 == 0:
            assert held == holdings(ok(ala.get(f"{path}?at={event['version']}")))
    for line in sheet["seats"]:
        assert sum(item["points"] for item in line["items"]) == line["total"] == held[line["seat"], "score"]
    ala.checks_replies = False
    as_release_1_stored(path)
    assert (history(ala, path), ok(ala.get(f"{path}/scores"))) == (told, sheet)


def test_events_of_both_releases_in_one_game_read_the_same_on_the_stream(ala, bartek):
    record, cursor = recorded("two-purposeful"), opening_id(connect(ala)[0])
    path = start(ala, bartek, deal=record)
    for actions in (record["actions"][:30], record["actions"][30:60]):
        play_actions([ala, bartek], path, actions)
        told = events(ala, path)
        as_release_1_stored(path, every=2)
        assert streamed(ala, cursor) == [{"game": str(stored(path).pk), **event} for event in told]


def test_only_old_events_cost_a_replay_and_one_serves_them_all(ala):
    path, _ = practise(ala, scenario="game_over")
    ala.checks_replies = False
    with mock.patch.object(snapshots, "as_dealt", wraps=snapshots.as_dealt) as replays:
        history(ala, path)
        ok(ala.get(f"{path}/scores"))
        assert replays.call_count == 0
        as_release_1_stored(path)
        history(ala, path)
        history(ala, path)
        assert replays.call_count == 1


def test_the_sheet_names_each_item_and_the_conditions_that_ended_the_game(ala):
    path = imported(ala, "three-mixed")
    english, polish = (ok(ala.get(f"{path}/scores", language)) for language in ({}, POLISH))
    first, second, _ = (seat["name"] for seat in ok(ala.get(path))["seats"])
    assert english["reason"] == (
        f"The conditions of the end were met ({first} and {second} have placed every stone; "
        f"{first} has all six panoramas), and everyone had one last turn."
    )
    assert [line["rank"] for line in english["seats"]] == [s["rank"] for s in stored(path).result["scores"]]
    texts = [
        [item["text"] for line in sheet["seats"] for item in line["items"]] for sheet in (english, polish)
    ]
    assert "Level 6 panorama" in texts[0] and any(
        re.fullmatch(r"×3 stone on .+ \(\w\d\)", t) for t in texts[0]
    )
    assert not set(texts[0]) & set(texts[1])


def test_the_reason_for_an_early_ending_says_who_left_and_how(ala, bartek, celina):
    path = start(ala, bartek, celina)
    ok(bartek.post(f"{path}/resign"))
    assert "reason" not in ok(ala.get(f"{path}/scores"))
    with open_table(stored(path).pk) as table:
        course.forfeit(table, table.seats[0], Seat.Forfeit.TIMEOUT)
    sheet = ok(ala.get(f"{path}/scores"))
    assert (sheet["ended"], [line["rank"] for line in sheet["seats"]]) == ("last_contender", [2, 2, 1])
    assert sheet["reason"] == (
        "The game ended early, with only Celina left in it. Bartek resigned, and so ranks last. "
        "Ala missed two turns in a row, and so ranks last."
    )
    path = start(ala, BOT, BOT)
    ok(ala.post(f"{path}/resign"))
    assert ok(ala.get(f"{path}/scores", POLISH))["reason"] == (
        "Gra skończyła się przed czasem, bo zostały w niej same boty. "
        "Ala zajmuje ostatnie miejsce z powodu rezygnacji."
    )


def test_a_game_that_ran_out_of_rounds_says_so(ala):
    record = {**recorded("two-purposeful"), "actions": ["camp:rest"] * 240}
    path = f"/games/{ok(ala.post('/practice-games', record=record))['id']}"
    assert ok(ala.get(f"{path}/scores"))["reason"] == "The game reached its last round, number 120."


def test_a_game_that_has_not_started_has_an_empty_sheet(ala):
    lines = ok(ala.get(f"{create(ala, OPEN)}/scores"))["seats"]
    assert lines == [{"seat": seat, "total": 0, "items": []} for seat in (0, 1)]


def test_explain_is_for_the_seat_that_must_act(ala, bartek):
    path = start(ala, bartek, visibility="public")
    assert "unavailable" not in ok(ala.get(f"{path}/actions"))
    explained = ok(ala.get(f"{path}/actions?explain=true", POLISH))["unavailable"]
    assert {each["kind"] for each in explained} == {"play", "buy", "panorama"}
    assert all("Musisz jeszcze zdobyć" in each["reason"] and each["missing"] for each in explained)
    for other in (bartek, Caller.guest()):
        assert ok(other.get(f"{path}/actions?explain=true"))["unavailable"] == []
    assert refusal(ala.get(f"{path}/actions?explain=perhaps")) == (400, "invalid_request")


def test_a_preview_explains_the_position_that_it_leads_to(ala, bartek):
    path = start(ala, bartek)

    def about_the_field(*actions):
        game = ok(ala.post(f"{path}/preview?explain=true", version=stored(path).version, actions=actions))
        return [each["reason"] for each in game["unavailable"] if each.get("subject") == "1,1"]

    assert about_the_field("walk:1,1") == []
    assert about_the_field("walk:1,1", "trade:0") == ["You still need 1 endorphin."] * 3
    assert about_the_field("walk:1,1", "end_turn") == []
