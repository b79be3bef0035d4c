"""Where things are kept."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent.parent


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


def _data() -> Path:
    return _home() or platformdirs.user_data_path("narrator", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("NARRATOR_HOME")
    return Path(home).expanduser() if home else None
