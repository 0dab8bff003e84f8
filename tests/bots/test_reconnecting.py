"""The bridge and the Python starter come back after a lost connection, and lose nothing by it."""

import itertools
import re
import signal
import socket
import sqlite3
import threading
from contextlib import closing, suppress

from harness import FIRST_MOVE, PYTHON_STARTER, WAIT, ServerTest, python_bot


class Cable:
    """Stands between a client and the server, and breaks at the lines that `breaks_at` picks."""

    def __init__(self, test, breaks_at):
        self.server_port, self.breaks_at = test.port, breaks_at
        self.listener = socket.create_server(("127.0.0.1", 0))
        test.addCleanup(self.listener.close)
        self.port = self.listener.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                client = self.listener.accept()[0]
                server = socket.create_connection(("127.0.0.1", self.server_port))
                for ends in ((client, server), (server, client)):
                    threading.Thread(target=self.carry, args=ends, daemon=True).start()

    def carry(self, source, sink):
        with suppress(OSError), source.makefile("rb") as lines:
            for line in itertools.takewhile(lambda it: not self.breaks_at(it.decode()), lines):
                sink.sendall(line)
        for end in (source, sink):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        source.close()


def at(pattern, *counts):
    """Picks the lines that are the nth to match, for each n of `counts`."""
    seen = itertools.count(1)
    return lambda line: bool(re.match(pattern, line)) and next(seen) in counts


def exchange(output):
    """What the program read and said, without what differs from table to table."""
    lines = [line for line in output.splitlines() if line[:2] in ("< ", "> ")]
    return [re.sub(r" (table|token|id|ms)=\S*", "", line) for line in lines]


class Dropped(ServerTest):
    def test_a_program_notices_nothing_whichever_line_is_lost(self):
        for game, lost in [
            ("mastermind seed=1", ["GUESS", "OK GUESS", "SCORE", "TURN"]),
            ("sharo bots=3 seed=1", ["MOVE", "OK MOVE", "ROUND", "TURN"]),
            ("verbosity bots=3 seed=1 turns=8", ["GUESS", "HINT", "TURN"]),
        ]:
            arguments = f"{game} --name ada --show"
            unbroken = exchange(self.bridge(arguments, PYTHON_STARTER))
            for keyword in lost:
                with self.subTest(game=game, lost=keyword):
                    cable = Cable(self, at(keyword, 2, 7))
                    bridge = self.start("bridge.py", arguments, PYTHON_STARTER, cable.address)
                    output = self.output(bridge)
                    self.assertIn("back in the game", output)
                    self.assertEqual(exchange(output), unbroken)

    def test_each_clue_is_given_once(self):
        bot = python_bot("""
            given = globals().get('given', 0) + (keyword == 'CLUE' and fields['from'] == 'ada.bot')
            if keyword == 'TURN':
                clue = f'CLUE zz{given}' if given < 4 else 'READY'
                print(clue if fields['do'] == 'clue' else 'GIVEUP', flush=True)
        """)
        arguments = "verbosity bots=3 seed=1 --name ada --show"
        unbroken = exchange(self.bridge(arguments, bot))
        for lost in ("CLUE zz", "CLUE from=ada"):
            cable = Cable(self, at(lost, 2))
            output = self.output(self.start("bridge.py", arguments, bot, cable.address))
            self.assertIn("back in the game", output)
            self.assertCountEqual(exchange(output), unbroken)

    def test_a_lost_end_or_join_costs_no_game(self):
        for lost in ("END", "JOIN", "START", "GUESS"):
            with self.subTest(lost):
                cable = Cable(self, at(lost, 1))
                arguments = "mastermind secret=0123 --games 2 --name ada"
                bridge = self.start("bridge.py", arguments, PYTHON_STARTER, cable.address)
                self.assertRegex(self.output(bridge), r"(?s)Connected again.*1: win.*2: win")

    def test_the_starter_takes_its_seat_again(self):
        for lost in ("GUESS", "SCORE"):
            cable = Cable(self, at(lost, 2))
            output = self.output(self.over_socket("mastermind secret=4921", cable.port))
            self.assertRegex(output, r"(?s)Lost the server.*Connected again.*result=win")


# It holds its third move.
HESITANT = python_bot(f"""
    if keyword == 'TURN' and '3' in (fields.get('round'), fields.get('try')):
        {WAIT}
    if keyword == 'TURN' and 'try' in fields:
        print('GUESS 123' + str(int(fields['try']) + 3), flush=True)
    elif keyword == 'TURN':
        print({FIRST_MOVE}, flush=True)
""")


