"""The goal, the waves and the words. Every sentence is a fixed one, so it can be translated."""

from collections.abc import Sequence
from dataclasses import replace

from game.content.catalogue import Content
from game.content.levels.mission import Hint, Mission, Wave
from game.generate.foes import war_band
from game.generate.plot import NoRoomError, Plot, Thing
from game.generate.recipe import Recipe
from game.generate.tables import tables


def write_mission(plot: Plot, content: Content, recipe: Recipe, lairs: Sequence[str]) -> Mission:
    known = tables()
    country, aim = known.terrains[recipe.terrain], known.goals[recipe.goal]
    bosses = [it for it in plot.things if it.kind in content.units]
    broods = (it.lair.brood for it in (content.buildings[kind] for kind in lairs) if it.lair)
    roster = [*(kind for brood in broods for kind in brood), *(it.kind for it in bosses)]
    return Mission(
        name=country.titles[recipe.seed % len(country.titles)],
        story=country.story,
        hint=aim.hint,
        victory_text=aim.victory_text,
        gold=known.enemies[recipe.enemies].gold + known.gold_per_lair * len(lairs),
        goals=(replace(aim.goal, targets=tuple(it.name for it in bosses)),),
        hints=tuple(
            Hint(text=known.quarters[_quarter(plot, it)].hint, unfound=it.name) for it in bosses
        ),
        roster=tuple(dict.fromkeys(roster)),
        waves=_waves(plot, content, recipe, lairs),
    )


def _waves(plot: Plot, content: Content, recipe: Recipe, lairs: Sequence[str]) -> tuple[Wave, ...]:
    """The attack waves, which use each road in turn and ever stronger kinds."""
    known, names = tables(), {it.name for it in plot.things}
    quarters = [quarter for quarter in known.quarters if f"{quarter}_road" in names]
    if not quarters:
        raise NoRoomError
    plan, first, waves = known.goals[recipe.goal].waves, plot.dice.roll(len(quarters)), []
    for index, (seconds, worth) in enumerate(plan):
        quarter = quarters[(first + index) % len(quarters)]
        kin = lairs[((index + 1) * len(lairs) - 1) // len(plan)]
        band = war_band(content, kin, worth * known.enemies[recipe.enemies].wave_percent // 100)
        text = known.quarters[quarter].text
        waves.append(Wave(at_seconds=seconds, place=f"{quarter}_road", units=band, text=text))
    return tuple(waves)


def _quarter(plot: Plot, thing: Thing) -> str:
    east, south = thing.area.x - plot.home[0], thing.area.y - plot.home[1]
    if abs(east) > abs(south):
        return "east" if east > 0 else "west"
    return "south" if south > 0 else "north"
