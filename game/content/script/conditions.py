"""The questions that a script can ask about a running game."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from game.content.fields import Count, OneOrMore, Positive, Whole, definition, given_keys
from game.content.script.references import Names
from game.content.script.subjects import About, Sieve
from game.content.stances import Relation

QUALIFIERS = {"by": ("entered", "held"), "level": ("built",)}
"""Keys that go with a question, and the questions that take each."""
COUNTS = ("entered", "standing", "owns", "built", "died", "flag", "answer", "event", "known")
"""The questions whose answer is a number, and not just yes or no."""
BOUNDS = ("at_least", "at_most")


@definition
class Condition:
    """One question about the game. Give one key, with any that say they go with it."""

    seconds: Count | None = None
    """This much time has passed since the start."""
    seen: Annotated[str, Names.SPOT] = ""
    """The building, unit, chest, place or region of this name is in sight, or is a building or
    a chest that has been found."""
    entered: Annotated[str, Names.REGION] = ""
    """Counts the crown's heroes in the region of this name."""
    fallen: Annotated[str, Names.THING] = ""
    """A building or unit of this name has been destroyed or killed."""
    standing: Annotated[str, Names.THING] = ""
    """Counts the buildings and units of this name that are on the map."""
    owns: Annotated[str, Names.THING] = ""
    """Counts the crown's own buildings and units of this name."""
    opened: Annotated[str, Names.CHEST] = ""
    """A chest of this name has been opened."""
    held: Annotated[str, Names.RELIC] = ""
    """One of the crown's heroes bears this relic."""
    home: Annotated[str, Names.RELIC] = ""
    """This relic has been brought to the crown's castle, for a `recover` goal."""
    built: Annotated[str, Names.BUILDING_KIND] = ""
    """Counts the crown's finished buildings of this kind."""
    died: Annotated[str, Names.UNIT_KIND] = ""
    """Counts the units of this kind that have died, whoever's they were."""
    gold: Positive | None = None
    """The treasury holds at least this much."""
    heroes: Positive | None = None
    """The crown has at least this many heroes."""
    trips: Positive | None = None
    """The crown's caravans have completed at least this many trips."""
    lairs_left: Count | None = None
    """At most this many lairs stand. One that sits on a `treasure` does not count."""
    goal: Annotated[str, Names.GOAL] = ""
    """The goal of this name is met."""
    failed: Annotated[str, Names.GOAL] = ""
    """The goal of this name has failed."""
    flag: Annotated[str, Names.FLAG] = ""
    """The number that this flag holds."""
    answer: Annotated[str, Names.ANSWER] = ""
    """Counts the times that the answer of this name has been given."""
    event: Annotated[str, Names.EVENT] = ""
    """Counts the times that the event of this name has run to its end."""
    repelled: Annotated[str, Names.EVENT] = ""
    """The event of this name is over, and every wave that it sent, or that comes `after` it,
    is beaten."""
    stance: Relation | None = None
    """Two crowns stand so to each other."""
    difficulty: Annotated[str, Names.DIFFICULTY] = ""
    """The game is played on this difficulty."""
    known: About | None = None
    """Counts the heroes, buildings, lairs or monsters that fit, of those that the crown knows."""
    subject: Sieve | None = None
    """The event's subject is still there, as far as the crown can see, and fits this. Write `{}`
    to ask only whether it is there."""
    edict: Annotated[str, Names.EDICT] = ""
    """This edict is in force."""
    offered: Annotated[str, Names.OFFER] = ""
    """The level offers the crown this building or spell."""
    heroes_lost: Positive | None = None
    """At least this many of the crown's heroes have fallen."""
    all: OneOrMore["Condition"] = ()
    """Each of these holds."""
    any: OneOrMore["Condition"] = ()
    """At least one of these holds."""
    not_: "Condition | None" = None
    """This does not hold."""

    by: Annotated[str, Names.UNIT] = ""
    """With `entered`: count the units of this name, instead of the heroes. With `held`: only the
    hero of this name."""
    level: Positive = 1
    """With `built`: count only those of this level or higher."""
    at_least: Whole | None = None
    """With a count or a flag: the least for which it holds. With neither bound, that is 1."""
    at_most: Whole | None = None
    """With a count or a flag: the most for which it holds."""

    @cached_property
    def questions(self) -> list[str]:
        """The keys that ask something. A sound condition has one."""
        return [it for it in given_keys(self) if it not in (*QUALIFIERS, *BOUNDS)]

    def parts(self) -> Iterator[tuple[tuple[str | int, ...], "Condition"]]:
        """Itself and every condition inside it, each with the keys that lead there."""
        yield (), self
        inner: list[tuple[tuple[str | int, ...], Condition]] = [
            *((("all", index), it) for index, it in enumerate(self.all)),
            *((("any", index), it) for index, it in enumerate(self.any)),
        ]
        for keys, each in [*inner, (("not",), self.not_)] if self.not_ else inner:
            yield from (((*keys, *rest), it) for rest, it in each.parts())
