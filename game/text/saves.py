"""Saved games, in words."""

import os
from pathlib import Path

from game.content.mods import mod_holding
from game.storage.playthroughs import Slot
from game.storage.save_folder import SaveFile
from game.storage.saves import Summary
from game.text import _, mark, mod_text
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
    summary = save.summary
    return _level_name(summary.realm or summary.mission, summary) if summary else save.path.stem


def moment_words(summary: Summary | None) -> str:
    if not summary:
        return _("It cannot be read. Click to see why.")
    name = _level_name(summary.mission, summary)
    if summary.day:
        return _("{mission}, on day {day}").format(mission=name, day=summary.day)
    return _("{mission}, after {time}").format(mission=name, time=clock(summary.tick))


def _level_name(name: str, summary: Summary) -> str:
    """A mod's level is named by that mod's translation, if it is still there."""
    is_there = os.path.isfile(summary.source)  # noqa: PTH113 - Path.is_file can raise
    return mod_text(mod_holding(Path(summary.source)) if is_there else None, name)


def progress_words(summary: Summary | None) -> str:
    if not summary:
        return ""
    return _("Day {day}").format(day=summary.day) if summary.day else clock(summary.tick)
