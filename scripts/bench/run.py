#!/usr/bin/env python3
"""Measures recess against the floor and asyncio, on Linux. See docs/operator/performance.md."""

from __future__ import annotations

import argparse
import functools
import resource
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import median

from lesson import measure as measure_lesson
from rig import HERE, BenchError, Cpu, Load, Rig, Server, Tally, build_tools

from classes import measure as measure_classes

TARGET = HERE.parents[1] / "target"
# A move can cross with the tick that a drop brings about, and a name with its old connection.
RACES_OF_A_DROP = ("illegal-move", "not-now", "name-taken", "unrated")
QUIET_MOVES_A_SECOND = 400
WARM_UP_MOVES_A_PLAYER = 30
# With no house bots about, the only other thread at work is the one that writes the records.
PARTS: dict[str, Callable[[Cpu], float]] = {
    "kernel": lambda cpu: cpu.main_thread - cpu.main_thread_user,
    "user": lambda cpu: cpu.main_thread_user,
    "records": lambda cpu: cpu.total - cpu.main_thread,
}

Row = tuple[object, ...]
Starters = dict[str, Callable[[], Server]]


@dataclass(frozen=True)
class Plan:
    binaries: tuple[Path, ...] = (TARGET / "release" / "recess",)
    few: int = 1_000
    many: int = 10_000
    classes: int = 50
    rounds: int = 7
    round_seconds: float = 2
    rate: int = 10_000
    soak_seconds: float = 600
    pinned: bool = True
    tolerated: tuple[str, ...] = ()

    def rig(self) -> Rig:
        return Rig(TARGET / "bench", self.pinned, self.tolerated)

    def builds(self, rig: Rig) -> Starters:
        names = map(str, self.binaries) if len(self.binaries) > 1 else ["recess"]
        return {name: functools.partial(rig.recess, it) for name, it in zip(names, self.binaries)}

    def contenders(self, rig: Rig) -> Starters:
        return {"floor": rig.floor, **self.builds(rig), "asyncio": rig.asyncio}


# It must pass on any machine, however slow its disk.
SMOKE = Plan(
    few=8,
    classes=2,
    many=40,
    rounds=1,
    round_seconds=0.3,
    soak_seconds=2,
    pinned=False,
    tolerated=("not-saved",),
)


@dataclass(frozen=True)
class Round:
    tally: Tally
    cpu: Cpu

    @property
    def micros_a_move(self) -> float:
        return 1e6 * self.cpu.total / self.tally.moves

    @property
    def moves_a_second(self) -> float:
        return self.tally.moves / self.tally.seconds


@dataclass
class Entrant:
    """A server, with its own school of players seated at it."""

    name: str
    players: int
    server: Server
    load: Load
    rounds: list[Round] = field(default_factory=list)

    def play(self, *order: object) -> Round:
        before = self.server.cpu()
        return Round(self.load.order(*order), self.server.cpu() - before)

    def mean_micros_a_move(self, part: Callable[[Cpu], float]) -> float:
        seconds = max(sum(part(round.cpu) for round in self.rounds), 0)
        return 1e6 * seconds / sum(round.tally.moves for round in self.rounds)

    def median(self, figure: Callable[[Round], float]) -> float:
        return median(map(figure, self.rounds))


def seat(rig: Rig, name: str, server: Server, players: int) -> Entrant:
    load = rig.load(server)
    load.order("connect", players)
    load.order("join")
    return Entrant(name, players, server, load)


def warm_up(entrants: list[Entrant]) -> None:
    """Plays until the tables, which all began together, are at every stage of a game."""
    moves_left = [WARM_UP_MOVES_A_PLAYER * entrant.players for entrant in entrants]
    while max(moves_left) > 0:
        for place, entrant in enumerate(entrants):
            # Those that are ready play a little too, or their games would run out of time.
            seconds = 0.25 if moves_left[place] > 0 else 0.01
            moves_left[place] -= entrant.play("saturate", seconds).tally.moves


def take_turns(entrants: list[Entrant], rounds: int, *order: object) -> None:
    """Interleaved, so that whatever else the machine does falls on all of them alike."""
    warm_up(entrants)
    for _ in range(rounds):
        for entrant in entrants:
            entrant.rounds.append(entrant.play(*order))


