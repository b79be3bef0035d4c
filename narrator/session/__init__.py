"""The loop that owns a game, with its journal and scenario runner."""
