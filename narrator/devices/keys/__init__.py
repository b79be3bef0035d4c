"""Keypads and keyboards."""

from narrator.devices.keys.open import Keys, open_keys

__all__ = ["Keys", "open_keys"]
