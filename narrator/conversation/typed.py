"""Words typed on a full keyboard, read as if they had been said."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.errors import Refusal
from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.core.slots import NameSlot
from narrator.core.speech import WAKE_WORD
from narrator.language.sentences import understand

_SHORTENED = ("yes", "no", "done", "undo", "repeat", "pause", "status", "help", "menu", "quit")
_LETTERS = {word[0]: word for word in _SHORTENED} | {"?": "help"}


def read_typed(
    text: str, prompt: Prompt, phrasebook: Phrasebook, players: Sequence[Player]
) -> list[Draft]:
    """No wake word is needed. Raises `Refusal` for words that mean nothing here."""
    # A keyboard is as private as a keypad, so even a secret may be typed in words.
    prompt = replace(prompt, secret=False, chatty=False)
    grammar = phrasebook.grammar(prompt, players, bare=True)
    naming = prompt.direct and isinstance(prompt.direct[1], NameSlot)
    if prompt.direct and naming and not text.casefold().startswith(WAKE_WORD):
        move, slot = prompt.direct
        meant = understand(grammar, text)
        if meant is None or meant.intent == move.command.verb:
            # What was typed cannot have been misheard, so it is not read back.
            return [Draft(replace(move, read_back=None), {slot.name: text})]
    for words in (text, _LETTERS.get(text.lower(), text)):
        if understood := understand(grammar, words) or understand(grammar, f"{WAKE_WORD} {words}"):
            return phrasebook.drafts(prompt, understood)
    raise Refusal(Line("refused.not-understood"))
