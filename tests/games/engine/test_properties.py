"""What holds in every position of seeded random games, and of the conformance games, which reach the end."""

import json
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from games.engine import (
    IllegalAction,
    State,
    deal,
    describe,
    dump,
    load,
    play,
    read_record,
    reshuffled,
    sample,
    view,
)
from games.engine.cards import CARD_TABLE, CARDS
from games.engine.pieces.dealing import campfire_deck, hiking_deck
from games.engine.playout import play_randomly
from games.engine.rules.movement import occupied_fields, route
from games.engine.things import RESOURCES
from tests.games.engine.positions import CONFORMANCE, EDITION, edition_with, position


def scarce(data):
    """Runs out of everything, and hands out campfire cards in unusual places."""
    data["round_limit"] = 60
    data["bank"] = dict.fromkeys(data["bank"], 4) | {"endorphin": 14}
    data["hiking_cards"] = {card: {"copies": 1, "price": 1} for card in data["hiking_cards"]}
    data["start_tile"]["fields"]["e"]["gain"] = {"campfire": 2, "herb": 2}
    data["start_tile"]["fields"]["f"]["trades"].append({"pay": {"herb": 1}, "gain": {"campfire": 1}})
    data["start_tile"]["edges"]["north"] = {"campfire": 1, "endorphin": 1}


@cache
def games():
    """Each game as a list of (position, the action taken), ending with (the last position, None)."""
    found = []
    for name in ("two-campfires", "five-purposeful"):
        record = read_record((CONFORMANCE / f"{name}.json").read_bytes())
        found.append(_played(record.start(), lambda state, actions=iter(record.actions): next(actions, None)))  # noqa: B008
    lean = edition_with(scarce)
    for seed, (edition, players) in enumerate([(EDITION, 2), (EDITION, 4), (lean, 2), (lean, 3), (lean, 5)]):
        rng = Random(seed)
        start = State(edition, deal(edition, players, rng))
        found.append(
            _played(start, lambda state, rng=rng: None if state.ended else rng.choice(state.legal()))
        )
    return found


def _played(state, choose):
    steps = []
    while action := choose(state):
        steps.append((state.copy(), action))
        state.apply(action)
    return [*steps, (state, None)]


def positions(every=1):
    """Every position of the rarer steps, and one in `every` of the others."""
    return [
        state
        for game in games()
        for number, (state, _) in enumerate(game)
        if number % every == 0 or state.step not in ("play_card", "arrival", "sell", "trade")
    ]


def test_the_games_reach_every_step_but_the_free_peak_and_both_endings():
    assert {state.step for state in positions()} >= {
        *("play_card", "arrival", "trade", "add_peak", "sell", "retire", "harvest", "pack", "buy"),
        *("discard", "keep", "bury"),
    }
    assert {state.ended for state in positions()} == {None, "end_conditions", "round_limit"}


def test_goods_endorphins_and_cards_are_conserved():
    for state in positions():
        holders = [
            state.bank,
            *(hiker.goods for hiker in state.hikers),
            *([*c, 0] for c in state.lying.values()),
        ]
        assert [sum(counts) for counts in zip(*holders, strict=True)] == state.edition.bank
        assert min(min(counts) for counts in holders + [hiker.hand for hiker in state.hikers]) >= 0
        data = dump(state)
        cards, campfires = Counter(data["hiking"]), Counter(data["campfire"] + data.get("drawn", []))
        for hiker, seat in zip(state.hikers, data["seats"], strict=True):
            cards += Counter(dict(zip(CARDS, hiker.hand, strict=True))) + Counter(
                seat["played"] + seat["retired"]
            )
            campfires.update(seat["campfires"])
        assert cards == Counter(hiking_deck(state.edition) + list(CARDS[:5]) * state.players)
        assert campfires == Counter(campfire_deck(state.edition))
        placed = [size for cairn in state.stones.values() for _, size in cairn]
        kept = [size for hiker in state.hikers for size in hiker.stones]
        assert sorted(placed + kept) == sorted(state.edition.stones * state.players)


def test_there_is_always_a_real_action_until_the_end():
    for state in positions():
        legal = state.legal()
        assert len(set(legal)) == len(legal)
        assert bool(set(legal) - {"end_turn"}) == (state.ended is None)


def test_a_backpack_is_overfull_exactly_while_discarding():
    for state in positions():
        assert any(sum(hiker.goods[:6]) > 10 for hiker in state.hikers) == (state.step == "discard")


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_game_ends(players):
    assert 10 * 120 * players <= play_randomly(EDITION, players, 10, Random(players)) < 10 * 1000 * players


def test_every_position_survives_saving_and_loading():
    for game in games():
        for (state, action), (following, _) in pairwise(game):
            loaded = load(state.edition, json.loads(json.dumps(dump(state), sort_keys=True)))
            assert loaded.legal() == state.legal()
            assert view(loaded, state.seat) == view(state, state.seat)
            loaded.apply(action)
            assert dump(loaded) == dump(following)
        assert view(load(following.edition, dump(following)), 0) == view(following, 0)


