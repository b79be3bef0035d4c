"""Folders, files that users write, and downloaded models."""
