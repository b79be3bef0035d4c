"""The phrases of a grammar that mean nothing, and are there so that their words can be heard."""

from collections.abc import Iterable, Iterator, Sequence

from narrator.core.seats import Player
from narrator.core.speech import Phrase, Use
from narrator.language import english
from narrator.language.words import NUMBER_WORDS, words


def small_words(
    players: Sequence[Player], game_spare: Iterable[str], *, bare: bool, yes_asked: bool
) -> Iterator[Phrase]:
    """A word in a player's name is never spare, so that no second name is passed over."""
    names = [word for p in players for word in words(f"{p.name} {p.sounds_like}")]
    names += [english.POSSESSIVE.format(name) for name in names]
    agreements = () if yes_asked else english.AGREEMENTS
    spare: Iterable[str] = (*english.SPARE, *agreements, *game_spare)
    yield _listing(Use.SPARE, (form for form in spare if form not in names))
    guards = (*english.NEGATIONS, *english.AMOUNTS, *NUMBER_WORDS, *names)
    yield _listing(Use.GUARD, (*guards, *english.REQUESTS, *english.CORRECTIONS))
    if bare:
        spare = (form for form in english.SPARE_IN_ANSWERS if form not in names)
        yield _listing(Use.SPARE, spare, bare=True)
        guards = english.NEGATIONS_IN_ANSWERS + english.CORRECTIONS_IN_ANSWERS
        yield _listing(Use.GUARD, guards, bare=True)


def _listing(use: Use, forms: Iterable[str], *, bare: bool = False) -> Phrase:
    listed = tuple((form, 0) for form in dict.fromkeys(forms))
    return Phrase(use.value, ("{word}",), (("word", listed),), bare, use=use)
