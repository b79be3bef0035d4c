"""Reading a file of sentence templates in hassil's format."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from pathlib import Path
from typing import Any, TypeVar

import yaml
from hassil.expression import Alternative, Expression, Permutation
from hassil.parser import ParseError
from hassil.sample import sample_expression

from narrator.core.commands import Value
from narrator.core.errors import UserError
from narrator.core.speech import Forms, Phrase, Use
from narrator.language.understanding.english import SHARED_RULES
from narrator.language.understanding.matcher import (
    FIXED,
    MAX_SIZE,
    TooLarge,
    blanks,
    network,
    parse,
    range_forms,
)
from narrator.storage.files import read_text

T = TypeVar("T")

MAX_DEPTH = 20
MAX_TEMPLATE = 10_000
MAX_WORDS = 300
_RULE = re.compile(r"(?<!\\)<([^<>]*)>")
_KINDS = {dict: "a mapping", list: "a list", str: "text", int: "a whole number"}


@dataclass(frozen=True)
class SentenceGroup:
    """One item of an intent's `data`."""

    phrase: Phrase  # carries those of the file's lists that it names
    questions: tuple[str, ...]  # if any, it counts only in answer to lines with these keys
    woken: bool  # too common in table talk ever to count without the wake word
    distinct: bool  # so unlike table talk that it needs none, however late it comes

    def is_for(self, question: str) -> bool:
        """Whether it names this question."""
        return any(key in self.questions for key in question_keys(question))


@dataclass(frozen=True)
class Sentences:
    groups: tuple[SentenceGroup, ...]
    lists: Mapping[str, Forms]

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        """One for each intent."""
        intents = dict.fromkeys(group.phrase.intent for group in self.groups)
        return tuple(
            merged([group.phrase for group in self.groups if group.phrase.intent == intent])
            for intent in intents
        )


def question_keys(question: str) -> tuple[str, str]:
    """How a file may name a question: by its line's key, or with `GAME` for any game's id."""
    return question, f"GAME.{question.partition('.')[2]}"


def merged(phrases: Sequence[Phrase]) -> Phrase:
    return Phrase(
        phrases[0].intent,
        tuple(template for phrase in phrases for template in phrase.templates),
        tuple(dict(item for phrase in phrases for item in phrase.lists).items()),
        example=next((phrase.example for phrase in phrases if phrase.example), ""),
        use=next((p.use for p in phrases if p.use is not Use.COMMAND), Use.COMMAND),
    )


class _Loader(yaml.SafeLoader):
    """Leaves yes, no, on and off as the words that they are."""


_Loader.add_constructor("tag:yaml.org,2002:bool", lambda _, node: node.value)


def load_sentences(path: Path, *, shipped: bool = False) -> Sentences:
    """A `shipped` file is spared the checks of size, which take longer than the reading.

    It may also name, in `extends`, a file whose sentences it adds to.
    """
    text = read_text(path)
    try:
        if not shipped:
            _check_shape(text)
        file = _as(dict, yaml.load(text, _Loader), "the file")
        sentences = _read(file)
        if shipped and "extends" in file:
            sentences = _extended(
                load_sentences(path.parent / file["extends"], shipped=True), sentences
            )
        for phrase in () if shipped else sentences.phrases:
            if next(islice(network(phrase).states(), MAX_SIZE, None), None):
                raise TooLarge
        return sentences
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    except ValueError as error:
        raise UserError(f"{path} is not a file of sentences: {error}.") from None


def _extended(base: Sentences, own: Sentences) -> Sentences:
    lists = {n: own.lists.get(n, ()) + base.lists.get(n, ()) for n in (*own.lists, *base.lists)}
    return Sentences(own.groups + base.groups, lists)


def _check_shape(text: str) -> None:
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise ValueError("it is nested too deeply")
        if isinstance(event, yaml.AliasEvent):
            raise ValueError("it has a YAML alias; use expansion_rules instead")


def _read(file: dict[str, Any]) -> Sentences:
    rules = SHARED_RULES | _section(file, "expansion_rules")
    lists = _read_lists(file, rules)
    skipped = "|".join(map(str, _as(list, file.get("skip_words") or [], "skip_words")))
    frame = (f"[{skipped}] (", f") [{skipped}]") if skipped else ("", "")
    entries = tuple(
        _read_entry(str(name), _as(dict, entry, f"the data of {name}"), rules, lists, frame)
        for name, intent in _section(file, "intents").items()
        for entry in _as(
            list, _as(dict, intent, f"intent {name}").get("data"), f"the data of {name}"
        )
    )
    if not entries and not lists:
        raise ValueError("it has no intents")
    return Sentences(entries, lists)


