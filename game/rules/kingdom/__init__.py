"""The real-time kingdom game."""
