"""Plays random games through the released loop, and prints each one's journal and facts.

It runs only inside a checkout of a release: see `scripts/checks/released_saves.py`. Given a file
of an earlier release's games, it also resumes each of those and plays on.
"""

import json
import os
import random
import sys
import tempfile
from itertools import islice
from pathlib import Path

from facts import facts

from narrator.core.chance import Chance
from narrator.core.errors import UserError
from narrator.core.game import Setup
from narrator.core.house_rules import read_rules
from narrator.core.names import seat_players
from narrator.games.ded.roles import ROLE
from narrator.games.registry import GAMES
from tests.support.random_play import random_value
from tests.support.virtual import VirtualNight, keys, post, wait
from tests.support.virtual_phones import PhoneNight

try:
    from narrator.conversation.prompt import Answered, Draft
    from narrator.session.saves.folder import new_save
    from tests.support.saved import last_unfinished

    def given(move, values):
        return Answered((Draft(move, values),))

except ImportError:  # the first release
    from narrator.tables.prompt import Answered, Draft

    from narrator.session.saves import last_unfinished

    def given(move, values):
        return Answered(Draft(move, values))


NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jon", "Zoë=zoe", "Lu"]


def random_rules(spec, names, rng):
    while True:
        rules = {
            rule.name: rng.choice(rule.choices or (True, False))
            for rule in spec.house_rules
            if rule.choices or isinstance(rule.default, bool)
        }
        if spec.id == "ded":
            extras = rng.sample(sorted(ROLE), rng.randint(1, len(names) - 1))
            rules["deck"] = ",".join(["reaper", *extras])
        try:
            spec.start(Setup(seat_players(names), read_rules(spec.house_rules, rules)), Chance())
        except UserError:
            continue
        return rules


def moves(night, rng):
    order = rng.random()
    while True:
        whim, prompt = rng.random(), night.prompt
        if whim < 0.06:
            yield keys("/2\n")
        elif whim < 0.09:
            yield wait(100)
        else:
            move = rng.choice(prompt.rulings if prompt.rulings and whim < 0.16 else prompt.moves)
            values = {slot.name: random_value(slot, rng) for slot in prompt.open_slots(move)}
            if move.command.verb == "hold" and prompt.polled and whim < 0.99:
                deck = night.game.data.deck
                values["card"] = random.Random(order).sample(deck, len(deck))[prompt.polled[0] - 1]
            yield post(given(move, values), 0)


def new_night(table, names, rng):
    screen = rng.random() < 0.5
    if table != "phones":
        return VirtualNight(screen=screen, table=table, ears=False)
    night = PhoneNight(names, without=[2] * (rng.random() < 0.3), screen=screen, ears=False)
    night.saved = True
    return night


def play(number):
    rng = random.Random(number)
    spec = GAMES[("ded", "ded", "dying-message", "dead-grandma")[number % 4]]
    names = NAMES[: rng.randint(spec.fewest, min(spec.most, len(NAMES)))]
    night = new_night(("keypad", "phones", "host")[number % 3], names, rng)
    some = islice(moves(night, rng), int(2 ** rng.uniform(2, 7)))
    night.play(spec.id, names, some, rules=random_rules(spec, names, rng), seed=None)
    return night


def play_on(sample):
    rng, header = random.Random(sample["journal"]), json.loads(sample["journal"].splitlines()[0])
    night, save = new_night(header["table"], header["players"], rng), new_save(sample["game"])
    save.path.write_text(sample["journal"], encoding="utf-8")
    night.resume(save, islice(moves(night, rng), 12))
    return night


def record(how, what):
    with tempfile.TemporaryDirectory() as os.environ["NARRATOR_HOME"]:
        night = how(what)
        if save := last_unfinished():
            journal, state = save.path.read_text(encoding="utf-8"), facts(save.game, night.game)
            print(json.dumps({"game": save.game, "journal": journal, "facts": state}))


for number in range(int(sys.argv[1])):
    record(play, number)
for earlier in sys.argv[2:]:
    for line in Path(earlier).read_text(encoding="utf-8").splitlines()[::3]:
        record(play_on, json.loads(line))
