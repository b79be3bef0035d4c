"""Fills the docs' transcripts from `narrator replay`.

A page asks for one with a comment just above a fenced block:

    <!-- transcript docs/examples/ded.toml from [ambience] to [dawn] -->

The bounds are sounds, which outlast changes to the wording. Either may be left out, and
`from [dawn] 2` starts at the second dawn.
"""

import io
import json
import re
import textwrap
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path

from narrator.cli.replay import replay

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(r"^(<!-- transcript (.*?) -->\n```text\n).*?^```$", re.MULTILINE | re.DOTALL)
_REQUEST = re.compile(r"(\S+)(?: from (\[.+?\])(?: (\d+))?)?(?: to (\[.+?\]))?")


def refreshed(page: str) -> str:
    """The page's text, with each transcript as the narrator gives it today."""
    filled, count = _BLOCK.subn(lambda block: f"{block[1]}{_excerpt(block[2])}\n```", page)
    if count != page.count("\n<!-- transcript"):
        raise ValueError("A transcript's comment needs a ```text block on the next line.")
    return filled


def _excerpt(request: str) -> str:
    if not (parts := _REQUEST.fullmatch(request)):
        raise ValueError(f"Expected FILE from [SOUND] to [SOUND], not: {request}")
    scenario, first, nth, last = parts.groups()
    heard = _heard(scenario)
    starts = [at for at, line in enumerate(heard) if line == first] if first else [0]
    start = starts[int(nth or 1) - 1]
    end = heard.index(last, start + 1) if last else len(heard)
    # Of the sounds, only the tone tells a reader anything: somebody has answered.
    lines = [line for line in heard[start:end] if line == "[tone]" or not line.startswith("[")]
    return "\n".join(textwrap.fill(line, 96, subsequent_indent="  ") for line in lines)


@cache
def _heard(scenario: str) -> list[str]:
    with redirect_stdout(io.StringIO()) as out:
        replay(ROOT / scenario, as_json=True)
    return [entry["text"] for entry in json.loads(out.getvalue())["public"]]


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(refreshed(path.read_text(encoding="utf-8")), encoding="utf-8")
