#!/usr/bin/env python3
"""Measures a bot: plays seeded games against house bots, and reports how well it does.

    python3 arena.py HOST sharo -- ./a.out
    python3 arena.py HOST mastermind --games 500 -- python3 bot.py
    python3 arena.py HOST sharo --against "python3 old.py" -- python3 new.py

The program is one that works with bridge.py, which must be in the same folder as this file.
"""

from __future__ import annotations

import argparse
import math
import os
import shlex
import statistics
import subprocess
import sys
from contextlib import closing
from typing import NamedTuple

try:
    from bridge import Bridge, Line, Trouble, new_parser, positive, read_settings, run
except ModuleNotFoundError:
    sys.exit("The arena needs bridge.py. Put it in the same folder as arena.py.")

HOUSE_BOTS = {"sharo": 3, "mastermind": 0, "verbosity": 3}
Z_95 = 1.959964
SEEDS_SHOWN = 20
WORST_SHOWN = 5
# As in the records: a secret that is not found counts as this many, and so does any longer win.
MOST_GUESSES = 20
# What a turn of Verbosity can be worth.
POINTS = (-10, 50)
# Student's t for 1 to 4 degrees of freedom. A series gives the rest to three decimals.
FIRST_T_95 = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
# With fewer, even a clean sweep happens by luck more than one time in twenty.
FEWEST_DIFFERENCES = 6


class Played(NamedTuple):
    result: str
    guesses: int | None = None  # In Mastermind.
    replay: str = ""
    points: float | None = None  # In Verbosity: the mean of the team's turns.


