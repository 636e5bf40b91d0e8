"""Generates skirmish levels. Integer arithmetic keeps them the same on every platform."""
