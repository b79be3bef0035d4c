"""The sentences of a pack that are the same at every table, and so can be rendered long before."""

import re
from collections.abc import Iterator

from narrator.language.wording.pack import Pack
from narrator.language.wording.splitting import whole_sentences
from narrator.language.wording.template import BLANK

_ENDS = (".", "!", "?")
_FILLED = "{}"  # no line holds a stray brace


def fixed_sentences(pack: Pack, *prefixes: str) -> list[str]:
    """Of the lines whose keys start with one of the prefixes, or of all lines."""
    entries = [entry for key, entry in pack.entries.items() if key.startswith(prefixes or "")]
    found = (each for entry in entries for text in entry.texts for each in _fixed(text, pack))
    return list(dict.fromkeys(found))


def _fixed(text: str, pack: Pack) -> Iterator[str]:
    def filled(blank: re.Match[str]) -> str:
        included = pack.entries[blank["include"]].texts if blank["include"] else ("{fact}",)
        if len(included) == 1 and not BLANK.search(included[0]):
            return included[0]
        return f"{_FILLED}." if included[0].endswith(_ENDS) else _FILLED

    for sentence in whole_sentences(BLANK.sub(filled, text)):
        # Anything else is a label or a phrase, which is only said inside another sentence.
        if _FILLED not in sentence and sentence.endswith(_ENDS) and not sentence[0].islower():
            yield sentence
