"""A level's script: its events, their conditions and steps, and dialogue."""
