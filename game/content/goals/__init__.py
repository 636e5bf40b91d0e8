"""Whether a level's goals can be met."""
