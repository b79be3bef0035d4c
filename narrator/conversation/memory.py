"""What the conversation remembers of what has been said, on both sides."""

from collections import deque
from collections.abc import Iterable, Sequence
from pathlib import Path

from narrator.conversation.playback import Item
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.lines import Line
from narrator.core.names import MAX_PLAYERS
from narrator.core.seats import NOBODY, Player, Seat
from narrator.language.wording.wording import Words


class Memory:
    """Short-lived, and never saved."""

    def __init__(self) -> None:
        self.passage: list[Item] = []  # what "repeat" says again
        self.explained: set[object] = set()  # the questions whose choices have been read
        self.last_refusal: Line | None = None
        self.undoer: Seat = NOBODY  # whose phone the last undo came from
        self._explained_for: Path | None = None
        self._last_answer: Draft | None = None
        self._taken: deque[tuple[Draft, tuple[Player, ...]]] = deque(maxlen=MAX_PLAYERS)
        self.guessed: list[tuple[Draft, tuple[Player, ...]]] = []  # since anything was taken

    def turn_to(self, sentences: Path | None) -> None:
        """For a new subject. The menu's pages share their sentences, and so their explanations."""
        self.passage.clear()
        if sentences not in (None, self._explained_for):
            self._explained_for, self.explained = sentences, set()

    def add_to_passage(self, items: Iterable[Item]) -> None:
        self.passage += [item for item in items if isinstance(item, Words)]

    def note_answer(self, drafts: Sequence[Draft], players: tuple[Player, ...]) -> None:
        self.note_taken(drafts, players)
        self._last_answer = drafts[-1]

    def note_taken(self, drafts: Sequence[Draft], players: tuple[Player, ...]) -> None:
        self._taken += ((draft, players) for draft in drafts)
        self.guessed = []

    def note_guess(self, drafts: Sequence[Draft], players: tuple[Player, ...]) -> None:
        self.guessed = [(draft, players) for draft in drafts]

    def newly_taken(self) -> list[tuple[Draft, tuple[Player, ...]]]:
        """The latest answers and asides, as first given, each with the players of its moment."""
        return [self._taken.popleft() for _ in range(len(self._taken))]

    def given_ahead(self, prompt: Prompt) -> Draft | None:
        """The answer to `prompt` that came with the last one: "ded. with eight people"."""
        last, self._last_answer = self._last_answer, None
        if last is None or prompt.direct is None or prompt.polled or prompt.secret:
            return None
        move, slot = prompt.direct
        value = last.ahead.get(slot.name)
        return None if value is None else Draft(move, {slot.name: value}, source=last.source)
