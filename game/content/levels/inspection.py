"""Turns a map and its YAML into a level, or into a list of all that is wrong with them."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from game import limits
from game.content.catalogue import Content
from game.content.definitions.checks import content_problems
from game.content.definitions.headcounts import crowding_problems, wave_problems
from game.content.fields import adapter_of
from game.content.goals.checks import GoalChecks
from game.content.levels.explaining import apart_from_mods, explained, may_change_the_ground
from game.content.levels.files import Scenario, level_id, mission_path
from game.content.levels.findings import Findings, read_story
from game.content.levels.ground import read_terrain
from game.content.levels.layout_checks import Layout
from game.content.levels.level import Level
from game.content.levels.mission import Mission
from game.content.levels.mission_checks import mission_problems, with_known_ids
from game.content.levels.placing import Placing
from game.content.levels.report import Report
from game.content.levels.rivals import rival_problems, rulers_of
from game.content.levels.scatter_reader import ScatterReader
from game.content.levels.scenery_reader import read_scenery
from game.content.levels.switches import Switches
from game.content.merging import MergedData
from game.content.mistakes.folding import folded
from game.content.mods import data_files, load_content, read_files
from game.content.names import plain
from game.content.realm.level import RealmScenario
from game.content.realm.placing import HOME_GATE, LORD
from game.content.ruler_files import load_rulers
from game.content.yaml_file import Problems, YamlFile, mistake
from game.errors import InputError, Problem
from game.tiled import TiledMap, read_map

_NO_MISSION = Mission(name="", gold=0)
_MOST_MISTAKES = 200

Inspection = Findings[Scenario]


def inspect_level(map_path: Path, mods: Sequence[Path] = ()) -> Inspection:
    """Read and check a level. Raises InputError only if the map itself cannot be read."""
    tiled = read_map(map_path, limits.LEVEL_SIDE)
    inspection = Inspection.about(tiled, mods)
    classes = {plain(thing.kind) for thing in tiled.objects}
    if classes >= {LORD, HOME_GATE} and "castle" not in classes:
        cause, fix = "it has a realm's lords", "give the map the property `kind`, set to `realm`"
        inspection.problems.append(Problem(map_path, f"{cause}, and is no realm", fix=fix))
        return inspection
    try:
        content = load_content(inspection.mods)
    except InputError as error:
        # Only the mission's form and some unknown names can be judged without the mods' data.
        trial = Inspection.about(tiled, mods)
        _inspect(tiled, load_content(), trial)
        inspection.problems += error.problems
        _read_mission(tiled, inspection)
        names = apart_from_mods(trial.problems, inspection.mods)
        inspection.problems += [it for it in names if it not in inspection.problems]
    else:
        _inspect(tiled, content, inspection)
        if inspection.mods:
            _explain_removals(inspection)
    inspection.problems = folded(inspection.problems)
    return inspection


def _explain_removals(inspection: Inspection) -> None:
    """Say so wherever the level uses something that a mod has removed."""
    if inspection.problems:
        merging = MergedData(read_files(inspection.mods, data_files))
        inspection.problems[:] = map(merging.explained, inspection.problems)


def _read_mission(tiled: TiledMap, inspection: Inspection) -> tuple[YamlFile | None, Mission]:
    fix = "write the level's `name`, `gold` and `goals` in it"
    return read_story(mission_path(tiled.path, tiled.properties), _NO_MISSION, inspection, fix)


def load_scenario(map_path: Path, content: Content) -> Scenario:
    """Load a level with exactly the given content."""
    tiled, inspection = read_map(map_path, limits.LEVEL_SIDE), Inspection([], [])
    _inspect(tiled, content, inspection)
    return inspection.playable()


def level_hash(scenario: Scenario | RealmScenario) -> str:
    """A hash of what the rules see in a level, independent of how the map was saved or named."""
    rules = scenario.content
    parts = replace(scenario.level, id=""), rules
    return hashlib.sha256(b"".join(adapter_of(type(it)).dump_json(it) for it in parts)).hexdigest()


def _inspect(tiled: TiledMap, content: Content, inspection: Inspection) -> None:
    report = Report(tiled)
    placing = Placing(tiled, content, report)
    file, mission = _read_mission(tiled, inspection)
    is_whole = not inspection.problems
    mission = with_known_ids(mission, content)
    switches = Switches(tiled, mission)
    rows, layers = read_terrain(tiled, tuple(content.terrain), switches, report)
    level = Level(
        id=level_id(tiled.path),
        mission=mission,
        legend=tuple(content.terrain),
        rows=rows,
        layers=layers,
        buildings=tuple(it for it, _ in placing.buildings),
        units=tuple(it for it, _ in placing.units),
        chests=tuple(it for it, _ in placing.chests),
        finds=tuple(it for it, _ in placing.finds),
        places={name: at for name, (at, _) in placing.places.items()},
        regions=placing.regions,
    )
    layer_faults = list(switches.problems())
    targets = {it for goal in mission.all_goals for it in goal.targets}
    knows_ground = not layer_faults and (is_whole or not may_change_the_ground(tiled))
    if arranged := ScatterReader(level, placing, report).read(finds_room=knows_ground):
        placing.follow(level := arranged)
        Layout(level, placing, report).check(targets, knows_ground=knows_ground)
    if knows_ground:
        switches.warn_of_fixtures(placing.on_the_land(), report)
    scenery = read_scenery(switches.all_on(), report, placing.is_placed, switches.needs)
    if placing.content != content:
        for (_, kind, *_), words in content_problems(placing.content):
            report.problem(f"the numbers of `{kind}` do not fit: {words}")
    for words in crowding_problems(level, placing.content):
        report.problem(words)
    faults = chain(mission_problems(level, placing.content), wave_problems(mission, content))
    faults = chain(layer_faults, faults)
    try:
        rulers = load_rulers(inspection.mods, content)
        faults = chain(faults, rival_problems(level, placing.content, rulers))
    except InputError as error:
        inspection.problems += error.problems
    mistakes = explained(islice(faults, _MOST_MISTAKES), level, placing, is_whole=is_whole)
    inspection.problems[:0] = report.problems
    inspection.problems += [mistake([file], *it) for it in mistakes] if file else []
    inspection.warnings += report.warnings
    if file and not inspection.problems:
        owners = filter(mission.races, level.owners(placing.content))
        checks = [GoalChecks(level.led_by(it), placing.content) for it in owners]
        hopeless = list(_of_all(each.problems() for each in checks))
        inspection.problems += [mistake([file], *it) for it in hopeless]
        inspection.warnings += [
            mistake([file], keys, f"by the player's crown alone, {words}")
            for keys, words in checks[0].problems()
            if (keys, words) not in hopeless
        ]
        inspection.warnings += [
            mistake([file], *it) for it in _of_all(each.warnings() for each in checks)
        ]
    if not inspection.problems:
        scenery = replace(scenery, mods=tuple(str(it.resolve()) for it in inspection.mods))
        level = replace(level, rulers=rulers_of(level, placing.content, rulers))
        inspection.scenario = Scenario(placing.content, level, scenery)


def _of_all(findings: Iterable[Problems]) -> Problems:
    """The first crown's findings, at only those keys where every crown has a finding."""
    first, *others = map(list, findings)
    return (it for it in first if all(it[0] in dict(other) for other in others))
