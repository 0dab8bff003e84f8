"""When the bridge starts a program, and when it ends one."""

import os
import signal
import sys
from unittest import mock

from harness import FIRST_MOVE, PYTHON_STARTER, WAIT, ServerTest, python_bot


def python(source):
    return [sys.executable, "-c", source]


def around(before, program, after=""):
    """The same Python bot, with more to do before and after its loop."""
    return [*program[:-1], f"{before}\n{program[-1]}\n{after}"]


MOVER = python_bot(f"if keyword == 'TURN': print({FIRST_MOVE}, flush=True)")


class Ending(ServerTest):
    def test_no_signal_leaves_a_wrapped_bot_running(self):
        sleeper = python("import sys, time; print('asleep', file=sys.stderr); time.sleep(900)")
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # The bridge would inherit a signal that is ignored here, as in a background job.
            self.addCleanup(signal.signal, number, signal.signal(number, signal.SIG_DFL))
            with self.subTest(number):
                wrapper = ["sh", "-c", '"$@"; true', "sh", *sleeper]
                bridge = self.start("bridge.py", "mastermind --patience 900", wrapper)
                self.read_until(bridge, "asleep")
                bridge.send_signal(number)
                # The bot shares this pipe, which ends only when the bot has.
                self.output(bridge, 128 + number)

    def test_each_run_finds_the_notes_that_the_last_one_took_its_time_to_save(self):
        load = "import os, time; games = os.path.getsize('notes')"
        save = "print('saving', flush=True); time.sleep(1); open('notes', 'w').write('x' * (games + 1))"
        (self.folder / "notes").touch()
        self.bridge("sharo bots=3 --games 2", around(load, MOVER, save))
        self.assertEqual((self.folder / "notes").read_text(), "xx")

    def test_a_bot_that_never_ends_is_waited_for_once(self):
        bot = around("import time", MOVER, "time.sleep(900)")
        self.assertEqual(self.bridge("sharo bots=3 --games 3", bot).count("was stopped"), 1)

    def test_a_crash_while_saving_is_reported(self):
        output = self.bridge("sharo bots=3", around("import os", MOVER, "os.kill(os.getpid(), 9)"))
        self.assertIn("crashed after the game (Killed", output)

    def test_accents_survive_a_legacy_code_page(self):
        bot = python("""
import sys
for line in sys.stdin:
    if line.startswith('HINT'): print(ascii(line), file=sys.stderr)
    if line.startswith('TURN'): print('GUESS città' if '=50' in line else 'GIVEUP', flush=True)
""")
        with mock.patch.dict(os.environ, PYTHONIOENCODING="cp1252"):
            self.assertIn(r"guess=citt\xe0 ", self.bridge("verbosity solo=yes", bot))

    def test_a_program_may_print_in_a_legacy_code_page(self):
        bot = python(r"""
import os, sys
for line in sys.stdin:
    if line.startswith('HINT'): print(ascii(line), file=sys.stderr)
    if line.startswith('TURN'): os.write(1, b'GUESS citt\xe0\n' if '=50' in line else b'GIVEUP\n')
""")
        self.assertIn(r"guess=citt\xe0 ", self.bridge("verbosity solo=yes --show", bot))


class Tournaments(ServerTest):
    def play(self, bot, options):
        bridge = self.start("bridge.py", "tournament --name ada --show", bot)
        self.read_until(bridge, "is ready")
        self.teacher().ask(f"TOURNAMENT {options}")
        return self.output(bridge)

    def test_a_crash_costs_one_game(self):
        crash_once = """import os, sys
if not os.path.exists('crashed'):
    sys.stdin.readline(); open('crashed', 'w'); sys.exit(3)
os.execv(sys.executable, sys.argv[1:])"""
        bot = [*python(crash_once), *PYTHON_STARTER]
        output = self.play(bot, "mastermind bots rounds=3 pause=0 seconds=4")
        self.assertRegex(output, r"(?s)exit code 3.*Game 1: loss.*Game 2: win.*Game 3: win")

    def test_the_server_is_still_heard_while_a_silent_program_is_given_up(self):
        self.hold()
        teacher, bot = self.teacher(), around("", python_bot("pass"), WAIT)
        bridge = self.start("bridge.py", "tournament --name ada --patience 1", bot)
        self.read_until(bridge, "is ready")
        teacher.ask("TOURNAMENT mastermind bots seconds=300")
        with self.held():
            teacher.ask("TOURNAMENT stop")
        self.assertIn("That game was called off, and does not count.", self.output(bridge))

    def test_a_slow_starter_is_running_before_each_of_its_games_begins(self):
        start = "import os, time; time.sleep(1.5); os.write(2, b'running\\n')"
        bridge = self.start("bridge.py", "tournament --name ada", around(start, MOVER))
        before = ""
        while before.count("running") <= 4 or "is ready" not in before:
            before += next(bridge.stdout)
        self.assertIn("are kept ready", before)
        self.teacher().ask("TOURNAMENT sharo bots rounds=3 pause=0 seconds=60")
        self.assertIn("Game 3: ", self.output(bridge))

    def test_timing_a_start_gives_the_program_no_line_and_no_end_of_input(self):
        bot = python("import os, sys; sys.stdin.readline(); os.write(2, b'read a line')")
        bridge = self.start("bridge.py", "tournament --name ada", bot)
        self.assertRegex(next(bridge.stdout), "^(ada.bot is ready|Your program is slow)")

    def test_a_bot_is_not_entered_while_its_program_is_starting(self):
        self.hold()
        bridge = self.start(
            "bridge.py", "tournament --name ada --patience 300", around(WAIT, MOVER)
        )
        with self.held():
            self.assertNotIn("ada.bot", self.connect().ask("WHO"))
        self.read_until(bridge, "is ready")
        self.assertIn("ada.bot", self.connect().ask("WHO"))
