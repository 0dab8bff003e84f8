#!/usr/bin/env python3
"""Connects a program that reads standard input and writes standard output to a recess server.

    python3 bridge.py HOST sharo bots=3 -- ./a.out
    python3 bridge.py HOST:PORT mastermind --games 5 --why -- python3 bot.py
    python3 bridge.py HOST exam topic=score -- ./a.out
    python3 bridge.py HOST tournament --name ada -- ./a.out

The program is started afresh for each game. It reads the game's lines, from START to END,
and prints one line for each TURN, such as MOVE E2 or GUESS 1234.
"""

# Bridge.step is the whole idea: pass on the server's next line, or else the program's answer.
# Each class below Bridge does one job for it, and can be read alone.

from __future__ import annotations

import argparse
import atexit
import io
import math
import os
import queue
import signal
import socket
import subprocess
import sys
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import closing, suppress
from threading import Event, Thread
from typing import IO

HOST = "localhost"
PORT = 7777

GAMES = ("mastermind", "sharo", "shar-o", "verbosity", "exam", "tournament")
VERBS = ("MOVE", "GUESS", "SECRET", "CLUE", "READY", "GIVEUP", "ANSWER")
NOT_FOR_THE_PROGRAM = ("NOTICE", "TABLE", "SAY", "TEAM", "STANDING", "WHY", "WORD", "BYE")
EXAMPLES = {  # By the topic= or do= of a TURN.
    "score": "ANSWER 1 2 or GIVEUP",
    "hint": "ANSWER lo or GIVEUP",
    "moves": "ANSWER C4,D5 or GIVEUP",
    "secret": "SECRET apple",
    "clue": "CLUE fruit or READY",
    "guess": "GUESS apple or GIVEUP",
}
HOW_TO_FLUSH = """End each answer with a newline and a flush:
    C++      cout << answer << endl;
    C        printf("%s\\n", answer); fflush(stdout);
    Python   print(answer, flush=True)"""
NEWS = Event()  # Set when a line comes, from the server or from the program.


class Trouble(Exception):
    """Its message says what went wrong, and what to do."""


class Busy(Trouble):
    """A refusal that may pass, as when the server has yet to notice that we had gone."""


class Line:
    """A line from the server: `KEYWORD key=value ... text=the rest`."""

    def __init__(self, raw: str = "") -> None:
        self.raw, self.came_at = raw.rstrip("\r\n"), time.monotonic()
        head, _, self.text = self.raw.partition(" text=")
        self.keyword, *self.words = head.split(" ")
        self.fields = dict(word.split("=", 1) for word in self.words if "=" in word)

    def __getitem__(self, key: str) -> str:
        return self.fields.get(key, "")

    def is_called_off(self) -> bool:
        return self["result"] == "draw" and not self["winners"]

    def example_answer(self) -> str:
        if self["moves"]:
            return "MOVE " + self["moves"].split(",")[0]
        return EXAMPLES.get(self["topic"] or self["do"], "GUESS 1234 or GIVEUP")