def cpu(plan: Plan) -> Iterator[Row]:
    """CPU time for a move, in microseconds, with moves arriving one at a time."""
    with plan.rig() as rig:
        few: Starters = {
            **plan.contenders(rig),
            "control": functools.partial(rig.recess, plan.binaries[0]),
        }
        many: Starters = {"floor": rig.floor, **plan.builds(rig)}
        entrants = [
            seat(rig, name, start(), players)
            for players, contenders in ((plan.many, many), (plan.few, few))
            for name, start in contenders.items()
        ]
        take_turns(entrants, plan.rounds, "pace", plan.round_seconds, plan.rate)
    floors = {it.players: it for it in entrants if it.name == "floor"}
    yield "server", "connections", "median", "range", "x floor", *PARTS, "moves/s"
    for it in sorted(entrants, key=lambda it: it.players):
        costs = [round.micros_a_move for round in it.rounds]
        ratios = [cost / at.micros_a_move for cost, at in zip(costs, floors[it.players].rounds)]
        yield (
            it.name,
            it.players,
            f"{median(costs):.1f}",
            f"{min(costs):.1f} to {max(costs):.1f}",
            f"{median(ratios):.2f}",
            *(f"{it.mean_micros_a_move(part):.1f}" for part in PARTS.values()),
            f"{it.median(lambda round: round.moves_a_second):.0f}",
        )


def saturation(plan: Plan) -> Iterator[Row]:
    """Round latency when every player answers at once."""
    with plan.rig() as rig:
        contenders = plan.contenders(rig).items()
        entrants = [seat(rig, name, start(), plan.many) for name, start in contenders]
        take_turns(entrants, plan.rounds, "saturate", plan.round_seconds)
    yield "server", "moves/s", "CPU a move", "busy", "p50 ms", "p99 ms", "p99 / p50", "JOIN p99 ms"
    for it in entrants:
        yield (
            it.name,
            f"{it.median(lambda round: round.moves_a_second):.0f}",
            f"{it.median(lambda round: round.micros_a_move):.1f}",
            f"{it.median(lambda round: round.cpu.total / round.tally.seconds):.0%}",
            f"{it.median(lambda round: round.tally.p50_ms):.1f}",
            f"{it.median(lambda round: round.tally.p99_ms):.1f}",
            f"{it.median(lambda round: round.tally.p99_ms / round.tally.p50_ms):.2f}",
            f"{it.median(lambda round: round.tally.join_p99_ms):.1f}",
        )


