"""Tap-to-update time with 7 phones and with 40, against the real process on loopback.

In each round every phone keys a role card for ded., at a random moment within a second. They all
claim to be Jo Schmo, so the deck never adds up and the narrator asks again. A tap's time runs from
its sending until that phone has its next page, and so includes the journal's write to disk.
"""

import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from tests.support.phones_process import play

TAPS = 280
MOST_SLOWDOWN = 3


class Phone:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.page: dict[str, Any] = {"buttons": []}
        self.turned = asyncio.Event()
        self.reader = asyncio.create_task(self.read())

    async def read(self) -> None:
        async for text in self.socket:
            if own := json.loads(text).get("own"):
                self.page = own["page"]
                self.turned.set()

    async def send(self, **message: object) -> None:
        await self.socket.send(json.dumps(message))

    def offers(self, name: str) -> bool:
        return any(button["id"] == name for button in self.page["buttons"])

    async def next_page(self) -> None:
        self.turned.clear()
        await asyncio.wait_for(self.turned.wait(), 20)

    async def tap(self, button: str, **values: str) -> float:
        mark = next((each["mark"] for each in self.page["buttons"] if each["id"] == button), 0)
        started, turn = time.perf_counter(), self.page["turn"]
        await self.send(type="tap", turn=turn, button=button, mark=mark, values=values, final=True)
        while self.page["turn"] == turn:  # its menu may change for another's tap
            await self.next_page()
        return time.perf_counter() - started

    async def key_card(self, after: float) -> float:
        while not self.offers("hold"):
            await self.next_page()
        await asyncio.sleep(after)
        return await self.tap("hold", card="jo-schmo")

    async def go_on_to_the_cards(self) -> None:
        while not self.offers("hold"):
            button = next(filter(self.offers, ("no", "done")), None)
            await (self.tap(button) if button else self.next_page())


async def rounds(port: int, code: str, count: int, spread: float) -> list[float]:
    phones, chance = [], random.Random(6)
    times: list[float] = []
    for seat in range(1, count + 1):
        socket = await connect(
            f"ws://127.0.0.1:{port}/socket", origin=Origin(f"http://127.0.0.1:{port}"), proxy=None
        )
        phones.append(phone := Phone(socket))
        await phone.send(type="join", code=code)
        await phone.send(type="sit", seat=seat, name=f"Player {seat}")
        await phone.next_page()
    while len(times) < TAPS:
        await asyncio.sleep(0.5)  # keeps the first phone within its allowance of messages
        await phones[0].go_on_to_the_cards()
        times += await asyncio.gather(*(p.key_card(chance.uniform(0, spread)) for p in phones))
    await asyncio.gather(*(phone.socket.close() for phone in phones))
    return times


def measure(count: int, spread: float) -> tuple[float, int]:
    """The 95th percentile, and how many taps are missing from the journal."""
    with tempfile.TemporaryDirectory() as home:
        with play(home, "ded", "--players", str(count)) as narrator:
            times = asyncio.run(rounds(narrator.port, narrator.code, count, spread))
        (journal,) = Path(home).glob("saves/**/*.jsonl")
        records = map(json.loads, journal.read_text(encoding="utf-8").splitlines())
        lost = len(times) - sum(record.get("do") == "hold" for record in records)
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(
        f"{count:2} phones, within {spread:g} s: {len(times)} taps, {lost} lost, "
        f"median {median * 1000:.1f} ms, 95th percentile {slow * 1000:.1f} ms"
    )
    return slow, lost


def main() -> int:
    (few, few_lost), (many, many_lost) = measure(7, spread=1), measure(40, spread=1)
    _, rush_lost = measure(40, spread=0)
    print(f"40 phones against 7: {many / few:.2f} times (at most {MOST_SLOWDOWN})")
    return int(many > MOST_SLOWDOWN * few or any((few_lost, many_lost, rush_lost)))


if __name__ == "__main__":
    sys.exit(main())
