"""Keypads and keyboards."""

from narrator.keys.open import Keys, open_keys

__all__ = ["Keys", "open_keys"]
