"""What can be wrong with definitions that are each well formed."""

from game.content.catalogue import Content
from game.content.definitions.ability_checks import References, ability_problems, ability_references
from game.content.definitions.boon_checks import boon_problems, boon_references
from game.content.definitions.buildings import BuildingType
from game.content.definitions.charter_checks import charter_problems, charter_references
from game.content.definitions.headcounts import headcount_problems
from game.content.definitions.holding_checks import holding_problems, holding_references
from game.content.definitions.magic import Aim
from game.content.definitions.splendour_checks import splendour_problems, splendour_references
from game.content.definitions.units import CALLINGS, CARRIERS, Role
from game.content.levels.level import FindKind
from game.content.mistakes.sorts import misfit
from game.content.names import plain
from game.content.yaml_file import Problems


def content_problems(content: Content) -> Problems:
    if strange := [each for each in _references(content) if each[1] not in each[2]]:
        yield from ((keys, misfit(name, known, content)) for keys, name, known in strange)
        return  # the other checks follow those names
    yield from _clashes(content)
    yield from _misplaced_keys(content)
    yield from _unit_problems(content)
    yield from ability_problems(content)
    yield from boon_problems(content)
    yield from charter_problems(content)
    yield from _building_problems(content)
    yield from splendour_problems(content)
    yield from holding_problems(content)
    yield from headcount_problems(content)


def _clashes(content: Content) -> Problems:
    """Report ids that clash. A map identifies an object by its class alone."""
    taken = {"place", "region", "chest", *FindKind}
    for table, kinds in (("buildings", content.buildings), ("units", content.units)):
        for name in kinds:
            if plain(name) in taken:
                yield (table, name), "a unit, a building or a marker has this id already; rename it"
            taken.add(plain(name))
    for name in (it for it in content.relics if it in content.units or it in content.buildings):
        yield ("relics", name), "a unit or a building has this id already; rename it"


def _misplaced_keys(content: Content) -> Problems:
    for name, unit in content.units.items():
        if unit.lookout_seconds and unit.role not in (Role.HERO, Role.FOLLOWER):
            cause = "only a hero, a follower or a town building keeps a lookout; remove the key"
            yield ("units", name, "lookout_seconds"), cause
        if unit.role is Role.TRAVELLER and (unit.weapon or unit.skills):
            key = "weapon" if unit.weapon else "skills"
            yield ("units", name, key), "a traveller does not fight; remove it, or use `triggers`"
        if unit.music and not unit.boss:
            yield ("units", name, "music"), "only a boss has music; give it a `boss` name"
        if unit.role is Role.MONSTER:
            continue
        if unit.family:
            yield ("units", name, "family"), "only a monster has a family; remove it"
        if unit.habit.recovers_percent:
            cause = "only a monster recovers; give another unit `regenerates`"
            yield ("units", name, "habit", "recovers_percent"), cause
        if unit.stands_still and unit.role is not Role.FOLLOWER:
            yield (
                ("units", name, "stands_still"),
                "only a monster or a follower can stand still; remove it",
            )


def _unit_problems(content: Content) -> Problems:
    for name, unit in content.units_with(Role.HERO, Role.MONSTER, Role.FOLLOWER).items():
        if unit.weapon is None and not (unit.stands_still and unit.role is Role.MONSTER):
            yield ("units", name), f"a {unit.role} needs a weapon; add `weapon`, with an `attack`"
        elif not unit.weapon and any(content.skills[it].aim is Aim.FOE for it in unit.skills):
            yield ("units", name, "skills"), "a skill at a foe replaces a blow; add a `weapon`"
        if common := [each for each in unit.hero.callings if each not in CALLINGS]:
            cause = f"`{common[0]}` is open to every hero; choose from: {', '.join(CALLINGS)}"
            yield ("units", name, "hero", "callings"), cause
        if unit.phases and unit.role is not Role.MONSTER:
            yield ("units", name, "phases"), "only a monster has phases; remove them"
        limits = [phase.below_percent for phase in unit.phases]
        if limits != sorted(set(limits), reverse=True):
            yield (
                ("units", name, "phases"),
                (
                    "each phase must begin at lower health than the last; "
                    "put the highest `below_percent` first"
                ),
            )


