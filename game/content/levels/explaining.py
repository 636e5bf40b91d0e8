"""Rewords a mission's mistakes by what is on the map, and drops those that follow from others."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import reduce
from pathlib import Path
from typing import Any

from game import limits
from game.content.goals.kinds import GOALS
from game.content.goals.rule import Fate
from game.content.levels.files import mission_path
from game.content.levels.level import Level
from game.content.levels.mission import Goal
from game.content.levels.placing import Placing
from game.content.levels.unknown_names import UnknownName
from game.content.mistakes.sorts import misfit, sort_of
from game.content.mods import data_files
from game.content.names import closest, listed, plain, unknown_in
from game.content.yaml_file import KeyPath, Problems
from game.errors import InputError, Problem
from game.tiled import TiledMap

_GROUND_STEPS = "show_layer", "hide_layer", "place", "remove"


def explained(faults: Problems, level: Level, placing: Placing, *, is_whole: bool) -> Problems:
    """`is_whole` is false if some of the mission's keys were unknown, and so were left out."""
    for keys, words in faults:
        if not isinstance(words, UnknownName):
            if is_whole and not (placing.misnamed and words.startswith("the map has no")):
                yield keys, words
        elif words.name not in placing.misnamed:
            better = _of_a_wrong_sort(keys, words, level, placing)
            is_a_slip = closest(words.name, words.known)
            if better or is_a_slip or (is_whole and not placing.has_nameless_markers):
                yield keys, better or words


def apart_from_mods(problems: Iterable[Problem], mods: Sequence[Path]) -> list[Problem]:
    """Of the problems found without some mods' data, the names that those cannot define either."""
    words = _words_in(path for mod in mods for path in data_files(mod))
    named = ((it, re.findall(r"\w+", plain(unknown_in(it.cause)))) for it in problems)
    return [problem for problem, names in named if names and words.isdisjoint(names)]


def may_change_the_ground(tiled: TiledMap) -> bool:
    """Whether a mission that cannot be read seems to change the land, or what stands on it."""
    words = _words_in([mission_path(tiled.path, tiled.properties)])
    has_a_script = not words.isdisjoint(("events", "when", "then"))
    return has_a_script and any(get_close_matches(it, words, 1, 0.8) for it in _GROUND_STEPS)


def _words_in(paths: Iterable[Path]) -> set[str]:
    text = b""
    for path in paths:
        with suppress(OSError, InputError):
            text += limits.read_bytes(path)
    return set(re.findall(r"\w+", text.decode(errors="ignore").replace("\0", "").casefold()))


def _of_a_wrong_sort(keys: KeyPath, words: UnknownName, level: Level, placing: Placing) -> str:
    name, known, content = words.name, words.known, placing.content
    fix, sorts = words.partition("; ")[2], placing.sorts_by_name
    if not sorts.keys() >= known.keys():  # an id is needed, and not the name of an object
        return misfit(name, known, content) if sort_of(name, content) else ""
    if name in sorts and not sorts[name]:
        return f"the object named `{name}` has no class; set its Class (or Type) in Tiled"
    if name in sorts:
        sort = sort_of(sorts[name], content) or f"a {sorts[name]}"
        goal = _goal_at(keys, level)
        if goal and GOALS[goal.kind].fate is Fate.FALL:
            for kind, rule in GOALS.items():
                if rule.fate is Fate.FALL and name in rule.target_names(level, content):
                    return f"`{name}` is {sort}, which `{goal.kind}` does not take; use `{kind}`"
            if (owner := max((it.owner for it in level.things if it.name == name), default=0)) > 1:
                war = f"add `stances: [{{with: {owner}, is: war}}]`, or declare it in an event"
                return f"`{name}` belongs to crown {owner}, with which no war can come; {war}"
        fix = fix if known else "name an object of a class that does"
        return f"`{name}` is {sort}, which does not fit here; {fix}"
    if plain(name) in content.units or plain(name) in content.buildings:
        theirs = [it for it in known if sorts[it] == plain(name)]
        fix = (
            f"write {listed(theirs)}" if theirs else "give the object a Name in Tiled, and use that"
        )
        return f"`{name}` is a class, and this needs the name of an object on the map; {fix}"
    return ""


def _goal_at(keys: KeyPath, level: Level) -> Goal | None:
    def step(outer: Any, key: str | int) -> Any:
        return getattr(outer, key, None) if isinstance(key, str) else outer and outer[key]

    goal = reduce(step, keys[:-1], level.mission) if keys[-1] == "targets" else None
    return goal if isinstance(goal, Goal) else None
