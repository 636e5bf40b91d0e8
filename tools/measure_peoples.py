"""Measures what each people does for three small towns, each of which suits one of them.

    python -m tools.measure_peoples --seeds 3

Each town has four warriors with gold in their purses, a smithy, and three heroes of the people.
No one rules it, except that the growing town orders its next building as soon as it can pay.
The figure is the treasury's gain in ten minutes, plus the usual price of all that was built.
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from statistics import fmean

from pydantic import TypeAdapter

from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.geometry import Rect
from game.content.levels.level import Level
from game.rules.kingdom.commands import issue
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.economy.gold import pay_in
from game.rules.kingdom.entities import FIRST_CROWN, Fog
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.founding import create_world
from game.rules.kingdom.queries.land import nearest_site
from game.rules.kingdom.tick import tick
from game.rules.kingdom.world import World
from tools.fights.arena import content, enlist

MINUTES, WIDTH, HEIGHT = 10, 100, 48
_SQUARE = 14.0, 27.0
_Site = tuple[str, int, int]
_CORE: list[_Site] = [("castle", 8, 21), ("warrior_guild", 2, 14), ("smithy", 8, 14)]


@dataclass(frozen=True)
class Town:
    sites: list[_Site]
    gold: int = 500
    builds: tuple[str, ...] = ()


def _market(x: int, y: int) -> list[_Site]:
    return [("market", x, y), *(("house", x + 3 * it - 3, y + 5) for it in range(4))]


TOWNS = {
    "Market town": Town([*_market(20, 18), *_market(8, 3), *_market(24, 36)]),
    "Growing town": Town(_market(20, 18), 5000, ("tower", "library", "tavern", "temple")),
    "Far mines": Town([("mine", 70, 12), ("mine", 74, 30)]),
}


def found(town: Town, quarter: str, seed: int) -> World:
    known = content()
    sites = [*_CORE, *town.sites, *([(quarter, 3, 32)] if quarter else [])]
    goal = {"kind": "survive", "seconds": 10**6}
    level = {
        "id": "town",
        "mission": {"name": "Town", "gold": town.gold, "goals": [goal], "random_events": False},
        "places": {},
        "legend": ["grass"],
        "rows": ["a" * WIDTH] * HEIGHT,
        "buildings": [
            {"kind": kind, "footprint": Rect(x, y, *known.buildings[kind].size)}
            for kind, x, y in sites
        ],
    }
    world = create_world(known, TypeAdapter(Level).validate_python(level), seed, "normal")
    fog = world.crowns[FIRST_CROWN].fog
    fog[fog == Fog.UNSEEN] = Fog.REMEMBERED
    guild = known.buildings[quarter].guild if quarter else None
    for kind in ["warrior"] * 4 + ([guild.hero] * 3 if guild else []):
        pay_in(world, enlist(world, kind, 3, {}, _SQUARE).purse, 400, Flow.LOOT)
    return world


def gain(town: Town, quarter: str, seed: int) -> int:
    world, wanted, built = found(town, quarter, seed), cycle(town.builds), 0
    crown, kind = world.crowns[FIRST_CROWN], next(wanted, "")
    while world.tick < MINUTES * TICKS_PER_MINUTE and not world.is_over:
        is_due = kind and not crown.jobs and world.tick % (5 * TICKS_PER_SECOND) == 0
        corner = nearest_site(world, crown, kind, _SQUARE) if is_due else None
        if corner and not issue(world, crown, Build(kind, corner)):
            built, kind = built + content().buildings[kind].levels[0].price, next(wanted)
        tick(world)
        crown.events.clear()
    return crown.treasury.gold - town.gold + built


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=3, help="how many seeds to play")
    parser.add_argument("--first-seed", type=int, default=1)
    options = parser.parse_args(arguments)
    if options.seeds < 1:
        parser.error("at least one seed is needed")
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    quarters = ["", *(kind for kind, it in content().buildings.items() if it.quarter)]
    print("Gold".ljust(14), *((it or "none").rjust(14) for it in quarters))
    for name, town in TOWNS.items():
        gains = (fmean(gain(town, quarter, seed) for seed in seeds) for quarter in quarters)
        print(name.ljust(14), *(f"{it:14,.0f}" for it in gains), flush=True)


if __name__ == "__main__":
    main()
