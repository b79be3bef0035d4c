from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.language.wording.fixed import fixed_sentences
from narrator.language.wording.pack import load_pack
from narrator.language.wording.splitting import LONGEST, sentences
from narrator.language.wording.template import BLANK


def test_text_is_cut_at_the_ends_of_sentences_but_not_after_a_title():
    said = 'Dr. Ana has 2.5 points! She says "no." Who is next? ...'
    assert sentences(said) == ["Dr. Ana has 2.5 points!", 'She says "no."', "Who is next?"]


def test_a_long_sentence_is_cut_where_one_would_breathe():
    first = "The sun comes up over the roofs of the town,"
    second = "and one of you does not wake up to see it."
    assert sentences(f"{first} {second}") == [first, second]


@pytest.mark.parametrize("pack", ["death", "gentle"])
def test_no_shipped_sentence_is_cut_in_the_middle_of_a_phrase(pack):
    texts = (text for entry in load_pack(pack).entries.values() for text in entry.texts)
    cuts = (cut for text in texts for cut in pairwise(sentences(BLANK.sub("Priya", text))))
    joints = ("and", "or", "but", "that", "where", "if", "with")
    assert not [(a, b) for a, b in cuts if a[-1].isalnum() and b.split()[0] not in joints]


def test_markup_in_a_name_is_only_text():
    name = "<break time='9s'/>[[h@l'oU]] \x0150S \uff3b\uff3bx"
    assert sentences(name) == ["break time='9s'/ h@l'oU 50S x"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(st.sampled_from("ab9é ,.?\n<[\x01"), max_size=400) | st.text("a", min_size=70))
def test_no_letter_is_lost_and_every_piece_is_short_plain_and_final(text):
    pieces = sentences(text)
    assert [c for c in "".join(pieces) if c.isalnum()] == [c for c in text if c.isalnum()]
    for piece in pieces:
        assert len(piece) <= LONGEST
        assert not set(piece) & set("<[\n\x01")
        assert sentences(piece) == [piece]


def test_fixed_sentences_are_those_with_no_blanks():
    pack = load_pack()
    assert "I have lost the speaker." in fixed_sentences(pack, "speaking.")
    assert "I have lost the speaker." not in fixed_sentences(pack, "menu.")
    assert not [sentence for sentence in fixed_sentences(pack) if "{" in sentence]
