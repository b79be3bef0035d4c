"""The printable sheet: keys, spoken commands, role numbers and seat cards."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from string import Template

from narrator.conversation.asides import MENU, spoken_asides
from narrator.conversation.grammar import Phrasebook
from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.games.ded.roles import ROLES
from narrator.games.ded.state import card_name
from narrator.games.registry import GAMES
from narrator.language.understanding.sentences import load_sentences
from narrator.language.wording.wording import Wording


def draw_sheet(wording: Wording, players: Sequence[Player]) -> str:
    """One HTML page, drawn from the same data as the games, so that it cannot go stale."""
    shown, common = wording.shown, Phrasebook(None, wording.shown)
    asides = (common.example(move) for move in spoken_asides(()))
    commands = [_phrases(f"At any time: “{wording.wake_word}, …”", asides)]
    for spec in GAMES.values():
        examples = (phrase.example for phrase in load_sentences(spec.sentences).phrases)
        commands.append(_phrases(shown(Line(f"{spec.id}.title")), examples))
    page = Template(Path(__file__).with_name("sheet.html").read_text(encoding="utf-8"))
    return page.substitute(
        menu=_rows((move.key, shown(move.title)) for move in MENU),
        roles=_rows((role.number, shown(card_name(role.id))) for role in ROLES),
        commands="".join(commands),
        seats="".join(f"<div><b>{p.seat}</b>{escape(p.name)}</div>" for p in players),
    )


def _rows(rows: Iterable[tuple[object, str]]) -> str:
    return "".join(f"<li><kbd>{key}</kbd>{escape(meaning)}</li>" for key, meaning in rows)


def _phrases(title: str, examples: Iterable[str]) -> str:
    return f"<h3>{escape(title)}</h3><p>{escape(' · '.join(filter(None, examples)))}</p>"
