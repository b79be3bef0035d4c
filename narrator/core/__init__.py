"""The vocabulary that games, tables and devices share. Standard library only."""
