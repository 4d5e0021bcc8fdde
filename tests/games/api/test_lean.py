"""`since`, and waiting for a change or for your turn."""

import random

import pytest

from fivepeaks.core.live import holds
from games.models import snapshots
from games.presentation import lean
from games.services import moves
from tests.api import ok
from tests.games.support import (
    BOT,
    OPEN,
    bot_rests,
    create,
    recorded,
    rest,
    start,
    stored,
)

LEAN_ONLY = ("events", "has_more_events", "board_unchanged")


class Client:
    """Remembers the board of each version that it has held, and nothing else."""

    def __init__(self, caller, game):
        self.caller, self.game, self.boards = caller, game, {0: None}

    def merged(self, method, route, since, body=None):
        reply = ok(self.caller.request(method, f"{self.game}{route}?since={since}", body))
        view = {key: value for key, value in reply.items() if key not in LEAN_ONLY}
        if reply["board_unchanged"]:
            view["board"] = self.boards[since]
        assert reply["board_unchanged"] == (view["board"] == self.boards[since]) == ("board" not in reply)
        page = ok(self.caller.get(f"{self.game}/events?after={since}&limit={lean.MAX_EVENTS}"))
        assert (reply["events"], reply["has_more_events"]) == (page["events"], page["has_more"])
        if route != "/preview":
            self.boards[view["version"]] = view["board"]
        return view

    def any_since(self, rng):
        held = sorted(self.boards)
        return rng.choice([held[-1], held[-1], rng.choice(held[-4:]), rng.choice(held)])


@pytest.mark.parametrize(("name", "length"), [("five-purposeful", 303), ("four-erratic", 200)])
def test_a_client_that_merges_lean_replies_always_holds_the_full_view(
    ala, monkeypatch, settings, name, length
):
    settings.THROTTLE = False
    monkeypatch.setattr(lean, "MAX_EVENTS", 12)
    record, rng = recorded(name), random.Random(name)
    game = start(ala, *[BOT] * (record["players"] - 1), deal=record)
    client, state, batch, sent = Client(ala, game), snapshots.read(stored(game)), [], []
    for action in record["actions"][:length]:
        ala.checks_replies = rng.random() < 0.1
        seat, turn, reveals, version = state.seat, state.turn, state.reveals(action), stored(game).version
        state.apply(action)
        batch.append(action)
        body = {"version": version, "actions": list(batch)}
        if seat == 0 and not reveals:
            whole = ok(ala.post(f"{game}/preview", **body))
            assert client.merged("POST", "/preview", client.any_since(rng), body) == whole
        if not reveals and state.turn == turn and rng.random() < 0.7:
            continue
        batch.clear()
        if seat == 0:
            sent.append(body)
            for each in (body, rng.choice(sent)):  # The second is a retry.
                assert client.merged("POST", "/moves", client.any_since(rng), each) == ok(ala.get(game))
        else:
            assert moves.submit_for_bot(game_id=stored(game).pk, **body)
            if rng.random() < 0.4:
                assert client.merged("GET", "", client.any_since(rng)) == ok(ala.get(game))


def test_a_board_that_changed_and_changed_back_is_left_out(ala, bartek):
    """Goods are left on a field and picked up again. The position is made by hand, so the log is too."""
    shown = {"board": "same", "has_more_events": False}
    left, taken = {"leaves": {"herb": 1}}, {"takes": {"herb": 1}}
    game = start(ala, bartek)
    shown["board"] = ok(ala.get(game))["board"]
    for details, unchanged in ([left], False), ([left, taken], True):
        shown["events"] = [{"kind": "action", "details": each} for each in details]
        assert lean._board_is_as_at(3, shown, stored(game)) == unchanged


def test_before_the_start_there_is_no_board_and_a_client_that_is_ahead_gets_all(ala, bartek):
    waiting = ok(ala.get(f"{create(ala, OPEN)}?since=0"))
    assert ([event["kind"] for event in waiting["events"]], waiting["board_unchanged"]) == (
        ["created"],
        False,
    )
    game = start(ala, bartek)
    for query in ("", "&wait=30", "&wait=30&until=my_turn"):
        reply = bartek.get(f"{game}?since=99{query}")
        assert (holds.attached(reply), reply.json()["events"], "board" in reply.json()) == (None, [], True)


def test_a_bad_since_or_until_is_named_and_plays_nothing(ala):
    game = start(ala, BOT)
    assert ala.post(f"{game}/moves?since=-1", version=2, actions=["camp:rest"]).json()["field"] == "since"
    assert ala.get(f"{game}?wait=1&until=dawn").json()["field"] == "until"
    assert stored(game).version == 2


def test_a_wait_ends_with_any_change_or_with_my_turn_or_with_the_game(ala, bartek):
    game = start(ala, BOT, bartek)
    assert holds.attached(ala.get(f"{game}?since=3&wait=30&until=my_turn")) is None
    any_change, my_turn = (
        holds.attached(bartek.get(f"{game}?since=3&wait=90{until}")) for until in ("", "&until=my_turn")
    )
    assert (any_change.seconds, any_change.attempt(), my_turn.attempt()) == (60, None, None)
    rest(ala, game)
    assert (any_change.attempt()["version"], my_turn.attempt()) == (4, None)
    assert (my_turn.last_attempt()["version"], my_turn.last_attempt()["your_turn"]) == (4, False)
    bot_rests(game)
    reply = my_turn.attempt()
    assert (len(reply["events"]), reply["board_unchanged"], "prompt" in reply) == (2, True, True)
    until_over = holds.attached(ala.get(f"{game}?wait=30&until=my_turn"))
    for caller in (bartek, ala):
        ok(caller.post(f"{game}/resign"))
    assert until_over.attempt()["status"] == "finished"


def test_only_those_who_see_the_same_share_an_answer(ala, bartek, celina, anonymous):
    game, waiting = start(ala, bartek, visibility="public"), create(ala, OPEN, visibility="public")
    for route in ("?wait=30&since=", "/events?wait=30&after="):
        asked = [
            holds.attached(one.get(f"{game}{route}3")).question for one in (ala, bartek, celina, anonymous)
        ]
        assert len(set(asked)) == 3 and asked[2] == asked[3]
        # Either of these may yet take the open seat.
        assert len({holds.attached(one.get(f"{waiting}{route}1")).question for one in (bartek, celina)}) == 2
