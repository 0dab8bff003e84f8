#!/usr/bin/env python3
"""Connects a program that reads standard input and writes standard output to a recess server.

    python3 bridge.py HOST sharo bots=3 -- ./a.out
    python3 bridge.py HOST:PORT mastermind --games 5 --why -- python3 bot.py
    python3 bridge.py HOST exam topic=score -- ./a.out
    python3 bridge.py HOST tournament --name ada -- ./a.out

The program is started afresh for each game. It reads the game's lines, from START to END,
and prints one line for each TURN, such as MOVE E2 or GUESS 1234.
"""

# To see how it works, read Bridge and Game. The rest is the socket, the running of your program,
# what is printed for you, and the command line.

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
from threading import Thread, Timer
from typing import IO

HOST = "localhost"
PORT = 7777

GAMES = ("mastermind", "sharo", "shar-o", "verbosity", "exam", "tournament")
COACHED = ("mastermind", "sharo")
VERBS = ("MOVE", "GUESS", "SECRET", "CLUE", "READY", "GIVEUP", "ANSWER")
NOT_FOR_THE_PROGRAM = ("OK", "ERR", "NOTICE", "TABLE", "SAY", "TEAM", "STANDING", "WHY")
EXAMPLES = {  # By the topic= or do= of a TURN.
    "score": "ANSWER 1 2 or GIVEUP",
    "hint": "ANSWER lo or GIVEUP",
    "moves": "ANSWER C4,D5 or GIVEUP",
    "secret": "SECRET apple",
    "clue": "CLUE fruit or READY",
    "guess": "GUESS apple or GIVEUP",
}
REASONS = {"kicked": " at the teacher's word", "replaced": " because the same name connected again"}
MOMENT_SECONDS = 0.5
EXIT_SECONDS = 5.0  # For a program to save its notes once its input has ended.
RECONNECT_SECONDS = 30 * 60  # A server that starts again within this time still has its games.
HOW_TO_FLUSH = """End each answer with a newline and a flush:
    C++      cout << answer << endl;
    C        printf("%s\\n", answer); fflush(stdout);
    Python   print(answer, flush=True)"""

# The lines of the server and of the program, as they arrive, each with its sender.
INBOX: queue.Queue[tuple[object, str]] = queue.Queue(10_000)


class Trouble(Exception):
    """Ends the run. Its message says what went wrong and what to do."""


class Mistake(Trouble):
    """The program's own trouble, which in a tournament costs it only one game."""


