"""Rewriting what earlier releases stored into today's formats."""
