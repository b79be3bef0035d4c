"""Keeping a laptop awake and unlocked, or the night's keys would go into its password box."""

from contextlib import AbstractContextManager


def keep_awake() -> AbstractContextManager[object]:
    """Keeps the screen and the machine awake, where there is a desktop to ask."""
    from wakepy import keep  # only an evening needs it

    return keep.presenting(on_fail="pass")
