#!/usr/bin/env python3
"""Connects a program that reads standard input and writes standard output to a recess server.

    python3 bridge.py HOST sharo bots=3 -- ./a.out
    python3 bridge.py HOST:PORT mastermind --games 5 --why -- python3 bot.py
    python3 bridge.py HOST exam topic=score -- ./a.out
    python3 bridge.py HOST tournament --name ada -- ./a.out

The program is started afresh for each game. It reads the game's lines, from START to END,
and prints one line for each TURN, such as MOVE E2 or GUESS 1234.
"""

from __future__ import annotations

import argparse
import io
import os
import queue
import signal
import socket
import subprocess
import sys
import threading
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import closing, suppress
from typing import IO

HOST = "localhost"
PORT = 7777

GAMES = ("mastermind", "sharo", "shar-o", "verbosity", "exam", "tournament")
ANSWERS = ("MOVE", "GUESS", "SECRET", "CLUE", "READY", "GIVEUP", "ANSWER")
OTHER_ANSWERS = (("clue", "READY"), ("guess", "GIVEUP"), ("", "GIVEUP"))
NOT_FOR_THE_PROGRAM = ("OK", "ERR", "NOTICE", "TABLE", "SAY", "TEAM", "STANDING", "WHY")
LONGEST_LINE = 1000
SERVER_SECONDS = 10.0
HINT_SECONDS = 2.0
EXIT_SECONDS = 0.5
MARKS_SHOWN = 3

HOW_TO_FLUSH = """End each answer with a newline and a flush:
    C++      cout << "{0}" << endl;
    C        printf("{0}\\n"); fflush(stdout);
    Python   print("{0}", flush=True)"""


class Trouble(Exception):
    """Ends the run. Its message says what went wrong and what to do."""


class Line:
    """A line from the server: `KEYWORD key=value ... text=the rest`."""

    def __init__(self, raw: str) -> None:
        self.raw = raw
        self.reply_to = ""
        head, _, self.text = raw.partition(" text=")
        self.keyword, *self.words = head.split(" ")
        self.fields = dict(word.split("=", 1) for word in self.words if "=" in word)

    def __getitem__(self, key: str) -> str:
        return self.fields.get(key, "")

    def example_answer(self) -> str:
        """Shows what an answer to this TURN looks like."""
        if self["moves"]:
            return "MOVE " + self["moves"].split(",")[0]
        examples = {
            "score": "ANSWER 1 2",
            "hint": "ANSWER lo",
            "moves": "ANSWER C4,D5",
            "secret": "SECRET apple",
            "clue": "CLUE fruit",
            "guess": "GUESS apple",
        }
        return examples.get(self["topic"] or self["do"], "GUESS 1234")


def in_background(work: Callable[[], None]) -> None:
    # Threads, because Windows cannot select() on a pipe.
    threading.Thread(target=work, daemon=True).start()


class Inbox:
    """The lines of the server and of the program, in the order of their arrival."""

    def __init__(self) -> None:
        self.lines: queue.SimpleQueue[tuple[object, str]] = queue.SimpleQueue()

    def listen(self, sender: object, stream: IO[bytes], is_wanted: Callable[[], bool]) -> None:
        """Queues each line of `stream` with its newline, and then "" for the end."""

        def read() -> None:
            with suppress(OSError), stream:
                while is_wanted() and (line := stream.readline(1 << 16)):
                    self.lines.put((sender, line.decode(errors="replace")))
            self.lines.put((sender, ""))

        in_background(read)

    def take(self, seconds: float) -> tuple[object, str]:
        """The sender is None if nothing came in time."""
        try:
            return self.lines.get(timeout=max(seconds, 0))
        except queue.Empty:
            return None, ""


