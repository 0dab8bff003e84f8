"""The worst company for a quiet table: a flood, 20 hard house bots and an exam.

Usage: neighbours.py PORT. It prints a line once all are at work, and runs until it is ended.
"""

from __future__ import annotations

import asyncio
import functools
import itertools
import sys
from collections.abc import AsyncIterator, Callable, Coroutine

Clues = tuple[tuple[str, int, int], ...]
Neighbour = Callable[["Client"], Coroutine[None, None, None]]

# Cheap and costly commands, and one that is refused.
FLOOD = b"PING\nHELP\nWHO\nTABLES\nRULES sharo\nnonsense\n" * 100
# Six tables of three house bots, and one of two that takes two clients.
BOTS_ASKED_FOR = [3] * 6 + [2] * 2


class Client:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader = reader
        self.writer = writer
        self.at_work = asyncio.Event()
        self.say("MODE bot")

    def say(self, line: str) -> None:
        self.writer.write(f"{line}\n".encode())

    async def play(self, game: str) -> AsyncIterator[tuple[str, dict[str, str]]]:
        """The lines of one game after another."""
        self.say(f"JOIN {game}")
        async for line in self.reader:
            keyword, *words = line.decode().split() or [""]
            if keyword == "ERR":
                raise RuntimeError(f"{game}: {line.decode()}")
            if keyword == "START":
                self.at_work.set()
            if keyword == "END":
                self.say("AGAIN")
            yield keyword, dict(word.partition("=")[::2] for word in words)
        raise RuntimeError(f"{game}: the server hung up")


async def flood(client: Client) -> None:
    async def send() -> None:
        while True:
            client.writer.write(FLOOD)
            await client.writer.drain()

    async def discard() -> None:
        while await client.reader.read(1 << 16):
            client.at_work.set()
            # Reading in gulps leaves the processor to the server.
            await asyncio.sleep(0.001)
        raise RuntimeError("flood: the server hung up")

    await asyncio.gather(send(), discard())


async def face_the_house(bots: int, client: Client) -> None:
    async for keyword, fields in client.play(f"sharo bots={bots} level=hard seconds=0"):
        if keyword == "TURN":
            client.say(f"MOVE {fields['moves'].split(',')[0]}")


@functools.cache
def possible_secrets(clues: Clues) -> list[str]:
    if not clues:
        return ["".join(digits) for digits in itertools.permutations("0123456789", 4)]
    guess, strikes, balls = clues[-1]
    return [
        secret
        for secret in possible_secrets(clues[:-1])
        if len(set(secret) & set(guess)) == strikes + balls
        and sum(ours == theirs for ours, theirs in zip(secret, guess)) == strikes
    ]


async def sit_the_exam(client: Client) -> None:
    clues: Clues = ()
    async for keyword, fields in client.play("exam topic=solver"):
        if keyword == "SCORE":
            clues += ((fields["guess"], int(fields["strikes"]), int(fields["balls"])),)
        elif keyword == "TURN":
            clues = () if fields["try"] == "1" else clues
            client.say(f"GUESS {possible_secrets(clues)[0]}")


async def main(port: int) -> None:
    neighbours: list[Neighbour] = [flood, sit_the_exam]
    neighbours += [functools.partial(face_the_house, bots) for bots in BOTS_ASKED_FOR]
    clients = [Client(*await asyncio.open_connection("127.0.0.1", port)) for _ in neighbours]

    async def announce() -> None:
        for client in clients:
            await client.at_work.wait()
        print("at work", flush=True)

    await asyncio.gather(announce(), *(work(client) for work, client in zip(neighbours, clients)))


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