class Bridge:
    """Carries lines between the server and the program. To see how, read `step`."""

    def __init__(self, settings: argparse.Namespace, on_line: Callable[[Line], None]) -> None:
        self.settings, self.on_line = settings, on_line
        self.game: Game | None = None
        self.end: Line | None = None
        self.in_tournament = False
        try:
            self.server = Server(settings.host, settings.port)
        except (OSError, UnicodeError) as error:
            raise Trouble(
                f"Cannot reach a server at {settings.host}, port {settings.port}: {error}.\n"
                "Is recess running there? Give the address that it printed, as HOST:PORT."
            ) from error
        self.server.sign_in(settings)
        if settings.words_file:
            save_words(self.server, settings)
        self.programs = Programs(settings)

    def play(self, table: str) -> Line:
        """Joins a game, and returns its END."""
        self.programs.renew()
        self.end, joined_on = None, None
        while not self.end:
            if joined_on is not self.server and not self.game and not self.server.unread:
                joined_on = self.server
                self.server.request(f"JOIN {table}")
            self.step()
        return self.end

    def run_until(self, is_done: Callable[[], bool]) -> None:
        while not is_done():
            self.step()

    def step(self) -> None:
        """The server's lines go first, so that an answer is not sent once its turn is over."""
        NEWS.clear()
        answers, is_connected = self.hear_program(), self.server.reader.is_alive()
        if self.server.unread:
            self.hear_server(self.server.unread.popleft())
        elif not is_connected:
            self.reconnect()
        elif self.game and (turn := self.game.open_turn) and turn in answers:
            self.game.open_turn = None
            self.send_answer(turn, answers[turn])
        else:
            NEWS.wait(0.1)  # On Windows, Ctrl-C cannot end a wait.

    def hear_server(self, line: Line) -> None:
        self.take_note(line)
        if line.keyword == "START" and not self.game:
            self.game = Game(line)
            self.programs.renew()
        if not self.game or line.keyword in NOT_FOR_THE_PROGRAM:
            return self.on_line(line)
        if line.keyword == "END" and line["id"] and self.server.page:
            seat = f"?seat={self.game.seat}" if self.game.seat > 1 else ""
            line.fields["replay"] = f"{self.server.page}/replay/{line['id']}{seat}"
        for news in self.game.news_in(line):
            self.programs.current.tell(news)
            self.on_line(news)
        if line.keyword == "END":
            self.end = line
            self.end_game()

    def take_note(self, line: Line) -> None:
        is_seated_unasked = line.keyword == "START" and self.settings.game == "tournament"
        if line["code"] == "round" or line["why"] == "tournament" or is_seated_unasked:
            self.in_tournament = True
        elif line["code"] == "standings" and line["running"] != "yes":
            self.in_tournament = False
        elif line["code"] == "renamed" and self.settings.name:
            self.settings.name = line["name"]
        elif line["code"] == "players" and self.game:
            self.game.names = line["players"].split(",")
        elif line["code"] == "not-joined":
            raise Trouble(line.text)
        elif line.keyword == "BYE" and line["reason"] == "kicked":
            raise Trouble("The server closed the connection at the teacher's word.")
        elif line.keyword == "BYE" and line["reason"] == "replaced":
            raise Trouble("The server closed the connection, because the name connected again.")

    def hear_program(self) -> dict[Line, str]:
        """Returns its answers so far, by their TURN."""
        try:
            self.programs.current.check()
        except Trouble as mistake:
            if not self.in_tournament:
                raise
            print(f"{mistake}\nThe clock plays out this game. It starts afresh for the next.")
            self.programs.current.kill()
        return self.programs.current.answers

    def send_answer(self, turn: Line, answer: str) -> None:
        self.programs.wait_for_next(until=turn.came_at + int(turn["ms"] or 0) / 2000)
        # With its round or turn, a late move is refused instead of landing in the next one.
        when = [word for word in turn.words if word.startswith(("round=", "turn="))]
        reply = self.server.ask(answer if "=" in answer else " ".join([answer, *when]))
        self.on_line(Line(f"SENT text={answer}"))
        if reply.keyword != "ERR":
            return
        fits = answer.split()[0].upper() in turn.example_answer().split()
        if fits and reply.words[0] in ("not-now", "stale-round"):
            if self.settings.show:  # The game has moved on or is paused. A new TURN will come.
                print(f"That answer did not count: {reply.text}")
            return
        if self.in_tournament:  # Its clock moves the game on, and later turns may go better.
            return print(f'The server refused "{answer}": {reply.text}')
        time.sleep(0.25)  # If that answered some earlier line, one too many will follow.
        self.hear_program()
        raise Trouble(
            f'The server refused "{answer}": {reply.text}\nThe TURN was: {turn.raw}\n'
            f"A legal answer looks like {turn.example_answer()}."
        )

    def end_game(self) -> None:
        self.game = None
        if self.programs.current.is_over:
            self.server.ask("PING")  # After a silence, the server waits only for whoever speaks.
        self.programs.finish(is_in_a_hurry=self.in_tournament)

    def reconnect(self) -> None:
        print("The connection to the server was lost. Trying to connect again; Ctrl-C stops.")
        lost_at = time.monotonic()
        while (away := time.monotonic() - lost_at) < 30 * 60:  # It keeps its games that long.
            self.server.close()
            time.sleep(min(0.1 + away, 4))
            try:
                self.server = Server(self.settings.host, self.settings.port)
                print("Connected again.")
                return self.come_back()
            except Busy as refusal:
                print(f"{refusal}\nTrying again.")
            except OSError:
                continue
        raise Trouble("The server has not come back.")

    def come_back(self) -> None:
        """Takes the seat or the name that the last connection had."""
        if self.game:
            self.server.request(f"RESUME {self.game.token}", harmless="not-found")
            if not self.server.catch_up():
                return
            lines = list(self.server.unread)
            if any(it.keyword == "START" for it in lines):
                return print("You are back in the game.")
            if not any(it.keyword == "END" and not it.is_called_off() for it in lines):
                print("That game was called off, and does not count.")
                self.server.unread.clear()
                self.end_game()
        self.server.sign_in(self.settings)
        if self.in_tournament:
            reply = self.server.request("STANDINGS")
            self.on_line(reply)
            self.in_tournament = reply["running"] == "yes" or not reply.keyword
            print("The tournament goes on." if self.in_tournament else "The tournament is over.")

    def close(self) -> None:
        if not self.programs.current.is_over:
            self.programs.current.kill()
        self.server.send("QUIT")
        self.server.close()


