"""Skirmish levels. Only whole numbers shape them, so a recipe gives one level on every platform."""
