"""Where things are kept."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent.parent
_temporary: ContextVar[str] = ContextVar("temporary_home", default="")


def shipped(name: str) -> Path:
    """`voices` or `models`: inside the package when installed, beside it in a checkout."""
    installed = _PACKAGE / "shipped" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def settings_folder() -> Path:
    return _home() or platformdirs.user_config_path("narrator", appauthor=False)


def saves_folder() -> Path:
    return _data() / "saves"


def models_folder() -> Path:
    return _data() / "models"


def packs_folder() -> Path:
    return _data() / "voices"


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("narrator", appauthor=False)


@contextmanager
def temporary_home() -> Iterator[None]:
    """Within this, the user's own settings and saves are out of reach."""
    with tempfile.TemporaryDirectory() as folder:
        token = _temporary.set(folder)
        try:
            yield
        finally:
            _temporary.reset(token)


def _data() -> Path:
    return _home() or platformdirs.user_data_path("narrator", appauthor=False)


def _home() -> Path | None:
    home = _temporary.get() or os.environ.get("NARRATOR_HOME")
    return Path(home).expanduser() if home else None
