"""From the start to the end."""

import codecs
from collections import Counter
from itertools import combinations
from uuid import UUID

from accounts import services as accounts
from games.models import Game
from games.services import interventions, leaving
from games.tournaments import presentation
from games.tournaments.models import Match
from games.tournaments.services import course, director
from tests.api import Caller, ok, refusal
from tests.games.support import bot_rests, rest
from tests.games.tournaments.support import (
    as_,
    column,
    enter,
    game_of,
    let_time_run_out,
    organise,
    play_out,
    read,
    running,
    started,
    stored,
    win,
    write_short_edition,
)


def test_a_swiss_pairs_on_standings_once_its_slowest_table_is_done(ala):
    path, _ = started(ala, 4, rounds=2, turn_seconds=600, rated=False)
    first, second = ok(ala.get(path))["tables"]
    game = ok(ala.get(f"/games/{first['game']}"))
    assert [seat["username"] for seat in game["seats"]] == first["usernames"]
    expected = {"status": "active", "title": "Winter cup", "turn_seconds": 600, "rated": False}
    assert {key: game[key] for key in expected} == expected
    assert f"/tournaments/{game['tournament']}" == path
    win(first)
    shown = read(ala, path)
    assert (shown["round"], shown["standings"][0]["username"]) == (1, min(first["usernames"]))
    win(second)
    top = running(read(ala, path))[0]
    assert (top["round"], set(top["usernames"])) == (2, {min(first["usernames"]), min(second["usernames"])})
    shown = play_out(ala, path)
    assert (shown["status"], list(column(shown, "points").values())) == ("finished", [24, 12, 12, 0])
    assert (stored(path).due_at, "reason" in shown) == (None, False)
    for step in ("cancel", "remove"):
        assert refusal(ala.post(f"{path}/{step}", username=top["usernames"][0])) == (409, "tournament_over")


def test_a_league_of_sixteen_starts_all_its_games_at_once(ala):
    path = organise(ala, format="league", table_size=4)
    enter(path, 16)
    shown = ok(ala.post(f"{path}/start"))
    assert (shown["round"], shown["rounds"], shown["dealing"], len(running(shown))) == (5, 5, False, 20)
    met = Counter(
        frozenset(pair) for table in shown["tables"] for pair in combinations(table["usernames"], 2)
    )
    assert (len(met), set(met.values())) == (120, {1})
    assert Game.objects.filter(status="active").count() == 20


def test_a_bye_is_a_win_in_a_swiss_and_par_in_a_league(ala):
    for format, points in [("swiss", 12), ("league", 6)]:
        path, people = started(ala, 3, format=format, rounds=3)
        shown = play_out(ala, path)
        assert sorted((bye["username"], bye["points"]) for bye in shown["byes"]) == [
            (name, points) for name in sorted(people)
        ]
        assert list(column(shown, "points").values()) == [24 + points, 12 + points, points]


def test_a_game_that_is_played_out_counts_by_rank_even_once_its_edition_has_gone(ala, settings, tmp_path):
    settings.EDITIONS_DIR = tmp_path
    path, _ = started(ala, 3, table_size=3, rounds=2, edition=write_short_edition(tmp_path, 1))
    settings.EDITIONS_DIR = tmp_path / "none"
    (table,) = ok(ala.get(path))["tables"]
    for name in table["usernames"]:
        rest(as_(name), f"/games/{table['game']}")
    shown = read(ala, path)
    assert (shown["tables"][0]["points"], set(column(shown, "rank").values())) == ([6, 6, 6], {1})
    assert all(
        before != now for before, now in zip(table["usernames"], running(shown)[0]["usernames"], strict=True)
    )


def test_the_organiser_watches_a_private_table_and_sees_no_hand(ala, bartek):
    path, _ = started(ala, 3, table_size=3, visibility="private")
    game = f"/games/{ok(ala.get(path))['tables'][0]['game']}"
    reply = ala.get(f"{game}?hands=all")
    assert b'"hand"' not in reply.content
    assert not {"prompt", "your_seat"} & ok(ala.get(game)).keys()
    assert refusal(bartek.get(game)) == (404, "not_found")


