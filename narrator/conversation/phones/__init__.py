"""Phones as an input: the focus becomes their pages, and their taps become drafts."""
