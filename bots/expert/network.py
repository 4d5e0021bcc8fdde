"""The value network: from a row, the lead that a seat can expect at the end, and its chance to win."""

import hashlib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from bots.expert.arrays import read_arrays, write_arrays
from bots.expert.sight.rows import WIDTH
from bots.expert.sight.units import ONE

threadpool_limits(1, "blas")  # The products are small, and other cores have other work.

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]

OUTPUTS = 3  # the change of the lead, and the slope and offset of the odds of winning against the final lead
POINTS = np.float32(10)  # in one unit of an output
WIN_POINTS = 12.0  # what a sure win is worth beside the lead, when turns are compared


@dataclass(frozen=True, eq=False)
class Network:
    layers: tuple[Floats, ...]  # weights and biases in turn; all but the last pair are followed by a ReLU

    @classmethod
    def untrained(cls, hidden: tuple[int, ...], rng: np.random.Generator) -> "Network":
        sizes = (WIDTH, *hidden, OUTPUTS)
        layers = []
        for number, (before, after) in enumerate(pairwise(sizes)):
            spread = 0.01 if after == OUTPUTS else (1 / before) ** 0.5 / (ONE if number == 0 else 1)
            layers += [rng.normal(0, spread, (before, after)), np.zeros(after)]
        return cls(tuple(layer.astype(np.float32) for layer in layers))

    def outputs(self, rows: Bytes) -> Floats:
        values = rows.astype(np.float32)
        last = len(self.layers) - 2
        for number in range(0, last + 1, 2):
            values = values @ self.layers[number]
            values += self.layers[number + 1]
            if number < last:
                np.maximum(values, 0, out=values)
        return values

    def judge(self, rows: Bytes, leads: Floats) -> tuple[Floats, Floats]:
        """The final leads and the chances to win, given the leads so far."""
        return read_outputs(self.outputs(rows), leads)

    def digest(self) -> str:
        return hashlib.sha256(b"".join(layer.tobytes() for layer in self.layers)).hexdigest()

    def save(self, path: Path) -> None:
        write_arrays(path, {f"layer{n}": layer.astype(np.float16) for n, layer in enumerate(self.layers)})


def read_outputs(outputs: Floats, leads: Floats) -> tuple[Floats, Floats]:
    final = leads + POINTS * outputs[:, 0]
    half = np.float32(0.5)
    return final, half + half * np.tanh(half * (steepness(outputs) * final + outputs[:, 2]))


def steepness(outputs: Floats) -> Floats:
    return np.asarray(np.exp(np.minimum(outputs[:, 1], 3)) / POINTS, np.float32)


def as_matrix(rows: list[bytes]) -> Bytes:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), WIDTH)


def load_network(path: Path) -> Network:
    """Read a file of `Network.save`; a ValueError names what is wrong with it."""
    return checked(list(read_arrays(path).values()), path)


def checked(layers: list[NDArray[Any]], path: Path) -> Network:
    sizes = [WIDTH, *(bias.size for bias in layers[1:-1:2]), OUTPUTS]
    shapes = [shape for pair in pairwise(sizes) for shape in (pair, pair[1:])]
    if [layer.shape for layer in layers] != shapes:
        raise ValueError(f"{path}: must hold layers that lead from {WIDTH} features to {OUTPUTS} outputs")
    if not all(layer.dtype.kind == "f" and np.isfinite(layer).all() for layer in layers):
        raise ValueError(f"{path}: some of its weights are not numbers")
    return Network(tuple(layer.astype(np.float32) for layer in layers))


@cache
def bundled_network() -> Network:
    return load_network(Path(str(files("bots.expert") / "network.npz")))
