"""Keypads and keyboards."""
