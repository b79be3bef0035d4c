"""Saved games: the journal, its files, and opening them again."""
