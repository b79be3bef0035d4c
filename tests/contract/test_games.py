"""What every game in the registry must do. There are no exemptions."""

import copy
import random

import pytest

from narrator.conversation.prompt import prompt_for, prompts_beside
from narrator.core.chance import Chance
from narrator.core.commands import Number
from narrator.core.cues import Say
from narrator.core.errors import Refusal, UserError
from narrator.core.game import Setup
from narrator.core.house_rules import read_rules
from narrator.core.legality import commands_of
from narrator.core.lines import OTHERWISE, Line
from narrator.core.names import seat_players
from narrator.core.questions import Key, Question
from narrator.core.slots import ChoiceSlot
from narrator.games.machine import GameMachine, Row
from narrator.games.registry import GAMES
from narrator.language.wording.pack import load_pack, pack_names
from narrator.language.wording.wording import Wording
from narrator.session.match import Match
from narrator.session.saves.folder import new_save
from narrator.session.saves.history import undo_obstacle
from narrator.session.saves.journal import Header, Journal
from narrator.session.saves.reopening import reopen
from tests.support.games import SPECS
from tests.support.random_play import answer_with, random_command

MOST_STEPS = 20_000

every_game = pytest.mark.parametrize("spec", SPECS)


def random_setup(spec, rng):
    while True:
        count = rng.randint(spec.fewest, min(spec.most, spec.fewest + 4))
        rules = {
            rule.name: rng.choice(rule.choices or (True, False))
            for rule in spec.house_rules
            if rule.choices or isinstance(rule.default, bool)
        }
        players = seat_players([f"Player {chr(65 + n)}" for n in range(count)])
        setup = Setup(
            players, read_rules(spec.house_rules, rules), rng.random() < 0.2, rng.random() < 0.5
        )
        try:
            spec.start(setup, Chance())
        except UserError:
            continue
        return setup


def apply(match, command):
    return match.apply([answer_with(match.game, command)])


def play(match, rng):
    """Yields each accepted step's cues, and each refusal."""
    for _ in range(MOST_STEPS):
        if match.game.pending is None:
            return
        try:
            yield apply(match, random_command(match.game, rng))
        except Refusal as refusal:
            yield refusal
    pytest.fail("Random play did not end.")


def start(spec, seed):
    rng = random.Random(seed)
    setup = random_setup(spec, rng)
    return Match.new(lambda chance: spec.start(setup, chance), seed), rng


def snapshot(game):
    hands = [game.hand(player.seat) for player in game.players]
    outside = (game.pending, game.board(), game.status(), game.winners, game.eyes_closed(), hands)
    return game.state, copy.deepcopy(game.data), outside


@every_game
@pytest.mark.parametrize("seed", range(5))
def test_random_play_ends_and_every_pack_has_words_for_it(spec, seed):
    match, rng = start(spec, seed)
    lines = {cue.line for cue in match.last_cues if isinstance(cue, Say)}
    for step in play(match, rng):
        if isinstance(step, Refusal):
            lines.add(step.reason)
        else:
            lines.update(cue.line for cue in step if isinstance(cue, Say))
        lines.update(lines_on_show(match.game))
        assert tuple(place.player for place in match.game.board().places) == match.game.players
    assert set(match.game.winners) <= {player.seat for player in match.game.players}
    assert unwritten(lines) == [], "Write these lines in voices/death."
    for name in pack_names():
        wording = Wording(load_pack(name), seed)
        for line in lines:
            assert "{" not in wording.aloud(line).text + wording.aloud(line).text


@every_game
def test_the_menu_has_words_for_it(spec):
    keys = ["title", "teach", *(f"house-rule.{rule.name}" for rule in spec.house_rules)]
    keys += [f"choice.{choice}" for rule in spec.house_rules for choice in rule.choices]
    lines = [Line(f"{spec.id}.{key}") for key in keys]
    assert unwritten(lines) == [], "Write these lines in voices/death."


def unwritten(lines):
    needed = {line.key for line in lines if OTHERWISE not in dict(line.facts)}
    return sorted(needed - load_pack().entries.keys())


def lines_on_show(game):
    board = game.board()
    yield from (board.phase, *board.notes, *game.status(), *game.hand(1))
    yield from (place.note for place in board.places if place.note)
    yield from (line for chapter in board.timeline for line in (chapter.title, *chapter.events))
    for pending in game.questions:
        yield from lines_of(pending)


