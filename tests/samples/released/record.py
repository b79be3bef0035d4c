"""Plays random games through the released loop, and prints each one's journal and facts.

It runs only inside a checkout of the release: see `scripts/checks/released_saves.py`.
"""

import json
import os
import random
import sys
import tempfile
from itertools import islice

from facts import facts
from narrator.tables.prompt import Answered, Draft

from narrator.core.chance import Chance
from narrator.core.errors import UserError
from narrator.core.game import Setup
from narrator.core.house_rules import read_rules
from narrator.core.names import seat_players
from narrator.games.ded.roles import ROLE
from narrator.games.registry import GAMES
from narrator.session.saves import last_unfinished
from tests.support.random_play import random_value
from tests.support.virtual import VirtualNight, keys, post, wait
from tests.support.virtual_phones import PhoneNight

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
            yield post(Answered(Draft(move, values)), 0)


def record(number):
    rng = random.Random(number)
    spec = GAMES[("ded", "ded", "dying-message", "dead-grandma")[number % 4]]
    names = NAMES[: rng.randint(spec.fewest, min(spec.most, len(NAMES)))]
    table, screen = ("keypad", "phones", "host")[number % 3], rng.random() < 0.5
    if table == "phones":
        night = PhoneNight(names, without=[2] * (rng.random() < 0.3), screen=screen)
        night.saved = True
    else:
        night = VirtualNight(screen=screen, table=table)
    some = islice(moves(night, rng), int(2 ** rng.uniform(2, 7.5)))
    night.play(spec.id, names, some, rules=random_rules(spec, names, rng), seed=None)
    if save := last_unfinished():
        journal = save.path.read_text(encoding="utf-8")
        print(
            json.dumps({"game": spec.id, "journal": journal, "facts": facts(spec.id, night.game)})
        )


for number in range(int(sys.argv[1])):
    with tempfile.TemporaryDirectory() as os.environ["NARRATOR_HOME"]:
        record(number)