class Game:
    """What the program has been told in one game, so that it hears nothing twice.

    After RESUME the server repeats the position. After a crash it may even be a few moves back,
    and ask again for moves that the program has made.
    """

    def __init__(self, start: Line) -> None:
        self.seat, self.token = int(start["you"]), start["token"]
        self.names: list[str] = []
        self.told: dict[str, Line] = {}  # By label.
        self.counts: Counter[str] = Counter()
        self.part = ""  # The Verbosity turn or the exam's question.
        self.open_turn: Line | None = None

    def news_in(self, line: Line) -> list[Line]:
        if line.keyword == "START":
            self.names, self.counts, self.open_turn = line["players"].split(","), Counter(), None
        missed = [  # A ROUND shows who went out while the connection was down.
            Line(f"OUT round={line['round']} seat={seat} name={name}")
            for seat, name in enumerate(self.names, 1)
            if line.keyword == "ROUND" and str(seat) not in line["alive"].split(",")
        ]
        news = [it for it in missed if self.told.setdefault(self.label(it), it) is it]
        first = self.told.setdefault(self.label(line), line)
        if line.keyword == "TURN":
            self.open_turn = first
        return [*news, line] if first is line else news

    def label(self, line: Line) -> str:
        """The same for a line and its repeat, and different for two that only read the same."""
        self.part = line["turn"] or line["question"] or self.part
        if line.keyword in ("START", "OUT"):
            return line.keyword + line["seat"]
        if line.keyword == "TURN":
            task = [word for word in line.words if not word.startswith(("ms=", "points="))]
            return f"{task} after {self.counts[self.part]} words of our own"
        self.counts[self.part] += line["from"] == self.names[self.seat - 1]
        self.counts[self.part + line.raw] += 1
        return f"{self.part} {line.raw} {self.counts[self.part + line.raw]}"


