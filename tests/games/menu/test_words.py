"""The menu is not in the registry, so the games' contract does not reach it."""

import random

from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import Expected, prompt_for
from narrator.core.cues import Say
from narrator.core.errors import Refusal
from narrator.core.lines import Line
from narrator.games import menu
from narrator.games.menu.machine import MainMenu, MenuChoices, UnfinishedGame
from narrator.games.menu.rules import HouseRules
from narrator.games.menu.seating import Seating
from narrator.games.registry import GAMES
from narrator.language.understanding.sentences import load_sentences, understand
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from tests.support.random_play import random_command
from tests.support.saved import people

PLAYERS = people(*["Ana", "Ben", "Cy"])
SHOWN = Wording(load_pack(), 0).shown


def menus(rng):
    spec = rng.choice(list(GAMES.values()))
    everything = {"voices": ("death",), "speakers": ("A",), "microphones": ("B",)}
    everything |= {
        "unfinished": (UnfinishedGame("1", spec.id, Line(f"{spec.id}.title")),),
        "played": 1,
        "wins": {PLAYERS[0]: 1},
        "table": "phones",
    }
    flags = {"ask_to_resume": rng.random() < 0.3, "can_shut_down": rng.random() < 0.5}
    yield MainMenu(MenuChoices(tuple(GAMES.values()), PLAYERS, **everything, **flags))
    yield Seating(rng.choice([(), PLAYERS]), rng.choice([None, spec]), hosted=False)
    yield HouseRules(spec, {})


def wander(machines):
    """Every question that random answers lead to, and every line said on the way."""
    rng, questions, lines = random.Random(0), set(), set()
    for machine in (machine for _ in range(60) for machine in machines(rng)):
        cues = machine.begin()
        while question := machine.pending:
            questions.add((question, machine.players))
            lines.update(machine.status())
            silent = question.silence and rng.random() < 0.1
            try:
                cues += machine.handle(question.silence if silent else random_command(machine, rng))
            except Refusal as refusal:
                lines.add(refusal.reason)
        lines.update(cue.line for cue in cues if isinstance(cue, Say))
    return questions, lines


def test_every_line_has_words_and_every_example_is_understood():
    questions, lines = wander(menus)
    book, askings = Phrasebook(menu.SENTENCES, SHOWN), {}
    for question, players in questions:
        lines.add(question.line)
        for move in question.moves:
            lines.update([move.title, *filter(None, (slot.prompt for slot in move.slots))])
            if move.read_back:
                lines.add(Line(move.read_back, **{slot.name: "x" for slot in move.slots}))
            if players[:2] == PLAYERS[:2] or move.command.verb not in askings:
                askings[move.command.verb] = (Expected(prompt_for(question)), players)
    assert all(SHOWN(line) for line in lines)
    groups = load_sentences(menu.SENTENCES).groups
    for phrase in (g.phrase for g in groups if g.phrase.example and not g.questions):
        grammar = book.grammar(*askings[phrase.intent], bare=True)
        assert understand(grammar, f"narrator {phrase.example}").intent == phrase.intent
