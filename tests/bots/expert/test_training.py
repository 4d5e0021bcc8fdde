import io
import json
import pickle

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from bots.expert.network import POINTS, Network, bundled_network, load_network, read_outputs
from bots.expert.sight.rows import WIDTH
from bots.expert.training.fitting import Learner, Lessons, lessons
from bots.expert.training.selfplay import Story, play
from bots.expert.training.tables import Tables
from tests.bots.positions import changed_edition, edition_data


def run(*arguments):
    call_command(*map(str, arguments), stdout=(out := io.StringIO()))
    return out.getvalue()


def random_lessons(rng, count):
    """The final lead is the lead so far plus the difference of two features."""
    rows = rng.integers(0, 16, (count, WIDTH), np.uint8)
    rows[:, 8:] = 0
    leads = rng.normal(0, 10, count).astype(np.float32)
    final = leads + rows[:, 0] - rows[:, 1]
    return Lessons(rows, leads, final, 1 / (1 + np.exp(-final / 5)))


def test_the_gradient_is_that_of_the_leads_error():
    rng = np.random.default_rng(1)
    network, taught = Network.untrained((6, 4), rng), random_lessons(rng, 40)
    for bias in network.layers[1:-1:2]:
        bias += 3  # so that no unit is at its kink
    network.layers[-2][:, 0] += 0.1
    learner = Learner(network)
    taught.chances[:] = learner.network().judge(taught.rows, taught.leads)[1]  # so that they pull on nothing
    taught.final_leads[:] = network.judge(taught.rows, taught.leads)[0] + rng.uniform(-9, 9, 40)
    everything = np.arange(40)
    gradients, _ = learner.gradients(taught, everything)
    for layer, gradient in zip(learner.layers, gradients, strict=True):
        place = np.unravel_index(np.abs(gradient).argmax(), gradient.shape)
        errors = []
        for change in (0.01, -0.02):
            layer[place] += change
            errors.append(learner.gradients(taught, everything)[1] / (2 * POINTS**2))
        layer[place] += 0.01
        assert (errors[0] - errors[1]) / 0.02 == pytest.approx(gradient[place], rel=0.1)


def test_studying_teaches_the_network_that_plays():
    rng = np.random.default_rng(2)
    learner = Learner(Network.untrained((16, 8), rng))
    for _ in range(12):
        learner.study(random_lessons(rng, 20_000), 0.005, rng)
    unseen = random_lessons(rng, 1000)
    final, chances = learner.network().judge(unseen.rows, unseen.leads)
    assert np.abs(final - unseen.final_leads).mean() < 0.5
    assert np.abs(chances - unseen.chances).mean() < 0.03


def test_a_greater_lead_is_never_a_smaller_chance():
    outputs = np.random.default_rng(3).normal(0, 3, (200, 3)).astype(np.float32)
    behind, ahead = (read_outputs(outputs, np.full(200, lead, np.float32))[1] for lead in (-5, 5))
    assert (ahead >= behind).all() and (ahead > behind).any()


@pytest.mark.parametrize(("trust", "expected"), [(1.0, [12, 12, 10]), (0.0, [3, 9, 10])])
def test_targets_lie_between_the_next_guess_and_the_result_without_whims(trust, expected):
    guesses_no_change = Network((np.zeros((WIDTH, 3), np.float32), np.zeros(3, np.float32)))
    leads, rounds, lost, nothing = np.array([[0, 3, 7], [1, 1, 1], [0, 2, 0], [0, 0, 0]], np.float32)
    story = Story(np.zeros((3, WIDTH), np.uint8), leads, rounds, lost, nothing, final_lead=10, won=1)
    assert lessons(guesses_no_change, [story], trust, discount=1).final_leads.tolist() == expected


def test_a_game_of_self_play_follows_from_its_seed_and_adds_up():
    tables = Tables([changed_edition(round_limit=6)])
    for seed in "abc":
        played, again = (play(bundled_network(), tables, seed) for _ in range(2))
        assert [story.rows.tobytes() for story in played.stories] == [s.rows.tobytes() for s in again.stories]
        assert sum(story.won for story in played.stories) == pytest.approx(1)
        assert sum(story.final_lead for story in played.stories) == pytest.approx(0, abs=1e-6)
        assert all(story.rounds.sum() == pytest.approx(6) for story in played.stories)


def test_train_goes_on_from_its_checkpoint_and_the_arena_plays_its_network(tmp_path):
    edition, output = tmp_path / "short.json", tmp_path / "network.npz"
    edition.write_text(json.dumps(edition_data(round_limit=3)))
    common = ["--edition", edition, "--processes=1"]
    assert run("train", output, "--games=2", *common).startswith("2 games: ")
    first = load_network(output).digest()
    assert "games: " not in run("train", output, "--games=2", *common)
    assert load_network(output).digest() == first
    assert run("train", output, "--games=3", *common).startswith("3 games: ")
    assert load_network(output).digest() != first
    assert "2 games of 3.0 rounds" in run("arena", f"expert:50@{output}", "easy", "--games=2", *common)


@pytest.mark.parametrize(
    ("write", "reason"),
    [
        (lambda file: file.write(b"weights"), "is no .npz file"),
        (lambda file: pickle.dump([1.0], file), "is no .npz file"),
        (lambda file: np.savez(file, np.array([{}], object)), "is no .npz file"),
        (lambda file: np.savez(file, np.zeros((7, 3)), np.zeros(3)), f"from {WIDTH} features"),
        (lambda file: np.savez(file), f"from {WIDTH} features"),
        (lambda file: np.savez(file, np.full((WIDTH, 3), np.nan), np.zeros(3)), "not numbers"),
        (lambda file: np.savez_compressed(file, np.zeros(9_000_000)), "over 64 MB"),
    ],
)
def test_a_bad_network_is_refused_with_its_cause(tmp_path, write, reason):
    with (path := tmp_path / "bad.npz").open("wb") as file:
        write(file)
    with pytest.raises(CommandError, match=reason):
        run("arena", f"expert@{path}", "easy")
    with pytest.raises(CommandError, match=reason):
        run("train", tmp_path / "new.npz", "--start", path)


def test_a_file_that_is_no_checkpoint_is_left_alone(tmp_path):
    bundled_network().save(checkpoint := tmp_path / "new.npz.checkpoint")
    before = checkpoint.read_bytes()
    with pytest.raises(CommandError, match="checkpoint"):
        run("train", tmp_path / "new.npz")
    assert checkpoint.read_bytes() == before
