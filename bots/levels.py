"""The bots that can be asked for by name."""

from dataclasses import dataclass

from games.engine.things import gettext_noop


@dataclass(frozen=True)
class Level:
    id: str
    name: str
    description: str
    nodes: int  # positions that one decision may weigh
    deadline: float  # seconds of wall clock for one decision, on top of the node budget
    depth: int  # own turns considered, the present one included
    width: int  # ways to play out each first action of the present turn
    guesses: int = 1  # at what is hidden; each has a search of its own, and a share of the nodes
    whim: float = 0.0  # points, up to which it may fancy one way to start a turn over another
    blind_spots: tuple[tuple[str, float], ...] = ()  # weights that it underrates, with the share that it sees
    counsel: float = 0.0  # what a point in the network's opinion of a plan counts, beside one of its own
    learned: bool = False  # judges by the network of `bots.expert`, and takes only `nodes` and `deadline`


_NO_RIVALS = tuple(
    (name, 0.0) for name in ("race", "denial", "badge_taken", "blocking", "gift", "explore_first")
)
_FEW_CARDS = tuple((name, 0.3) for name in ("run", "bicycle", "sightseeing", "shortcut"))
_NO_SCHEMES = (
    ("draw", 0.2),
    ("container_points", 0.3),
    ("endorphin_points", 0.3),
    ("stone_kept", 0.5),
    ("victory", 0.0),
)

LEVELS: dict[str, Level] = {
    level.id: level
    for level in (
        Level(
            id="easy",
            name=gettext_noop("Easy"),
            description=gettext_noop(
                "Heads for the nearest goal and thinks one turn ahead. For a first game."
            ),
            nodes=150,
            deadline=1.0,
            depth=2,
            width=1,
            whim=1.0,
            blind_spots=_NO_RIVALS + _FEW_CARDS + _NO_SCHEMES,
        ),
        Level(
            id="normal",
            name=gettext_noop("Normal"),
            description=gettext_noop("Plans a few turns ahead and makes good use of its cards."),
            nodes=800,
            deadline=2.0,
            depth=3,
            width=2,
            whim=0.8,
        ),
        Level(
            id="hard",
            name=gettext_noop("Hard"),
            description=gettext_noop(
                "Plans many turns ahead, wins races for peaks and times the end of the game."
            ),
            nodes=30_000,
            deadline=4.0,
            depth=10,
            width=3,
            guesses=3,
            counsel=2.0,
        ),
        Level(
            id="expert",
            name=gettext_noop("Expert"),
            description=gettext_noop(
                "Learned the game by playing itself, and weighs your replies to its plans."
            ),
            nodes=12_000,
            deadline=6.0,
            depth=0,
            width=0,
            learned=True,
        ),
    )
}
WEIGHTED = [level.id for level in LEVELS.values() if not level.learned]  # those that `tune` can fit