def _building_problems(content: Content) -> Problems:
    for name, building in content.buildings.items():
        if building.wall and (building.size != (1, 1) or len(building.levels) > 1):
            yield (
                ("buildings", name),
                (
                    "a wall is one tile square, and has one level; "
                    "give `size: [1, 1]` and one of `levels`"
                ),
            )
        if building.wall and any([*_town_traits(building), building.levels[0].income]):
            yield (
                ("buildings", name),
                "a wall can have a `weapon`, and no other trait or income; remove the others",
            )
        for research in building.research:
            if (level := content.research[research].needs_level) > len(building.levels):
                cause = f"it has no level high enough for `{research}`"
                yield (
                    ("buildings", name),
                    f"{cause}, whose `needs_level` is {level}; add a level, or lower that",
                )
        if building.lair and any(_town_traits(building)):
            cause = (
                "a lair cannot also be a seat, guild or shop, or have a till or residents; "
                "remove those keys, or `lair`"
            )
            yield ("buildings", name), cause
        if building.lookout_seconds and (building.lair or building.wall):
            cause = "a lair or a wall keeps no lookout; remove the key"
            yield ("buildings", name, "lookout_seconds"), cause
        mules = content.keeps(building, Role.CARAVAN)
        if (building.trade or mules) and not (building.trade and mules and building.till):
            cause = (
                "a trading post needs all of `trade`, a `till` and a resident caravan; "
                "add what it lacks"
            )
            yield ("buildings", name), cause


def _town_traits(building: BuildingType) -> list[object]:
    business = building.till, building.guild, building.has_customers, building.residents
    people = building.quarter, building.vermin, building.gaming
    return [building.seat, *people, *business, building.temple, building.magic, building.research]


def _references(content: Content) -> References:
    """Each place where one definition names another, and the names that would fit there."""
    yield ("rules", "works", "road_terrain"), content.rules.works.road_terrain, content.terrain
    for name, trait in content.traits.items():
        for other in trait.excludes:
            yield ("traits", name, "excludes"), other, content.traits
    monsters = content.units_with(Role.MONSTER)
    for name, fortune in content.fortunes.items():
        yield from ((("fortunes", name, "forces"), kind, monsters) for kind in fortune.forces)
    for name, family in content.families.items():
        others = {key: it for key, it in content.families.items() if key != name}
        yield from ((("families", name, "feuds"), it, others) for it in family.feuds)
    heroes = content.units_with(Role.HERO)
    for name, relic in content.relics.items():
        yield from ((("relics", name, "classes"), it, heroes) for it in relic.classes)
    yield from ability_references(content)
    yield from boon_references(content)
    yield from charter_references(content)
    yield from _unit_references(content)
    yield from _building_references(content)
    yield from _quarter_references(content)
    yield from splendour_references(content)
    yield from holding_references(content)


def _unit_references(content: Content) -> References:
    monsters = content.units_with(Role.MONSTER)
    for name, unit in content.units.items():
        at = ("units", name)
        if unit.family:
            yield (*at, "family"), unit.family, content.families
        yield from (((*at, "skills"), skill, content.skills) for skill in unit.skills)
        yield from (((*at, "gear"), item, content.items) for item in unit.gear)
        yield from (((*at, "habit", "splits_into"), it, monsters) for it in unit.habit.splits_into)
        for index, phase in enumerate(unit.phases):
            yield from (
                ((*at, "phases", index, "skills"), it, content.skills) for it in phase.skills
            )
            yield from (((*at, "phases", index, "summons"), it, monsters) for it in phase.summons)


def _quarter_references(content: Content) -> References:
    """A quarter may not bring quarters, which would fill the land."""
    kinds, monsters = content.buildings.items(), content.units_with(Role.MONSTER)
    plain = {name: it for name, it in kinds if not (it.seat or it.lair or it.wall or it.quarter)}
    for name, building in kinds:
        if building.quarter and building.quarter.brings:
            yield ("buildings", name, "quarter", "brings"), building.quarter.brings, plain
        if building.vermin:
            yield ("buildings", name, "vermin", "unit"), building.vermin.unit, monsters


def _building_references(content: Content) -> References:
    monsters = content.units_with(Role.MONSTER)
    townsfolk = content.units_with(*CARRIERS, Role.VILLAGER, Role.FOLLOWER)
    gates = {name: it for name, it in content.buildings.items() if it.is_gate}
    for name, building in content.buildings.items():
        at = ("buildings", name)
        for index, residents in enumerate(building.residents):
            yield (*at, "residents", index), residents.unit, townsfolk
        if building.guild:
            yield (*at, "guild", "hero"), building.guild.hero, content.units_with(Role.HERO)
            if building.guild.alms:
                yield (*at, "guild", "alms"), building.guild.alms, content.items
        for ware in building.shop.wares if building.shop else ():
            yield (*at, "shop", "wares"), ware, content.items
        yield from (((*at, "research"), each, content.research) for each in building.research)
        if building.wall and building.wall.gate:
            yield (*at, "wall", "gate"), building.wall.gate, gates
        if lair := building.lair:
            for unit in lair.brood:
                yield (*at, "lair", "brood"), unit, monsters
            for unit in lair.raids.units if lair.raids else ():
                yield (*at, "lair", "raids", "units"), unit, monsters
