"""The choices that a level does not offer, with all that comes only of them."""

from collections.abc import Iterable

from game.content.catalogue import Content
from game.content.definitions.ability_checks import listed_effects
from game.content.definitions.source import Source
from game.content.levels.level import Level


def out_of_play(content: Content, level: Level, standing: Iterable[str] = ()) -> set[Source]:
    """Buildings that are chosen for good, the spells that need them, and those spells' statuses."""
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
    given: dict[bool, set[str]] = {True: set(), False: set()}
    for at, effect in listed_effects(content):
        given[at[:2] in absent].update(effect.statuses)
    gifts = (it.step.bestow for it in content.docket.nodes)  # with them, nothing is estimated
    given[True].update(it.status for it in gifts if it and it.status)
    return absent | {Source("statuses", it) for it in given[True] - given[False]}
