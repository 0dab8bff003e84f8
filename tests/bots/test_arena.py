"""The arena's arithmetic, and that its seeds and its replay command can be trusted."""

import shlex
import sys
import unittest

from harness import PYTHON_STARTER, SCRIPTS, ServerTest, python_bot

sys.path.insert(0, str(SCRIPTS))
from arena import summary, wilson_interval
from bridge import Line


class Arithmetic(unittest.TestCase):
    def test_each_bound_is_1_96_of_its_own_standard_errors_from_the_rate(self):
        for wins, games in [(1, 2), (1, 29), (81, 263), (957, 1000)]:
            low, high = wilson_interval(wins, games)
            for bound, errors in [(low, 1.96), (high, -1.96)]:
                error = (bound * (1 - bound) / games) ** 0.5
                self.assertAlmostEqual((wins / games - bound) / error, errors, places=3)

    def test_no_wins_and_no_losses_still_leave_doubt(self):
        self.assertEqual([round(it, 4) for it in wilson_interval(0, 20)], [0, 0.1611])
        self.assertEqual([round(it, 4) for it in wilson_interval(20, 20)], [0.8389, 1])

    def test_a_draw_is_neither_a_win_nor_a_lost_seed(self):
        games = {5: ("win", 4), 6: ("loss", 9), 7: ("draw", 5), 8: ("loss", 7)}
        ends = {seed: Line(f"END result={it} tries={tries}") for seed, (it, tries) in games.items()}
        self.assertEqual(
            summary(ends).splitlines(),
            [
                "Won 1, drew 1 and lost 2 of 4.",
                "Win rate 25.0% (95% interval 4.6% to 69.9%).",
                "Tries: mean 6.25, worst 9.",
                "Lost seeds: 6 8",
            ],
        )


class Runs(ServerTest):
    def test_each_game_gives_the_same_report_twice(self):
        for game in ("sharo level=medium", "mastermind level=hard", "verbosity"):
            with self.subTest(game):
                report = self.arena(f"{game} --games 4", PYTHON_STARTER)
                self.assertIn("2 of 4 played", report)
                self.assertIn("Win rate", report)
                self.assertEqual(report, self.arena(f"{game} --games 4", PYTHON_STARTER))

    def test_the_printed_command_replays_the_lost_game(self):
        report = self.arena("sharo --games 5 --first-seed 7", PYTHON_STARTER)
        lost = report.partition("Lost seeds: ")[2].split()[0]
        command = shlex.split(report.splitlines()[-1])
        self.assertIn(f"seed={lost}", command)
        self.assertIn("Game 1: loss", self.output(self.spawn(command)))

    def test_a_crash_names_its_seed(self):
        report = self.arena("sharo --first-seed 7", python_bot("assert keyword != 'TURN'"), 1)
        self.assertRegex(report, r"(?s)crashed.*seed=7")

    def test_a_table_that_would_never_start_is_refused(self):
        self.assertIn("2 empty seats", self.arena("sharo bots=1", PYTHON_STARTER, 1))
        self.assertIn("leave out seed=3", self.arena("sharo seed=3", PYTHON_STARTER, 1))
