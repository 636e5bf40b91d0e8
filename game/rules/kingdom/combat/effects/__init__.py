"""What skills, spells and triggers do. Each kind of effect is one module, listed here."""

from functools import cache

from game.content.definitions.effects import Effect, Side
from game.rules.kingdom.combat.effects import (
    chaining,
    cleansing,
    damage,
    finishing,
    gold,
    healing,
    leap,
    push,
    repair,
    revealing,
    revival,
    ripening,
    robbery,
    status,
    summoning,
)
from game.rules.kingdom.combat.effects.rule import EffectRule, Use
from game.rules.kingdom.combat.feuds import at_feud
from game.rules.kingdom.entities import Building, Owner, Target, Unit
from game.rules.kingdom.world import World

EFFECTS: tuple[EffectRule, ...] = (
    revival.RULE,
    leap.RULE,
    damage.RULE,
    finishing.RULE,
    chaining.RULE,
    cleansing.RULE,
    status.RULE,
    healing.RULE,
    repair.RULE,
    push.RULE,
    summoning.RULE,
    revealing.RULE,
    gold.RULE,
    ripening.RULE,
    robbery.RULE,
)
"""In the order that the parts of one effect happen."""


@cache
def rules_of(effect: Effect) -> tuple[EffectRule, ...]:
    return tuple(it for it in EFFECTS if any(getattr(effect, key) for key in it.keys))


def take_effect(use: Use, targets: list[Target]) -> None:
    rules = rules_of(use.effect)
    for target in targets:
        for rule in rules:
            if isinstance(target, Unit) and rule.on_unit:
                rule.on_unit(use, target)
            elif isinstance(target, Building) and rule.on_building:
                rule.on_building(use, target)
    for rule in rules:
        if rule.at_place:
            rule.at_place(use)


def touched(
    use: Use, aimed_at: Target | None = None, *, with_buildings: bool = False
) -> list[Target]:
    """Whom a use touches: the one that it is aimed at, and those on that side within its radius.

    Help that is aimed at a foe and has no radius goes to its user.
    """
    world, effect, side = use.world, use.effect, use.world.content.side_of(use.effect)
    if side is Side.SELF:
        return [use.user] if use.user else []
    owners = _owners(world, side, use.blow.owner)

    def is_on_that_side(it: Target) -> bool:
        if side is not Side.EVERYONE and use.user and at_feud(world, use.user, it):
            return side is Side.FOES
        return it.owner in owners

    found = [aimed_at] if aimed_at and (is_on_that_side(aimed_at) or use.user is aimed_at) else []
    if not effect.radius:
        return found or ([use.user] if use.user and side is Side.FRIENDS else [])
    has_feuds = use.user and use.user.kind in world.content.feuds
    asked = _owners(world, Side.EVERYONE, use.blow.owner) if has_feuds else owners
    near = map(world.units.__getitem__, world.bodies.near(use.at, effect.radius, asked))
    spared = use.user if world.content.harms(effect) else None
    others = (it for it in near if it is not aimed_at and it is not spared and world.hp(it))
    found += filter(is_on_that_side, others)
    if with_buildings and any(it.on_building for it in rules_of(effect)):
        standing = (it for it in world.buildings.values() if it.owner in owners and it.hp)
        rest = (it for it in standing if it is not aimed_at and it is not spared)
        found += [it for it in rest if it.footprint.gap(use.at) <= effect.radius]
    return found


def makes_a_difference(world: World, effect: Effect, unit: Unit) -> bool:
    return any(it.at_place or it.matters(world, effect, unit) for it in rules_of(effect))


def _owners(world: World, side: Side, user: Owner) -> tuple[Owner, ...]:
    if side is Side.EVERYONE:
        return user, *world.enemies_of(user)
    return world.enemies_of(user) if side is Side.FOES else (user,)