def test_a_leaver_forfeits_and_is_not_paired_again_but_resigning_costs_one_game(ala):
    path, _ = started(ala, 6, table_size=3, rounds=2)
    first, second = ok(ala.get(path))["tables"]
    leaver, resigner, winner = first["usernames"]
    assert ok(as_(leaver).post(f"{path}/leave"))["your_status"] == "left"
    assert game_of(first).seats.get(number=0).forfeit == "resigned"
    win(first, winner), win(second)
    shown = read(ala, path)
    seated = [name for table in running(shown) for name in table["usernames"]]
    assert (len(seated), leaver in seated, resigner in seated) == (5, False, True)
    assert refusal(as_(leaver).post(f"{path}/join")) == (409, "tournament_not_waiting")


def test_a_removed_entrant_forfeits_every_game_of_a_league_and_ranks_last(ala):
    path, people = started(ala, 4, format="league")
    cheat = min(people)
    own = [table for table in ok(ala.get(path))["tables"] if cheat in table["usernames"]]
    win(own[0])
    ok(ala.post(f"{path}/remove", username=cheat))
    assert [game_of(table).status for table in own] == ["finished"] * 3
    assert game_of(own[1]).seats.get(user=people[cheat]).forfeit_cause == "organiser"
    last = read(ala, path)["standings"][-1]
    assert [last[key] for key in ("username", "rank", "points", "forfeits")] == [cheat, 4, 12, 2]


def test_a_no_show_forfeits_and_is_not_paired_again(ala, clock):
    path, _ = started(ala, 3, table_size=3, rounds=2, turn_seconds=60)
    (table,) = ok(ala.get(path))["tables"]
    absent, *present = table["usernames"]
    let_time_run_out(clock, table)
    for name in present:
        rest(as_(name), f"/games/{table['game']}")
    let_time_run_out(clock, table)
    leaving.resign(game_id=UUID(table["game"]), user=as_(present[0]).user)
    shown = read(ala, path)
    assert column(shown, "status") == {absent: "no_show", **dict.fromkeys(present, "entered")}
    assert set(running(shown)[0]["usernames"]) == set(present)


def test_where_nobody_comes_nobody_wins_and_the_tournament_ends(ala, clock):
    path, people = started(ala, 3, table_size=3, turn_seconds=60)
    (table,) = ok(ala.get(path))["tables"]
    while game_of(table).status == "active":
        let_time_run_out(clock, table)
    shown = read(ala, path)
    assert (shown["status"], shown["reason"], shown["round"]) == ("finished", "too_few_entrants", 1)
    assert shown["reason_text"] == "It finished early, as too few players were left."
    assert column(shown, "status") == dict.fromkeys(people, "no_show")
    assert column(shown, "points") == dict.fromkeys(people, 0)


def test_nor_does_one_of_two_who_never_come_win_because_a_third_has_left(ala, clock):
    path, _ = started(ala, 3, table_size=3, turn_seconds=60)
    (table,) = ok(ala.get(path))["tables"]
    *absent, leaver = table["usernames"]
    ok(as_(leaver).post(f"{path}/leave"))
    while game_of(table).status == "active":
        if game_of(table).bot_must_move:
            bot_rests(f"/games/{table['game']}")
        let_time_run_out(clock, table)
    shown = read(ala, path)
    assert column(shown, "status") == {leaver: "left", **dict.fromkeys(absent, "no_show")}
    assert shown["tables"][0]["points"] == [0, 0, 0]


def test_a_vacation_does_not_hold_up_a_swiss(ala, clock):
    path, _ = started(ala, 3, table_size=3)
    (table,) = ok(ala.get(path))["tables"]
    ok(as_(table["usernames"][0]).put("/me/vacation"))
    assert game_of(table).deadline


def test_someone_who_goes_between_the_draw_and_the_deal_gives_a_walkover(ala, monkeypatch):
    monkeypatch.setattr(director, "HURRIED_STEPS", 1)
    path, people = started(ala, 4, format="league")
    assert ok(ala.get(path))["dealing"]
    gone = min(people)
    ok(as_(gone).post(f"{path}/leave"))
    shown = read(ala, path)
    assert (len(shown["tables"]), [bye["points"] for bye in shown["byes"]]) == (3, [12, 12, 12])
    assert play_out(ala, path)["status"] == "finished"


def test_a_voided_game_is_par_for_those_who_had_not_forfeited(ala):
    path, _ = started(ala, 3, table_size=3, rounds=2)
    (table,) = ok(ala.get(path))["tables"]
    interventions.forfeit(game_id=UUID(table["game"]), seat=1)
    interventions.void(game_id=UUID(table["game"]))
    voided, following = read(ala, path)["tables"]
    assert (voided["status"], voided["points"], len(following["usernames"])) == ("voided", [6, 0, 6], 3)


