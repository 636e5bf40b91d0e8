"""Changes to the ground: buildings set on it and cleared off it, and roads laid."""

from game.content.geometry import Rect, Tile
from game.rules.kingdom.entities import Building, Plot
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.walking import forget_routes_across


def add_building(
    kingdom: Kingdom, kind: str, footprint: Rect, level: int, name: str = ""
) -> Building:
    building_type = kingdom.content.buildings[kind]
    hp = building_type.levels[max(level - 1, 0)].hp
    building = Building(kingdom.new_id(), kind, footprint, level, hp, kingdom.tick, name)
    building.known = not building_type.lair
    building.value = sum(storey.price for storey in building_type.levels[:level])
    if building_type.is_gate:  # only the barred grid holds monsters back there
        vars(kingdom).pop("barred_grid", None)
    else:
        kingdom.crowd.add_wall(footprint)
        for grid in kingdom.grids:
            grid.set_pace(footprint, 0)
    kingdom.buildings[building.id] = building
    kingdom.note_buildings_changed()
    forget_routes_across(kingdom, footprint)
    for chest in kingdom.chests.values():
        if footprint.holds(chest.at):
            chest.at = kingdom.grid.nearest_open(chest.at, kingdom.grid.region_at(footprint.door))
    return building


def clear_building(kingdom: Kingdom, building: Building) -> None:
    footprint = building.footprint
    if not kingdom.building_type(building).is_gate:
        kingdom.crowd.remove_wall(footprint)
    for grid in kingdom.grids:
        grid.set_pace(footprint, kingdom.ground_pace()[footprint.cells])
    del kingdom.buildings[building.id]
    plot, was_begun = Plot(building.kind, footprint), building.level or building.hp <= 0
    if building.known and was_begun and plot not in kingdom.vacated:
        kingdom.vacated.append(plot)
    if building.name:
        kingdom.fell_at.setdefault(building.name, kingdom.tick)
    kingdom.note_buildings_changed()


def pave(kingdom: Kingdom, tile: Tile) -> None:
    area = Rect(*tile, 1, 1)
    kingdom.roads[area.cells] = True
    for grid in kingdom.grids:
        if grid.pace[area.cells].all():  # a building may have been put there since
            grid.set_pace(area, kingdom.ground_pace()[area.cells])
