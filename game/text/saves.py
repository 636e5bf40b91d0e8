"""Saved games, in words."""

from game.storage.playthroughs import Slot
from game.storage.save_folder import SaveFile
from game.storage.saves import Summary
from game.text import _, mark
from game.text.figures import clock

_SLOTS = {
    Slot.QUICK: mark("Quick save"),
    Slot.MISSION_QUICK: mark("Quick save in a tavern’s mission"),
    Slot.AUTOSAVE: mark("Autosave"),
    Slot.LEFT_OFF: mark("Where you left off"),
    Slot.ENDING: mark("How it ended"),
    Slot.BEFORE_MISSION: mark("Before the tavern’s mission"),
    Slot.BEFORE_REWIND: mark("Before the rewind"),
    Slot.BEFORE_LOAD: mark("Before loading another save"),
    Slot.BEFORE_RESTART: mark("Before starting again"),
}


def save_title(save: SaveFile) -> str:
    if save.slot:
        return _(_SLOTS[save.slot])
    return (save.summary.name if save.summary else "") or save.path.stem


def game_title(save: SaveFile) -> str:
    """A tavern's mission goes by the name of its campaign."""
    return _(save.summary.realm or save.summary.mission) if save.summary else save.path.stem


def moment_words(summary: Summary | None) -> str:
    if not summary:
        return _("It cannot be read. Click to see why.")
    if summary.day:
        return _("{mission}, on day {day}").format(mission=_(summary.mission), day=summary.day)
    return _("{mission}, after {time}").format(mission=_(summary.mission), time=clock(summary.tick))


def progress_words(summary: Summary | None) -> str:
    if not summary:
        return ""
    return _("Day {day}").format(day=summary.day) if summary.day else clock(summary.tick)
