"""Chooses the level that follows a victory, and the closing text at the end of the story."""

from typing import NamedTuple

from game.content.levels.files import REALM, Listing, built_in_levels, level_name
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.view import CrownView
from game.storage.progress import Progress
from game.text import _

_STORY, _CHALLENGE = "story", "challenge"


class Onward(NamedTuple):
    next_level: str = ""
    """The next level's id, or "" if none is left to win."""
    lines: tuple[str, ...] = ()
    """Closing lines for the recap, both on screen and in its text file."""


def onward_from(view: CrownView, progress: Progress) -> Onward:
    """What follows this game. Empty unless it is a victory in a built-in level."""
    levels = built_in_levels()
    this = next((it for it in levels if it.id == view.level.id), None)
    if not this or view.outcome is not Outcome.VICTORY:
        return Onward()
    unwon = [it for it in progress.offers(levels) if it.id not in progress.levels and it != this]
    # The story comes first, and what follows this level before what was skipped.
    left = sorted(unwon, key=lambda it: (it.kind != _STORY, levels.index(it) < levels.index(this)))
    untold = [it for it in left if it.kind == _STORY]
    story = [it for it in levels if it.kind == _STORY]
    is_an_ending = this == story[-1] or (this in story and not untold)
    lines = (_story_words(untold), *_ahead_words(left)) if is_an_ending else ()
    return Onward(left[0].id if left else "", lines)


def _story_words(untold: list[Listing]) -> str:
    if not untold:
        return _("The story is told. From the ford to the sea, the realm is at peace.")
    return _("The story is not over. Still to be won: {levels}.").format(levels=_names(untold))


def _ahead_words(left: list[Listing]) -> list[str]:
    challenges, realms = ([it for it in left if it.kind == kind] for kind in (_CHALLENGE, REALM))
    trials = _("Open now are the challenges: {levels}.").format(levels=_names(challenges))
    skirmish = _("Skirmish makes a new land to win each time, from a code that you can share.")
    campaign = _(
        "Ahead lies the realm campaign, where you lead lords, castles and hosts: {levels}."
    ).format(levels=_names(realms))
    return [trials] * bool(challenges) + [skirmish] + [campaign] * bool(realms)


def _names(levels: list[Listing]) -> str:
    return ", ".join(_(level_name(it.path)) for it in levels)