def test_a_dump_of_another_format_or_edition_is_refused():
    with pytest.raises(ValueError, match="format 2"):
        load(EDITION, dump(position()) | {"format": 2})
    with pytest.raises(ValueError, match="belongs to the edition 'other'"):
        load(EDITION, dump(position()) | {"edition": "other"})


def test_every_legal_action_applies_to_a_copy_and_leaves_the_original():
    for state in positions(every=10):
        before = dump(state)
        for action in state.legal():
            state.copy().apply(action)
        state.legal().clear()
        assert dump(state) == before
        assert state.ended or state.legal()


def test_reshuffling_changes_nothing_for_any_viewer():
    rng, changed = Random(1), Counter()
    for state in positions(every=10):
        before = dump(state)
        for seat in (state.seat, (state.seat + 1) % state.players, None):
            other = reshuffled(state, seat, rng)
            assert json.dumps(view(other, seat)) == json.dumps(view(state, seat))
            changed.update(key for key, value in dump(other).items() if value != before[key])
    assert set(changed) == {"terrain_stack", "peak_stacks", "piles", "hiking", "campfire", "drawn"}


def test_an_action_that_does_not_reveal_shows_nothing_hidden():
    rng = Random(2)
    for state in positions(every=20):
        seat, other = state.seat, reshuffled(state, state.seat, rng)
        assert other.legal() == state.legal()
        for action in state.legal():
            assert describe(other, action) == describe(state, action)
            if not state.reveals(action):
                first, second = state.copy(), other.copy()
                assert play(first, action) == play(second, action)
                assert view(first, seat) == view(second, seat)


def test_a_refusal_changes_nothing_and_shows_nothing_hidden():
    rng = Random(3)
    ids = sorted({action for state in positions(every=5) for action in state.legal()})
    by_start = {}
    for action in ids:
        by_start.setdefault(action.rpartition(":")[0] or action, []).append(action)
    for state in positions(every=40):
        before, other = dump(state), reshuffled(state, state.seat, rng)
        for action in {rng.choice(group) for group in by_start.values()} - set(state.legal()):
            reasons = []
            for each in (state, other):
                try:
                    each.apply(action)
                except IllegalAction as error:
                    reasons.append(str(error))
            assert reasons[0] == reasons[1]
        assert dump(state) == before


def test_a_sample_gives_the_view_that_it_came_from():
    rng = Random(4)
    for state in positions(every=10):
        for seat in (state.seat, (state.seat + 1) % state.players, None):
            seen = json.loads(json.dumps(view(state, seat)))
            guess = sample(state.edition, seen, rng)
            assert view(guess, seat) == seen
            assert seat != state.seat or guess.legal() == state.legal()
            assert guess.step != "bury" or len(guess.legal()) > 1


def test_views_and_accounts_hold_no_null_and_one_hand():
    for game in games():
        for state, action in game[::7] + game[-1:]:
            seen = view(state, 1)
            assert ["hand" in seat for seat in seen["seats"]] == [seat == 1 for seat in range(state.players)]
            told = [describe(state, action), play(state.copy(), action)] if action else []
            assert "null" not in json.dumps([seen, view(state, None), told])


def test_an_account_adds_up_to_what_changed():
    triggers = 0
    for game in games():
        for (state, action), (following, _) in pairwise(game):
            told = play(state.copy(), action)
            change = Counter(told.get("gain"))
            change.subtract(told.get("pay", {told["good"]: 1} if told["kind"] == "discard" else {}))
            old, new = state.hiker.goods, following.hikers[state.seat].goods
            assert [change[good] for good in RESOURCES[:7]] == [b - a for a, b in zip(old, new, strict=True)]
            assert ("ends_turn" in told) == (following.turn > state.turn)
            triggers += "triggers_end" in told
    assert triggers == sum(game[-1][0].ended == "end_conditions" for game in games())


def test_cached_moves_agree_with_traced_paths_wherever_the_pawns_stand():
    rng = Random(5)
    state = games()[1][-1][0].copy()
    state.ended, state.step, board = None, "play_card", state.board
    near = [field.index for field in board.fields[:20] if field.kind != "site"]
    path_steps = {number: card.steps for number, card in enumerate(CARD_TABLE) if card.steps}
    for card in path_steps:
        state.hiker.hand[card] = 1
    for _ in range(400):
        for hiker, index in zip(state.hikers, rng.sample(near, state.players), strict=True):
            hiker.position = index
        state.options, occupied = None, occupied_fields(state)
        for card, steps in path_steps.items():
            targets = {board.index[a.split(":")[1]] for a in state.legal() if a.startswith(CARDS[card] + ":")}
            for target in targets:
                way = route(state, card, target)
                assert len(set(way)) == len(way)
                assert all(b in board.neighbours(a) for a, b in pairwise(way))
                counted = sum(not occupied & board.fields[index].bit for index in way)
                assert counted == steps or (CARDS[card], counted) == ("sightseeing", 1)
            assert not targets or targets == set(board.routes[state.hiker.position, card, occupied])
