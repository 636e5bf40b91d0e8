"""Special ticks. They have their own module, so that every entity can import them."""

NEVER = -(10**9)
"""The tick of something that has not happened."""
FOR_EVER = 10**15
"""The end tick of something that never ends."""
