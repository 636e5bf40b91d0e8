"""The YAML beside a map: its story, goals, hints, waves and events."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Annotated, Protocol

from pydantic import Field

from game import limits
from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.characters import Speaker
from game.content.definitions.tuning.fighting import Difficulty
from game.content.fields import Choice, Count, Few, OneOrMore, Positive, Several, Text, definition
from game.content.owners import PLAYER
from game.content.ranges import Range
from game.content.rulers import STEWARD
from game.content.script.program import Program
from game.content.script.references import Names
from game.content.script.steps import FlagValue, Scripted
from game.content.stances import Relation, Stance
from game.content.yaml_file import KeyPath

_Moment = Annotated[str, Names.MOMENT]
_Thing = Annotated[str, Names.THING]
_Monster = Annotated[str, Names.MONSTER_KIND]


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
    CLAIM = "claim"
    PAY = "pay"
    DEFEAT = "defeat"
    OUTLAST = "outlast"
    RECOVER = "recover"
    ESCORT = "escort"
    SCRIPTED = "scripted"


@definition
class Goal:
    """Something that the player must do, or may."""

    kind: GoalKind
    """What it asks for. Each kind takes only some of the other keys."""
    name: str = ""
    """The name by which events know it."""
    targets: tuple[str, ...] = ()
    """Names of map objects. A `destroy` goal without any is to destroy every lair."""
    count: Count = 0
    """How many of the `targets` are enough to `claim`. If left out, it is all of them."""
    seconds: Count = 0
    """How long to `survive`, or at most to `outlast` a crown."""
    after: _Moment = ""
    """The name of a map object or an event. The seconds, or the waves to repel, count from its
    fall, or from when the event is first set off."""
    gold: Count = 0
    """The sum to hold, or to `pay` in all."""
    each: Count = 0
    """The size of each instalment, in place of `gold`."""
    instalments: Few = 1
    """How many payments there are."""
    every_seconds: Count = 0
    """The time until the first payment falls due, and between one and the next."""
    trips: Count = 0
    """How many trips the caravans must have completed since the start."""
    building: str = ""
    """The kind of building to `raise`."""
    level: Positive = 1
    """The level that the building must reach."""
    to: Annotated[str, Names.DESTINATION] = ""
    """The name of the region, place or building to `escort` the targets to."""
    relics: OneOrMore[Annotated[str, Names.RELIC]] = ()
    """Ids of the relics to `recover`."""
    crown: Annotated[Count, Field(le=limits.CROWNS)] = 0
    """The number of the crown to `defeat` or `outlast`, or that gets what the goal must `pay`."""
    deadline_seconds: Count = 0
    """It fails if it is not met by then. A `keep` goal is met then instead."""
    optional: bool = False
    """The mission can be won without it, and is not lost with it."""
    hidden: bool = False
    """It counts from the start, but is shown only once it is met or an event reveals it."""
    later: bool = False
    """It does not count until an event adds it. Its seconds and its deadline run from then."""
    text: Text = ""
    """Replaces the wording that the game generates."""

    @property
    def is_certain(self) -> bool:
        """Whether the mission asks for it whatever happens."""
        return not (self.optional or self.later)

    def sum_of_first(self, instalments: int) -> int:
        """What so many of its payments come to."""
        return self.each * instalments or self.gold * instalments // self.instalments


class GoalFacts(Protocol):
    """What a goal may ask about one crown in a running game. `scenario.goal_facts` answers."""

    def gold(self) -> int:
        """The gold in the treasury."""

    def caravan_trips(self) -> int:
        """The number of trips that the crown's caravans have completed."""

    def instalments_paid(self) -> int:
        """How many of this goal's payments have been made."""

    def owns_all(self, name: str) -> bool:
        """Whether something of this name stands, and all that does is the crown's."""

    def has_fallen(self, crown: int) -> bool:
        """Whether another crown has lost its castle, or is otherwise out of the game."""

    def best_level(self, building: str) -> int:
        """The highest level among the crown's buildings of this kind, or 0 if it has none."""

    def seconds_run(self, goal: Goal) -> int:
        """Whole seconds since the goal's `after` came, or without one since the goal was set."""

    def waves_after(self, fall_of: str) -> tuple[int, int]:
        """How many of the waves with this `after` are beaten, and how many there are."""

    def targets_arrived(self, goal: Goal) -> int:
        """How many of the goal's targets are at its `to`."""

    def relics_home(self) -> Collection[str]:
        """The relics that lie in the crown's castle."""

    def targets_at_start(self, goal: Goal) -> int:
        """How many targets the goal had when the level began."""

    def targets_left(self, goal: Goal) -> int:
        """How many of the goal's targets still stand."""


