"""Keeping a laptop awake and unlocked, or the night's keys would go into its password box."""

from contextlib import AbstractContextManager


def keep_awake() -> AbstractContextManager[object]:
    """Does nothing where there is no desktop to ask."""
    from wakepy import keep  # only an evening needs it

    return keep.presenting(on_fail="pass")
