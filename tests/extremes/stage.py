"""A mod with a small kingdom, realm and campaign, in which nearly every rule acts at once."""

import json
import shutil
from pathlib import Path

import numpy as np

from game.content.geometry import Rect
from game.content.mods import load_content
from game.modding.starter import start_mod

KINGDOM, REALM, CAMPAIGN = "levels/busy.tmj", "levels/first_realm.tmx", "campaigns/busy.yaml"

_HURRY = """
rules:
  fortunes: {first_seconds: 5, least_gap_seconds: 1, most_gap_seconds: 5}
  petitions: {first_seconds: 5, least_gap_seconds: 5, most_gap_seconds: 9, answer_seconds: 3}
  loyalty: {warning_ticks: 100, leaving_ticks: 400}
  growth: {experience_per_level: 10}
  combat: {muster_ticks: 25}
fortunes: {tax_rise: {seconds: 5}, black_market: {seconds: 5}}
research: {stout_boots: {seconds: 5}}
units: {gnashtooth: {hp: 150}}
buildings:
  goblin_camp: {lair: {stray_seconds: 20, raids: {first_seconds: 10, every_seconds: 60}}}
"""
_ABILITIES = """
relics: {horn: {name: Horn}, cup: {name: Cup}, ring: {name: Ring}}
statuses:
  poison:
    {name: Poison, art: skull, harmful: true, ticks: 20, stacking: stack,
     modifiers: [{figure: attack, add: -1, percent: 90}],
     triggers: [{when: every, ticks: 5, effect: {attack: 1, damage: venom}}]}
units:
  dire_wolf:
    resists: {arrow: 30}
    weak_to: {fire: 30}
    triggers:
      - {when: hit, effect: {status: poison, pushes: 1}}
      - {when: death, effect: {attack: 5, radius: 2, gold: 5}}
buildings:
  tower:
    resists: {fire: 30}
    weak_to: {steel: 30}
    triggers: [{when: aura, effect: {heals: 1, radius: 5}}]
"""
_QUICK_WIN = """
name: Short
gold: 1000
events: [{when: {seconds: 0}, then: {add: {grudge: 1}, win: ""}}]
"""
_CAMPAIGN = """
name: Busy
flags: {grudge: 1}
veterans: {most: 2, from_level: 3, price: 10, price_per_level: 10, price_per_relic: 10}
missions:
  first: {at: [300, 700], level: short}
  second: {at: [700, 500], level: bare, via: [[400, 400]], veterans: 1, unlock: {won: first}}
marks:
  - {at: [380, 620], text: A grudge., if: {flag: grudge, at_least: -5, at_most: 5}}
"""
_EARLY_WAR = """
difficulties: {normal: {march_day: 2, hosts_day: 1}}
councils: {days_between_raids: 1, odds: 0.3}
"""
_TALE = """
name: Busy
buildings: {citadel: 5, barracks: 8, tavern: 4, market: 4, library: 4, bank: 2, farm: 8}
troops: {spearmen: 900}
"""
_TOWN = {
    "castle": (3, 3),
    "warrior_guild": (12, 3),
    "market": (19, 3),
    "smithy": (3, 12),
    "tavern": (10, 12),
    "house": (17, 12),
    "tower": (22, 12),
    "temple": (3, 20),
    "library": (10, 20),
    "trading_post": (27, 3),
}
_HEROES = "ranger", "rogue", "cleric", "wizard", "dwarf", "paladin", "necromancer"
_MONSTERS = "slime", "skeleton", "dire_wolf", "warlock", "gnashtooth"
_PAST = {"level": "3", "items": "weapon 1", "relics": "horn"}
_WIDTH, _HEIGHT = 56, 36
_FLOOD = Rect(14, 24, 3, 3)