class Line:
    """A line from the server: `KEYWORD key=value ... text=the rest`."""

    def __init__(self, raw: str) -> None:
        self.raw = raw.rstrip("\r\n")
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
    """Plays one game after another with the program, over as many connections as it takes."""

    def __init__(self, settings: argparse.Namespace, on_line: Callable[[Line], None]) -> None:
        self.settings, self.on_line = settings, on_line
        if settings.words_file:
            save_words(settings)
        self.programs = Programs(settings.command)
        if settings.game == "tournament":
            self.programs.prepare_for_tournament(settings.patience)
        self.program: Program | None = self.programs.take()
        self.game: Game | None = None
        self.join = ""  # The JOIN whose game has not ended yet.
        self.last_end = Line("")
        # Commands with no reply yet, each with the turn that it answers, or "" for our own.
        self.unconfirmed: deque[tuple[str, str]] = deque()
        self.in_tournament = self.is_coming_back = False
        try:
            self.connect()
        except (OSError, UnicodeError) as error:
            raise Trouble(
                f"Cannot reach a server at {settings.host}, port {settings.port}: {error}.\n"
                "Is recess running there? Give the address that it printed, as HOST:PORT."
            ) from error
        if settings.name:
            self.request(self.name_command())

    def play(self, table: str) -> Line:
        """Joins a game, and returns its END."""
        self.program = self.program or self.programs.take()
        self.join = f"JOIN {table}"
        self.send(self.join)
        self.run_until(lambda: not self.join)
        return self.last_end

    def request(self, command: str) -> None:
        self.send(command)
        self.run_until(lambda: (command, "") not in self.unconfirmed)

    def run_until(self, is_done: Callable[[], bool]) -> None:
        while not is_done():
            try:
                self.step()
            except ConnectionError as error:
                self.reconnect(error)

    def step(self) -> None:
        """Deals with one line, from the server or from the program."""
        sender, text = None, ""
        with suppress(queue.Empty):  # Waking now and then also lets Ctrl-C through on Windows.
            sender, text = INBOX.get(timeout=0.1)
        if sender is self.server and not text.endswith("\n"):
            raise ConnectionError("The connection to the server was lost.")
        if sender is self.server:
            self.hear_server(Line(text))
        if not (program := self.program):
            return
        try:
            if sender is program and text.strip():
                self.hear_program(program, text)
            elif sender is program and not text:
                program.check_exit()
            program.check_patience(self.settings.patience)
        except Mistake as mistake:
            if not self.in_tournament:
                raise
            print(f"{mistake}\nThe clock plays out this game. It starts afresh for the next.")
            program.kill()
            self.program = None

    def send(self, command: str, turn: str = "") -> None:
        self.unconfirmed.append((command, turn))
        self.server.send(command)

    def close(self) -> None:
        if self.program:
            self.program.kill()
        self.server.send("QUIT")
        self.server.close()

    # From the server to the program.

    def hear_server(self, line: Line) -> None:
        if line.keyword == "BYE" and line["reason"] == "shutdown":
            raise ConnectionError("The server has shut down.")
        if line.keyword == "BYE":
            raise Trouble(f"The server closed the connection{REASONS.get(line['reason'], '')}.")
        if line["code"] == "not-joined":
            raise Trouble(line.text)
        if line["code"] == "stopped" and self.is_coming_back:
            return  # Its END follows, and says whether to play it again.
        if line.keyword in ("OK", "ERR") and self.unconfirmed:
            command, turn = self.unconfirmed.popleft()
            line.fields["command"] = command
            if line.keyword == "ERR" and turn:
                self.explain_refusal(line, turn)
            elif line.keyword == "ERR":
                self.take_own_refusal(line)
        self.take_note(line)
        if line.keyword in NOT_FOR_THE_PROGRAM:
            self.on_line(line)
        elif self.game:
            self.pass_on(self.game, line)
        elif line.keyword == "START":
            self.game = Game(line)
            self.program = self.program or self.programs.take()
            self.tell(line)

    def take_note(self, line: Line) -> None:
        is_seated_unasked = line.keyword == "START" and self.settings.game == "tournament"
        if line["code"] == "round" or line["why"] == "tournament" or is_seated_unasked:
            self.in_tournament = True
        elif "standings" in (line["code"], line["command"].lower()) and line["running"] != "yes":
            self.in_tournament = False
        if line["code"] == "renamed" and self.settings.name:
            self.settings.name = line["name"]
        if self.game and (line["code"] == "players" or line.keyword == "START"):
            self.game.names = line["players"].split(",")

    def pass_on(self, game: Game, line: Line) -> None:
        """Gives a line of the game to the program, unless it has had it."""
        if line.keyword == "ROUND" and self.is_coming_back:
            for out in game.missed_outs(line):
                self.pass_on(game, out)
        if line.keyword == "END":
            self.hear_end(game, line)
        elif game.is_news(line):
            self.tell(line)
            if line.keyword == "TURN" and self.program:
                self.program.ask(line, game.open_turn)
        elif line.keyword == "TURN":
            self.send_answer(game, line)

    def tell(self, line: Line) -> None:
        if self.program:
            if self.settings.show:
                print("<", line.raw)
            self.program.unsent.put(line.raw)
        self.on_line(line)

    def hear_end(self, game: Game, end: Line) -> None:
        if self.is_coming_back and end.is_called_off():
            return self.call_off()
        if self.server.page and end["id"]:
            seat = "" if game.start["you"] == "1" else f"?seat={game.start['you']}"
            end.fields["replay"] = f"{self.server.page}/replay/{end['id']}{seat}"
        if not self.program:
            self.send("PING")  # After a silence, the server waits only for whoever speaks.
        self.tell(end)
        self.join, self.last_end = "", end
        self.end_game()

    def end_game(self) -> None:
        if self.program:
            self.programs.finish(self.program, is_in_a_hurry=self.in_tournament)
        self.program = self.programs.take() if self.in_tournament else None
        self.game = None

    # From the program to the server.

    def hear_program(self, program: Program, text: str) -> None:
        answer = text.strip()
        if self.settings.show:
            print(">", answer)
        program.check_was_flushed(text)
        program.check_is_answer(answer)
        line, turn, asked_at = program.owed.popleft()
        seconds, allowed = time.monotonic() - asked_at, int(line["ms"] or 0) / 1000
        if 0 < allowed < seconds:
            print(f"Too slow: that answer took {seconds:.1f} s, and the turn had {line['ms']} ms.")
        assert self.game
        self.game.answers[turn] = answer
        if turn == self.game.open_turn:
            self.programs.wait_for_next(most=allowed / 2 - seconds)
            self.send_answer(self.game, line)

    def send_answer(self, game: Game, turn: Line) -> None:
        if answer := game.answers[game.open_turn]:
            # With its round or turn, a late move is refused instead of landing in the next one.
            when = [word for word in turn.words if word.startswith(("round=", "turn="))]
            self.send(answer if "=" in answer else " ".join([answer, *when]), game.open_turn)

    def explain_refusal(self, refusal: Line, turn: str) -> None:
        if not self.game or not self.program:
            return
        example = self.program.last_turn.example_answer()
        fits = refusal["command"].split()[0].upper() in example.split()
        is_late = fits and refusal.words[0] in ("not-now", "stale-round")
        if is_late or turn != self.game.open_turn:
            if self.settings.show:  # The game has moved on or is paused. A new TURN will come.
                print(f"That answer did not count: {refusal.text}")
            return
        message = f'The server refused "{self.game.answers[turn]}": {refusal.text}'
        if self.in_tournament:
            return print(message)  # Its clock moves the game on, and later turns may go better.
        # An answer to some earlier line is often what arrives in place of the right one.
        if extra := self.program.next_words(MOMENT_SECONDS / 2).strip():
            self.program.check_is_answer(extra)
        raise Trouble(
            f"{message}{self.program.context()}\nA legal answer looks like {example}. "
            "A refused turn is not asked again, so the bridge stops here."
        )

    # Connecting, and connecting again.

    def connect(self) -> None:
        self.server = Connection(self.settings.host, self.settings.port)
        self.server.socket.settimeout(None)
        self.unconfirmed.clear()
        listen(self.server, self.server.stream)

    def name_command(self) -> str:
        return f"NAME {self.settings.name} {self.settings.key}".strip()

    def reconnect(self, what_happened: ConnectionError) -> None:
        print(f"{what_happened} Trying to connect again; Ctrl-C stops.")
        lost_at, self.is_coming_back = time.monotonic(), True
        while self.is_coming_back:
            self.server.close()
            time.sleep(min(0.1 + time.monotonic() - lost_at, 4))
            try:
                self.connect()
                print("Connected again.")
                self.come_back()
                self.is_coming_back = False
            except OSError as error:
                if time.monotonic() - lost_at > RECONNECT_SECONDS:
                    raise Trouble(f"The server has not come back: {error}") from error

    def come_back(self) -> None:
        """Takes the seat, the name and the place in a queue that the last connection had."""

        def ask(command: str) -> None:
            self.send(command)
            self.send("PING")  # Its OK comes after all that the command causes.
            while ("PING", "") in self.unconfirmed:
                self.step()

        if program := self.program:  # The time away does not count against it.
            program.owed = deque((line, turn, time.monotonic()) for line, turn, _ in program.owed)
        if self.game:
            self.game.start_counting()
            ask(f"RESUME {self.game.start['token']}")
        if self.settings.name and not self.game:
            ask(self.name_command())
        if self.in_tournament and not self.game:
            ask("STANDINGS")
            print("The tournament goes on." if self.in_tournament else "The tournament is over.")
        if self.game:
            print("You are back in the game.")
        elif self.join:
            self.send(self.join)

    def take_own_refusal(self, refusal: Line) -> None:
        verb, code = refusal["command"].split()[0], refusal.words[0]
        if verb == "RESUME" and code == "not-found":
            return self.call_off()
        if self.is_coming_back and code != "denied":
            print(f"{refusal.text} Trying again.")  # It may not have noticed yet that we had gone.
            raise ConnectionError(refusal.text)
        is_about_name = code in ("denied", "name-taken")
        advice = "\nGive your name and key with --name and --key." if is_about_name else ""
        raise Trouble(f"The server refused {verb}: {refusal.text}{advice}")

    def call_off(self) -> None:
        print("That game was called off, and does not count.")
        self.end_game()


