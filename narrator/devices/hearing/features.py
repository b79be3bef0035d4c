"""What tells for or against one reading of an utterance. `confidence.toml` weighs each of these."""

from collections.abc import Iterable

import numpy as np

from narrator.core.speech import Remark, Understood
from narrator.devices.hearing.readings import Evidence, Reading, likeness, telling
from narrator.language.understanding.words import words

BEAM = 7.0  # Vosk drops a transcript whose score trails by more
SECONDS_A_LETTER = 0.08  # in ordinary speech
_EDGE = 12  # frames beside a word that may belong to it


def features(evidence: Evidence, reading: Reading) -> dict[str, float]:
    """Scores are Vosk's log likelihoods."""
    meant, readings = reading.meant, evidence.readings
    assert meant is not None
    others = [other for other in readings if not other.means(meant)]
    rivals = [other for other in evidence.candidates if other is not reading]
    said = telling(reading.text.split())
    left_over = evidence.seconds - SECONDS_A_LETTER * len(reading.text)
    found = {
        "always": 1.0,
        "lead": _lead(reading, others),
        "trails": min(_lead(reading, others), 0),
        "lead_over_silence": _lead(reading, (other for other in others if not other.words)),
        "lead_over_rivals": min(_lead(reading, (o for o in others if o.meant)), BEAM / 2),
        "lacks_a_value": any(rival.adds_to(meant) for rival in rivals),
        "seconds_left_over": 0 if reading.dropped else np.clip(left_over - 0.3, 0, 3),
        "stands_out": np.clip(_over_the_rest(evidence, reading), -5, 12) / 12,
        "longest_word": min(max((word.end - word.start for word in reading.words), default=0), 1),
        "talked_over": bool(reading.dropped),
        "cut_short": bool(reading.dropped) * np.clip(evidence.over_earlier / 15, 0, 1),
        "no_template": reading not in readings,
        "first_agrees": _support(evidence.first_meant, reading),
        "woken": meant.woken,
        "one_word_command": meant.woken and len(reading.words) == 2,
        "words": np.log(max(len(reading.words) - meant.woken, 1)),
        "amid_talk": 0 if meant.woken else 1 - np.clip(evidence.over_earlier / 12, -1, 1),
        "faint": 1 - np.clip((evidence.over_room - 9) / 9, 0, 1),
    }
    if evidence.second is not None:
        call = evidence.grammar.wake_word if meant.woken else ""
        second = evidence.second_text.removeprefix(call)
        alike, *rivals_alike = (
            likeness(each.text.removeprefix(call), second) for each in (reading, *rivals)
        )
        support = _support(evidence.second_meant, reading)
        found |= {
            "second_agrees": max(support, 0),
            "second_disputes": max(-support, 0),
            "likeness": alike,
            "same_words": alike > 0.95,
            "second_goes_on": not reading.dropped
            and len(second) > len(reading.text) - len(call) + 5,
            "rival_is_liker": max(rivals_alike, default=0) > alike,
            "amounts_differ": telling(words(second)) != said,
        }
    return {name: float(value) for name, value in found.items()}


def _support(typed: Understood | Remark | None, reading: Reading) -> float:
    """From -1 to 1. The same move with a value missing tells neither way."""
    if typed is None or reading.adds_to(typed):
        return 0
    return typed.sure if reading.means(typed) else -typed.sure


def _over_the_rest(evidence: Evidence, reading: Reading) -> float:
    """The dB by which its words are louder than all the other sound that Vosk was given."""
    if not reading.words:
        return 0
    levels = evidence.levels
    start, end = (max(int(100 * at), 0) for at in (reading.words[0].start, reading.words[-1].end))
    rest = (*levels[: max(start - _EDGE, 0)], *levels[end + _EDGE :])
    return max((0, *levels[start:end])) - max((0, *rest))


def _lead(reading: Reading, others: Iterable[Reading]) -> float:
    best = max((other.score for other in others), default=-np.inf)
    return float(np.clip(reading.score - best, -BEAM, BEAM))
