"""The screens of a mission."""