def memory(plan: Plan) -> Iterator[Row]:
    """Resident bytes for a connection, not counting the kernel's."""
    yield "server", "empty, MB", "idle in the lobby", "seated at a table"
    with plan.rig() as rig:
        for name, start in plan.contenders(rig).items():
            server = start()
            load = rig.load(server)
            # The first connection pays for what is loaded once.
            load.order("connect", 1)
            empty = server.resident_bytes()
            load.order("connect", plan.many - 1)
            idle = server.resident_bytes()
            load.order("join")
            each = [(size - empty) // plan.many for size in (idle, server.resident_bytes())]
            yield name, f"{empty / 1e6:.1f}", *each


def neighbours(plan: Plan) -> Iterator[Row]:
    """Round latency at a quiet table, alone and beside a flood, 20 hard house bots and an exam."""
    yield "server", "company", "p50 ms", "p99 ms", "worst round's p99 ms"
    order = "pace", plan.round_seconds, QUIET_MOVES_A_SECOND
    with plan.rig() as rig:
        for name, start in plan.builds(rig).items():
            # Two servers, so that the house bots' unfinished games never disturb the lone table.
            for company in "none", "noisy":
                table = seat(rig, name, start(), 4)
                noise = rig.neighbours(table.server) if company == "noisy" else None
                tallies = [table.play(*order).tally for _ in range(plan.rounds)]
                if noise:
                    noise.check_running()
                rig.close()
                p50s, p99s = [it.p50_ms for it in tallies], [it.p99_ms for it in tallies]
                yield (
                    name,
                    company,
                    *(f"{ms:.2f}" for ms in (median(p50s), median(p99s), max(p99s))),
                )


def soak(plan: Plan) -> Iterator[Row]:
    """Resident memory during games, drops and resumes."""
    yield "seconds", "resident, MB", "games", "resumes"
    step, games, resumes = plan.soak_seconds / 10, 0.0, 0
    with plan.rig() as rig:
        school = seat(rig, "recess", rig.recess(plan.binaries[0]), plan.few)
        for steps in range(1, 11):
            order = "pace", step, plan.rate, plan.rate / 200
            tally = school.load.order(*order, tolerating=RACES_OF_A_DROP)
            games, resumes = games + tally.ends / 4, resumes + tally.resumes
            resident = f"{school.server.resident_bytes() / 1e6:.1f}"
            yield f"{steps * step:g}", resident, f"{games:.0f}", resumes
    if not resumes:
        raise BenchError("nobody resumed a game; give a longer --soak-seconds or a higher --rate")


def lesson(plan: Plan) -> Iterator[Row]:
    """A restart, the start of a large tournament, and floods of the coach and the house bots."""
    with plan.rig() as rig:
        yield from measure_lesson(rig, plan.binaries[0], plan.many)


def classes(plan: Plan) -> Iterator[Row]:
    """One class of 30 against many, with nobody connected."""
    with plan.rig() as rig:
        yield from measure_classes(rig, plan.binaries[0], plan.classes)


BENCHMARKS = {
    it.__name__: it for it in (cpu, saturation, memory, neighbours, lesson, classes, soak)
}


def print_table(rows: Iterator[Row]) -> None:
    for number, row in enumerate(rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
        if number == 0:
            print("|" + "---|" * len(row))


def read_arguments() -> tuple[list[str], Plan]:
    parser = argparse.ArgumentParser(description=__doc__, argument_default=argparse.SUPPRESS)
    option = parser.add_argument
    option("names", nargs="*", default=[], help=f"any of {', '.join(BENCHMARKS)}; by default all")
    option("--smoke", action="store_true", help="a tiny run, which only shows that the tools work")
    option(
        "--recess",
        dest="binaries",
        metavar="BINARY",
        type=Path,
        action="append",
        help="the build to measure, by default target/release/recess; repeat it to compare builds",
    )
    option("--few", type=int, help=f"connections in the small school ({Plan.few})")
    option("--many", type=int, help=f"connections in the large school ({Plan.many})")
    option("--rounds", type=int, help=f"rounds for each server ({Plan.rounds})")
    option("--round-seconds", type=float, help=f"the length of a round ({Plan.round_seconds})")
    option("--rate", type=int, help=f"moves a second for cpu and soak ({Plan.rate})")
    option("--soak-seconds", type=float, help=f"the length of the soak ({Plan.soak_seconds})")
    option("--unpinned", dest="pinned", action="store_false", help="let servers use every core")
    given = vars(parser.parse_args())
    names, base = given.pop("names"), SMOKE if given.pop("smoke", False) else Plan()
    plan = replace(base, **given)
    for name in set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {name}; choose from {', '.join(BENCHMARKS)}")
    for binary in plan.binaries:
        if not binary.is_file():
            parser.error(f"{binary} is missing; run `cargo build --release`, or give --recess")
    if min(plan.few, plan.many, plan.rounds, plan.round_seconds, plan.rate) <= 0:
        parser.error("give numbers above 0")
    if plan.few % 4 or plan.many % 4:
        parser.error("give connections in multiples of 4, to fill the tables")
    return names or list(BENCHMARKS), plan


def allow_open_files(needed: int) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most < needed:
        raise BenchError(f"{needed} open files are needed; raise `ulimit -Hn`, or lower --many")
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def main() -> None:
    names, plan = read_arguments()
    # Leave as on Ctrl-C, so that no server or data folder stays behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        allow_open_files(max(plan.few, plan.many) + 100)
        build_tools(TARGET / "bench")
        for name in names:
            print(f"\n{name}: {BENCHMARKS[name].__doc__}\n")
            print_table(BENCHMARKS[name](plan))
    except (BenchError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"bench: {error}")
    except KeyboardInterrupt:
        sys.exit("bench: stopped")


if __name__ == "__main__":
    main()
