"""What a kingdom could ever achieve, from what it has and what its level offers.

`check` asks this of a level's start, and the rules ask it of a running game. Every estimate is
optimistic, so an obstacle is reported only where no play could overcome it.
"""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from itertools import product
from typing import Protocol

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingLevel, BuildingType
from game.content.definitions.magic import Spell
from game.content.definitions.source import Source
from game.content.definitions.units import Pursuit, Role, UnitType
from game.content.geometry import Point, Rect
from game.content.goals.loot import loot_of
from game.content.goals.out_of_play import out_of_play
from game.content.goals.unknowns import has_other_arms, has_other_gold, monsters_harm_each_other
from game.content.levels.land import Land, Mask, any_within
from game.content.levels.level import Level

_DETOUR = 1.5  # times its tether: how far a monster may stray while walking round obstacles
_ARMS_LENGTH = 2  # tiles: more than the distance from which a hero opens a chest
_FARTHEST_BLOW = 2  # times the longest weapon's reach, to allow for skills and modifiers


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
    NO_CLAIM = auto()
    NOT_PAID = auto()
    NEEDS_THE_SEAT_LOST = auto()
    RELIC_GONE = auto()
    NO_BEARER = auto()
    NO_ROAD = auto()
    NO_WAY = auto()
    NOT_SENT = auto()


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
    """The kinds of unit of which the crown has at least one alive."""
    gold: int
    """The treasury, plus all that could be collected or refunded."""
    salvage: Sequence[tuple[str, int]] = ()
    """The kind of each building that may be demolished, and what that would bring."""
    fallen: Collection[str] = ()
    """The kinds of hero that a temple could raise."""
    unseen: Mask | None = None
    footholds: Sequence[Point] = ()
    """Where its people are. Given only in play, and where the land can close."""
    spoils: Callable[[], float] = lambda: math.inf
    """The gold that heroes could still find. It is slow to count, and seldom needed."""
    relics: Callable[[], Collection[str]] = tuple
    """The relics that are anywhere in the game."""
    relics_home: Collection[str] = ()
    whereabouts: Callable[[str], Point | None] = lambda _: None
    """Where a relic is known to be, if only the crown's heroes could move it from there."""


@dataclass(frozen=True)
class Target:
    """Something whose fall a goal needs."""

    kind: str
    place: Rect | None
    """Where the target stands or roams. None if it may go anywhere."""
    is_found: bool = True
    """False if the crown has not found the target, which may then be on any unseen land too."""
    is_own: bool = True
    """False if it is neutral or another crown's. Ignored for a monster or a lair."""
    name: str = ""
    claim: int | None = None
    """None unless it is neutral. Then it is the price of claiming it, or 0 if it has none."""
    stays_at: Sequence[Point] = ()
    """For a traveller whom nothing will send anywhere again: where it is, and where it rests."""


@dataclass(frozen=True)
class Gift:
    """Gold that a scripted event will give, or that calling a wave early could earn."""

    gold: int
    awaits: Sequence[Target] = ()
    """The gift comes only after one of these has fallen."""


