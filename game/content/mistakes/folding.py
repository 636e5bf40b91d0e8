"""Folds the problems that one wrong name causes into one, which lists the other places."""

import re
from collections.abc import Hashable, Iterable
from dataclasses import replace

from game.content.names import plain
from game.errors import Problem

_MISSING = re.compile(
    r"`([^`]+)` is (?:unknown here|still used here|not carried)(?!, and as a new one)"
    r"|(?:no [\w ]+ is named|there is no \w+) `([^`]+)`"
    r"|^flags\.(.+): no mission sets it"
)
_MISFIT = re.compile(r"`([^`]+)` is an? [\w ,]+, (?:and|which) .*")


def folded(problems: Iterable[Problem]) -> list[Problem]:
    """Each is kept in the place of the first of its kind. Folded ones can be folded again."""
    singles = dict.fromkeys(
        replace(it, likewise=()) for first in problems for it in (first, *first.likewise)
    )
    missing = set(filter(None, map(missing_name, singles)))
    groups: dict[Hashable, list[Problem]] = {}
    for it in singles:
        groups.setdefault(_mistake_of(it, missing), []).append(it)
    return [*map(_as_one, groups.values())]


def missing_name(problem: Problem) -> str:
    """The name that a problem says nothing has, or "" if it is about something else."""
    found = _MISSING.search(problem.cause)
    return plain(next(filter(None, found.groups()))) if found else ""


def _mistake_of(problem: Problem, missing: set[str]) -> Hashable:
    """A name that is missing may still belong to a thing of another sort, such as a goal."""
    if name := missing_name(problem):
        return name
    if misfit := _MISFIT.search(problem.cause):
        return plain(misfit[1]) if plain(misfit[1]) in missing else (misfit[0],)
    return problem


def _as_one(uses: list[Problem]) -> Problem:
    """It is told at the first line of the first file, by words that call the name missing."""
    files = [*dict.fromkeys(it.file for it in uses)]
    ordered = sorted(uses, key=lambda it: (files.index(it.file), it.line or 0))
    first = next(filter(missing_name, ordered), ordered[0])
    return replace(first, likewise=tuple(it for it in ordered if it is not first))
