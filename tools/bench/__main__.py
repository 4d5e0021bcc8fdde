import argparse
import os
import platform
import resource
from dataclasses import fields, replace

import django

from tools.bench import comparison, fairness, overload, tournament, traffic, watchers
from tools.bench.options import COMPARISON, SMOKE, UNLIMITED, Options
from tools.bench.services import SHAPES
from tools.cluster import Cluster, clean_environment, run_tool

#: Methods of `measures.Bench`, which share one service.
SPEED_PARTS = ["moves", "late", "uncached", "idle_streams", "scale", "thinking"]
#: Each starts services of its own, in a given shape.
LOAD_PARTS = {
    "fairness": fairness.run,
    "overload": overload.run,
    "watchers": watchers.run,
    "traffic": traffic.run,
    "tournament": tournament.run,
}
PARTS = [*SPEED_PARTS, *LOAD_PARTS]


def parse() -> tuple[argparse.Namespace, Options]:
    parser = argparse.ArgumentParser(prog="make bench", description="Needs PostgreSQL and Redis installed.")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=[])
    parser.add_argument("--shape", choices=SHAPES, help=f"for {', '.join(LOAD_PARTS)}; by default both")
    parser.add_argument("--against", metavar="REVISION", help="compare with it, in 15 rounds of 1.5 s")
    parser.add_argument("--smoke", action="store_true", help="run briefly: the figures mean nothing")
    for size in fields(Options):
        meaning = f"{size.metadata['help']} (default {size.default})"
        parser.add_argument(f"--{size.name.replace('_', '-')}", type=type(size.default), help=meaning)
    given = parser.parse_args()
    sizes = {size.name: value for size in fields(Options) if (value := getattr(given, size.name)) is not None}
    if not all(value > 0 for value in sizes.values()):
        parser.error("Counts and times must be above zero.")
    usual = SMOKE if given.smoke else COMPARISON if given.against else Options()
    if not given.only and not given.against:
        given.only, given.against = PARTS, "HEAD" if given.smoke else None
    return given, replace(usual, **sizes)


def measure_speed(parts: list[str], options: Options) -> None:
    with Cluster(**UNLIMITED) as cluster:
        for name in os.environ.keys() - clean_environment().keys():
            del os.environ[name]
        os.environ.update(cluster.variables, DJANGO_SETTINGS_MODULE="fivepeaks.settings")
        django.setup()
        from tools.bench.measures import Bench

        web = cluster.serve()
        cluster.worker("sweeps")
        cluster.beat()
        bench = Bench(cluster, web, options)
        for part in parts:
            getattr(bench, part)()


def main() -> None:
    given, options = parse()
    most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1] % 2**63, 65_536)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}", flush=True)
    if speed_parts := [part for part in SPEED_PARTS if part in given.only]:
        measure_speed(speed_parts, options)
    for name, run in LOAD_PARTS.items():
        for shape in SHAPES:
            if name in given.only and given.shape in (shape, None):
                print(f"\n{name}, {shape}", flush=True)
                run(options, shape)
    if given.against:
        comparison.compare(options, given.against)


if __name__ == "__main__":
    run_tool(main)
