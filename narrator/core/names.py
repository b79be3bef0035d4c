"""Players' names: cleaning, comparing and seating them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from narrator.core.errors import UserError
from narrator.core.seats import NOBODY, Player, Seat

MAX_PLAYERS = 40
MAX_NAME = 40

# Invisible, but needed to spell Persian, Hindi, emoji and flags.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}
_SEAT_NUMBER = re.compile(r"(?:seat )?(\d{1,9})")


def fold(text: str) -> str:
    """The form in which names, and other words that people type, are compared."""
    return " ".join(unicodedata.normalize("NFKC", _visible(text)).casefold().split())


def unaccented(text: str) -> str:
    """As it is typed on a keyboard with no accents."""
    letters = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", letters)


def clean_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", _visible(typed)).split())
    if len(name) > MAX_NAME:
        raise UserError(f"A name can have at most {MAX_NAME} characters; one has {len(name)}.")
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise UserError(f"The name {name!a} has a control character in it.")
    return name


def _visible(text: str) -> str:
    """Without the direction marks, soft hyphens and the like that come with pasted text."""
    if text.isascii():
        return text
    return "".join(c for c in text if c in _JOINERS or unicodedata.category(c) != "Cf")


def is_seat_number(name: str) -> bool:
    return _SEAT_NUMBER.fullmatch(fold(name)) is not None


def seat_players(names: Sequence[str]) -> tuple[Player, ...]:
    """Seat the names clockwise. A blank is a bare seat; `Name=spelling` adds a sounds-like."""
    if len(names) > MAX_PLAYERS:
        raise UserError(f"At most {MAX_PLAYERS} can play; there are {len(names)} names.")
    players: list[Player] = []
    for seat, typed in enumerate(names, start=1):
        name, _, sounds_like = typed.partition("=")
        name = clean_name(name)
        if number := _SEAT_NUMBER.fullmatch(fold(name)):
            if int(number[1]) != seat:
                raise UserError(f"Seat {seat} cannot be called {name}: that is another seat.")
            name = ""
        if name and any(fold(other.name) == fold(name) for other in players):
            raise UserError(f"Two players are called {name}. Add an initial to one of them.")
        players.append(Player(seat, name, clean_name(sounds_like)))
    return tuple(players)


def with_entry(players: Sequence[Player], seat: Seat, typed: str) -> tuple[Player, ...]:
    """With that seat's player renamed, or with a newcomer if it is the seat after the last."""
    entries = [player.entry for player in players]
    entries[seat - 1 : seat] = [typed]
    people = [*(player.person for player in players), ""]
    return tuple(replace(p, person=people[p.seat - 1]) for p in seat_players(entries))


def seat_named(players: Sequence[Player], name: str) -> Seat:
    return next((p.seat for p in players if name and fold(p.name) == fold(name)), NOBODY)


def find_player(players: Sequence[Player], name: str) -> Player | None:
    wanted = fold(name)
    return next((p for p in players if wanted in (fold(p.label), str(p.seat))), None)
