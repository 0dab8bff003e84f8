"""Starting the servers and the load generator, and reading what the kernel knows about them."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import astuple, dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent


class BenchError(Exception):
    """A run went wrong, so its figures would mean nothing."""


@dataclass(frozen=True)
class Tally:
    """The load generator's answer to one order. A game ends once for each of its players."""

    seconds: float
    moves: int
    ends: int
    resumes: int
    p50_ms: float
    p99_ms: float
    join_p99_ms: float
    errors: dict[str, int]


@dataclass(frozen=True)
class Cpu:
    """Seconds of processor time."""

    total: float
    main_thread: float
    # Sampled at the kernel's ticks, so it is good only over many seconds.
    main_thread_user: float

    def __sub__(self, earlier: Cpu) -> Cpu:
        return Cpu(*(now - then for now, then in zip(astuple(self), astuple(earlier))))


class Process:
    def __init__(self, command: Sequence[object], core: int | None) -> None:
        self.name = " ".join(map(str, command))
        pin = [] if core is None else ["taskset", "--cpu-list", core]
        self.child = subprocess.Popen(
            [str(word) for word in (*pin, *command)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def write_line(self, line: str) -> None:
        print(line, file=self.child.stdin, flush=True)

    def read_line(self) -> str:
        line: str = self.child.stdout.readline() if self.child.stdout else ""
        if not line:
            raise BenchError(f"`{self.name}` ended early")
        return line

    def check_running(self) -> None:
        if self.child.poll() is not None:
            raise BenchError(f"`{self.name}` ended early")

    def end(self) -> None:
        self.child.kill()
        self.child.communicate()


class Server:
    def __init__(self, process: Process, data: Path | None = None) -> None:
        self.process = process
        self.data = data
        self.pid = process.child.pid
        self.port = int(process.read_line().rpartition(":")[2])

    def stop(self) -> None:
        self.process.child.terminate()
        self.process.child.wait()

    def cpu(self) -> Cpu:
        main_thread = Path(f"/proc/{self.pid}/task/{self.pid}")
        user_ticks = (main_thread / "stat").read_text().rpartition(")")[2].split()[11]
        return Cpu(
            # The id that clock_getcpuclockid(3) gives, which Python does not wrap.
            total=time.clock_gettime(~self.pid << 3 | 2),
            main_thread=int((main_thread / "schedstat").read_text().split()[0]) / 1e9,
            main_thread_user=int(user_ticks) / os.sysconf("SC_CLK_TCK"),
        )

    def resident_bytes(self) -> int:
        rollup = Path(f"/proc/{self.pid}/smaps_rollup").read_text().split()
        return int(rollup[rollup.index("Rss:") + 1]) * 1024


class Load:
    """See load.cpp for the orders."""

    def __init__(self, process: Process, tolerated: Sequence[str]) -> None:
        self.process = process
        self.tolerated = tolerated

    def order(self, *words: object, tolerating: Sequence[str] = ()) -> Tally:
        self.process.write_line(" ".join(map(str, words)))
        tally = Tally(**json.loads(self.process.read_line()))
        if set(tally.errors) - {*self.tolerated, *tolerating}:
            raise BenchError(
                f"play went wrong ({tally.errors}); on a slow or busy machine games run out of "
                "time between their turns, so lower --many or --round-seconds"
            )
        return tally


def build_tools(folder: Path) -> None:
    """Compiles whichever of the C++ programs has changed."""
    folder.mkdir(parents=True, exist_ok=True)
    compiler = [os.environ.get("CXX", "g++"), "-std=c++17", "-O2", "-Wall", "-Wextra"]
    for source in HERE.glob("*.cpp"):
        program = folder / source.stem
        if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
            subprocess.run([*compiler, source, "-o", program], check=True)


class Rig(ExitStack):
    """Owns processes and data folders, and clears them all away at the end."""

    def __init__(self, tools: Path, pinned: bool, tolerated: Sequence[str]) -> None:
        super().__init__()
        self.tools = tools
        self.tolerated = tolerated
        cores = sorted(os.sched_getaffinity(0))
        self.server_core = cores[-1] if pinned else None
        self.load_core = cores[0] if pinned else None

    def floor(self) -> Server:
        return Server(self._start([self.tools / "floor"], self.server_core))

    def asyncio(self) -> Server:
        return Server(self._start([sys.executable, HERE / "asyncio_peer.py"], self.server_core))

    def recess(self, binary: Path, data: Path | None = None) -> Server:
        data = data or Path(self.enter_context(tempfile.TemporaryDirectory(dir=self.tools)))
        command = [binary.resolve(), "serve", "--bind", "127.0.0.1", "--port", 0, "--data", data]
        return Server(self._start(command, self.server_core), data)

    def load(self, server: Server) -> Load:
        process = self._start([self.tools / "load", server.port, "pupil"], self.load_core)
        return Load(process, self.tolerated)

    def neighbours(self, server: Server) -> Process:
        command = [sys.executable, HERE / "neighbours.py", server.port]
        process = self._start(command, self.load_core)
        process.read_line()
        return process

    def _start(self, command: Sequence[object], core: int | None) -> Process:
        process = Process(command, core)
        self.callback(process.end)
        return process
