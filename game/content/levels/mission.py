"""The YAML beside a map: its story, goals, hints, waves and events."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Annotated, Protocol

from pydantic import Field

from game.content.definitions.buildings import BuildingType
from game.content.fields import Choice, Count, Positive, Several, Text, definition
from game.content.ranges import Range
from game.content.rulers import STEWARD


class GoalKind(Choice):
    # Each has a module of its name in `game.content.goals.kinds`.
    DESTROY = "destroy"
    SLAY = "slay"
    SURVIVE = "survive"
    REPEL = "repel"
    HOLD_GOLD = "hold_gold"
    RAISE = "raise"
    KEEP = "keep"
    TRADE = "trade"


@definition
class Goal:
    kind: GoalKind
    targets: tuple[str, ...] = ()
    """Names of map objects. A `destroy` goal without any is to destroy every lair."""
    seconds: Count = 0
    after: str = ""
    """The name of a map object. The seconds, or the waves to repel, count from its fall."""
    gold: Count = 0
    trips: Count = 0
    building: str = ""
    level: Positive = 1
    deadline_seconds: Count = 0
    text: Text = ""
    """Replaces the wording that the game generates."""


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

    def waves_after(self, fall_of: str) -> tuple[int, int]:
        """How many of the waves with this `after` are beaten, and how many there are."""

    def targets_at_start(self, goal: Goal) -> int:
        """How many targets the goal had when the level began."""

    def targets_left(self, goal: Goal) -> int:
        """How many of the goal's targets still stand."""


@definition
class Plan:
    """One of several ways to win."""

    name: Text
    goals: Several[Goal]


@definition
class Hint:
    """Advice that is shown while all its conditions hold, unless an earlier hint is shown."""

    text: Text
    after: str = ""
    """The name of a map object. The hint waits for its fall, and its seconds count from then."""
    after_seconds: Count = 0
    before_seconds: Count = 0
    """The hint is not shown from this time on. 0 means no limit."""
    has: tuple[str, ...] = ()
    """Kinds of building that are finished."""
    lacks: tuple[str, ...] = ()
    """Kinds of building of which none has been started."""
    fewer: dict[str, Positive] = field(default_factory=dict)
    """Kinds of building of which fewer than the given number have been started."""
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
    """Named enemies that have not fallen."""


@definition
class Wave:
    at_seconds: Positive
    place: str
    units: dict[str, Positive]
    text: Text = ""
    after: str = ""
    """The name of a map object. The seconds count from its fall, instead of from the start."""


@definition
class Condition:
    """What sets a scripted event off. Give exactly one key. Names are those of map objects."""

    seconds: Count | None = None
    seen: str = ""
    """The name of an object. The event fires when it comes into sight."""
    entered: str = ""
    """The name of a region. The event fires when a hero enters it."""
    fallen: str = ""


@definition
class Band:
    place: str
    units: dict[str, Positive]


@definition
class Deeds:
    """What a scripted event does. Give one or more keys."""

    hint: Text = ""
    wave: Band | None = None
    """A wave that is announced at once, with the hint if there is one, and arrives 30 s later."""
    reveal: str = ""
    """The name of an object. The land round it is revealed for a while."""
    gold: Count = 0


@definition
class Scripted:
    """A scripted event, which happens once."""

    when: Condition
    delay_seconds: Count = 0
    then: Deeds


@definition
class Rival:
    """Who rules one of the other crowns."""

    owner: Annotated[Positive, Range(least=2, most=4)]
    """The `owner` of its castle on the map."""
    ruler: str = STEWARD
    """The name of a ruler file, without `.yaml`: one of the game's, or in a mod's `rulers`."""


@definition
class Mission:
    """The YAML file beside a map."""

    name: Text
    story: Text = ""
    hint: Text = ""
    victory_text: Text = ""
    gold: Count
    buildable: tuple[str, ...] | None = None
    """The buildings on offer. If left out, every building that has a price is offered."""
    goals: tuple[Goal, ...] = ()
    """The goals that must all be met, whichever plan is followed."""
    plans: Annotated[tuple[Plan, ...], Field(max_length=3)] = ()
    hints: tuple[Hint, ...] = ()
    roster: tuple[str, ...] = ()
    """The monsters that the briefing names as roaming the map."""
    waves: tuple[Wave, ...] = ()
    events: tuple[Scripted, ...] = ()
    random_events: bool = True
    hostile_events: bool = False
    """Whether random events may bring monsters."""
    spells: tuple[str, ...] | None = None
    """The spells on offer. If left out, every spell is offered."""
    crowns: tuple[Rival, ...] = ()
    """A crown that is left out is ruled by the steward."""

    @property
    def all_goals(self) -> tuple[Goal, ...]:
        """The shared goals, followed by each plan's goals."""
        return (*self.goals, *(goal for plan in self.plans for goal in plan.goals))

    @property
    def ways(self) -> list[list[int]]:
        """For each way to win, the indices of its goals in `all_goals`.

        Without plans there is one way.
        """
        shared = list(range(len(self.goals)))
        return [[*shared, *self.places_of_plan(it)] for it in range(len(self.plans))] or [shared]

    @property
    def wave_texts(self) -> list[str]:
        """The texts of the waves and then of the events. A warning refers to one by its index."""
        return [*(wave.text for wave in self.waves), *(it.then.hint for it in self.events)]

    def places_of_plan(self, plan: int) -> range:
        """The indices of a plan's goals in `all_goals`."""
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
