"""Apart, so that each kind of entity can import it."""

NEVER = -(10**9)
"""The tick of something that has not happened."""
FOR_EVER = 10**15
"""The tick at which something ends that does not end."""
