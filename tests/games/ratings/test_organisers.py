"""Anyone can organise a tournament, so an organiser's powers must bring no points, and cost others none."""

import pytest

from accounts.models import User
from games.models import Player
from games.services.ratings import rules
from tests.api import Caller, ok
from tests.games.ratings.test_games import changes, rounds
from tests.games.tournaments.support import as_, direct, enter, organise, read


def under_way(organiser, players=3, *, plays, turns=3, player=None, **options):
    """A tournament's path, a game in it, which is the organiser's if they play, and its players' names."""
    player = player or organiser
    path = organise(organiser, **{"table_size": players, "format": "league", **options})
    enter(path, max(players, 3) - plays)
    if plays:
        ok(player.post(f"{path}/join"))
    ok(organiser.post(f"{path}/start"))
    tables = read(organiser, path)["tables"]
    table = next(table for table in tables if not plays or player.user.username in table["usernames"])
    game = f"/games/{table['game']}"
    names = [seat["username"] for seat in ok(organiser.get(game))["seats"]]
    return path, rounds(game, [as_(name) for name in names], turns), names


def owed():
    return dict(Player.objects.filter(games_owed__gt=0).values_list("user__username", "games_owed"))


def test_removing_ones_rival_wins_nothing_and_is_a_walkout(ala):
    path, game, names = under_way(ala, 2, plays=True, rounds=2)
    (rival,) = set(names) - {"Ala"}
    ok(ala.post(f"{path}/remove", username=rival))
    direct()
    over = ok(ala.get(game))
    assert (over["rated"], over["result"]["unrated_reason"], changes(over)) == (False, "removed", [None] * 2)
    assert "organiser removed" in over["rating_note"]
    assert owed() == {"Ala": rules.GAMES_PER_WALKOUT}


def test_whoever_is_removed_loses_nothing_and_the_rest_are_rated(ala):
    path, game, names = under_way(ala, plays=False, rounds=1)
    ok(ala.post(f"{path}/remove", username=names[2]))
    direct()
    over = ok(as_(names[1]).post(f"{game}/resign"))
    won, lost, removed = changes(over)
    assert won == -lost > 0 and removed is None
    assert (over["result"]["unrated_seats"], owed()) == ([2], {})


@pytest.mark.parametrize(
    ("options", "is_walkout"),
    [({}, True), ({"turns": 2}, False), ({"rated": False}, False), ({"plays": False}, False)],
)
def test_cancelling_a_rated_game_of_ones_own_is_a_walkout(ala, options, is_walkout):
    path, game, _names = under_way(ala, **{"plays": True, "rounds": 1, **options})
    ok(ala.post(f"{path}/cancel"))
    direct()
    assert ok(ala.get(game))["status"] == "aborted"
    assert owed() == ({"Ala": rules.GAMES_PER_WALKOUT} if is_walkout else {})


@pytest.fixture
def alas_program(ala):
    return Caller(User.objects.create_user("Robot", owner=ala.user))


@pytest.mark.parametrize("decision", ["cancel", "remove"])
def test_organising_through_ones_bot_account_avoids_no_walkout(ala, alas_program, decision):
    path, _game, names = under_way(alas_program, 2, plays=True, player=ala, rounds=2)
    (rival,) = set(names) - {"Ala"}
    ok(alas_program.post(f"{path}/{decision}", **({"username": rival} if decision == "remove" else {})))
    direct()
    assert owed() == {"Ala": rules.GAMES_PER_WALKOUT}


def test_to_be_removed_by_ones_own_bot_account_is_to_resign(ala, alas_program):
    path, game, names = under_way(alas_program, 2, plays=True, player=ala, rounds=2)
    ok(alas_program.post(f"{path}/remove", username="Ala"))
    over = ok(ala.get(game))
    assert over["rated"] and changes(over)[names.index("Ala")] < 0
