"""Cutting text into the pieces that are rendered, cached and played one by one."""

import re
import unicodedata

# Piper needs about 20 MB for each second of a piece, and nothing is heard until it is whole.
LONGEST = 62  # letters, or their worth in time
_DIGIT, _PAUSE = 4, 6  # what each adds: a digit is a whole word

_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][\"\u201d]))\s+")
_TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|St|Prof)\.$")
# The best places to breathe come first.
_BREATHS = (r"(?<=[;:,]) ", r" (?=(?:and|or|but|then|so|that|who|when|where|if|with)\b)", r" ")


def sentences(text: str) -> list[str]:
    """Whole sentences, but long ones in parts, and none with nothing to say."""
    pieces = (piece for sentence in whole_sentences(text) for piece in _short(sentence))
    return [piece for piece in pieces if any(c.isalnum() for c in piece)]


def whole_sentences(text: str) -> list[str]:
    whole: list[str] = []
    for part in _END.split(_plain(text)):
        if whole and _TITLE.search(whole[-1]):
            whole[-1] += f" {part}"
        else:
            whole.append(part)
    return whole


def _plain(text: str) -> str:
    """Synthesisers obey <tags>, [[phonemes]] and control characters, and a name may hold any."""
    kept = (
        " " if c in "<>[]\\" or unicodedata.category(c) in {"Cc", "Cs"} else c
        for c in unicodedata.normalize("NFKC", text)
        if unicodedata.category(c) != "Cf"
    )
    return " ".join("".join(kept).split())


def _short(sentence: str) -> list[str]:
    digits, pauses = sum(map(str.isdigit, sentence)), sum(map(sentence[:-1].count, ",;:"))
    if len(sentence) + _DIGIT * digits + _PAUSE * pauses <= LONGEST:
        return [sentence]
    middle = cut = len(sentence) // 2
    for breath in _BREATHS:
        places = [m.start() for m in re.finditer(breath, sentence, re.IGNORECASE)]
        if places := [place for place in places if abs(place - middle) < 0.75 * middle]:
            cut = min(places, key=lambda place: abs(place - middle))
            break
    return _short(sentence[:cut].strip()) + _short(sentence[cut:].strip())
