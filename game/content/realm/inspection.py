"""Turns a realm's map and its YAML into a level, or into a list of all that is wrong with them."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.findings import Findings, read_story
from game.content.level_files import level_id, mission_path
from game.content.names import plain, unknown
from game.content.realm.level import (
    LARGEST_SIDE,
    RealmLevel,
    RealmScenario,
    Square,
    Tale,
    as_rows,
)
from game.content.realm.lore import Lore, PlaceKind, Role
from game.content.realm.lore_files import load_lore
from game.content.realm.placing import Placing, square_of
from game.content.report import Report
from game.errors import InputError
from game.tiled import TiledMap, read_map

_NO_TALE = Tale(name="")

RealmInspection = Findings[RealmScenario]


def inspect_realm(map_path: Path, mods: Sequence[Path] = ()) -> RealmInspection:
    """Raises InputError only if the map itself cannot be read."""
    tiled = read_map(map_path, LARGEST_SIDE)
    found = RealmInspection.about(tiled, mods)
    try:
        lore = load_lore(found.mods)
    except InputError as error:
        found.problems += error.problems
        return found
    report = Report(tiled)
    story = mission_path(map_path, tiled.properties)
    _, tale = read_story(story, _NO_TALE, found, "write the realm's `name` and `story` in it")
    grid, placing = _painted(tiled, lore, report), Placing(tiled, lore, report)
    regions, region_rows = placing.regions()
    level = RealmLevel(
        id=level_id(map_path),
        tale=tale,
        legend=tuple(lore.places),
        surface=as_rows(grid[0]),
        tunnels=as_rows(grid[1]),
        lords=placing.lords,
        home_gate=square_of(placing.home_gate) if placing.home_gate else Square(0, 0),
        artefacts={name: square_of(thing) for name, thing in placing.artefacts.items()},
        mists=placing.mists(),
        charted=placing.charted(),
        regions=regions,
        region_rows=region_rows,
    )
    _check_lords(placing, report)
    _check_ways(level, lore, placing, report)
    found.problems[:0] = report.problems
    found.warnings += report.warnings
    if not found.problems:
        found.scenario = RealmScenario(lore, level, tuple(str(it.resolve()) for it in found.mods))
    return found


def _painted(tiled: TiledMap, lore: Lore, report: Report) -> NDArray[np.int8]:
    """A tile's class names its place. The topmost counts, but a tunnel lies under all else."""
    legend = [*lore.places]
    grid = np.zeros((2, tiled.height, tiled.width), np.int8)
    grid[1] = -1
    for layer in map(tiled.on_the_grid, tiled.tile_layers):
        for gid in np.unique(layer.cells[layer.cells > 0]).tolist():
            tile, where = tiled.tiles[gid], layer.cells == gid
            if (name := plain(tile.kind)) in lore.places:
                grid[int(name == lore.tunnel)][where] = legend.index(name)
            else:
                y, x = np.argwhere(where)[0].tolist()
                words = f"tile {tile.id} of {tile.tileset}: the class {unknown(name, legend)}"
                report.problem(words, layer=layer.name, at=(x, y))
    return grid


def _check_lords(placing: Placing, report: Report) -> None:
    lords, roles = placing.lords, Counter(lord.role for lord in placing.lords)
    for role in (it for it in (Role.PRINCE, Role.QUEEN) if not roles[it]):
        report.problem(f"there is no {role}; give one lord the `role` {role}")
    if roles[Role.HEIR] and not roles[Role.SEER]:
        report.warn("there is no seer, so the heir cannot be freed")
    for number, (lord, thing) in enumerate(zip(lords, placing.lord_objects, strict=True), 1):
        if lord.role and roles[lord.role] > 1:
            report.problem(f"there can be only one {lord.role}", thing)
        if lord.liege and lord.role in (Role.PRINCE, Role.QUEEN):
            report.problem(f"the {lord.role} has no liege; clear `liege`", thing)
        above = [lord.liege]
        while above[-1] and above[-1] not in above[:-1]:
            above.append(lords[above[-1] - 1].liege)
        if number in above:
            report.problem("its lieges go round in a circle; clear the `liege` of one", thing)


def _check_ways(level: RealmLevel, lore: Lore, placing: Placing, report: Report) -> None:
    reach = _joined_squares(level, lore)
    prince = next((lord.at for lord in level.lords if lord.role is Role.PRINCE), None)
    gate = filter(None, [placing.home_gate])
    for thing in (*placing.lord_objects, *placing.artefacts.values(), *gate):
        if not (part := reach[square_of(thing).cell]):
            report.problem("it stands where no one can go; move it", thing)
        elif prince and reach[prince.cell] not in (0, part):
            report.problem("the prince cannot get here; open a way, or dig a tunnel", thing)
    tunnels = (level.grid[1] >= 0) & ~np.isin(reach[1], reach[0])
    for y, x in np.argwhere(tunnels)[:1].tolist():
        mouths = ", ".join(name for name, place in lore.places.items() if place.mouth)
        report.warn(f"this tunnel has no way in; over it, put one of: {mouths}", at=(x, y))


def _joined_squares(level: RealmLevel, lore: Lore) -> NDArray[np.int32]:
    """The same number for squares between which a lord can travel, and 0 where he cannot be."""
    places = lore.places.values()
    is_open = np.array([*(it.kind is not PlaceKind.BARRIER for it in places), False])[level.grid]
    mouths = np.array([it.mouth for it in places])[level.grid[0]]
    touching = np.zeros((3, 3, 3), bool)
    touching[1] = touching[:, 1, 1] = True
    # Three floors, with the stairs between the surface and the tunnels.
    stairs = mouths & is_open[1]
    parts, _ = scipy.ndimage.label([is_open[0], stairs, is_open[1]], touching)
    return np.asarray(parts[::2])
