"""The words of a sentence that are in no template, as phrases of a grammar."""

from collections.abc import Iterable, Iterator, Sequence

from narrator.core.seats import Player
from narrator.core.speech import Phrase, Use
from narrator.language.understanding import english
from narrator.language.understanding.words import NUMBER_WORDS, words


def small_word_phrases(
    players: Sequence[Player], also_spare: Sequence[str], *, bare: bool, yes_asked: bool
) -> Iterator[Phrase]:
    """The fillers for each place in a sentence, and the words that a recogniser must not miss.

    A word in a player's name is no filler, so that no second name is passed over.
    """
    names = [word for p in players for word in words(f"{p.name} {p.sounds_like}")]
    names += [english.POSSESSIVE.format(name) for name in names]
    for place, (plain, woken) in english.FILLERS.items():
        also = also_spare if place == "anywhere" else ()
        woken += english.AGREEMENTS if place == "opening" and not yes_asked else ()
        for forms, is_bare in [(plain + woken, False), *[(plain, True)] * bare]:
            kept = [form for form in forms if form not in names]
            yield _listing(place, Use.SPARE, (*kept, *also), bare=is_bare)
    guards = (*english.NEGATIONS, *english.HEDGES, *english.AMOUNTS, *NUMBER_WORDS, *names)
    yield _listing("guard", Use.GUARD, guards, bare=False)
    if bare:
        yield _listing("guard", Use.GUARD, (*english.NEGATIONS[:5], "or", "maybe"), bare=True)


def _listing(name: str, use: Use, forms: Iterable[str], *, bare: bool) -> Phrase:
    listed = tuple((form, 0) for form in dict.fromkeys(forms))
    return Phrase(name, ("{word}",), (("word", listed),), bare, use=use)
