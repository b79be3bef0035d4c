"""Scenario files, played through the real loop on a virtual clock."""
