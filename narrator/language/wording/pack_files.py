"""Reading the files in a voice pack's folder."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from narrator.core.errors import UserError
from narrator.core.names import fold
from narrator.language.wording.template import has_stray_brace
from narrator.storage.files import read_toml

FORMAT_VERSION = 1
_MANIFEST = "pack.toml"
_MAX_DEPTH = 8
_MAX_TEXT = 3000


@dataclass(frozen=True)
class Entry:
    key: str
    file: Path
    first: tuple[str, ...]
    later: tuple[str, ...] | None = None
    lesson: bool = False  # `first` is said once to a group, and not once in each game

    @property
    def texts(self) -> tuple[str, ...]:
        return self.first + (self.later or ())

    def error(self, problem: str) -> UserError:
        return _error(self.file, self.key, problem)


@dataclass
class Manifest:
    extends: str = ""
    voice: dict[str, Any] = field(default_factory=dict)
    pronounce: dict[str, str] = field(default_factory=dict)


def read_manifest(folder: Path, bases: Sequence[str]) -> Manifest:
    manifest = Manifest()
    file = next((path for path in _toml_files(folder) if path.name.lower() == _MANIFEST), None)
    if file is None:
        return manifest
    for key, value in read_toml(file).items():
        match fold(key), value:
            case "version", int(version) if 1 <= version <= FORMAT_VERSION:
                pass
            case "version", _:
                raise _error(file, key, f"this narrator reads version {FORMAT_VERSION} only.")
            case "extends", str(base) if fold(base) in bases:
                manifest.extends = fold(base)
            case "extends", _:
                raise _error(file, key, f"must be one of {', '.join(bases)}.")
            case "voice", dict(voice):
                manifest.voice = dict(_voice_setting(file, *item) for item in voice.items())
            case "pronounce", dict(names):
                for name, spelling in names.items():
                    text = _text(file, f"pronounce.{name}", spelling)
                    manifest.pronounce[fold(name)] = text
            case _:
                raise _error(file, key, "expected version, extends, [voice] or [pronounce].")
    return manifest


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


def _voice_setting(file: Path, key: str, value: object) -> tuple[str, str | float | Path]:
    match fold(key), value:
        case ("piper" | "espeak") as engine, str(name) if name.strip():
            return engine, name.strip()
        case "pace", int(pace) | float(pace) if 0.5 <= pace <= 2:
            return "pace", float(pace)
        case "night", str(name):
            sounds = {fold(path.name): path for path in file.parent.iterdir() if path.is_file()}
            if fold(name) not in sounds:
                raise _error(
                    file, f"voice.{key}", f"there is no file {name[:80]!r} beside this one."
                )
            return "night", sounds[fold(name)]
    expected = "expected piper or espeak (a name), pace (0.5 to 2), or night (a file)."
    raise _error(file, f"voice.{key}", expected)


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
