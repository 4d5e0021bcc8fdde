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
    events,
    play_actions,
    recorded,
    rest,
    start,
    stored,
)

LEAN_ONLY = ("events", "has_more_events", "board_unchanged")


class Client:
    """Merges with only the boards that it has held. Its `log`, from `/events`, checks the replies."""

    def __init__(self, caller, game):
        self.caller, self.game, self.boards, self.log = caller, game, {0: None}, []

    def merged(self, method, route, since, body=None):
        reply = ok(self.caller.request(method, f"{self.game}{route}?since={since}", body))
        view = {key: value for key, value in reply.items() if key not in LEAN_ONLY}
        if reply["board_unchanged"]:
            view["board"] = self.boards[since]
        assert reply["board_unchanged"] == (view["board"] == self.boards[since]) == ("board" not in reply)
        if len(self.log) < view["version"]:
            self.log += events(self.caller, self.game, len(self.log))
        missed = self.log[since:]
        assert reply["events"] == missed[: lean.MAX_EVENTS]
        assert reply["has_more_events"] == (len(missed) > lean.MAX_EVENTS)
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
    game_id, version = stored(game).pk, stored(game).version
    for action in record["actions"][:length]:
        ala.checks_replies = rng.random() < 0.04  # The check is slow.
        seat, turn, reveals = state.seat, state.turn, state.reveals(action)
        state.apply(action)
        batch.append(action)
        body = {"version": version, "actions": list(batch)}
        if seat == 0 and not reveals:
            whole = ok(ala.post(f"{game}/preview", **body))
            assert client.merged("POST", "/preview", client.any_since(rng), body) == whole
        if not reveals and state.turn == turn and rng.random() < 0.7:
            continue
        version += len(batch)
        batch.clear()
        if seat == 0:
            sent.append(body)
            first, retry = (
                client.merged("POST", "/moves", client.any_since(rng), each)
                for each in (body, rng.choice(sent))
            )
            assert first == retry == ok(ala.get(game))
        else:
            assert moves.submit_for_bot(game_id=game_id, **body)
            if rng.random() < 0.25:
                assert client.merged("GET", "", client.any_since(rng)) == ok(ala.get(game))


def test_a_board_that_changed_and_changed_back_is_left_out(ala, bartek):
    deal = recorded("two-purposeful")
    deal["setup"]["hiking"].sort(key=lambda card: card != "small_harvest")
    game = start(ala, bartek, deal=deal)

    def play(*actions):
        play_actions([ala, bartek], game, actions)
        return stored(game).version

    def is_left_out(since, *previewed):
        if not previewed:
            return "board" not in ok(bartek.get(f"{game}?since={since}"))
        body = {"version": stored(game).version, "actions": previewed}
        return "board" not in ok(bartek.post(f"{game}/preview?since={since}", **body))

    play("camp:rest", "camp:rest", "learning:buy:small_harvest", "camp:rest")
    bare = play("walk:-1,0", "end_turn", "camp:rest")
    with_herb = play("small_harvest:harvest:herb", "camp:rest", "march:0,0", "end_turn")
    assert (is_left_out(bare), is_left_out(with_herb)) == (False, True)
    taking = ("walk:-1,0", "pick_up:herb:1")
    assert (is_left_out(bare, *taking), is_left_out(with_herb, *taking)) == (True, False)
    play(*taking)
    assert (is_left_out(bare), is_left_out(with_herb)) == (True, False)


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
