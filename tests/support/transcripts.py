"""Whole games at every table, written down with all that is said, keyed, spoken and tapped.

The players choose at random, from a fixed seed. They also undo, pause, open menus and set timers,
and the plug is pulled once. `scripts/golden` rewrites the files.
"""

import os
import random
import tempfile
from itertools import islice, product
from pathlib import Path
from unittest import mock

from narrator.core.lines import verbatim
from narrator.core.questions import Question
from narrator.core.slots import ChoiceSlot, SeatSlot
from narrator.games.hidden_roles.script import true_claim
from narrator.games.registry import GAMES
from tests.support.random_play import offered_keys, open_prompt, random_value
from tests.support.saved import last_unfinished
from tests.support.virtual import THINKING_SECONDS, VirtualNight, keys, say, wait
from tests.support.virtual_phones import PhoneNight, tap

FOLDER = Path(__file__).parents[1] / "golden"
NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
TABLES = {
    "keypad": lambda names: VirtualNight(),
    "screen": lambda names: VirtualNight(screen=True),
    "host": lambda names: VirtualNight(table="host"),
    "phones": lambda names: PhoneNight(names, saved=True),
}
_LEFT_OUT = (
    "dead-grandma-at-screen",  # it has no secret for a screen to show
    *("werewolf-at-screen", "werewolf-at-host", "mafia-at-keypad", "mafia-at-screen"),  # as ded.
    "mafia-at-phones",
)
CASES = [case for g, t in product(GAMES, TABLES) if (case := f"{g}-at-{t}") not in _LEFT_OUT]

# One of these comes before every other answer. Numbers are seconds of silence.
_INTERRUPTIONS = (
    ("*",),
    ("/", "2\n"),
    ("narrator set a timer for two minutes",),
    ("/", "1\n", 300, "narrator status", "\n"),
    ("/", "7\n"),
    ("/", "8\n", "1\n", "9\n", "narrator how long is left"),
    ("narrator undo",),
    ("/", "4\n", "0\n"),
    (45,),
    ("/", "6\n", ".", "narrator louder"),
    ("narrator pause", "narrator resume"),
    ("/", "9\n", "-"),
    ("/", "5\n", 25),
)
_BEFORE_THE_PLUG = 25
_MOST_INPUTS = 250


def transcript(case):
    game, table = case.split("-at-")
    spec = GAMES[game]
    names, rng = NAMES[: min(max(spec.fewest + 2, 3), spec.most)], random.Random(case)
    interruptions = list(_INTERRUPTIONS)
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, NARRATOR_HOME=home):
        first = _Players(TABLES[table](names), rng, interruptions)
        first.night.play(game, names, islice(first.inputs(), _BEFORE_THE_PLUG))
        if first.night.game.pending is None:
            return first.written()
        second = _Players(TABLES[table](names), rng, interruptions)
        second.night.resume(last_unfinished(), islice(second.inputs(), _MOST_INPUTS))
    return f"{first.written()}\nThe plug is pulled, and the game is resumed.\n\n{second.written()}"


class _Players:
    def __init__(self, night, rng, interruptions):
        self.night, self._rng, self._interruptions = night, rng, interruptions
        self._inputs = []

    def written(self):
        heard = [(entry.at, entry.text) for entry in self.night.heard]
        shown = [(at, f"(in private) {text!r}") for at, text in self.night.whispers if text]
        lines = sorted([*self._inputs, *heard, *shown], key=lambda line: line[0])
        return "".join(f"{at:7.1f}  {text}\n" for at, text in lines)

    def inputs(self):
        while True:
            yield self._answer()
            if self._interruptions and self._at_a_public_question():
                yield from map(self._interruption, self._interruptions.pop(0))
                yield self._answer()

    def _at_a_public_question(self):
        pending, prompt = self.night.game.pending, self.night.prompt
        asked = isinstance(pending, Question) and prompt.moves == pending.moves
        return asked and not (prompt.secret or self.night.view.dark)

    def _interruption(self, given):
        if isinstance(given, int):
            return wait(given)
        return self._say(given) if given.startswith("narrator") else self._keys(given)

    def _answer(self):
        prompt, rng = self.night.prompt, self._rng
        if any(timer.ringing for timer in self.night.view.timers):
            return self._keys(".")
        if getattr(self.night.game.pending, "goes_on_after", None) and rng.random() < 0.7:
            return wait(self.night.game.pending.goes_on_after + 0.1)
        if prompt.topic.endswith(".correct.sure"):
            return self._keys("+")
        if tapped := self._tap():
            return tapped
        if ".claim." in prompt.topic:
            dealt = dict(enumerate(self.night.game.data.deck, start=1))
            return self._keys(f"{true_claim(self.night.game, dealt).seat}\n")
        if prompt.secret or self.night.view.dark or rng.random() < 0.5:
            prompt = open_prompt(self.night.focus, rng)
            return self._keys(offered_keys(prompt, rng) * (2 if self.night.focus.twice else 1))
        return self._say(f"narrator {self._words(rng.choice(prompt.moves)).lower()}")

    def _words(self, move):
        prompt, shown = self.night.prompt, self.night.devices.wording.shown
        if not prompt.direct or move is not prompt.direct[0]:
            return shown(move.title)
        slot = prompt.direct[1]
        value = random_value(slot, self._rng)
        if isinstance(slot, ChoiceSlot):
            return shown(next(option.label for option in slot.options if option.value == value))
        if isinstance(slot, SeatSlot):
            return NAMES[value - 1] if value else "nobody"
        return shown(verbatim(value))

    def _tap(self):
        phones, rng = getattr(self.night, "phones", {}), self._rng
        offers = [
            (seat, button)
            for seat, phone in phones.items()
            for button in phone.page["buttons"]
            if not (phone.page["decoy"] or button["minor"])
            and all(field["choices"] for field in button["fields"])
        ]
        if not offers:
            return None
        seat, button = rng.choice(offers)
        fields = button["fields"]
        values = {field["name"]: rng.choice(field["choices"])["value"] for field in fields}
        if button["id"] == "hold":
            values = {"card": self._card(seat)}
        self._note(f"{NAMES[seat - 1]} taps {button['id']} {' '.join(map(str, values.values()))}")
        return tap(seat, button["id"], **values)

    def _card(self, seat):
        return self.night.game.data.deck[seat - 1]

    def _keys(self, text):
        self._note("keys " + text.replace("\n", "⏎"))
        return keys(text)

    def _say(self, text):
        self._note(f"“{text}”")
        return say(text)

    def _note(self, text):
        at = round(self.night.inbox.now() + THINKING_SECONDS, 3)  # as the speaker rounds
        self._inputs.append((at, f"> {text.strip()}"))


if __name__ == "__main__":
    for each in CASES:
        (FOLDER / f"{each}.txt").write_text(transcript(each), encoding="utf-8")
