"""Masked speech: one person's secret through a public loudspeaker."""

from narrator.conversation.asking import PATIENCE
from narrator.conversation.dialogue import Dialogue
from narrator.conversation.prompt import Fill, Prompt
from narrator.core.lines import Line, verbatim
from narrator.core.questions import DONE, Move, OneOf, Secret, YesOrNo
from narrator.core.slots import NumberSlot
from narrator.language.wording import Words

_COUNTING_SECONDS = 15

# What is rehearsed in the open, by the kinds in `GameSpec.secrets`.
_EXAMPLES: dict[str, Secret] = {
    "yes-no": YesOrNo(True),
    "die": OneOf(2, tuple(verbatim(letter) for letter in "ABCDEF"), "die"),
}


def key_count(secret: Secret) -> int:
    return 2 if isinstance(secret, YesOrNo) else len(secret.places)


def masked(secret: Secret, key: int) -> int:
    """The number to say. Over all keys it takes each of its values once, whatever the secret."""
    if isinstance(secret, YesOrNo):
        return key if secret.yes else 3 - key
    return (secret.index + 1 - key) % len(secret.places)


def tell_masked(dialogue: Dialogue, secret: Secret) -> None:
    if _say_number(dialogue, secret, private=True) and isinstance(secret, OneOf):
        line = Line("masked.counted")
        dialogue.ask(
            Prompt(line, (DONE,), secret=True, explained=False, patience=_COUNTING_SECONDS)
        )


def rehearse(dialogue: Dialogue, kind: str) -> None:
    secret = _EXAMPLES[kind]
    dialogue.narrate(dialogue.words(Line(f"masked.rehearsal.{kind}")))
    if key := _say_number(dialogue, secret, private=False):
        meaning = Line(f"masked.rehearsed.{kind}", key=key, said=masked(secret, key))
        dialogue.narrate(dialogue.words(meaning))


def _say_number(dialogue: Dialogue, secret: Secret, *, private: bool) -> int | None:
    """Returns what was keyed, or None after a long silence."""
    count = key_count(secret)
    # All of them are rendered while the key is asked for, so that none is quicker to come.
    numbers = tuple(map(str, sorted(masked(secret, key) for key in range(1, count + 1))))
    dialogue.stage.speaker.prepare(numbers, soon=True)
    if isinstance(secret, YesOrNo):
        ask, lead = Line("masked.coin"), Line("masked.your-number")
    else:
        places = tuple(
            Line("how.entry", number=number, label=place)
            for number, place in enumerate(secret.places, start=1)
        )
        ask = Line(f"masked.start.{secret.kind}", last=count, places=places)
        lead = Line("masked.count-on", last=count)
    move = Move(Fill, (NumberSlot("key", 1, count),))
    answer = dialogue.ask(Prompt(ask, (move,), secret=private, explained=False, patience=PATIENCE))
    if answer is None:
        return None
    key = int(answer[0].values["key"])
    number = str(masked(secret, key))
    dialogue.recent.clear()
    dialogue.narrate([*dialogue.words(lead), Words(number, number, numbers)])
    return key
