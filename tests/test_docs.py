import re

import pytest

from scripts.checks import diagrams, transcripts
from scripts.checks.transcripts import PAGES, ROOT

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def read(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_the_state_diagrams_are_those_of_the_machines():
    assert read(diagrams.PAGE) == diagrams.page(), "Run scripts/diagrams."


@each_page
def test_the_transcripts_are_what_the_narrator_says(page):
    assert read(page) == transcripts.refreshed(read(page)), "Run scripts/transcripts."


def test_a_stale_transcript_is_rewritten():
    fresh = read(ROOT / "README.md")
    stale = fresh.replace("```text\n", "```text\nA line that is no longer said.\n")
    assert transcripts.refreshed(stale) == fresh != stale


@each_page
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", read(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    readme = read(ROOT / "README.md")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []
