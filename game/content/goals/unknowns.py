"""Whether content has abilities whose worth the estimates of goals cannot bound.

Where it has, an estimate assumes the best, so that no goal is wrongly called hopeless.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeVar

from game.content.catalogue import Content
from game.content.definitions.ability_checks import (
    effects_open_to,
    listed_effects,
    listed_modifiers,
    listed_triggers,
)
from game.content.definitions.boons import Boon
from game.content.definitions.effects import FURY, HASTE, SHIELD, SLOWNESS, SUMMONED, Effect, Side
from game.content.definitions.modifiers import Group, Modifier, Stat
from game.content.definitions.source import Source
from game.content.goals.out_of_play import out_of_play
from game.content.levels.level import Level
from game.content.yaml_file import KeyPath

_Ability = TypeVar("_Ability")

_OF_GOLD = Stat.INCOME, Stat.LOOT, Stat.LUCK, Stat.PRICE, Stat.TAX_SHARE, Stat.TRADE_PAY
_OF_ARMS = Stat.HP, Stat.ATTACK, Stat.REACH, Stat.DAMAGE_TAKEN, Stat.SIEGE, Stat.SPELL_RANGE
_OF_ARMOUR = Stat.HP, Stat.DAMAGE_TAKEN
_OWN_GROUPS = {
    Group.HEROES,
    Group.FOLLOWERS,
    Group.CARRIERS,
    Group.VILLAGERS,
    Group.BUILDINGS,
    Group.HOLDINGS,
}
_NAMED = HASTE, SLOWNESS, SHIELD, FURY, SUMMONED
_LATE = "trainings", "enchantments", "marvels"
"""These come only with a building, so `LeadTimes` allows for them by when that could stand."""
_NO_SIDE = Side.EVERYONE, Side.SELF


def has_other_gold(content: Content, relics: Collection[str], absent: Collection[Source]) -> bool:
    """Whether an ability makes gold, or changes a price or an income. Only these relics count.

    Holdings are left out, since a level that has any is beyond all estimates.
    """
    effects, modifiers = listed_effects(content), listed_modifiers(content)
    makes_gold = any(it.gold or it.ripens_percent for _, it in _in_play(effects, relics, absent))
    makes_gold |= any(it.pelts for it in _boons(content, absent))
    holdings = {("buildings", kind) for kind, it in content.buildings.items() if it.holding}
    usual = (it for at, it in _in_play(modifiers, relics, absent) if at[:2] not in holdings)
    return makes_gold or any(it.figure in _OF_GOLD for it in usual)


def has_other_arms(
    content: Content, level: Level, relics: Collection[str], standing: Iterable[str] = ()
) -> bool:
    """Whether more can harm an enemy than weapons and the plain damage of skills and spells."""
    is_unbounded = level.mission.is_beyond_estimates
    return (
        is_unbounded
        or _has_own_arms(content, relics, out_of_play(content, level, standing))
        or monsters_harm_each_other(content, level)
    )


def _in_play(
    listed: Iterable[tuple[KeyPath, _Ability]], relics: Collection[str], absent: Collection[Source]
) -> Iterator[tuple[KeyPath, _Ability]]:
    """Charters and edicts are left out, since a level that has any is beyond all estimates."""
    listed = (it for it in listed if it[0][0] not in ("charters", "edicts"))
    listed = (it for it in listed if it[0][:2] not in absent)
    return ((at, it) for at, it in listed if at[0] != "relics" or at[1] in relics)


def _boons(content: Content, absent: Collection[Source]) -> Iterator[Boon]:
    present = (it for kind, it in content.buildings.items() if ("buildings", kind) not in absent)
    return (it.boon for it in present if it.boon)


def _has_own_arms(content: Content, relics: Collection[str], absent: Collection[Source]) -> bool:
    spells = (it for name, it in content.spells.items() if ("spells", name) not in absent)
    friends = [it for kind, it in content.units.items() if not content.is_hostile(kind)]
    skills = {name for it in friends for name in it.all_skills if ("skills", name) not in absent}

    def is_own(table: object, name: object, *_: object) -> bool:
        if table in _LATE:
            return False
        if table in ("units", "buildings"):
            return not content.is_hostile(str(name))
        # Any other status is given by an effect's `status`, which counts by itself.
        return name in skills if table == "skills" else table != "statuses" or name in _NAMED

    def arms(it: Modifier) -> bool:
        is_armour = it.figure in _OF_ARMOUR and it.of and set(it.of) <= _OWN_GROUPS
        return it.figure in _OF_ARMS and not is_armour

    effects = [it for at, it in _in_play(listed_effects(content), relics, absent) if is_own(*at)]
    modifiers = _in_play(listed_modifiers(content), relics, absent)
    return (
        any(arms(it) for at, it in modifiers if at[0] not in ("statuses", *_LATE))
        or any(is_own(*at) for at, _ in _in_play(listed_triggers(content), relics, absent))
        or any(it.status or it.leaps or it.pushes or it.touches in _NO_SIDE for it in effects)
        or any(content.skills[it].also for it in skills)
        or any(it.also or it.effect.summons or it.lingers or it.anywhere for it in spells)
        or any(it.bolts or it.revenants or it.shine for it in _boons(content, absent))
        or any(it.saps_percent for it in effects)
    )


def monsters_harm_each_other(content: Content, level: Level) -> bool:
    effects = _enemies_in(content, level)
    kinds = {it.id for it in effects}
    has_a_feud = any(not kinds.isdisjoint(content.feuds.get(it, ())) for it in kinds)
    return has_a_feud or any(it.touches in _NO_SIDE for each in effects.values() for it in each)


def _enemies_in(content: Content, level: Level) -> dict[Source, list[Effect]]:
    """The effects of each lair, monster and status that can appear in a level."""
    mission = level.mission
    bands = [
        *mission.bands,
        *(it.guards for it in level.finds),
        mission.roster,
    ]
    bands += [it.step.spawn.units for it in mission.script.nodes if it.step.spawn]
    bands += [it.forces for it in content.fortunes.values() if mission.hostile_events]
    due = [
        Source("units", kind) for band in (*bands, [it.kind for it in level.units]) for kind in band
    ]
    due += [Source("buildings", it.kind) for it in level.buildings]
    found: dict[Source, list[Effect]] = {}
    while due:
        source = due.pop()
        if source in found or not (source.table == "statuses" or content.is_hostile(source.id)):
            continue
        found[source] = effects = effects_open_to(content, source)
        due += [Source("units", it.summons.unit) for it in effects if it.summons]
        due += [Source("statuses", name) for it in effects for name in it.statuses]
        if lair := content.buildings[source.id].lair if source.table == "buildings" else None:
            raiders = lair.raids.units if lair.raids else ()
            due += [Source("units", it) for it in (*lair.brood, *raiders)]
    return found
