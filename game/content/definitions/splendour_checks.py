"""What can be wrong with trainings, enchantments, marvels, tourneys and fairs."""

from collections.abc import Iterator

from game.content.catalogue import Content
from game.content.definitions.ability_checks import References
from game.content.definitions.buildings import BuildingType
from game.content.definitions.knacks import Knack
from game.content.definitions.source import Source
from game.content.definitions.units import CALLINGS, Role
from game.content.yaml_file import KeyPath, Problems

_MOST_TRAININGS = 3  # they are shown side by side


def splendour_references(content: Content) -> References:
    for source, knack in content.knacks.items():
        yield from (((*source, "skills"), it, content.skills) for it in knack.skills)
    for name, building in content.buildings.items():
        at = "buildings", name
        for index, level in enumerate(building.levels):
            here = *at, "levels", index
            yield from (((*here, "trainings"), it, content.trainings) for it in level.trainings)
            if level.marvel:
                yield (*here, "marvel"), level.marvel, content.marvels
        if building.tourney and building.tourney.laurels:
            yield (*at, "tourney", "laurels"), building.tourney.laurels, content.statuses
        if building.fair and building.fair.thief:
            yield (*at, "fair", "thief"), building.fair.thief, content.units_with(Role.MONSTER)
        for ware in building.enchanter.wares if building.enchanter else ():
            yield (*at, "enchanter", "wares"), ware, content.enchantments


def splendour_problems(content: Content) -> Problems:
    for source, knack in content.knacks.items():
        yield from _faults_of_knack(content, source, knack)
    for name, building in content.buildings.items():
        yield from ((("buildings", name, *keys), it) for keys, it in _faults_of_building(building))


def _faults_of_knack(content: Content, source: Source, knack: Knack) -> Problems:
    if common := [it for it in knack.character.callings if it not in CALLINGS]:
        cause = f"`{common[0]}` is open to every hero; choose from: {', '.join(CALLINGS)}"
        yield (*source, "character", "callings"), cause
    effects = [effect for it in knack.triggers for effect in it.effects]
    effects += [effect for it in knack.skills for effect in content.skills[it].effects]
    for effect in effects:
        if effect.robs:
            yield source, "only a monster `robs`; remove that from its effects"
        if effect.summons and content.is_hostile(effect.summons.unit):
            cause = f"it must summon a follower, to be on its side, not `{effect.summons.unit}`"
            yield source, f"{cause}; name another unit"


def _faults_of_building(building: BuildingType) -> Iterator[tuple[KeyPath, str]]:
    for index, level in enumerate(building.levels):
        at = "levels", index, "trainings"
        if level.trainings and not building.guild:
            yield at, "only a guild has trainings; remove them, or give it a `guild`"
        elif level.trainings and not index:
            yield at, "a training is chosen with an upgrade; move them to the second level"
        elif len(level.trainings) > _MOST_TRAININGS:
            yield at, f"a level offers at most {_MOST_TRAININGS}; move the rest to another level"
        if level.instalment and not index:
            cause = "only an upgrade is paid by instalments; move it to the second level"
            yield ("levels", index, "instalment"), cause
    if building.fair and not building.till:
        yield ("fair",), "a fair needs somewhere to put its takings; add `till: true`"
    is_splendid = building.tourney or building.fair or building.enchanter
    if (building.lair or building.wall) and (
        is_splendid or building.marvels_at(len(building.levels))
    ):
        yield (), "a lair or a wall has no tourney, fair, enchanter or marvel; remove that key"
    if building.enchanter and len(building.enchanter.prices) > len(building.levels):
        cause = "each price after the first needs one more of `levels`; add a level, or drop one"
        yield ("enchanter", "prices"), cause
