"""Words typed on a full keyboard, read as if they had been said."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.errors import Refusal
from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.core.slots import NameSlot
from narrator.core.speech import Use
from narrator.language.english import LETTERS
from narrator.language.sentences import understand
from narrator.language.words import words


def read_typed(
    text: str, prompt: Prompt, phrasebook: Phrasebook, players: Sequence[Player]
) -> list[Draft]:
    """No wake word is needed. Raises `Refusal` for words that mean nothing here."""
    # A keyboard is as private as a keypad, so even a secret may be typed in words.
    prompt = replace(prompt, secret=False, chatty=False)
    grammar = phrasebook.grammar(prompt, players, bare=True)
    naming = prompt.direct and isinstance(prompt.direct[1], NameSlot)
    if prompt.direct and naming and not text.casefold().startswith(grammar.wake_word):
        move, slot = prompt.direct
        # No word of a name is spare: "Ana A" is not "Ana".
        exact = replace(grammar, phrases=tuple(p for p in grammar.phrases if p.use is Use.COMMAND))
        meant = understand(exact, text)
        if meant is None or meant.intent == move.command.verb:
            name = meant.slots[0][1] if meant and len(words(text)) > 1 else text
            # What was typed cannot have been misheard, so it is not read back.
            return [Draft(replace(move, read_back=None), {slot.name: name})]
    for said in (text, LETTERS.get(text.lower(), text)):
        if understood := understand(grammar, f"{grammar.wake_word} {said}"):
            if drafts := phrasebook.drafts(prompt, understood):
                return drafts
            raise Refusal(Line("refused.not-now"))
    raise Refusal(Line("refused.not-understood"))
