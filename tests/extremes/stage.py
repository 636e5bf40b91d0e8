"""A mod with a small kingdom and a small realm, in which nearly every rule acts at once."""

import json
import shutil

from game.content.geometry import Rect
from game.content.mods import load_content
from game.modding.starter import start_mod

KINGDOM, REALM = "levels/busy.tmj", "levels/first_realm.tmx"

_HURRY = """
rules:
  fortunes: {first_seconds: 5, least_gap_seconds: 1, most_gap_seconds: 5}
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
_MISSION = """
name: Busy
gold: 6000
hostile_events: true
crowns: [{owner: 2, ruler: idle}]
goals:
  - {kind: survive, seconds: 1000, deadline_seconds: 2000}
  - {kind: hold_gold, gold: 100000}
  - {kind: trade, trips: 9}
  - {kind: raise, building: market, level: 2}
hints:
  - {text: Build., after_seconds: 1, fewer: {tower: 3}, heroes_below: 30}
waves:
  - {at_seconds: 60, place: edge, units: {orc_brute: 1}}
events:
  - {when: {seconds: 10}, then: {gold: 50, reveal: camp, wave: {place: edge, units: {bandit: 1}}}}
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
_WIDTH, _HEIGHT = 56, 36


def build_stage(folder):
    start_mod(folder)
    for part in ("data", "realm"):
        shutil.rmtree(folder / part)
        (folder / part).mkdir()
    (folder / "data/hurry.yaml").write_text(_HURRY)
    (folder / "data/abilities.yaml").write_text(_ABILITIES)
    (folder / KINGDOM).write_text(tiled_map(_objects()))
    (folder / KINGDOM).with_suffix(".yaml").write_text(_MISSION)
    (folder / "realm/early_war.yaml").write_text(_EARLY_WAR)
    (folder / REALM).with_suffix(".yaml").write_text(_TALE)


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


def building(kind, x, y, **properties):
    """By its corner."""
    return point(kind, *Rect(x, y, *load_content().buildings[kind].size).centre, **properties)


def point(kind, x, y, **properties):
    listed = [{"name": name, "type": "string", "value": it} for name, it in properties.items()]
    return {"type": kind, "x": x, "y": y, "point": True, "properties": listed}


def tiled_map(objects):
    """A meadow with these on it, at one pixel a tile."""
    numbered = [{"id": number, **it} for number, it in enumerate(objects, 1)]
    return json.dumps(
        {
            "type": "map",
            "orientation": "orthogonal",
            "width": _WIDTH,
            "height": _HEIGHT,
            "tilewidth": 1,
            "tileheight": 1,
            "tilesets": [],
            "layers": [{"type": "objectgroup", "name": "Objects", "objects": numbered}],
        }
    )
