"""Times resuming a journal of the usual length, and one ten times as long."""

import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

from narrator.core.commands import Command
from narrator.core.errors import Refusal
from narrator.core.game import GameSpec, Setup
from narrator.core.house_rules import read_rules
from narrator.core.names import seat_players
from narrator.core.questions import Question
from narrator.core.seats import NOBODY
from narrator.core.slots import SeatSlot
from narrator.games.registry import GAMES
from narrator.session.match import Match
from narrator.session.saves import folder
from narrator.session.saves.journal import Header, Journal
from scripts.checks.crowd import PLAYERS, load
from tests.support.random_play import answer_with, random_command
from tests.support.virtual import VirtualNight

USUAL = 100  # moves: about a whole game
LIMIT = 12
RUNS = 15


def endless_game(spec: GameSpec, moves: int) -> folder.Save:
    """Random play in which nobody is ever picked, and any move that ends the game is taken back."""
    setup = Setup(seat_players(PLAYERS), read_rules(spec.house_rules, {}), can_deal=True)
    match, save, rng = (
        Match.new(partial(spec.start, setup), 1),
        folder.new_save(spec.id),
        random.Random(1),
    )
    while len(match.history.steps) < moves:
        try:
            match.apply([answer_with(match.game, _harmless(match, rng))])
        except Refusal:
            continue
        if match.game.pending is None:
            match.history.sealed = 0
            match.undo()
    match.save_to(Journal(save.path, 0, sys.exit), Header(spec.id, setup, "keypad", 1))
    return save


def _harmless(match: Match, rng: random.Random) -> Command:
    pending = match.game.pending
    assert pending
    if isinstance(pending, Question):
        move = pending.moves[0]
        if move.slots and all(isinstance(s, SeatSlot) and s.nobody for s in move.slots):
            return move.command(**{slot.name: NOBODY for slot in move.slots})
    while True:
        command: Command = random_command(match.game, rng)
        if not any(type(command) is move.command for move in getattr(pending, "rulings", ())):
            return command


def resume(save: folder.Save) -> None:
    """Up to the first question, with the voice pack loaded but no process started."""
    VirtualNight(screen=True).resume(save, [])


def _seconds(action: Callable[[folder.Save], object], save: folder.Save) -> float:
    start = time.process_time()
    action(save)
    return time.process_time() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["NARRATOR_HOME"] = home
        pair = [endless_game(GAMES["ded"], moves) for moves in (USUAL, 10 * USUAL)]
        ratios = []
        for name, action in (("reading and replaying", load), ("to the first question", resume)):
            runs = [[_seconds(action, save) for save in pair] for _ in range(RUNS)]
            usual, long = map(statistics.median, zip(*runs, strict=True))
            ratios.append(long / usual)
            print(f"{name}: {usual * 1000:.0f} ms, {long * 1000:.0f} ms: {long / usual:.1f} times")
    if max(ratios) > LIMIT:
        sys.exit(f"That is over the limit of {LIMIT} times.")


if __name__ == "__main__":
    main()