def _read_entry(
    name: str,
    entry: dict[str, Any],
    shared_rules: dict[str, Any],
    shared_lists: dict[str, Forms],
    frame: tuple[str, str],
) -> SentenceGroup:
    rules = shared_rules | _section(entry, "expansion_rules")
    own = _read_lists(entry, rules)
    opening, closing = frame
    for slot, value in _section(entry, "slots").items():
        fixed = f"{FIXED}{str(value).encode().hex()}"
        own[fixed] = (("", _value(value)),)
        opening, closing = f"({opening}", f"{closing}) {{{fixed}:{slot}}}"
    sentences = _as(list, entry.get("sentences"), f"the sentences of {name}")
    templates = tuple(_inline(f"{opening}{_value(s)}{closing}", rules) for s in sentences)
    named = {blank.list_name for text in templates for blank in blanks(_parsed(text))}
    used = tuple((key, forms) for key, forms in (shared_lists | own).items() if key in named)
    notes = _section(entry, "metadata")
    asked = _section(entry, "requires_context").get("question", [])
    use = Use(notes["use"]) if notes.get("use") in tuple(Use) else Use.COMMAND
    return SentenceGroup(
        Phrase(name, templates, used, example=str(notes.get("example", "")), use=use),
        questions=tuple(map(str, asked if isinstance(asked, list) else [asked])),
        woken=notes.get("wake_word") == "needed",
        distinct=notes.get("wake_word") == "never",
    )


def _read_lists(owner: dict[str, Any], rules: dict[str, Any]) -> dict[str, Forms]:
    lists = {}
    for name, given in _section(owner, "lists").items():
        if "range" in _as(dict, given, f"list {name}"):
            span = {"step": 1} | _section(given, "range")
            ends = (_as(int, span.get(k), f"'{k}' of list {name}") for k in ("from", "to", "step"))
            low, high, step = ends
            lists[str(name)] = range_forms(low, high, max(step, 1))
            continue
        forms: list[tuple[str, Value]] = []
        for value in _as(list, given.get("values"), f"the values of list {name}"):
            forms += _read_value(value, rules)
            if len(forms) > MAX_SIZE:
                raise TooLarge
        lists[str(name)] = tuple(forms)
    return lists


def _read_value(given: object, rules: dict[str, Any]) -> Forms:
    said = given.get("in") if isinstance(given, dict) else given
    tree = _parsed(_inline(str(_value(said)), rules))
    if blanks(tree):
        raise ValueError(f"the list value {said!r} names another list")
    if _ways(tree) > MAX_SIZE:
        raise TooLarge
    texts = dict.fromkeys(" ".join(text.split()) for text in sample_expression(tree))
    out = _value(given.get("out", said)) if isinstance(given, dict) else None
    return tuple((text, text if out is None else out) for text in texts if text)


def _ways(tree: object) -> int:
    """How many texts a template gives, without writing them out."""
    counts = [_ways(item) for item in getattr(tree, "items", ())]
    if isinstance(tree, Alternative):
        return sum(counts)
    return math.prod(counts) * (math.factorial(len(counts)) if isinstance(tree, Permutation) else 1)


def _inline(template: str, rules: dict[str, Any]) -> str:
    def body(found: re.Match[str]) -> str:
        if found[1] not in rules:
            raise ValueError(f"there is no expansion rule {found[1]!r}")
        return f"({_value(rules[found[1]])})"

    for _ in range(MAX_DEPTH):
        if len(template) + sum(len(body(r)) for r in _RULE.finditer(template)) > MAX_TEMPLATE:
            raise ValueError(f"a template is over the limit of {MAX_TEMPLATE} characters")
        template, count = _RULE.subn(body, template)
        if not count:
            return template
    raise ValueError("its expansion rules are nested too deeply")


def _parsed(template: str) -> Expression:
    depths = list(accumulate((c in "([{") - (c in ")]}") for c in re.sub(r"\\.", "", template)))
    if len(template.split()) - template.count("|") > MAX_WORDS:
        raise ValueError(f"a template has more than {MAX_WORDS} words in a row")
    if max(depths, default=0) > 2 * MAX_DEPTH:
        raise ValueError("a template is nested too deeply")
    try:
        if depths and (depths[-1] or min(depths) < 0):
            raise ParseError
        return parse(template)
    except (ParseError, AssertionError, IndexError):
        raise ValueError(f"the template {template[:60]!r} is malformed") from None


def _section(owner: dict[str, Any], key: str) -> dict[str, Any]:
    return _as(dict, owner.get(key) or {}, key)


def _value(given: object) -> Value:
    if isinstance(given, str | int):
        return given
    raise ValueError(f"{str(given)[:40]!r} should be text or a whole number")


def _as(kind: type[T], given: object, what: str) -> T:
    if isinstance(given, kind):
        return given
    raise ValueError(f"{what} should be {_KINDS[kind]}")