class Game:
    """What the program has heard and said in one game, so that it hears nothing twice.

    After RESUME the server repeats the position. After a crash it may even be a few moves back,
    and ask again for moves that the program has made.
    """

    def __init__(self, start: Line) -> None:
        self.start = start
        self.names = start["players"].split(",")
        self.told: set[tuple[str, int]] = set()
        self.gone_out: set[str] = set()
        self.answers: dict[str, str] = {}  # By turn. "" while the program is thinking.
        self.part = ""  # The Verbosity turn or the exam's question.
        self.start_counting()

    def start_counting(self) -> None:
        """Lines that read the same are told apart by counting, as the server repeats them."""
        self.heard: Counter[str] = Counter()
        self.own_words = 0
        self.open_turn = ""

    def is_news(self, line: Line) -> bool:
        if (part := line["turn"] or line["question"] or self.part) != self.part:
            self.part = part
            self.start_counting()
        if line.keyword == "START":
            return False
        if line.keyword == "TURN":
            task = [word for word in line.words if not word.startswith(("ms=", "points="))]
            self.open_turn = f"{task} after {self.own_words}"
            is_new = self.open_turn not in self.answers
            self.answers.setdefault(self.open_turn, "")
            return is_new
        if line.keyword == "OUT":
            self.gone_out.add(line["seat"])
        self.own_words += line["from"] == self.names[int(self.start["you"]) - 1]
        self.heard[line.raw] += 1
        key = f"{part} {line.raw}", self.heard[line.raw]
        is_new = key not in self.told
        self.told.add(key)
        return is_new

    def missed_outs(self, board: Line) -> list[Line]:
        """The OUT lines that came before this ROUND while the connection was down."""
        known = self.gone_out.union(board["alive"].split(","))
        return [
            Line(f"OUT round={board['round']} seat={seat} name={name}")
            for seat, name in enumerate(self.names, 1)
            if str(seat) not in known
        ]


