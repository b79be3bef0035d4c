"""The pages' own words and the games' rules, from the voice pack."""

from functools import lru_cache

from narrator.core.lines import Line
from narrator.core.phones import Book, GameRules, Written
from narrator.core.roles import RoleCard
from narrator.language.wording.pack import Pack
from narrator.language.wording.wording import Wording

_WORDS = "phones.words."

Roles = tuple[tuple[str, tuple[RoleCard, ...]], ...]  # for each game, by its id


def book(wording: Wording, roles: Roles) -> Book:
    """Blanks are left in braces, for the pages to fill."""
    return _book(wording.pack, wording.wake_word, roles)


@lru_cache(maxsize=1)
def _book(pack: Pack, wake_word: str, roles: Roles) -> Book:
    wording, words = Wording(pack, 0, wake_word=wake_word), {}
    for key in (key for key in pack.entries if key.startswith(_WORDS)):
        blanks = {name: f"{{{name}}}" for name in wording.pack.facts(key)}
        words[key.removeprefix(_WORDS)] = wording.shown(Line(key, **blanks))
    return Book(words, tuple(_rules(wording, game, cards) for game, cards in roles))


def _rules(wording: Wording, game: str, roles: tuple[RoleCard, ...]) -> GameRules:
    shown, prefix = wording.shown, f"{game}.rule."
    lesson = Written(shown(Line(f"{game}.teach")), title=shown(Line(f"{_WORDS}how-to-play")))
    cards = (Written(shown(role.rule), role.name.key, shown(role.name)) for role in roles)
    topics = (key.removeprefix(prefix) for key in wording.pack.entries if key.startswith(prefix))
    others = (
        Written(shown(Line(prefix + topic)), title=topic.replace("-", " "))
        for topic in topics
        if all(role.id != topic for role in roles)
    )
    return GameRules(game, shown(Line(f"{game}.title")), (lesson, *cards, *others))
