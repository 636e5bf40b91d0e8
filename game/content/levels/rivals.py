"""Finds the rulers of a level's other crowns."""

from collections.abc import Mapping

from game.content.catalogue import Content
from game.content.levels.level import Level
from game.content.names import plain, unknown
from game.content.rulers import STEWARD, RulerType
from game.content.yaml_file import Problems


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


def rulers_of(
    level: Level, content: Content, rulers: Mapping[str, RulerType]
) -> dict[int, RulerType]:
    named = {rival.owner: plain(rival.ruler) for rival in level.mission.crowns}
    return {owner: rulers[named.get(owner, STEWARD)] for owner in level.owners(content)[1:]}
