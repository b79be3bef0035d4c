"""Sentences that no template has, with the real encoder and the games' own examples."""

import functools

import pytest

from narrator.cli.listen_at import AtMoment
from narrator.conversation.inputs.policy import BEYOND_DOUBT, HARMLESS
from narrator.core.speech import Remark
from narrator.language.understanding.encoder import Encoder, use_encoder
from narrator.language.understanding.sentences import interpret, understand
from narrator.language.understanding.typed_names import with_typed_names
from narrator.storage.models import model_files

pytestmark = pytest.mark.usefixtures("encoder")


@functools.cache
def grammar(moment):
    return AtMoment(moment).grammar()


@pytest.mark.parametrize(
    ("moment", "words", "intent", "slots"),
    [
        (
            "cards",
            "Ana got zapped by Cy with a minus two",
            "minus-two",
            {"target": 1, "by": 3},
        ),
        ("cards", "Cy wallops Ana with his minus two", "minus-two", {"by": 3, "target": 1}),
        ("cards", "plus two on Di, no wait, Ben", "plus-two", {"target": 2}),
        ("menu", "ping me once a minute and a half is up", "timer", {"length": 90}),
        ("deck", "could you bung in a matchmaker", "add-card", {"card": "matchmaker"}),
        ("deck", "I never understood the punk", "explain", {"topic": "punk"}),
        ("council", "are the dead permitted to speak", "explain", {"topic": "out"}),
        ("vote", "the votes came out dead even", "pick", {"seat": 0}),
    ],
)
def test_a_meaning_comes_with_its_values(moment, words, intent, slots):
    meant = interpret(grammar(moment), f"narrator, {words}")
    assert (meant.intent, dict(meant.slots), meant.literal) == (intent, slots, False)


@pytest.mark.parametrize(
    ("moment", "words", "question"),
    [
        ("cards", "Di is sitting on a block", False),
        ("cards", "Cy chucked away his plus two", False),
        ("card", "I honestly couldn't say", False),
        ("vote", "I do believe Gus", False),
        ("council", "what's the tallest building in Peru", True),
    ],
)
def test_a_remark_is_understood_as_one(moment, words, question):
    meant = interpret(grammar(moment), f"narrator, {words}")
    assert (type(meant), meant.question) == (Remark, question)


@pytest.mark.parametrize("words", ["that is not false", "it isn't a false statement"])
def test_a_double_negative_is_never_a_sure_no(words):
    meant = interpret(grammar("card"), f"narrator, {words}")
    assert not (getattr(meant, "intent", "") == "no" and meant.sure >= BEYOND_DOUBT)


@pytest.mark.parametrize(
    ("words", "name"), [("scrap the timer", None), ("a tagine timer", "tagine")]
)
def test_only_the_words_next_to_timer_can_be_its_typed_name(words, name):
    meant = understand(with_typed_names(grammar("menu"), words), f"narrator, {words}")
    assert (meant and dict(meant.slots).get("label")) == name


@pytest.mark.parametrize("words", ["volume two hundred", "put the volume at fifteen", "volume 300"])
def test_a_number_that_fits_no_value_leaves_a_move_in_doubt(words):
    meant = interpret(grammar("council"), f"narrator, {words}")
    assert isinstance(meant, Remark | None) or meant.sure < HARMLESS


def test_with_no_wake_word_only_a_reply_counts():
    assert interpret(grammar("card"), "I haven't got a single card").intent == "no"
    for talk in ("okay", "could you speak up a bit more"):
        assert isinstance(interpret(grammar("card"), talk), Remark)


def test_vectors_are_kept_and_a_damaged_file_is_made_again(tmp_path):
    files = {name: tmp_path / name for name in model_files("encoder")}
    for name, path in model_files("encoder").items():
        files[name].symlink_to(path)
    first = Encoder(files).examples(["café", "block"])
    (kept,) = tmp_path.glob("*.npz")
    kept.write_bytes(kept.read_bytes()[:99])
    assert (Encoder(files).examples(["café", "block"]) == first).all()
    files["tokenizer.json"].unlink()  # so that nothing more can be encoded
    assert (Encoder(files).examples(["block"]) == first[1]).all()


def test_without_the_model_only_templates_count_and_the_reason_is_given(home):
    (home / "models/encoder").unlink()
    assert "narrator prepare" in use_encoder()
    assert interpret(grammar("cards"), "narrator, Cy whips out an invert") is None
    assert interpret(grammar("cards"), "narrator, Cy inverts").literal
