"""Which role cards are in play: suggested, ready-made, saved or written out."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Final

from narrator.core.errors import UserError
from narrator.core.house_rules import RuleValue
from narrator.core.lines import Line
from narrator.core.names import fold, unaccented
from narrator.core.roles import Side
from narrator.games.hidden_roles.role import Role
from narrator.games.hidden_roles.ruleset import SUGGESTED, Ruleset
from narrator.games.hidden_roles.state import Deck
from narrator.games.hidden_roles.victory import is_won_already

OURS: Final = "ours"

# The ways to write a role with its count. An id may itself end in a digit, or start with an x.
_ENTRIES = tuple(
    re.compile(pattern.format(n=r"(?P<n>\d{1,4})", card="(?P<card>.+?)"))
    for pattern in ("{card}", "{n} ?{card}", "{n} ?x ?{card}", "{card}(?: x|[ :=*]) ?=? ?{n}")
)
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"))


def one_to_four(killer: str, seer: str, doctor: str, players: int) -> list[str]:
    """The folk games' suggested cards."""
    return [*[killer] * ((players + 1) // 4), seer, *[doctor] * (players >= 7)]


def suggested(ruleset: Ruleset, players: int) -> Deck:
    return ruleset.filled(ruleset.suggested(players), players)


def refitted(ruleset: Ruleset, deck: Deck, players: int) -> Deck:
    """For another number of players. A deck that the table chose keeps its roles if it can."""
    usual, kept = suggested(ruleset, players), ruleset.filled(deck, players)
    was_usual = deck == suggested(ruleset, len(deck))
    return usual if was_usual or len(kept) > players or missing_side(ruleset, kept) else kept


def missing_side(ruleset: Ruleset, deck: Deck) -> Side | None:
    sides = {ruleset.role[card].side for card in deck}
    return next((side for side in (Side.EVIL, Side.GOOD) if side not in sides), None)


def lacking_cards(ruleset: Ruleset, rules: Mapping[str, RuleValue], deck: Deck) -> Role | None:
    """A role that needs action cards, where the house rules have none."""
    roles = () if rules["action-cards"] else ruleset.roles_in(deck)
    return next((role for role in roles if role.needs_action_cards), None)


def named_decks(ruleset: Ruleset, players: int, saved: Mapping[str, str]) -> dict[str, Deck]:
    """The ready-made and saved decks that suit this many players."""
    decks = {
        name: ruleset.filled(ruleset.suggested(players) + extras.split(), players)
        for name, (fewest, extras) in ruleset.decks.items()
        if players >= fewest
    }
    for name, text in sorted(saved.items()):
        try:
            decks[name] = _written_out(ruleset, text, players)
        except UserError:
            continue  # saved by a larger table, or with a role that has left the role file
    return decks


def read_deck(ruleset: Ruleset, text: str, players: int, saved: Mapping[str, str]) -> Deck:
    """The house rule `deck`: a deck's name, or roles with counts such as `2 reaper, cherub`."""
    name = fold(text).replace(" ", "-") or SUGGESTED
    name = f"{OURS}-{players}" if name == OURS else name
    if name in saved:
        return _written_out(ruleset, saved[name], players)
    if name in ruleset.decks:
        if players < (fewest := ruleset.decks[name][0]):
            raise UserError(f"The deck {name} needs at least {fewest} players, not {players}.")
        return named_decks(ruleset, players, {})[name]
    if name.startswith(OURS):
        raise UserError(f"No deck has been saved as {name[:40]}.")
    return _written_out(ruleset, text, players)


def write_deck(ruleset: Ruleset, deck: Deck) -> str:
    return ", ".join(f"{n} {card}" for card, n in Counter(deck).items() if card != ruleset.plain)


def spoken(ruleset: Ruleset, deck: Deck) -> tuple[Line, ...]:
    return tuple(
        ruleset.line("deck.entry", n=n, cards=ruleset.role[card].noun(n))
        for card, n in Counter(deck).items()
    )


def check_sides(ruleset: Ruleset, deck: Deck) -> Deck:
    if side := missing_side(ruleset, deck):
        raise UserError(f"The deck has no {ruleset.one_of(side)}. It needs at least one.")
    return deck


def check_rules(ruleset: Ruleset, rules: Mapping[str, RuleValue], deck: Deck) -> None:
    if is_won_already(ruleset, rules, deck):
        good = ruleset.one_of(Side.GOOD)
        raise UserError(f"With parity-win, this deck's killers have won already. Add a {good}.")
    if role := lacking_cards(ruleset, rules, deck):
        raise UserError(f"The role {role.id} needs action cards, and action-cards is false.")


def _written_out(ruleset: Ruleset, text: str, players: int) -> Deck:
    cards: list[str] = []
    # A TOML table arrives as its repr, so braces and quotes are dropped.
    for entry in re.split(r"[,;+]", re.sub(r"[{}'\"]", "", text)):
        if entry.strip():
            cards += _read_entry(ruleset, fold(entry))
        if len(cards) > players:
            raise UserError(f"The deck has more cards than the {players} players.")
    if ruleset.plain in cards and len(cards) < players:
        raise UserError(f"The deck has {len(cards)} cards for {players} players.")
    return check_sides(ruleset, ruleset.filled(cards, players))


def _read_entry(ruleset: Ruleset, entry: str) -> list[str]:
    for match in filter(None, (pattern.fullmatch(entry) for pattern in _ENTRIES)):
        word = re.sub(r"[ _]", "-", match["card"].strip())
        plain = unaccented(word)
        singulars = (re.sub(f"{many}$", one, plain) for many, one in _PLURALS)
        spellings = (word, plain, *singulars)
        if card := next((each for each in spellings if each in ruleset.role), None):
            return [card] * int(match.groupdict().get("n") or 1)
    raise UserError(
        f"The deck has an unknown role, {entry[:40]!r}. Roles: {', '.join(ruleset.role)}. "
        f"Ready-made decks: {', '.join(ruleset.decks)}."
    )
