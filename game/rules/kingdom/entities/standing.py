"""What a crown sees of a tile, and how its game and its goals stand."""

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