class Prospects:
    def __init__(self, content: Content, level: Level, land: Land, assets: Assets) -> None:
        self._content, self._level, self._land, self._assets = content, level, land, assets
        self._levels: dict[str, int] = {}
        for it in assets.buildings:
            self._levels[it.kind] = max(it.level, self._levels.get(it.kind, 0))
        self.seat = next(it for it in self._levels if content.buildings[it].seat)

    def with_gifts(self, gifts: Sequence[Gift]) -> "Prospects":
        """These prospects plus each gift that can be earned, perhaps by means of the others."""
        due = [it for it in gifts if not it.awaits or any(map(self.can_fall, it.awaits))]
        if not due:
            return self
        assets = replace(self._assets, gold=self._assets.gold + sum(it.gold for it in due))
        richer = Prospects(self._content, self._level, self._land, assets)
        return richer.with_gifts([it for it in gifts if it not in due])

    def obstacle_to_level(self, kind: str, level: int) -> Obstacle | None:
        """Why no building of this kind can ever stand at this level, if that is so."""
        obstacle = self._obstacle_to_raising(kind, level, self._gold)
        return obstacle or self._obstacle_to_saving(kind, level)

    def obstacle_to_trading(self) -> Obstacle | None:
        """Why no caravan can ever run, if that is so."""
        return self._obstacle_to_trade(self._gold)

    def obstacle_to_recovering(self, relic: str) -> Obstacle | None:
        """Why a relic can never be brought to the castle, if that is so."""
        if relic in self._assets.relics_home:
            return None
        if relic not in self._assets.relics():
            return Obstacle.RELIC_GONE
        if self._is_out_of_reach(relic):
            return Obstacle.NO_WAY
        heroes, suits = self._content.units_with(Role.HERO), self._content.relics[relic].suits
        bearers = {kind for kind, it in heroes.items() if suits(kind, it)}
        return None if self._can_have_one_of(bearers, self._gold) else Obstacle.NO_BEARER

    def _is_out_of_reach(self, relic: str) -> bool:
        at, heroes = self._assets.whereabouts(relic), self._content.units_with(Role.HERO)
        if not at or any(it.flies for it in heroes.values()):
            return False
        castle = next(it for it in self._assets.buildings if it.kind == self.seat)
        ways = self._land.ways_from([castle.footprint.door], self._assets.unseen)
        return not any_within(ways, Rect.spanning(at, at), _ARMS_LENGTH)

    def is_left_behind(self, traveller: Target, destination: str) -> bool:
        """Whether a traveller has stopped for good, short of the destination of this name."""
        end = self._level.destination(destination)
        return bool(traveller.stays_at) and not any(map(end.holds, traveller.stays_at))

    def can_travel(self, traveller: Target, destination: str) -> bool:
        """Whether the land leaves a traveller a way to the destination of this name."""
        end, unit = self._level.destination(destination), self._content.units.get(traveller.kind)
        if not (traveller.place and unit) or unit.flies:
            return True
        x, y, width, height = traveller.place  # it stands at one of the corners
        corners = product((x, x + width - 1), (y, y + height - 1))
        return bool(self._land.ways_from(corners, self._assets.unseen)[end.cells].any())

    def can_fall(self, target: Target) -> bool:
        """Whether a target can fall without ending the game.

        Of what is no monster or lair, all but the crown's own castle can.
        """
        if not self._content.is_hostile(target.kind):
            return target.kind != self.seat or not target.is_own
        if self._can_have_heroes(self._gold) or self.has_other_arms:
            return True
        if not all(map(self._level.mission.races, self._level.owners(self._content))):
            return True  # the prospects of a crown without goals are not judged, and it may fight
        if not (unit := self._content.units.get(target.kind)):
            # Guards and towers never attack a lair, and one that has not been found is still whole.
            hp = 0 if target.is_found else least_hp(self._content, target.kind)
            return self._spell_damage() >= hp and self._spells_reach(target, 0)
        tether = (unit.habit.roams + self._content.rules.combat.leash) * _DETOUR
        target = replace(target, place=None) if unit.habit.waylays else target
        return (
            self._can_keep(Role.FOLLOWER, self._gold)
            or self._covers(target, tether, _weapon_reach)
            or self._spells_reach(target, tether)
        )

    def is_cut_off(self, target: Target) -> bool:
        """Whether land that has closed keeps every blow from an enemy that has been found."""
        content, assets, place = self._content, self._assets, target.place
        if not (assets.footholds and place and target.is_found and content.is_hostile(target.kind)):
            return False
        friends = [it for kind, it in content.units.items() if not content.is_hostile(kind)]
        unit = content.units.get(target.kind)
        if any(it.flies for it in friends) or (unit and unit.flies):
            return False
        if monsters_harm_each_other(content, self._level):
            return False
        weapons = [it.weapon for it in friends] + [it.weapon for it in content.buildings.values()]
        slack = (unit.habit.roams + content.rules.combat.leash) * _DETOUR if unit else 0
        blow = max((it.reach for it in weapons if it), default=0) * _FARTHEST_BLOW
        ways = self._land.ways_from(assets.footholds, assets.unseen)
        return not (any_within(ways, place, blow + slack) or self._spells_reach(target, slack))

    def storeys_to_raise(self, kind: str, level: int) -> list[BuildingLevel]:
        """The levels to build for a kind to reach `level`, with the castle's prerequisites."""
        types, first = self._content.buildings, self._levels.get(kind)
        if first is not None:
            return list(types[kind].levels[first:level])
        seat = types[self.seat].levels[self._levels[self.seat] : types[kind].needs_seat_level]
        return [*seat, *types[kind].levels[:level]]

    def can_build(self, kind: str) -> bool:
        """Whether a new building of this kind can be built."""
        return not self._obstacle_to_building(kind) and self._can_have(kind, self._gold)

    def working_posts(self) -> Iterator[Standing]:
        """The trading posts from which a caravan can get to the castle."""
        for it in self._assets.buildings:
            is_a_post = it.kind in self.kinds_of_post
            if is_a_post and self._land.is_joined(it.footprint.door, self._assets.unseen):
                yield it

    @cached_property
    def has_other_arms(self) -> bool:
        return has_other_arms(self._content, self._level, self._relics, self._levels)

    @cached_property
    def has_other_gold(self) -> bool:
        has_holdings = any(self._content.buildings[it.kind].holding for it in self._level.buildings)
        is_open_ended = has_holdings or self._level.mission.is_beyond_estimates
        return is_open_ended or has_other_gold(self._content, self._relics, self._absent)

    @cached_property
    def _absent(self) -> set[Source]:
        return out_of_play(self._content, self._level, self._levels)

    @cached_property
    def _relics(self) -> set[str]:
        """The level's own, and those that veterans have brought."""
        return {*self._level.all_relics, *self._assets.relics()} if self._content.relics else set()

    @cached_property
    def kinds_of_post(self) -> list[str]:
        return self._kinds(lambda it: it.trade and self._content.keeps(it, Role.CARAVAN))

    @cached_property
    def kinds_of_post_to_build(self) -> list[str]:
        return [it for it in self.kinds_of_post if not self._content.buildings[it].holding]

    @cached_property
    def means(self) -> int:
        """The gold that needs no earning: in hand, promised, or to be had by demolishing."""
        return self._assets.gold + sum(worth for _, worth in self._assets.salvage)

    @cached_property
    def relief(self) -> int:
        """The largest sum to which relief repeatedly tops up a kingdom that has no guild."""
        guilds = self._offered.intersection(self._kinds(lambda it: it.guild))
        return max((self._content.buildings[it].levels[0].price for it in guilds), default=0)

    @cached_property
    def spoils(self) -> float:
        """The most that heroes could bring into the kingdom, if any can be had."""
        if not self._can_have_heroes(math.inf if self.relief else self.means):
            return 0
        content = self._content
        traits = sorted((it.character.luck for it in content.traits.values()), reverse=True)
        luck = math.prod(max(it, 1) for it in traits[: content.rules.growth.traits])
        luck *= max([1, *(it.hero.character.luck for it in content.units.values())])
        mission, fortunes = self._level.mission, content.fortunes.values()
        invaders = (kind for it in fortunes if it.weight for kind in it.forces)
        if mission.random_events and mission.hostile_events and loot_of(content, invaders):
            return math.inf
        return self._assets.spoils() * luck

    @cached_property
    def _offered(self) -> set[str]:
        """The kinds of building on offer, including the gates of the walls on offer."""
        types = self._content.buildings
        kinds = self._level.mission.offers(types)
        return {*kinds, *(wall.gate for it in kinds if (wall := types[it].wall) and wall.gate)}

    @cached_property
    def _gold(self) -> float:
        """The most that can ever be spent, in all."""
        return math.inf if self.relief else self.most_held

    @cached_property
    def most_held(self) -> float:
        """The most that the treasury can hold at once: without limit, if an income can be had."""
        fortunes = self._content.fortunes.values()
        if self.has_other_gold:
            return math.inf
        if self._level.mission.random_events and any(it.gift and it.weight for it in fortunes):
            return math.inf
        if self._can_earn(math.inf if self.relief else self.means):
            return math.inf
        gold = self.means + self.relief + self.spoils
        if self.relief:
            return gold + self._relief_put_by(gold)
        return math.inf if self._can_earn(gold) else gold

    def _can_earn(self, gold: float) -> bool:
        earns = not self._obstacle_to_trade(gold) or any(
            building_level.earns and not self._obstacle_to_raising(kind, level, gold)
            for kind, it in self._content.buildings.items()
            for level, building_level in enumerate(it.levels, 1)
        )
        return earns and self._can_keep(Role.COLLECTOR, gold)

    def _relief_put_by(self, gold: float) -> float:
        """The gold that can be saved by spending relief on buildings and demolishing them."""
        types, percent = self._content.buildings, self._content.rules.works.demolition_percent
        for kind in self._kinds(lambda it: not it.guild):
            is_affordable = types[kind].levels[0].price <= gold or types[kind].price_growth < 1
            if percent and is_affordable and not self._obstacle_to_building(kind):
                return math.inf
        own = (it for it in self._assets.buildings if it.kind != self.seat)
        upgrades = (each for it in own for each in types[it.kind].levels[it.level :])
        return sum(it.price for it in upgrades) * percent / 100

    def _obstacle_to_saving(self, kind: str, level: int) -> Obstacle | None:
        """`NO_GOLD` if one level, which is paid at once, costs more than can ever be held."""
        dearest = max((it.price for it in self.storeys_to_raise(kind, level)), default=0)
        gets_cheaper = self._content.buildings[kind].price_growth < 1
        return Obstacle.NO_GOLD if dearest > self.most_held and not gets_cheaper else None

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
        if types[kind].needs_seat_level > len(types[self.seat].levels):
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
        return self._can_have_one_of(set(self._content.units_with(Role.HERO)), gold)

    def _can_have_one_of(self, heroes: set[str], gold: float) -> bool:
        if heroes.intersection(self._assets.people):
            return True
        guilds = ((kind, it.guild) for kind, it in self._content.buildings.items() if it.guild)
        halls = [
            kind
            for kind, guild in guilds
            if guild.hero in heroes and guild.price <= gold - self._kept_back(kind)
        ]
        halls += self._kinds(lambda it: it.temple and heroes.intersection(self._assets.fallen))
        return any(self._can_have(it, gold) for it in halls)

    def _kept_back(self, kind: str) -> int:
        """The salvage that is ruled out because the building is needed and cannot be rebuilt."""
        worths = (worth for it, worth in self._assets.salvage if it == kind)
        return 0 if kind in self._offered else min(worths, default=0)

    def harmful_spells(self) -> list[Spell]:
        """The damaging spells that the level offers and the crown could pay for."""
        content = self._content
        offered = self._level.mission.offered_spells(content.spells)
        spells = (content.spells[it] for it in offered if ("spells", it) not in self._absent)
        return [it for it in spells if it.effect.attack and it.price <= self._gold]

    def _spell_damage(self) -> float:
        """The most damage that spells can do, with all gold spent on the best value."""
        spells = self.harmful_spells()
        sums = (it.effect.attack * self._gold / it.price if it.price else math.inf for it in spells)
        return max(sums, default=0)

    def _spells_reach(self, target: Target, slack: float) -> bool:
        radii = [it.effect.radius for it in self.harmful_spells()]
        researched = sum(it.spell_range for it in self._content.research.values())
        return bool(radii) and self._covers(target, slack + researched + max(radii), _spell_range)

    def _covers(
        self, target: Target, slack: float, reach_of: Callable[[BuildingType], float | None]
    ) -> bool:
        """Whether some building has the target within its reach, or could be built by it."""
        place, unseen = target.place, None if target.is_found else self._assets.unseen
        for it in self._assets.buildings:
            reach = reach_of(self._content.buildings[it.kind])
            if reach is None:
                continue
            if not place or _gap(it.footprint, place) <= reach + slack:
                return True
            if unseen is not None and any_within(unseen, it.footprint, reach + slack):
                return True
        return any(map(self.can_build, self._kinds(lambda it: reach_of(it) is not None)))


def does_work(unit: UnitType) -> bool:
    return unit.role is Role.WORKER or Pursuit.MEND in unit.hero.callings


def hands_of(content: Content, building: BuildingType) -> int:
    """The most builders that one building can house or hire."""
    hands = [(it.unit, max(it.counts)) for it in building.residents]
    hands += [(building.guild.hero, building.most_places)] if building.guild else []
    return sum(count for kind, count in hands if does_work(content.units[kind]))


def least_hp(content: Content, kind: str) -> float:
    """The least damage that fells an unhurt monster or lair of this kind."""
    it = content.units.get(kind) or content.buildings[kind]
    hp = it.hp if isinstance(it, UnitType) else min(level.hp for level in it.levels)
    return hp / (1 + max(it.weak_to.values(), default=0) / 100)


def _weapon_reach(building: BuildingType) -> float | None:
    return building.weapon.reach if building.weapon else None


def _spell_range(building: BuildingType) -> float | None:
    return building.magic.range if building.magic else None


def _gap(one: Rect, other: Rect) -> float:
    return one.gap(other.nearest(one.centre))
