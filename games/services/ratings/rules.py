"""What one finished game does to ratings. It changes the rows that it is given, and uses no database."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.models.player import Player, Rivalry
from games.services.ratings import scale
from games.services.ratings.scale import Skill

#: Whoever finished fewer turns has not played. So few say next to nothing of who will win.
LEAST_TURNS = 3
#: Whoever left a stand-in more than one turn, and more than this share of them, has won nothing.
STAND_IN_SHARE = 0.1

#: The most that can ever be won from one rival, or lost to them.
RIVAL_POINTS = 60
#: The same for all provisional rivals together, since accounts cost nothing.
NEWCOMER_POINTS = 100
#: A duel with a provisional rival weighs this much, or two results would use up those limits.
NEWCOMER_WEIGHT = 0.3
#: Beating a level lifts nobody further above it than this.
LEVEL_POINTS = 400

SETTLING_GAMES = 10
SETTLING_RIVALS = 8
#: While few are settled, enough rivals with this many games will do instead.
EXPERIENCED_GAMES = 5

#: So many games, played to the end, make up for leaving one before it counts.
GAMES_PER_WALKOUT = 5
#: A rating is provisional while this many walkouts are not made up for. No more than twice as many are kept.
WALKOUTS = 3


@dataclass(eq=False)
class Entry:
    """One seat. A level or a deleted account has a blank `player`, with no key."""

    player: Player
    rank: int
    turns: int
    own_turns: int
    left: bool = False
    #: A level's fixed rating.
    mark: int | None = None
    #: Bot accounts of one owner take nothing from each other.
    owner: int | None = None

    @property
    def has_played(self) -> bool:
        return self.mark is not None or self.own_turns >= LEAST_TURNS

    @property
    def was_carried(self) -> bool:
        return self.mark is None and self.turns - self.own_turns > max(1, STAND_IN_SHARE * self.turns)

    @property
    def skill(self) -> Skill:
        return scale.skill_of(self.player) if self.mark is None else Skill(self.mark, 0.0)


#: A player's row about a rival. For a rival with no account, one that is thrown away.
RivalryOf = Callable[[Player, Player], Rivalry]


def rate(entries: Sequence[Entry], rivalry_of: RivalryOf, settled_people: float) -> list[Entry]:
    """Apply the game, and give the entries for which it counted."""
    played = [entry for entry in entries if entry.has_played]
    if all(entry.left for entry in played):
        played = []
    rivals = {
        entry: others
        for entry in played
        if entry.mark is None and (others := [other for other in played if _are_rivals(entry, other)])
    }
    # First all that reads the rivals, as they stood before the game.
    skills = {entry: _new_skill(entry, others, rivalry_of) for entry, others in rivals.items()}
    for entry, others in rivals.items():
        if not entry.left:
            _count_rivals(entry, others, rivalry_of)
    for entry in entries:
        if entry in skills:
            _record(entry, skills[entry], settled_people)
        elif entry.left:
            note_walkout(entry.player)
    return list(skills)


def _are_rivals(one: Entry, other: Entry) -> bool:
    return one is not other and (one.owner is None or one.owner != other.owner)


def _new_skill(entry: Entry, rivals: list[Entry], rivalry_of: RivalryOf) -> Skill:
    """A game is a duel with each rival. These share one player's luck, so among many each weighs less."""
    before, share = entry.skill, 1 / math.sqrt(len(rivals))
    rating, precision = before.rating, before.sigma**-2
    ranks = [rival.rank for rival in rivals]
    is_last = entry.left or min(ranks) < entry.rank >= max(ranks)
    for rival in rivals:
        # Whoever left loses even to another who left.
        after = scale.after_duel(before, rival.skill, entry.rank + entry.left, rival.rank)
        due = share * (after.rating - before.rating)
        if (is_last or entry.was_carried) if due > 0 else (rival.was_carried and not entry.left):
            continue
        paid = _pay(due, entry, rival, rivalry_of, rating)
        rating += paid
        precision += share * (paid / due if due else 1) * (after.sigma**-2 - before.sigma**-2)
    return Skill(rating, max(precision**-0.5, scale.LEAST_SIGMA))


def _pay(due: float, entry: Entry, rival: Entry, rivalry_of: RivalryOf, rating: float) -> float:
    """The part of a duel's points that the limits let through. It is booked against them."""
    if rival.mark is not None:
        return min(due, max(0.0, rival.mark + LEVEL_POINTS - rating))
    player, rivalry, sign = entry.player, rivalry_of(entry.player, rival.player), math.copysign(1, due)
    room = min(1.0, 1 - sign * rivalry.points / RIVAL_POINTS)
    if rival.player.settled:
        # Apart, or losing to a provisional accomplice and winning it back once they settle would make room.
        room = min(room, 1 - sign * rivalry.settled_points / RIVAL_POINTS)
    else:
        room = min(room, 1 - sign * player.newcomer_points / NEWCOMER_POINTS)
        due *= NEWCOMER_WEIGHT
    # Nearly all of a small sum, and never all the room that is left.
    paid = max(0.0, room) * RIVAL_POINTS * math.tanh(due / RIVAL_POINTS)
    rivalry.points += paid
    if rival.player.settled:
        rivalry.settled_points += paid
    else:
        player.newcomer_points += paid
    return paid


def _count_rivals(entry: Entry, rivals: list[Entry], rivalry_of: RivalryOf) -> None:
    player = entry.player
    for rival in rivals:
        if rival.mark is not None:
            player.witnesses += 1
        elif rival.player.settled or rival.player.rated_games >= EXPERIENCED_GAMES:
            rivalry = rivalry_of(player, rival.player)
            player.acquaintances += not rivalry.acquainted
            rivalry.acquainted = True
            if rival.player.settled and not rivalry.witnessed:
                player.witnesses += 1
                rivalry.witnessed = True


def _record(entry: Entry, skill: Skill, settled_people: float) -> None:
    player = entry.player
    scale.store(skill, player)
    player.rated_games += 1
    player.rated_wins += entry.rank == 1
    if not entry.left:
        player.games_owed = max(0, player.games_owed - 1)
        if player.rated_games >= SETTLING_GAMES:
            _settle(player, settled_people)


def _settle(player: Player, settled_people: float) -> None:
    """Settled players settle others. A circle that has none must be half as large as all of them together.

    So a small ring can neither settle on a large ladder nor, by settling first, shut the others out.
    """
    if player.acquaintances >= max(SETTLING_RIVALS, settled_people / 2):
        player.witnesses = max(player.witnesses, SETTLING_RIVALS)  # For good, however the ladder grows.
    player.settled = player.witnesses >= SETTLING_RIVALS and not walks_out(player)


def note_walkout(player: Player) -> None:
    player.games_owed = min(player.games_owed + GAMES_PER_WALKOUT, 2 * WALKOUTS * GAMES_PER_WALKOUT)
    player.settled = player.settled and not walks_out(player)


def walks_out(player: Player) -> bool:
    return math.ceil(player.games_owed / GAMES_PER_WALKOUT) >= WALKOUTS
