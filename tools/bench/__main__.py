import argparse
import os
import platform
import resource

import django

from tools.cluster import Cluster, clean_environment, run_tool

PARTS = ["moves", "late", "uncached", "idle_streams", "scale", "thinking"]
DEALS = 64


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench", description="Needs PostgreSQL and Redis installed.")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument("--rounds", type=int, default=5, help="how often the sides of a ratio take turns")
    parser.add_argument("--seconds", type=float, default=2, help="each side's turn")
    parser.add_argument("--streams", type=int, default=5000)
    parser.add_argument("--games", type=int, default=100_000, help="in the large database")
    options = vars(parser.parse_args())
    parts = options.pop("only")
    most_files = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1] % 2**63, 65_536)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}", flush=True)

    # The rate limit is counted as in production, but set out of reach.
    with Cluster(FIVEPEAKS_RATE_REQUESTS="1000000/minute") as cluster:
        for name in os.environ.keys() - clean_environment().keys():
            del os.environ[name]
        os.environ.update(cluster.variables, DJANGO_SETTINGS_MODULE="fivepeaks.settings")
        django.setup()
        from tools.bench import measures, seeding

        web = cluster.serve()
        cluster.worker("sweeps")
        cluster.beat()
        bench = measures.Bench(cluster, web, seeding.write_scripts(DEALS), **options)
        for part in parts:
            getattr(bench, part)()


run_tool(main)
