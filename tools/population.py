"""A simulated service, to hold the rating rules against known skills: `python -m tools.population`.

Only the games' results are made up. Ratings come from the service's own rules, or else from the rule
of release 1.0.0. docs/ratings.md describes the people in it.
"""

import argparse
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import log
from random import Random
from statistics import correlation, fmean

import django
from django.apps import apps
from openskill.models import PlackettLuce

if not apps.ready:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fivepeaks.settings")
    django.setup()

from games.models.player import Player, Rivalry
from games.services.ratings import rules

HONEST = 200
GAMES = 3000
TURNS = 45
TABLE_SIZES = (2, 2, 2, 3, 3, 4, 5)
#: Skills are normal, in log odds: one deviation is a win in 73% of two-player games.
SKILL_DEVIATION = 1.0
#: Cheats are no better than the middle player, so that only cheating could take them to the top.
CHEAT_SKILLS = (-0.5, 0.0)
NO_SHOWS = 0.02
#: Each farmer arranges this many wins, evenly until the very end.
FARMED_GAMES = 120


@dataclass(eq=False)
class Person:
    player: Player
    skill: float
    role: str
    #: How often they sit down with strangers, beside the others.
    zeal: float = 1.0
    helpers: list["Person"] = field(default_factory=list)


class PresentRule:
    def __init__(self) -> None:
        self._rivalries: dict[tuple[int, int], Rivalry] = {}
        self.settled: set[int] = set()

    def rate(self, entries: Sequence[rules.Entry]) -> None:
        rules.rate(entries, self._rivalry_of, len(self.settled))
        for entry in entries:
            (self.settled.add if entry.player.settled else self.settled.discard)(entry.player.pk)

    def _rivalry_of(self, player: Player, rival: Player) -> Rivalry:
        key = (player.pk, rival.pk)
        if key not in self._rivalries:
            self._rivalries[key] = Rivalry()
        return self._rivalries[key]


class ReleasedRule:
    """Release 1.0.0: every game counts, by rank, and the number is 1000 + 40 * (mu - 3 sigma)."""

    def __init__(self) -> None:
        self._model = PlackettLuce()

    def rate(self, entries: Sequence[rules.Entry]) -> None:
        teams = [[self._model.rating(mu=entry.player.mu, sigma=entry.player.sigma)] for entry in entries]
        after = self._model.rate(teams, ranks=[float(entry.rank) for entry in entries])
        for entry, (new,) in zip(entries, after, strict=True):
            player = entry.player
            player.mu, player.sigma, player.rating = new.mu, new.sigma, round(1000 + 40 * new.ordinal())


