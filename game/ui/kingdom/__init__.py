"""The panels of a mission."""
