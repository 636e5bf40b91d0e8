"""How far one side's weapons suit the other's strengths and weaknesses."""

import math
from collections.abc import Iterable, Mapping

from game.content.definitions.buildings import BuildingType
from game.content.definitions.magic import Aim
from game.content.definitions.modifiers import DamageKind
from game.content.definitions.units import UnitType
from game.rules.kingdom.world import World

MakeUp = Mapping[str, float]
"""A force's might, by kind of unit."""


def make_up(members: Iterable[tuple[str, float]]) -> MakeUp:
    mights: dict[str, float] = {}
    for kind, might in members:
        mights[kind] = mights.get(kind, 0.0) + might
    return {kind: might for kind, might in mights.items() if might > 0}


def edge(world: World, ours: MakeUp, theirs: MakeUp) -> float:
    """The factor on our might against theirs. It is 1 when neither side's weapons matter."""
    if not (ours and theirs):
        return 1.0
    least, most = world.rules.judgement.edges
    factor = _toughness(world, ours, theirs) / _toughness(world, theirs, ours)
    return min(max(factor, least), most)


def bite(world: World, striker: str, victim: str) -> float:
    """The damage that one kind does to another, as a share of what it does to a plain enemy."""
    if (known := world.index.bites.get((striker, victim))) is None:
        content = world.content
        enemy = content.units.get(victim) or content.buildings[victim]
        known = world.index.bites[striker, victim] = _bite(world, content.units[striker], enemy)
    return known


def _toughness(world: World, side: MakeUp, against: MakeUp) -> float:
    """The factor on a side's might for how hard these enemies find it to hurt.

    Might goes as the square root of health, so half the damage counts as 1.41 times the might.
    """
    total, floor = math.fsum(against.values()), world.rules.judgement.edges[0] ** 2

    def taken(victim: str) -> float:
        return math.fsum(bite(world, it, victim) * might for it, might in against.items()) / total

    felt = math.fsum(might / math.sqrt(max(taken(it), floor)) for it, might in side.items())
    return felt / math.fsum(side.values())


def _bite(world: World, striker: UnitType, enemy: UnitType | BuildingType) -> float:
    weapon = striker.weapon
    if not weapon or (isinstance(enemy, UnitType) and enemy.flies and not weapon.projectile):
        return 0.0
    blows = [(1.0, weapon.damage)]  # each with its damage, in plain blows for each blow
    for skill in map(world.content.skills.__getitem__, striker.skills):
        effect, often = skill.effect, min(world.rules.combat.blow_ticks / skill.cooldown_ticks, 1)
        power = effect.attack / weapon.attack + effect.attack_percent / 100
        blows += [(power * often, effect.damage or weapon.damage)] * (skill.aim is Aim.FOE)
    done = math.fsum(weight * _share_taken(enemy, kind) for weight, kind in blows)
    siege = weapon.siege_percent / 100 if isinstance(enemy, BuildingType) else 1
    return done / math.fsum(weight for weight, _ in blows) * siege


def _share_taken(enemy: UnitType | BuildingType, kind: DamageKind) -> float:
    return (1 - enemy.resists.get(kind, 0) / 100) * (1 + enemy.weak_to.get(kind, 0) / 100)
