"""Telling the ears what to listen for, and turning what they hear into drafts."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.conversation.devices import Devices
from narrator.conversation.focus import Focus, Listening
from narrator.conversation.grammar import Phrasebook
from narrator.conversation.inputs.policy import decide
from narrator.conversation.inputs.readings import Doubt, Reading
from narrator.core.answers import ByVoice
from narrator.core.commands import No, Yes
from narrator.core.events import Heard, LookedUp, Unsure
from narrator.core.lines import Line
from narrator.core.roles import OwnRoles
from narrator.core.seats import Player
from narrator.core.speech import Grammar, Remark, Understood
from narrator.language.understanding.names import (
    as_players,
    check_names,
    check_role_names,
    words_to_look_up,
)
from narrator.language.understanding.words import words


class SpeechInput:
    """The microphone. What is heard counts only for the question that was open as it began."""

    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._serial = 0
        self._being_checked: tuple[Player, ...] = ()
        self._roles: OwnRoles = ()  # likewise
        self._spellings: dict[str, str] = {}  # for names that the recogniser has no word for
        self._warnings: dict[Line, bool] = {}  # and whether each has been taken

    def offer(self, focus: Focus, *, new_question: bool) -> None:
        self._serial += new_question
        if ears := self._devices.ears:
            ears.expect(self._grammar(focus) if focus.table.listening else None, self._serial)

    def read(self, event: Heard | Unsure | LookedUp, focus: Focus) -> Reading:
        match event:
            case LookedUp(known) if known is not None:
                self._learn_names(known, focus.phrasebook)
            case Heard(understood, self._serial):
                self._devices.display.update(heard=understood.text)
                return decide(understood, ByVoice(), focus.open_to(ByVoice()), focus)
            case Unsure(guess, self._serial):
                return self._unsure(guess, focus)
        return []

    def check_names(self, players: Sequence[Player], roles: OwnRoles = ()) -> None:
        """Starts finding out which names are hard to hear. Nothing waits for the result."""
        if self._devices.ears:
            self._being_checked, self._roles = tuple(players), roles
            self._devices.ears.look_up(words_to_look_up([*players, *as_players(roles)]))

    def take_warnings(self) -> list[Line]:
        """What players should be told about their names, once each."""
        new = [line for line, taken in self._warnings.items() if not taken]
        self._warnings.update(dict.fromkeys(new, True))
        return new

    def _learn_names(self, known: frozenset[str], phrasebook: Phrasebook) -> None:
        def knows(spelling: str) -> bool:
            return bool(said := words(spelling)) and known.issuperset(said)

        checked, warnings = check_names(self._being_checked, knows, self._devices.wording.wake_word)
        self._spellings = {player.name: player.sounds_like for player in checked}
        spellings, about_roles = check_role_names(self._roles, knows)
        if any(spellings.values()):
            phrasebook.respell(spellings)
        self._warnings = dict.fromkeys(warnings + about_roles, False) | self._warnings

    def _grammar(self, focus: Focus) -> Grammar:
        players = [
            replace(player, sounds_like=self._spellings.get(player.name) or player.sounds_like)
            for player in focus.table.players
        ]
        bare, late = focus.listening is Listening.BARE, focus.listening is Listening.LATE
        return focus.phrasebook.grammar(focus.open_to(ByVoice()), players, bare=bare, late=late)

    def _unsure(self, guess: Understood | Remark | None, focus: Focus) -> Reading:
        """For words that may have been misheard. A yes or no is quicker said again than checked."""
        expected = focus.open_to(ByVoice())
        if isinstance(guess, Remark):
            return decide(guess, ByVoice(), expected, focus)
        if guess is None or guess.intent in (Yes.verb, No.verb):
            return Doubt()
        drafts = [replace(d, source=ByVoice()) for d in focus.phrasebook.drafts(expected, guess)]
        said = guess.text.removeprefix(self._devices.wording.wake_word).strip()
        check = Line("heard.check", words=said) if guess.literal else None
        return Doubt(tuple(focus.accept(drafts)), check)
