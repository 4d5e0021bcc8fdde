import argparse
import os
import platform
import resource
from dataclasses import fields, replace

import django

from tools.bench import comparison
from tools.bench.options import COMPARISON, SMOKE, UNLIMITED, Options
from tools.cluster import Cluster, clean_environment, run_tool

#: Methods of `measures.Bench`, which share one service.
SPEED_PARTS = ["moves", "late", "uncached", "idle_streams", "scale", "thinking"]


def parse() -> tuple[list[str], str | None, Options]:
    """The parts to run, the revision to compare with, and the sizes."""
    parser = argparse.ArgumentParser(prog="make bench", description="Needs PostgreSQL and Redis installed.")
    parser.add_argument("--only", choices=SPEED_PARTS, nargs="+")
    parser.add_argument(
        "--against", metavar="REVISION", help="compare with a git revision, in 15 rounds of 1.5 s"
    )
    parser.add_argument(
        "--smoke", action="store_true", help="run everything briefly: the figures mean nothing"
    )
    for size in fields(Options):
        meaning = f"{size.metadata['help']} (default {size.default})"
        parser.add_argument(f"--{size.name.replace('_', '-')}", type=type(size.default), help=meaning)
    given = parser.parse_args()
    sizes = {size.name: value for size in fields(Options) if (value := getattr(given, size.name)) is not None}
    if not all(value > 0 for value in sizes.values()):
        parser.error("Counts and times must be above zero.")
    usual = SMOKE if given.smoke else COMPARISON if given.against else Options()
    if given.only or given.against:
        return given.only or [], given.against, replace(usual, **sizes)
    return SPEED_PARTS, "HEAD" if given.smoke else None, replace(usual, **sizes)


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
    parts, revision, options = parse()
    most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1] % 2**63, 65_536)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}", flush=True)
    if speed_parts := [part for part in parts if part in SPEED_PARTS]:
        measure_speed(speed_parts, options)
    if revision:
        comparison.compare(options, revision)


if __name__ == "__main__":
    run_tool(main)