class Service:
    def __init__(self, rule: PresentRule | ReleasedRule, seed: int, accomplices: int = 3) -> None:
        self.rule, self.rng = rule, Random(seed)
        self.people: list[Person] = []
        for _ in range(HONEST):
            self._person(self.rng.gauss(0, SKILL_DEVIATION), "honest", self.rng.lognormvariate(0, 0.5))
        self._farms: dict[str, Callable[[Person], None]] = {
            "instant resignations": lambda farmer: self._stage([farmer, self._newcomer()], turns=0),
            "new accounts": lambda farmer: self._stage([farmer, *(self._newcomer() for _ in range(4))]),
            "one account": lambda farmer: self._stage([farmer, *farmer.helpers]),
            "small ring": self._feed,
            "large ring": self._feed,
            "settled accomplices": self._feed,
        }
        helpers = {"one account": 1, "small ring": 5, "large ring": 20, "settled accomplices": accomplices}
        for role in [*self._farms, "early quitter", "late quitter", "absentee"]:
            for skill in CHEAT_SKILLS:
                zeal = 1.0 if role == "settled accomplices" else 0.0
                cheat = self._person(skill, role)
                cheat.helpers = [self._person(skill, "helper", zeal) for _ in range(helpers.get(role, 0))]

    def run(self, games: int = GAMES, farming_from: int = GAMES // 5) -> "Service":
        public = [person for person in self.people if person.zeal]
        zeals = [person.zeal for person in public]
        farmers = [person for person in self.people if person.role in self._farms]
        farming = set(range(games - 1, farming_from, -max(1, (games - farming_from) // FARMED_GAMES)))
        for number in range(games):
            table = dict.fromkeys(self.rng.choices(public, zeals, k=self.rng.choice(TABLE_SIZES)))
            if len(table) > 1:
                self._play(list(table))
            for farmer in farmers if number in farming else ():
                self._farms[farmer.role](farmer)
        return self

    def leaderboard(self) -> list[Person]:
        rated = [person for person in self.people if person.player.rating is not None]
        return sorted(
            rated, key=lambda one: (not one.player.settled, -(one.player.rating or 0), one.player.pk)
        )

    def rank_correlation(self) -> float:
        """Spearman's, between the honest players' places and their skills."""
        honest = [person for person in self.leaderboard() if person.role == "honest"]
        by_skill = sorted(honest, key=lambda person: -person.skill)
        return correlation(range(len(honest)), [by_skill.index(person) for person in honest])

    def best_places(self) -> dict[str, float]:
        """For each way to cheat, the share of honest players who stand above its best account."""
        places: dict[str, float] = {}
        above = 0
        for person in self.leaderboard():
            if person.role == "honest":
                above += 1
            else:
                places.setdefault(person.role, above / HONEST)
        return places

    def _person(self, skill: float, role: str, zeal: float = 1.0) -> Person:
        self.people.append(Person(Player(user_id=len(self.people) + 1), skill, role, zeal))
        return self.people[-1]

    def _newcomer(self) -> Person:
        return self._person(0, "helper", 0)

    def _play(self, table: list[Person]) -> None:
        """Each does as well as their skill and their luck. Luck is Gumbel, which makes the odds logistic."""
        luck = {person: -log(-log(self.rng.random() or 0.5)) for person in table}
        form = {person: person.skill + luck[person] for person in table}
        own_turns, left = dict.fromkeys(table, TURNS), set()
        for person in table:
            rivals = [other for other in table if other is not person]
            if self.rng.random() < NO_SHOWS:
                own_turns[person] = 0
                left.add(person)
            elif person.role == "early quitter":  # Guesses the result, and leaves while that is free.
                if form[person] + self.rng.gauss(0, 1) < fmean(form[other] for other in rivals):
                    own_turns[person] = rules.LEAST_TURNS - 1
                    left.add(person)
            elif person.role == "late quitter" and form[person] < max(form.values()):
                left.add(person)
            elif person.role == "absentee":  # Leaves every other turn to a far better stand-in.
                own_turns[person] = TURNS // 2
                form[person] += 2
        staying = [person for person in table if person not in left]
        if len(staying) == 1:  # The game stopped as the last of the others left.
            own_turns[staying[0]] = min(own_turns[staying[0]], max(own_turns[person] for person in left))
        ranks = {
            person: 1 + sum(person in left or form[other] > form[person] for other in staying)
            for person in table
        }
        turns = {person: TURNS if len(staying) > 1 or person.role == "absentee" else 0 for person in table}
        self.rule.rate(
            [
                rules.Entry(
                    one.player, ranks[one], max(turns[one], own_turns[one]), own_turns[one], one in left
                )
                for one in table
            ]
        )

    def _stage(self, order: list[Person], turns: int = TURNS) -> None:
        """A game that ends in this order. With no turns, all but the first resign at once."""
        self.rule.rate(
            [
                rules.Entry(person.player, rank, turns, turns, left=not turns and rank > 1)
                for rank, person in enumerate(order, 1)
            ]
        )

    def _feed(self, farmer: Person) -> None:
        """The helpers play each other, to look like anyone else, and then lose to the farmer."""
        if len(farmer.helpers) > 1:
            self._stage(self.rng.sample(farmer.helpers, min(5, len(farmer.helpers))))
        self._stage([farmer, self.rng.choice(farmer.helpers)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--accomplices", type=int, default=3, help="a farmer's settled helpers")
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--farming-from", type=int, default=GAMES // 5, metavar="GAME")
    parser.add_argument("--released", action="store_true", help="rate by the rule of release 1.0.0")
    options = parser.parse_args()
    found, places = [], []
    for seed in range(options.seeds):
        service = Service(ReleasedRule() if options.released else PresentRule(), seed, options.accomplices)
        service.run(options.games, options.farming_from)
        found.append(service.rank_correlation())
        places.append(service.best_places())
    print(f"rank correlation: {fmean(found):.3f} ({min(found):.3f}-{max(found):.3f})")
    print("honest players above a cheat's best account: mean, least")
    for role in sorted({role for best in places for role in best}):
        shares = [best.get(role, 1.0) for best in places]
        print(f"  {role:22}{fmean(shares):7.1%}{min(shares):7.1%}")


if __name__ == "__main__":
    main()
