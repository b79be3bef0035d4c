"""The table display is held to Chromium 76, which Samsung's sets of 2021 have.

The lists name what came later and would break a script, or lose a rule that the layout needs. A TV
may ignore `:has`, `gap` and the animations.
"""

import re
from pathlib import Path

import pytest

from narrator.devices import web

STATIC = Path(web.__file__).with_name("static")
METHODS = (
    "at findLast findLastIndex toSorted toReversed toSpliced with replaceAll replaceChildren "
    "hasOwn groupBy any withResolvers fromAsync checkVisibility getAnimations randomUUID "
    "union intersection difference isSubsetOf showPopover"
)
TOO_NEW = {
    ".js": re.compile(
        r"\?\.(?!\d)|\?\?|\|\|=|&&=|\.#\w|\bstatic \{|(?m:^(?:const .* = )?await )"
        rf"|\.(?:{'|'.join(METHODS.split())})\("
        r"|\b(?:structuredClone|WeakRef|Intl\.(?:Segmenter|DisplayNames))\b"
    ),
    ".css": re.compile(
        r"(?<![\w-])(?:min|max|clamp|color-mix|oklch|light-dark)\(|:(?:is|where)\(|&|\d[dsl]v[hw]"
        r"|(?<![\w(-])(?:inset|aspect-ratio|(?:margin|padding)-(?:inline|block)):|\banywhere\b"
        r"|@(?:container|layer)"
    ),
}


def loaded_by(file):
    """The file, and each script and style sheet that it brings in."""
    names = re.findall(r'(?:from |src=|href=)"([^"]+\.(?:js|css))"', file.read_text("utf-8"))
    found = ((file.parent / name.lstrip("/")).resolve() for name in names)
    return {file}.union(*map(loaded_by, found))


def too_new(text, suffix):
    return TOO_NEW[suffix].findall(re.sub(r"(?m)(?:^| )// .*|/\*.*\*/", "", text))


def test_the_display_uses_nothing_that_an_old_tv_lacks():
    files = loaded_by(STATIC / "table.html") - {STATIC / "table.html"}
    assert {"table.css", "dom.js", "roles.js"} <= {file.name for file in files}
    found = {file.name: too_new(file.read_text("utf-8"), file.suffix) for file in files}
    assert {name: uses for name, uses in found.items() if uses} == {}


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("a?.b", ".js"),
        ("a ?? b", ".js"),
        ("a.findLast(b)", ".js"),
        ("a { width: min(1em, 2vw); }", ".css"),
        ("a { inset: 0; }", ".css"),
    ],
)
def test_a_planted_novelty_is_caught(text, suffix):
    assert too_new(text, suffix)