class Program:
    """One run of the player's program."""

    def __init__(self, command: list[str], inbox: Inbox) -> None:
        try:
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise Trouble(why_it_cannot_start(command[0], error)) from error
        self.is_wanted = True
        self.has_ended = False
        self.unsent: queue.SimpleQueue[str] = queue.SimpleQueue()
        assert self.process.stdout
        inbox.listen(self, self.process.stdout, lambda: self.is_wanted)
        in_background(self.feed)

    def feed(self) -> None:
        """Has a thread of its own, so that a program that stops reading blocks nothing else."""
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as pipe:
            while text := self.unsent.get():
                pipe.write(text.encode())
                if self.unsent.empty():
                    pipe.flush()

    def tell(self, line: Line) -> None:
        self.unsent.put(line.raw + "\n")

    def end_input(self) -> None:
        self.unsent.put("")

    def exit_code(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self.process.wait(EXIT_SECONDS)
        return None

    def finish(self) -> None:
        """Gives it a moment to end by itself."""
        self.is_wanted = False
        self.end_input()
        self.exit_code()
        self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


def why_it_cannot_start(name: str, error: OSError) -> str:
    extension = os.path.splitext(name)[1]
    if extension in (".c", ".cc", ".cpp"):
        advice = f"Compile it first, with g++ {name} -o bot, and then end this command in -- ./bot"
    elif extension == ".py":
        advice = f"End this command in -- python3 {name}"
    elif os.path.isfile(name) and not os.path.dirname(name):
        advice = f"Write ./{name} for a program in this folder."
    else:
        advice = f"Is it compiled, and is this the right folder? You are in {os.getcwd()}"
    return f"Cannot start {name}: {error.strerror}.\n{advice}"


def how_it_ended(code: int | None) -> str:
    if not code:
        return "ended before the game did. Keep reading lines in a loop until the input ends."
    cause = (signal.strsignal(-code) if code < 0 else None) or f"exit code {code}"
    return f"crashed ({cause}). Anything that it said about that is above."


class Bridge:
    """A connection to the server, over which the program plays one game after another."""

    def __init__(self, settings: argparse.Namespace, on_line: Callable[[Line], None]) -> None:
        self.settings = settings
        self.on_line = on_line
        self.inbox = Inbox()
        self.in_tournament = False
        # What was sent and has no reply yet: the TURN that it answers, or None for our own.
        self.unconfirmed: deque[tuple[Line | None, str]] = deque()
        # The TURNs that the program has yet to answer, and when each came.
        self.owed: deque[tuple[Line, float]] = deque()
        self.last_turn = Line("")
        self.has_hinted = False
        self.program = Program(settings.command, self.inbox)
        try:
            self.server = socket.create_connection((settings.host, settings.port), SERVER_SECONDS)
        except (OSError, UnicodeError) as error:
            self.program.kill()
            raise Trouble(
                f"Cannot reach a server at {settings.host}, port {settings.port}: {error}.\n"
                "Is recess running there? Give the address that it printed, as HOST:PORT."
            ) from error
        self.server.settimeout(None)
        self.server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.inbox.listen(self.server, self.server.makefile("rb"), lambda: True)

    def close(self) -> None:
        with suppress(OSError), self.server:
            self.server.sendall(b"QUIT\n")
            self.server.shutdown(socket.SHUT_WR)
        self.program.kill()

    def send(self, command: str) -> None:
        # If the connection is gone, its reader finds out, and with the reason.
        with suppress(OSError):
            self.server.sendall(command.encode(errors="replace") + b"\n")

    def greet(self) -> None:
        self.send("MODE bot")
        give_up_at = time.monotonic() + SERVER_SECONDS
        early = []  # What the program printed meanwhile.
        while True:
            sender, text = self.inbox.take(give_up_at - time.monotonic())
            if sender is self.program:
                early.append(text)
            elif text.startswith("OK MODE"):
                break
            elif text.startswith("ERR"):
                raise Trouble(f"The server refused: {Line(text.strip()).text}")
            elif not text or text.startswith("HTTP"):
                raise Trouble(
                    f"Port {self.settings.port} does not answer as recess does.\n"
                    "Use the port for netcat and bots, not that of the web page."
                )
        for text in early:
            self.hear_program(text)
        if self.settings.name:
            self.request(f"NAME {self.settings.name} {self.settings.key}".strip())

    def request(self, command: str) -> None:
        """Sends one of the bridge's own commands, and waits for its OK."""
        self.send(command)
        self.unconfirmed.append((None, command))
        while (None, command) in self.unconfirmed:
            self.next_line()

    def play(self, join: str | None) -> Line:
        """Joins a game, or with None waits to be seated. Returns the game's END."""
        if join:
            self.request(f"JOIN {join}")
        while (line := self.next_line()).keyword != "END":
            if line["code"] == "not-joined":
                raise Trouble(line.text)
        return line

    def next_line(self) -> Line:
        """Waits for the server's next line, and meanwhile passes on the program's answers."""
        while True:
            if self.owed:
                self.check_patience()
            # Waking now and then also lets Ctrl-C through on Windows.
            sender, text = self.inbox.take(0.1)
            if sender is self.program:
                self.hear_program(text)
            elif sender is self.server:
                return self.hear_server(text)

    def hear_server(self, text: str) -> Line:
        line = Line(text.rstrip("\r\n"))
        if not text or line.keyword == "BYE":
            reason = {
                "replaced": " because the same name connected again",
                "kicked": " at the teacher's word",
                "shutdown": " because it is shutting down",
            }.get(line["reason"], "")
            raise Trouble(f"The server closed the connection{reason}.")
        if line["code"] == "round" or line["why"] == "tournament":
            self.in_tournament = True
        elif line["code"] == "standings" and line["running"] == "no":
            self.in_tournament = False
        if line.keyword in ("OK", "ERR") and self.unconfirmed:
            turn, line.reply_to = self.unconfirmed.popleft()
            if line.keyword == "ERR":
                self.explain_refusal(line, turn)
        elif line.keyword not in NOT_FOR_THE_PROGRAM:
            self.pass_on(line)
        self.on_line(line)
        return line

    def pass_on(self, line: Line) -> None:
        if self.settings.show:
            print("<", line.raw)
        self.program.tell(line)
        if line.keyword == "TURN":
            self.last_turn = line
            self.owed.append((line, time.monotonic()))
            if self.program.has_ended:
                self.hear_program("")
        elif line.keyword == "END":
            # A fresh program makes a seeded game repeatable by itself. It starts now, so
            # that a slow start does not eat into the next game's first turn.
            self.program.finish()
            self.program = Program(self.settings.command, self.inbox)
            self.owed.clear()
            self.last_turn = Line("")

    def hear_program(self, text: str) -> None:
        if not text:
            self.program.has_ended = True
            code = self.program.exit_code()
            if code or self.owed:
                raise Trouble(f"Your program {how_it_ended(code)}{self.context()}")
            return
        answer = text.strip()
        if not answer:
            return
        if self.settings.show:
            print(">", answer)
        self.check_is_answer(answer)
        turn, asked_at = self.owed.popleft()
        seconds = time.monotonic() - asked_at
        if 0 < int(turn["ms"] or 0) < seconds * 1000:
            print(f"Too slow: that answer took {seconds:.1f} s, and the turn had {turn['ms']} ms.")
        if turn is self.last_turn:
            self.unconfirmed.append((turn, answer))
            # With its round, a late move is refused instead of landing in the next one.
            needs_round = answer.upper().startswith("MOVE ") and "=" not in answer and turn["round"]
            self.send(f"{answer} round={turn['round']}" if needs_round else answer)

    def check_is_answer(self, answer: str) -> None:
        if answer.split()[0].upper() not in ANSWERS or len(answer.encode()) > LONGEST_LINE:
            example = f", such as {self.last_turn.example_answer()}" if self.owed else ""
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

    def context(self) -> str:
        return f"\nThe last TURN was: {self.last_turn.raw}" if self.last_turn.raw else ""

    def more_output(self, seconds: float) -> str:
        """The program's next line, if one comes soon. Only for when the game is given up."""
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            sender, text = self.inbox.take(left)
            if sender is self.program and not text.isspace():
                return text
        return ""

    def check_patience(self) -> None:
        turn, asked_at = self.owed[0]
        waited = time.monotonic() - asked_at
        if waited > HINT_SECONDS and not self.has_hinted:
            self.has_hinted = True
            print("No answer yet. Unless your program is still thinking, it forgot to flush.")
        if waited < self.settings.patience:
            return
        # A program that ends empties its buffer, which shows whether an answer was stuck there.
        self.program.end_input()
        stuck = self.more_output(2 * EXIT_SECONDS)
        how = HOW_TO_FLUSH.format(turn.example_answer())
        if stuck:
            missing = "flush" if stuck.endswith("\n") else "newline"
            raise Trouble(
                f'Missing {missing}: "{stuck.strip()[:80]}" only came out when your program\'s '
                f"input was closed.\n{how}"
            )
        raise Trouble(
            f"Your program gave no answer in {self.settings.patience:g} s to: {turn.raw}\n"
            f"The usual cause is a missing flush. {how}\n"
            "Or it skips this TURN, waits for more input, or is in an endless loop.\n"
            "If it only needs longer to think, add --patience 60."
        )

    def explain_refusal(self, refusal: Line, turn: Line | None) -> None:
        command = refusal.reply_to
        code, verb = refusal.words[0], command.split()[0].upper()
        if turn is None:
            is_about_name = code in ("denied", "name-taken")
            advice = "\nGive your name and key with --name and --key." if is_about_name else ""
            raise Trouble(f"The server refused {verb}: {refusal.text}{advice}")
        fits = turn.example_answer().startswith(verb) or (turn["do"], verb) in OTHER_ANSWERS
        if turn is not self.last_turn or (fits and code in ("not-now", "stale-round")):
            # The game has moved on or is paused, and a new TURN will come.
            if self.settings.show:
                print(f"That answer did not count: {refusal.text}")
            return
        message = f'The server refused "{command}": {refusal.text}'
        if self.in_tournament:
            print(message)  # Its clock moves the game on, and later turns may go better.
            return
        # An answer to some earlier line is often what arrives in place of the right one.
        if extra := self.more_output(EXIT_SECONDS / 2).strip():
            self.check_is_answer(extra)
        raise Trouble(
            f"{message}{self.context()}\n"
            f"A legal answer looks like {turn.example_answer()}. A refused turn is not asked "
            "again, so the bridge stops here."
        )


class Commentary:
    """Tells the person at the keyboard what is going on."""

    def __init__(self) -> None:
        self.start = self.turn = Line("")
        self.games = 0
        self.answer = ""
        # Wrong answers in this exam by their classic mistake, which is "" for any other.
        self.mistakes: Counter[str] = Counter()

    def __call__(self, line: Line) -> None:
        if line.keyword == "START":
            self.start, self.mistakes = line, Counter()
        elif line.keyword == "OK":
            self.answer = line.reply_to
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
        elif line.keyword == "END":
            self.games += 1
            print(self.exam_totals(line) if line["game"] == "exam" else self.result(line))
        elif line.keyword == "STANDING":
            print(f"{line['rank']:>4}. {line['name']:<24} {line['mean']:>6} points a game")
        elif line.keyword in ("NOTICE", "WHY") and line["code"] not in ("finished", "not-joined"):
            print(line.text)

    def explain_mark(self, mark: Line) -> None:
        """The first few wrong answers, and after those one of each kind."""
        if sum(self.mistakes.values()) < MARKS_SHOWN or mark["mistake"] not in self.mistakes:
            print(f"Question {mark['question']}: {self.answer}\n{mark.text}")
            print(draw_question(self.turn) + "\n" if self.turn["board"] else "")
        self.mistakes[mark["mistake"]] += 1

    def result(self, end: Line) -> str:
        if end["places"]:
            place = end["places"].split(",")[int(self.start["you"]) - 1]
            detail = f"place {place} of 4 after {end['rounds']} rounds"
        elif end["totals"]:
            team = self.start["teams"].split(",")[int(self.start["you"]) - 1]
            detail = f"as team {team}, with totals {end['totals'].replace(',', ' to ')}"
        else:
            detail = f"tries {end['tries']}, secret {end['secret']}"
        called_off = end["result"] == "draw" and not end["winners"]
        return f"Game {self.games}: " + (
            "called off" if called_off else f"{end['result']}, {detail}"
        )

    def exam_totals(self, end: Line) -> str:
        if self.start["topic"] != "solver":
            totals = f"{end['right']} of {end['of']} right."
            if int(end["right"]) + sum(self.mistakes.values()) < int(end["of"]):
                totals += f" The exam ended early, at: {self.answer}"
            if self.mistakes:
                kinds = (
                    f"{count} {kind or 'other'}" for kind, count in self.mistakes.most_common()
                )
                totals += (
                    f"\nWrong answers by kind: {', '.join(kinds)}. Add --show to see them all."
                )
            return totals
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
    if settings.key and not settings.name:
        parser.error("--key needs --name")
    if settings.name and "." not in settings.name:
        settings.name += ".bot"
    return settings


def run(main: Callable[[], int]) -> None:
    """Runs `main`, and ends with a message rather than a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        sys.exit(main())
    except Trouble as trouble:
        sys.exit(f"\n{trouble}")
    except KeyboardInterrupt:
        sys.exit(130)


def main() -> int:
    parser = new_parser(__doc__)
    parser.add_argument("--games", type=positive, default=1, metavar="N", help="games to play (1)")
    parser.add_argument("--why", action="store_true", help="ask the coach after Mastermind")
    settings = read_settings(parser, sys.argv[1:])
    if settings.game == "tournament" and not settings.name:
        parser.error("a tournament needs your name, as in --name ada")
    has_failed = False
    with closing(Bridge(settings, Commentary())) as bridge:
        bridge.greet()
        if settings.game == "tournament":
            print(f"{settings.name} is ready, and waits for the teacher to start a tournament.")
            bridge.play(None)
        else:
            for _ in range(settings.games):
                end = bridge.play(" ".join([settings.game, *settings.options]))
                has_failed |= end["game"] == "exam" and end["result"] != "win"
                if bridge.in_tournament:
                    break
                if settings.why and end["game"] == "mastermind":
                    bridge.request("WHY")
        while bridge.in_tournament:
            bridge.next_line()
        bridge.request("PING")  # The last rows of the coach or the standings come before its OK.
    return int(has_failed)


if __name__ == "__main__":
    run(main)
