"""Pairs of ded. games with the same public events and different secrets, and how they sound.

A twin is found by changing one secret at a time, and keeping each change that leaves the public
events as they were. Those events are read from the game's state, never from its cues, so a leak
in what is said cannot make its own pair look unlike.
"""

import os
import random
import tempfile
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain
from unittest import mock

from narrator.conversation.prompt import Fill
from narrator.core.chance import Chance
from narrator.core.commands import Done, No, Pick, TimeUp, Yes
from narrator.core.game import Setup
from narrator.core.house_rules import read_rules
from narrator.core.names import seat_players
from narrator.core.questions import YES_NO, Key, Question
from narrator.games.ded import SPEC
from narrator.games.ded.commands import Claim, PutOut, Reveal
from narrator.games.ded.deck import write_deck
from narrator.games.ded.phases import Phase
from narrator.games.ded.roles import ROLE
from narrator.games.ded.script import true_claim
from narrator.tables.helper import VOLUNTEER
from tests.support.saved import last_unfinished
from tests.support.virtual import VirtualNight, keys, typed, wait
from tests.support.virtual_lights import with_lights

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lu"]
ROUNDS = 3
_BASE = ["reaper", "reaper", "reaper-hunter", "archangel"]
_EXTRAS = [card for card in ROLE if card not in _BASE]
_EXTRAS_A_GAME = 7
_CHANGES = 25


@dataclass(frozen=True)
class Plot:
    """One game. `seed` decides all that is public; the fields after `dealt` are its secrets."""

    seed: int
    screen: bool
    dealt: bool
    cards: tuple
    target: int = 0  # the Bitter Ex's
    luck: dict = field(default_factory=dict)  # changes a night answer, by (night, step)

    @property
    def rules(self):
        hidden = self.seed % 2 == 0
        return {"deck": write_deck(self.cards), "announce-rebel": not hidden}

    @property
    def outcomes(self):
        """The draws that deal these cards."""
        left = sorted(self.cards, key=lambda card: (card == "jo-schmo", ROLE[card].number))
        drawn = {"bitter-ex": self.target}
        for card in self.cards:
            drawn[f"deal/{len(left)}"] = left.index(card)
            left.remove(card)
        return drawn


def rehearse(plot):
    """The commands and public events of a plot, up to the move that would end the game."""
    setup = Setup(seat_players(NAMES), read_rules(SPEC.house_rules, plot.rules), False, plot.screen)
    game = SPEC.start(setup, Chance(plot.seed, plot.outcomes))
    game.begin()
    commands, events, state = [], [], game.data
    while not (game.state is Phase.DUSK and state.day == ROUNDS):
        command, was_night = _command(plot, game, len(events)), game.eyes_closed()
        game.handle(command)
        if state.ending or game.state is Phase.CONFIRMING:
            return commands, [*events, "over"]
        commands.append(command)
        if state.day and not game.eyes_closed():
            picks, attacked = state.round.picks, {state.in_peril, *state.round.to_ask}
            rescued = {picks.get("reaper", 0), 0} - attacked - {0} if was_night else None
            chore = game.state is Phase.CHORE
            events.append((attacked, rescued, set(state.out), dict(state.shown), chore))
            events.append(list(state.round.killed))
    return commands, events


def _command(plot, game, moment):
    state, pending = game.data, game.pending
    if not isinstance(pending, Question):
        return Done()
    if game.state is Phase.NIGHT and (claim := true_claim(game, dict(enumerate(plot.cards, 1)))):
        return claim
    if game.state is Phase.WHO_DEALS:
        return Yes() if plot.dealt else No()
    when = (state.day, state.step) if game.eyes_closed() else moment
    rng = random.Random(f"{plot.seed}/{when}/{plot.luck.get(when)}")
    if pending.moves == YES_NO:
        return Yes() if rng.random() < 0.4 and game.state is not Phase.STALEMATE else No()
    if pending.goes_on_after:
        return pending.silence
    if pending.timer:
        ruling = rng.choice([PutOut, Reveal])(rng.choice(state.living))
        return ruling if rng.random() < 0.15 else TimeUp()
    if pending.moves[0].command is not Pick:
        return Done()
    # Choices crowd onto a few seats, so that protections, locks and links really meet.
    return Pick(rng.choice([0, 0, *state.living[:3], rng.choice(state.living)]))


