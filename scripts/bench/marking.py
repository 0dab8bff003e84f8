"""A league, a check, and feedback and Run, on every core."""

from __future__ import annotations

import base64
import csv
import json
import os
import re
import shutil
import socket
import struct
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from rig import HERE, BenchError, Client, Figures, Rig, Times, field, run, teacher_key, timed

JOBS = len(os.sched_getaffinity(0))
COMPILER = "g++", "-O0", "-pipe"
UPGRADE = (
    b"GET /workshop/run HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\n"
    b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def against_floor(ours: Times, floor: Times) -> Figures:
    return {
        "by the clock, seconds": ours.clock,
        "the floor by the clock, seconds": floor.clock,
        "processor time, seconds": ours.processor,
        "the floor's processor time, seconds": floor.processor,
    }


def require_marks(marks: Path, count: int, **wanted: str) -> None:
    with open(marks / "marks.csv", encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if row["name"].startswith("pupil")]
    if [{key: row[key] for key in wanted} for row in rows] != [wanted] * count:
        raise BenchError(f"expected {count} rows with {wanted}, but got {rows}")


def homework(rig: Rig) -> list[Path]:
    folder, text = rig.folder(), (HERE / "homework.cpp").read_text()
    sources = [folder / f"pupil{number}.cpp" for number in range(rig.scale.pupils)]
    for source in sources:
        source.write_text(text.replace("NAME", source.stem))
    return sources


def league(rig: Rig, build: Path) -> Iterator[Figures]:
    starter, games = rig.compiled(HERE.parent / "starter_bot.cpp"), rig.scale.league_games
    entries, marks = rig.folder(), rig.folder()
    for number in range(4):
        shutil.copy(starter, entries / f"pupil{number}")
    flags = "--versus", "--seed", 1, "--games", games, "--jobs", JOBS, "--out", marks
    while True:
        floor = timed(rig.compiled(HERE / "league_floor.cpp"), starter, games, JOBS)
        ours = timed(build, "league", "sharo", entries, *flags)
        require_marks(marks, 4, status="ok", games=str(games))
        yield against_floor(ours, floor)


def check(rig: Rig, build: Path) -> Iterator[Figures]:
    entries, marks, listing = homework(rig)[0].parent, rig.folder(), rig.folder() / "sources"
    listing.write_text("".join(f"{copy}\n" for copy in homework(rig)))
    while True:
        floor = timed("xargs", "-a", listing, "-P", JOBS, "-I{}", *COMPILER, "{}", "-o", "{}.out")
        ours = timed(
            build, "check", "mastermind", entries, "--seed", 1, "--jobs", JOBS, "--out", marks
        )
        require_marks(marks, rig.scale.pupils, passed="7")
        yield against_floor(ours, floor)


class Classroom:
    """A server with one class, which has been set Mastermind and has written it."""

    def __init__(self, rig: Rig, build: Path) -> None:
        data, roster = rig.folder(), rig.folder() / "class.csv"
        names = (f"Rossi,Ada{chr(97 + number)}\n" for number in range(rig.scale.pupils))
        roster.write_text("Surname,First name\n" + "".join(names))
        self.slips = re.findall(r"NAME (\S+) (\S+)", run(build, "roster", roster, "--data", data))
        self.sources = homework(rig)
        self.server = rig.recess(build, data)
        key = teacher_key(build, data)
        with closing(Client(self.server, f"ADMIN {key}\nASSIGN mastermind")) as desk:
            self.web_port = int(field(desk.until("WEB"), "port"))
            desk.until("OK ASSIGN")
        self.request("PATCH", "/desk/classes", f"Bearer {key}", b'{"runs_code":true}')

    def request(self, method: str, path: str, authorization: str, body: bytes) -> str:
        headers = {"Authorization": authorization, "Content-Type": "application/json"}
        with closing(HTTPConnection("127.0.0.1", self.web_port)) as web:
            web.request(method, path, body, headers)
            response = web.getresponse()
            text = response.read().decode()
        if response.status >= 300:
            raise BenchError(f"{method} {path} got {response.status}: {text}")
        return text

    def hand_in(self, pupil: int) -> None:
        basic = "Basic " + base64.b64encode(":".join(self.slips[pupil]).encode()).decode()
        source = self.sources[pupil].read_bytes()
        answer = self.request("PUT", "/work/mastermind/game.cpp", basic, source)
        if "7 yes" not in answer:
            raise BenchError(f"a right program got this: {answer}")

    def press_run(self, pupil: int) -> None:
        """Waits for the first thing that the program prints."""
        key, program = self.slips[pupil][1], {"file": ["game.cpp", self.sources[pupil].read_text()]}
        request = {"key": key, "lang": "en", "is_bot": False, "program": program, "inputs": []}
        text = json.dumps(request).encode()
        with socket.create_connection(("127.0.0.1", self.web_port), 120) as link:
            link.sendall(UPGRADE)
            heard = link.recv(4096)
            # One text frame, with a mask of zeros.
            link.sendall(struct.pack(">BBHI", 0x81, 0xFE, len(text), 0) + text)
            while b'"printed"' not in heard:
                if not (more := link.recv(4096)):
                    raise BenchError(f"a right program got this: {heard!r}")
                heard += more

    def alone(self, action: Callable[[int], None]) -> float:
        began = time.monotonic()
        action(0)
        return time.monotonic() - began

    def together(self, action: Callable[[int], None]) -> tuple[float, float]:
        """The seconds until every pupil is done, and those of a bot's slowest round meanwhile."""
        bot = Client(self.server, "NAME " + " ".join(self.slips[0]))
        with closing(bot), ThreadPoolExecutor(len(self.slips)) as pool:
            began, slowest = time.monotonic(), 0.0
            for future in [pool.submit(action, pupil) for pupil in range(len(self.slips))]:
                while not future.done():
                    slowest = max(slowest, slowest_round(bot))
                future.result()
            return time.monotonic() - began, slowest


def slowest_round(bot: Client) -> float:
    """Of one game against easy house bots, played at a move every few milliseconds."""
    bot.send("JOIN sharo bots=3 seed=1")
    slowest = 0.0
    while (line := bot.until(("TURN", "END"))).startswith("TURN"):
        time.sleep(0.005)
        began = time.monotonic()
        bot.send("MOVE " + field(line, "moves").split(",")[0])
        bot.until("ROUND")
        slowest = max(slowest, time.monotonic() - began)
    return slowest


def feedback(rig: Rig, build: Path) -> Iterator[Figures]:
    room = Classroom(rig, build)
    while True:
        compiling = timed(*COMPILER, room.sources[0], "-o", rig.folder() / "game")
        one_hand_in, (hand_ins, beside_them) = room.alone(room.hand_in), room.together(room.hand_in)
        one_run, (runs, beside_runs) = room.alone(room.press_run), room.together(room.press_run)
        yield {
            "compiling one program, seconds": compiling.clock,
            "feedback on one, seconds": one_hand_in,
            "feedback on the whole class at once, seconds": hand_ins,
            "one Run, seconds": one_run,
            "the last of the whole class's Runs, seconds": runs,
            "the bot's slowest round meanwhile, ms": 1000 * max(beside_them, beside_runs),
        }