def lines_of(pending):
    yield pending.line
    if call := getattr(pending, "call", None):
        yield from (call.opening, call.closing)
    for move in pending.moves + pending.rulings if isinstance(pending, Question) else ():
        yield move.title
        for slot in move.slots:
            yield from filter(None, (slot.prompt, slot.refusal))
            yield from (o.label for o in slot.options) if isinstance(slot, ChoiceSlot) else ()


@every_game
@pytest.mark.parametrize("seed", range(2))
def test_a_replayed_journal_gives_the_same_game(spec, seed):
    rng = random.Random(seed)
    setup = random_setup(spec, rng)
    match, save = Match.new(lambda chance: spec.start(setup, chance), seed), new_save(spec.id)
    # With another seed, only the journal can supply the same chance.
    match.save_to(Journal(save.path, 0, pytest.fail), Header(spec.id, setup, "keypad", seed + 1000))
    for count, step in zip(range(100), play(match, rng), strict=False):
        if not (isinstance(step, Refusal) or undo_obstacle(match.history)) and rng.random() < 0.1:
            match.undo()
        elif count % 9 and match.game.pending:  # each check replays the whole journal
            continue
        assert snapshot(reopen(save, GAMES).match.game) == snapshot(match.game)


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_open_questions_differ_in_their_ids_and_in_their_commands(spec, seed):
    match, rng = start(spec, seed)
    for _ in play(match, rng):
        questions = match.game.questions
        verbs = [kind.verb for question in questions for kind in set(commands_of(question))]
        assert len({question.id for question in questions} - {""}) == len(questions)
        assert len(set(verbs)) == len(verbs)


@every_game
def test_the_keypad_can_give_every_move_of_every_open_question(spec):
    match, rng = start(spec, 0)
    for _ in play(match, rng):
        if not isinstance(first := match.game.pending, Question):
            continue
        asked = [each for each in match.game.questions if isinstance(each, Question)]
        taken = {Key.PLUS, Key.MINUS} if prompt_for(first).timed else set()
        taken |= {move.key for move in first.moves}
        for prompt in prompts_beside(asked):
            keys = {move.key for move in prompt.moves}
            assert not keys & taken, f"{prompt.question} shares a key with another question."
            taken |= keys
        for prompt in (prompt_for(first), *prompts_beside(asked)):
            keyless = [move for move in prompt.moves if move.key is None]
            by_digits = [prompt.direct[0]] if prompt.direct else []
            assert keyless == by_digits, f"Give the moves of {prompt.question} keys."
        assert [q.id for q in asked[1:] if q.timer or q.call or q.rulings] == []
        assert first.silence or not (first.lasts or first.goes_on_after)


def test_a_misspelt_row_fails_when_its_class_is_made():
    with pytest.raises(TypeError, match="count_sheap"):

        class Sleepy(GameMachine):
            ROWS = (Row((), Number, None, do="count_sheap"),)

            def count_sheep(self, number): ...


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_a_rejected_command_changes_nothing(spec, seed):
    match, rng = start(spec, seed)
    seen, refused = [Number(3)], 0
    for _ in range(300):
        game = match.game
        if game.pending is None:
            break
        seen.append(random_command(game, rng))
        wild = random_command(game, rng, wild=True)
        command = rng.choice([seen[0], seen[-1], rng.choice(seen), wild])
        before, drawn = snapshot(game), dict(game.chance.outcomes)
        try:
            game.handle(command)
        except Refusal:
            refused += 1
            assert snapshot(game) == before
            assert game.chance.outcomes == drawn
    assert refused


@every_game
def test_undoing_a_move_and_making_it_again_gives_the_same_chance(spec):
    rng = random.Random(0)
    setup = random_setup(spec, rng)
    match = Match.new(lambda chance: spec.start(setup, chance))  # from the operating system
    while match.game.pending and len(match.history.steps) < 60:
        command = random_command(match.game, rng)
        try:
            cues = apply(match, command)
        except Refusal:
            continue
        if undo_obstacle(match.history) or match.history.steps[-1].joined:
            continue
        after = snapshot(match.game)
        match.undo()
        assert apply(match, command) == cues
        assert snapshot(match.game) == after
