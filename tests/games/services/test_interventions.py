"""What moderators, organisers and the apps above games do to them."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import transaction

from accounts import services
from fivepeaks.core.errors import Conflict, Invalid
from games.api import list_fields
from games.api.shapes.members import number
from games.models import Cause
from games.services import announcements, creation, interventions, moves, participation, syncing
from games.services.table import open_table
from tests.api import Caller, ok, refusal
from tests.games.support import BOT, OPEN, bot_rests, create, events, invite, move, rest, start, stored


def test_an_arranged_game_heeds_no_block_and_its_organiser_only_watches(ala, bartek, celina):
    ok(ala.put("/me/blocks/Bartek"))
    tournament, terms = uuid4(), creation.Terms(shuffle_seats=False, title="Cup")
    with transaction.atomic():
        table = creation.arranged_table(
            organiser=celina.user, people=[ala.user, bartek.user], terms=terms, tournament=tournament
        )
        table.save()
    game = f"/games/{table.game.pk}"
    watched = celina.get(game)
    assert (ok(watched)["tournament"], ok(watched)["status"]) == (str(tournament), "active")
    assert b'"hand"' not in watched.content
    assert celina.get(game, {"If-None-Match": watched["ETag"]}).status_code == 304
    assert refusal(Caller.guest().get(game)) == (404, "not_found")
    for way in ("cancel", "resign", "rematch"):
        assert refusal(celina.post(f"{game}/{way}")) == (403, "not_a_player")
    ok(ala.post(f"{game}/resign"))
    assert refusal(bartek.post(f"{game}/rematch")) == (403, "blocked")
    ok(ala.delete("/me/blocks/Bartek"))
    assert not {"title", "tournament"} & ok(bartek.post(f"{game}/rematch")).keys()


def test_a_seat_is_forfeited_once_and_the_sheet_says_why(ala, bartek):
    game = start(ala, bartek)
    for _again in range(2):
        interventions.forfeit(game_id=stored(game).pk, seat=1)
    forfeited, _finished = events(ala, game, after=3)
    assert (forfeited["kind"], forfeited["cause"]) == ("forfeited", "moderator")
    assert "Bartek was put out of the game" in ok(ala.get(f"{game}/scores"))["reason"]
    with pytest.raises(Conflict):
        interventions.forfeit(game_id=stored(game).pk, seat=0)
    with pytest.raises(Invalid):
        interventions.forfeit(game_id=stored(start(ala, BOT)).pk, seat=1)


def test_a_clock_is_extended_whether_it_runs_or_is_paused(clock, ala, bartek):
    game = start(ala, bartek, turn_seconds=100, allow_vacation=True)
    before = stored(game)
    interventions.extend_clock(game_id=before.pk, seconds=50)
    ok(ala.put("/me/vacation"))
    interventions.extend_clock(game_id=before.pk, seconds=25)
    ok(ala.delete("/me/vacation"))
    assert stored(game).deadline == before.deadline + timedelta(seconds=75)
    assert events(ala, game)[3]["text"] == "A moderator gives Ala more time."
    with pytest.raises(Conflict):
        interventions.extend_clock(game_id=stored(start(ala, BOT)).pk, seconds=5)


def test_a_voided_game_is_announced_once_and_every_route_bears_it(clock, ala, bartek):
    game, heard = start(ala, bartek, turn_seconds=100), []
    rest(ala, game)

    def hear(cause, **details):
        heard.append(cause)

    announcements.game_aborted.connect(hear)
    for _again in range(2):
        interventions.void(game_id=stored(game).pk)
    clock.runs(days=1)
    shown = ok(bartek.get(game))
    assert (heard, shown["status"], shown["rated"], shown["your_turn"]) == (
        ["moderator"],
        "aborted",
        False,
        False,
    )
    assert (stored(game).due_at, events(ala, game)[-1]["reason"]) == (None, "cancelled")
    assert refusal(move(bartek, game, "camp:rest")) == (409, "game_not_active")
    assert refusal(ala.get(f"{game}/record")) == (409, "game_not_finished")
    for path in ("/scores", "/actions", "/board.svg", "?at=4", "?at=5", "?since=3"):
        assert ala.get(game + path).status_code == 200
    assert "hand" not in ok(ala.get(f"{game}?at=4&hands=all"))["seats"][1]


def test_a_removed_title_changes_the_tag_and_the_list_but_not_the_version(ala):
    game = create(ala, OPEN, title="Rude")
    before, cursor = ala.get(game), ok(ala.get("/me/games?changed_since="))["cursor"]
    assert interventions.set_title(game_id=stored(game).pk, title="") == "Rude"
    after = ok(ala.get(game, {"If-None-Match": before["ETag"]}))
    assert ("title" in after, after["version"]) == (False, 1)
    assert len(ok(ala.get(f"/me/games?changed_since={cursor}"))["results"]) == 1


def test_a_suspended_account_forfeits_on_vacation_too(
    ala, bartek, celina, django_capture_on_commit_callbacks
):
    playing, hosted, invited = start(ala, bartek), create(ala, OPEN), create(celina, invite(ala))
    ok(ala.put("/me/vacation"))
    with django_capture_on_commit_callbacks(execute=True):
        services.suspend(ala.user)
    shown = ok(bartek.get(playing))
    assert (shown["seats"][0]["status"], shown["result"]["winners"]) == ("forfeited", [1])
    assert (stored(hosted).status, stored(invited).open_seats) == ("aborted", 1)


def test_participation_counts_the_turns_that_were_wholly_a_persons_own(clock, ala, bartek):
    game = start(ala, bartek, BOT, turn_seconds=100)
    rest(ala, game)
    ok(move(bartek, game, "march:-1,-1"))
    clock.runs(seconds=101)
    row = stored(game)
    assert moves.submit_for_bot(game_id=row.pk, version=row.version, actions=["collect"])
    bot_rests(game)
    ok(move(ala, game, "walk:-1,0")), ok(move(ala, game, "collect"))
    interventions.forfeit(game_id=row.pk, seat=1, cause=Cause.ORGANISER)
    with open_table(row.pk) as table:
        assert [part[1:] for part in participation.of(table)] == [(2, 2, ""), (1, 0, "organiser"), (1, 0, "")]


def test_an_app_adds_to_a_list_in_one_call_and_marks_a_game_for_one_person(ala, bartek, monkeypatch):
    games, asked = [stored(start(ala, bartek)).pk for _ in range(3)], []
    monkeypatch.setattr(list_fields, "_fields", {})
    list_fields.register("stars", lambda user, ids: asked.append(ids) or {ids[0]: 5}, number(optional=True))
    ala.checks_replies = False
    assert [row.get("stars") for row in ok(ala.get("/me/games"))["results"]] == [5, None, None]
    assert asked == [games[::-1]]
    cursors = {
        caller: ok(caller.get("/me/games?changed_since=&status=finished"))["cursor"]
        for caller in (ala, bartek)
    }
    syncing.mark_changed(games[0], [ala.user.pk])
    changed = [
        ok(caller.get(f"/me/games?changed_since={cursor}"))["results"] for caller, cursor in cursors.items()
    ]
    assert [len(rows) for rows in changed] == [1, 0]
