"""A rating's number, how far one result moves it, and where our levels stand."""

import math
from typing import NamedTuple

from openskill.models import PlackettLuce

from games.models import Player

BASE = 1000
POINTS_PER_MU = 40
#: No rating becomes surer than this, so that it can follow a player who improves.
LEAST_SIGMA = 2.5

#: The weakest first: a level, and its share of two-player wins against the one before, on bieszczady-2.
LEVEL_WINS = {"easy": None, "normal": 0.868, "hard": 0.716, "expert": 0.745}

# OpenSkill by default learns slowly, to suit large matches. Two players need no such brake.
_model = PlackettLuce(gamma=lambda *facts: 1.0)

#: The lead that makes a sure rating's odds against a level e to 1.
_POINTS_PER_LOGIT = POINTS_PER_MU * math.sqrt(2 * _model.beta**2 + LEAST_SIGMA**2)


class Skill(NamedTuple):
    rating: float = BASE
    sigma: float = _model.sigma


def skill_of(player: Player) -> Skill:
    if player.mu is None or player.sigma is None:
        return Skill()
    return Skill(BASE + POINTS_PER_MU * (player.mu - 3 * player.sigma), player.sigma)


def store(skill: Skill, player: Player) -> None:
    """The columns give the rating as mu - 3 sigma. So mu falls with sigma, or merely playing would pay."""
    player.mu = (skill.rating - BASE) / POINTS_PER_MU + 3 * skill.sigma
    player.sigma, player.rating = skill.sigma, round(skill.rating)


def after_duel(own: Skill, rival: Skill, own_rank: int, rival_rank: int) -> Skill:
    teams = [[_model.rating(mu=skill.rating / POINTS_PER_MU, sigma=skill.sigma)] for skill in (own, rival)]
    for (member,) in teams:  # Only the difference matters, and the model takes its exponential.
        member.mu -= own.rating / POINTS_PER_MU
    (new,), _rival = _model.rate(teams, ranks=[float(own_rank), float(rival_rank)])
    return Skill(own.rating + POINTS_PER_MU * new.mu, new.sigma)


def _marks() -> dict[str, int]:
    marks, rating = {}, float(BASE)
    for level, wins in LEVEL_WINS.items():
        rating += _POINTS_PER_LOGIT * math.log(wins / (1 - wins)) if wins else 0
        marks[level] = round(rating)
    return marks


#: The fixed ratings of our levels, on the ladder of bot accounts.
MARKS = _marks()
