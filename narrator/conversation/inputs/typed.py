"""Words typed on a full keyboard, read as if they had been said."""

from dataclasses import replace

from narrator.conversation.focus import Focus
from narrator.conversation.inputs.policy import decide
from narrator.conversation.inputs.readings import Reading
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.answers import Source
from narrator.core.slots import NameSlot
from narrator.core.speech import Grammar, Use
from narrator.language.understanding.english import LETTERS
from narrator.language.understanding.sentences import interpret, understand
from narrator.language.understanding.typed_names import with_typed_names
from narrator.language.understanding.words import words


def read_typed(text: str, source: Source, focus: Focus) -> Reading:
    """No wake word is needed."""
    expected, phrasebook, players = focus.open_to(source), focus.phrasebook, focus.table.players
    # A keyboard is as private as a keypad, so even a secret may be typed in words.
    prompt = replace(expected.prompt, secret=False)
    expected = replace(expected, prompt=prompt)
    grammar = with_typed_names(phrasebook.grammar(expected, players, bare=True), text)
    if named := _name(text, prompt, grammar):
        return [replace(named, source=source)]
    woken = grammar.wake_word in words(text)[:2]
    lead = "" if woken else f"{grammar.wake_word} "
    said = lead + LETTERS.get(text.lower(), text)
    understood = understand(grammar, lead + text)
    # "d" may be a suspect, or done.
    if not (understood and phrasebook.drafts(expected, understood)):
        understood = understand(grammar, said) or understood
    if focus.secret:  # no reply may depend on what was typed
        fits = understood and phrasebook.drafts(expected, understood)
        return decide(understood if fits else None, source, expected, focus)
    return decide(understood or interpret(grammar, said), source, expected, focus)


def _name(text: str, prompt: Prompt, grammar: Grammar) -> Draft | None:
    """Where a name is asked for, anything is one unless it is a command word for word."""
    move, slot = prompt.direct or (None, None)
    if not move or not isinstance(slot, NameSlot) or text.casefold().startswith(grammar.wake_word):
        return None
    exact = replace(grammar, phrases=tuple(p for p in grammar.phrases if p.use is Use.COMMAND))
    meant = understand(exact, text)
    if meant and meant.intent != move.command.verb:
        return None
    name = meant.slots[0][1] if meant and len(words(text)) > 1 else text
    # What was typed cannot have been misheard, so it is not read back.
    return Draft(replace(move, read_back=None), {slot.name: name})
