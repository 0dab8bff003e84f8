"""A move, an idle connection and a restart, with the server on one core and its load on another."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from rig import FULL, HERE, BenchError, Client, Figures, Process, Rig, Server, field, teacher_key

LOAD_CORE, SERVER_CORE = min(os.sched_getaffinity(0)), max(os.sched_getaffinity(0))
MOVES_A_SECOND = 10_000
# Over a game each, so that the tables are out of step. Much more would not do: one build's games
# wait while the next warms up, and a round has 30 seconds.
WARM_UP_MOVES_A_PLAYER = 15


class Load(Process):
    """The bots at one server. load.cpp explains the orders."""

    def __init__(self, rig: Rig, server: Server) -> None:
        super().__init__(rig, rig.compiled(HERE / "load.cpp"), server.port, core=LOAD_CORE)
        self.server, self.scale = server, rig.scale

    def order(self, *words: object) -> int:
        """Returns the number of moves made."""
        print(*words, file=self.child.stdin, flush=True)
        moves, unsaved = map(int, self.read_line().split())
        if unsaved and self.scale is FULL:  # A smoke run must pass however slow the disk is.
            raise BenchError("games ended before they were stored; is the disk busy?")
        return moves

    def start_playing(self, moves_a_player: int) -> None:
        self.order("connect", self.scale.connections)
        self.order("join")
        self.order("rush", moves_a_player * self.scale.connections)

    def microseconds_a_move(self, seconds: float) -> float:
        before = self.server.processor_seconds()
        moves = self.order("pace", seconds, MOVES_A_SECOND)
        return 1e6 * (self.server.processor_seconds() - before) / moves


def move(rig: Rig, build: Path) -> Iterator[Figures]:
    floor = Load(rig, Server(rig, rig.compiled(HERE / "move_floor.cpp"), core=SERVER_CORE))
    floor.start_playing(1)
    ours = Load(rig, rig.recess(build, rig.folder(), SERVER_CORE))
    ours.start_playing(WARM_UP_MOVES_A_PLAYER)
    while True:
        cost = ours.microseconds_a_move(rig.scale.round_seconds)
        least = floor.microseconds_a_move(rig.scale.round_seconds / 2)
        yield {
            "processor time for a move, microseconds": cost,
            "the floor, microseconds": least,
            "times the floor": cost / least,
        }


def idle(rig: Rig, build: Path) -> Iterator[Figures]:
    count = rig.scale.connections
    while True:
        server = rig.recess(build, rig.folder(), SERVER_CORE)
        load = Load(rig, server)
        load.order("connect", 1)  # The first connection pays for what is loaded once.
        empty = server.resident_bytes()
        load.order("connect", count - 1)
        in_lobby = server.resident_bytes()
        load.order("join")
        in_game = server.resident_bytes()
        server.kill()
        yield {
            "the empty server, MB": empty / 1e6,
            "each named connection in the lobby, KB": (in_lobby - empty) / count / 1e3,
            "each in a new game, KB": (in_game - empty) / count / 1e3,
        }


def restart(rig: Rig, build: Path) -> Iterator[Figures]:
    while True:
        data = rig.folder()
        server = rig.recess(build, data, SERVER_CORE)
        Load(rig, server).start_playing(5)
        server.child.terminate()
        server.child.wait()
        key = teacher_key(build, data)

        began = time.monotonic()
        server = rig.recess(build, data, SERVER_CORE)
        with closing(Client(server, f"ADMIN {key}\nCLASS")) as desk:
            restored = int(field(desk.until("OK CLASS"), "restored"))
        seconds = time.monotonic() - began
        server.kill()
        if not restored:
            raise BenchError("no game was restored")
        yield {"from the start until the games are restored, seconds": seconds}
