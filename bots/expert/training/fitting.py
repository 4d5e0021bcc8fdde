"""Temporal-difference targets, and gradient steps towards them."""

from dataclasses import dataclass

import numpy as np

from bots.expert.network import POINTS, Bytes, Floats, Network, read_outputs, steepness
from bots.expert.sight.units import ONE
from bots.expert.training.selfplay import Story

BATCH = 512
_WIN_WEIGHT = 1.0  # of the error in the chance, beside that in the lead
_HUBER = 1.5  # in units of POINTS; larger errors pull no harder
_MOMENTUM, _SQUARES = 0.9, 0.995  # Adam's two decays
_WEIGHT_DECAY = 0.02
_AVERAGING = 0.004  # the share of each step's weights in the network that plays


@dataclass
class Lessons:
    rows: Bytes
    leads: Floats  # so far
    final_leads: Floats
    chances: Floats


def lessons(network: Network, stories: list[Story], trust: float, discount: float) -> Lessons:
    """TD(λ) returns, with λ = `trust` and with `discount` for each round, as if nobody had had whims."""
    rows = np.concatenate([story.rows for story in stories])
    leads, rounds, lost_leads, lost_chances = (
        np.concatenate([getattr(story, name) for story in stories])
        for name in ("leads", "rounds", "lost_leads", "lost_chances")
    )
    parts = [
        network.judge(rows[at : at + BATCH], leads[at : at + BATCH]) for at in range(0, len(rows), BATCH)
    ]
    guessed_leads, guessed_chances = (np.concatenate(column) for column in zip(*parts, strict=True))
    lengths = np.array([len(story.leads) for story in stories])
    ends = lengths.cumsum()
    # All stories are walked back together. These hold what follows the row at hand.
    next_lead = np.array([story.final_lead for story in stories], np.float32)
    next_final = next_lead.copy()
    next_chance = np.array([story.won for story in stories], np.float32)
    final_leads, chances = np.empty_like(leads), np.empty_like(leads)
    for back in range(1, lengths.max() + 1):
        live = np.flatnonzero(lengths >= back)
        at = ends[live] - back
        to_come = discount ** rounds[at] * (next_final[live] - next_lead[live])
        final_leads[at] = next_lead[live] + to_come + lost_leads[at]
        chances[at] = next_chance[live] + lost_chances[at]
        kept = trust ** rounds[at]
        next_lead[live] = leads[at]
        next_final[live] = kept * final_leads[at] + (1 - kept) * guessed_leads[at]
        next_chance[live] = kept * chances[at] + (1 - kept) * guessed_chances[at]
    return Lessons(rows, leads, final_leads, np.clip(chances, 0, 1))


class Learner:
    """AdamW on a network whose inputs are centred and scaled. Its running average is the one that plays."""

    def __init__(self, network: Network) -> None:
        self.average = [layer.copy() for layer in network.layers]
        self.layers = [network.layers[0] * ONE, *(layer.copy() for layer in network.layers[1:])]
        self.centre = np.zeros(len(network.layers[0]), np.float32)
        self.momenta = [np.zeros_like(layer) for layer in self.layers]
        self.squares = [np.zeros_like(layer) for layer in self.layers]
        self.steps = 0

    def network(self) -> Network:
        return Network(tuple(layer.copy() for layer in self.average))

    def study(self, taught: Lessons, rate: float, rng: np.random.Generator) -> float:
        """One pass in a random order. Returns the root of the mean squared error of the lead, in points."""
        centre = taught.rows[::16].mean(axis=0, dtype=np.float32) / ONE
        self.layers[1] += (centre - self.centre) @ self.layers[0]
        self.centre = centre
        order = rng.permutation(len(taught.rows))
        errors = []
        for start in range(0, len(order), BATCH):
            gradients, error = self.gradients(taught, order[start : start + BATCH])
            self._step(gradients, rate)
            errors.append(error)
        return float(np.mean(errors) ** 0.5)

    def gradients(self, taught: Lessons, chosen: np.typing.NDArray[np.intp]) -> tuple[list[Floats], float]:
        values = [taught.rows[chosen] * np.float32(1 / ONE)]
        values[0] -= self.centre
        last = len(self.layers) - 2
        for number in range(0, last + 1, 2):
            sums = values[-1] @ self.layers[number] + self.layers[number + 1]
            values.append(np.maximum(sums, 0) if number < last else sums)
        outputs = values.pop()
        final, chances = read_outputs(outputs, taught.leads[chosen])
        miss = final - taught.final_leads[chosen]
        surprise = _WIN_WEIGHT * (chances - taught.chances[chosen])
        # The chance reads the lead, but doesn't pull on it.
        columns = [np.clip(miss / POINTS, -_HUBER, _HUBER), surprise * steepness(outputs) * final, surprise]
        pull = np.stack(columns, axis=1) / np.float32(len(chosen))
        gradients: list[Floats] = []
        for number in range(last, -1, -2):
            inputs = values.pop()
            gradients = [inputs.T @ pull, pull.sum(axis=0), *gradients]
            if number:
                pull = (pull @ self.layers[number].T) * (inputs > 0)
        return gradients, float(np.mean(miss**2))

    def _step(self, gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        size = rate * (1 - _SQUARES**self.steps) ** 0.5 / (1 - _MOMENTUM**self.steps)
        for layer, gradient, momentum, square in zip(
            self.layers, gradients, self.momenta, self.squares, strict=True
        ):
            gradient += 1e-12  # or a silent unit's averages decay into the processor's slow, tiny numbers
            momentum += (1 - _MOMENTUM) * (gradient - momentum)
            square += (1 - _SQUARES) * (gradient * gradient - square)
            layer -= size * momentum / (np.sqrt(square) + 1e-7)
            if layer.ndim > 1:
                layer *= 1 - rate * _WEIGHT_DECAY
        first, bias = self.layers[:2]
        share = max(_AVERAGING, 10 / (self.steps + 9))
        for average, layer in zip(
            self.average, [first / ONE, bias - self.centre @ first, *self.layers[2:]], strict=True
        ):
            average += share * (layer - average)
