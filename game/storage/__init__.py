"""Saves, recordings, settings and progress."""
