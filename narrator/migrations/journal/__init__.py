"""Journals of versions 1 and 2, rewritten for the games' flows of today."""
