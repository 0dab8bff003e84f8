#!/usr/bin/env python3
"""A first bot for recess. Make it better in the three functions marked IMPROVE ME.

python3 starter_bot.py sharo bots=3                       play one game
python3 starter_bot.py --name ada.bot                     wait for a tournament
python3 arena.py sharo -- python3 starter_bot.py          measure it
"""

from __future__ import annotations

import argparse
import itertools
import socket
import sys
import time
from contextlib import suppress
from functools import lru_cache

HOST = "localhost"
PORT = 7777
RECONNECT_SECONDS = 30 * 60  # A server that starts again within this time still has its games.

WORDS = {
    "apple": ["fruit", "red", "orchard"],
    "book": ["read", "pages", "library"],
    "cat": ["pet", "purr", "whiskers"],
    "moon": ["night", "sky", "craters"],
    "piano": ["instrument", "keys", "pedals"],
    "train": ["transport", "tracks", "station"],
}

Fields = dict[str, str]
History = tuple[tuple[str, int, int], ...]  # Each guess with its strikes and balls.


def choose_move(moves: list[str], board: str) -> str:
    """IMPROVE ME: shar-o. Whoever follows you must move around the cell that you take, so
    one with few free sides boxes them in. board[0] is A1, board[10] is A2, and "." is free."""
    return moves[0]


def choose_guess(possible: list[str]) -> str:
    """IMPROVE ME: Mastermind. `possible` is every secret that fits the answers so far.
    Which guess would leave the fewest, whatever its answer?"""
    return possible[0]


def choose_word(clues: list[str], hints: dict[str, str]) -> str | None:
    """IMPROVE ME: Verbosity. `hints` has the hint for each wrong guess, and None gives up.
    Learn more WORDS, and skip those that would have given other hints."""
    untried = [word for word in WORDS if word not in hints]
    return max(untried, key=lambda word: len(set(WORDS[word]) & set(clues)), default=None)


def score(secret: str, guess: str) -> tuple[int, int]:
    strikes = sum(a == b for a, b in zip(secret, guess))
    shared = sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess))
    return strikes, shared - strikes


@lru_cache(maxsize=10_000)  # The solver exam meets the same histories again and again.
def possible_secrets(length: int, digits: int, repeats: bool, history: History) -> list[str]:
    if history:
        guess, strikes, balls = history[-1]
        before = possible_secrets(length, digits, repeats, history[:-1])
        return [secret for secret in before if score(secret, guess) == (strikes, balls)]
    alphabet = "0123456789" if digits == 10 else "123456789"[:digits]
    codes = itertools.product(alphabet, repeat=length)
    return ["".join(code) for code in codes if repeats or len(set(code)) == length]


class Bot:
    """Remembers what the server has said, and answers each TURN."""

    def __init__(self) -> None:
        self.start: Fields = {}
        self.board = ""
        self.history: History = ()
        self.secret = ""
        self.clues: list[str] = []
        self.hints: dict[str, str] = {}

    def hear(self, keyword: str, fields: Fields) -> str | None:
        if keyword == "START":
            self.start = fields
        elif keyword == "ROUND":
            self.board = fields["board"]
        elif keyword == "SCORE":
            self.history += ((fields["guess"], int(fields["strikes"]), int(fields["balls"])),)
        elif keyword == "PHASE":
            self.clues, self.hints = [], {}
        elif keyword == "SECRET":
            self.secret = fields["word"]
        elif keyword == "CLUE":
            self.clues.append(fields["word"])
        elif keyword == "HINT":
            self.hints[fields["guess"]] = fields["letters"]
        return self.answer(fields) if keyword == "TURN" else None

    def answer(self, turn: Fields) -> str:
        if "moves" in turn:
            return "MOVE " + choose_move(turn["moves"].split(","), self.board)
        if "try" in turn:
            if turn["try"] == "1":  # A new secret.
                self.history = ()
            length, digits = int(self.start.get("length", 4)), int(self.start.get("digits", 10))
            repeats = self.start.get("repeats") == "yes"
            return "GUESS " + choose_guess(possible_secrets(length, digits, repeats, self.history))
        if turn.get("do") == "secret":
            return "SECRET " + list(WORDS)[int(turn["turn"]) % len(WORDS)]
        if turn.get("do") == "clue":
            unsaid = [clue for clue in WORDS.get(self.secret, []) if clue not in self.clues]
            return "CLUE " + unsaid[0] if unsaid else "READY"
        word = choose_word(self.clues, self.hints) if turn.get("do") == "guess" else None
        return "GUESS " + word if word else "GIVEUP"


def parse(line: str) -> tuple[str, Fields]:
    """Splits `KEYWORD key=value key=value`, and drops any text= for people."""
    keyword, *words = line.strip().partition(" text=")[0].split(" ")
    return keyword, dict(word.split("=", 1) for word in words if "=" in word)


