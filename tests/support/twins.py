"""Pairs of hidden-role games with the same public events and different secrets, and how they sound.

A twin is found by changing one secret at a time, and keeping each change that leaves the public
events as they were. Those events are read from the game's state, never from its cues, so a leak
in what is said cannot make its own pair look unlike.
"""

import os
import random
import tempfile
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain, groupby, islice
from unittest import mock

from narrator.conversation.prompt import Fill
from narrator.core.chance import Chance
from narrator.core.commands import Done, No, Pick, TimeUp, Yes
from narrator.core.names import seat_players
from narrator.core.questions import YES_NO, Key, Question
from narrator.games import ded, mafia, werewolf
from narrator.games.hidden_roles.commands import Claim, PutOut, Reveal, Shoot
from narrator.games.hidden_roles.deck import write_deck
from narrator.games.hidden_roles.phases import Phase
from narrator.games.hidden_roles.role import Order
from narrator.games.hidden_roles.script import true_claim
from narrator.games.registry import GAMES
from narrator.tables.helper import VOLUNTEER
from tests.support.games import RULESETS
from tests.support.saved import last_unfinished
from tests.support.virtual import VirtualNight, keys, typed, wait
from tests.support.virtual_lights import with_lights
from tests.support.virtual_phones import together

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lu"]
ROUNDS = 3
_BASES = {
    ded.RULESET: ["reaper", "reaper", "reaper-hunter", "archangel"],
    werewolf.RULESET: ["werewolf", "werewolf", "seer"],
    mafia.RULESET: ["mafia", "mafia", "detective"],
}
_RULESETS = {ruleset.id: ruleset for ruleset in RULESETS}
_CHANGES = 25
_LAST_SWAPS = 4


@dataclass(frozen=True)
class Plot:
    """One game. `seed` decides all that is public; the fields after `dealt` are its secrets."""

    game: str
    reveal: str
    seed: int
    screen: bool
    dealt: bool
    cards: tuple
    target: int = 0  # the Bitter Ex's
    luck: dict = field(default_factory=dict)  # changes a night answer, by (night, step)

    @property
    def rules(self):
        rules = {"deck": write_deck(self.ruleset, self.cards), "reveal": self.reveal}
        own = (
            {"announce-rebel": self.seed % 2 == 1} if self.game == "ded" else {"parity-win": False}
        )
        return rules | own

    @property
    def ruleset(self):
        return _RULESETS[self.game]

    @property
    def outcomes(self):
        """The draws that deal these cards."""
        left = list(self.ruleset.filled(self.cards, len(self.cards)))
        drawn = {"bitter-ex": self.target}
        for card in self.cards:
            drawn[f"deal/{len(left)}"] = left.index(card)
            left.remove(card)
        return drawn


def rehearse(plot):
    """The commands and public events of a plot, up to the move that would end the game."""
    spec = GAMES[plot.game]
    setup = replace(spec.setup(seat_players(NAMES), plot.rules), can_deal=plot.screen)
    game = spec.start(setup, Chance(plot.seed, plot.outcomes))
    game.begin()
    commands, events, state = [], [], game.data
    while not (game.state is Phase.DUSK and state.day == ROUNDS):
        command, was_night = _command(plot, game, len(events)), game.eyes_closed()
        game.handle(command)
        if state.ending or game.state is Phase.CONFIRMING:
            return commands, [*events, "over"]
        commands.append(command)
        if game.pending.id.endswith(("/witch/decide", "/witch-poison-1")):
            events.append(state.victim)  # who is named aloud
        if state.day and not game.eyes_closed():
            attacked = {state.in_peril, *state.round.to_ask, *state.round.killed}
            rescued = {state.victim} - attacked - {0} if was_night else None
            chore = game.state is Phase.CHORE
            events.append((attacked, rescued, set(state.out), dict(state.shown), chore))
            events.append((list(state.round.killed), dict(state.sides), list(state.shooters)))
            events.append((set(state.turned), _cursed(state)))
    return commands, events


def _cursed(state):
    return [h.line for h in state.round.history if h.line.key.endswith(".cursed")]


def _command(plot, game, moment):
    state, pending = game.data, game.pending
    if not isinstance(pending, Question):
        return Done()
    if game.state is Phase.NIGHT and (claim := true_claim(game, dict(enumerate(plot.cards, 1)))):
        return claim
    if game.state is Phase.WHO_DEALS:
        return Yes() if plot.dealt else No()
    if pending.to.seats == (0,):  # every holder is out
        return pending.silence
    when = (state.day, state.step) if game.eyes_closed() else moment
    rng = random.Random(f"{plot.seed}/{when}/{plot.luck.get(when)}")
    if pending.moves == YES_NO:
        return Yes() if rng.random() < 0.4 and game.state is not Phase.STALEMATE else No()
    if pending.goes_on_after:
        return pending.silence
    if pending.timer:
        ruling = rng.choice([PutOut, Reveal])(rng.choice(state.living))
        return ruling if rng.random() < 0.15 else TimeUp()
    if state.shooter:
        return Shoot(rng.choice(state.living))
    if pending.moves[0].command is not Pick:
        return Done()
    # Choices crowd onto a few seats, so that protections, locks and links really meet.
    return Pick(rng.choice([0, 0, *state.living[:3], rng.choice(state.living)]))


