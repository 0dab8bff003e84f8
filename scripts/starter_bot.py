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
from contextlib import suppress
from functools import lru_cache

HOST = "localhost"
PORT = 7777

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


def play_over_socket(args: argparse.Namespace) -> None:
    with socket.create_connection((args.host, args.port)) as server:

        def send(command: str) -> None:
            server.sendall(command.encode() + b"\n")

        send("MODE bot")
        if args.name:
            send(f"NAME {args.name} {args.key}")
        if args.game:
            send("JOIN " + " ".join(args.game))
        else:
            print("Waiting for tournaments. Ctrl-C stops.")
        bot = Bot()
        lines = server.makefile(encoding="utf-8")
        for line in itertools.dropwhile(lambda it: not it.startswith(("OK MODE", "ERR")), lines):
            keyword, fields = parse(line)
            if keyword in ("TABLE", "NOTICE", "STANDING", "END", "ERR"):
                print(line.strip(), flush=True)
            if answer := bot.hear(keyword, fields):
                send(answer)
            # A move that came too late does no harm, and a tournament's clock moves on anyway.
            if keyword == "ERR" and (not bot.start or (args.game and "ERR not-now" not in line)):
                sys.exit(1)
            if keyword == "END" and args.game:
                return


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
    parser.add_argument("--name", help="such as ada.bot")
    parser.add_argument("--key", default="", help="the key of your name, if it has one")
    args = parser.parse_intermixed_args()
    if args.game or args.name:
        try:
            play_over_socket(args)
        except OSError as error:
            sys.exit(f"No connection to {args.host}, port {args.port}: {error}")
    elif sys.stdin.isatty():
        parser.print_help()
    else:
        play_under_bridge()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
