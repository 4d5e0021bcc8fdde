from games.models import snapshots
from games.plans import backlog
from games.services.table import open_table
from tests.api import ok
from tests.games.support import events, stored

REST, MARCH = ["camp:rest"], ["march:-1,-1", "collect"]


def put(caller, game, *turns, **more):
    return caller.put(f"{game}/plan", **{"version": stored(game).version, "turns": list(turns), **more})


def preview(caller, game, *turns, query=""):
    return caller.post(f"{game}/plan/preview{query}", version=stored(game).version, turns=list(turns))


def work():
    """What the worker does when it is woken."""
    while backlog.play_due():
        pass


def outcome(caller, game):
    plan = ok(caller.get(f"{game}/plan"))
    return plan["status"], plan.get("reason"), plan["played"]


def actions_of(caller, game, seat):
    return [event["action"] for event in events(caller, game) if "action" in event and event["seat"] == seat]


def set_position(game, state):
    """The same seat must be to act as in the game."""
    with open_table(stored(game).pk) as table:
        snapshots.write(table.game, state)
