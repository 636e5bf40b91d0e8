"""Who stands where, and how strong, as every hero sees it at one moment.

Each part is worked out when a hero first asks, and shared by the rest.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.content.definitions.units import BountyKind, Pursuit, Role
from game.content.geometry import Point
from game.physics.grid import label_regions
from game.physics.neighbours import Neighbours, Places
from game.rules.arrays import Array
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.matchups import MakeUp, make_up
from game.rules.kingdom.combat.might import (
    might_of_guards,
    might_of_kind,
    might_of_town,
    might_of_walls,
)
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import MONSTERS, Bounty, Building, Fog
from game.rules.kingdom.entities.abilities import UNTARGETED
from game.rules.kingdom.movement.memory import known_pace
from game.rules.kingdom.world import World


class Side:
    def __init__(self, world: World, slots: Array) -> None:
        bodies = world.bodies
        self.ids, self.places, might = bodies.unit[slots], bodies.places[slots], bodies.might[slots]
        self.might: dict[int, float] = dict(zip(self.ids.tolist(), might.tolist(), strict=True))
        self.total = float(might.sum())
        self.spread = Neighbours(self.places, self.ids)
        self._radius = world.rules.judgement.battle_radius
        self._groups: dict[Point, tuple[list[int], float]] = {}

    def group_at(self, spot: Point) -> tuple[list[int], float]:
        """The ids of the units that would join a fight there, and their total might."""
        if (group := self._groups.get(spot)) is None:
            there = self.spread.within(spot, self._radius)
            group = self._groups[spot] = there, math.fsum(map(self.might.__getitem__, there))
        return group


class Intruders(NamedTuple):
    """The monsters that are near the town."""

    ids: Array
    places: Places
    need: Array
    """For each, the urgency in points of the most damaged building near it."""
    at_the_castle: Array


class Forces:
    def __init__(self, world: World, crown: Crown) -> None:
        self._crown = crown
        self._world, self._rules = world, world.rules.judgement
        self.keep_aways = list(crown.keep_aways.values())
        """A quote puts the flag that it is asked about among these."""
        self._lair_perils: dict[int, float] = {}
        self._bounty_perils: dict[int, float] = {}
        self._scares: dict[int, bool] = {}
        self._enemies: dict[tuple[Point, str], MakeUp] = {}
        self._lairs_near: dict[Point, list[Building]] = {}

    @cached_property
    def foes(self) -> Side:
        """The enemies that the crown can see."""
        world, bodies = self._world, self._world.bodies
        exposed = bodies.outdoors & (bodies.flags & UNTARGETED == 0)
        exposed &= (bodies.owner == MONSTERS) | (bodies.might > 0)  # not a rival's unarmed people
        slots = np.flatnonzero(world.hostility[self._crown.id][bodies.owner] & exposed)
        x, y = bodies.position[slots].astype(int).T
        return Side(world, slots[self._crown.fog[y, x] == Fog.IN_SIGHT.value])

    @cached_property
    def heroes(self) -> Side:
        """The crown's heroes. Each one's might includes its followers."""
        slots = [unit.slot for unit in self._world.people(self._crown, Role.HERO)]
        return Side(self._world, np.array(slots, int))

    @cached_property
    def claims(self) -> dict[Pursuit, dict[int, int]]:
        """For each pursuit, the target of each hero who is engaged in it."""
        claims: dict[Pursuit, dict[int, int]] = defaultdict(dict)
        for unit in self._world.people(self._crown, Role.HERO):
            if unit.hero and (aim := unit.hero.aim):
                claims[aim.pursuit][unit.id] = aim.target
        return claims

    @cached_property
    def sent_against(self) -> dict[int, float]:
        """For each intruder, the might of the heroes who are going to meet it."""
        sent: dict[int, float] = defaultdict(float)
        for hero, foe in self.claims[Pursuit.DEFEND].items():
            sent[foe] += self.heroes.might.get(hero, 0.0)
        return dict(sent)

    @cached_property
    def lodgers(self) -> list[int]:
        return [unit.id for unit, hero in self._world.heroes(self._crown) if hero.bed]

    @cached_property
    def chests(self) -> Neighbours:
        known = self._crown.known_chests
        places = np.array([complex(*chest.at) for chest in known.values()], complex)
        return Neighbours(places, np.array(list(known), np.int64))

    @cached_property
    def seeming_regions(self) -> Array:
        """Which tiles are joined to which, if all unseen land is open."""
        is_open = known_pace(self._world, self._crown) > 0
        return label_regions(is_open | (self._crown.fog == Fog.UNSEEN.value))[0]

    @cached_property
    def lairs(self) -> list[Building]:
        return self._crown.known_lairs()

    @cached_property
    def _lair_grounds(self) -> list[tuple[Building, float, float, float, float]]:
        """Each lair, with the west, north, east and south bounds of the area that it guards."""
        reach, lairs = self._rules.lair_radius, [(it, *it.footprint) for it in self.lairs]
        return [
            (lair, x - reach, y - reach, x + width + reach, y + height + reach)
            for lair, x, y, width, height in lairs
        ]

    def lairs_near(self, spot: Point) -> list[Building]:
        if (near := self._lairs_near.get(spot)) is None:
            x, y = spot
            near = self._lairs_near[spot] = [
                lair
                for lair, west, north, east, south in self._lair_grounds
                if west <= x <= east
                and north <= y <= south
                and lair.footprint.gap(spot) <= self._rules.lair_radius
            ]
        return near

    def has_a_monster_near(self, shop: Building) -> bool:
        if shop.id not in self._scares:
            radius = self._world.rules.shopping.scare_distance
            self._scares[shop.id] = bool(self.foes.spread.within(shop.footprint.centre, radius))
        return self._scares[shop.id]

    def lair_peril(self, lair: Building) -> float:
        """A lair's own might, plus that of the guards that it is expected to have."""
        if lair.id not in self._lair_perils:
            world, (_, seen) = self._world, self.foes.group_at(lair.footprint.centre)
            guards = might_of_guards(world, lair, self._rules.lair_guard_percent / 100)
            self._lair_perils[lair.id] = might_of_walls(world, lair) + max(guards, seen)
        return self._lair_perils[lair.id]

    def make_up_of(self, side: Side, ids: Iterable[int]) -> MakeUp:
        units = self._world.units
        return make_up((units[it].kind, side.might[it]) for it in ids if it in side.might)

    def enemy_at(self, spot: Point, quarry: str = "") -> MakeUp:
        """Whom a fight there would be with: those seen, the lairs' broods, and any `quarry`."""
        if (found := self._enemies.get((spot, quarry))) is None:
            world = self._world
            members = [*self.make_up_of(self.foes, self.foes.group_at(spot)[0]).items()]
            for lair in self.lairs_near(spot):
                brood = it.brood if (it := world.building_type(lair).lair) else ()
                members += [(kind, self.lair_peril(lair) / len(brood)) for kind in brood]
            if quarry in world.content.units and quarry not in dict(members):
                members.append((quarry, might_of_kind(world, world.content.units[quarry])))
            found = self._enemies[spot, quarry] = make_up(members)
        return found

    def enemy_of(self, bounty: Bounty) -> MakeUp:
        return self.enemy_at(bounty.spot, bounty.subject if bounty.kind is BountyKind.SLAY else "")

    def has_a_boss_near(self, spot: Point) -> bool:
        return any(math.dist(it, spot) <= self._rules.boss_radius for it in self._bosses)

    @cached_property
    def _bosses(self) -> list[Point]:
        """Where bosses are seen, or were when a bounty was last told of them."""
        world, kinds = self._world, self._world.content.units
        seen = (world.units[it] for it in world.index.bosses if it in self.foes.might)
        hunts = (it for it in self._crown.bounties.values() if it.kind is BountyKind.SLAY)
        return [*map(world.position, seen), *(it.spot for it in hunts if kinds[it.subject].boss)]

    def bounty_peril(self, bounty: Bounty) -> float:
        """The enemy might expected at a bounty. A target out of sight counts as unhurt."""
        if bounty.id not in self._bounty_perils:
            world, (_, peril) = self._world, self.foes.group_at(bounty.spot)
            if bounty.kind is BountyKind.SLAY and bounty.target not in self.foes.might:
                peril += might_of_kind(world, world.content.units[bounty.subject])
            peril = might_of_town(world, self._crown, bounty.spot, peril)
            lairs = map(self.lair_peril, self.lairs_near(bounty.spot))
            self._bounty_perils[bounty.id] = max([peril, *lairs])
        return self._bounty_perils[bounty.id]

    @cached_property
    def intruders(self) -> Intruders:
        crown = self._crown
        world, foes = self._world, self.foes
        since = world.tick - world.rules.combat.grudge_ticks
        town = [*world.town(crown), *(wall for wall in world.walls(crown) if wall.hurt_at >= since)]
        sides = [side for it in town for side in it.footprint]
        x, y, width, height = np.array(sides, float).reshape(-1, 4).T[..., None]
        across = np.maximum(abs(foes.places.real - (x + width / 2)) - width / 2, 0)
        down = np.maximum(abs(foes.places.imag - (y + height / 2)) - height / 2, 0)
        near = across * across + down * down <= self._rules.intrusion**2
        chosen = near.any(axis=0)
        hurt = [row for row, it in enumerate(town) if it.hurt_at >= since]
        beside = near[hurt][:, chosen]
        need = (beside.T * [self._call_of(town[row]) for row in hurt]).max(axis=1, initial=0)
        at_the_castle = beside[[town[row].id == crown.castle for row in hurt]].any(axis=0)
        return Intruders(foes.ids[chosen], foes.places[chosen], need, at_the_castle)

    def _call_of(self, building: Building) -> float:
        world, rules = self._world, self._rules
        harm = 100 - 100 * building.hp / stats.building_max_hp(world, building)
        urgency = rules.castle_urgency if building.id == self._crown.castle else 1
        return harm * rules.per_wound_percent * urgency
