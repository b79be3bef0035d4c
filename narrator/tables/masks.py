"""Masked speech: one person's secret through a public loudspeaker."""

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.frame import Steps
from narrator.conversation.frames.narrate import Narrate
from narrator.conversation.prompt import Fill
from narrator.core.lines import Line, verbatim
from narrator.core.questions import Move, OneOf, Secret, YesOrNo
from narrator.core.seats import TABLE, Audience
from narrator.core.slots import NumberSlot
from narrator.language.wording.wording import Words
from narrator.tables.table import pad_prompt, pad_step
from narrator.tables.telling import Telling

_COUNTING_SECONDS = 15

# What is rehearsed in the open, by the kinds of `GetReady`.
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


def number_words(secret: Secret, key: int) -> Words:
    number = str(masked(secret, key))
    return Words(number, number, _numbers(secret))


def tell(conversation: Conversation, telling: Telling) -> Steps[None]:
    form = telling.form
    if key := (yield from ask_key(conversation, _asking(form), form, telling.to)):
        conversation.new_passage()
        yield from Narrate(*_lead(form), number_words(telling.begin(), key))
        if isinstance(form, OneOf):
            yield from pad_step(pad_prompt(Line("masked.counted"), telling.to), _COUNTING_SECONDS)


def rehearse(conversation: Conversation, kind: str) -> Steps[None]:
    """In the open, and only for a group that has not."""
    learnt, secret = conversation.devices.wording.learnt, _EXAMPLES[kind]
    if kind in learnt:
        return
    if key := (yield from ask_key(conversation, Line(f"masked.rehearsal.{kind}"), secret, TABLE)):
        meaning = Line(f"masked.rehearsed.{kind}", key=key, said=masked(secret, key))
        yield from Narrate(*_lead(secret), number_words(secret, key), meaning)
        learnt.add(kind)


def ask_key(
    conversation: Conversation, line: Line, form: Secret, to: Audience
) -> Steps[int | None]:
    """The number that masks a secret of this form. None after a long silence."""
    # All the numbers are rendered meanwhile, so that none is quicker to come.
    conversation.devices.speaker.prepare(_numbers(form))
    move = Move(Fill, (NumberSlot("key", 1, key_count(form)),))
    answer = yield from pad_step(pad_prompt(line, to, move))
    return int(answer[0].values["key"]) if answer else None


def _numbers(form: Secret) -> tuple[str, ...]:
    return tuple(map(str, sorted(masked(form, key) for key in range(1, key_count(form) + 1))))


def _asking(form: Secret) -> Line:
    if isinstance(form, YesOrNo):
        return Line("masked.coin")
    places = tuple(
        Line("how.entry", number=number, label=place)
        for number, place in enumerate(form.places, start=1)
    )
    return Line(f"masked.start.{form.kind}", last=len(places), places=places)


def _lead(form: Secret) -> list[Line]:
    return [Line("masked.count-on", last=len(form.places))] if isinstance(form, OneOf) else []
