"""The questions that a campaign can ask about the story so far."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from game.content.fields import OneOrMore, Whole, definition, given_keys
from game.content.script.conditions import BOUNDS
from game.content.yaml_file import KeyPath


@definition
class Requirement:
    """One question about the campaign so far. Give one key, with any bounds."""

    won: OneOrMore[str] = ()
    """These missions are all won, or as many as `at_least` says. An act stands for its missions."""
    flag: str = ""
    """This carried flag is 1 or more, or is within the bounds."""
    all: OneOrMore["Requirement"] = ()
    """Each of these holds."""
    any: OneOrMore["Requirement"] = ()
    """At least one of these holds."""
    not_: "Requirement | None" = None
    """This does not hold."""
    at_least: Whole | None = None
    """With `won` or `flag`: the least for which it holds."""
    at_most: Whole | None = None
    """With `won` or `flag`: the most for which it holds."""

    @cached_property
    def questions(self) -> list[str]:
        """The keys that ask something. A sound requirement has one."""
        return [it for it in given_keys(self) if it not in BOUNDS]

    def admits(self, count: int, usual_least: int) -> bool:
        """Whether a count is within the bounds. With neither, it must be `usual_least` or more."""
        if self.at_least is None and self.at_most is None:
            return count >= usual_least
        is_enough = self.at_least is None or count >= self.at_least
        return is_enough and (self.at_most is None or count <= self.at_most)


def parts_of(
    requirements: Iterable[Requirement], at: KeyPath = ()
) -> Iterator[tuple[KeyPath, Requirement]]:
    """Each of these and every requirement inside them, with the keys that lead there."""
    for index, each in enumerate(requirements):
        yield from _with_inner(each, (*at, index))


def _with_inner(it: Requirement, at: KeyPath) -> Iterator[tuple[KeyPath, Requirement]]:
    yield at, it
    yield from parts_of(it.all, (*at, "all"))
    yield from parts_of(it.any, (*at, "any"))
    if it.not_:
        yield from _with_inner(it.not_, (*at, "not"))
