"""The goal of a last stand: beating every wave, from the start or after a named object's fall."""

from dataclasses import replace

from game.content.catalogue import Content
from game.content.goals.kinds import survive
from game.content.levels.level import Level
from game.content.levels.mission import Goal
from game.content.translatable import mark
from game.content.yaml_file import Problems


def _problems(goal: Goal, level: Level, content: Content) -> Problems:
    if all(wave.after != goal.after for wave in level.mission.waves):
        which = f"with `after: {goal.after}`" if goal.after else "without `after`"
        yield (), f"it has no wave to repel; add one to `waves`, {which}"


def _words(goal: Goal) -> str:
    if goal.after:
        return mark("Once {after} has fallen, beat every wave")
    return mark("Beat every wave")


RULE = replace(
    survive.RULE,
    needs=(),
    problems=_problems,
    progress=lambda goal, facts: facts.waves_after(goal.after),
    icon="wave",
    words=_words,
    counts_down=False,
)
