"""Goals that exclude each other: one must keep what another needs to fall."""

from game.content.catalogue import Content
from game.content.goals.kinds import GOALS, is_against_every_lair, kept_throughout
from game.content.goals.rule import Fate
from game.content.levels.level import Level
from game.content.levels.mission import Goal


def contradiction(content: Content, level: Level, place: int) -> str:
    """The name over which the goal at `place` conflicts with an earlier goal of its way to win.

    The later goal is blamed, so that the fault points at a plan's goal rather than a shared one.
    """
    goals = level.mission.all_goals
    if not goals[place].is_certain:
        return ""
    way = next(it for it in level.mission.ways if place in it)
    pairs = ((goals[it], goals[place]) for it in way[: way.index(place)] if not goals[it].later)
    names = (
        _conflict(content, level, one, other) or _conflict(content, level, other, one)
        for one, other in pairs
    )
    return next(filter(None, names), "")


def _conflict(content: Content, level: Level, keep: Goal, other: Goal) -> str:
    if not (kept := kept_throughout(keep)):
        return ""
    # A kept object may fall after the keep's deadline, if that leaves time for the other goal.
    is_released = keep.deadline_seconds and not (
        0 < other.deadline_seconds <= keep.deadline_seconds + other.seconds
    )
    doomed = {other.after, *(other.targets if GOALS[other.kind].fate is Fate.FALL else ())}
    if is_against_every_lair(other):
        doomed = {it.name for it in level.buildings if content.buildings[it.kind].lair}
    if other.crown and GOALS[other.kind].fate is Fate.FALL:
        doomed = {it.name for it in level.things if it.owner == other.crown}
    return "" if is_released else next((it for it in kept if it in doomed), "")
