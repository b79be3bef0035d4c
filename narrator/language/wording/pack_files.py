"""Reading the files in a voice pack's folder."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field, to_builtins

from narrator.core.errors import UserError
from narrator.core.names import fold
from narrator.language.wording.template import has_stray_brace, with_includes
from narrator.storage.files import read_toml, read_toml_as

FORMAT_VERSION = 1
_MANIFEST = "pack.toml"
_MAX_DEPTH = 8
_MAX_TEXT = 3000


@dataclass(frozen=True)
class Entry:
    """One line's variants: those for its first time, and any for later."""

    key: str
    file: Path
    first: tuple[str, ...]
    later: tuple[str, ...] | None = None
    lesson: bool = False  # `first` is said once to a group, and not once in each game
    written_as: str = ""  # its key in the file, if that is another

    @property
    def texts(self) -> tuple[str, ...]:
        return self.first + (self.later or ())

    def with_keys(self, rename: Callable[[str], str]) -> "Entry":
        """With its own key renamed, and those of the lines that it includes."""

        def renamed(texts: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(with_includes(text, rename) if "{@" in text else text for text in texts)

        later = renamed(self.later) if self.later else None
        key, written_as = rename(self.key), self.written_as or self.key
        return replace(self, key=key, first=renamed(self.first), later=later, written_as=written_as)

    def error(self, problem: str) -> UserError:
        return _error(self.file, self.written_as or self.key, problem)


_Name = Annotated[str, Meta(min_length=1)]


class _Voice(Struct, forbid_unknown_fields=True, omit_defaults=True):
    piper: _Name | None = None
    espeak: _Name | None = None
    pace: Annotated[float, Meta(ge=0.5, le=2)] | None = None
    night: str | None = None


class _ManifestFile(Struct, forbid_unknown_fields=True):
    version: Annotated[int, Meta(ge=1, le=FORMAT_VERSION)] = FORMAT_VERSION
    extends: str = ""
    voice: _Voice = field(default_factory=_Voice)
    pronounce: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Manifest:
    """What `pack.toml` says."""

    extends: str
    voice: dict[str, Any]  # only those of `VoiceChoice`'s fields that it sets
    pronounce: dict[str, str]  # by folded name


def read_manifest(folder: Path, bases: Sequence[str]) -> Manifest:
    file = next((path for path in _toml_files(folder) if path.name.lower() == _MANIFEST), None)
    if file is None:
        return Manifest("", {}, {})
    stored = read_toml_as(file, _ManifestFile)
    if stored.extends and fold(stored.extends) not in bases:
        raise _error(file, "extends", f"must be one of {', '.join(bases)}.")
    voice = to_builtins(stored.voice)
    if (night := stored.voice.night) is not None:
        sounds = {fold(path.name): path for path in folder.iterdir() if path.is_file()}
        if fold(night) not in sounds:
            raise _error(file, "voice.night", f"there is no file {night[:80]!r} beside this one.")
        voice["night"] = sounds[fold(night)]
    spelled = {n: _text(file, f"pronounce.{n}", text) for n, text in stored.pronounce.items()}
    return Manifest(fold(stored.extends), voice, spelled)


def read_lines(folder: Path) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    files = _toml_files(folder)
    if not files:
        raise UserError(f"{folder} is not a voice pack: it has no .toml files.")
    for file in files:
        if file.name.lower() == _MANIFEST:
            continue
        for entry in _entries(file, read_toml(file), ()):
            if entry.key in entries:
                raise entry.error(f"is also in {entries[entry.key].file.name}.")
            entries[entry.key] = entry
    return entries


def _toml_files(folder: Path) -> list[Path]:
    # Dot files are editors' and macOS's droppings.
    return sorted(p for p in folder.glob("[!.]*") if p.suffix.lower() == ".toml")


def _entries(file: Path, table: Mapping[str, object], path: tuple[str, ...]) -> Iterator[Entry]:
    for name, value in table.items():
        here = (*path, fold(name))
        key = ".".join(here)
        if len(here) > _MAX_DEPTH:
            raise _error(file, key, "is nested too deeply.")
        if not isinstance(value, dict):
            yield Entry(key, file, _variants(file, key, value))
        elif sorted(map(fold, value)) == ["first", "later"]:
            forms = {fold(form): _variants(file, key, texts) for form, texts in value.items()}
            yield Entry(key, file, forms["first"], forms["later"])
        elif sorted(map(fold, value)) in (["lesson"], ["later", "lesson"]):
            forms = {fold(form): _variants(file, key, texts) for form, texts in value.items()}
            yield Entry(key, file, forms["lesson"], forms.get("later", ("",)), lesson=True)
        else:
            yield from _entries(file, value, here)


def _variants(file: Path, key: str, value: object) -> tuple[str, ...]:
    if value == []:
        raise _error(file, key, "the list is empty.")
    return tuple(_text(file, key, text) for text in (value if isinstance(value, list) else [value]))


def _text(file: Path, key: str, value: object) -> str:
    if not isinstance(value, str):
        raise _error(file, key, 'expected text in "quotes".')
    if len(value) > _MAX_TEXT:
        raise _error(file, key, f"is over the limit of {_MAX_TEXT} characters.")
    if has_stray_brace(value):
        raise _error(file, key, "has a brace that is not part of a blank such as {who}.")
    text = " ".join(value.split())
    if any(character < " " or "\x7f" <= character <= "\x9f" for character in text):
        raise _error(file, key, "has a control character.")
    return text


def _error(file: Path, key: str, problem: str) -> UserError:
    return UserError(f"{file}, {key}: {problem}")
