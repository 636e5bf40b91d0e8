"""How well each class that a crown can hire fares against a kind of enemy."""

import math
from typing import NamedTuple

from game.content.definitions.buildings import BuildingType
from game.content.definitions.magic import Aim
from game.content.definitions.modifiers import DamageKind
from game.content.definitions.units import UnitType
from game.rules.kingdom.commands.construction import offered_buildings
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.world import World

_WALLS_WEIGHT = 1 / 3  # of a lair against its brood


class Matchup(NamedTuple):
    hero: str
    edge: float
    """The damage that it does there, as a share of what it does to a plain enemy."""


def matchups(world: World, crown: Crown, enemy: str) -> list[Matchup]:
    """The best first. For a lair, its brood counts for more than its walls."""
    content = world.content
    guilds = (content.buildings[it].guild for it in offered_buildings(world))
    classes = dict.fromkeys(it.hero for it in guilds if it)
    found = (Matchup(it, _edge(world, content.units[it], enemy)) for it in classes)
    return sorted(found, key=lambda it: -it.edge)


def _edge(world: World, hero: UnitType, enemy: str) -> float:
    units, building = world.content.units, world.content.buildings.get(enemy)
    if not building:
        return _edge_on(world, hero, units[enemy])
    walls = _edge_on(world, hero, building)
    if not building.lair:
        return walls
    edges = [_edge_on(world, hero, units[it]) for it in building.lair.brood]
    return float((math.fsum(edges) / len(edges)) ** (1 - _WALLS_WEIGHT) * walls**_WALLS_WEIGHT)


def _edge_on(world: World, hero: UnitType, enemy: UnitType | BuildingType) -> float:
    weapon = hero.weapon
    if not weapon or (isinstance(enemy, UnitType) and enemy.flies and not weapon.projectile):
        return 0.0
    blows = [(1.0, weapon.damage)]  # each with its damage, in plain blows for each blow
    for skill in map(world.content.skills.__getitem__, hero.skills):
        effect, often = skill.effect, min(world.rules.combat.blow_ticks / skill.cooldown_ticks, 1)
        power = effect.attack / weapon.attack + effect.attack_percent / 100
        blows += [(power * often, effect.damage or weapon.damage)] * (skill.aim is Aim.FOE)
    done = math.fsum(weight * _share_taken(enemy, kind) for weight, kind in blows)
    siege = weapon.siege_percent / 100 if isinstance(enemy, BuildingType) else 1
    return done / math.fsum(weight for weight, _ in blows) * siege


def _share_taken(enemy: UnitType | BuildingType, kind: DamageKind) -> float:
    return (1 - enemy.resists.get(kind, 0) / 100) * (1 + enemy.weak_to.get(kind, 0) / 100)
