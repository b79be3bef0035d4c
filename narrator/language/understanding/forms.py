"""The ways to say each value of a slot."""

from collections.abc import Callable, Iterator, Sequence

from narrator.core.commands import Value
from narrator.core.lines import Line
from narrator.core.names import unaccented
from narrator.core.seats import NOBODY, Player
from narrator.core.slots import ChoiceSlot
from narrator.core.speech import Forms
from narrator.language.understanding import english
from narrator.language.understanding.words import number_forms, ordinal_forms

SELF = "self"  # the value of "herself": whoever else the sentence names


def seat_forms(
    players: Sequence[Player], *, nobody: bool = False, plain: bool = False, own: bool = False
) -> Forms:
    """`plain` lets a number alone stand for a named player; `own` adds "herself".

    Names come first, so that a player called Two is not taken for the second seat.
    """
    named = [(name, p.seat) for p in players for name in (p.name, p.sounds_like) if name]
    named += [(unaccented(name), seat) for name, seat in named if unaccented(name) != name]
    forms: list[tuple[str, Value]] = [*named]
    forms += [(english.POSSESSIVE.format(name), seat) for name, seat in named]
    for player in players:
        ways = english.SEAT_NAMES + (("{}",) if plain or not player.name else ())
        said = [*_each(ways, number_forms(player.seat))]
        said += _each(english.ORDINAL_SEAT_NAMES, ordinal_forms(player.seat)[:1])
        forms += [(form, player.seat) for form in said]
    if nobody:
        forms += [(form, NOBODY) for form in (*english.NO_ONE, *number_forms(NOBODY))]
    if own:
        forms += [(form, SELF) for form in english.THEMSELVES]
    return tuple(forms)


def range_of_forms(low: int, high: int) -> Forms:
    """Near misses are understood too, so that they are refused rather than misheard."""
    numbers = range(max(min(low, 1), -60), min(max(high, 12), 3600) + 1)
    sayable = (n for n in numbers if n <= 60 or (n <= 600 and n % 10 == 0) or n % 300 == 0)
    return tuple((form, n) for n in sayable for form in number_forms(n))


def choice_forms(
    slot: ChoiceSlot, listed: Forms, shown: Callable[[Line], str], *, numbered: bool
) -> Forms:
    """By an option's own words, its file's list and its label; if `numbered`, by its number too."""
    values = {str(option.value): option.value for option in slot.options}
    forms = [(word, option.value) for option in slot.options for word in option.words]
    forms += [(form, values.get(str(out), out)) for form, out in listed]
    forms += [(shown(option.label), option.value) for option in slot.options]
    for option in slot.options if numbered else ():
        ways = [*_each(english.OPTION_NAMES, number_forms(option.number))]
        ways += _each(english.ORDINAL_NAMES, ordinal_forms(option.number), slot.name)
        forms += [(way, option.value) for way in ways]
    return tuple(dict.fromkeys(forms))


def _each(ways: Sequence[str], numbers: Sequence[str], kind: str = "") -> Iterator[str]:
    return (way.format(number, kind=kind) for way in ways for number in numbers)