@definition
class Plan:
    """One of several ways to win."""

    name: Text
    """Shown over its goals."""
    goals: Several[Goal]
    """The goals that it needs, besides the mission's own."""


@definition
class Hint:
    """Advice that is shown while all its conditions hold, unless an earlier hint is shown."""

    text: Text
    """The advice."""
    after: _Moment = ""
    """The name of a map object or an event. The hint waits for its fall, or for the event, and
    its seconds count from then."""
    after_seconds: Count = 0
    """The hint is not shown before this time."""
    before_seconds: Count = 0
    """The hint is not shown from this time on. 0 means no limit."""
    has: tuple[str, ...] = ()
    """Kinds of building that are finished."""
    lacks: tuple[str, ...] = ()
    """Kinds of building of which none has been started."""
    fewer: dict[str, Positive] = field(default_factory=dict)
    """Kinds of building of which fewer than the given number have been started."""
    heroes_from: Count = 0
    """The crown has at least this many heroes."""
    heroes_below: Count = 0
    """It has fewer heroes than this. 0 means no limit."""
    gold_from: Count = 0
    """The treasury holds at least this much."""
    found: _Thing = ""
    """A named enemy that is known, and has no bounty on it."""
    unfound: _Thing = ""
    """A named enemy that is still to be found, while no bounty is posted."""
    gone: tuple[_Thing, ...] = ()
    """Named enemies that have fallen."""
    standing: tuple[_Thing, ...] = ()
    """Named enemies that have not fallen."""


@definition
class Wave:
    """Monsters that attack the town at a set time. They are announced 30 s before."""

    at_seconds: Positive
    """When they come."""
    place: Annotated[str, Names.PLACE]
    """The name of the place where they appear."""
    units: dict[_Monster, Positive]
    """How many of each kind, before the difficulty's `wave_percent`."""
    text: Text = ""
    """The words that announce them."""
    after: _Moment = ""
    """The name of a map object or an event. The seconds count from its fall, or from when the
    event is first set off."""


@definition
class Rival:
    """One of the other crowns."""

    owner: Annotated[Positive, Range(least=2, most=4)]
    """The `owner` of its castle on the map."""
    ruler: str = STEWARD
    """The name of a ruler file, without `.yaml`: one of the game's, or in a mod's `rulers`."""
    races: bool | None = None
    """Whether it is set the mission's goals too, and wins by meeting them first. If left out, it
    is, unless a goal that is not optional names it as its `crown`."""