class Connection:
    """One connection to the server, in bot mode."""

    def __init__(self, host: str, port: int) -> None:
        self.socket = socket.create_connection((host, port), timeout=10)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # A connection that died in silence, as when a lid is closed, is noticed in a minute.
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in (("TCP_KEEPIDLE", 15), ("TCP_KEEPINTVL", 5)):
            with suppress(AttributeError, OSError):
                self.socket.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
        self.stream = self.socket.makefile("rb")
        self.host = f"[{host}]" if ":" in host else host
        self.page = ""  # The address of the server's web page.
        self.ask("MODE bot")

    def send(self, command: str) -> None:
        with suppress(OSError):  # If the connection is gone, its reader finds out.
            self.socket.sendall(command.encode(errors="surrogateescape") + b"\n")

    def read(self) -> Line:
        text = self.stream.readline(1 << 16).decode(errors="replace")
        if not text.endswith("\n") or text.startswith(("HTTP", "BYE")):
            raise OSError("it answers oddly. Use the port for bots, not that of the web page")
        return Line(text)

    def ask(self, command: str) -> Line:
        """Returns its OK. Only for before the inbox listens to this connection."""
        self.send(command)
        while (line := self.read()).keyword != "OK":
            if line.keyword == "ERR":
                raise OSError(f"the server refused {command.split()[0]}: {line.text}")
            if line.keyword == "WEB":
                self.page = f"http://{self.host}:{line['port']}"
        return line

    def close(self) -> None:
        with suppress(OSError), self.socket:
            self.socket.shutdown(socket.SHUT_WR)


