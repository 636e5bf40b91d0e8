"""Turns a realm's map and its YAML into a level, or into a list of all that is wrong with them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import scipy
from numpy.typing import NDArray

from game.content.levels.files import level_id, mission_path
from game.content.levels.findings import Findings, read_story
from game.content.levels.report import Report
from game.content.mistakes.folding import folded
from game.content.mods import realm_files
from game.content.names import plain, unknown
from game.content.realm.castles import Building
from game.content.realm.catalogue import PlaceKind, RealmContent, Role
from game.content.realm.files import load_realm_content
from game.content.realm.level import (
    LARGEST_SIDE,
    MOST_SEATS,
    MOST_STRONGHOLDS,
    SMALLEST_SIDE,
    PlacedLord,
    RealmLevel,
    RealmScenario,
    Square,
    Tale,
    as_rows,
)
from game.content.realm.placing import Placing, square_of
from game.content.realm.quest import can_be_won, homecomers_at_start
from game.content.realm.reach import out_of_reach
from game.content.yaml_file import KeyPath, mistake
from game.errors import InputError, Problem
from game.tiled import TiledMap, read_map

_NO_TALE = Tale(name="")
_NO_CLASS = "it has no class; paint with the `realm` tileset, or give it a place's id as its class"

RealmInspection = Findings[RealmScenario]


def inspect_realm(map_path: Path, mods: Sequence[Path] = ()) -> RealmInspection:
    """Loads and checks a realm's map. Raises InputError only if the map itself cannot be read."""
    tiled = read_map(map_path, LARGEST_SIDE)
    found = RealmInspection.about(tiled, mods)
    story = mission_path(map_path, tiled.properties)
    if any(story.resolve() == it.resolve() for mod in found.mods for it in realm_files(mod)):
        cause, fix = "all in this folder is read as rules", "move the map and its tale to `levels`"
        found.problems.append(Problem(story, cause, fix=fix))
        return found
    file, tale = read_story(story, _NO_TALE, found, "write the realm's `name` and `story` in it")
    try:
        content = load_realm_content(found.mods)
    except InputError as error:
        found.problems += error.problems
        return found
    report = Report(tiled)
    grid, placing = _painted(tiled, content, report), Placing(tiled, content, report)
    regions, region_rows = placing.regions()
    level = RealmLevel(
        id=level_id(map_path),
        tale=tale,
        legend=tuple(content.places),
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
    _check_land(level, content, report)
    _check_lords(placing, report)
    _check_story(placing, report)
    _check_houses(level, placing, report)
    if file:
        found.problems += [mistake([file], *it) for it in _mistakes_of_the_tale(level, content)]
    _check_ways(level, content, placing, report)
    if not (report.problems or tale.war_days or can_be_won(content, homecomers_at_start(level))):
        cause = "the quest cannot be won: no heir can be freed, and the queen cannot be slain"
        report.problem(f"{cause}; add an heir and a seer, or lower `roles.queen.recklessness`")
    found.problems = folded([*report.problems, *found.problems])
    found.warnings += [*report.warnings, *out_of_reach(content, tale, found.mods)]
    if not found.problems:
        found.scenario = RealmScenario(
            content, level, tuple(str(it.resolve()) for it in found.mods)
        )
    return found


def _painted(tiled: TiledMap, content: RealmContent, report: Report) -> NDArray[np.int8]:
    """The grid of places, named by tile class.

    The topmost tile counts; tunnels have their own floor.
    """
    numbers = {plain(name): number for number, name in enumerate(content.places)}
    grid = np.zeros((2, tiled.height, tiled.width), np.int8)
    grid[1] = -1
    for layer in map(tiled.on_the_grid, tiled.tile_layers):
        for gid in np.unique(layer.cells[layer.cells > 0]).tolist():
            tile, where = tiled.tiles[gid], layer.cells == gid
            if (name := plain(tile.kind)) in numbers:
                grid[int(name == plain(content.tunnel))][where] = numbers[name]
            elif not report.is_full:
                y, x = np.argwhere(where)[0].tolist()
                words = f"the class {unknown(tile.kind, content.places)}" if name else _NO_CLASS
                report.problem(
                    f"tile {tile.id} of {tile.tileset}: {words}", None, layer.name, (x, y)
                )
    return grid


def _check_land(level: RealmLevel, content: RealmContent, report: Report) -> None:
    if min(level.size) < SMALLEST_SIDE:
        size = "it is {} × {} squares".format(*level.size)
        report.problem(f"{size}; make it at least {SMALLEST_SIDE} each way")
    count = np.array([bool(it.stronghold) for it in content.places.values()])[level.grid[0]].sum()
    if count > MOST_STRONGHOLDS:
        report.problem(f"it has {count:,} strongholds; keep at most {MOST_STRONGHOLDS:,}")


def _check_lords(placing: Placing, report: Report) -> None:
    lords, roles = placing.lords, Counter(lord.role for lord in placing.lords)
    for role in (it for it in (Role.PRINCE, Role.QUEEN) if not roles[it]):
        report.problem(f"there is no {role}; give one lord the `role` {role}")
    for number, (lord, thing) in enumerate(zip(lords, placing.lord_objects, strict=True), 1):
        if lord.role and roles[lord.role] > 1:
            report.problem(f"there can be only one {lord.role}; change the `role` of one", thing)
        if lord.liege and lord.role in (Role.PRINCE, Role.QUEEN):
            report.problem(f"the {lord.role} has no liege; clear `liege`", thing)
        if number in _lieges(lord, lords):
            report.problem("its lieges go round in a circle; clear the `liege` of one", thing)


def _check_story(placing: Placing, report: Report) -> None:
    """Warns of lords with a role who can never join the prince. Only the heir can be won over."""
    lords, roles = placing.lords, {lord.role for lord in placing.lords}
    if Role.HEIR in roles and Role.SEER not in roles:
        report.warn("there is no seer, so the heir cannot be freed; give a lord the `role` seer")
    for lord, thing in zip(lords, placing.lord_objects, strict=True):
        follows = Role.PRINCE in (lords[it - 1].role for it in _lieges(lord, lords))
        if lord.role in (Role.SEER, Role.SAGE) and Role.PRINCE in roles and not follows:
            words = f"the {lord.role} can never join the prince; make the prince its `liege`"
            report.warn(words, thing)


def _check_houses(level: RealmLevel, placing: Placing, report: Report) -> None:
    lords = placing.lords
    for number, (lord, thing) in enumerate(zip(lords, placing.lord_objects, strict=True), 1):
        bonds = {"fellow": lord.fellow, "friend": lord.friend}
        for key in (
            it for it, value in (bonds | {"seat": lord.seat}).items() if value and lord.liege
        ):
            report.problem(
                f"only the head of a house can have `{key}`; clear it, or `liege`", thing
            )
        for key in (it for it, other in bonds.items() if other and lords[other - 1].liege):
            report.problem(f"its {key} has a liege; pick the head of that house", thing)
        leader = lords[lord.fellow - 1] if lord.fellow else lord
        if lord.fellow and (leader.fellow or lord.role in (Role.PRINCE, Role.QUEEN)):
            words = "its `fellow` must be a lord who has none, and the prince and queen have none"
            report.problem(f"{words}; change or clear it", thing)
        if lord.seat and leader.role is Role.QUEEN:
            report.problem("no one can play on the queen's side; clear `seat`", thing)
        if number in level.seats[MOST_SEATS:]:
            report.problem(
                f"at most {MOST_SEATS} can play, the prince among them; clear `seat`", thing
            )


def _mistakes_of_the_tale(
    level: RealmLevel, content: RealmContent
) -> Iterator[tuple[KeyPath, str]]:
    tale = level.tale
    for kind in (it for it in tale.troops if it not in content.troops):
        yield ("troops", kind), unknown(kind, content.troops)
    for building, first in tale.buildings.items():
        least, most = int(building is Building.CITADEL), content.top_levels[building]
        if not least <= first <= most:
            yield ("buildings", building), f"give a level from {least} to {most}"
    walls = (
        content.places[level.place_at(it.at)].stronghold
        for it in level.lords
        if level.holds(it.at) and _is_the_queens(it, level.lords)
    )
    if tale.war_days and not any(it and it.great_garrison for it in walls):
        yield (
            ("war_days",),
            "there is nothing to take; put a lord of the queen's on a great fortress",
        )


def _is_the_queens(lord: PlacedLord, lords: Sequence[PlacedLord]) -> bool:
    chain = [lord, *(lords[it - 1] for it in _lieges(lord, lords))]
    chain += [lords[it.fellow - 1] for it in chain if it.fellow]
    return any(it.role is Role.QUEEN for it in chain)


def _lieges(lord: PlacedLord, lords: Sequence[PlacedLord]) -> set[int]:
    above = set()
    while lord.liege and lord.liege not in above:
        above.add(lord.liege)
        lord = lords[lord.liege - 1]
    return above


def _check_ways(level: RealmLevel, content: RealmContent, placing: Placing, report: Report) -> None:
    reach = _joined_squares(level, content)
    prince = next((lord.at for lord in level.lords if lord.role is Role.PRINCE), None)
    gate = filter(None, [placing.home_gate])
    for thing in (*placing.lord_objects, *placing.artefacts.values(), *gate):
        if not (part := reach[square_of(thing).cell]):
            place = level.place_at(square_of(thing))
            report.problem(f"it stands on {place}, where no one can go; move it", thing)
        elif prince and reach[prince.cell] not in (0, part):
            report.problem("the prince cannot get here; open a way, or dig a tunnel", thing)
    tunnels = (level.grid[1] >= 0) & ~np.isin(reach[1], reach[0])
    for y, x in np.argwhere(tunnels)[:1].tolist():
        mouths = ", ".join(name for name, place in content.places.items() if place.mouth)
        report.warn(f"this tunnel has no way in; over it, put one of: {mouths}", at=(x, y))


def _joined_squares(level: RealmLevel, content: RealmContent) -> NDArray[np.int32]:
    """Labels the connected areas that a lord can travel in, with 0 where he cannot go."""
    places = content.places.values()
    is_open = np.array([*(it.kind is not PlaceKind.BARRIER for it in places), False])[level.grid]
    mouths = np.array([it.mouth for it in places])[level.grid[0]]
    touching = np.zeros((3, 3, 3), bool)
    touching[1] = touching[:, 1, 1] = True
    # Three floors, with the stairs between the surface and the tunnels.
    stairs = mouths & is_open[1]
    parts, _ = scipy.ndimage.label([is_open[0], stairs, is_open[1]], touching)
    return np.asarray(parts[::2])
