"""Ratings through the API."""

import importlib
from datetime import timedelta
from functools import partial
from types import SimpleNamespace

import pytest
from django.db import connection
from django.utils import timezone

from accounts import services
from accounts.models import User
from games.models import Game, Player, Seat
from games.models.player import Rivalry
from games.services import clocks, moves, uptime
from games.services.ratings import ladders, scale
from tests.api import Caller, ok, refusal
from tests.games.support import BOT, bot_rests, play_actions, recorded, start, stored
from tests.races import together
from tools.drill.seeded.rating import Ratings


def person(name, **fields):
    """With no password, which is slow to hash."""
    return Caller(User.objects.create_user(name, **fields))


def rounds(game, callers, count=3):
    """Everyone rests. A `BOT` stands for a level, or for a stand-in."""
    for caller in callers * count:
        if caller is BOT:
            bot_rests(game)
        else:
            row = stored(game)
            moves.submit(game_id=row.pk, user=caller.user, version=row.version, actions=["camp:rest"])
    return game


def beat(winner, loser, **options):
    return ok(loser.post(f"{rounds(start(winner, loser, **options), [winner, loser])}/resign"))


def miss(game):
    past = timezone.now() - timedelta(seconds=1)
    Game.objects.filter(pk=stored(game).pk).update(deadline=past)
    uptime.mark()
    clocks.tend(stored(game).pk)


def changes(game):
    return [
        seat["rating_after"] - seat["rating_before"] if "rating_after" in seat else None
        for seat in game["seats"]
    ]


def names(caller, url):
    found = []
    while url:
        page = ok(caller.get(url))
        found += [row["username"] for row in page["results"]]
        url = page.get("next")
    return found


def test_a_whole_game_is_rated_once_and_provisionally(ala, bartek, anonymous):
    record = recorded("two-purposeful")
    game = start(ala, bartek, deal=record)
    play_actions([ala, bartek], game, record["actions"])
    over = ok(ala.get(game))
    (winner,) = over["result"]["winners"]
    assert over["rated"] and "rating_note" not in over
    assert changes(over)[winner] == -changes(over)[1 - winner] > 0
    board = ok(anonymous.get("/leaderboard"))["results"]
    assert [(row["rated_games"], row["rated_wins"], row["provisional"]) for row in board] == [
        (1, 1, True),
        (1, 0, True),
    ]
    assert board[0]["rating"] == over["seats"][winner]["rating_after"]


def test_fifteen_instant_resignations_bring_nothing(ala, anonymous):
    for number in range(15):
        helper = person(f"helper{number}")
        over = ok(helper.post(f"{start(ala, helper)}/resign"))
    assert (over["rated"], over["result"]["unrated_reason"], changes(over)) == (
        False,
        "not_played",
        [None] * 2,
    )
    assert "really been played" in over["rating_note"]
    assert (
        ok(anonymous.get("/leaderboard"))["results"]
        == ok(anonymous.get("/users/Ala/history"))["results"]
        == []
    )


def test_a_host_who_is_gone_when_the_game_starts_loses_nothing(ala, bartek):
    game = start(ala, bartek, turn_seconds=5)
    miss(game)
    rounds(game, [BOT, bartek], 1)
    miss(game)
    over = ok(ala.get(game))
    assert (over["status"], over["rated"], changes(over)) == ("finished", False, [None, None])


def test_with_one_no_show_the_other_four_are_rated_among_themselves(db):
    *four, absent = (person(f"hiker{number}") for number in range(5))
    game = start(*four, absent)
    ok(absent.post(f"{game}/resign"))
    rounds(game, [*four, BOT])
    for leaver in four[1:]:
        over = ok(leaver.post(f"{game}/resign"))
    first, *others, last = changes(over)
    assert first > 0 > max(others) and last is None
    assert (over["rated"], over["result"]["unrated_seats"]) == (True, [4])
    assert over["rating_note"].endswith(": hiker4.")
    assert Player.objects.get(user=absent.user).rating is None


def test_deleting_the_account_loses_the_game_and_leaves_no_rivalry(ala, bartek):
    first = changes(beat(ala, bartek))[0]
    assert ok(ala.get("/me/export"))["play"]["rivals"] == [{"username": "Bartek", "points": first}]
    game = rounds(start(ala, bartek), [ala, bartek])
    services.close(bartek.user)
    assert changes(ok(ala.get(game)))[0] > 0
    assert not Rivalry.objects.exists()
    assert Player.objects.get().newcomer_points > first


