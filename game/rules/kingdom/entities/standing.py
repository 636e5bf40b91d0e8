"""The states of a tile's fog, of a goal, and of a crown's game."""

from enum import IntEnum, StrEnum


class Fog(IntEnum):
    UNSEEN = 0
    REMEMBERED = 1
    IN_SIGHT = 2


class Outcome(StrEnum):
    RUNNING = "running"
    VICTORY = "victory"
    DEFEAT = "defeat"


class GoalState(StrEnum):
    OPEN = "open"
    MET = "met"
    FAILED = "failed"
    UNSET = "unset"
    """An event has yet to add it, or has dropped it."""