@definition
class Mission:
    """The YAML file beside a map."""

    name: Text
    """Its title."""
    story: Text = ""
    """Told in the briefing."""
    hint: Text = ""
    """A word of advice in the briefing."""
    victory_text: Text = ""
    """Told after a victory."""
    gold: Count
    """The treasury at the start, before the difficulty's `gold_percent`."""
    buildable: tuple[str, ...] | None = None
    """The buildings on offer. If left out, every building that has a price is offered."""
    goals: tuple[Goal, ...] = ()
    """The goals that must all be met, whichever plan is followed."""
    plans: Annotated[tuple[Plan, ...], Field(max_length=3)] = ()
    """Different ways to win. The goals of any one are enough."""
    hints: tuple[Hint, ...] = ()
    """Advice. The first whose conditions all hold is on show."""
    roster: tuple[_Monster, ...] = ()
    """The monsters that the briefing names as roaming the map."""
    waves: tuple[Wave, ...] = ()
    """The attacks that come by the clock."""
    characters: dict[str, Speaker] = field(default_factory=dict)
    """The people who speak in this level, by the id that a dialogue's `who` gives."""
    flags: dict[str, FlagValue] = field(default_factory=dict)
    """Flags, with the numbers that they start with. Any other starts at 0."""
    events: tuple[Scripted, ...] = ()
    """The level's script."""
    petitions: OneOrMore[str] = ()
    """The petitions that may come: `all`, the `mild` ones, or ids. If left out, none does."""
    random_events: bool = True
    """Whether the crown has strokes of good and bad fortune."""
    charters: Count = 0
    """How many charters a crown may take: one at the start, and one at each further level of its
    castle."""
    without_charters: tuple[str, ...] = ()
    """Ids of charters that are never drawn here."""
    hostile_events: bool = False
    """Whether random events and petitions may bring monsters."""
    spells: tuple[str, ...] | None = None
    """The spells on offer. If left out, every spell is offered."""
    music: str = ""
    """What plays instead of the usual music: a file or a folder in `music`, or a stock piece."""
    crowns: tuple[Rival, ...] = ()
    """A crown that is left out is ruled by the steward."""
    stances: tuple[Relation, ...] = ()
    """The crowns that start at war, or allied. All others start at peace."""

    @cached_property
    def script(self) -> Program:
        return Program(self.events)

    @property
    def is_beyond_estimates(self) -> bool:
        """Whether its choices may bring a crown any gold or arms."""
        return bool(self.charters or self.petitions or self.script.named_by("proclaim"))

    @cached_property
    def all_goals(self) -> tuple[Goal, ...]:
        """The shared goals, followed by each plan's goals."""
        return (*self.goals, *(goal for plan in self.plans for goal in plan.goals))

    @cached_property
    def goal_named(self) -> dict[str, int]:
        return {it.name: place for place, it in enumerate(self.all_goals) if it.name}

    @property
    def goal_keys(self) -> list[KeyPath]:
        """Where each of `all_goals` is in the file."""
        keys: list[KeyPath] = [("goals", index) for index in range(len(self.goals))]
        for number, plan in enumerate(self.plans):
            keys += [("plans", number, "goals", index) for index in range(len(plan.goals))]
        return keys

    @cached_property
    def ways(self) -> list[list[int]]:
        """For each way to win, the indices in `all_goals` of the goals that are not optional.

        Without plans there is one way.
        """
        shared = list(range(len(self.goals)))
        ways = [[*shared, *self.places_of_plan(it)] for it in range(len(self.plans))] or [shared]
        return [[it for it in way if not self.all_goals[it].optional] for way in ways]

    @property
    def wave_texts(self) -> list[str]:
        """The texts of the waves and then of the steps. A warning refers to one by its index."""
        return [*(wave.text for wave in self.waves), *(it.step.hint for it in self.script.nodes)]

    @property
    def bands(self) -> list[dict[str, int]]:
        """The units of every wave, whether it is listed or an event sends it."""
        sent = (it.step.wave for it in self.script.nodes)
        return [*(it.units for it in self.waves), *(it.units for it in sent if it)]

    @cached_property
    def foes(self) -> set[int]:
        """The crowns with which the player is at war at the start, or may come to be."""
        given: list[tuple[Relation, tuple[int, ...]]] = [(it, (PLAYER,)) for it in self.stances]
        steps = ((it.step.stance, self.events[it.event].crowns) for it in self.script.nodes)
        given += [(relation, crowns) for relation, crowns in steps if relation]
        wars = (it.pair(each) for it, crowns in given if it.is_ is Stance.WAR for each in crowns)
        return {other for one, other in wars if one == PLAYER != other}

    @cached_property
    def debts(self) -> list[int]:
        """The indices in `all_goals` of the goals that are paid by instalments."""
        return [place for place, it in enumerate(self.all_goals) if it.every_seconds]

    def races(self, owner: int) -> bool:
        """Whether a crown is set the goals."""
        told = next((it.races for it in self.crowns if it.owner == owner), None)
        is_named = any(it.crown == owner and not it.optional for it in self.all_goals)
        return owner == PLAYER or (not is_named if told is None else told)

    @property
    def flag_names(self) -> list[str]:
        """Those that it lists or changes."""
        return [
            *dict.fromkeys(
                [*self.flags, *self.script.named_by("set"), *self.script.named_by("add")]
            )
        ]

    def gold_on(self, difficulty: Difficulty) -> int:
        """The treasury at the start."""
        return self.gold * difficulty.gold_percent // 100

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

    def with_offers(self, changes: Mapping[str, bool], content: Content) -> "Mission":
        """The mission as if it began with these buildings and spells offered, or withdrawn."""

        def changed(usual: list[str], table: Iterable[str]) -> tuple[str, ...]:
            kinds = dict.fromkeys([*usual, *(it for it in table if it in changes)])
            return tuple(it for it in kinds if changes.get(it, True))

        if not changes:
            return self
        buildable = changed(self.offers(content.buildings), content.buildings)
        spells = changed(self.offered_spells(content.spells), content.spells)
        return replace(self, buildable=buildable, spells=spells)