class Server:
    """One connection to the server, in bot mode."""

    def __init__(self, host: str, port: int) -> None:
        self.socket = socket.create_connection((host, port), timeout=10)
        # A connection that died in silence, as when a lid is closed, is noticed in a minute.
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in (("TCP_KEEPIDLE", 15), ("TCP_KEEPINTVL", 5), ("TCP_NODELAY", 1)):
            with suppress(AttributeError, OSError):
                self.socket.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
        self.send("MODE bot")
        stream, line, self.page = self.socket.makefile("rb"), Line(), ""
        while line.raw != "OK MODE":
            line = Line(text := stream.readline(1 << 16).decode(errors="replace"))
            if not text or text.startswith(("HTTP", "ERR", "BYE")):
                raise OSError(line.text or "use the port for bots, not that of the web page")
            if line.keyword == "WEB":
                self.page = f"http://{f'[{host}]' if ':' in host else host}:{line['port']}"
        self.socket.settimeout(None)
        self.unread: deque[Line] = deque()
        self.replies: queue.Queue[Line] = queue.Queue()
        self.reader = listen(stream, self.receive)

    def receive(self, text: str) -> None:
        if text.startswith(("OK ", "ERR ")):
            self.replies.put(Line(text))
        elif text.endswith("\n"):
            self.unread.append(Line(text))

    def send(self, command: str) -> None:
        with suppress(OSError):  # If the connection is gone, its reader finds out.
            self.socket.sendall(command.encode(errors="surrogateescape") + b"\n")

    def ask(self, command: str) -> Line:
        """Returns its OK or ERR, or an empty line if the connection is lost."""
        self.send(command)
        while self.reader.is_alive() or not self.replies.empty():
            with suppress(queue.Empty):
                return self.replies.get(timeout=0.1)
        return Line()

    def request(self, command: str, harmless: str = "") -> Line:
        reply = self.ask(command)
        if reply.keyword == "ERR" and (code := reply.words[0]) != harmless:
            why = f"The server refused {command.split()[0]}: {reply.text}"
            if code in ("denied", "name-taken"):
                why += "\nGive your name and key with --name and --key."
            raise Busy(why) if code in ("name-taken", "slow-down", "unavailable") else Trouble(why)
        return reply

    def catch_up(self) -> bool:
        """Waits until all that earlier commands caused is in `unread`. False if it never is."""
        return self.ask("PING").keyword == "OK"

    def sign_in(self, settings: argparse.Namespace) -> None:
        if settings.name:
            self.request(f"NAME {settings.name} {settings.key}")
            self.catch_up()  # The name may have a seat.

    def close(self) -> None:
        with suppress(OSError), self.socket:
            self.socket.shutdown(socket.SHUT_WR)


def save_words(server: Server, settings: argparse.Namespace) -> None:
    lang, page = " ".join(it for it in settings.options if it.lower().startswith("lang=")), "1"
    while page:
        page = server.request(f"WORDS {lang} page={page}")["next"]
    try:
        if not server.catch_up():
            raise OSError("the connection was lost")
        with open(settings.words_file, "w", encoding="utf-8") as file:
            rows = [it for it in list(server.unread) if it.keyword == "WORD"]
            file.writelines(f"{row['secret']} {row.text}\n" for row in rows)
    except OSError as error:
        raise Trouble(f"Cannot save the word list as {settings.words_file}: {error}") from error


def listen(stream: IO[bytes], receive: Callable[[str], None]) -> Thread:
    """Passes on each line of `stream`, in a thread that ends when the stream does."""

    def read() -> None:
        with suppress(OSError), stream:
            while line := stream.readline(1 << 16):
                # Accents in an old code page reach the server as they are, and it reads them.
                receive(line.decode(errors="surrogateescape"))
                NEWS.set()

    (reader := Thread(target=read, daemon=True)).start()
    return reader