@cache
def twins(seed, game="ded", reveal="card"):
    """Two plots, each with its commands. In ded., seeds 0 to 2 hold every role, as do 3 to 5."""
    ruleset, rng = _RULESETS[game], random.Random(seed)
    base = _BASES.get(ruleset) or ruleset.suggested(7)
    extras, room = [card for card in ruleset.role if card not in base], len(NAMES) - len(base) - 1
    order = random.Random(seed // 3).sample(extras, len(extras))
    cards = [*base, *(order[seed % 3 * room :] if len(order) > room else order)[:room]]
    cards += [rng.choice(list(ruleset.role)) for _ in NAMES[len(cards) :]]
    screen = seed % 3 == 0
    one = Plot(
        game,
        reveal,
        seed,
        screen,
        screen and rng.random() < 0.5,
        tuple(rng.sample(cards, len(cards))),
    )
    other, (commands, events) = one, rehearse(one)
    other_commands = commands
    for attempt in range(_CHANGES):
        last = attempt >= _CHANGES - _LAST_SWAPS and reveal != "card"
        changed = _with_investigator_out(other, events, attempt) if last else _change(other, rng)
        changed_commands, changed_events = rehearse(changed)
        if changed_events == events:
            other, other_commands = changed, changed_commands
    return (one, commands), (other, other_commands)


def _with_investigator_out(plot, events, attempt):
    """Where cards are hidden, twins should differ in whether a role that is called is alive."""
    outs = (event[2] for event in events if isinstance(event, tuple) and len(event) == 5)
    early = list(dict.fromkeys(seat for out in outs for seat in sorted(out)))[:2]
    cards = list(plot.cards)
    seer = next(n for n, c in enumerate(cards) if plot.ruleset.role[c].order is Order.INVESTIGATE)
    if early and seer + 1 not in early:
        out = early[attempt % len(early)] - 1
        cards[seer], cards[out] = cards[out], cards[seer]
    return replace(plot, cards=tuple(cards))


def _change(plot, rng):
    cards = list(plot.cards)
    if rng.random() < 0.65:
        steps = [(rng.randint(1, ROUNDS), rng.randrange(20)) for _ in range(5)]
        luck = plot.luck | dict.fromkeys(steps, rng.random())
        return replace(plot, luck=luck, target=rng.randrange(len(cards)))
    if not plot.rules.get("announce-rebel", True) and rng.random() < 0.3:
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
        return [entry for night in nights for entry in _public(night, plot)]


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
        plot.game, NAMES, moves, rules=plot.rules, seed=plot.seed, outcomes=outcomes, in_pauses=True
    )
    second.resume(last_unfinished(), _moves(second, commands, meddling, coin), in_pauses=True)
    played = [(step.verb, step.values) for step in second.match.history.steps]
    assert played == [(command.verb, command.values) for command in commands]
    return first, second


def _public(night, plot):
    for entry in night.heard:
        yield "heard", entry.at, "#" if entry.masked else entry.text
    masked = {entry.text for entry in night.heard if entry.masked}
    for at, view in night.views:
        captions = tuple("#" if text in masked else text for text in view.captions[-2:])
        yield "seen", at, replace(view, captions=captions)
    for lit, changes in groupby(night.whispers, key=lambda whisper: bool(whisper[1])):
        # Where a role may be out, its keys change what a lit screen says, and nothing else.
        for at, _ in islice(changes, None if plot.reveal == "card" else 1):
            yield "glow", at, lit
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
            yield keys(f"{out[0]}\n", 0.5)
        elif night.lingering:
            yield wait(3)
        elif VOLUNTEER in prompt.moves and meddling.random() < 0.7:
            yield keys("+")
        elif getattr(pending, "lasts", None) and prompt.secret:
            mask = f"{coin.randint(1, prompt.direct[1].high)}\n" if not asked else ""
            entries = [mask] if mask else _keys(commands[done], pending, night.focus.twice)
            yield _in_fixed_time(pending, entries, coin)
        elif asked and not night.focus.nested:
            yield from map(keys, _keys(commands[done], pending, night.focus.twice))
        elif prompt.moves[0].command is Fill:
            yield keys(f"{coin.randint(1, prompt.moves[0].slots[0].high)}\n")
        else:
            yield keys("+" if prompt.moves == YES_NO else "\n")


def _in_fixed_time(pending, entries, coin):
    """Each twin answers at a moment of its own, and a role that is out does not answer at all."""
    moves = [keys("".join(entries), coin.uniform(0, 3))] * (pending.to.seats != (0,))
    return together(*moves, wait(pending.lasts + 0.1))


def _keys(command, pending, twice):
    match command:
        case Claim(seat) | Pick(seat) | Shoot(seat):
            return [f"{seat}\n"] * (2 if twice else 1)
        case PutOut(seat) | Reveal(seat):
            number = [move.command for move in pending.rulings].index(type(command)) + 1
            return ["/", "5\n", f"{number}\n", f"{seat}\n"]
    key = next((move.key for move in pending.moves if move.command is type(command)), "-")
    return [{Key.ENTER: "\n", 1: "1\n", 2: "2\n"}.get(key, key)]


def first_difference(*which):
    """Where the table could first tell these twins apart, or None."""
    one, other = (observed(*twin) for twin in twins(*which))
    pairs = zip([*one, "the end"], [*other, "the end"], strict=False)
    return next((pair for pair in pairs if pair[0] != pair[1]), None)
