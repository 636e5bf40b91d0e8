"""What can be wrong with boons, and with the keys that only spells have."""

from collections.abc import Iterator

from game.content.catalogue import Content
from game.content.definitions.ability_checks import References, listed_effects
from game.content.definitions.boons import Boon
from game.content.definitions.effects import SUMMONED, Side
from game.content.definitions.units import Role
from game.content.yaml_file import KeyPath, Problems


def boon_references(content: Content) -> References:
    for at, boon in _boons(content):
        if boon.cloak:
            yield (*at, "cloak"), boon.cloak, content.statuses
        if risen := boon.revenants:
            yield (*at, "revenants", "unit"), risen.unit, content.units_with(Role.FOLLOWER)
            yield (*at, "revenants", "ticks"), SUMMONED, content.statuses
            if risen.status:
                yield (*at, "revenants", "status"), risen.status, content.statuses
    for name, status in content.statuses.items():
        if status.counts_as:
            yield ("statuses", name, "counts_as"), status.counts_as, content.statuses


def boon_problems(content: Content) -> Problems:
    for name, building in content.buildings.items():
        if building.lair and (building.boon or building.for_good):
            key = "boon" if building.boon else "for_good"
            yield ("buildings", name, key), f"a lair has no crown; remove `{key}`"
    for at, boon in _boons(content):
        if boon.bolts and content.side_of(boon.bolts.effect) is not Side.FOES:
            yield (*at, "bolts", "effect"), "a bolt is aimed at a foe; give it an `attack`"
    for name, spell in content.spells.items():
        if spell.lingers and not spell.effect.radius:
            yield ("spells", name, "lingers"), "it lies on a circle; give its `effect` a `radius`"
        if spell.lingers and spell.lingers.springs and not content.harms(spell.effect):
            cause = "only a foe springs a trap; give it an `effect` that harms"
            yield ("spells", name, "lingers", "springs"), cause
    for at, effect in listed_effects(content):
        if effect.summons and effect.summons.from_the_dead and not effect.radius:
            yield at, "`from_the_dead` needs a `radius`, within which they lie; add one"


def _boons(content: Content) -> Iterator[tuple[KeyPath, Boon]]:
    buildings = content.buildings.items()
    return ((("buildings", name, "boon"), it.boon) for name, it in buildings if it.boon)