class Client:
    """Plays over a socket of its own, and takes its seat again if the connection is lost."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.token = ""  # Of the game in progress.
        self.connections = 0
        self.web_port = ""

    def run(self) -> None:
        lost_at = 0.0
        while True:
            before = self.connections
            try:
                with socket.create_connection((self.args.host, self.args.port), 10) as server:
                    return self.play(server)
            except OSError as error:
                if self.connections > before:
                    lost_at = time.monotonic()
                    print(f"Lost the server: {error}. Trying again; Ctrl-C stops.", flush=True)
                if not self.connections or time.monotonic() - lost_at > RECONNECT_SECONDS:
                    sys.exit(f"No connection to {self.args.host}, port {self.args.port}: {error}")
            # The longer it has been gone, the less often we knock.
            time.sleep(min(0.1 + time.monotonic() - lost_at, 4))

    def show_replay(self, game: str, seat: str) -> None:
        host = f"[{self.args.host}]" if ":" in self.args.host else self.args.host
        query = "" if seat == "1" else f"?seat={seat}"
        if game and self.web_port:
            print(f"Replay: http://{host}:{self.web_port}/replay/{game}{query}", flush=True)

    def play(self, server: socket.socket) -> None:
        """Returns when its game is over, and raises OSError if the connection ends first."""

        def send(command: str) -> None:
            server.sendall(command.encode() + b"\n")

        def enter() -> None:
            if self.args.name:
                send(f"NAME {self.args.name} {self.args.key}")
            if self.args.game:
                send("JOIN " + " ".join(self.args.game))

        send("MODE bot")
        lines = server.makefile(encoding="utf-8", errors="replace")
        reply = ""
        while not reply.startswith(("OK MODE", "ERR")) and (reply := lines.readline()):
            if reply.startswith("WEB "):
                self.web_port = parse(reply)[1]["port"]
        if not reply.startswith("OK"):
            raise OSError(reply.strip() or "no recess answers there. Is it the web page's port?")
        server.settimeout(None)
        self.connections += 1
        if self.connections > 1:
            print("Connected again.", flush=True)
        # After RESUME the server repeats the position, which is all that a new Bot needs.
        bot, is_resuming = Bot(), bool(self.token)
        if is_resuming:
            send(f"RESUME {self.token}")
        else:
            enter()
        for line in itertools.takewhile(lambda it: it.endswith("\n"), lines):
            keyword, fields = parse(line)
            if keyword in ("TABLE", "NOTICE", "STANDING", "END", "ERR"):
                print(line.strip(), flush=True)
            if line.startswith("OK NAME") and not self.args.game:
                print("Waiting for tournaments. Ctrl-C stops.", flush=True)
            if keyword == "END":
                self.show_replay(fields["id"], bot.start.get("you", "1"))
            if answer := bot.hear(keyword, fields):
                # With its round, a late move is refused instead of landing in the next one.
                send(f"{answer} round={fields['round']}" if "round" in fields else answer)
            if keyword == "START":
                self.token, is_resuming = fields["token"], False
            elif (
                keyword == "END" and self.args.game and (bot.start or "draw winners= " not in line)
            ):
                return
            elif keyword in ("END", "ERR") and is_resuming:  # It is over, or was called off.
                self.token, is_resuming = "", False
                enter()
            elif keyword == "END":
                self.token = ""
            elif line.startswith("ERR name-taken") and self.connections > 1:
                raise OSError("it still has our last connection")
            elif keyword == "ERR":
                # A move that came too late does no harm, and a tournament's clock moves on anyway.
                is_late = line.startswith(("ERR not-now", "ERR stale-round"))
                if not bot.start or (self.args.game and not is_late):
                    sys.exit(1)
            elif keyword == "BYE" and fields["reason"] != "shutdown":
                sys.exit(f"The server closed the connection: {fields['reason']}.")
            elif keyword == "BYE":
                raise OSError("it has shut down")
        raise OSError("the connection closed")


def play_under_bridge() -> None:
    bot = Bot()
    for line in sys.stdin:
        if answer := bot.hear(*parse(line)):
            print(answer, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("game", nargs="*", help="what to JOIN, such as: sharo bots=3")
    parser.add_argument("--host", default=HOST)
    parser.add_argument("--port", default=PORT, type=int)
    parser.add_argument(
        "--name", help="used as it is: write ada.bot, where bridge.py adds the .bot by itself"
    )
    parser.add_argument("--key", default="", help="the key of your name, if it has one")
    args = parser.parse_intermixed_args()
    if args.name and "." not in args.name:
        print(f"Playing as {args.name}, on that person's own records. Unlike bridge.py, this adds")
        print(f"nothing to the name: for a bot's records, write --name {args.name}.bot")
    if args.game or args.name:
        Client(args).run()
    elif sys.stdin.isatty():
        parser.print_help()
    else:
        play_under_bridge()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