def test_deleting_the_row_in_the_middle_of_a_game_leaves_nothing_behind(ala, bartek, celina):
    game = rounds(start(ala, bartek, celina), [ala, bartek, celina])
    celina.user.delete()
    bartek.user.delete()
    assert changes(ok(ala.get(game)))[0] > 0
    assert (Rivalry.objects.count(), Player.objects.count()) == (0, 1)


def test_history_chains_the_changes_which_dwindle_and_names_only_public_games(ala, bartek, anonymous):
    for visibility in ("private", "public"):
        beat(ala, bartek, visibility=visibility)
    latest, earliest = ok(anonymous.get("/users/Ala/history"))["results"]
    assert earliest["rating_before"] == 1000 and latest["rating_before"] == earliest["rating_after"]
    assert 0 < latest["rating_after"] - latest["rating_before"] < earliest["rating_after"] - 1000
    assert ("game" in latest, "game" in earliest) == (True, False)


def test_a_finished_game_says_why_it_was_never_rated(ala, bartek):
    robo, twin = (person(name, owner=bartek.user) for name in ("Robo", "Twin"))
    practice = f"/games/{ok(ala.post('/practice-games', scenario='late_game'))['id']}"
    for caller, game, reason in [
        (ala, start(ala, Caller.guest()), "guest"),
        (ala, start(ala, BOT), "bot"),
        (ala, rounds(start(ala, robo), [ala, robo]), "bot"),
        (robo, start(robo, twin), "same_owner"),
        (ala, start(ala, bartek, rated=False), "not_wanted"),
        (ala, practice, "practice"),
    ]:
        assert not ok(caller.get(game))["rated"]
        over = ok(caller.post(f"{game}/resign"))
        assert over["result"]["unrated_reason"] == reason
        assert over["rating_note"] != ok(caller.get(game, {"Accept-Language": "pl"}))["rating_note"]
    assert not Player.objects.exists()


def test_provisional_ratings_rank_last_on_every_page(anonymous):
    rows = [("a", 1200, True), ("b", 900, True), ("c", 900, True), ("d", 2003, False), ("e", 900, False)]
    for name, rating, settled in sorted(rows, key=lambda row: row[1]):
        Player.objects.create(user=User.objects.create_user(name), rating=rating, settled=settled)
    for limit in (1, 2, 3):
        assert names(anonymous, f"/leaderboard?limit={limit}") == list("abcde")


def test_the_more_settled_people_still_play_the_more_rivals_it_takes_to_settle_without_them(ala, bartek):
    Player.objects.create(user=ala.user, rated_games=10, acquaintances=8)
    Player.objects.create(user=bartek.user, rated_games=5)
    elders = Player.objects.bulk_create(
        Player(
            user=User.objects.create_user(f"elder{number}"),
            rating=1000,
            settled=True,
            rated_at=timezone.now(),
        )
        for number in range(19)
    )
    beat(ala, bartek), beat(ala, bartek)
    assert ok(ala.get("/users/Ala"))["provisional"]
    Player.objects.filter(pk=elders[0].pk).update(rated_at=timezone.now() - ladders.STILL_PLAYING)
    for _ in range(2):  # The second time there are 19 again, with her.
        beat(ala, bartek)
        assert not ok(ala.get("/users/Ala"))["provisional"]


def test_a_stored_rating_goes_on_from_where_it_stands(ala, bartek):
    Player.objects.create(user=ala.user, mu=31.5, sigma=4.0, rating=1780, rated_games=40)
    seat = beat(bartek, ala)["seats"][1]
    assert seat["rating_before"] == 1780 > seat["rating_after"]
    row = Player.objects.get(user=ala.user)
    assert row.rating == round(1000 + 40 * (row.mu - 3 * row.sigma))


def test_the_upgrade_settles_those_who_really_played_many_rivals(ala, bartek):
    for number in range(8):
        rival = person(f"rival{number}")
        for caller, actions in ((ala, 200), (bartek, 0)):
            game = stored(start(caller, rival))
            Game.objects.filter(pk=game.pk).update(action_count=actions)
            Seat.objects.filter(game=game).update(rating_after=1500, finished_at=timezone.now())
    Player.objects.bulk_create(Player(user=user, rating=1500, rated_games=10) for user in User.objects.all())
    with connection.cursor() as cursor:
        for statement in importlib.import_module("games.migrations.0006_ratings_that_settle").SETTLE:
            cursor.execute(statement)
    assert [row.user for row in Player.objects.filter(settled=True)] == [ala.user]
    assert not Player.objects.exclude(rating=1500, rated_at__isnull=False).exists()


