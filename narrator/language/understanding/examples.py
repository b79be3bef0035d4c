"""Reading the file of example sentences that stands beside a file of templates."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from narrator.core.speech import REMARK, UNANSWERABLE, Blank, Example
from narrator.language.understanding.english import STAND_INS
from narrator.language.understanding.sentence_files import question_keys
from narrator.language.understanding.words import words

ANYWHERE = "anywhere"  # in place of the keys of the questions to which the examples reply
_BLANK = re.compile(r"{(\w+)(?::(\w+))?}")  # as in a template: {list} or {list:slot}
_TERM = re.compile(r"<([\w-]+)>")


@lru_cache(maxsize=16)
def open_examples(
    templates: tuple[Path, ...], question: str, intents: tuple[tuple[str, str], ...]
) -> tuple[Example, ...]:
    """Those that count in reply to this line. `intents` says what each open one comes to."""
    meant = {REMARK: REMARK, UNANSWERABLE: UNANSWERABLE, **dict(intents)}
    return tuple(
        each if meant[each.intent] == each.intent else each._replace(intent=meant[each.intent])
        for path in templates
        for key in (ANYWHERE, *question_keys(question))
        for each in load_examples(path).get(key, ())
        if each.intent in meant
    )


@cache
def load_examples(templates: Path) -> dict[str, list[Example]]:
    """By the key of the question to which they reply."""
    return _read(templates.with_name("examples.yaml"), {}, {})


def _read(path: Path, stand_ins: dict[str, str], terms: dict[str, str]) -> dict[str, list[Example]]:
    """A file that `extends` another gives the `terms` that stand for each <term> in that one."""
    file: dict[str, Any] = (
        yaml.load(path.read_text("utf-8"), yaml.BaseLoader) if path.exists() else {}
    )
    stand_ins = STAND_INS | stand_ins | file.pop("stand-ins", {})
    own_terms, base = file.pop("terms", {}), file.pop("extends", "")
    found = _read(path.parent / base, stand_ins, own_terms) if base else {}
    for questions, meanings in file.items():
        for meaning, text in meanings.items():
            lines = _TERM.sub(lambda term: terms[term[1]], text).splitlines()
            examples = [_example(meaning, line, stand_ins) for line in lines]
            for question in questions.split():
                found.setdefault(question, []).extend(examples)
    return found


def _example(meaning: str, line: str, stand_ins: Mapping[str, str]) -> Example:
    """`meaning` is an intent and any fixed values: "pick seat=0"."""
    intent, *fixed = meaning.split()
    slots = (pair.split("=") for pair in fixed)
    return Example(
        intent,
        " ".join(words(_BLANK.sub(lambda blank: stand_ins[blank[1]], line))),
        tuple(Blank(slot or name, name, stand_ins[name]) for name, slot in _BLANK.findall(line)),
        tuple((slot, int(value) if value.isdigit() else value) for slot, value in slots),
    )
