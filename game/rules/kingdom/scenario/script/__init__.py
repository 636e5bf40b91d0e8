"""Runs the events that a level scripts."""