def save_words(settings: argparse.Namespace) -> None:
    lang = " ".join(it for it in settings.options if it.lower().startswith("lang="))
    rows, page = [], "1"
    try:
        with closing(Connection(settings.host, settings.port)) as server:
            if settings.key:  # The class's own words are only for its pupils.
                server.ask(f"NAME {settings.name} {settings.key}")
            while page:
                reply = server.ask(f"WORDS {lang} page={page}")
                rows += [server.read() for _ in range(int(reply["rows"]))]
                page = reply["next"]
        with open(settings.words_file, "w", encoding="utf-8") as file:
            file.writelines(f"{row['secret']} {row.text}\n" for row in rows)
    except (OSError, UnicodeError) as error:
        raise Trouble(f"Cannot save the word list as {settings.words_file}: {error}") from error


def listen(sender: object, stream: IO[bytes]) -> None:
    """Puts each line of `stream` in the inbox, and then "" for its end."""

    def read() -> None:
        with suppress(OSError), stream:
            while line := stream.readline(1 << 16):
                # Accents in an old code page reach the server as they are, and it reads them.
                INBOX.put((sender, line.decode(errors="surrogateescape")))
        INBOX.put((sender, ""))

    Thread(target=read, daemon=True).start()  # Windows cannot select() on a pipe.


