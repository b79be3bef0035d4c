"""Which role cards are in play: suggested, ready-made, saved or written out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Final

from narrator.core.errors import UserError
from narrator.core.lines import Line
from narrator.core.names import fold
from narrator.games.ded.roles import ROLE
from narrator.games.ded.state import REAPER, SCHMO, Deck, Side, card_noun

SUGGESTED: Final = "classic"
OURS: Final = "ours"

# The most players that each row is for: Reapers, Reaper Hunters, Archangels.
_ADVICE: Final = {
    8: (1, 1, 1),
    10: (2, 1, 1),
    12: (2, 2, 1),
    13: (3, 2, 2),
    17: (3, 2, 1),
    20: (4, 3, 2),
    23: (4, 3, 2),
    25: (5, 4, 2),
}

# The fewest players that each is good for, and the cards that take Jo Schmos' places.
READY_MADE: Final[Mapping[str, tuple[int, str]]] = {
    SUGGESTED: (5, ""),
    "curtains": (5, "nosey-neighbor agent-of-chaos"),
    "hearts": (7, "matchmaker bitter-ex bodyguard"),
    "thieves": (9, "granny pickpocket hellion punk"),
    "masks": (12, "trick-or-treater protege cherub voodoo-master tattletale do-gooder"),
    "bedlam": (
        18,
        "nosey-neighbor matchmaker bodyguard cursed-soul holy-saint do-gooder sole-survivor "
        "trick-or-treater voodoo-master",
    ),
}

_ENTRY = re.compile(r"(?:(\d{1,4}) ?x? ?)?(\D+?)(?:(?: x|[ :=*]) ?=? ?(\d{1,4}))?")


def suggested(players: int) -> list[str]:
    by_ratio = (players // 4, players // 6, players // 12)  # one Reaper to three Neighbors
    reapers, hunters, angels = next((r for most, r in _ADVICE.items() if players <= most), by_ratio)
    return [REAPER] * reapers + ["reaper-hunter"] * hunters + ["archangel"] * angels


def filled(cards: Iterable[str], players: int) -> Deck:
    """In the roles' order, with Jo Schmos for the players who are left, and those last."""
    special = sorted((card for card in cards if card != SCHMO), key=lambda card: ROLE[card].number)
    return (*special, *[SCHMO] * (players - len(special)))


def refitted(deck: Deck, players: int) -> Deck:
    """For another number of players. A deck that the table chose keeps its roles if it can."""
    usual, kept = filled(suggested(players), players), filled(deck, players)
    was_usual = deck == filled(suggested(len(deck)), len(deck))
    return usual if was_usual or len(kept) > players or missing_side(kept) else kept


def missing_side(deck: Deck) -> Side | None:
    sides = {ROLE[card].side for card in deck}
    return next((side for side in (Side.REAPERS, Side.NEIGHBORS) if side not in sides), None)


def named_decks(players: int, saved: Mapping[str, str]) -> dict[str, Deck]:
    """The ready-made and saved decks that suit this many players."""
    decks = {
        name: filled(suggested(players) + extras.split(), players)
        for name, (fewest, extras) in READY_MADE.items()
        if players >= fewest
    }
    for name, text in sorted(saved.items()):
        try:
            decks[name] = _written_out(text, players)
        except UserError:
            continue  # saved by a larger table
    return decks


def read_deck(text: str, players: int, saved: Mapping[str, str]) -> Deck:
    """The house rule `deck`: a deck's name, or roles with counts such as `2 reaper, cherub`."""
    name = fold(text).replace(" ", "-") or SUGGESTED
    name = f"{OURS}-{players}" if name == OURS else name
    if name in saved:
        return _written_out(saved[name], players)
    if name in READY_MADE:
        if players < (fewest := READY_MADE[name][0]):
            raise UserError(f"The deck {name} needs at least {fewest} players, not {players}.")
        return named_decks(players, {})[name]
    if name.startswith(OURS):
        raise UserError(f"No deck has been saved as {name[:40]}.")
    return _written_out(text, players)


def write_deck(deck: Iterable[str]) -> str:
    return ", ".join(f"{n} {card}" for card, n in Counter(deck).items() if card != SCHMO)


def spoken(deck: Deck) -> tuple[Line, ...]:
    return tuple(
        Line("ded.deck.entry", n=n, cards=card_noun(card, n)) for card, n in Counter(deck).items()
    )


def check_deck(deck: Deck) -> Deck:
    if side := missing_side(deck):
        needed = "Reaper" if side is Side.REAPERS else "Neighbor"
        raise UserError(f"The deck has no {needed}. It needs at least one.")
    return deck


def _written_out(text: str, players: int) -> Deck:
    cards: list[str] = []
    # A TOML table arrives as its repr, so braces and quotes are dropped.
    for entry in re.split(r"[,;+]", re.sub(r"[{}'\"]", "", text)):
        if entry.strip():
            cards += _read_entry(fold(entry))
        if len(cards) > players:
            raise UserError(f"The deck has more cards than the {players} players.")
    if SCHMO in cards and len(cards) < players:
        raise UserError(f"The deck has {len(cards)} cards for {players} players.")
    return check_deck(filled(cards, players))


def _read_entry(entry: str) -> list[str]:
    if match := _ENTRY.fullmatch(entry):
        plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", match[2]))
        word = re.sub(r"[ _]", "-", plain.strip())
        for card in (word, word.removesuffix("s")):
            if card in ROLE:
                return [card] * int(match[1] or match[3] or 1)
    raise UserError(
        f"The deck has an unknown role, {entry[:40]!r}. Roles: {', '.join(ROLE)}. "
        f"Ready-made decks: {', '.join(READY_MADE)}."
    )
