"""What a crown knows of relics' whereabouts, and the bounties that it puts on them."""

from collections.abc import Iterator

from game.content.definitions.units import BountyKind
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Building, Chest, Unit
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.bounties import call_off
from game.rules.kingdom.heroes.relics import relics_of
from game.rules.kingdom.world import World


def known_holders(world: World, crown: Crown) -> Iterator[tuple[Unit | Building | Chest, Point]]:
    """What the crown sees or remembers holding a relic, and where. The freshest news is first."""
    for unit in filter(relics_of, world.units.values()):
        if unit.owner == crown.id or (not unit.inside and world.is_seen(crown, unit)):
            yield unit, world.position(unit)
    yield from ((it, it.at) for it in reversed(crown.known_chests.values()) if it.relics)
    yield from ((it, it.footprint.centre) for it in crown.known_lairs() if it.relics)


def follow_relics(world: World, crown: Crown) -> None:
    """Note where relics are seen, and end the bounties on those that are known to be gone."""
    if not world.content.relics or world.tick % TICKS_PER_SECOND:
        return
    for holder, at in reversed(list(known_holders(world, crown))):
        for relic in relics_of(holder):
            if relic not in crown.relics_seen:
                emit(world, Event(EventKind.RELIC_SIGHTED, at, holder.id, relic), crown.id)
            crown.relics_seen[relic] = at
    for bounty in [it for it in crown.bounties.values() if it.kind is BountyKind.FETCH]:
        chest = crown.known_chests.get(bounty.target)
        if chest and bounty.subject in chest.relics:
            bounty.spot = chest.at
        else:
            call_off(world, crown, bounty)