class Program:
    """One run of the player's program, and its usual mistakes. None outlives the bridge."""

    has_hinted = False

    def __init__(self, command: list[str]) -> None:
        # On Windows, Python would read and write its pipes in the local code page.
        environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
        pipe = subprocess.PIPE
        try:
            # In a session of its own, it can be ended together with whatever it starts.
            self.process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, env=environment, start_new_session=True
            )
        except OSError as error:
            advice = how_to_start(command[0])
            raise Trouble(f"Cannot start {command[0]}: {error.strerror}.\n{advice}") from error
        atexit.register(self.kill)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.started_at = time.monotonic()
        self.has_ended = self.is_overdue = False
        self.last_turn = Line("")
        # The TURNs that it has yet to answer, each with its turn and when it came.
        self.owed: deque[tuple[Line, str, float]] = deque()
        self.unsent: queue.SimpleQueue[str] = queue.SimpleQueue()  # "" ends its input.

    def connect(self) -> None:
        def feed() -> None:
            with suppress(OSError), self.input:
                while line := self.unsent.get():
                    self.input.write(f"{line}\n".encode())
                    self.input.flush()

        # In a thread, so that a program that stops reading blocks nothing else.
        Thread(target=feed, daemon=True).start()
        listen(self, self.output)

    def exit_code(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self.process.wait(seconds)
        return None

    def ask(self, line: Line, turn: str) -> None:
        self.last_turn = line
        self.owed.append((line, turn, time.monotonic()))

    def check_exit(self) -> None:
        self.has_ended = True
        if not self.is_overdue and (code := self.exit_code(MOMENT_SECONDS)):
            cause = signal.strsignal(-code) if code < 0 else f"exit code {code}"
            raise Mistake(f"Your program crashed ({cause}). Look above for why.{self.context()}")

    def context(self) -> str:
        return f"\nThe last TURN was: {self.last_turn.raw}" if self.last_turn.raw else ""

    def check_is_answer(self, answer: str) -> None:
        if answer.split()[0].upper() not in VERBS or len(answer.encode(errors="replace")) > 1000:
            example = f", such as {self.last_turn.example_answer()}" if self.owed else ""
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

    def check_patience(self, patience: int) -> None:
        if not self.owed:
            return
        if self.has_ended and not self.is_overdue:
            advice = "Keep reading lines in a loop until the input ends."
            raise Mistake(f"Your program ended before the game did. {advice}{self.context()}")
        turn, _, asked_at = self.owed[0]
        waited = time.monotonic() - asked_at
        if waited > 2 and not Program.has_hinted:
            Program.has_hinted = True
            print("No answer yet. Unless your program is still thinking, it forgot to flush.")
        if waited > patience and not self.is_overdue:
            # A program that ends empties its buffer, which shows whether an answer was stuck there.
            self.is_overdue = True
            self.unsent.put("")
        if self.is_overdue and waited > patience + 1:
            raise Mistake(
                f"Your program gave no answer in {patience} s to: {turn.raw}\n"
                f"The usual cause is a missing flush. {HOW_TO_FLUSH}\n"
                "Or it skips this TURN, waits for more input, or is in an endless loop.\n"
                "If it only needs longer to think, add --patience 60."
            )

    def check_was_flushed(self, text: str) -> None:
        if self.is_overdue:
            missing = "flush" if text.endswith("\n") else "newline"
            raise Mistake(
                f'Missing {missing}: "{text.strip()[:80]}" only came out when your program\'s '
                f"input was closed.\n{HOW_TO_FLUSH}"
            )

    def next_words(self, seconds: float) -> str:
        """Its next line, if one comes soon. The server's are lost, so the run must end."""
        until = time.monotonic() + seconds
        with suppress(queue.Empty):
            while (left := until - time.monotonic()) > 0:
                sender, text = INBOX.get(timeout=left)
                if sender is self and not text.isspace():
                    return text
        return ""

    def kill(self) -> None:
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

    def __init__(self, command: list[str]) -> None:
        self.command = command
        self.ready: deque[Program] = deque()
        self.start_seconds = 0.0
        self.exit_seconds = EXIT_SECONDS

    def prepare_for_tournament(self, patience: float) -> None:
        """Its games do not wait, and follow each other faster than a slow program starts."""
        trial = Program(self.command)
        timer = Timer(patience, trial.kill)
        timer.daemon = True
        timer.start()
        with suppress(OSError):  # This is more than a pipe holds, so it waits for a reader.
            os.write(trial.input.fileno(), b" " * (1 << 17))
        seconds = time.monotonic() - trial.started_at
        timer.cancel()
        trial.kill()
        if seconds > 1:
            self.start_seconds, count = seconds, min(math.ceil(seconds) + 2, 6)
            print(f"Your program takes {seconds:.1f} s to start, so {count} are kept ready.")
            self.ready.extend(Program(self.command) for _ in range(count))
            time.sleep(seconds)

    def take(self) -> Program:
        self.ready.append(Program(self.command))
        self.ready[0].connect()
        return self.ready.popleft()

    def wait_for_next(self, most: float) -> None:
        """Holds a game back until the program for the next one has had time to start."""
        if self.ready:
            left = self.ready[0].started_at + self.start_seconds - time.monotonic()
            time.sleep(max(0, min(left, most)))

    def finish(self, program: Program, is_in_a_hurry: bool) -> None:
        """Gives it time to end by itself, so that the next one finds what it has saved."""

        def wait_and_kill() -> None:
            if program.exit_code(self.exit_seconds) is None and self.exit_seconds == EXIT_SECONDS:
                print(f"Your program was stopped {EXIT_SECONDS:g} s after its input ended.")
                print("Make it end there. From now on it gets only a moment.")
                self.exit_seconds = MOMENT_SECONDS
            program.kill()

        program.unsent.put("")
        waiter = Thread(target=wait_and_kill)  # No daemon, so the bridge waits for it at its exit.
        waiter.start()
        waiter.join(MOMENT_SECONDS if is_in_a_hurry else None)


class Commentary:
    """Tells the person at the keyboard what is going on."""

    def __init__(self) -> None:
        self.start = self.turn = Line("")
        self.games = 0
        self.answer = ""
        self.unit = "points a game"
        # Wrong answers in this exam by their classic mistake, which is "" for any other.
        self.mistakes: Counter[str] = Counter()

    def __call__(self, line: Line) -> None:
        if line["measure"]:
            self.unit = "of its games won" if line["measure"] == "wins" else "points a game"
        if line.keyword == "START":
            self.start, self.mistakes = line, Counter()
        elif line.keyword == "OK":
            self.answer = line["command"]
            if self.answer == "WHY" and line["rows"] == "0" and self.start["game"] == "sharo":
                print("The coach found no round in which another move was clearly better.")
        elif line.keyword == "TURN":
            self.turn = line
            if line["topic"] == "solver" and line["try"] == "1" and line["question"][-3:] == "000":
                print(f"Secret {line['question']} of {line['of']}...")
        elif line.keyword == "TABLE" and line["needs"] != "0":
            print(f"Waiting for {line['needs']} more at table {line['table']}.", end=" ")
            others = line["players"].count(",") + int(line["needs"])
            print(f"For house bots instead, press Ctrl-C and put bots={others} after the game.")
        elif line.keyword == "MARK" and line["right"] == "no":
            self.explain_mark(line)
        elif line.keyword == "END" and line["game"] == "exam":
            print(
                self.solver_totals(line) if self.start["topic"] == "solver" else self.totals(line)
            )
        elif line.keyword == "END":
            self.games += 1
            print(f"Game {self.games}: {self.result(line)}")
            if line["replay"]:
                print(f"Replay: {line['replay']}")
        elif line.keyword == "STANDING":
            interval = f" (95%: {line['low']} to {line['high']})" if line["low"] else ""
            score = f"{line['score']:>6} {self.unit}{interval}"
            print(f"{line['rank']:>4}. {line['name']:<24} {score}")
        elif line.keyword in ("NOTICE", "WHY") and line["code"] != "finished":
            print(line.text)

    def explain_mark(self, mark: Line) -> None:
        """The first few wrong answers, and after those one of each kind."""
        if sum(self.mistakes.values()) < 3 or mark["mistake"] not in self.mistakes:
            print(f"Question {mark['question']}: {self.answer}\n{mark.text}")
            print(draw_question(self.turn) + "\n" if self.turn["board"] else "")
        self.mistakes[mark["mistake"]] += 1

    def result(self, end: Line) -> str:
        if end["places"]:
            place = end["places"].split(",")[int(self.start["you"]) - 1]
            detail = f"place {place} of 4 after {end['rounds']} rounds"
            detail += f", rating {end['rating']}" if end["rating"] else ""
        elif end["totals"]:
            team = self.start["teams"].split(",")[int(self.start["you"]) - 1]
            detail = f"as team {team}, with totals {end['totals'].replace(',', ' to ')}"
        else:
            detail = f"tries {end['tries']}, secret {end['secret']}"
        return "called off" if end.is_called_off() else f"{end['result']}, {detail}"

    def totals(self, end: Line) -> str:
        totals = f"{end['right']} of {end['of']} right."
        if int(end["right"]) + sum(self.mistakes.values()) < int(end["of"]):
            totals += f" The exam ended early, at: {self.answer}"
        if kinds := [f"{count} {kind or 'other'}" for kind, count in self.mistakes.most_common()]:
            totals += f"\nWrong answers by kind: {', '.join(kinds)}. Add --show to see them all."
        return totals

    def solver_totals(self, end: Line) -> str:
        if end["right"] != end["of"]:
            return (
                f"The exam ended after {end['right']} of {end['of']} secrets, at a GIVEUP or "
                "after 100 tries at one.\nDoes your program forget the old answers at TURN try=1?"
            )
        return (
            f"All {end['of']} secrets in {end['total']} guesses: mean {end['mean']}, "
            f"worst {end['worst']}.\nAlways guessing the smallest possible secret takes "
            f"{end['simple_total']}, and the best possible is {end['best_total']}."
        )


def draw_question(turn: Line) -> str:
    """The board of a `topic=moves` question, with each head as its seat's number."""
    columns = "ABCDEFGHIJ"
    heads = {cell: str(seat) for seat, cell in enumerate(turn["heads"].split(","), 1)}
    rows = ["     " + " ".join(columns)]
    for row in range(1, 11):
        marks = zip(columns, turn["board"][row * 10 - 10 :])
        cells = (heads.get(f"{column}{row}", "." if it == "." else "#") for column, it in marks)
        rows.append(f"{row:>4} " + " ".join(cells))
    return "\n".join([*rows, f"     seat={turn['seat']} follows={turn['follows']}"])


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
    if settings.why and settings.game not in COACHED:
        print("--why does nothing here: the coach reviews only games of mastermind and sharo.")
    has_failed = False
    with closing(Bridge(settings, Commentary())) as bridge:
        if settings.game == "tournament":
            print(f"{settings.name} is ready, and waits for the teacher to start a tournament.")
            bridge.run_until(lambda: bridge.in_tournament)
        else:
            for _ in range(settings.games):
                end = bridge.play(" ".join([settings.game, *settings.options]))
                has_failed |= end["game"] == "exam" and end["result"] != "win"
                if bridge.in_tournament:
                    break
                if settings.why and end["game"] in COACHED:
                    bridge.request("WHY")
        bridge.run_until(lambda: not bridge.in_tournament)
        bridge.request("PING")  # The last rows of the coach or the standings come before its OK.
    return int(has_failed)


if __name__ == "__main__":
    run(main)
