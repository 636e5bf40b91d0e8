"""What a crown remembers of buildings and chests that are not its own.

It keeps a copy of each as it was last seen. Queries and its heroes' plans read the copies, so what
changes under its fog stays unknown to it.
"""

from dataclasses import replace

import numpy as np

from game.physics.crowd import Floats
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import MONSTERS, Building, Chest, Fog, Plot
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World


def known_building(world: World, crown: Crown, building_id: int) -> Building | None:
    """One of the crown's own buildings, or its copy of another."""
    building = world.buildings.get(building_id)
    is_own = building and building.owner == crown.id
    return building if is_own else crown.known_buildings.get(building_id)


def known_buildings(world: World, crown: Crown) -> list[Building]:
    """The crown's own buildings and its copies of others, in order of id."""
    return sorted([*world.holdings(crown), *crown.known_buildings.values()], key=lambda it: it.id)


def known_pace(world: World, crown: Crown, *, gates_open: bool = True) -> Floats:
    """How fast the crown believes each tile to be. Callers must mask the land that is unseen."""
    pace = world.known_ground(crown).pace(crown.roads)
    for building in (*world.holdings(crown), *crown.known_buildings.values()):
        is_friendly = building.owner in world.friends_of(crown.id)
        if not (gates_open and is_friendly and world.building_type(building).is_gate):
            pace[building.footprint.cells] = 0
    return pace


def refresh_memory(world: World, crown: Crown) -> None:
    """Bring the copies of all that is in the crown's sight up to date."""
    known = crown.known_buildings
    for building in world.buildings.values():
        if building.owner != crown.id:
            is_news = building.id not in known or _looks(known[building.id]) != _looks(building)
            if is_news and _is_in_sight(crown, building):
                remember_building(world, crown, building)
    for copy in [it for it in known.values() if it.id not in world.buildings]:
        if _is_in_sight(crown, copy):
            forget_building(crown, copy)
    for chest in world.chests.values():
        _look_at_chest(crown, chest)
    for each in crown.known_chests.keys() - world.chests.keys():
        if crown.in_sight(crown.known_chests[each].at):
            del crown.known_chests[each]


def remember_building(world: World, crown: Crown, building: Building) -> None:
    """Copy what can be seen of a building from outside."""
    is_new = building.id not in crown.known_buildings
    crown.known_buildings[building.id] = Building(
        building.id,
        building.kind,
        building.owner,
        building.footprint,
        building.level,
        building.hp,
        opened_at=building.opened_at * (building.owner == MONSTERS),  # a lair's raids count from it
        name=building.name,
        claim=building.claim,
        hurt_at=building.hurt_at,
        hides_treasure=building.hides_treasure,
        raids_sent=building.raids_sent,
        mustering=building.mustering,
        relics=building.relics.copy(),
        robbed_until=building.robbed_until,
    )
    if is_new:
        crown.known_buildings = dict(sorted(crown.known_buildings.items()))
        area = crown.fog[building.footprint.grown(2).cells]
        np.maximum(area, Fog.REMEMBERED.value, out=area)
    if is_new and (building.owner == MONSTERS or building.claim_price):
        kind = EventKind.CLAIM_SIGHTED if building.claim_price else EventKind.LAIR_SIGHTED
        event = Event(kind, building.footprint.centre, building.id, building.kind)
        emit(world, event, crown.id)


def forget_building(crown: Crown, building: Building) -> None:
    """Note that a building is gone, which the crown owned or knew of."""
    crown.known_buildings.pop(building.id, None)
    plot, was_begun = Plot(building.kind, building.footprint), building.level or building.hp <= 0
    if was_begun and plot not in crown.vacated:
        crown.vacated.append(plot)


def show_damage(world: World, building: Building) -> None:
    """Show a blow on a building to the crown that struck it, and to those that see it."""
    for crown in world.crowns.values():
        is_known = building.id in crown.known_buildings
        has_struck = crown.id == building.hurt_by != building.owner
        if has_struck or (is_known and _is_in_sight(crown, building)):
            remember_building(world, crown, building)


def show_chest(world: World, chest: Chest) -> None:
    """Show a new or changed chest to the crowns that see it."""
    for crown in world.crowns.values():
        _look_at_chest(crown, chest)


def _look_at_chest(crown: Crown, chest: Chest) -> None:
    copy = crown.known_chests.get(chest.id)
    is_news = not copy or (copy.at, copy.contents.gold, copy.relics) != (
        chest.at,
        chest.contents.gold,
        chest.relics,
    )
    if is_news and (crown.in_sight(chest.at) or (copy and crown.in_sight(copy.at))):
        crown.known_chests[chest.id] = replace(
            chest, contents=replace(chest.contents), claimants=[], relics=chest.relics.copy()
        )
        crown.known_chests = dict(sorted(crown.known_chests.items()))


def _looks(building: Building) -> tuple[int, int, int, int, list[str]]:
    return building.level, building.hp, building.owner, building.claim, building.relics


def _is_in_sight(crown: Crown, building: Building) -> bool:
    return bool(crown.fog[building.footprint.grown(1).cells].max() == Fog.IN_SIGHT.value)