def test_the_drill_finds_a_game_that_was_rated_twice_or_by_half(ala, bartek):
    def rows(query):
        with connection.cursor() as cursor:
            cursor.execute(query)
            return cursor.fetchall()

    audit = Ratings(SimpleNamespace(site=SimpleNamespace(rows=rows)))
    beat(ala, bartek), beat(bartek, ala)
    assert (list(audit.check()), audit.changes) == ([], 4)
    Player.objects.filter(user=ala.user).update(rated_games=3)
    Player.objects.filter(user=bartek.user).update(rating=1)
    assert len(list(audit.check())) == 2


@pytest.mark.django_db(transaction=True)
def test_games_that_end_together_are_each_rated_once(ala, bartek):
    games = [rounds(start(*pair), pair) for pair in [[ala, bartek], [bartek, ala]] * 2]
    for reply in together(*[partial(Caller(ala.user).post, f"{game}/resign") for game in games * 2]):
        ok(reply)
    assert [player.rated_games for player in Player.objects.all()] == [4, 4]
    assert Player.objects.get(user=ala.user).rating == round(1000 + Rivalry.objects.get(user=ala.user).points)


class TestBotLadder:
    @pytest.fixture
    def robo(self, ala):
        return person("Robo", owner=ala.user)

    def test_bot_accounts_stand_on_it_alone_among_fixed_marks(self, robo, ala, bartek, anonymous):
        beat(ala, bartek)
        assert changes(beat(robo, person("Rival", owner=bartek.user)))[0] > 0
        assert names(anonymous, "/leaderboard") == ["Ala", "Bartek"]
        assert names(anonymous, "/bot-ladder?limit=1") == ["Robo", "Rival"]
        marks = ok(anonymous.get("/bot-ladder"))["marks"]
        assert [(mark["level"], mark["rating"]) for mark in marks[::-1]] == list(scale.MARKS.items())
        assert [ok(anonymous.get(f"/users/{name}"))["bot_account"] for name in ("Robo", "Ala")] == [
            True,
            False,
        ]

    def test_a_game_against_a_level_counts_has_a_clock_and_no_hints(self, robo):
        game = rounds(start(robo, BOT), [robo, BOT])
        assert "deadline" in ok(robo.get(game))
        assert refusal(robo.post(f"{game}/hint")) == (403, "hints_not_allowed")
        own, level = changes(ok(robo.post(f"{game}/resign")))
        assert own < 0 and level is None

    def test_filling_a_table_with_levels_keeps_its_clock(self, robo):
        game = ok(robo.post("/games", seats=[{"kind": "me"}, {"kind": "open"}]))
        filled = ok(robo.post(f"/games/{game['id']}/fill"))
        assert filled["rated"] and filled["turn_seconds"] == 3600

    def test_a_game_against_a_level_cannot_be_put_off(self, robo, bartek):
        ok(robo.put("/me/vacation"))
        slow = {"turn_seconds": 14 * 86400, "allow_vacation": True}
        game = ok(robo.get(start(robo, BOT, **slow)))
        assert (game["turn_seconds"], game["allow_vacation"], "deadline" in game) == (3600, False, True)
        assert ok(robo.get(start(robo, BOT, turn_seconds=60)))["turn_seconds"] == 60
        for other in (
            start(robo, BOT, rated=False, **slow),
            start(robo, person("R", owner=bartek.user), **slow),
        ):
            assert stored(other).turn_seconds == slow["turn_seconds"]

    def test_an_unrated_game_has_no_clock(self, robo):
        assert "turn_seconds" not in ok(robo.get(start(robo, BOT, rated=False)))

    def test_a_level_with_no_mark_is_no_measure(self, robo, monkeypatch):
        monkeypatch.delitem(scale.MARKS, "easy")
        assert not ok(robo.get(start(robo, BOT)))["rated"]

    def test_one_owners_bots_take_nothing_from_each_other(self, robo, ala):
        twin = person("Twin", owner=ala.user)
        game = rounds(start(robo, twin, BOT), [robo, twin, BOT])
        ok(twin.post(f"{game}/resign"))
        assert max(changes(ok(robo.post(f"{game}/resign")))[:2]) < 0
        assert not Rivalry.objects.exists()
