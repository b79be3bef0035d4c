"""Finding out at set-up which names will be hard to hear."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from narrator.core.errors import UserError
from narrator.core.lines import Line
from narrator.core.roles import OwnRoles
from narrator.core.seats import Player
from narrator.core.speech import WAKE_WORD
from narrator.language.understanding import english
from narrator.language.understanding.words import NUMBER_WORDS, number_forms, words

FIRST_NAMES = tuple(Path(__file__).with_name("first_names.txt").read_text().split())

_ANSWERS = (
    *("yes", "yeah", "no", "nope", "done", "ready", "next", "nobody", "seat"),
    *(number_forms(n)[1] for n in range(21)),
)
_KEYWORDS = (*english.NO_ONE, *english.THEMSELVES, *english.NEGATIONS, *english.LETTERS.values())
# Changes of spelling that keep the sound.
_RESPELLINGS = (
    *(("ph", "f"), ("x", "cks"), ("kh", "k"), ("q", "k"), ("ck", "k"), ("c(?=[aou])", "k")),
    *(("k(?=[aou])", "c"), ("(?<=.)y", "i"), ("i$", "y"), ("i$", "ee"), ("(ie|ee|eigh)$", "y")),
    *(("i(?=[^aeiou][aeiou])", "ee"), ("u", "oo"), ("(?<=[aeiou])h$", ""), ("a$", "ah")),
    *((r"(.)\1", r"\1"), ("(?<=[aeiou])([lmnst])(?=[aeiou]|$)", r"\1\1")),
)
# Applied in order, these give two names the same key when they sound much alike.
_SOUNDS = (
    *(("^juan$", "one"), ("^sean$", "shawn"), ("^aa", "e"), ("^ge?o(?=ff)", "je"), ("ph", "f")),
    *(("ch(?=[lr])|ck|c(?![eihy])|q", "k"), ("c(?=[eiy])|z", "s"), ("x", "ks"), ("gh", "")),
    *(("(?<![cst])h(?![aeiouy])", ""), ("aw|au|oe$|oah?$|ow$", "o"), ("ay|ai|ei", "a")),
    *(("ee|ea|ie|ey$|(?<=.)y", "i"), ("oo|ou", "u"), (r"(.)\1", r"\1")),
    *(("(?<=[aeiou][^aeiou])e$", ""), (r"([aeiou][^aeiou]+)[aeiou]+(?=[^aeiou])", r"\1")),
    (r"(?<=[^aeiou]{2})[aeiou]+(?=[^aeiou]+$)(?<=....)", ""),
)


def check_names(
    players: Sequence[Player], knows: Callable[[str], bool], wake_word: str = WAKE_WORD
) -> tuple[tuple[Player, ...], list[Line]]:
    """The players, with sounds-like spellings where they help, and what they should be told."""
    checked: list[Player] = []
    lines: list[Line] = []
    taken: dict[str, Player] = {}
    for given in players:
        player, guessed = _spelled(given, knows)
        checked.append(player)
        if not player.name:
            continue
        said = player.sounds_like or player.name
        key = _sound_key(said)
        if _is_keyword(player.name):
            word = player.name.lower()
            lines.append(Line("hearing.name.like-word", who=player, seat=player.seat, word=word))
        elif not knows(said):
            lines.append(Line("hearing.name.unknown", who=player, seat=player.seat))
        elif word := next((w for w in (wake_word, *_ANSWERS) if _sound_key(w) == key), ""):
            lines.append(Line("hearing.name.like-word", who=player, seat=player.seat, word=word))
        elif (other := taken.setdefault(key, player)) is not player:
            lines.append(Line("hearing.name.alike", who=player, other=other))
        elif guessed:
            lines.append(Line("hearing.name.guessed", who=player, seat=player.seat))
    return tuple(checked), lines


def check_role_names(
    roles: OwnRoles, knows: Callable[[str], bool]
) -> tuple[dict[str, str], list[Line]]:
    """Sounds-like spellings by role, and what the table should be told."""
    spellings, lines = {}, []
    for role, given in zip(roles, as_players(roles), strict=True):
        spelled, guessed = _spelled(given, knows)
        spellings[role.id] = spelled.sounds_like
        if guessed or not knows(spelled.sounds_like or role.name):
            key = "guessed" if guessed else "unknown"
            lines.append(Line(f"hearing.role.{key}", name=role.name, n=role.number))
    return spellings, lines


def as_players(roles: OwnRoles) -> list[Player]:
    """A role's name is heard as a player's is."""
    return [Player(role.number, role.name, role.sounds_like) for role in roles]


def read_wake_word(given: str) -> str:
    said = words(given)
    if len(said) != 1 or not said[0].isalpha():
        raise UserError(f"A wake word is one word, in letters, not {given[:40]!r}.")
    fillers = (form for pair in english.FILLERS.values() for forms in pair for form in forms)
    if _is_keyword(given) or said[0] in (*_ANSWERS, *fillers, *english.QUESTION_WORDS):
        raise UserError(f"{said[0]!r} is too common in a game to be the wake word.")
    return said[0]


def words_to_look_up(players: Sequence[Player]) -> set[str]:
    """Every word of every spelling that `check_names` may ask about, for one look-up ahead."""
    given = [player.sounds_like or player.name for player in players]
    plain = [word for name in given for word in _plain(name).split()]
    spellings = [*given, *(guess for word in plain for guess in _guesses(word))]
    return {word for spelling in spellings for word in words(spelling)}


def _is_keyword(name: str) -> bool:
    said = words(name)
    is_number = bool(said) and all(word in NUMBER_WORDS or word == "seat" for word in said)
    return is_number or " ".join(said) in _KEYWORDS


def _spelled(player: Player, knows: Callable[[str], bool]) -> tuple[Player, bool]:
    """The player with a spelling that can be heard, and whether it is only a guess."""
    if not player.name or knows(player.sounds_like or player.name):
        return player, False
    plain = _plain(player.sounds_like or player.name)
    if plain and knows(plain):
        return replace(player, sounds_like=plain), False
    parts = [next(filter(knows, _guesses(word)), "") for word in plain.split()]
    if parts and all(parts):
        return replace(player, sounds_like=" ".join(parts)), True
    return player, False


def _plain(name: str) -> str:
    """Without accents or emoji, and with digits as words."""
    kept = (
        c for c in unicodedata.normalize("NFKD", name) if unicodedata.category(c)[0] not in "MS"
    )
    text = re.sub(r"\d+", lambda digits: f" {number_forms(int(digits[0]))[-1]} ", "".join(kept))
    return " ".join(words(text))


def _guesses(word: str) -> Iterator[str]:
    yield word
    if not word.isascii():
        return
    once = [re.sub(old, new, word) for old, new in _RESPELLINGS]
    twice = [re.sub(old, new, spelling) for spelling in once for old, new in _RESPELLINGS]
    yield from dict.fromkeys(once + twice)
    for spelling in dict.fromkeys(once):
        cuts = sorted(range(3, len(spelling) - 1), key=lambda cut: abs(2 * cut - len(spelling)))
        halves = ((spelling[:cut], spelling[cut:]) for cut in cuts)
        # A half with no vowel would be read as initials.
        yield from (" ".join(two) for two in halves if all(set(h) & set("aeiouy") for h in two))


def _sound_key(spelling: str) -> str:
    key = "".join(words(spelling))
    for old, new in _SOUNDS:
        key = re.sub(old, new, key)
    return key
