#!/usr/bin/env python3
"""Connects a program that reads standard input and writes standard output to a recess server.

    python3 bridge.py HOST sharo bots=3 -- ./a.out
    python3 bridge.py HOST:PORT mastermind --games 5 --why -- python3 bot.py
    python3 bridge.py HOST exam topic=score -- ./a.out
    python3 bridge.py HOST tournament --name ada -- ./a.out

The program is started afresh for each game. It reads the game's lines, from START to END,
and prints one line for each TURN, such as MOVE E2 or GUESS 1234.
"""

# Start at Bridge.step. It passes lines between a Server and a Program. After it come:
#   Program, Launcher   the pipes to your program, and naming its mistakes
#   Connection          the socket
#   Server, Game        carrying on when the connection is lost
#   Commentary          what is printed for you
#   main                the command line

from __future__ import annotations

import argparse
import atexit
import io
import math
import os
import signal
import socket
import subprocess
import sys
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import closing, suppress
from queue import Empty, Queue
from threading import Thread, Timer
from typing import IO

HOST = "localhost"
PORT = 7777

NOT_FOR_THE_PROGRAM = ("NOTICE", "TABLE", "SAY", "TEAM", "STANDING", "WHY", "BYE", "")
MOMENT = 0.1  # In seconds. Lines are awaited in steps, so that Ctrl-C works on Windows.


class Trouble(Exception):
    """Its message says what went wrong, and what to do."""


class Mistake(Trouble):
    """The program broke a rule. In a tournament, that costs it only one game."""


class Line:
    """A line from the server: `KEYWORD key=value ... text=the rest`."""

    def __init__(self, raw: str = "") -> None:
        self.raw = raw.rstrip("\r\n")
        head, _, self.text = self.raw.partition(" text=")
        self.keyword, *self.words = head.split(" ")
        self.fields = dict(word.split("=", 1) for word in self.words if "=" in word)
        self.asked_at, self.answer = 0.0, ""  # Of a TURN. The clock is time.monotonic().

    def __getitem__(self, key: str) -> str:
        """line["round"] is the value after round=, or "" if it has none."""
        return self.fields.get(key, "")

    def seconds_allowed(self) -> float:
        return int(self["ms"] or 0) / 1000

    def is_called_off(self) -> bool:
        return self["result"] == "draw" and not self["winners"]


class Bridge:
    """Carries each game's lines to the program, and its answers back."""

    def __init__(self, settings: argparse.Namespace, on_line: Callable[[Line], None]) -> None:
        self.on_line = on_line
        self.turn: Line | None = None  # The TURN whose answer has yet to be sent.
        self.last_end = Line()
        if settings.words_file:
            save_words(settings)
        self.launcher = Launcher(settings)
        self.program = self.launcher.start()
        self.server = Server(settings)

    def play(self, table: str) -> Line:
        """Joins a game, and returns its END."""
        self.start_program()
        self.server.join(table)
        while self.server.table:  # Its END empties this.
            self.step()
        return self.last_end

    def step(self) -> None:
        """The server's lines go first, so that an answer is not sent once its turn is over."""
        if self.server.has_news() or not self.turn:
            self.hear_program(seconds=0)  # It may have crashed, or printed out of turn.
            self.tell_program(self.server.next_line())
        elif not self.turn.answer:
            self.hear_program(seconds=MOMENT)
        else:
            self.send_answer(self.turn)
            self.turn = None

    def tell_program(self, line: Line) -> None:
        if line.keyword == "START":
            self.start_program()
        if line.keyword not in NOT_FOR_THE_PROGRAM and not self.program.is_over:
            self.program.tell(line)
            if line.keyword == "TURN":
                self.turn = line
        self.on_line(line)
        if line.keyword == "END":
            self.turn, self.last_end = None, line
            self.launcher.finish(self.program, is_in_a_hurry=self.server.in_tournament)
            if self.server.in_tournament:
                self.start_program()

    def hear_program(self, seconds: float) -> None:
        """A line that it prints within this time becomes the `answer` of its TURN."""
        try:
            if not self.program.is_over:
                self.program.listen(seconds)
        except Mistake as mistake:
            if not self.server.in_tournament:
                raise
            print(f"{mistake}\nThe clock plays out this game. It starts afresh for the next.")
            self.program.kill()
            self.turn = None

    def send_answer(self, turn: Line) -> None:
        self.launcher.wait_for_next(turn)
        try:
            self.server.send_answer(turn)
        except Trouble:
            self.hear_program(seconds=0.25)  # If it answers every line, that is the real mistake.
            raise

    def start_program(self) -> None:
        if self.program.is_over:
            self.program = self.launcher.start()

    def close(self) -> None:
        if not self.program.is_over:
            self.program.kill()
        self.server.connection.send("QUIT")
        self.server.connection.close()


