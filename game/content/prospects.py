"""What a kingdom could ever achieve, from what it has and what its level offers.

`check` asks this of a level's start, and the rules ask it of a running game. Every estimate errs
on the side of hope, so an obstacle is reported only where no play could overcome it.
"""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Protocol

from game.content.buildings import BuildingType, Storey
from game.content.catalogue import Content
from game.content.geometry import Rect
from game.content.land import Land, Mask
from game.content.level import Level
from game.content.mission import Goal, GoalKind
from game.content.units import Pursuit, Role, UnitType

_DETOUR = 1.5  # times its tether: how far a monster may get from its place, going round things


class Obstacle(StrEnum):
    """Why a goal has failed, or never can be met."""

    TOO_LATE = auto()
    NOT_KEPT = auto()
    CONTRADICTED = auto()
    NOT_OFFERED = auto()
    SEAT_TOO_LOW = auto()
    NO_SITE = auto()
    NO_CREW = auto()
    NO_GOLD = auto()
    NO_FIGHTERS = auto()
    NEEDS_THE_SEAT_LOST = auto()


class Standing(Protocol):
    """A building, on a level's map or in a running game."""

    @property
    def kind(self) -> str: ...
    @property
    def footprint(self) -> Rect: ...
    @property
    def level(self) -> int: ...


@dataclass(frozen=True)
class Assets:
    """All that the crown has."""

    buildings: Sequence[Standing]
    people: Collection[str]
    """The kinds that are alive."""
    gold: int
    """With all that it could collect or call back."""
    salvage: Sequence[tuple[str, int]] = ()
    """The kind of each building that may be demolished, and what that would bring."""
    fallen: Collection[str] = ()
    """The kinds of hero that a temple could raise."""
    unseen: Mask | None = None


@dataclass(frozen=True)
class Target:
    """Something whose fall a goal needs."""

    kind: str
    place: Rect | None
    """Where it stands or has its haunt. None if that is not known."""


@dataclass(frozen=True)
class Gift:
    """Gold that a scripted event will give."""

    gold: int
    awaits: Sequence[Target] = ()
    """One of these must fall first."""