@cache
def twins(seed):
    """Two plots, each with its commands. Seeds 0 to 2 hold every role, as do 3 to 5."""
    rng = random.Random(seed)
    order = random.Random(seed // 3).sample(_EXTRAS, len(_EXTRAS))
    cards = [*_BASE, *order[seed % 3 * _EXTRAS_A_GAME :][:_EXTRAS_A_GAME], rng.choice(list(ROLE))]
    screen = seed % 3 == 0
    one = Plot(seed, screen, screen and rng.random() < 0.5, tuple(rng.sample(cards, len(cards))))
    other, (commands, events) = one, rehearse(one)
    other_commands = commands
    for _ in range(_CHANGES):
        changed = _change(other, rng)
        changed_commands, changed_events = rehearse(changed)
        if changed_events == events:
            other, other_commands = changed, changed_commands
    return (one, commands), (other, other_commands)


def _change(plot, rng):
    cards = list(plot.cards)
    if rng.random() < 0.65:
        steps = [(rng.randint(1, ROUNDS), rng.randrange(20)) for _ in range(5)]
        luck = plot.luck | dict.fromkeys(steps, rng.random())
        return replace(plot, luck=luck, target=rng.randrange(len(cards)))
    if not plot.rules["announce-rebel"] and rng.random() < 0.3:
        seat = rng.choice([n for n, card in enumerate(cards) if card.endswith("reaper")])
        cards[seat] = "reaper" if cards[seat] != "reaper" else "rebel-reaper"
    else:
        a, b = rng.sample(range(len(cards)), 2)
        cards[a], cards[b] = cards[b], cards[a]
    return replace(plot, cards=tuple(cards))


def observed(plot, commands, timers=()):
    """All that the table hears and sees through the real loop, with the plug pulled midway.

    Masked answers are blanked. Of the private screen, only the light that it throws is kept.
    `timers` are typed at the start.
    """
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, NARRATOR_HOME=home):
        nights = _sittings(plot, commands, timers)
        return [entry for night in nights for entry in _public(night)]


class _AlertNight(VirtualNight):
    """Somebody stops each bell at once, so that it takes no key that was meant for the game."""

    def show(self, view):
        super().show(view)
        if any(timer.ringing for timer in view.timers):
            keys(".", 0)(self)


def _sittings(plot, commands, timers):
    meddling = random.Random(plot.seed)  # the same for both twins
    coin = random.Random(str(plot.cards))
    first, second = (_AlertNight(screen=plot.screen, ears=False) for _ in range(2))
    for night in (first, second):
        with_lights(night, ["pad"] * (plot.seed % 2))
    moves = _moves(first, commands[: len(commands) * 2 // 3], meddling, coin)
    moves = chain(map(typed, timers), moves)
    outcomes = plot.outcomes
    first.play(
        "ded", NAMES, moves, rules=plot.rules, seed=plot.seed, outcomes=outcomes, in_pauses=True
    )
    second.resume(last_unfinished(), _moves(second, commands, meddling, coin), in_pauses=True)
    played = [(step.verb, step.values) for step in second.match.history.steps]
    assert played == [(command.verb, command.values) for command in commands]
    return first, second


def _public(night):
    for entry in night.heard:
        yield "heard", entry.at, "#" if entry.masked else entry.text
    masked = {entry.text for entry in night.heard if entry.masked}
    for at, view in night.views:
        captions = tuple("#" if text in masked else text for text in view.captions[-2:])
        yield "seen", at, replace(view, captions=captions)
    for at, text in night.whispers:
        yield "glow", at, bool(text)
    for at, pad, _ in night.devices.lights.log:
        yield "light", at, pad


# A seat that does not exist, repeat, then status, help and undo from the menu.
_MEDDLING = (["99\n"], ["*"], ["/", "3\n"], ["/", "7\n"], ["/", "2\n"], ["/", "2\n"])


def _moves(night, commands, meddling, coin):
    while (done := len(night.match.history.steps)) < len(commands):
        prompt, pending = night.prompt, night.game.pending
        ours = isinstance(pending, Question) and prompt.question == pending.id
        asked = ours and set(pending.moves) <= set(prompt.moves) and not night.lingering
        if not night.focus.nested and meddling.random() < 0.07:
            yield from (keys(text, 0.5) for text in meddling.choice(_MEDDLING))
        elif asked and prompt.secret and (out := night.game.data.out) and meddling.random() < 0.2:
            yield keys(f"{out[0]}\n")
        elif night.lingering:
            yield wait(3)
        elif VOLUNTEER in prompt.moves and meddling.random() < 0.7:
            yield keys("+")
        elif asked and not night.focus.nested:
            yield from map(keys, _keys(commands[done], pending, night.focus.twice))
        elif prompt.moves[0].command is Fill:
            yield keys(f"{coin.randint(1, prompt.moves[0].slots[0].high)}\n")
        else:
            yield keys("+" if prompt.moves == YES_NO else "\n")


def _keys(command, pending, twice):
    match command:
        case Claim(seat) | Pick(seat):
            return [f"{seat}\n"] * (2 if twice else 1)
        case PutOut(seat) | Reveal(seat):
            number = [move.command for move in pending.rulings].index(type(command)) + 1
            return ["/", "5\n", f"{number}\n", f"{seat}\n"]
    key = next((move.key for move in pending.moves if move.command is type(command)), "-")
    return [{Key.ENTER: "\n", 1: "1\n", 2: "2\n"}.get(key, key)]


def first_difference(seed):
    """Where the table could first tell a seed's twins apart, or None."""
    one, other = (observed(*twin) for twin in twins(seed))
    pairs = zip([*one, "the end"], [*other, "the end"], strict=False)
    return next((pair for pair in pairs if pair[0] != pair[1]), None)
