"""The kingdom level of a tavern's mission."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from game.content.catalogue import Content
from game.content.levels.files import Scenario
from game.content.mods import read_merged, realm_files
from game.content.names import unknown
from game.content.realm.catalogue import RealmContent
from game.content.yaml_file import KeyPath, mistake
from game.errors import InputError, Problem
from game.generate.documents import scenario_of
from game.generate.recipe import SMALLEST, Recipe, choices
from game.generate.skirmish import make_skirmish
from game.rules.realm.castles.tavern import TavernMission

_MOST_GOLD = 10**8  # a level with over 10⁹ could be saved, and not loaded
_LARGEST_BUILDING = 8  # tiles a side, beyond which a town this small has no lot


def tavern_scenario(tavern_mission: TavernMission, name: str, content: Content) -> Scenario:
    recipe = Recipe(
        SMALLEST,
        tavern_mission.terrain,
        tavern_mission.enemies,
        tavern_mission.goal,
        tavern_mission.seed,
    )
    try:
        skirmish = make_skirmish(recipe, content, tavern_mission.town)
    except InputError as error:
        if not error.template:
            raise
        # Reworded, since the usual advice to try a larger map does not apply here.
        raise InputError.worded(name, "its town and its lairs do not fit on the land") from error
    scenario = scenario_of(skirmish, content)
    gold = min(skirmish.mission.gold + tavern_mission.gold, _MOST_GOLD)
    mission = replace(scenario.level.mission, name=name, gold=gold)
    level, scenery = replace(scenario.level, mission=mission), scenario.scenery
    return replace(scenario, level=level, scenery=replace(scenery, theme="snow"))


def tavern_mission_problems(
    realm_content: RealmContent, content: Content, mods: Sequence[Path]
) -> list[Problem]:
    """Reports the kingdom content that the realm's rules refer to but that does not exist."""
    mistakes = [*_of_the_tavern(realm_content, content), *_of_the_town(realm_content, content)]
    files = read_merged(mods, realm_files)[1] if mistakes else []
    return [mistake(files, *each) for each in mistakes]


def _of_the_tavern(realm_content: RealmContent, content: Content) -> Iterator[tuple[KeyPath, str]]:
    tavern, known = realm_content.tavern, choices() | {"trait": [*content.traits]}
    named: list[tuple[KeyPath, str, str]] = [
        *((("terrains", place), it, "terrain") for place, it in tavern.terrains.items()),
        *((("enemies", level), it, "enemies") for level, it in tavern.enemies.items()),
        *((("goals", place), it, "goal") for place, it in enumerate(tavern.goals)),
        *((("traits", it), it, "trait") for it in tavern.traits),
    ]
    for keys, name, table in named:
        if name not in known[table]:
            yield ("tavern", *keys), unknown(name, known[table])


def _of_the_town(realm_content: RealmContent, content: Content) -> Iterator[tuple[KeyPath, str]]:
    fit = [
        kind
        for kind, it in content.buildings.items()
        if not (it.seat or it.lair or it.wall or it.trade or it.holding)
        and max(it.size) <= _LARGEST_BUILDING
    ]
    for building, kind in ((name, it.in_missions) for name, it in realm_content.buildings.items()):
        keys = "buildings", building, "in_missions"
        if kind in content.buildings and kind not in fit:
            yield keys, f"`{kind}` cannot stand in a mission's town; choose from: {', '.join(fit)}"
        elif kind and kind not in fit:
            yield keys, unknown(kind, fit)
