"""The bridge names each usual mistake, and keeps in step with a game that moves on."""

import re
import socket
import sys

from harness import FIRST_MOVE, PYTHON_STARTER, RECESS, WAIT, ServerTest, python_bot

SHARO = "sharo bots=3 seed=1"


def on_turn(statement):
    return python_bot(f"if keyword == 'TURN': {statement}")


class Mistakes(ServerTest):
    def complaint(self, program, arguments=SHARO):
        return self.bridge(arguments, program, exit_code=1)

    def test_missing_flush(self):
        output = self.complaint(on_turn("print('GUESS 1234')"), "mastermind --patience 2")
        self.assertIn('Missing flush: "GUESS 1234"', output)
        self.assertRegex(output, r"flush=True\)\nIf it only needs longer")

    def test_missing_newline(self):
        bot = on_turn("print('GUESS 1234', end='', flush=True)")
        self.assertIn("Missing newline", self.complaint(bot, "mastermind --patience 2"))

    def test_no_answer_at_all(self):
        output = self.complaint(on_turn("__import__('time').sleep(600)"), f"{SHARO} --patience 1")
        self.assertIn("no answer in 1 s to: TURN round=1", output)

    def test_crash(self):
        output = self.complaint(on_turn("1 / 0"))
        self.assertIn("ZeroDivisionError", output)
        self.assertIn("crashed (exit code 1)", output)

    def test_death_by_a_signal(self):
        self.assertIn(
            "crashed (Killed", self.complaint(on_turn("import os; os.kill(os.getpid(), 9)"))
        )

    def test_exit_after_one_answer(self):
        output = self.complaint(on_turn(f"print({FIRST_MOVE}); break"))
        self.assertIn("ended before the game did", output)

    def test_debugging_on_standard_output(self):
        output = self.complaint(on_turn("print('thinking...', flush=True)"))
        self.assertIn('"thinking...", which is not an answer', output)
        self.assertIn("cerr", output)

    def test_the_first_line_of_a_flood_is_the_one_quoted(self):
        output = self.complaint(on_turn("print(*range(50_000), sep='\\n', flush=True)"))
        self.assertIn('printed "0"', output)

    def test_a_prompt_before_any_input(self):
        bot = [sys.executable, "-c", "print('Your move?', flush=True); open(0).read()"]
        self.assertIn('"Your move?", which is not an answer', self.complaint(bot))

    def test_illegal_move(self):
        output = self.complaint(on_turn("print('GUESS 1123', flush=True)"), "mastermind")
        self.assertIn('refused "GUESS 1123"', output)
        self.assertIn("the digit 1 is repeated", output)

    def test_an_answer_of_another_game(self):
        output = self.complaint(on_turn("print('GUESS 1234', flush=True)"))
        self.assertIn('refused "GUESS 1234"', output)
        self.assertIn("looks like MOVE", output)

    def test_answering_every_line(self):
        output = self.complaint(python_bot("print('MOVE A1', flush=True)"))
        self.assertIn("when no TURN was waiting", output)

    def test_program_that_cannot_start(self):
        (self.folder / "a.out").touch()
        for name, advice in [
            ("./missing", "Is it compiled"),
            ("a.out", "Write ./a.out"),
            ("bot.cpp", "Compile it first"),
            ("bot.py", "-- python3 bot.py"),
        ]:
            with self.subTest(name):
                self.assertIn(advice, self.complaint([name]))

    def test_server_unreachable(self):
        with socket.socket() as not_listening:
            not_listening.bind(("127.0.0.1", 0))
            address = f"127.0.0.1:{not_listening.getsockname()[1]}"
            bridge = self.start("bridge.py", SHARO, PYTHON_STARTER, address)
            self.assertIn("Cannot reach a server", self.output(bridge, 1))

    def test_the_port_of_the_web_page(self):
        address = self.read_until(self.server, "http://").strip().removeprefix("http://")
        bridge = self.start("bridge.py", SHARO, PYTHON_STARTER, address)
        self.assertIn("not that of the web page", self.output(bridge, 1))

    def test_bad_arguments(self):
        self.assertIn("name a game", self.bridge("chess", PYTHON_STARTER, 2))
        self.assertIn("end with --", self.bridge("sharo", [], 2))
        self.assertIn("needs your name", self.bridge("tournament", PYTHON_STARTER, 2))
        self.assertIn("refused JOIN", self.complaint(PYTHON_STARTER, "sharo bots=9"))

    def test_a_solver_that_never_finds_the_secret(self):
        output = self.complaint(on_turn("print('GUESS 1234', flush=True)"), "exam topic=solver")
        self.assertIn("forget the old answers at TURN try=1", output)


