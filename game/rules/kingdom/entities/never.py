"""Apart, so that each kind of entity can import it."""

NEVER = -(10**9)
"""The tick of something that has not happened."""
