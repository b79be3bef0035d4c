"""The games' own grammars, for trying out the narrator's hearing away from a game."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path

from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import Expected, Prompt, prompt_for
from narrator.core.chance import Chance
from narrator.core.commands import Number
from narrator.core.errors import UserError
from narrator.core.legality import moves_of
from narrator.core.names import seat_players
from narrator.core.questions import YES_NO, Move, Question
from narrator.core.slots import NumberSlot
from narrator.core.speech import Grammar
from narrator.games import ded
from narrator.language.understanding.matcher import START, network
from narrator.language.understanding.sentences import load_sentences
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording

_PLAYERS = seat_players([""] * 7)


class Expect(StrEnum):
    YES_NO = "yes-no"
    DIGIT = "digit"
    COMMAND = "command"


def expected(kind: Expect) -> Grammar:
    """What a game of ded. listens for at such a moment."""
    prompts = {
        Expect.YES_NO: Prompt(None, YES_NO),
        Expect.DIGIT: Prompt(None, (Move(Number, (NumberSlot("number", 0, 9),)),)),
        Expect.COMMAND: _council(),
    }
    book = Phrasebook(ded.SPEC.sentences, Wording(load_pack(), 0).shown, ded.SPEC.role_cards())
    return book.grammar(Expected(prompts[kind]), _PLAYERS, bare=kind is not Expect.COMMAND)


def from_file(path: Path) -> Grammar:
    """Every sentence of a file, with no need of the wake word."""
    phrases = [replace(phrase, bare=True) for phrase in load_sentences(path).phrases]
    if not any(network(phrase).steps(START) for phrase in phrases):
        raise UserError(f"Nothing in {path} can be said. Is a list that it names missing?")
    return Grammar(tuple(phrases))


def _council() -> Prompt:
    """Plays a game as far as its first Town Council, with a night in which nobody acts."""
    setup = replace(ded.SPEC.setup(_PLAYERS, {}), can_deal=True)
    game = ded.SPEC.start(setup, Chance(0))
    game.begin()
    while not (isinstance(asked := game.pending, Question) and asked.chatty):
        silence = asked.silence if isinstance(asked, Question) else None
        game.handle(silence or moves_of(asked)[0].command())
    return prompt_for(asked)
