#!/usr/bin/env python3
"""Measures what recess's users wait for, on Linux. See docs/operator/performance.md."""

from __future__ import annotations

import argparse
import resource
import signal
import subprocess
import sys
from itertools import islice
from pathlib import Path
from statistics import median

from rig import FULL, SMOKE, TARGET, BenchError, Benchmark, Figures, Rig, Scale
from serving import idle, move, restart

from marking import check, feedback, league

# Each with the number of rounds that its medians are of.
ROUNDS: dict[Benchmark, int] = {move: 7, idle: 1, restart: 3, league: 3, check: 3, feedback: 3}
BENCHMARKS = {benchmark.__name__: benchmark for benchmark in ROUNDS}


def measure(benchmark: Benchmark, builds: list[Path], scale: Scale) -> list[tuple[Figures, ...]]:
    """The builds take turns, so that a change in the machine's load falls on all of them."""
    with Rig(scale) as rig:
        rounds = zip(*(benchmark(rig, build.resolve()) for build in builds))
        return list(islice(rounds, 1 if scale is SMOKE else ROUNDS[benchmark]))


def print_table(name: str, builds: list[Path], rounds: list[tuple[Figures, ...]]) -> None:
    print(f"\n| {name} |", " | ".join(map(str, builds)), "|")
    print("|---" * (len(builds) + 1) + "|")
    for title in rounds[0][0]:
        medians = [median(figures[title] for figures in build) for build in zip(*rounds)]
        print(f"| {title} |", " | ".join(f"{it:.3g}" for it in medians), "|", flush=True)


def allow_open_files(needed: int) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most < needed:
        raise BenchError(f"{needed} open files are needed; raise `ulimit -Hn`")
    resource.setrlimit(resource.RLIMIT_NOFILE, (needed, most))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; by default all")
    parser.add_argument("--smoke", action="store_true", help="only check that the tools work")
    parser.add_argument(
        "--recess",
        metavar="BINARY",
        type=Path,
        action="append",
        help="the build to measure, by default target/release/recess; repeat it to compare builds",
    )
    flags = parser.parse_intermixed_args()
    builds = flags.recess or [TARGET / "release" / "recess"]
    scale = SMOKE if flags.smoke else FULL
    for name in set(flags.names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {name}; choose from {', '.join(BENCHMARKS)}")
    for build in builds:
        if not build.is_file():
            parser.error(f"{build} is missing; run `cargo build --release`, or give --recess")

    # Leave as on Ctrl-C, so that no server or data folder stays behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        allow_open_files(scale.connections + 1000)
        for name in flags.names or BENCHMARKS:
            print_table(name, builds, measure(BENCHMARKS[name], builds, scale))
    except subprocess.CalledProcessError as error:
        sys.exit(f"bench: {error}\n{error.stderr}")
    except (BenchError, OSError) as error:
        sys.exit(f"bench: {error}")
    except KeyboardInterrupt:
        sys.exit("bench: stopped")


if __name__ == "__main__":
    main()
