"""Both starter bots play everything against the real server."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness import PYTHON_STARTER, ROOT, SCRIPTS, WAIT, ServerTest

GAMES = [
    "sharo bots=3 seed=1",
    "mastermind seed=1",
    "mastermind length=3 digits=6 repeats=yes seed=2",
    "mastermind bots=1 seed=3",
    "verbosity bots=3 seed=1",
    "verbosity solo=yes seed=1",
]


class Starters(ServerTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.cpp = [str(Path(folder.name) / "bot")]
        flags = ["-std=c++11", "-O1", "-Wall", "-Wextra", "-Werror"]
        subprocess.run(["g++", *flags, SCRIPTS / "starter_bot.cpp", "-o", *cls.cpp], check=True)

    def test_both_play_every_game_alike_under_the_bridge(self):
        for game in GAMES:
            with self.subTest(game):
                answers = []
                for starter in (self.cpp, PYTHON_STARTER):
                    output = self.bridge(f"{game} --show", starter)
                    self.assertRegex(output, r"Game 1: (win|draw|loss)")
                    answers.append([line for line in output.splitlines() if line[0] == ">"])
                self.assertTrue(answers[0])
                self.assertEqual(answers[0], answers[1])

    def test_the_five_minute_path_works_as_printed(self):
        page = (ROOT / "docs" / "pupil" / "bots.md").read_text(encoding="utf-8").split("\n## ")[1]
        (self.folder / "bot.cpp").write_text(re.search(r"(?s)```cpp(.*?)```", page)[1])
        for script in ("bridge.py", "arena.py"):
            shutil.copy(SCRIPTS / script, self.folder)
        commands = "".join(re.findall(r"(?s)```sh(.*?)```", page)).replace("HOST", self.address)
        output = self.output(self.spawn(["sh", "-ec", commands]))
        self.assertRegex(output, r"(?s)> MOVE .*Game 1: .*Win rate")

    def test_python_plays_every_game_over_its_own_socket(self):
        for game in GAMES:
            with self.subTest(game):
                output = self.output(self.over_socket(game))
                self.assertIn(f"END game={game.split()[0]}", output)
                self.assertNotIn("ERR", output)

    def test_python_stops_at_a_refused_join(self):
        self.assertIn("ERR bad-argument", self.output(self.over_socket("sharo bots=9"), 1))

    def test_python_says_that_it_has_the_web_pages_port(self):
        port = self.read_until(self.server, "http://").strip().rpartition(":")[2].strip("/")
        self.assertIn("web page's port", self.output(self.over_socket("sharo", port), 1))

    def test_python_plays_on_after_a_move_that_came_too_late(self):
        slow = f"{WAIT}; return moves[0]"
        source = (SCRIPTS / "starter_bot.py").read_text().replace("return moves[0]", slow)
        address = ["--host", "127.0.0.1", "--port", str(self.port)]
        game = ["sharo", "bots=3", "seed=1", "seconds=1"]
        self.hold()
        starter = self.spawn([PYTHON_STARTER[0], "-c", source, *address, *game])
        with self.held():
            spectator = self.connect()
            spectator.ask("WATCH t1")
            next(it for it in spectator.lines if re.match(r"ROUND round=(?!1 )", it))
        self.assertRegex(self.output(starter), r"(?s)ERR stale-round.*END game=sharo")

    def test_both_find_every_secret_in_the_known_total(self):
        self.assertIn("5040 secrets in 28024 guesses", self.bridge("exam topic=solver", self.cpp))
        self.assertIn(" total=28024 ", self.output(self.over_socket("exam topic=solver")))

    def test_four_starters_set_clue_and_find_each_others_secrets(self):
        starters = [self.cpp, PYTHON_STARTER] * 2
        for bridge in [self.start("bridge.py", "verbosity room", it) for it in starters]:
            self.assertRegex(self.output(bridge), "Game 1: draw, .* 100 to 100")

    def test_a_tournament_seats_bots_however_they_wait(self):
        teacher = self.teacher()
        self.read_until(self.over_socket("--name ada.bot"), "Waiting for tournaments")
        waiting = self.start("bridge.py", "tournament --name bob", self.cpp)
        at_a_table = self.start("bridge.py", "sharo --name eve", PYTHON_STARTER)
        self.read_until(at_a_table, "Waiting for 3 more")
        self.read_until(waiting, "bob.bot is ready")

        teacher.ask("TOURNAMENT sharo bots rounds=3 pause=0 seconds=60")
        for bridge in (waiting, at_a_table):
            output = self.output(bridge)
            self.assertRegex(output, r"(?s)Game 3: .*\d\. ada.bot")
        self.assertEqual(teacher.ask("STANDINGS").count(" games=3 "), 3)
