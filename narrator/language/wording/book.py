"""The pages' own words and the games' rules, from the voice pack."""

from functools import lru_cache

from narrator.core.lines import Line
from narrator.core.phones import Book, GameRules, Written
from narrator.language.wording.pack import Pack
from narrator.language.wording.wording import Wording

_WORDS = "phones.words."


def book(wording: Wording) -> Book:
    """Blanks are left in braces, for the pages to fill."""
    return _book(wording.pack, wording.wake_word)


@lru_cache(maxsize=1)
def _book(pack: Pack, wake_word: str) -> Book:
    wording, keys, words = Wording(pack, 0, wake_word=wake_word), pack.entries, {}
    for key in (key for key in keys if key.startswith(_WORDS)):
        blanks = {name: f"{{{name}}}" for name in wording.pack.facts(key)}
        words[key.removeprefix(_WORDS)] = wording.shown(Line(key, **blanks))
    games = [key.removesuffix(".teach") for key in keys if key.endswith(".teach")]
    titled = (game for game in games if f"{game}.title" in keys)
    return Book(words, tuple(_rules(wording, game) for game in titled))


def _rules(wording: Wording, game: str) -> GameRules:
    keys, shown, prefix = wording.pack.entries, wording.shown, f"{game}.rule."
    pages = [Written(shown(Line(f"{game}.teach")), title=shown(Line(f"{_WORDS}how-to-play")))]
    for topic in (key.removeprefix(prefix) for key in keys if key.startswith(prefix)):
        role = f"{game}.role.{topic}"
        art, title = (role, shown(Line(role))) if role in keys else ("", topic.replace("-", " "))
        pages.append(Written(shown(Line(prefix + topic)), art, title))
    return GameRules(game, shown(Line(f"{game}.title")), tuple(pages))
