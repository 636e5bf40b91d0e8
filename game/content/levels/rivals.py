"""Checks what a mission says of its other crowns, and finds their rulers."""

from collections.abc import Iterable, Mapping, Sequence

from game.content.catalogue import Content
from game.content.levels.level import Level
from game.content.levels.mission import Goal
from game.content.names import plain, unknown
from game.content.owners import PLAYER
from game.content.rulers import STEWARD, RulerType
from game.content.stances import Relation
from game.content.yaml_file import KeyPath, Problems


def rival_problems(level: Level, content: Content, rulers: Mapping[str, RulerType]) -> Problems:
    owners = [rival.owner for rival in level.mission.crowns]
    for index, rival in enumerate(level.mission.crowns):
        at = "crowns", index
        if rival.owner not in level.owners(content):
            fix = f"give a castle the property `owner`, set to {rival.owner}"
            yield (*at, "owner"), f"the map has no castle of this crown; {fix}"
        elif rival.owner in owners[:index]:
            yield (*at, "owner"), "this crown has a ruler already; remove one of the two entries"
        if plain(rival.ruler) not in rulers:
            yield (*at, "ruler"), unknown(rival.ruler, rulers)


def missing_crowns(at: KeyPath, owners: Iterable[int], level: Level, content: Content) -> Problems:
    for owner in sorted({*owners} - {PLAYER, *level.owners(content)}):
        yield at, f"the map has no crown {owner}; place a castle with that `owner`"


def stance_problems(level: Level, content: Content) -> Problems:
    """Of the stances at the start, and those that the script sets or asks about."""
    mission, script = level.mission, level.mission.script
    pairs = [it.pair(PLAYER) for it in mission.stances]
    for index, relation in enumerate(mission.stances):
        yield from _relation_problems(("stances", index), relation, (PLAYER,), level, content)
        if pairs[index] in pairs[:index]:
            yield ("stances", index), "these two crowns have a stance already; keep one"
    scripted = [(it.keys, it.step.stance) for it in script.nodes]
    scripted += [(keys, it.stance) for keys, it in script.conditions()]
    for keys, found in scripted:
        if found:
            crowns = mission.events[int(keys[1])].crowns
            yield from _relation_problems((*keys, "stance"), found, crowns, level, content)


def _relation_problems(
    at: KeyPath, relation: Relation, usual: Sequence[int], level: Level, content: Content
) -> Problems:
    if relation.with_ in ((relation.of,) if relation.of else usual):
        cause = f"crown {relation.with_} can have no stance with itself"
        yield (*at, "with"), f"{cause}; name another crown here, or as `of`"
    else:
        yield from missing_crowns((*at, "with"), [relation.with_], level, content)
        yield from missing_crowns((*at, "of"), [relation.of or PLAYER], level, content)


def named_crown_problems(goal: Goal, level: Level, content: Content) -> Problems:
    if goal.crown == PLAYER:
        yield ("crown",), "crown 1 is the player's own; give the `owner` of another castle"
    yield from missing_crowns(("crown",), filter(None, [goal.crown]), level, content)


def rulers_of(
    level: Level, content: Content, rulers: Mapping[str, RulerType]
) -> dict[int, RulerType]:
    named = {rival.owner: plain(rival.ruler) for rival in level.mission.crowns}
    return {owner: rulers[named.get(owner, STEWARD)] for owner in level.owners(content)[1:]}
