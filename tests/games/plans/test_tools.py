from types import SimpleNamespace
from uuid import uuid4

from games import engine
from tools import visits
from tools.drill.seeded import queueing


def test_queueing_turns_saves_visits_and_queueing_none_saves_none():
    edition = engine.parse_edition(engine.bundled_edition().data | {"id": "short", "round_limit": 12})
    plain, queued = (
        visits.simulate(edition, players=2, level="easy", queued=count, seeds=range(1)) for count in (0, 3)
    )
    assert plain.visits.total() == plain.turns == queued.turns == 24
    assert 24 / 4 <= queued.visits.total() < 24 * 0.7


def test_the_drill_finds_a_plan_that_is_stuck_or_lost():
    game, rows = str(uuid4()), []
    activity = queueing.Plans(SimpleNamespace(member=str, site=SimpleNamespace(rows=lambda query: rows)))
    activity.games.append(game)
    rows.append((game, 0, "waiting", "", 2))
    assert len(list(activity.awaited())) == 2
    rows[:] = [(game, seat, *ending) for seat, ending in enumerate(queueing.ENDINGS)]
    assert not list(activity.awaited())


def test_the_drill_expects_a_whole_chain_at_whatever_versions():
    match, rows = SimpleNamespace(id=str(uuid4()), acknowledged=[]), []
    site = SimpleNamespace(rows=lambda query: rows)
    activity = queueing.Plans(SimpleNamespace(member=str, site=site, matches=[match]))
    activity.games.append(match.id)
    assert len(list(activity.check())) == 1
    rows += [(match.id, 5 + 2 * index) for index in range(len(queueing.CHAIN))]
    assert not list(activity.check())
    assert [move.version for move in match.acknowledged] == [version for _game, version in rows]
