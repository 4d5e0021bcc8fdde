"""Programs of every temper, to be named as `tests.bots.online.programs:NAME`."""

import json
import os
import random
import sys
import time
from pathlib import Path

from bots.thinking import plan_turn

NOT_CALLABLE = 7


def dice(view):
    return random.choice(view["legal"])


def easy(view, edition):
    return plan_turn(edition, view, level="easy", seed=1)


def diarist(view, edition):
    """Plays as `easy` does, but for one failure in each game, and notes each view in the file `DIARY`."""
    with Path(os.environ["DIARY"]).open("a") as diary:
        print(json.dumps(view), file=diary)
    if view["round"] == 2 and view["step"] == "play_card":
        raise RuntimeError("a bad day")
    return easy(view, edition)


def vandal(view):
    action = view["legal"][0]
    print("noise")
    for field in view["board"]["fields"]:
        field.clear()
    return action


def raises(view):
    return 1 / 0


def exits(view):
    sys.exit(3)


def illegal(view):
    return "walk:99,99"


def silent(view):
    pass


def overlong(view):
    return ["camp:rest", "camp:rest"]


def peeks(view):
    revealing = [action["id"] for action in view["actions"] if action["reveals"]]
    return [revealing[0], "end_turn"] if revealing else dice(view)


def demanding(view, depth):
    pass


def moody(view):
    """Each seat has another fault."""
    if view["viewer"] == 0:
        time.sleep(60)
    if view["viewer"] == 1:
        os._exit(1)
    return view["legal"][0]
