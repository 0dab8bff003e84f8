"""What the benchmarks share: their sizes, and starting, timing and clearing away programs."""

from __future__ import annotations

import resource
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
TARGET = HERE.parents[1] / "target"


class Scale(NamedTuple):
    connections: int
    round_seconds: float
    league_games: int
    pupils: int


FULL = Scale(connections=10_000, round_seconds=2, league_games=1000, pupils=25)
SMOKE = Scale(connections=40, round_seconds=0.2, league_games=8, pupils=2)

# One round's figures, by title.
Figures = dict[str, float]
# It sets one build up, and then measures one round at each step, for ever.
Benchmark = Callable[["Rig", Path], Iterator[Figures]]


class BenchError(Exception):
    """A run went wrong, so its figures would mean nothing."""


def run(*command: object) -> str:
    words = list(map(str, command))
    return subprocess.run(words, check=True, capture_output=True, text=True).stdout


class Times(NamedTuple):
    """In seconds."""

    clock: float
    processor: float


def timed(*command: object) -> Times:
    def processor() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = Times(time.monotonic(), processor())
    run(*command)
    return Times(time.monotonic() - before.clock, processor() - before.processor)


class Process:
    """A program that runs on. Its standard error is shown only if it ends early."""

    def __init__(self, rig: Rig, *command: object, core: int | None = None) -> None:
        self.log = rig.folder() / "log"
        pin = [] if core is None else ["taskset", "--cpu-list", core]
        with self.log.open("w") as log:
            self.child = subprocess.Popen(
                [str(word) for word in (*pin, *command)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        rig.callback(self.kill)

    def read_line(self) -> str:
        line: str = self.child.stdout.readline() if self.child.stdout else ""
        if not line:
            raise BenchError(f"{self.child.args!r} ended early:\n{self.log.read_text()}")
        return line

    def kill(self) -> None:
        self.child.kill()
        self.child.wait()


class Server(Process):
    def __init__(self, rig: Rig, *command: object, core: int | None = None) -> None:
        super().__init__(rig, *command, core=core)
        self.port = int(self.read_line().rpartition(":")[2])

    def processor_seconds(self) -> float:
        # The id that clock_getcpuclockid(3) gives, which Python does not wrap.
        return time.clock_gettime(~self.child.pid << 3 | 2)

    def resident_bytes(self) -> int:
        rollup = Path(f"/proc/{self.child.pid}/smaps_rollup").read_text().split()
        return int(rollup[rollup.index("Rss:") + 1]) * 1024


class Client:
    def __init__(self, server: Server, command: str) -> None:
        self.socket = socket.create_connection(("127.0.0.1", server.port), timeout=120)
        self.lines = self.socket.makefile(encoding="utf-8")
        self.send(f"MODE bot\n{command}")

    def send(self, command: str) -> None:
        self.socket.sendall(f"{command}\n".encode())

    def until(self, start: str | tuple[str, ...]) -> str:
        for line in self.lines:
            if line.startswith("ERR"):
                raise BenchError(f"the server refused: {line}")
            if line.startswith(start):
                return line
        raise BenchError(f"the server hung up before {start}")

    def close(self) -> None:
        self.lines.close()
        self.socket.close()


def field(line: str, key: str) -> str:
    return line.split(f" {key}=")[1].split()[0]


def teacher_key(build: Path, data: Path) -> str:
    return run(build, "key", "--data", data).strip()


class Rig(ExitStack):
    """Owns one benchmark's processes and folders, and clears them all away at the end."""

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self.scale = scale
        # Not in /tmp, which may be memory: the records must be written to a real disk.
        TARGET.mkdir(exist_ok=True)
        self.root = Path(self.enter_context(tempfile.TemporaryDirectory(dir=TARGET)))

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.root))

    def compiled(self, source: Path) -> Path:
        program = self.root / source.stem
        if not program.exists():
            run("g++", "-std=c++17", "-O2", "-pthread", source, "-o", program)
        return program

    def recess(self, build: Path, data: Path, core: int | None = None) -> Server:
        flags = "--bind", "127.0.0.1", "--port", 0, "--data", data
        return Server(self, build, "serve", *flags, core=core)