class Restarted(ServerTest):
    def wait_for_the_journal(self):
        """It is written in order, so it has all that came before once it has a newer game."""
        client = self.connect()
        client.ask("NAME marker")
        client.ask("JOIN mastermind")
        query = "SELECT 1 FROM journal WHERE lines LIKE '%marker%'"
        with closing(sqlite3.connect(self.folder / "data" / "recess.db")) as records:
            while not records.execute(query).fetchall():
                client.ask("PING")

    def restart_during_a_move(self, number=signal.SIGTERM, *flags):
        """The bot makes the move that it holds while the server is down."""
        with self.held():
            if number == signal.SIGKILL:
                self.wait_for_the_journal()
            self.server.send_signal(number)
            self.server.wait()
        self.start_server(self.port, *flags)

    def test_a_game_goes_on_as_if_nothing_had_happened(self):
        for game, number in [
            ("sharo bots=3 seed=1", signal.SIGTERM),
            ("sharo bots=3 seed=1", signal.SIGKILL),
            ("mastermind secret=1239", signal.SIGTERM),
        ]:
            with self.subTest(game=game, signal=number):
                arguments = f"{game} --name ada --show --patience 300"
                unbroken = exchange(self.bridge(arguments, HESITANT))
                self.hold()
                bridge = self.start("bridge.py", arguments, HESITANT)
                self.restart_during_a_move(number)
                output = self.output(bridge)
                self.assertIn("back in the game", output)
                self.assertEqual(exchange(output), unbroken)

    def test_a_game_that_the_server_no_longer_has_is_played_again(self):
        self.hold()
        bridge = self.start("bridge.py", "mastermind secret=1239 --patience 300", HESITANT)
        self.restart_during_a_move(signal.SIGTERM, "--fresh")
        self.assertRegex(self.output(bridge), r"(?s)called off.*Game 1: win, tries 6")

    def test_an_exam_that_a_restart_calls_off_begins_again(self):
        self.hold()
        bot = python_bot(f"if keyword == 'TURN': {WAIT}; print('ANSWER 1 2', flush=True)")
        bridge = self.start("bridge.py", "exam topic=score questions=1 --patience 300", bot)
        self.restart_during_a_move()
        self.assertRegex(self.output(bridge), r"(?s)called off.*1 of 1 right")

    def start_tournament(self):
        self.hold()
        starter = self.over_socket("--name bob.bot")
        bridge = self.start("bridge.py", "tournament --name ada --patience 300", HESITANT)
        self.read_until(starter, "Waiting for tournaments")
        self.read_until(bridge, "is ready")
        self.teacher().ask("TOURNAMENT sharo bots rounds=3 pause=0 seconds=300")
        return bridge, starter

    def test_a_tournament_goes_on_for_the_bridge_and_the_starter(self):
        bridge, starter = self.start_tournament()
        self.restart_during_a_move()
        self.assertRegex(self.output(bridge), r"(?s)back in the game.*Game 3: ")
        self.read_until(starter, "Connected again")
        self.assertEqual(self.connect().ask("STANDINGS").count(" games=3 "), 2)

    def test_the_bridge_does_not_wait_for_a_tournament_that_is_gone(self):
        bridge, _ = self.start_tournament()
        self.restart_during_a_move(signal.SIGTERM, "--fresh")
        self.assertIn("The tournament is over.", self.output(bridge))


class SetBack(ServerTest):
    def test_moves_that_the_server_has_forgotten_are_made_again_without_the_program(self):
        start = "START game=sharo you=1 players=ada token=k"
        first, second, third = (
            f"ROUND round={n} alive=1\nTURN round={n} moves=A{n} ms=0" for n in "123"
        )
        scripts = [
            ["OK MODE", f"OK JOIN\n{start}\n{first}", f"OK MOVE\n{second}", None],
            ["OK MODE", f"OK RESUME\n{start}\n{first}", "OK PING", f"OK MOVE\n{second}"]
            + [f"OK MOVE\n{third}", "OK MOVE\nEND result=win places=1 rounds=3", "OK PING"],
        ]
        bot = python_bot(f"if keyword == 'TURN': print({FIRST_MOVE}, flush=True)")
        with socket.create_server(("127.0.0.1", 0)) as listener:
            address = f"127.0.0.1:{listener.getsockname()[1]}"
            bridge = self.start("bridge.py", "sharo --show", bot, address)
            for script in scripts:
                heard = []
                with listener.accept()[0] as connection, connection.makefile() as commands:
                    for reply in script:
                        heard.append(next(commands).strip())
                        connection.sendall(f"{reply}\n".encode() if reply else b"")
        self.assertEqual(heard[3:6], [f"MOVE A{n} round={n}" for n in "123"])
        said = [line for line in exchange(self.output(bridge)) if "TURN" in line or ">" in line]
        self.assertEqual(len(said), 6, said)
