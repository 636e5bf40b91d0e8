"""What the steward has seen of its enemies, and how well a class or a research answers them."""

import math

from game.content.definitions.magic import Research
from game.content.definitions.modifiers import DamageKind, Stat
from game.content.definitions.units import Role, UnitType
from game.rulers.steward.council import Council

_MET = "met "


def note_enemies(council: Council) -> None:
    """Remember each kind that is in sight, is announced, or lives in a known lair."""
    lairs = (it.seen.type.lair for it in council.lairs.values())
    kinds = [it.kind for it in council.survey.units.values() if it.type.role is Role.MONSTER]
    kinds += [kind for lair in lairs if lair for kind in lair.brood]
    kinds += [kind for threat in council.view.report_threats() for kind, _ in threat.units]
    council.memory.update((_MET + kind, 1) for kind in kinds)


def has_met_a_boss(council: Council) -> bool:
    return any(it.boss for it in kinds_met(council).values())


def edges(council: Council) -> dict[str, float]:
    """For each class on offer, its damage against the kinds met, the stouter counting for more."""
    weights = {kind: _weight(it) for kind, it in kinds_met(council).items()}
    sums: dict[str, list[float]] = {}
    for kind, weight in weights.items():
        for it in council.view.matchups(kind):
            sums.setdefault(it.hero, []).append(it.edge * weight)
    return {hero: math.fsum(parts) / math.fsum(weights.values()) for hero, parts in sums.items()}


def share_answered(council: Council, research: Research) -> float | None:
    """The share of the kinds met whose weapons a research blunts. None if it is no remedy."""
    against = {it.damage for it in research.modifiers if it.figure is Stat.DAMAGE_TAKEN} - {None}
    if not against:
        return None
    met = kinds_met(council).values()
    blunted = math.fsum(_weight(it) for it in met if _damage_of(it) in against)
    return blunted / max(math.fsum(map(_weight, met)), 1)


def kinds_met(council: Council) -> dict[str, UnitType]:
    units = council.content.units
    return {kind: it for kind, it in units.items() if _MET + kind in council.memory and it.weapon}


def _weight(unit: UnitType) -> float:
    return math.sqrt(math.sqrt(unit.hp))


def _damage_of(unit: UnitType) -> DamageKind | None:
    return unit.weapon.damage if unit.weapon else None
