"""The crown's spells, and the magic that lies on its land."""

from dataclasses import dataclass
from typing import NamedTuple

from game.content.definitions.source import Source
from game.content.geometry import Point
from game.rules.kingdom.commands.construction import offered_buildings
from game.rules.kingdom.commands.spells import offered_spells
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.town.prerequisites import hindrance
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class SpellEntry:
    id: str
    granter: str
    """The kind of the building that opens it, if there is just one."""
    is_open: bool
    is_lost: bool
    """What opens it has been shut out."""


class Dead(NamedTuple):
    kind: str
    at: Point


def spellbook(world: World, crown: Crown) -> list[SpellEntry]:
    """The spells on offer, without those that wait for a building that the level does not offer."""
    entries, offered = [], offered_buildings(world, crown)
    rivals_of = world.content.unlocks.rivals_of
    shut_out = {it for kind in crown.vows for it in rivals_of(Source("buildings", kind))}
    for name in offered_spells(world, crown):
        source = Source("spells", name)
        needs = world.content.unlocks.needs_of(source)
        sole = (only for only, *others in needs if not others and only.table == "buildings")
        granter = next((it.id for it in sole), "")
        is_open = not hindrance(world, crown, source)
        if is_open or not granter or granter in offered or world.holdings_of(crown, granter):
            is_lost = not is_open and Source("buildings", granter) in shut_out
            entries.append(SpellEntry(name, granter, is_open, is_lost))
    return entries


def open_spells(world: World, crown: Crown) -> list[str]:
    offered = offered_spells(world, crown)
    return [it for it in offered if not hindrance(world, crown, Source("spells", it))]


def known_dead(world: World, crown: Crown) -> list[Dead]:
    """The monsters that it has lately seen die, and that no one has made use of."""
    return [Dead(it.kind, it.at) for it in crown.remains]
