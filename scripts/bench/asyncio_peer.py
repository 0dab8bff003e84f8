"""The floor's rounds as a teacher would write them, with asyncio streams and no rules."""

from __future__ import annotations

import asyncio
import contextlib
from dataclasses import dataclass, field

SEATS = 4
FRAME = (
    b"ROUND round=12 alive=1,2,3,4 heads=C3,E3,H8,B9 follows=2,3,4,1 contested=D2,D3,D4 board="
    + b"." * 100
    + b"\r\nTURN round=12 centre=E3 moves=D10,E10,F10,E2,F2,F3,E4,F4,G4 ms=30000\r\n"
)


@dataclass
class Table:
    number: int
    players: list[asyncio.StreamWriter] = field(default_factory=list)
    moves: int = 0

    def tell(self, lines: bytes) -> None:
        for player in self.players:
            player.write(lines)

    def move(self) -> None:
        self.moves += 1
        if self.moves % SEATS == 0:
            self.tell(FRAME)


class Lobby:
    def __init__(self) -> None:
        self.filling = Table(1)

    def seat(self, player: asyncio.StreamWriter) -> Table:
        table = self.filling
        table.players.append(player)
        if len(table.players) == SEATS:
            table.tell(b"START table=t%d\r\n" % table.number + FRAME)
            self.filling = Table(table.number + 1)
        return table

    async def converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        table = None
        with contextlib.suppress(ConnectionError):
            while line := await reader.readline():
                verb = line.split()[0]
                writer.write(b"OK " + verb + b"\r\n")
                if verb == b"JOIN":
                    table = self.seat(writer)
                elif verb == b"MOVE" and table:
                    table.move()
                await writer.drain()


async def main() -> None:
    server = await asyncio.start_server(Lobby().converse, "127.0.0.1", 0, backlog=4096)
    print(f"listening on 127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