def test_cancelling_voids_what_runs_and_keeps_what_was_played(ala):
    path, _ = started(ala, 4)
    played, cut = ok(ala.get(path))["tables"]
    win(played)
    for _ in range(2):
        shown = ok(ala.post(f"{path}/cancel"))
        assert (shown["status"], shown["reason"]) == ("cancelled", "organiser")
    assert shown["reason_text"] == "Its organiser called it off."
    assert "up to 12 points" in shown["scoring_text"]
    assert [table["status"] for table in shown["tables"]] == ["finished", "voided"]
    assert (game_of(cut).status, sorted(column(shown, "points").values())) == ("aborted", [0, 0, 0, 12])
    assert refusal(as_(cut["usernames"][0]).post(f"{path}/leave")) == (409, "tournament_over")


def test_cancelling_stops_the_dealing(ala, monkeypatch):
    monkeypatch.setattr(director, "HURRIED_STEPS", 4)
    path, _ = started(ala, 4, format="league")
    assert ok(ala.get(path))["tables"] == []
    ok(ala.post(f"{path}/cancel"))
    assert [table["status"] for table in read(ala, path)["tables"]] == ["voided"] * 3
    assert Game.objects.count() == 3


def test_a_reply_is_bounded_and_the_rest_comes_in_pages(ala, monkeypatch):
    monkeypatch.setattr(presentation, "MOST_TABLES", 2)
    path, people = started(ala, 4, format="league")
    shown, pages, url = ok(ala.get(path)), [], f"{path}/tables?limit=4"
    while url:
        pages.append(ok(ala.get(url)))
        url = pages[-1].get("next")
    tables = [table for page in pages for table in page["results"]]
    assert (len(pages), len(tables), shown["has_more_tables"], shown["tables"]) == (2, 6, True, tables[-2:])
    own = ok(ala.get(f"{path}/tables?round=2&username={min(people)}"))["results"]
    assert own == [table for table in tables[2:4] if min(people) in table["usernames"]]


def test_the_tag_changes_with_a_result_or_a_name_and_with_nothing_else(ala):
    path, people = started(ala, 4)
    first, second = ok(ala.get(path))["tables"]
    for change, status in [
        (lambda: rest(as_(second["usernames"][0]), f"/games/{second['game']}"), 304),
        (lambda: win(first), 200),
        (lambda: accounts.rename(people[min(people)]), 200),
    ]:
        tag = ala.get(path)["ETag"]
        change()
        read(ala, path)
        assert ala.get(path, {"If-None-Match": tag}).status_code == status
    assert Caller().get(path, {"If-None-Match": ala.get(path)["ETag"]}).status_code == 200


def test_standings_come_as_a_file_for_either_kind_of_spreadsheet(ala):
    path = organise(ala)
    ok(Caller.named("Żółć").post(f"{path}/join"))
    tournament = stored(path)
    tournament.tallies = {tournament.entrants.get().pk: [10.5, 100.0, 1, 120, 2, 0, 0]}
    tournament.save()
    reply = ala.get(f"{path}/standings.csv")
    assert (reply["Content-Type"], reply.content[:3]) == ("text/csv; charset=utf-8", codecs.BOM_UTF8)
    assert reply.content.decode("utf-8-sig") == (
        "rank,username,points,opposition,wins,score,games,byes,forfeits,status,bot_account\r\n"
        "1,Żółć,10.5,100,1,120,2,0,0,entered,false\r\n"
    )
    assert "1;Żółć;10,5;100;" in ala.get(f"{path}/standings.csv?semicolons=true").text


def test_its_games_follow_a_new_name_and_a_cancelling_in_the_admin(ala, admin_client):
    path, _ = started(ala, 4, name="<i>rude</i>")
    pages = ["tournament/", f"tournament/{stored(path).pk}/change/", "entrant/", "match/"]
    for page in [*pages, f"match/{Match.objects.first().pk}/change/"]:
        text = admin_client.get(f"/admin/tournaments/{page}").text
        assert "&lt;i&gt;rude" in text and "<i>rude" not in text and stored(path).seed not in text
    course.rename(tournament_id=stored(path).pk)
    admin_client.post(
        "/admin/tournaments/tournament/", {"action": "cancel", "_selected_action": stored(path).pk}
    )
    shown = read(ala, path)
    assert (shown["reason"], "rude" in shown["name"]) == ("moderator", False)
    assert set(Game.objects.values_list("title", "status")) == {(shown["name"], "aborted")}
    assert course.rename(tournament_id=shown["id"], name="Spring cup") == shown["name"]
