"""Telling the ears what to listen for, and turning what they hear into drafts."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.conversation import misses
from narrator.conversation.devices import Devices
from narrator.conversation.open_prompts import Doubt, OpenPrompts, Reading
from narrator.conversation.prompt import Draft
from narrator.core.answers import ByVoice
from narrator.core.errors import Refusal
from narrator.core.events import Heard, LookedUp, Unsure
from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.core.speech import Understood
from narrator.language.understanding.names import check_names, words_to_look_up
from narrator.language.understanding.words import words


class SpeechInput:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._serial = 0
        self._manner = {"bare": False}
        self._being_checked: tuple[Player, ...] = ()
        self._spellings: dict[str, str] = {}  # for names that the recogniser has no word for
        self._warnings: dict[Line, bool] = {}  # and whether each has been taken

    def offer(self, prompts: OpenPrompts) -> None:
        self._serial += 1
        self._listen(prompts, bare=not (prompts.early or prompts.open_to(ByVoice()).chatty))

    def need_wake_word(self, prompts: OpenPrompts) -> None:
        """For all but the few sentences that cannot be table talk."""
        self._listen(prompts, bare=False, late=True)

    def renew(self, prompts: OpenPrompts) -> None:
        """For new shortcuts to the same question."""
        self._listen(prompts, **self._manner)

    def read(self, event: Heard | Unsure | LookedUp, prompts: OpenPrompts) -> Reading:
        """Raises `Refusal` for a command that belongs to another moment."""
        match event:
            case LookedUp(known) if known is not None:
                self._learn_names(known)
            case Heard(understood, self._serial):
                self._devices.display.update(heard=understood.text)
                if (drafts := self._drafts(understood, prompts)) or prompts.early:
                    return drafts or Doubt()
                raise Refusal(misses.not_now(prompts.open_to(ByVoice()), prompts.players))
            case Unsure(None, self._serial):
                return Doubt()
            case Unsure(Understood() as guess, self._serial):
                said = guess.text.removeprefix(self._devices.wording.wake_word).strip()
                drafts = prompts.accept(self._drafts(guess, prompts))
                return Doubt(tuple(drafts), Line("heard.check", words=said))
        return []

    def check_names(self, players: Sequence[Player]) -> None:
        """Starts finding out which names are hard to hear. Nothing waits for the result."""
        if self._devices.ears:
            self._being_checked = tuple(players)
            self._devices.ears.look_up(words_to_look_up(players))

    def take_warnings(self) -> list[Line]:
        """What players should be told about their names, once each."""
        new = [line for line, taken in self._warnings.items() if not taken]
        self._warnings.update(dict.fromkeys(new, True))
        return new

    def _learn_names(self, known: frozenset[str]) -> None:
        def knows(spelling: str) -> bool:
            return bool(said := words(spelling)) and known.issuperset(said)

        checked, warnings = check_names(self._being_checked, knows, self._devices.wording.wake_word)
        self._spellings = {player.name: player.sounds_like for player in checked}
        self._warnings = dict.fromkeys(warnings, False) | self._warnings

    def _listen(self, prompts: OpenPrompts, *, bare: bool, late: bool = False) -> None:
        self._manner = {"bare": bare, "late": late}
        ears, grammar = self._devices.ears, None
        if ears and not prompts.deaf:
            spelled = self._spellings
            players = [
                replace(p, sounds_like=spelled.get(p.name) or p.sounds_like)
                for p in prompts.players
            ]
            prompt = prompts.open_to(ByVoice())
            grammar = prompts.phrasebook.grammar(prompt, players, bare=bare, late=late)
        if ears:
            ears.expect(grammar, self._serial)

    def _drafts(self, understood: Understood, prompts: OpenPrompts) -> list[Draft]:
        drafts = prompts.phrasebook.drafts(prompts.open_to(ByVoice()), understood)
        return [replace(draft, source=ByVoice()) for draft in drafts]
