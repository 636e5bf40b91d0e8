"""Chooses lairs, a boss and war bands by their might, so that a mod's are chosen too."""

from collections import Counter
from collections.abc import Mapping
from itertools import cycle
from math import isqrt

from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.errors import InputError
from game.rules.dice import Dice

LARGEST_BAND = 40
_MOST_WEAKENING = 4
_STARTERS = 2  # the nearest lair is one of this many weakest, for new heroes to learn on


def monster_might(content: Content, kind: str) -> int:
    unit = content.units[kind]
    attack = unit.weapon.attack if unit.weapon else 0
    worth = sum(content.skills[it].worth_percent for it in unit.skills)
    worth += sum(it.worth_percent for it in unit.triggers)
    return max(attack * unit.hp * (8 + unit.defence) * (100 + worth) ** 2 // 80_000, 1)


def lair_might(content: Content, kind: str) -> int:
    building = content.buildings[kind]
    lair = building.lair
    assert lair
    brood = sum(monster_might(content, each) for each in lair.brood) // len(lair.brood)
    return brood * (lair.capacity + sum(lair.sallies)) + 2 * building.levels[0].hp


def choose_lairs(content: Content, dice: Dice, count: int, mightiest: int) -> list[str]:
    """Picks lairs from weak to strong, one from each band of might, avoiding repeats."""
    mights = {kind: lair_might(content, kind) for kind, it in content.buildings.items() if it.lair}
    ladder = _allowed(mights, mightiest, "lair")
    chosen: list[str] = []
    for rung in range(count):
        kinds = ladder[rung * len(ladder) // count : -(-(rung + 1) * len(ladder) // count)]
        kinds = kinds if rung else kinds[:_STARTERS]
        chosen.append(dice.pick([kind for kind in kinds if kind not in chosen] or kinds))
    return sorted(chosen, key=ladder.index)


def choose_boss(content: Content, dice: Dice, mightiest: int) -> tuple[str, int]:
    """A boss, and the health that brings its might down to `mightiest`. 0 leaves it whole."""
    bosses = (kind for kind, it in content.units_with(Role.MONSTER).items() if it.boss)
    mights = {it: monster_might(content, it) for it in bosses}
    kind = dice.pick(_allowed(mights, mightiest * _MOST_WEAKENING, "boss"))
    hp = content.units[kind].hp * mightiest // mights[kind]
    return kind, max(hp, 1) if mights[kind] > mightiest else 0


def war_band(content: Content, lair_kind: str, worth: int) -> dict[str, int]:
    """A band of a lair's raiders, added in turn until their total strength reaches `worth`."""
    lair = content.buildings[lair_kind].lair
    assert lair
    band: Counter[str] = Counter()
    for kind in cycle(lair.raids.units if lair.raids else lair.brood):
        each = isqrt(monster_might(content, kind))
        if band and (2 * worth < each or band.total() == LARGEST_BAND):
            break
        band[kind] += 1
        worth -= each
    return dict(band)


def _allowed(mights: Mapping[str, int], mightiest: int, what: str) -> list[str]:
    """The kinds up to `mightiest`, weakest first. If all are too strong, only the weakest."""
    if not mights:
        raise InputError("skirmish", f"the game and its mods define no {what}")
    ladder = sorted(mights, key=lambda kind: (mights[kind], kind))
    return [kind for kind in ladder if mights[kind] <= mightiest] or ladder[:1]