VERBS = ("MOVE", "GUESS", "SECRET", "CLUE", "READY", "GIVEUP", "ANSWER")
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


def example_answer(turn: Line) -> str:
    if turn["moves"]:
        return "MOVE " + turn["moves"].split(",")[0]
    return EXAMPLES.get(turn["topic"] or turn["do"], "GUESS 1234 or GIVEUP")


def start_reading(stream: IO[bytes], receive: Callable[[str], None]) -> Thread:
    """Passes on each line that is not blank, in a thread that ends when the stream does."""

    def read() -> None:
        with suppress(OSError), stream:
            while line := stream.readline(65_536):
                if line.strip():  # Accents in an old code page reach the server, which reads them.
                    receive(line.decode(errors="surrogateescape"))

    reader = Thread(target=read, daemon=True)
    reader.start()
    return reader


class Program:
    """One run of the player's program. None outlives the bridge."""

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
        self.input = self.process.stdin
        self.unsent: Queue[Line | None] = Queue()  # None ends its input.
        self.printed: Queue[str] = Queue(10_000)
        self.owed: deque[Line] = deque()  # The TURNs that it has yet to answer.
        self.reader = start_reading(self.process.stdout, self.printed.put)
        Thread(target=self.feed, daemon=True).start()  # It may stop reading, and we must not wait.

    def feed(self) -> None:
        with suppress(OSError), self.input:
            while (line := self.unsent.get()) is not None:
                self.input.write(f"{line.raw}\n".encode(errors="replace"))
                self.input.flush()

    def tell(self, line: Line) -> None:
        if line.asked_at:  # A TURN comes again if its answer was lost, or came during a pause.
            return
        if self.settings.show:
            print("<", line.raw)
        self.unsent.put(line)
        if line.keyword == "TURN":
            line.asked_at = time.monotonic()
            self.owed.append(line)

    def listen(self, seconds: float) -> None:
        """Takes its next line as an answer. Raises Mistake if it has broken a rule."""
        has_ended = not self.reader.is_alive()
        try:
            self.take_answer(" ".join(self.printed.get(timeout=seconds).split()))
        except Empty:
            self.check_silence(has_ended)

    def take_answer(self, answer: str) -> None:
        if self.settings.show:
            print(">", answer)
        verb = answer.partition(" ")[0].upper()
        if verb not in VERBS or len(answer.encode(errors="replace")) > 1000:
            example = f", such as {example_answer(self.owed[0])}" if self.owed else ""
            raise Mistake(
                f'Your program printed "{answer[:80]}", which is not an answer.\n'
                f"Standard output is only for answers{example}. Print prompts and debugging\n"
                "on standard error: cerr << ... in C++, print(..., file=sys.stderr) in Python."
            )
        if not self.owed:
            raise Mistake(
                f'Your program printed "{answer}" when no TURN was waiting for an answer.\n'
                "Print exactly one line for each line that begins with TURN, and none for the rest."
            )
        turn = self.owed.popleft()
        turn.answer, seconds = answer, time.monotonic() - turn.asked_at
        if 0 < turn.seconds_allowed() < seconds:
            print(f"Too slow: that answer took {seconds:.1f} s, and the turn had {turn['ms']} ms.")

    def check_silence(self, has_ended: bool) -> None:
        turn = f"\nThe last TURN was: {self.owed[0].raw}" if self.owed else ""
        if has_ended and (code := self.exit_code(0.5)):
            raise Mistake(f"Your program crashed ({cause_of(code)}). Look above for why.{turn}")
        if has_ended and self.owed:
            advice = "Keep reading lines in a loop until the input ends."
            raise Mistake(f"Your program ended before the game did. {advice}{turn}")
        waited = time.monotonic() - self.owed[0].asked_at if self.owed else 0
        if waited > self.settings.patience:
            raise Mistake(self.why_silent())
        if waited > 2 and not Program.has_hinted:
            Program.has_hinted = True
            print("No answer yet. Unless your program is still thinking, it forgot to flush.")

    def why_silent(self) -> str:
        if_slow = "If it only needs longer to think, add --patience 60."
        self.unsent.put(None)  # If it then ends, an answer that was stuck in its buffer comes out.
        with suppress(Empty):
            text = self.printed.get(timeout=1)
            missing = "flush" if text.endswith("\n") else "newline"
            stuck = f'"{text.strip()[:80]}" only came out when your program\'s input was closed'
            return f"Missing {missing}: {stuck}.\n{HOW_TO_FLUSH}\n{if_slow}"
        return (
            f"Your program gave no answer in {self.settings.patience} s to: {self.owed[0].raw}\n"
            f"The usual cause is a missing flush. {HOW_TO_FLUSH}\n"
            f"Or it skips this TURN, waits for more input, or is in an endless loop.\n{if_slow}"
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


def cause_of(exit_code: int) -> str | None:
    return signal.strsignal(-exit_code) if exit_code < 0 else f"exit code {exit_code}"


class Launcher:
    """Starts and ends the programs. For a tournament, it starts a slow one ahead of its games."""

    def __init__(self, settings: argparse.Namespace) -> None:
        self.settings, self.exit_seconds = settings, 5.0
        self.ready: deque[Program] = deque()
        self.start_seconds = self.time_a_start() if settings.game == "tournament" else 0
        if self.start_seconds > 1:
            count = min(math.ceil(self.start_seconds) + 2, 6)
            print(f"Your program is slow to start, so {count} copies are kept ready.")
            self.ready.extend(Program(settings) for _ in range(count))
            time.sleep(self.start_seconds)

    def time_a_start(self) -> float:
        """The trial gets no whole line and no end of input, so it plays and saves nothing."""
        trial = Program(self.settings)
        timer = Timer(self.settings.patience, trial.kill)
        timer.daemon = True
        timer.start()
        with suppress(OSError):  # This is more than a pipe holds, so it waits for a reader.
            os.write(trial.input.fileno(), b" " * 131_072)
        timer.cancel()
        trial.kill()
        return time.monotonic() - trial.started_at

    def start(self) -> Program:
        self.ready.append(Program(self.settings))
        return self.ready.popleft()

    def wait_for_next(self, turn: Line) -> None:
        """Spends up to half of the turn's time, if the next game's program is still starting."""
        if self.ready:
            half_time = turn.asked_at + turn.seconds_allowed() / 2
            until = min(half_time, self.ready[0].started_at + self.start_seconds)
            time.sleep(max(0, until - time.monotonic()))

    def finish(self, program: Program, is_in_a_hurry: bool) -> None:
        """Gives it time to end by itself, so that the next one finds what it has saved."""

        def wait_and_kill() -> None:
            code = program.exit_code(self.exit_seconds)
            if code is None and self.exit_seconds > 1:
                print("Your program was stopped 5 s after its input ended. Make it end there.")
                print("From now on it gets only half a second.")
                self.exit_seconds = 0.5
            elif code:
                print(f"Your program crashed after the game ({cause_of(code)}).")
            program.kill()

        if not program.is_over:
            program.is_over = True
            program.unsent.put(None)
            waiter = Thread(target=wait_and_kill)
            waiter.start()
            waiter.join(0.5 if is_in_a_hurry else None)


class Busy(Trouble):
    """A refusal that may pass, as when the server has yet to notice that we had gone."""


class Connection:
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
            text = stream.readline(65_536).decode(errors="replace")
            line = Line(text)
            if not text or text.startswith(("HTTP", "ERR", "BYE")):
                raise OSError(line.text or "use the port for bots, not that of the web page")
            if line.keyword == "WEB":
                self.page = f"http://{f'[{host}]' if ':' in host else host}:{line['port']}"
        self.socket.settimeout(None)
        self.replies: Queue[Line] = Queue()
        self.unread: Queue[Line] = Queue()  # All other lines.
        self.reader = start_reading(stream, self.receive)

    def receive(self, text: str) -> None:
        if text.endswith("\n"):
            (self.replies if text.startswith(("OK ", "ERR ")) else self.unread).put(Line(text))

    def read(self) -> Line:
        is_open = self.reader.is_alive()
        with suppress(Empty):
            return self.unread.get(timeout=MOMENT)
        if not is_open:
            raise ConnectionError
        return Line()

    def peek(self, keyword: str) -> list[Line]:
        return [line for line in list(self.unread.queue) if line.keyword == keyword]

    def send(self, command: str) -> None:
        with suppress(OSError):  # If the connection is gone, its reader finds out.
            self.socket.sendall(command.encode(errors="surrogateescape") + b"\n")

    def ask(self, command: str) -> Line:
        """Returns its OK or ERR, or an empty line if the connection is lost."""
        self.send(command)
        while self.reader.is_alive() or not self.replies.empty():
            with suppress(Empty):
                return self.replies.get(timeout=MOMENT)
        return Line()

    def demand(self, command: str, harmless: str = "") -> Line:
        """The same, but any ERR other than the harmless one is Trouble."""
        reply = self.ask(command)
        if reply.keyword == "ERR" and (code := reply.words[0]) != harmless:
            why = f"The server refused {command.split()[0]}: {reply.text}"
            if code in ("denied", "name-taken"):
                why += "\nGive your name and key with --name and --key."
            raise Busy(why) if code in ("name-taken", "slow-down", "unavailable") else Trouble(why)
        return reply

    def catch_up(self) -> bool:
        """Waits until all that earlier commands caused has come. False if it never does."""
        return self.ask("PING").keyword == "OK"

    def close(self) -> None:
        with suppress(OSError), self.socket:
            self.socket.shutdown(socket.SHUT_WR)


def save_words(settings: argparse.Namespace) -> None:
    lang, page = " ".join(it for it in settings.options if it.lower().startswith("lang=")), "1"
    try:
        with closing(Connection(settings.host, settings.port)) as connection:
            if settings.key:  # The class's own words are only for its pupils.
                connection.demand(f"NAME {settings.name} {settings.key}")
            while page:
                page = connection.demand(f"WORDS {lang} page={page}")["next"]
            if not connection.catch_up():
                raise OSError("the connection was lost")
        with open(settings.words_file, "w", encoding="utf-8") as file:
            file.writelines(f"{row['secret']} {row.text}\n" for row in connection.peek("WORD"))
    except (OSError, UnicodeError) as error:
        raise Trouble(f"Cannot save the word list as {settings.words_file}: {error}") from error


class Server:
    """The server, as if the connection were never lost: only an open TURN is ever repeated."""

    def __init__(self, settings: argparse.Namespace) -> None:
        self.settings, self.in_tournament = settings, False
        self.table = ""  # What we asked to JOIN, until that game is over.
        self.game: Game | None = None
        self.news: deque[Line] = deque()
        try:
            self.connection = Connection(settings.host, settings.port)
        except (OSError, UnicodeError) as error:
            raise Trouble(
                f"Cannot reach a server at {settings.host}, port {settings.port}: {error}.\n"
                "Is recess running there? Give the address that it printed, as HOST:PORT."
            ) from error
        self.sign_in()

    def sign_in(self) -> None:
        if self.settings.name:
            self.connection.demand(f"NAME {self.settings.name} {self.settings.key}")

    def join(self, table: str) -> None:
        self.table = table
        self.connection.demand(f"JOIN {table}")

    def next_line(self) -> Line:
        if not self.news:
            try:
                self.hear(self.connection.read())
            except ConnectionError:
                self.reconnect()
        return self.news.popleft() if self.news else Line()

    def has_news(self) -> bool:
        is_lost = not self.connection.reader.is_alive()
        return is_lost or bool(self.news) or not self.connection.unread.empty()

    def hear(self, line: Line) -> None:
        self.take_note(line)
        if line.keyword == "START" and not self.game:
            self.game = Game(line)
        if line.keyword in NOT_FOR_THE_PROGRAM:
            self.news.append(line)
        elif self.game and line.keyword == "END":
            if line["id"] and self.connection.page:
                seat = f"?seat={self.game.seat}" if self.game.seat > 1 else ""
                line.fields["replay"] = f"{self.connection.page}/replay/{line['id']}{seat}"
            self.news.append(line)
            self.game, self.table = None, ""
            if self.in_tournament:
                self.connection.ask("PING")  # It stops waiting for a silent bot, until it speaks.
        elif self.game:
            for it in [*self.game.outs_in(line), line]:
                first = self.game.remember(it)
                if first is it or it.keyword == "TURN":
                    self.news.append(first)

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

    def send_answer(self, turn: Line) -> None:
        # With its round or turn, a late move is refused instead of landing in the next one.
        when = [word for word in turn.words if word.startswith(("round=", "turn="))]
        reply = self.connection.ask(" ".join([turn.answer, *([] if "=" in turn.answer else when)]))
        if reply.keyword != "ERR":
            return
        refusal, example = f'The server refused "{turn.answer}": {reply.text}', example_answer(turn)
        has_right_verb = turn.answer.split()[0].upper() in example.split()
        if has_right_verb and reply.words[0] in ("not-now", "stale-round"):
            if self.settings.show:  # The game has moved on or is paused. A new TURN will come.
                print(f"That answer did not count: {reply.text}")
        elif self.in_tournament:  # Its clock moves the game on, and later turns may go better.
            print(refusal)
        else:
            raise Trouble(f"{refusal}\nThe TURN was: {turn.raw}\nAn answer looks like {example}.")

    def reconnect(self) -> None:
        print("The connection to the server was lost. Trying to connect again; Ctrl-C stops.")
        lost_at = time.monotonic()
        while (away := time.monotonic() - lost_at) < 30 * 60:  # It keeps its games that long.
            self.connection.close()
            time.sleep(min(0.1 + away, 4))
            try:
                self.connection = Connection(self.settings.host, self.settings.port)
                print("Connected again.")
                self.come_back()
                return
            except Busy as refusal:
                print(f"{refusal}\nTrying again.")
            except OSError:
                continue
        raise Trouble("The server has not come back.")

    def come_back(self) -> None:
        """Takes the seat, the name and the place in a queue that the last connection had."""
        if self.game:
            self.connection.demand(f"RESUME {self.game.token}", harmless="not-found")
            if not self.connection.catch_up():
                raise ConnectionError
            if self.connection.peek("START"):
                print("You are back in the game.")
                return
            if all(end.is_called_off() for end in self.connection.peek("END")):
                self.connection.unread.queue.clear()
                self.news.append(Line(f"END game={self.game.name} result=draw winners= id="))
                self.game = None
        self.sign_in()
        if self.in_tournament:
            reply = self.connection.demand("STANDINGS")
            self.in_tournament = reply["running"] == "yes" or not reply.keyword
            print("The tournament goes on." if self.in_tournament else "The tournament is over.")
        if self.table and not self.game:
            self.connection.catch_up()  # The name may still have a seat, and then START comes.
            if not self.connection.peek("START"):
                self.join(self.table)


class Game:
    """What the program has been told in one game, so that it hears nothing twice.

    After RESUME the server repeats START and the position. After a crash it may even be a few
    moves back, and ask again for moves that the program has made.
    """

    def __init__(self, start: Line) -> None:
        self.name, self.seat, self.token = start["game"], int(start["you"]), start["token"]
        self.names: list[str] = []
        self.told: dict[str, Line] = {}
        self.part = ""  # The Verbosity turn or the exam's question.
        # Lines that only read the same are told apart by counting, from the last START.
        self.times_heard: Counter[str] = Counter()
        self.own_words: Counter[str] = Counter()  # By part.

    def remember(self, line: Line) -> Line:
        """Returns the line that this one repeats, or else this one."""
        self.part = line["turn"] or line["question"] or self.part
        if line.keyword == "START":
            self.names = line["players"].split(",")
            self.times_heard, self.own_words = Counter(), Counter()
        if line["from"] == self.names[self.seat - 1]:
            self.own_words[self.part] += 1
        if line.keyword in ("START", "OUT"):
            label = f"{line.keyword} {line['seat']}"
        elif line.keyword == "TURN":
            task = [word for word in line.words if not word.startswith(("ms=", "points="))]
            label = f"{task} after {self.own_words[self.part]}"
        else:
            text = f"{self.part} {line.raw}"
            self.times_heard[text] += 1
            label = f"{text} {self.times_heard[text]}"
        return self.told.setdefault(label, line)

    def outs_in(self, line: Line) -> list[Line]:
        """An OUT for each player that a ROUND shows to be out, in case the real one was lost."""
        return [
            Line(f"OUT round={line['round']} seat={seat} name={name}")
            for seat, name in enumerate(self.names, 1)
            if line.keyword == "ROUND" and str(seat) not in line["alive"].split(",")
        ]


class Commentary:
    """Tells the person at the keyboard what is going on."""

    def __init__(self) -> None:
        self.last: dict[str, Line] = {}  # By keyword.
        self.games, self.unit = 0, ""
        self.mistakes: Counter[str] = Counter()  # An exam's wrong answers, by kind.

    def __call__(self, line: Line) -> None:
        self.last[line.keyword] = line
        if line.keyword == "START":
            self.mistakes.clear()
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
        elif line["try"] == "1" and line["question"] and int(line["question"]) % 1000 == 0:
            print(f"Secret {line['question']} of {line['of']}...")
        elif line.keyword == "MARK" and line["right"] == "no":
            self.explain(line)
        elif line.keyword == "END" and line.is_called_off():
            print("That game was called off, and does not count.")
        elif line.keyword == "END" and line["game"] == "exam":
            self.sum_up_exam(line)
        elif line.keyword == "END":
            self.games += 1
            print(f"Game {self.games}: {self.result(line)}")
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
            print(f"Question {mark['question']}: {turn.answer}\n{mark.text}")
            print(draw_question(turn) if turn["board"] else "")
        self.mistakes[kind] += 1

    def sum_up_exam(self, end: Line) -> None:
        if end["total"] and end["right"] == end["of"]:
            print(
                f"All {end['of']} secrets in {end['total']} guesses: mean {end['mean']}, "
                f"worst {end['worst']}.\nAlways guessing the smallest possible secret takes "
                f"{end['simple_total']}, and the best possible is {end['best_total']}."
            )
            return
        print(f"{end['right']} of {end['of']} right.")
        if end["total"]:
            print("A secret has 100 tries. Does your program forget the old answers at TURN try=1?")
        elif int(end["right"]) + sum(self.mistakes.values()) < int(end["of"]):
            print(f"The exam ended early, at: {self.last['TURN'].answer}")
        if kinds := [f"{count} {kind}" for kind, count in self.mistakes.most_common()]:
            print(f"Wrong answers by kind: {', '.join(kinds)}. Add --show to see them all.")


def draw_question(turn: Line) -> str:
    """The board of a `topic=moves` question, with each head as its seat's number."""
    marks = ["." if it == "." else "#" for it in turn["board"]]
    for seat, head in enumerate(turn["heads"].split(","), 1):
        marks[(int(head[1:]) - 1) * 10 + ord(head[0]) - ord("A")] = str(seat)
    rows = "".join(f"{n + 1:>4} {' '.join(marks[n * 10 : n * 10 + 10])}\n" for n in range(10))
    return f"     A B C D E F G H I J\n{rows}     seat={turn['seat']} follows={turn['follows']}\n"


GAMES = ("mastermind", "sharo", "shar-o", "verbosity", "exam", "tournament")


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
        server = bridge.server
        if settings.game == "tournament":
            print(f"{settings.name} is ready, and waits for the teacher to start a tournament.")
            while not server.in_tournament:
                bridge.step()
        for _ in range(settings.games):
            if server.in_tournament:
                break
            end = bridge.play(" ".join([settings.game, *settings.options]))
            has_failed |= end["game"] == "exam" and end["result"] != "win"
            is_coached = settings.why and not server.in_tournament
            if is_coached and server.connection.demand("WHY")["rows"] == "0" and end["places"]:
                print("The coach found no round in which another move was clearly better.")
        while server.in_tournament:
            bridge.step()
        server.connection.catch_up()  # With the last rows of the coach or the standings.
        while not server.connection.unread.empty():
            bridge.step()
    return int(has_failed)


if __name__ == "__main__":
    run(main)
