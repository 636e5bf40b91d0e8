"""Builds the game as a program that needs no Python. docs/bundling.md describes it."""
