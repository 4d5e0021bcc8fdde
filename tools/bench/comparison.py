"""The working tree against another revision. The sides take turns, so that a noisy moment falls on all."""

import asyncio
from collections.abc import Sequence
from statistics import median

from tools.bench import revisions
from tools.bench.contender import Contender, Players
from tools.bench.options import UNLIMITED, Options
from tools.bench.report import ms, report
from tools.bench.scripts import write_scripts
from tools.cluster import ROOT, Cluster


def compare(options: Options, revision: str) -> None:
    with revisions.unpacked(revision) as tree, Cluster(**UNLIMITED) as theirs, Cluster(**UNLIMITED) as ours:
        scripts = write_scripts(options.deals)
        then, now = Contender(theirs, tree, scripts), Contender(ours, ROOT, scripts)
        seconds = options.seconds * (options.rounds + 1)
        old, plain, lean = Players(then, seconds), Players(now, seconds), Players(now, seconds, lean=True)
        asyncio.run(_take_turns([old, plain, lean], options))
        speeds: dict[Contender, list[float]] = {then: [], now: []}
        for seed in range(options.rounds):
            for contender in (then, now) if seed % 2 else (now, then):
                speeds[contender].append(contender.simulate(seed))

        print(f"The working tree, then {revision}: medians of {options.rounds} alternating rounds")
        _report_ratio("Durable moves", plain.rates, old.rates, ">=0.9")
        _report_ratio("Moves with since and gzip, against plain ones", lean.rates, old.rates, ">=1.25")
        _report_ratio("Actions of simulate", speeds[now], speeds[then], ">=0.9")
        for name, side in [("plain", plain), ("with since and gzip", lean), (f"in {revision}", old)]:
            parts = ", ".join(f"{part} {ms(used / side.moves)}" for part, used in side.cpu_seconds.items())
            total, size = sum(side.cpu_seconds.values()) / side.moves, side.reply_bytes / side.moves / 1000
            report(f"A move, {name}", f"CPU {ms(total)} ({parts}); reply {size:.1f} KB")
        stored, before = now.bytes_per_game() / 1000, then.bytes_per_game() / 1000
        report("Stored for a whole two-player game", f"{stored:.0f} KB, {before:.0f} KB", stored / before)


async def _take_turns(sides: list[Players], options: Options) -> None:
    for side in sides:
        await side.take_turn(options.seconds)
        side.forget()  # That was the warm-up.
    for number in range(options.rounds):
        first = number % len(sides)
        for side in sides[first:] + sides[:first]:
            await side.take_turn(options.seconds)


def _report_ratio(what: str, ours: Sequence[float], theirs: Sequence[float], target: str) -> None:
    """The ratio is the median of the rounds' own, which a machine that drifts in speed leaves alone."""
    ratios = sorted(mine / other for mine, other in zip(ours, theirs, strict=True))
    quarter = len(ratios) // 4
    low, high = ratios[quarter], ratios[-1 - quarter]
    spread = f"ratios {ratios[0]:.2f}-{ratios[-1]:.2f}, their middle half {low:.2f}-{high:.2f}"
    report(what, f"{median(ours):,.0f}/s, {median(theirs):,.0f}/s; {spread}", median(ratios), target)
