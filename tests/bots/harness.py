"""A real server on loopback, and the scripts run against it as a student runs them."""

import os
import socket
import subprocess
import sys
import tempfile
import textwrap
import unittest
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = ROOT / "scripts"
RECESS = os.environ.get("RECESS", ROOT / "target" / "debug" / "recess")
PYTHON_STARTER = [sys.executable, str(SCRIPTS / "starter_bot.py")]
# Only so that a hang fails; no test depends on being quick.
LONGEST_WAIT = 300
FIRST_MOVE = """'MOVE ' + fields['moves'].split(',')[0]"""
WAIT = "__import__('os').path.exists('hold') and open('hold').read()"


def python_bot(on_line):
    """The command of a bot that runs `on_line` for each line, with `keyword` and `fields` set."""
    loop = """
        import sys
        for line in sys.stdin:
            keyword, *words = line.split()
            fields = dict(word.split("=", 1) for word in words if "=" in word)
    """
    body = textwrap.indent(textwrap.dedent(on_line), "    ")
    # -E, or PYTHONUNBUFFERED could hide a missing flush.
    return [sys.executable, "-E", "-c", textwrap.dedent(loop) + body]


class ServerTest(unittest.TestCase):
    """Each test has a server of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.starts = 0
        self.start_server(0)

    def start_server(self, port, *flags):
        self.starts += 1
        self.server = self.spawn(
            [RECESS, "--bind", "127.0.0.1", "--port", str(port), "--data", "data", *flags],
            env={**os.environ, "RECESS_TEST_SEED": str(self.starts)},
        )
        self.address = self.read_until(self.server, "listening on").split()[-1]
        self.port = int(self.address.split(":")[1])

    def spawn(self, command, env=None):
        process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            cwd=self.folder,
            env=env,
        )
        self.addCleanup(process.stdout.close)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def read_until(self, process, wanted):
        for line in process.stdout:
            if wanted in line:
                return line
        self.fail(f"{process.args} ended without printing {wanted!r}")

    def output(self, process, exit_code=0):
        process.wait(LONGEST_WAIT)
        output = process.stdout.read()
        self.assertEqual(process.returncode, exit_code, output)
        self.assertNotIn(str(SCRIPTS / "bridge.py") + '", line', output)
        return output

    def start(self, script, arguments, program, address=None):
        script = [sys.executable, SCRIPTS / script, address or self.address]
        return self.spawn([*script, *arguments.split(), "--", *program])

    def bridge(self, arguments, program, exit_code=0):
        return self.output(self.start("bridge.py", arguments, program), exit_code)

    def arena(self, arguments, program, exit_code=0):
        return self.output(self.start("arena.py", arguments, program), exit_code)

    def over_socket(self, arguments, port=None):
        address = ["--host", "127.0.0.1", "--port", str(port or self.port)]
        return self.spawn([*PYTHON_STARTER, *address, *arguments.split()])

    def hold(self):
        """From now on, a bot stops when it comes to WAIT."""
        os.mkfifo(self.folder / "hold")

    @contextmanager
    def held(self):
        """Starts once a bot has come to WAIT, and at its end lets the bot go on for good."""
        with open(self.folder / "hold", "w"):
            yield
            (self.folder / "hold").unlink()

    def connect(self):
        client = Client(self.port)
        self.addCleanup(client.close)
        return client

    def teacher(self):
        key = self.output(self.spawn([RECESS, "key", "--data", self.folder / "data"]))
        client = self.connect()
        client.ask(f"ADMIN {key.strip()}")
        return client


class Client:
    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), LONGEST_WAIT)
        self.lines = self.socket.makefile(encoding="utf-8")
        self.ask("MODE bot")

    def ask(self, command):
        """Returns the OK line, followed by its rows if it has any."""
        self.socket.sendall(command.encode() + b"\n")
        reply = self.until(("OK ", "ERR "))
        assert reply.startswith("OK"), reply
        rows = int(reply.partition("rows=")[2].split()[0]) if "rows=" in reply else 0
        return reply + "".join(next(self.lines) for _ in range(rows))

    def until(self, start):
        return next(line for line in self.lines if line.startswith(start))

    def close(self):
        self.lines.close()
        self.socket.close()
