from dataclasses import replace

import pytest
from hassil.parse_expression import parse_sentence
from hassil.sample import sample_expression
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.core.errors import UserError
from narrator.core.speech import Grammar, Phrase
from narrator.language.understanding.sentences import (
    goes_on,
    load_sentences,
    number_forms,
    understand,
)
from narrator.language.understanding.words import words

FUZZ = settings(derandomize=True, deadline=None, max_examples=120)
NAMES = ("Ana", "Jo!", "Jo", "(x|y)", "???", "प्रिया", "Zoë", "O'Neil", "{target}")
PLUS = Phrase(
    "plus-two",
    ("(plus two|+2) [on {target}]",),
    (("target", tuple((name, name) for name in NAMES)),),
    bare=True,
)
NUMBERS = (("n", tuple((form, n) for n in range(-2, 22) for form in number_forms(n))),)
GRAMMAR = Grammar(
    (PLUS, Phrase("number", ("{n}",), NUMBERS, bare=True), Phrase("pause", ("pause [the game]",)))
)


def meaning(text, grammar=GRAMMAR):
    understood = understand(grammar, text)
    return understood and (understood.intent, *(value for _, value in understood.slots))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Plus two, on ANA!", ("plus-two", "Ana")),
        ("+2 on zoe\u0308", ("plus-two", "Zoë")),
        ("+2 on o\u2019neil", ("plus-two", "O'Neil")),
        ("narrator, 7", ("number", 7)),
        ("twenty-one", ("number", 21)),
        ("-2", ("number", -2)),
        ("minus two", ("number", -2)),
        ("Hey narrator: pause.", ("pause",)),
        ("pause", None),
        ("narrator", None),
        ("plus two on", None),
        ("seven please", None),
        ("", None),
    ],
)
def test_only_a_whole_sentence_is_understood(text, meant):
    assert meaning(text) == meant


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_plain_text(name):
    assert meaning(f"plus two on {name}") == ("plus-two", name)


def test_the_earlier_phrase_wins_and_a_template_with_no_list_is_skipped():
    phrases = (Phrase("a", ("go [{far}]",)), Phrase("b", ("go",)), Phrase("c", ("go",)))
    assert meaning("narrator go", Grammar(phrases)) == ("b",)


@pytest.mark.parametrize(
    ("text", "open_"),
    [("plus two", True), ("twenty", True), ("seven", False), ("narrator pause", False)],
)
def test_a_sentence_is_open_only_if_more_words_could_change_it(text, open_):
    assert goes_on(GRAMMAR, text, understand(GRAMMAR, text)) is open_


FILE = """
skip_words: [please]
intents:
  yes:
    data: [{sentences: [yes, "swap[s] <with> ({size};{n:count})"], metadata: {example: yes}}]
  none:
    data: [{sentences: [no card], slots: {count: 0}}]
expansion_rules: {with: "with|for"}
lists:
  size: {values: [small, {in: "(big|large) [one]", out: 3}]}
  n: {range: {from: 10, to: 120, step: 10}}
"""


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "s.yaml").write_text(text, encoding)
    return load_sentences(tmp_path / "s.yaml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_has_rules_ranges_orders_and_fixed_slots(tmp_path, encoding):
    sentences = load(tmp_path, FILE.replace("\n", "\r\n"), encoding)
    grammar = Grammar(tuple(replace(phrase, bare=True) for phrase in sentences.phrases))
    assert sentences.phrases[0].example == "yes"
    assert ("large one", 3) in sentences.lists["size"]
    assert meaning("swaps for one hundred and ten big please", grammar) == ("yes", 110, 3)
    assert meaning("no card", grammar) == ("none", 0)


def template(text):
    return f'intents: {{a: {{data: [{{sentences: ["{text}"]}}]}}}}\n'


BAD_FILES = {
    "not valid YAML": "intents: [",
    "should be a mapping": "- a",
    "no intents": "language: en",
    "it is nested too deeply": "[" * 100_000,
    "alias": "a: &a [*a]",
    "1 MB": "#" * 1_000_001,
    "malformed": template("(open"),
    "template is nested too deeply": template("(" * 500 + "a" + ")" * 500),
    "no expansion rule": template("<lost>"),
    "rules are nested too deeply": template("<r>") + "expansion_rules: {r: <r>}",
    "over the limit": template("<r>") + "expansion_rules: {r: <r><r><r>}",
    "too many ways": template("(a|b)" * 40),
    "many ways": "lists: {n: {range: {from: 0, to: 1000000000}}}",
    "words in a row": template("a " * 2000),
}


@pytest.mark.parametrize("reason", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, reason):
    with pytest.raises(UserError, match=reason):
        load(tmp_path, BAD_FILES[reason])


@FUZZ
@given(st.text("ab (|)[]{};<>:.19\\@'", max_size=16))
def test_any_template_is_read_or_refused(tmp_path_factory, text):
    quoted = template(text.replace("\\", "\\\\"))
    try:
        sentences = load(tmp_path_factory.getbasetemp(), quoted)
    except UserError:
        return
    assert meaning("narrator zebra", Grammar(sentences.phrases)) is None


@FUZZ
@given(st.text(max_size=30), st.text(min_size=1, max_size=12).filter(words))
def test_any_name_is_understood_and_no_text_raises(text, name):
    grammar = Grammar((replace(PLUS, lists=(("target", ((name, 1),)),)),))
    assert meaning(f"plus two on {name}", grammar) == ("plus-two", 1)
    assert meaning(f"zebra {text}", grammar) is None


TEMPLATES = st.recursive(
    st.sampled_from(["a", "b", "c d"]),
    lambda inner: st.builds(
        str.format, st.sampled_from(["{} {}", "({}|{})", "{} [{}]", "({};{})"]), inner, inner
    ),
    max_leaves=5,
)


@FUZZ
@given(TEMPLATES, st.lists(st.sampled_from("abcd"), min_size=1, max_size=4))
def test_the_network_takes_just_what_hassil_would_write(text, said):
    written = {tuple(s.split()) for s in sample_expression(parse_sentence(text).expression)}
    grammar = Grammar((Phrase("x", (text,), bare=True),))
    for sentence in written | {tuple(said)}:
        assert bool(understand(grammar, " ".join(sentence))) == (sentence in written)