class Prospects:
    def __init__(self, content: Content, level: Level, land: Land, assets: Assets) -> None:
        self._content, self._level, self._land, self._assets = content, level, land, assets
        self._levels: dict[str, int] = {}
        for it in assets.buildings:
            self._levels[it.kind] = max(it.level, self._levels.get(it.kind, 0))
        self._seat = next(it for it in self._levels if content.buildings[it].seat)

    def with_gifts(self, gifts: Sequence[Gift]) -> "Prospects":
        """Counts each gift that can be earned, if need be with the help of the others."""
        due = [it for it in gifts if not it.awaits or any(map(self.can_fall, it.awaits))]
        if not due:
            return self
        assets = replace(self._assets, gold=self._assets.gold + sum(it.gold for it in due))
        richer = Prospects(self._content, self._level, self._land, assets)
        return richer.with_gifts([it for it in gifts if it not in due])

    def obstacle(self, goal: Goal, targets: Sequence[Target]) -> Obstacle | None:
        """`targets` are those that it names and that still stand."""
        match goal.kind:
            case GoalKind.DESTROY | GoalKind.SLAY if not all(map(self.can_fall, targets)):
                return Obstacle.NO_FIGHTERS
            case GoalKind.SURVIVE if targets and not any(map(self.can_fall, targets)):
                is_the_seat = all(it.kind == self._seat for it in targets)
                return Obstacle.NEEDS_THE_SEAT_LOST if is_the_seat else Obstacle.NO_FIGHTERS
            case GoalKind.HOLD_GOLD if goal.gold > self._gold:
                return Obstacle.NO_GOLD
            case GoalKind.RAISE:
                return self._obstacle_to_raising(goal.building, goal.level, self._gold)
            case GoalKind.TRADE:
                return self._obstacle_to_trade(self._gold)
        return None

    def can_fall(self, target: Target) -> bool:
        """While the game goes on. The crown's own can be demolished, or die, or leave."""
        if not self._content.is_hostile(target.kind):
            return target.kind != self._seat
        if self._can_have_heroes(self._gold):
            return True
        if not (unit := self._content.units.get(target.kind)):
            return self._spells_reach(target.place, 0)  # guards and towers never attack a lair
        tether = (unit.habit.roams + self._content.rules.combat.leash) * _DETOUR
        place = None if unit.habit.waylays else target.place
        return (
            self._can_keep(Role.FOLLOWER, self._gold)
            or self._covers(place, tether, _weapon_reach)
            or self._spells_reach(place, tether)
        )

    def storeys_to_raise(self, kind: str, level: int) -> list[Storey]:
        """For one of a kind to stand at that level, with those that the castle needs first."""
        types, first = self._content.buildings, self._levels.get(kind)
        if first is not None:
            return list(types[kind].levels[first:level])
        seat = types[self._seat].levels[self._levels[self._seat] : types[kind].needs_seat_level]
        return [*seat, *types[kind].levels[:level]]

    def can_build(self, kind: str) -> bool:
        """Whether a new one can be had."""
        return not self._obstacle_to_building(kind) and self._can_have(kind, self._gold)

    def working_posts(self) -> Iterator[Standing]:
        """The trading posts from which a caravan can get to the castle."""
        for it in self._assets.buildings:
            is_a_post = it.kind in self.kinds_of_post
            if is_a_post and self._land.is_joined(it.footprint.door, self._assets.unseen):
                yield it

    @cached_property
    def kinds_of_post(self) -> list[str]:
        return self._kinds(lambda it: it.trade and self._content.keeps(it, Role.CARAVAN))

    @cached_property
    def _offered(self) -> set[str]:
        """A wall brings its gates with it."""
        types = self._content.buildings
        kinds = self._level.mission.offers(types)
        return {*kinds, *(wall.gate for it in kinds if (wall := types[it].wall) and wall.gate)}

    @cached_property
    def _gold(self) -> float:
        """The most that can ever be spent: without limit, if any income can be had."""
        gold = self._assets.gold + sum(worth for _, worth in self._assets.salvage)
        mission = self._level.mission
        gifts = any(it.gift and it.weight for it in self._content.fortunes.values())
        # A kingdom without a guild is given the price of one, again and again.
        relief = self._offered.intersection(self._kinds(lambda it: it.guild))
        if relief or (gifts and mission.random_events) or self._can_have_heroes(gold):
            return math.inf
        earns = not self._obstacle_to_trade(gold) or any(
            storey.income and not self._obstacle_to_raising(kind, level, gold)
            for kind, it in self._content.buildings.items()
            for level, storey in enumerate(it.levels, 1)
        )
        return math.inf if earns and self._can_keep(Role.COLLECTOR, gold) else gold

    @cached_property
    def _has_a_crew(self) -> bool:
        kinds = {*self._assets.people, *self._assets.fallen}
        return any(does_work(self._content.units[it]) for it in kinds) or any(
            hands_of(self._content, self._content.buildings[it]) for it in self._levels
        )

    def _obstacle_to_building(self, kind: str) -> Obstacle | None:
        types = self._content.buildings
        if kind not in self._offered:
            return Obstacle.NOT_OFFERED
        if types[kind].needs_seat_level > len(types[self._seat].levels):
            return Obstacle.SEAT_TOO_LOW
        if not (types[kind].wall or self._land.has_site(types[kind], self._assets.unseen)):
            return Obstacle.NO_SITE
        return None if self._has_a_crew else Obstacle.NO_CREW

    def _obstacle_to_raising(self, kind: str, level: int, gold: float) -> Obstacle | None:
        if self._levels.get(kind, 0) >= level:
            return None
        if kind not in self._levels and (obstacle := self._obstacle_to_building(kind)):
            return obstacle
        if not self._has_a_crew:
            return Obstacle.NO_CREW
        gets_cheaper = self._content.buildings[kind].price_growth < 1
        price = sum(it.price for it in self.storeys_to_raise(kind, level))
        return Obstacle.NO_GOLD if price > gold and not gets_cheaper else None

    def _obstacle_to_trade(self, gold: float) -> Obstacle | None:
        if any(it.level or self._has_a_crew for it in self.working_posts()):
            return None
        obstacles = [
            self._obstacle_to_building(kind) or self._obstacle_to_raising(kind, 1, gold)
            for kind in self.kinds_of_post
            if kind in self._offered
        ]
        return None if None in obstacles else next(iter(obstacles), Obstacle.NOT_OFFERED)

    def _kinds(self, fits: Callable[[BuildingType], object]) -> list[str]:
        return [kind for kind, it in self._content.buildings.items() if fits(it) and not it.lair]

    def _can_have(self, kind: str, gold: float) -> bool:
        return not self._obstacle_to_raising(kind, 1, gold)

    def _can_keep(self, role: Role, gold: float) -> bool:
        """Whether one of a role is alive, or could come to live in a building."""
        if any(self._content.units[it].role is role for it in self._assets.people):
            return True
        homes = self._kinds(lambda it: self._content.keeps(it, role))
        return any(self._can_have(it, gold) for it in homes)

    def _can_have_heroes(self, gold: float) -> bool:
        if self._can_keep(Role.HERO, gold):
            return True
        guilds = ((kind, it.guild) for kind, it in self._content.buildings.items() if it.guild)
        halls = [kind for kind, guild in guilds if guild.price <= gold - self._kept_back(kind)]
        halls += self._kinds(lambda it: it.temple and self._assets.fallen)
        return any(self._can_have(it, gold) for it in halls)

    def _kept_back(self, kind: str) -> int:
        """What demolishing would bring, of a building that is needed and cannot be built again."""
        worths = (worth for it, worth in self._assets.salvage if it == kind)
        return 0 if kind in self._offered else min(worths, default=0)

    def _spells_reach(self, place: Rect | None, slack: float) -> bool:
        content = self._content
        spells = (content.spells[it] for it in self._level.mission.offered_spells(content.spells))
        radii = [it.effect.radius for it in spells if it.effect.attack and it.price <= self._gold]
        lore = sum(it.spell_range for it in content.research.values())
        return bool(radii) and self._covers(place, slack + lore + max(radii), _spell_range)

    def _covers(
        self, place: Rect | None, slack: float, reach_of: Callable[[BuildingType], float | None]
    ) -> bool:
        """Whether some building has the place within its reach, or could be built by it."""
        for it in self._assets.buildings:
            reach = reach_of(self._content.buildings[it.kind])
            if reach is not None and (not place or _gap(it.footprint, place) <= reach + slack):
                return True
        return any(map(self.can_build, self._kinds(lambda it: reach_of(it) is not None)))


def does_work(unit: UnitType) -> bool:
    return unit.role is Role.WORKER or Pursuit.MEND in unit.hero.callings


def hands_of(content: Content, building: BuildingType) -> int:
    """The most builders that one building can house or hire."""
    hands = [(it.unit, max(it.counts)) for it in building.residents]
    hands += [(building.guild.hero, building.guild.capacity)] if building.guild else []
    return sum(count for kind, count in hands if does_work(content.units[kind]))


def _weapon_reach(building: BuildingType) -> float | None:
    return building.weapon.reach if building.weapon else None


def _spell_range(building: BuildingType) -> float | None:
    return building.magic.range if building.magic else None


def _gap(one: Rect, other: Rect) -> float:
    return one.gap(other.nearest(one.centre))