class Playing(ServerTest):
    def test_several_games_with_the_coach(self):
        output = self.bridge("mastermind secret=0123 --games 3 --why", PYTHON_STARTER)
        self.assertEqual(output.count("win, tries 1, secret 0123"), 3)
        self.assertEqual(output.count("one of 5040 that still fitted"), 3)

    def test_the_coach_is_never_asked_for_in_vain(self):
        output = self.bridge("sharo bots=3 seed=1 --why", PYTHON_STARTER)
        self.assertRegex(output, r"(?s)Game 1: loss.*\nRound \d+")
        output = self.bridge("sharo bots=3 start=B1,A1,A2,J10 --why", PYTHON_STARTER)
        self.assertIn("no round in which another move was clearly better", output)
        self.assertIn("--why does nothing", self.bridge("verbosity solo=yes --why", PYTHON_STARTER))

    def test_the_word_list_is_saved_before_the_program_starts(self):
        reader = python_bot("""
            if keyword == "START":
                rows, clues = [row.split() for row in open("words.txt", encoding="utf-8")], []
            if keyword == "PHASE":
                clues = []
            if keyword == "CLUE":
                clues.append(fields["word"])
            if keyword == "TURN":
                print("GUESS", next(row[0] for row in rows if row[1:] == clues), flush=True)
        """)
        output = self.bridge("verbosity solo=yes lang=it seed=1 --words words.txt", reader)
        self.assertIn("totals 200 to 0", output)
        self.assertGreater(len((self.folder / "words.txt").read_text().splitlines()), 360)
        self.assertIn("ends in .txt", self.bridge("verbosity --words bot.py", reader, 2))
        self.assertIn("Cannot save", self.bridge("verbosity --words no/words.txt", reader, 1))

    def test_a_pupil_gets_the_words_that_the_teacher_shares(self):
        (self.folder / "class.csv").write_text("Surname,First name\nRossi,Ada\n")
        (self.folder / "ours.txt").write_text("quasar: distant, bright, galaxy\n")
        self.server.terminate()
        self.server.wait()
        slips = self.output(self.spawn([RECESS, "roster", "class.csv", "--data", "data"]))
        name, key = re.search(r"NAME (\S+) (\S+)", slips).groups()
        self.start_server(0, "--words", "ours.txt")
        self.teacher().ask("SECRETS shared")
        self.bridge(f"mastermind --name {name} --key {key} --words words.txt", PYTHON_STARTER)
        self.assertIn("quasar distant bright galaxy\n", (self.folder / "words.txt").read_text())

    def test_the_ladder_shows_the_rating(self):
        output = self.bridge("sharo ladder=yes --name ada", PYTHON_STARTER)
        self.assertRegex(output, r"Game 1: .*, rating \d+\n")

    def test_a_claimed_name_needs_its_key(self):
        ada = self.connect()
        ada.ask("NAME ada")
        key = ada.ask("CLAIM").strip().partition("key=")[2]
        self.assertIn("--key", self.bridge("mastermind --name ada", PYTHON_STARTER, 1))
        output = self.bridge(f"mastermind --name ada --key {key} --show", PYTHON_STARTER)
        self.assertIn("players=ada.bot", output)

    def test_wrong_exam_answers_are_explained_and_counted(self):
        bot = on_turn("print('ANSWER 4 4', flush=True)")
        output = self.bridge("exam topic=score questions=2", bot, 1)
        self.assertIn("you count a strike as a ball too", output)
        self.assertIn("Question 2: ANSWER 4 4", output)
        self.assertIn("0 of 2 right.\nWrong answers by kind: 1 other, 1 strike-also-ball", output)

    def test_an_exam_that_is_given_up_says_so(self):
        self.assertIn("ended early, at: GIVEUP", self.bridge("exam", PYTHON_STARTER, 1))

    def test_an_exam_that_the_teacher_closes_is_called_off(self):
        bridge = self.start("bridge.py", "exam --show --patience 300", python_bot("pass"))
        self.read_until(bridge, "< TURN")
        self.teacher().ask("CLOSE t1")
        self.assertIn("That game was called off, and does not count.", self.output(bridge, 1))

    def test_a_move_refused_by_the_teachers_pause_is_asked_again(self):
        teacher = self.teacher()
        self.hold()
        bot = on_turn(f"{WAIT}; print('GUESS 1234', flush=True)")
        bridge = self.start("bridge.py", "mastermind secret=1234 --show", bot)
        with self.held():
            teacher.ask("PAUSE")
        self.read_until(bridge, "did not count")
        teacher.ask("CONTINUE")
        self.assertIn("Game 1: win, tries 1", self.output(bridge))

    def test_a_wrong_list_of_moves_shows_the_board(self):
        bot = on_turn("print('ANSWER -', flush=True)")
        output = self.bridge("exam topic=moves questions=3 seed=1", bot, 1)
        self.assertRegex(output, r"A B C D E F G H I J\n( +\d+( [.#1-4]){10}\n){10}")

    def test_a_late_answer_does_not_land_in_the_next_round(self):
        # It answers round 1 only once round 2 is asked, with a move that would be refused.
        bot = python_bot(f"""
            if keyword == 'TURN' and fields['round'] == '2':
                print('MOVE Z99')
            if keyword == 'TURN' and fields['round'] != '1':
                print({FIRST_MOVE}, flush=True)
        """)
        self.assertIn("Game 1: ", self.bridge(f"{SHARO} seconds=1", bot))

    def test_an_illegal_move_does_not_end_a_tournament(self):
        bot = on_turn("print('GUESS 1123', flush=True)")
        bridge = self.start("bridge.py", "tournament --name ada", bot)
        self.read_until(bridge, "is ready")
        self.teacher().ask("TOURNAMENT mastermind bots rounds=2 pause=0 seconds=2")
        self.assertRegex(self.output(bridge), r'(?s)refused "GUESS 1123".*Game 2: ')

    def test_a_tournament_of_several_games_a_round_is_played_out_and_shown(self):
        bridge = self.start("bridge.py", "tournament --name ada", PYTHON_STARTER)
        self.read_until(bridge, "is ready")
        self.teacher().ask("TOURNAMENT sharo bots rounds=2 games=4 pause=0 seconds=60")
        self.assertRegex(self.output(bridge), r"(?s)Game 8: .*ada.bot .* of its games won \(95%")

    def test_a_kicked_bot_is_told_so(self):
        bridge = self.start("bridge.py", "tournament --name ada", PYTHON_STARTER)
        self.read_until(bridge, "is ready")
        self.teacher().ask("KICK ada.bot")
        self.assertIn("at the teacher's word", self.output(bridge, 1))

    def test_a_kick_is_heard_while_the_program_thinks(self):
        arguments = "mastermind --name ada --show --patience 900"
        bridge = self.start("bridge.py", arguments, python_bot("pass"))
        self.read_until(bridge, "< TURN")
        self.teacher().ask("KICK ada.bot")
        self.assertIn("at the teacher's word", self.output(bridge, 1))

    def test_a_seat_left_under_the_name_is_not_taken_for_the_game_asked_for(self):
        ada = self.connect()
        ada.ask("NAME ada")
        key = ada.ask("CLAIM").strip().partition("key=")[2]
        ada.ask("NAME ada.bot")
        ada.ask("JOIN sharo bots=3 seconds=0")
        ada.until("TURN")
        output = self.bridge(f"mastermind --name ada --key {key}", PYTHON_STARTER, 1)
        self.assertIn("refused JOIN", output)

    def test_a_join_that_cannot_be_run_after_a_tournament_gives_the_servers_reason(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            address = f"127.0.0.1:{listener.getsockname()[1]}"
            bridge = self.start("bridge.py", "sharo room", PYTHON_STARTER, address)
            connection, _ = listener.accept()
        with connection, connection.makefile() as commands:
            for reply in ("OK MODE", "OK JOIN\r\nNOTICE code=not-joined text=It is playing."):
                next(commands)
                connection.sendall(reply.encode() + b"\r\n")
            self.assertEqual(self.output(bridge, 1), "\nIt is playing.\n")
