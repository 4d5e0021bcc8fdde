import json

import pytest
from django.core.management import CommandError, call_command

from games.models import Game, Move, snapshots
from tests.games import support


@pytest.fixture
def game(ala, bartek):
    support.create(ala, support.OPEN)
    path = support.start(ala, bartek)
    support.rest(ala, path)
    support.rest(bartek, path)
    return support.stored(path)


def lose_an_event(game):
    game.events.filter(version=2).delete()


def lose_a_move(game):
    game.moves.filter(seat=1).delete()


def double_a_move(game):
    Move.objects.create(game=game, version=1, seat=0, actions=["camp:rest"])


def revert_the_snapshot(game):
    snapshots.write(game, snapshots.replayed(game, 1))
    game.save()


def garble_the_snapshot(game):
    Game.objects.filter(pk=game.pk).update(state=json.dumps({}))


def test_sound_games_pass(game, capsys):
    call_command("verify_games")
    assert "All 2 games" in capsys.readouterr().out


@pytest.mark.parametrize(
    "damage", [lose_an_event, lose_a_move, double_a_move, revert_the_snapshot, garble_the_snapshot]
)
def test_damage_is_found(game, damage, capsys):
    damage(game)
    with pytest.raises(CommandError, match="1 of 2 games"):
        call_command("verify_games")
    assert capsys.readouterr().out.startswith(str(game.pk))
