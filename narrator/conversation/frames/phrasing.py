"""How a question is put: its options, and the words that it then has."""

from dataclasses import dataclass

from narrator.conversation.conversation import Conversation
from narrator.conversation.focus import Focus
from narrator.conversation.hints import Way, choices, seat_reference, spoken_hints
from narrator.conversation.playback import Item
from narrator.core.lines import Line


@dataclass(frozen=True, kw_only=True)
class Manner:
    """How a question is asked and waited for. What may be answered is in its `Prompt`."""

    explained: bool = True  # say how to answer
    brief: Line | None = None  # said in place of the line and how to answer, until a reminder
    reference: Line | None = None  # facts that its answer needs, said only on request
    twice: bool = False  # an answer counts only when the same is keyed twice running
    patience: float | None = None  # seconds from its last word until it gives up


class Phrasing:
    """One asking of a question, whose line keeps the same variant when it is repeated."""

    def __init__(self, conversation: Conversation, focus: Focus, manner: Manner) -> None:
        self._conversation = conversation
        self._focus = focus
        prompt = focus.first
        self._manner = manner
        self._wording = conversation.devices.wording
        topic = (
            prompt.topic,
            choices(prompt),
            conversation.inputs.way,
            *(p.topic for p in focus.beside),
        )
        self._familiar = topic in conversation.memory.explained
        self._explaining = manner.explained and not manner.brief
        if self._explaining:
            conversation.memory.explained.add(topic)
        line = manner.brief or prompt.line
        words = self._wording.aloud(line) if line else None
        self._words = words if words and words.text else None

    @property
    def text(self) -> str:
        """For the screen."""
        line = self._focus.first.line
        return self._words.text if self._words else self._wording.shown(line) if line else ""

    def opening(self) -> list[Item]:
        hints = self.hints(in_full=False) if self._explaining else []
        return [self._words, *hints] if self._words else hints

    def question(self, *, in_full: bool = False) -> list[Item]:
        if self._words and not in_full:
            return [self._words]
        line = self._focus.first.line
        return [self._wording.aloud(line, in_full=True)] if line else []

    def hints(self, *, in_full: bool = True, keys_only: bool = False) -> list[Item]:
        prompt, manner = self._focus.first, self._manner
        way, typed = self._conversation.inputs.way, self._conversation.devices.typed
        way = Way.KEYS if keys_only or (prompt.secret and not typed) else way
        familiar, written = self._familiar and not in_full, self._wording.pack.entries
        lines = spoken_hints(self._focus, way, written, familiar=familiar, asked_for=in_full)
        if in_full and way is Way.KEYS:
            players = self._conversation.table.players
            lines += [manner.reference] if manner.reference else seat_reference(prompt, players)
        return [self._wording.aloud(line, in_full=in_full) for line in lines]
