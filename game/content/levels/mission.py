"""The YAML beside a map: its story, goals, hints, waves and events."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Annotated, Protocol

from pydantic import Field

from game.content.definitions.buildings import BuildingType
from game.content.fields import Choice, Count, Positive, Several, definition


class GoalKind(Choice):
    # Each has a module of its name in `game.content.goals.kinds`.
    DESTROY = "destroy"
    SLAY = "slay"
    SURVIVE = "survive"
    HOLD_GOLD = "hold_gold"
    RAISE = "raise"
    KEEP = "keep"
    TRADE = "trade"


@definition
class Goal:
    kind: GoalKind
    targets: tuple[str, ...] = ()
    """Names of map objects. To destroy none in particular is to destroy every lair."""
    seconds: Count = 0
    after: str = ""
    """The seconds count from the fall of what has this name."""
    gold: Count = 0
    trips: Count = 0
    building: str = ""
    level: Positive = 1
    deadline_seconds: Count = 0
    text: str = ""
    """Replaces the wording that the game would make up."""


class GoalFacts(Protocol):
    """What a goal may ask about one crown in a running game. `scenario.goal_facts` answers."""

    def gold(self) -> int:
        """The gold in the treasury."""

    def caravan_trips(self) -> int:
        """The number of trips that the crown's caravans have completed."""

    def best_level(self, building: str) -> int:
        """The highest level among the crown's buildings of this kind, or 0 if it has none."""

    def seconds_since(self, fall_of: str) -> int:
        """Whole seconds since the named object fell: 0 until then. With no name, since tick 0."""

    def targets_at_start(self, goal: Goal) -> int:
        """How many targets the goal had when the level began."""

    def targets_left(self, goal: Goal) -> int:
        """How many of the goal's targets still stand."""


@definition
class Plan:
    """One of several ways to win."""

    name: str
    goals: Several[Goal]


@definition
class Hint:
    """It is given while all that it names holds, and no earlier hint is."""

    text: str
    after: str = ""
    """It waits for the fall of what has this name, and its seconds count from then."""
    after_seconds: Count = 0
    before_seconds: Count = 0
    """It is not given from this time on. 0 is no limit."""
    has: tuple[str, ...] = ()
    """Kinds of building that are finished."""
    lacks: tuple[str, ...] = ()
    """Kinds of building that are not even begun."""
    fewer: dict[str, Positive] = field(default_factory=dict)
    """Kinds of building of which fewer than so many are begun."""
    heroes_from: Count = 0
    heroes_below: Count = 0
    gold_from: Count = 0
    found: str = ""
    """A named enemy that is known, and has no bounty on it."""
    unfound: str = ""
    """A named enemy that is still to be found, while no bounty is posted."""
    gone: tuple[str, ...] = ()
    """Named enemies that have fallen."""
    standing: tuple[str, ...] = ()
    """Named enemies that have not."""


@definition
class Wave:
    at_seconds: Positive
    place: str
    units: dict[str, Positive]
    text: str = ""
    after: str = ""
    """The seconds count from the fall of what has this name, and not from the start."""


@definition
class Trigger:
    """Give one of these. Names are those of map objects."""

    seconds: Count | None = None
    seen: str = ""
    """It has come into sight."""
    entered: str = ""
    """A hero has set foot in this region."""
    fallen: str = ""


@definition
class Band:
    place: str
    units: dict[str, Positive]


@definition
class Deeds:
    """Give any of these."""

    hint: str = ""
    wave: Band | None = None
    """It is announced at once, with the hint if there is one, and comes 30 s later."""
    reveal: str = ""
    """The land about this object is in sight for a while."""
    gold: Count = 0


@definition
class Scripted:
    """It happens once."""

    when: Trigger
    delay_seconds: Count = 0
    then: Deeds


@definition
class Mission:
    """The YAML file beside a map."""

    name: str
    story: str = ""
    hint: str = ""
    victory_text: str = ""
    gold: Count
    buildable: tuple[str, ...] | None = None
    """Left out, every building that has a price is offered."""
    goals: tuple[Goal, ...] = ()
    """All are needed, whichever plan is followed."""
    plans: Annotated[tuple[Plan, ...], Field(max_length=3)] = ()
    hints: tuple[Hint, ...] = ()
    roster: tuple[str, ...] = ()
    """The monsters that the briefing names as roaming the map."""
    waves: tuple[Wave, ...] = ()
    events: tuple[Scripted, ...] = ()
    random_events: bool = True
    hostile_events: bool = False
    """Whether random events may bring monsters, unannounced."""
    spells: tuple[str, ...] | None = None
    """Left out, every spell is offered."""

    @property
    def all_goals(self) -> tuple[Goal, ...]:
        """The shared ones, and then each plan's."""
        return (*self.goals, *(goal for plan in self.plans for goal in plan.goals))

    @property
    def ways(self) -> list[list[int]]:
        """For each way to win, the places of its goals in `all_goals`. Without plans it has one."""
        shared = list(range(len(self.goals)))
        return [[*shared, *self.places_of_plan(it)] for it in range(len(self.plans))] or [shared]

    @property
    def wave_texts(self) -> list[str]:
        """Of the waves, and then of the events: a warning names its place in this list."""
        return [*(wave.text for wave in self.waves), *(it.then.hint for it in self.events)]

    def places_of_plan(self, plan: int) -> range:
        """Where its goals stand in `all_goals`."""
        first = len(self.goals) + sum(len(each.goals) for each in self.plans[:plan])
        return range(first, first + len(self.plans[plan].goals))

    def offered_spells(self, spells: Iterable[str]) -> list[str]:
        return list(spells if self.spells is None else self.spells)

    def offers(self, buildings: Mapping[str, BuildingType]) -> list[str]:
        kinds = buildings if self.buildable is None else self.buildable
        types = {kind: buildings[kind] for kind in kinds}
        return [
            kind for kind, it in types.items() if it.levels[0].price and not (it.seat or it.lair)
        ]
