"""How ded. once went: role numbers at set-up, a card offered to all, and a host's many answers."""

from collections.abc import Iterator
from contextlib import suppress

from narrator.core.commands import Done, No, Yes
from narrator.core.errors import UserError
from narrator.core.seats import NOBODY
from narrator.games.ded import RULESET, SPEC
from narrator.games.hidden_roles.commands import Declare
from narrator.games.hidden_roles.deck import write_deck
from narrator.games.hidden_roles.hosted_machine import HostedHiddenRoles
from narrator.games.hidden_roles.machine import HiddenRoles
from narrator.games.hidden_roles.moderator import Moderator
from narrator.games.hidden_roles.phases import Phase
from narrator.games.hidden_roles.victory import is_won_already
from narrator.migrations.journal.replaying import Record, added, moved, play, started

_DECK_EDITS = ("add-card", "remove-card", "use-deck")
_ENDINGS = {"neighbors": "good", "reapers": "evil"}


def hosted(game: HostedHiddenRoles, edition: int, answer: Record) -> Iterator[Record]:
    """Whether somebody played an action card was a question of its own, before their role.

    In the first edition the night was reported with eyes open, protection was asked about only
    for a victim, and winners were asked for even after a draw that nobody could have won.
    """
    if answer["do"] == Declare.verb:
        ending = answer["with"]["ending"]
        answer = {**answer, "with": {"ending": _ENDINGS.get(ending, ending)}}
    if game.state in (Phase.CHEAT_DEATH, Phase.REPRIEVE):
        yield from () if answer["do"] == No.verb else [moved(answer)]
    elif edition == 1 and game.state is Phase.VICTIM_REPORT:
        yield moved(answer)
        if game.data.reported == NOBODY:
            yield added(No())
    elif game.state is Phase.NIGHT:  # the roles that only meet the host came last
        yield moved(answer)
    elif game.pending:
        yield moved(answer) if game.state is Phase.PROTECTION_REPORT else answer


def unhosted(game: HiddenRoles, answer: Record) -> Iterator[Record]:
    """The narrator offered to deal only after a third mismatch, where today it does after two."""
    was_offered = answer["do"] in (Yes.verb, No.verb) or answer.get("question") == "day-0/who-deals"
    if game.state is Phase.WHO_DEALS and not was_offered:
        yield added(No())
    yield answer


def with_cards_as_learnt(header: Record, records: list[Record]) -> tuple[Record, list[Record]]:
    """Every table gave its cards at set-up, as only phones do today.

    A game that had learnt them so keeps them. One that was still going round, on the keypad,
    goes on from dusk with the same players and deck, and its roles claim their seats.
    """
    keyed = any(r.get("do") == "hold" or r.get("question") == "day-0/cards" for r in records)
    header = {**header, "cards-at-set-up": keyed or header["table"] == "phones"}
    if not keyed or header["table"] == "phones":
        return header, records
    game, chance = started(SPEC, header)
    assert isinstance(game, HiddenRoles)
    given = (each for record in records if "do" in record for each in unhosted(game, record))
    if not all(play(game, chance, each) for each in given) or game.data.cards:
        return header, records
    players = [player.entry for player in game.players]
    rules = {**header["rules"], "deck": write_deck(RULESET, game.data.deck)}
    to_dusk = [Done(), *([No()] if header["can-deal"] else []), Done()]
    answers = [{"do": c.verb, "with": {}} for c in to_dusk] if game.state is Phase.LEARNING else []
    return {**header, "players": players, "rules": rules, "cards-at-set-up": False}, answers


def with_playable_deck(header: Record, records: list[Record]) -> tuple[Record, list[Record]]:
    """The first edition of ded. allowed a deck whose Reapers had won already, by parity.

    A game whose edits only passed through such a deck starts from the last. One that was dealt
    from such a deck goes on without the house rule.
    """
    rules = header["rules"]
    if not (header["edition"] == 1 and rules.get("parity-win")):
        return header, records
    edits = [moved(r) for r in records if r.get("do") in (*_DECK_EDITS, "save-deck")]
    with suppress(UserError):
        game, chance = started(SPEC, header)
        if all(play(game, chance, edit) for edit in edits):
            return header, records
    game, chance = started(SPEC, {**header, "rules": {**rules, "parity-win": False}})
    assert isinstance(game, Moderator)
    for edit in edits:
        play(game, chance, edit)
    cards = game.data.deck
    rules = {
        **rules,
        "deck": write_deck(RULESET, cards),
        "parity-win": not is_won_already(RULESET, rules, cards),
    }
    return {**header, "rules": rules}, [r for r in records if r.get("do") not in _DECK_EDITS]
