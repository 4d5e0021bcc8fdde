"""Whatever rivals, clocks and the owner do, a turn played from a plan is one that was previewed, as it was.

The model knows only what the API showed each owner, and replays the stored moves on an engine of its own.
"""

from collections import Counter
from random import Random

import pytest

from games import engine
from games.models import Move, snapshots
from games.plans import rehearsal
from games.plans.models import Plan
from games.services import moves
from tests.api import Caller, ok
from tests.games.plans.support import preview, put, set_position, work
from tests.games.support import move, play_actions, recorded, start, stored

CLOCK = 3600
RECORDS = ["two-scarce", "three-mixed", "two-campfires", "four-erratic"]
TOLD_OF_A_REVEAL = ("pay", "gain", "points")


def holdings(seat):
    kept = (
        "position",
        "endorphins",
        "backpack",
        "hand",
        "stones",
        "badges",
        "panoramas",
        "campfires",
        "score",
    )
    return {key: seat[key] for key in kept}


def held_by(state, seat):
    return holdings(engine.view(state, seat)["seats"][seat])


class Evening:
    def __init__(self, seed, clock):
        self.rng, self.clock, self.tally = Random(seed), clock, Counter()
        record = recorded(RECORDS[seed % len(RECORDS)])
        self.people = [self.signed_in(f"Hiker{seat}") for seat in range(record["players"])]
        self.game = start(*self.people, deal=record, turn_seconds=CLOCK)
        play_actions(self.people, self.game, record["actions"][: self.rng.randrange(20, 60)])
        self.mirror = snapshots.read(stored(self.game))
        self.empty_the_bank()
        self.known = set(Move.objects.values_list("version", flat=True))
        #: By seat: the turns that may still be played for it, each with what its preview showed.
        self.meant = [[] for _ in self.people]

    def signed_in(self, name):
        caller = Caller.named(name)
        caller.checks_replies = False
        return caller

    def empty_the_bank(self):
        """Nearly, so that what one player takes is often what another had counted on."""
        self.mirror.bank[:7] = [self.rng.randint(0, 3) for _ in range(7)]
        self.mirror.options = None
        set_position(self.game, self.mirror)

    def step(self):
        deeds = {self.plans: 8, self.moves: 8, self.works: 12, self.waits: 1, self.changes_mind: 2}
        deeds[self.rivals_drain_the_bank] = 3
        [deed] = self.rng.choices(list(deeds), list(deeds.values()))
        by_hand = deed(self.rng.randrange(len(self.people)))
        for made in Move.objects.exclude(version__in=self.known).order_by("version"):
            self.known.add(made.version)
            if made.played_by == "person" and not by_hand:
                self.check(made)
            else:
                self.meant[made.seat] = []
                for action in made.actions:
                    self.mirror.apply(action)

    def check(self, made):
        assert self.meant[made.seat], f"nobody meant {made.actions}"
        actions, shown = self.meant[made.seat].pop(0)
        assert made.actions == actions
        turn = self.mirror.turn
        for action in actions[:-1]:
            self.mirror.apply(action)
        if self.mirror.reveals(actions[-1]):
            told = engine.describe(self.mirror, actions[-1])
            assert [self.own(made.seat), *map(told.get, TOLD_OF_A_REVEAL)] == shown
            assert not self.meant[made.seat]
            self.mirror.apply(actions[-1])
        else:
            self.mirror.apply(actions[-1])
            assert ([self.own(made.seat)], self.mirror.turn) == (shown, turn + 1)
        self.tally["played"] += 1

    def own(self, seat):
        return held_by(self.mirror, seat)

    def plans(self, seat):
        caller, meant, turn = self.people[seat], [], []
        wanted, reply = self.rng.randint(1, 4), preview(caller, self.game)
        if reply.status_code == 409:
            return
        shown = ok(reply)
        while len(meant) < wanted and "prompt" in shown:
            action = self.rng.choice(shown["prompt"]["actions"])
            turn = [*turn, action["id"]]
            if action["reveals"]:
                meant.append((turn, [holdings(shown["seats"][seat]), *map(action.get, TOLD_OF_A_REVEAL)]))
                break
            shown = ok(preview(caller, self.game, *[actions for actions, _ in meant], turn))
            if shown.get("step", "play_card") == "play_card":
                meant.append((turn, [holdings(shown["seats"][seat])]))
                turn = []
        if meant:
            sent = {"version": shown["version"], "stop_on_peak": self.rng.random() < 0.3}
            for _sending in range(self.rng.randint(1, 2)):
                ok(put(caller, self.game, *[actions for actions, _ in meant], **sent))
            self.meant[seat] = meant

    def moves(self, _seat):
        game, action = stored(self.game), self.rng.choice(sorted(self.mirror.legal()))
        if game.bot_must_move:
            moves.submit_for_bot(game_id=game.pk, version=game.version, actions=[action])
        else:
            ok(move(self.people[game.active_seat], self.game, action))
        return True

    def rivals_drain_the_bank(self, _seat):
        if self.mirror.step == "play_card":
            self.empty_the_bank()

    def works(self, _seat):
        work()
        assert not Plan.objects.filter(status="waiting", user=stored(self.game).awaiting_id).exists()

    def waits(self, _seat):
        self.clock.runs(seconds=self.rng.choice([1, CLOCK * 0.8, CLOCK + 1]))

    def changes_mind(self, seat):
        seat = next((each for each, meant in enumerate(self.meant) if meant), seat)
        caller, how = self.people[seat], self.rng.random()
        if how < 0.3:
            caller.delete(f"{self.game}/plan")
        elif how < 0.95:
            ok(caller.delete("/tokens/current"))
            self.people[seat] = self.signed_in(caller.user.username)
        else:
            ok(caller.post(f"{self.game}/resign"))
        self.meant[seat] = []

    def goes_on(self, steps):
        for _ in range(steps):
            if stored(self.game).status != "active":
                break
            self.step()
        return self.tally


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_turn_from_a_plan_is_one_that_its_owner_previewed(clock, settings, seed):
    settings.THROTTLE = False
    assert Evening(seed, clock).goes_on(100)["played"] > 0


def random_turn(state, seat, rng):
    """One that reveals nothing, with what its preview showed."""
    shown, actions = rehearsal.imagined(state, seat), []
    number = shown.turn
    while shown.turn == number:
        if not (plain := sorted(one for one in shown.legal() if not shown.reveals(one))):
            return None
        actions.append(rng.choice(plain))
        shown.apply(actions[-1])
    return rehearsal.rehearse(state, seat, [actions])[0], held_by(shown, seat)


def test_a_turn_that_is_let_through_leaves_its_owner_as_its_preview_did():
    """The quick half: turns are planned at any moment of a rival's turn, and the bank keeps changing."""
    record, rng, planned, fates = recorded("three-mixed"), Random(0), {}, Counter()
    state = engine.parse_record(record).start()
    for action in record["actions"]:
        come = state.copy()
        come.bank[:7], come.options = [rng.randint(0, 3) for _ in range(7)], None
        if left := planned.pop(state.seat, None):
            turn, shown = left
            stop = rehearsal.objection(come, turn, stop_on_peak=False, stop_on_end=False)
            fates[stop and stop.reason] += 1
            if not stop:
                for each in turn["actions"]:
                    come.apply(each)
                assert (held_by(come, state.seat), come.turn) == (shown, turn["number"] + 1)
        else:
            seat = (state.seat + rng.randint(1, 2)) % 3
            planned[seat] = random_turn(come, seat, rng)
        state.apply(action)
    assert fates.keys() == {None, "illegal_action", "outcome_changed"}
