"""The choices that a level does not offer, with all that comes only of them."""

from collections.abc import Iterable

from game.content.catalogue import Content
from game.content.definitions.ability_checks import listed_effects
from game.content.definitions.source import Source
from game.content.levels.level import Level


def out_of_play(content: Content, level: Level, standing: Iterable[str] = ()) -> set[Source]:
    """Buildings that are chosen for good, with the spells, heroes and statuses that need them."""
    mission = level.mission
    present = {*standing, *mission.offers(content.buildings), *(it.kind for it in level.buildings)}
    present.update(kind for it in mission.script.using("offer") for kind in it.step.offer)
    absent = {
        Source("buildings", kind)
        for kind, it in content.buildings.items()
        if it.for_good and kind not in present
    }
    spells, needs_of = (Source("spells", it) for it in content.spells), content.unlocks.needs_of
    absent.update([it for it in spells if any(map(absent.issuperset, needs_of(it)))])
    absent |= _heroes_without_a_guild(content, level, absent)
    given: dict[bool, set[str]] = {True: set(), False: set()}
    for at, effect in listed_effects(content):
        given[at[:2] in absent].update(effect.statuses)
    gifts = (it.step.bestow for it in content.docket.nodes)  # with them, nothing is estimated
    given[True].update(it.status for it in gifts if it and it.status)
    return absent | {Source("statuses", it) for it in given[True] - given[False]}


def _heroes_without_a_guild(content: Content, level: Level, absent: set[Source]) -> set[Source]:
    """Classes that only absent buildings hire and nothing places, and the skills of those alone."""
    guilds = [(kind, it.guild.hero) for kind, it in content.buildings.items() if it.guild]
    heroes = {hero for _, hero in guilds}
    heroes -= {hero for kind, hero in guilds if ("buildings", kind) not in absent}
    heroes -= {it.kind for it in level.units}
    spawns = (it.step.spawn for it in level.mission.script.nodes)
    heroes -= {kind for it in spawns if it for kind in it.units}
    skills = {name for kind in heroes for name in content.units[kind].all_skills}
    others = (it for kind, it in content.units.items() if kind not in heroes)
    skills -= {name for it in others for name in it.all_skills}
    return {Source("units", it) for it in heroes} | {Source("skills", it) for it in skills}
