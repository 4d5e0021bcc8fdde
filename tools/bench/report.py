"""Printing figures beside their targets."""

from collections.abc import Sequence
from statistics import quantiles


def report(what: str, figures: str, value: float | None = None, target: str = "") -> None:
    """`target`, such as ">=0.8", bounds `value`."""
    verdict = ""
    if value is not None:
        bound = float(target[2:]) if target else 0
        met = value >= bound if target.startswith(">=") else value <= bound
        verdict = f" -> {value:.2f}" + (f" (target {target}: {'met' if met else 'MISSED'})" if target else "")
    print(f"{what}: {figures}{verdict}", flush=True)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms"


def p95(values: Sequence[float]) -> float:
    return quantiles(values, n=20)[-1]