class Program:
    """One run of the player's program, and its usual mistakes. None outlives the bridge."""

    has_hinted = False

    def __init__(self, settings: argparse.Namespace) -> None:
        self.settings, self.started_at, self.is_over = settings, time.monotonic(), False
        # On Windows, Python would read and write its pipes in the local code page.
        env, pipe = {**os.environ, "PYTHONIOENCODING": "utf-8"}, subprocess.PIPE
        try:  # In a session of its own, it can be ended together with whatever it starts.
            self.process = subprocess.Popen(
                settings.command, stdin=pipe, stdout=pipe, env=env, start_new_session=True
            )
        except OSError as error:
            name = settings.command[0]
            raise Trouble(f"Cannot start {name}: {error.strerror}.\n{how_to_start(name)}") from None
        atexit.register(self.kill)
        assert self.process.stdin and self.process.stdout
        self.unsent: queue.Queue[str] = queue.Queue()  # "" ends its input.
        self.printed: deque[tuple[str, float]] = deque(maxlen=1000)
        self.owed: deque[Line] = deque()  # The TURNs that it has yet to answer.
        self.answers: dict[Line, str] = {}
        self.reader = listen(self.process.stdout, self.receive)
        self.writer = Thread(target=self.feed, args=[self.process.stdin], daemon=True)
        self.writer.start()  # A program that stops reading then holds up nothing else.

    def feed(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while line := self.unsent.get():
                pipe.write(f"{line}\n".encode(errors="replace"))
                pipe.flush()

    def receive(self, text: str) -> None:
        if text.strip():
            self.printed.append((text, time.monotonic()))

    def tell(self, line: Line) -> None:
        if self.settings.show and not self.is_over:
            print("<", line.raw)
        self.unsent.put(line.raw)
        if line.keyword == "TURN":
            self.owed.append(line)

    def check(self) -> None:
        """Takes what it has printed, and raises Trouble if it has broken a rule."""
        if self.is_over:
            return
        has_ended = not self.reader.is_alive()
        while self.printed:
            self.take_answer(*self.printed.popleft())
        turn = f"\nThe last TURN was: {self.owed[0].raw}" if self.owed else ""
        if has_ended and (code := self.exit_code(0.5)):
            cause = signal.strsignal(-code) if code < 0 else f"exit code {code}"
            raise Trouble(f"Your program crashed ({cause}). Look above for why.{turn}")
        if has_ended and self.owed:
            advice = "Keep reading lines in a loop until the input ends."
            raise Trouble(f"Your program ended before the game did. {advice}{turn}")
        waited = time.monotonic() - self.owed[0].came_at if self.owed else 0
        if waited > self.settings.patience:
            raise Trouble(self.why_silent())
        if waited > 2 and not Program.has_hinted:
            Program.has_hinted = True
            print("No answer yet. Unless your program is still thinking, it forgot to flush.")

    def take_answer(self, text: str, printed_at: float) -> None:
        answer = text.strip()
        if self.settings.show:
            print(">", answer)
        if answer.split()[0].upper() not in VERBS or len(answer.encode(errors="replace")) > 1000:
            example = f", such as {self.owed[0].example_answer()}" if self.owed else ""
            raise Trouble(
                f'Your program printed "{answer[:80]}", which is not an answer.\n'
                f"Standard output is only for answers{example}. Print prompts and debugging\n"
                "on standard error: cerr << ... in C++, print(..., file=sys.stderr) in Python."
            )
        if not self.owed:
            raise Trouble(
                f'Your program printed "{answer}" when no TURN was waiting for an answer.\n'
                "Print exactly one line for each line that begins with TURN, and none for the rest."
            )
        self.answers[turn := self.owed.popleft()] = answer
        if 0 < int(turn["ms"] or 0) / 1000 < (seconds := printed_at - turn.came_at):
            print(f"Too slow: that answer took {seconds:.1f} s, and the turn had {turn['ms']} ms.")

    def why_silent(self) -> str:
        self.unsent.put("")  # A program that ends empties its buffer, where an answer may be stuck.
        self.reader.join(1)
        if self.printed:
            text = self.printed[0][0]
            missing = "flush" if text.endswith("\n") else "newline"
            stuck = f'"{text.strip()[:80]}" only came out when your program\'s input was closed'
            return f"Missing {missing}: {stuck}.\n{HOW_TO_FLUSH}"
        return (
            f"Your program gave no answer in {self.settings.patience} s to: {self.owed[0].raw}\n"
            f"The usual cause is a missing flush. {HOW_TO_FLUSH}\n"
            "Or it skips this TURN, waits for more input, or is in an endless loop.\n"
            "If it only needs longer to think, add --patience 60."
        )

    def exit_code(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self.process.wait(seconds)
        return None

    def kill(self) -> None:
        self.is_over = True
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        elif self.process.poll() is None:
            subprocess.call(f"taskkill /T /F /PID {self.process.pid}", stdout=subprocess.DEVNULL)
        self.process.kill()
        self.process.wait()
        atexit.unregister(self.kill)


def how_to_start(name: str) -> str:
    if name.endswith((".c", ".cc", ".cpp")):
        return f"Compile it first, with g++ {name} -o bot, and then end this command in -- ./bot"
    if name.endswith((".py", ".js")):
        return f"End this command in -- {'python3' if name.endswith('.py') else 'node'} {name}"
    if os.path.isfile(name) and not os.path.dirname(name):
        return f"Write ./{name} for a program in this folder."
    return f"Is it compiled, and is this the right folder? You are in {os.getcwd()}"


class Programs:
    """Supplies a fresh program for each game."""

    def __init__(self, settings: argparse.Namespace) -> None:
        self.settings, self.exit_seconds = settings, 5.0
        self.ready: deque[Program] = deque()
        # A tournament's games do not wait, and follow each other faster than a slow program starts.
        self.start_seconds = self.time_a_start() if settings.game == "tournament" else 0
        self.current = Program(settings)
        if self.start_seconds > 1:
            count = min(math.ceil(self.start_seconds) + 2, 6)
            print(f"Your program is slow to start, so {count} copies are kept ready.")
            self.ready.extend(Program(settings) for _ in range(count))
            time.sleep(self.start_seconds)

    def time_a_start(self) -> float:
        trial = Program(self.settings)
        trial.unsent.put(" " * (1 << 17))  # This is more than a pipe holds, so it needs a reader.
        trial.unsent.put("")
        trial.writer.join(self.settings.patience)
        trial.kill()
        return time.monotonic() - trial.started_at

    def renew(self) -> None:
        if self.current.is_over:
            self.ready.append(Program(self.settings))
            self.current = self.ready.popleft()

    def wait_for_next(self, until: float) -> None:
        """Holds a game back until the program for the next one has had time to start."""
        if self.ready:
            until = min(until, self.ready[0].started_at + self.start_seconds)
            time.sleep(max(0, until - time.monotonic()))

    def finish(self, is_in_a_hurry: bool) -> None:
        """Gives it time to end by itself, so that the next one finds what it has saved."""

        def wait_and_kill(program: Program) -> None:
            if program.exit_code(self.exit_seconds) is None and self.exit_seconds > 1:
                print("Your program was stopped 5 s after its input ended. Make it end there.")
                self.exit_seconds = 0.5
            program.kill()

        if not self.current.is_over:
            self.current.is_over = True
            self.current.unsent.put("")
            (waiter := Thread(target=wait_and_kill, args=[self.current])).start()
            waiter.join(0.5 if is_in_a_hurry else None)
        if is_in_a_hurry:
            self.renew()


class Commentary:
    """Tells the person at the keyboard what is going on."""

    def __init__(self) -> None:
        self.last: dict[str, Line] = {}  # By keyword.
        self.games, self.unit = 0, ""
        self.mistakes: Counter[str] = Counter()  # An exam's wrong answers, by kind.

    def __call__(self, line: Line) -> None:
        self.last[line.keyword] = line
        if line["measure"]:
            self.unit = "of its games won" if line["measure"] == "wins" else "points a game"
        if line.keyword in ("NOTICE", "WHY") and line["code"] != "finished":
            print(line.text)
        elif line.keyword == "TABLE" and line["needs"] != "0":
            bots = line["players"].count(",") + int(line["needs"])
            print(f"Waiting for {line['needs']} more. For house bots instead, add bots={bots}.")
        elif line.keyword == "STANDING":
            interval = f" (95%: {line['low']} to {line['high']})" if line["low"] else ""
            print(f"{line['rank']:>4}. {line['name']:<24} {line['score']:>6} {self.unit}{interval}")
        elif line["try"] == "1" and line["question"].endswith("000"):
            print(f"Secret {line['question']} of {line['of']}...")
        elif line.keyword == "MARK" and line["right"] == "no":
            self.explain(line)
        elif line.keyword == "END" and line["game"] == "exam":
            self.sum_up_exam(line)
        elif line.keyword == "END":
            self.games += 1
            result = "called off" if line.is_called_off() else self.result(line)
            print(f"Game {self.games}: {result}")
            if line["replay"]:
                print(f"Replay: {line['replay']}")

    def result(self, end: Line) -> str:
        start, seat = self.last["START"], int(self.last["START"]["you"]) - 1
        if end["places"]:
            detail = f"place {end['places'].split(',')[seat]} of 4 after {end['rounds']} rounds"
        elif end["totals"]:
            totals = end["totals"].replace(",", " to ")
            detail = f"as team {start['teams'].split(',')[seat]}, with totals {totals}"
        else:
            detail = f"tries {end['tries']}, secret {end['secret']}"
        return f"{end['result']}, {detail}" + (end["rating"] and f", rating {end['rating']}")

    def explain(self, mark: Line) -> None:
        """The first few wrong answers, and after those one of each kind."""
        kind, turn = mark["mistake"] or "other", self.last["TURN"]
        if sum(self.mistakes.values()) < 3 or kind not in self.mistakes:
            print(f"Question {mark['question']}: {self.last['SENT'].text}\n{mark.text}")
            print(draw_question(turn) if turn["board"] else "")
        self.mistakes[kind] += 1

    def sum_up_exam(self, end: Line) -> None:
        if end["total"] and end["right"] == end["of"]:
            return print(
                f"All {end['of']} secrets in {end['total']} guesses: mean {end['mean']}, "
                f"worst {end['worst']}.\nAlways guessing the smallest possible secret takes "
                f"{end['simple_total']}, and the best possible is {end['best_total']}."
            )
        print(f"{end['right']} of {end['of']} right.")
        if end["total"]:
            print("A secret has 100 tries. Does your program forget the old answers at TURN try=1?")
        elif int(end["right"]) + sum(self.mistakes.values()) < int(end["of"]):
            print(f"The exam ended early, at: {self.last['SENT'].text}")
        if kinds := [f"{count} {kind}" for kind, count in self.mistakes.most_common()]:
            print(f"Wrong answers by kind: {', '.join(kinds)}. Add --show to see them all.")
        self.mistakes.clear()


def draw_question(turn: Line) -> str:
    """The board of a `topic=moves` question, with each head as its seat's number."""
    marks = ["." if it == "." else "#" for it in turn["board"]]
    for seat, head in enumerate(turn["heads"].split(","), 1):
        marks[(int(head[1:]) - 1) * 10 + ord(head[0]) - ord("A")] = str(seat)
    rows = "".join(f"{n + 1:>4} {' '.join(marks[n * 10 : n * 10 + 10])}\n" for n in range(10))
    return f"     A B C D E F G H I J\n{rows}     seat={turn['seat']} follows={turn['follows']}\n"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 1 up")
    return int(text)


def new_parser(description: str | None) -> argparse.ArgumentParser:
    """A parser of the arguments that the bridge and the arena share."""
    parser = argparse.ArgumentParser(
        usage="%(prog)s [HOST[:PORT]] GAME [option=value ...] [flags] -- PROGRAM [arguments]",
        description=description,
        epilog=f"Without HOST, the server is {HOST}, port {PORT}.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--name", default="", help="your name; ada plays as ada.bot")
    parser.add_argument("--key", default="", help="the key of your name, if it has one")
    parser.add_argument(
        "--words", dest="words_file", metavar="FILE.txt", help="save Verbosity's word list there"
    )
    parser.add_argument("--show", action="store_true", help="show what goes in (<) and out (>)")
    parser.add_argument(
        "--patience", type=positive, default=10, metavar="S", help="seconds for an answer (10)"
    )
    return parser


def read_settings(parser: argparse.ArgumentParser, arguments: list[str]) -> argparse.Namespace:
    """Adds `host`, `port`, `game`, `options` and `command` to the flags."""
    cut = arguments.index("--") if "--" in arguments else len(arguments)
    settings = parser.parse_intermixed_args(arguments[:cut])
    settings.command = arguments[cut + 1 :]
    if not settings.command:
        parser.error("end with -- and your program, as in: sharo bots=3 -- ./a.out")
    words = " ".join(settings.words).split()
    has_address = words and words[0].lower() not in GAMES
    settings.address = words.pop(0) if has_address else ""
    if not words or words[0].lower() not in GAMES:
        parser.error("name a game: mastermind, sharo, verbosity, exam or tournament")
    settings.game, settings.options = words[0].lower().replace("-", ""), words[1:]
    host, port = settings.address or HOST, str(PORT)
    if host.count(":") == 1 or "]:" in host:
        host, _, port = host.rpartition(":")
    if not port.isdecimal() or not 0 < int(port) < 65536:
        parser.error(f"{settings.address} is no address: write HOST or HOST:PORT")
    settings.host, settings.port = host.strip("[]"), int(port)
    if settings.words_file and not settings.words_file.lower().endswith(".txt"):
        parser.error("--words overwrites its file, so name one that ends in .txt, as words.txt")
    if settings.key and not settings.name:
        parser.error("--key needs --name")
    if settings.name and "." not in settings.name:
        settings.name += ".bot"
    return settings


def run(main: Callable[[], int]) -> None:
    """Runs `main`, and ends with a message rather than a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    # An exit, unlike death by the signal, ends the program too.
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    try:
        sys.exit(main())
    except Trouble as trouble:
        sys.exit(f"\n{trouble}")
    except KeyboardInterrupt:
        sys.exit(130)


def main() -> int:
    parser = new_parser(__doc__)
    parser.add_argument("--games", type=positive, default=1, metavar="N", help="games to play (1)")
    parser.add_argument("--why", action="store_true", help="ask the coach after each game")
    settings = read_settings(parser, sys.argv[1:])
    if settings.game == "tournament" and not settings.name:
        parser.error("a tournament needs your name, as in --name ada")
    if settings.why and settings.game not in ("mastermind", "sharo"):
        print("--why does nothing here: the coach reviews only games of mastermind and sharo.")
        settings.why = False
    has_failed = False
    with closing(Bridge(settings, Commentary())) as bridge:
        if settings.game == "tournament":
            print(f"{settings.name} is ready, and waits for the teacher to start a tournament.")
            bridge.run_until(lambda: bridge.in_tournament)
        for _ in range(settings.games):
            if bridge.in_tournament:
                break
            end = bridge.play(" ".join([settings.game, *settings.options]))
            has_failed |= end["game"] == "exam" and end["result"] != "win"
            is_coached = settings.why and not bridge.in_tournament
            if is_coached and bridge.server.request("WHY")["rows"] == "0" and end["places"]:
                print("The coach found no round in which another move was clearly better.")
        bridge.run_until(lambda: not bridge.in_tournament)
        bridge.server.catch_up()  # With the last rows of the coach or the standings.
        bridge.run_until(lambda: not bridge.server.unread)
    return int(has_failed)


if __name__ == "__main__":
    run(main)
