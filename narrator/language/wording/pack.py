"""Voice packs: a persona's lines, its synthesiser voice, and how it pronounces names."""

import dataclasses
import difflib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from narrator.core.errors import UserError
from narrator.core.names import fold
from narrator.language.wording.pack_files import Entry, read_lines, read_manifest
from narrator.language.wording.shared_lines import families, for_each_game
from narrator.language.wording.template import facts_in, includes_in
from narrator.language.wording.voice import VoiceChoice
from narrator.migrations.voice_packs import migrate_lines, todays_key
from narrator.storage.folders import packs_folder, shipped

DEFAULT_PACK = "death"  # has every line; all other packs override it
_MAX_INCLUDES = 200  # in one line, however deeply nested


@dataclass(frozen=True, eq=False)
class Pack:
    """A loaded voice pack, with the lines of the packs that it extends."""

    name: str = ""
    voice: VoiceChoice = field(default_factory=VoiceChoice)
    entries: Mapping[str, Entry] = field(default_factory=dict)
    pronounce: Mapping[str, str] = field(default_factory=dict)  # by folded name

    def facts(self, key: str) -> set[str]:
        """The blanks that a line needs filled."""
        return _facts(key, self.entries)


def pack_names() -> list[str]:
    """The shipped packs, then the user's own."""
    folders = [*sorted(shipped("voices").glob("*/")), *sorted(packs_folder().glob("*/"))]
    return list(dict.fromkeys(folder.name for folder in folders if folder.is_dir()))


def load_pack(name: str | None = None) -> Pack:
    """A pack by name, or a user's by its folder. A broken one is refused by file and key."""
    name = name or DEFAULT_PACK
    if (shipped("voices") / fold(name) / "pack.toml").is_file() and fold(name) in pack_names():
        return _shipped_pack(fold(name))
    for folder in (Path(name).expanduser(), packs_folder() / name):
        if folder.is_dir():
            return _read_pack(folder, is_users=True)
    packs = ", ".join(pack_names())
    raise UserError(f"There is no voice pack or folder {name!r}. The packs are: {packs}.")


@cache
def _shipped_pack(name: str) -> Pack:
    return _read_pack(shipped("voices") / name, is_base=name == DEFAULT_PACK)


def _read_pack(folder: Path, *, is_base: bool = False, is_users: bool = False) -> Pack:
    shipped_names = [path.parent.name for path in shipped("voices").glob("*/pack.toml")]
    manifest = read_manifest(folder, sorted(shipped_names))
    base = Pack() if is_base else _shipped_pack(manifest.extends or DEFAULT_PACK)
    own = read_lines(folder)
    own = for_each_game(own, families(own if is_base else base.entries))
    if is_users:
        own = {todays_key(key): entry.with_keys(todays_key) for key, entry in own.items()}
        dropped, added = migrate_lines({key: own[key].texts for key in own}, base.entries)
        own = {key: entry for key, entry in own.items() if key not in dropped}
        own |= {
            key: Entry(key, folder, (text,)).with_keys(todays_key) for key, text in added.items()
        }
    entries = {**base.entries, **own}
    for key, entry in own.items():
        _check(key, entry, entries, base.entries)
    return Pack(
        folder.name,
        dataclasses.replace(base.voice, **manifest.voice),
        entries,
        {**base.pronounce, **manifest.pronounce},
    )


def _check(key: str, entry: Entry, entries: Mapping[str, Entry], base: Mapping[str, Entry]) -> None:
    used = _facts(key, entries)
    if not base:
        return
    if key in base:
        allowed = _facts(key, base)
        if unknown := sorted(used - allowed):
            offered = ", ".join(f"{{{fact}}}" for fact in sorted(allowed)) or "none"
            raise entry.error(f"there is no blank {{{unknown[0]}}} here. Its blanks: {offered}.")
    elif not any(key in includes_in(text) for other in entries.values() for text in other.texts):
        near = difflib.get_close_matches(key, base, n=1)
        raise entry.error("no such line." + (f" Did you mean {near[0]}?" if near else ""))


def _facts(key: str, entries: Mapping[str, Entry]) -> set[str]:
    """The facts that a line needs, with those of the lines that it includes."""
    found: set[str] = set()
    for count, entry in enumerate(_reach(entries[key], entries)):
        if count > _MAX_INCLUDES:
            raise entries[key].error("includes itself, or too many other lines.")
        found.update(fact for text in entry.texts for fact in facts_in(text))
    return found


def _reach(start: Entry, entries: Mapping[str, Entry]) -> Iterator[Entry]:
    waiting = [start]
    while waiting:
        entry = waiting.pop()
        yield entry
        for key in {key for text in entry.texts for key in includes_in(text)}:
            if key not in entries:
                raise entry.error(f"includes {key}, which is no line.")
            times = max(list(includes_in(text)).count(key) for text in entry.texts)
            waiting += [entries[key]] * times
