"""The rules alone, on rows that are never stored."""

import copy
import itertools
import math
from random import Random

import pytest

from games.models import Player
from games.models.player import Rivalry
from games.services.ratings import rules, scale
from games.services.ratings.rules import Entry
from tools.population import PresentRule, ReleasedRule, Service

_keys = itertools.count(1)


def player(rating=None, sigma=scale.LEAST_SIGMA, **fields):
    row = Player(user_id=next(_keys), **fields)
    if rating is not None:
        scale.store(scale.Skill(rating, sigma), row)
    return row


def play(rule, *order):
    rule.rate([Entry(row, rank, 40, 40) for rank, row in enumerate(order, 1)])


def rating_after(entries, index):
    entries = copy.deepcopy(entries)
    rules.rate(entries, lambda *pair: Rivalry(), settled_people=math.inf)
    return entries[index].skill.rating


def test_no_way_of_losing_pays_at_any_table():
    rng = Random(1)
    for _ in range(150):
        size = rng.randint(2, 5)
        rows = [
            player(rng.uniform(300, 2200), rng.uniform(2, 8.4), settled=rng.random() < 0.5)
            for _ in range(size)
        ]
        entries = [Entry(row, rng.randint(1, size), 40, 40) for row in rows]
        me, before = entries[0], entries[0].skill.rating
        played_out = rating_after(entries, 0)
        me.own_turns = 25
        assert rating_after(entries, 0) <= min(before, played_out) + 1e-9
        me.own_turns, me.rank = 40, max(entry.rank for entry in entries[1:])
        if me.rank > min(entry.rank for entry in entries):
            assert rating_after(entries, 0) < before  # Last, and perhaps level with someone far stronger.
        me.rank = size + 1
        last = rating_after(entries, 0)
        me.left = entries[-1].left = True
        if size > 2:
            entries[-1].rank = me.rank
            assert rating_after(entries, 0) == pytest.approx(last) and last <= played_out + 1e-9


def test_nobody_loses_to_a_stand_in():
    carried, beaten = Entry(player(1000), 1, 40, 30), Entry(player(1000), 2, 40, 40)
    assert rating_after([carried, beaten], 0) == rating_after([carried, beaten], 1) == pytest.approx(1000)
    carried.own_turns = 37
    assert rating_after([carried, beaten], 0) > 1000 > rating_after([carried, beaten], 1)


@pytest.mark.parametrize("settled", [False, True])
def test_one_rival_gives_no_more_than_the_limit_however_the_games_are_arranged(settled):
    rule, farmer, rival, rng = PresentRule(), player(), player(1800), Random(2)
    for _ in range(300):
        rival.settled = settled
        play(rule, *([farmer, rival] if rng.random() < 0.9 else [rival, farmer]))
        assert farmer.rating <= 1000 + rules.RIVAL_POINTS


def test_new_accounts_give_no_more_than_the_limit_and_settle_nobody():
    rule, farmer = PresentRule(), player()
    for _ in range(50):
        play(rule, farmer, *(player() for _ in range(4)))
    assert (farmer.rating, farmer.settled) == (1000 + rules.NEWCOMER_POINTS, False)


def test_among_friends_the_better_stays_ahead_and_games_keep_counting():
    rule, rng, friends = PresentRule(), Random(3), [player() for _ in range(3)]
    ratings = []
    for _ in range(300):
        form = [skill - math.log(-math.log(rng.random())) for skill in (1, 0, -1)]
        play(rule, *(friends[index] for index in sorted(range(3), key=lambda index: -form[index])))
        ratings.append([friend.rating for friend in friends])
    late = ratings[100:]
    assert sum(best > middle > worst for best, middle, worst in late) > 0.8 * len(late)
    assert sum(one != other for one, other in itertools.pairwise(late)) > 0.9 * len(late)


def all_play_all(rule, size):
    circle = [player() for _ in range(size)]
    for pair in list(itertools.combinations(circle, 2)) * 2:
        play(rule, *pair)
    return {row.settled for row in circle}


@pytest.mark.parametrize(
    ("settled", "size", "settles"), [(0, 8, False), (0, 9, True), (30, 15, False), (30, 20, True)]
)
def test_a_circle_settles_by_itself_if_it_is_half_as_large_as_the_settled(settled, size, settles):
    rule = PresentRule()
    rule.settled = set(range(-settled, 0))
    assert all_play_all(rule, size) == {settles}


def test_a_ring_that_settles_first_does_not_shut_a_club_out():
    rule = PresentRule()
    assert all_play_all(rule, 20) == {True}
    assert all_play_all(rule, 15) == {True}


def test_losing_to_an_accomplice_who_is_provisional_for_a_while_makes_no_room():
    rule, farmer, accomplice = PresentRule(), player(), player()
    for _ in range(5):
        for _ in range(15):
            accomplice.settled = False  # As after three walkouts.
            play(rule, accomplice, farmer)
        for _ in range(15):
            play(rule, farmer, player())
        for _ in range(15):
            accomplice.settled = True
            play(rule, farmer, accomplice)
        assert farmer.rating <= 1000 + rules.NEWCOMER_POINTS + rules.RIVAL_POINTS


def test_one_loss_to_a_friend_does_not_undo_five_wins():
    rule, better, worse = PresentRule(), player(), player()
    for _ in range(5):
        play(rule, better, worse)
    before = better.rating
    play(rule, worse, better)
    assert before > better.rating > worse.rating + 20


def test_a_habit_of_walking_out_unsettles_a_rating_until_it_is_made_up_for():
    rule, quitter = PresentRule(), player(1300, settled=True, rated_games=30, witnesses=20)
    settled = []
    for _ in range(3):
        rule.rate([Entry(quitter, 2, 2, 2, left=True), Entry(player(), 1, 2, 2)])
        settled.append(quitter.settled)
    assert quitter.rating == 1300
    for _ in range(5):
        play(rule, quitter, player())
        settled.append(quitter.settled)
    assert settled == [True, True, False, False, False, False, False, True]


def test_resigning_settles_nobody():
    rule, quitter = PresentRule(), player()
    for _ in range(20):
        rule.rate([Entry(quitter, 2, 9, 9, left=True), Entry(player(1000, settled=True), 1, 9, 9)])
    assert (quitter.rated_games, quitter.settled) == (20, False)


@pytest.mark.parametrize(("weaker", "level"), list(itertools.pairwise(scale.LEVEL_WINS)))
def test_a_bot_that_wins_as_often_as_a_level_stays_at_its_mark(weaker, level):
    mark, wins = scale.Skill(scale.MARKS[level], scale.LEAST_SIGMA), scale.LEVEL_WINS[level]
    won, lost = (scale.after_duel(mark, scale.Skill(scale.MARKS[weaker], 0), rank, 2) for rank in (1, 3))
    assert wins * won.rating + (1 - wins) * lost.rating == pytest.approx(mark.rating, abs=0.1)


def test_beating_the_weakest_level_for_ever_reaches_no_higher_mark():
    rule, bot = PresentRule(), player()
    for _ in range(200):
        rule.rate([Entry(bot, 1, 40, 40), Entry(Player(), 2, 40, 0, mark=scale.MARKS["easy"])])
    assert bot.settled and bot.rating == scale.MARKS["easy"] + rules.LEVEL_POINTS < scale.MARKS["normal"]


def complaints(service):
    best = service.best_places()
    assert len(best) == 10
    found = [role for role, share in best.items() if share < 0.1]
    return found + ["order"] * (service.rank_correlation() < 0.85)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 5))])
def test_the_leaderboard_follows_skill_and_no_cheat_reaches_its_top_tenth(seed):
    assert complaints(Service(PresentRule(), seed).run()) == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1])
def test_nor_does_one_who_farms_from_the_first_day(seed):
    assert min(Service(PresentRule(), seed).run(farming_from=0).best_places().values()) >= 0.1


@pytest.mark.slow
def test_the_rule_of_release_1_0_0_fails_that():
    assert {"instant resignations", "new accounts"} <= set(complaints(Service(ReleasedRule(), 0).run()))
