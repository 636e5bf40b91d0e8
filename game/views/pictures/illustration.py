"""A briefing's picture, put together from the level: its land, its castle and its foes."""

import zlib

from PIL import Image

from game.content.definitions.units import UnitType
from game.content.levels.files import Scenario
from game.content.levels.level import PlacedBuilding
from game.views.pictures.panorama import HORIZON, Panorama

_MOST_FIGURES = 4


def illustration(scenario: Scenario) -> Image.Image:
    """Paints the player's castle and heroes on the left, and lairs and monsters on the right."""
    painter = Panorama(scenario)
    painter.distance()
    painter.woods(foot=HORIZON + 22, scale=0.36, count=120, haze=0.5)
    painter.ground()
    painter.woods(foot=HORIZON + 50, scale=0.55, count=26, haze=0.2)
    content, level = scenario.content, scenario.level
    seat = next(it for it in level.buildings if content.buildings[it.kind].seat)
    town = [it for it in level.buildings if it is not seat and not _is_wild(scenario, it)]
    for placed, x in zip(town, (400, 50), strict=False):
        painter.building(placed, x, 292, tallest=150)
    painter.building(seat, 220, 326, tallest=318)
    for placed, x, tallest in zip(_lairs(scenario), (1610, 1400), (290, 140), strict=False):
        painter.building(placed, x, 270 + tallest // 5, tallest=tallest)
    for place, hero in reversed(list(enumerate(_heroes(scenario)))):
        painter.figure(hero, 780 - place * 98, 326 - place % 2 * 14, mirrored=True)
    for place, foe in reversed(list(enumerate(_foes(scenario)))):
        painter.figure(foe, 1030 + place * 122, 328 - place % 2 * 16)
    return painter.picture


def _is_wild(scenario: Scenario, placed: PlacedBuilding) -> bool:
    kind = scenario.content.buildings[placed.kind]
    return bool(kind.lair or kind.wall)


def _lairs(scenario: Scenario) -> list[PlacedBuilding]:
    """The lairs to show: one of each kind, largest first. If any are named, only those."""
    level, kinds = scenario.level, scenario.content.buildings
    named = {name for goal in level.mission.all_goals for name in goal.targets}
    lairs = [it for it in level.buildings if kinds[it.kind].lair]
    known = [it for it in lairs if it.name in named] or [it for it in lairs if it.name] or lairs
    shown = {it.kind: it for it in known}
    return sorted(shown.values(), key=lambda it: -it.footprint.width * it.footprint.height)


def _heroes(scenario: Scenario) -> list[UnitType]:
    content = scenario.content
    offered = (content.buildings[it] for it in scenario.level.mission.offers(content.buildings))
    heroes = [content.units[it.guild.hero] for it in offered if it.guild]
    turn = zlib.crc32(scenario.level.mission.name.encode()) % max(len(heroes), 1)
    return (heroes[turn:] + heroes[:turn])[:_MOST_FIGURES]


def _foes(scenario: Scenario) -> list[UnitType]:
    """The monsters to show: bosses first, and then the toughest."""
    level, units = scenario.level, scenario.content.units
    kinds = dict.fromkeys(
        [*level.mission.roster, *(it.kind for it in level.units if units[it.kind].boss)]
    )
    foes = sorted((units[kind] for kind in kinds), key=lambda it: (not it.boss, -it.hp))
    return foes[:_MOST_FIGURES]