def build_stage(folder):
    start_mod(folder)
    for part in ("data", "realm", "campaigns"):
        shutil.rmtree(folder / part, ignore_errors=True)
        (folder / part).mkdir()
    (folder / "data/hurry.yaml").write_text(_HURRY)
    (folder / "data/abilities.yaml").write_text(_ABILITIES)
    (folder / KINGDOM).write_text(busy_map())
    shutil.copy(Path(__file__).with_name("busy.yaml"), folder / "levels")
    for name, heroes in {"short": [point("ranger", 9.5, 9.5, **_PAST)], "bare": []}.items():
        (folder / f"levels/{name}.tmj").write_text(tiled_map([building("castle", 3, 3), *heroes]))
        (folder / f"levels/{name}.yaml").write_text(_QUICK_WIN)
    (folder / CAMPAIGN).write_text(_CAMPAIGN)
    (folder / "realm/early_war.yaml").write_text(_EARLY_WAR)
    (folder / REALM).with_suffix(".yaml").write_text(_TALE)


def busy_map(**changes):
    """`changes` replace the properties of those names, on each object that has one."""
    objects = [*_objects()]
    for each in (it for thing in objects for it in thing["properties"]):
        each["value"] = changes.get(each["name"], each["value"])
    return tiled_map(objects, _FLOOD)


def _objects():
    yield from (building(kind, *corner) for kind, corner in _TOWN.items())
    yield building("castle", 47, 1, owner="2")
    yield building("goblin_camp", 46, 22) | {"name": "camp"}
    yield from (point(kind, 16.5 + index, 20.5) for index, kind in enumerate(_HEROES))
    yield from (point(kind, 24.5 + 3 * index, 29.5) for index, kind in enumerate(_MONSTERS))
    yield point("place", 54.5, 10.5) | {"name": "edge"}
    yield point("chest", 20.5, 18.5)
    yield point("wall", 26.5, 14.5)
    yield point("wagon", 10.5, 31.5, guards="giant_rat")
    yield point("cache", 30.5, 20.5, guards="giant_rat")
    yield point("warrior", 12.5, 18.5, **_PAST)
    yield point("traveller", 15.5, 25.5) | {"name": "bride"}
    yield building("house", 34, 8, owner="neutral", claim="100") | {"name": "mill"}
    yield building("house", 34, 14, owner="neutral", claim="100") | {"name": "farm"}
    yield point("region", 30, 16) | {"name": "green", "point": False, "width": 4, "height": 4}
    yield point("chest", 22.5, 24.5, scatter="green") | {"name": "box"}
    yield point("chest", 23.5, 24.5, moves_with="box")


def building(kind, x, y, **properties):
    """By its corner."""
    return point(kind, *Rect(x, y, *load_content().buildings[kind].size).centre, **properties)


def point(kind, x, y, **properties):
    listed = [{"name": name, "type": "string", "value": it} for name, it in properties.items()]
    return {"type": kind, "x": x, "y": y, "point": True, "properties": listed}


def tiled_map(objects, flood=None):
    """A meadow with these on it, at one pixel a tile. `flood` is water on a hidden layer."""
    numbered = [{"id": number, **it} for number, it in enumerate(objects, 1)]
    water = {"id": 0, "properties": [{"name": "terrain", "type": "string", "value": "water"}]}
    layers = [{"type": "objectgroup", "name": "Objects", "objects": numbered}]
    if flood:
        cells = np.zeros((_HEIGHT, _WIDTH), int)
        cells[flood.cells] = 1
        size = {"width": _WIDTH, "height": _HEIGHT, "data": cells.ravel().tolist()}
        layers.append({"type": "tilelayer", "name": "flood", "visible": False, **size})
    return json.dumps(
        {
            "type": "map",
            "orientation": "orthogonal",
            "width": _WIDTH,
            "height": _HEIGHT,
            "tilewidth": 1,
            "tileheight": 1,
            "tilesets": [{"firstgid": 1, "name": "water", "tilecount": 1, "tiles": [water]}],
            "layers": layers,
        }
    )
