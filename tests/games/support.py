"""Setting games up, and moving them on."""

import json
from pathlib import Path
from unittest import mock

from games import engine
from games.models import Event, Game, editions, snapshots
from games.services import moves
from tests.api import ok

ME, BOT, OPEN = {"kind": "me"}, {"kind": "bot", "level": "easy"}, {"kind": "open"}
CONFORMANCE = Path(__file__).parent / "engine" / "conformance"


def recorded(name):
    return json.loads((CONFORMANCE / f"{name}.json").read_text())


def invite(caller):
    return {"kind": "user", "username": caller.user.username}


def create(host, *others, **options):
    """The path of a new game, with the host in seat 0."""
    game = ok(host.post("/games", seats=[ME, *others], **{"shuffle_seats": False, **options}))
    return f"/games/{game['id']}"


def start(host, *others, deal=None, **options):
    """The path of a started game among callers and `BOT`s. `deal` is a record whose set-up it takes."""
    seats = [other if other is BOT else invite(other) for other in others]
    if deal:
        setup = engine.Setup.from_json(engine.bundled_edition(), deal["players"], deal["setup"])
        with mock.patch.object(engine, "deal", return_value=setup):
            path = create(host, *seats, **options)
    else:
        path = create(host, *seats, **options)
    for other in others:
        if other is not BOT:
            ok(other.post(f"{path}/join"))
    return path


def stored(path):
    return Game.objects.get(pk=path.rpartition("/")[2])


def move(caller, path, *actions, version=None):
    version = stored(path).version if version is None else version
    return caller.post(f"{path}/moves", version=version, actions=list(actions))


def rest(caller, path):
    return ok(move(caller, path, "camp:rest"))


def bot_rests(path):
    game = stored(path)
    assert moves.submit_for_bot(game_id=game.pk, version=game.version, actions=["camp:rest"])


def play_actions(callers, path, actions):
    """Play a record's actions through the move service, a turn or a reveal at a time."""
    game = stored(path)
    state, version, batch = snapshots.read(game), game.version, []
    for index, action in enumerate(actions):
        seat, turn, reveals = state.seat, state.turn, state.reveals(action)
        state.apply(action)
        batch.append(action)
        if reveals or state.turn != turn or index == len(actions) - 1:
            table = moves.submit(game_id=game.pk, user=callers[seat].user, version=version, actions=batch)
            version, batch = table.game.version, []


def until(record, prefix):
    """A record's actions before the first that starts with `prefix`."""
    actions = record["actions"]
    return actions[: next(index for index, action in enumerate(actions) if action.startswith(prefix))]


def events(caller, path, after=0):
    return ok(caller.get(f"{path}/events?after={after}&limit=1000"))["events"]


def kinds(caller, path, after=0):
    return [event["kind"] for event in events(caller, path, after)]


def assert_log_gives_snapshot(game):
    edition = editions.of_games(game.edition_id)
    assert engine.dump(snapshots.replayed(game)) == engine.dump(engine.load(edition, json.loads(game.state)))
    versions = list(game.events.order_by("version").values_list("version", flat=True))
    assert versions == list(range(1, game.version + 1))
    logged = game.events.exclude(action="").order_by("version").values_list("action", flat=True)
    assert list(logged) == snapshots.logged_actions(game)


_DETAILS_OF_RELEASE_1 = {
    *("kind", "card", "target", "path", "cell", "good", "count", "subject", "panorama", "stone", "trade"),
    *("pay", "gain", "leaves", "points", "tile", "peak", "market", "next_panorama"),
    *("ends_turn", "triggers_end"),
}


def of_release_1(details):
    kept = _DETAILS_OF_RELEASE_1 - {{"discard": "pay", "keep": "points"}.get(details["kind"])}
    return {key: value for key, value in details.items() if key in kept}


def as_release_1_stored(path, every=1):
    """Cut the actions' events, or each `every`-th one, down to what release 1.0.0 writes."""
    rows = list(stored(path).events.filter(kind="action").order_by("version"))[::every]
    for row in rows:
        data = {key: row.data[key] for key in ("played_by", "active_seat", "deadline") if key in row.data}
        row.data = data | {"details": of_release_1(row.data["details"])}
    Event.objects.bulk_update(rows, ["data"])
