"""Where the games once asked other questions than they do today."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from narrator.core.commands import No
from narrator.core.errors import UserError
from narrator.core.game import Game
from narrator.core.seats import NOBODY
from narrator.games import ded
from narrator.games.dead_grandma.machine import DeadGrandma
from narrator.games.dead_grandma.state import Phase as GrandmaPhase
from narrator.games.ded.deck import write_deck
from narrator.games.ded.hosted_machine import HostedDed
from narrator.games.ded.moderator import Moderator
from narrator.games.ded.phases import Phase as DedPhase
from narrator.games.ded.victory import is_won_already
from narrator.games.dying_message.machine import DyingMessage
from narrator.migrations.journal.replaying import Record, Rewrite, added, moved, play, started

_DECK_EDITS = ("add-card", "remove-card", "use-deck")


def rewrite_for(game: Game, edition: int) -> Rewrite:
    match game:
        case HostedDed() if edition == 1:
            return partial(_first_hosted_ded, game)
        case DeadGrandma() if edition == 1:
            return partial(_first_dead_grandma, game)
        case DyingMessage() if edition == 1:
            return _first_dying_message
    return lambda answer: [answer]


def _first_hosted_ded(game: HostedDed, answer: Record) -> Iterator[Record]:
    """The host reported the night with eyes open, and was asked about protection only for a victim.

    After a draw that nobody could have won, the host was still asked who had.
    """
    if game.state is DedPhase.VICTIM_REPORT:
        yield moved(answer)
        if game.data.reported == NOBODY:
            yield added(No())
    elif game.pending:
        yield moved(answer) if game.state is DedPhase.PROTECTION_REPORT else answer


def _first_dead_grandma(game: DeadGrandma, answer: Record) -> Iterator[Record]:
    """A green prize was green, with no question whether it was the Wild."""
    yield answer
    if game.state is GrandmaPhase.WHICH_GREEN:
        yield added(No())


def _first_dying_message(answer: Record) -> Iterator[Record]:
    """A comma was part of a suspect's name. Today it would part two names."""
    if answer["do"] == "name-friend":
        name = answer["with"]["name"].replace(",", "\N{FULLWIDTH COMMA}")
        answer = {**answer, "with": {"name": name}}
    yield answer


def with_playable_deck(header: Record, records: list[Record]) -> tuple[Record, list[Record]]:
    """The first edition of ded. allowed a deck whose Reapers had won already, by parity.

    A game whose edits only passed through such a deck starts from the last. One that was dealt
    from such a deck goes on without the house rule.
    """
    rules = header["rules"]
    if not (header["edition"] == 1 and header["game"] == "ded" and rules.get("parity-win")):
        return header, records
    edits = [moved(r) for r in records if r.get("do") in (*_DECK_EDITS, "save-deck")]
    with suppress(UserError):
        game, chance = started(ded.SPEC, header)
        if all(play(game, chance, edit) for edit in edits):
            return header, records
    game, chance = started(ded.SPEC, {**header, "rules": {**rules, "parity-win": False}})
    assert isinstance(game, Moderator)
    for edit in edits:
        play(game, chance, edit)
    cards = game.data.deck
    rules = {**rules, "deck": write_deck(cards), "parity-win": not is_won_already(rules, cards)}
    return {**header, "rules": rules}, [r for r in records if r.get("do") not in _DECK_EDITS]
