"""Petitions: questions that arise from the game, and are put to a crown every few minutes."""

from collections.abc import Mapping
from functools import cached_property

from game.content.fields import Count, OneOrMore, Positive, Text, definition
from game.content.script.conditions import Condition
from game.content.script.program import Program
from game.content.script.steps import Line, Scripted, Step
from game.content.script.subjects import About

ALL, MILD = "all", "mild"
"""The words of a level's `petitions` that stand for many."""


@definition
class Petition:
    """A line with answers, which never stops the game. It is written as a level's dialogue is, but
    can name nothing on a map."""

    name: Text
    """Its title."""
    about: About | None = None
    """Its subject. It comes only if the crown knows of one that fits."""
    if_: Condition | None = None
    """It comes only while this holds."""
    weight: Count = 1
    """How likely it is, against the others that fit. 0 turns it off."""
    mild: bool = False
    """It is gentle enough for a first game, and a level with `petitions: mild` has it."""
    once: bool = False
    """It never comes twice to one crown. Others do, once no fresh one fits."""
    replaces: OneOrMore[str] = ()
    """Random events in `fortunes` that do not happen in a level that has this petition."""
    say: Line
    """What is asked. An answer that waits, and then has another `say`, brings it back later."""


@definition
class PetitionRules:
    first_seconds: Positive = 75
    """When the first petition comes."""
    least_gap_seconds: Positive = 120
    """The least time from one to the next."""
    most_gap_seconds: Positive = 170
    """The most time from one to the next, if one fits."""
    answer_seconds: Positive = 60
    """How long one waits for its answer, unless its line has `seconds`."""
    quiet_seconds: Positive = 15
    """How long none comes after an answer, a line of the mission, or a blow in a boss fight."""
    boss_delay_seconds: Count = 30
    """The longest that a boss fight holds back one that is due."""
    wilds_distance: Positive = 36
    """How many tiles from the castle a chest in the `wilds` lies, if so much is explored."""


class Docket(Program):
    """All petitions as one script, in which each is an event of one step."""

    def __init__(self, petitions: Mapping[str, Petition]) -> None:
        self.ids, self.petitions = list(petitions), list(petitions.values())
        at_once = Condition(seconds=0)
        super().__init__(
            [
                Scripted(when=at_once, if_=it.if_, about=it.about, then=(Step(say=it.say),))
                for it in self.petitions
            ],
            [("petitions", it) for it in petitions],
        )

    def _start(self, index: int) -> list[int]:
        return [self._add(self.events[index].then[0], index, self.homes[index])]

    def steps_of(self, index: int) -> list[Step]:
        return [it.step for it in self.within(self.starts[index])]

    @cached_property
    def hostile(self) -> frozenset[int]:
        """Those that may bring monsters of their own."""
        return frozenset(it.event for it in self.using("raid"))

    def of_level(self, wanted: tuple[str, ...], *, hostile: bool) -> list[int]:
        """The places of those that a level has."""
        return [
            index
            for index, (name, it) in enumerate(zip(self.ids, self.petitions, strict=True))
            if it.weight
            and (ALL in wanted or name in wanted or (it.mild and MILD in wanted))
            and (hostile or index not in self.hostile)
        ]