Games = dict[int, Played]  # By seed.


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike rate ± 2 errors, it holds near 0 and 1 too."""
    weight = Z_95**2
    centre = (wins + weight / 2) / (games + weight)
    margin = Z_95 * math.sqrt(wins * (games - wins) / games + weight / 4) / (games + weight)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def mean_interval(values: list[float], least: float, most: float) -> tuple[float, float, float]:
    """The mean of values from `least` to `most`, and its 95% interval as the league has it."""
    mean, x = statistics.fmean(values), 1 / max(len(values) - 1, 1)
    if len(set(values)) == 1:
        # Equal results show no spread, but this share of games could still go any way unseen.
        unseen = 1 - 0.025 ** (1 / len(values))
        return mean, mean - unseen * (mean - least), mean + unseen * (most - mean)
    series = Z_95 + x * (2.37227 + x * (2.8225 + x * (2.5558 + x * 1.5895)))
    t = FIRST_T_95.get(len(values) - 1, series)
    margin = t * statistics.stdev(values) / math.sqrt(len(values))
    return mean, max(mean - margin, least), min(mean + margin, most)


def seeds_with(result: str, games: Games) -> list[int]:
    return [seed for seed, game in games.items() if game.result == result]


def guesses_of(games: Games) -> dict[int, int]:
    return {seed: game.guesses for seed, game in games.items() if game.guesses is not None}


def points_of(games: Games) -> dict[int, float]:
    return {seed: game.points for seed, game in games.items() if game.points is not None}


def merit(game: Played) -> float:
    """What the league makes of a game, turned so that higher is better."""
    if game.guesses is not None:
        return -game.guesses
    return 100.0 * (game.result == "win") if game.points is None else game.points


def seeds_to_study(games: Games) -> list[int]:
    if guesses_of(games) or points_of(games):
        return sorted(games, key=lambda seed: merit(games[seed]))[:WORST_SHOWN]
    return seeds_with("loss", games)


def replays(games: Games) -> list[str]:
    """A link to each lost game, and to the worst of the others."""
    seeds = sorted({*seeds_with("loss", games), *seeds_to_study(games)})
    return [f"See seed {seed}: {games[seed].replay}" for seed in seeds if games[seed].replay]


def summary(games: Games) -> str:
    seeds = seeds_to_study(games)
    listed = " ".join(map(str, seeds[:SEEDS_SHOWN]))
    if guesses := [float(count) for count in guesses_of(games).values()]:
        mean, low, high = mean_interval(guesses, 1, MOST_GUESSES)
        lines = [
            f"Mean guesses {mean:.2f}, worst {max(guesses):g}.",
            f"The mean's 95% interval is {low:.2f} to {high:.2f}.",
        ]
        if failed := guesses.count(MOST_GUESSES):
            lines.append(f"{failed} unsolved or longer games count as {MOST_GUESSES} guesses.")
        return "\n".join([*lines, f"Worst seeds: {listed}"])
    if points := list(points_of(games).values()):
        mean, low, high = mean_interval(points, *POINTS)
        lines = [
            f"Mean points in a turn {mean:.2f}, worst {min(points):g}.",
            f"The mean's 95% interval is {low:.2f} to {high:.2f}.",
        ]
        return "\n".join([*lines, f"Worst seeds: {listed}"])
    won, drawn = seeds_with("win", games), seeds_with("draw", games)
    low, high = wilson_interval(len(won), len(games))
    lines = [
        f"Won {len(won)}, drew {len(drawn)} and lost {len(seeds)} of {len(games)}.",
        f"Win rate {len(won) / len(games):.1%} (95% interval {low:.1%} to {high:.1%}).",
    ]
    if seeds:
        more = f" and {len(seeds) - SEEDS_SHOWN} more" if len(seeds) > SEEDS_SHOWN else ""
        lines.append(f"Lost seeds: {listed}{more}")
    return "\n".join(lines)


def comparison(ours: Games, theirs: Games, our_name: str, their_name: str) -> str:
    """Compares seed by seed, so that the luck of the deal, which both had, drops out."""
    gains = [merit(ours[seed]) - merit(theirs[seed]) for seed in ours if seed in theirs]
    better, worse = sum(gain > 0 for gain in gains), sum(gain < 0 for gain in gains)
    lines = [f"Of {len(gains)} seeds, {our_name} did better in {better} and worse in {worse}."]
    if not better and not worse:
        return "\n".join([*lines, "No difference: they did the same in every game."])
    if better + worse >= FEWEST_DIFFERENCES:
        mean, low, high = mean_interval(gains, min(gains), max(gains))
        unit = "more points in a turn" if points_of(ours) else "more wins in 100 games"
        unit = "guesses saved a game" if guesses_of(ours) else unit
        lines.append(f"That is {mean:+.2f} {unit} (95% interval {low:+.2f} to {high:+.2f}).")
        if low > 0 or high < 0:
            winner = our_name if mean > 0 else their_name
            return "\n".join([*lines, f"The difference is real: {winner} is better."])
    return "\n".join([*lines, "Too close to call: it could be luck. More --games may settle it."])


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


def show_progress(played: int, games: int) -> None:
    text = f"{played} of {games} played"
    if sys.stderr.isatty():
        print(text, end="\r" if played < games else "\n", file=sys.stderr, flush=True)
    elif played % math.ceil(games / 10) == 0:
        print(text, file=sys.stderr)


def play_seeds(settings: argparse.Namespace) -> Games:
    """Ctrl-C stops early, and keeps the games so far."""
    games: Games = {}
    join = " ".join(table_words(settings))
    last_guess = team = ""
    turns: list[int] = []  # The points of each turn that our team guessed in.

    def watch(line: Line) -> None:
        nonlocal last_guess, team
        check_is_measurable(line)
        if line.keyword in ("START", "SCORE"):
            last_guess = line["guess"]
        if line.keyword == "START" and line["teams"]:
            turns.clear()
            team = line["teams"].split(",")[int(line["you"]) - 1]
        if line.keyword == "RESULT" and line["team"] == team:
            turns.append(int(line["points"]))

    with closing(Bridge(settings, watch)) as bridge:
        try:
            for seed in range(settings.first_seed, settings.first_seed + settings.games):
                end = bridge.play(f"{join} seed={seed}")
                guesses = None
                if end["tries"]:
                    is_solved = end["result"] == "win" or last_guess == end["secret"]
                    guesses = min(int(end["tries"]), MOST_GUESSES) if is_solved else MOST_GUESSES
                points = statistics.fmean(turns) if turns else None
                games[seed] = Played(end["result"], guesses, end["replay"], points)
                show_progress(len(games), settings.games)
        except Trouble as trouble:
            if not bridge.server.game:
                raise
            replay = replay_command(settings, seed)
            raise Trouble(f"{trouble}\nTo see that game again:\n    {replay}") from trouble
        except KeyboardInterrupt:
            print("\nStopped early.")
    return games


def measure(settings: argparse.Namespace) -> Games:
    print("Playing", *table_words(settings), "with", *settings.command)
    games = play_seeds(settings)
    if games:
        print(*replays(games), summary(games), sep="\n")
    if seeds := seeds_to_study(games):
        print(f"To see the first of them again:\n    {replay_command(settings, seeds[0])}")
    return games


def command_in(text: str) -> list[str]:
    words = [text] if os.path.isfile(text) else shlex.split(text, posix=os.name != "nt")
    if not words:
        raise ValueError(text)
    return [word.strip('"') for word in words]


def main() -> int:
    parser = new_parser(__doc__)
    parser.add_argument("--games", type=positive, default=100, metavar="N", help="how many (100)")
    parser.add_argument(
        "--first-seed", type=positive, default=1, metavar="N", help="seeds count up from here (1)"
    )
    parser.add_argument(
        "--against",
        type=command_in,
        metavar="COMMAND",
        help='another version to compare with on the same seeds: ./old, or "python3 old.py"',
    )
    settings = read_settings(parser, sys.argv[1:])
    if settings.game not in HOUSE_BOTS:
        parser.error("the arena plays mastermind, sharo or verbosity; for the rest use bridge.py")
    ours = measure(settings)
    if ours and settings.against:
        print()
        changes = {"command": settings.against, "games": len(ours)}
        theirs = measure(argparse.Namespace(**{**vars(settings), **changes}))
        print()
        print(comparison(ours, theirs, " ".join(settings.command), " ".join(settings.against)))
    return 0


if __name__ == "__main__":
    run(main)
