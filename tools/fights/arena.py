"""An open meadow with a castle and its guilds in the west, and room for an enemy in the east."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from game.content.catalogue import Content
from game.content.geometry import Point, Rect
from game.content.levels.level import Level
from game.content.mods import load_content
from game.rules.kingdom.combat.might import size_up
from game.rules.kingdom.combat.stats import max_hp
from game.rules.kingdom.entities import FIRST_CROWN, Fog, Unit
from game.rules.kingdom.founding import create_world
from game.rules.kingdom.town.population import add_unit, scattered
from game.rules.kingdom.world import World

WIDTH, HEIGHT = 88, 48
FIELD = 66.0, 24.0
"""Where the enemy stands: out of the castle's sight and of its spells' range."""
_SPREAD = 3.0


@cache
def content() -> Content:
    return load_content()


def with_rules(section: str, **changes: Any) -> Content:
    rules = content().rules
    changed = replace(getattr(rules, section), **changes)
    return replace(content(), rules=replace(rules, **{section: changed}))


def make_arena(known: Content, seed: int, lair: str = "", gold: int = 3000) -> World:
    """It has no shrine or quarter, whose boons would sway the fights."""
    halls = [
        kind for kind, it in known.buildings.items() if it.guild and not (it.boon or it.quarter)
    ]
    sites = [("castle", 8, 21), *((kind, 1, 5 * row + 1) for row, kind in enumerate(halls))]
    sites += [(lair, int(FIELD[0]), int(FIELD[1]) - 4)] if lair else []
    goal = {"kind": "survive", "seconds": 10**6}
    level = TypeAdapter(Level).validate_python(
        {
            "id": "arena",
            "mission": {"name": "Arena", "gold": gold, "goals": [goal], "random_events": False},
            "places": {},
            "legend": ["grass"],
            "rows": ["a" * WIDTH] * HEIGHT,
            "buildings": [
                {"kind": kind, "footprint": Rect(x, y, *known.buildings[kind].size)}
                for kind, x, y in sites
            ],
        }
    )
    world = create_world(known, level, seed, "normal")
    fog = world.crowns[FIRST_CROWN].fog
    fog[fog == Fog.UNSEEN] = Fog.REMEMBERED
    return world


def enlist(world: World, kind: str, level: int, gear: Mapping[str, int], near: Point) -> Unit:
    guilds = ((it, world.building_type(it).guild) for it in world.buildings.values())
    hall = next((it for it, guild in guilds if guild and guild.hero == kind), None)
    unit = add_unit(world, FIRST_CROWN, kind, scattered(world, FIRST_CROWN, near, _SPREAD), hall)
    assert unit.hero
    unit.hero.level = level
    unit.hero.items.update(gear)
    world.bodies.hp[unit.slot] = max_hp(world, unit)
    size_up(world, unit)
    return unit


def west_of_the_field(tiles: float) -> Point:
    return FIELD[0] - tiles, FIELD[1]
