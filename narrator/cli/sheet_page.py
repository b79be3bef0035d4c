"""The printable sheet: keys, spoken commands, role numbers and seat cards."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from string import Template

from narrator.conversation.asides import MENU, spoken_asides
from narrator.conversation.grammar import Phrasebook
from narrator.core.lines import Line
from narrator.core.roles import OwnRoles
from narrator.core.seats import Player
from narrator.games.registry import GAMES
from narrator.language.understanding.sentences import load_sentences
from narrator.language.wording.wording import Wording


def draw_sheet(wording: Wording, players: Sequence[Player], own: OwnRoles = ()) -> str:
    """One HTML page, drawn from the same data as the games, so that it cannot go stale."""
    shown, common = wording.shown, Phrasebook(None, wording.shown)
    asides = (common.example(move) for move in spoken_asides(()))
    commands = [_phrases(f"At any time: “{wording.wake_word}, …”", asides)]
    titles: dict[tuple[str, ...], list[str]] = {}  # games that take the same sentences go together
    roles = []
    for spec in GAMES.values():
        title, phrases = (
            shown(Line(f"{spec.id}.title")),
            load_sentences(spec.sentences, shipped=True).phrases,
        )
        titles.setdefault(tuple(phrase.example for phrase in phrases), []).append(title)
        if cards := spec.role_cards():
            roles.append(_numbers(title, ((card.number, shown(card.name)) for card in cards)))
    commands += (_phrases(", ".join(names), examples) for examples, names in titles.items())
    if own:
        roles.append(_numbers("Your own", ((role.number, role.name) for role in own)))
    page = Template(Path(__file__).with_name("sheet.html").read_text(encoding="utf-8"))
    return page.substitute(
        menu=_rows((move.key, shown(move.title)) for move in MENU),
        roles="".join(roles),
        commands="".join(commands),
        seats="".join(f"<div><b>{p.seat}</b>{escape(p.name)}</div>" for p in players),
    )


def _rows(rows: Iterable[tuple[object, str]]) -> str:
    return "".join(f"<li><kbd>{key}</kbd>{escape(meaning)}</li>" for key, meaning in rows)


def _numbers(title: str, rows: Iterable[tuple[int, str]]) -> str:
    return f'<h3>{escape(title)}</h3><ul class="roles">{_rows(rows)}</ul>'


def _phrases(title: str, examples: Iterable[str]) -> str:
    return f"<h3>{escape(title)}</h3><p>{escape(' · '.join(filter(None, examples)))}</p>"
