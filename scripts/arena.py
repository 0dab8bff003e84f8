#!/usr/bin/env python3
"""Measures a bot: plays seeded games against house bots, and reports how often it wins.

    python3 arena.py HOST sharo -- ./a.out
    python3 arena.py HOST mastermind level=hard --games 500 -- python3 bot.py

The program is one that works with bridge.py, which must be in the same folder as this file.
"""

from __future__ import annotations

import argparse
import math
import os
import shlex
import subprocess
import sys
from contextlib import closing

try:
    from bridge import Bridge, Line, Trouble, new_parser, positive, read_settings, run
except ModuleNotFoundError:
    sys.exit("The arena needs bridge.py. Put it in the same folder as arena.py.")

HOUSE_BOTS = {"sharo": 3, "mastermind": 1, "verbosity": 3}
Z_95 = 1.959964
SEEDS_SHOWN = 20


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike rate ± 2 errors, it holds near 0 and 1 too."""
    weight = Z_95**2
    centre = (wins + weight / 2) / (games + weight)
    margin = Z_95 * math.sqrt(wins * (games - wins) / games + weight / 4) / (games + weight)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def seeds_with(result: str, ends: dict[int, Line]) -> list[int]:
    return [seed for seed, end in ends.items() if end["result"] == result]


def summary(ends: dict[int, Line]) -> str:
    """The report on the END line of each seed."""
    won, drawn, lost = (seeds_with(result, ends) for result in ("win", "draw", "loss"))
    low, high = wilson_interval(len(won), len(ends))
    lines = [
        f"Won {len(won)}, drew {len(drawn)} and lost {len(lost)} of {len(ends)}.",
        f"Win rate {len(won) / len(ends):.1%} (95% interval {low:.1%} to {high:.1%}).",
    ]
    if tries := [int(end["tries"]) for end in ends.values() if end["tries"]]:
        lines.append(f"Tries: mean {sum(tries) / len(tries):.2f}, worst {max(tries)}.")
    if lost:
        more = f" and {len(lost) - SEEDS_SHOWN} more" if len(lost) > SEEDS_SHOWN else ""
        lines.append(f"Lost seeds: {' '.join(map(str, lost[:SEEDS_SHOWN]))}{more}")
    return "\n".join(lines)


def table_words(settings: argparse.Namespace) -> list[str]:
    """The game and its options, with house bots in the other seats and no clock."""
    options = {"bots": str(HOUSE_BOTS[settings.game]), "level": "easy", "seconds": "0"}
    for option in settings.options:
        key, has_value, value = option.lower().partition("=")
        if not has_value or key == "seed":
            raise Trouble(f"The arena chooses tables and seeds: leave out {option}, or see --help.")
        options[key] = value
    if options.get("solo") == "yes":
        del options["bots"]
    return [settings.game, *(f"{key}={value}" for key, value in options.items())]


def replay_command(settings: argparse.Namespace, seed: int) -> str:
    bridge = os.path.join(os.path.dirname(sys.argv[0]), "bridge.py")
    words = ["python" if os.name == "nt" else "python3", bridge, settings.address]
    words += [*table_words(settings), f"seed={seed}", "--show"]
    words += ["--name", settings.name] if settings.name else []
    words += ["--key", "YOUR-KEY"] if settings.key else []
    words = [*filter(None, words), "--", *settings.command]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def check_is_measurable(line: Line) -> None:
    if line["code"] in ("round", "stopped"):
        raise Trouble(f"The arena cannot go on, so try again later. The server says: {line.text}")
    if line.keyword == "TABLE" and line["needs"] != "0":
        raise Trouble(f"That table has {line['needs']} empty seats. Fill them by raising bots=.")


def show_progress(ends: dict[int, Line], games: int) -> None:
    text = f"{len(ends)} of {games} played, {len(seeds_with('win', ends))} won"
    if sys.stderr.isatty():
        print(text, end="\r" if len(ends) < games else "\n", file=sys.stderr, flush=True)
    elif len(ends) % math.ceil(games / 10) == 0:
        print(text, file=sys.stderr)


def play_seeds(settings: argparse.Namespace) -> dict[int, Line]:
    """The END of each game. Ctrl-C stops early, and keeps the games so far."""
    ends: dict[int, Line] = {}
    join = " ".join(table_words(settings))
    with closing(Bridge(settings, check_is_measurable)) as bridge:
        bridge.greet()
        try:
            for seed in range(settings.first_seed, settings.first_seed + settings.games):
                ends[seed] = bridge.play(f"{join} seed={seed}")
                show_progress(ends, settings.games)
        except Trouble as trouble:
            if not bridge.last_turn.raw:
                raise
            replay = replay_command(settings, seed)
            raise Trouble(f"{trouble}\nTo see that game again:\n    {replay}") from trouble
        except KeyboardInterrupt:
            print("\nStopped early.")
    return ends


def main() -> int:
    parser = new_parser(__doc__)
    parser.add_argument("--games", type=positive, default=100, metavar="N", help="how many (100)")
    parser.add_argument(
        "--first-seed", type=positive, default=1, metavar="N", help="seeds count up from here (1)"
    )
    settings = read_settings(parser, sys.argv[1:])
    if settings.game not in HOUSE_BOTS:
        parser.error("the arena plays mastermind, sharo or verbosity; for the rest use bridge.py")
    print("Playing", *table_words(settings))
    ends = play_seeds(settings)
    if ends:
        print(summary(ends))
    if lost := seeds_with("loss", ends):
        print(f"To see the first of them again:\n    {replay_command(settings, lost[0])}")
    return 0


if __name__ == "__main__":
    run(main)
