"""Measures what the tax policies, a trading post and a tax office are worth.

    python -m tools.measure_economy --seeds 12

Each seed plays one frontier level with the shipped content: a town, a hamlet fifty tiles down the
road, a wolf den and a rat warren. After the same opening, the game is played on once for each set
of orders. Guilds replace their dead; the crown does nothing else, and there are no random events,
so that the orders alone make the difference.
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from pydantic import TypeAdapter

from game.content.catalogue import Content
from game.content.fields import TICKS_PER_MINUTE
from game.content.geometry import Point, Rect
from game.content.levels.level import Level
from game.content.mods import load_content
from game.rules.kingdom.commands import Command, issue
from game.rules.kingdom.commands.construction import Build
from game.rules.kingdom.commands.guilds import SetHireFloor
from game.rules.kingdom.commands.taxes import SetTaxPolicy
from game.rules.kingdom.entities import FIRST_CROWN
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.founding import create_world
from game.rules.kingdom.queries.land import nearest_site
from game.rules.kingdom.tick import tick
from game.rules.kingdom.world import World
from game.storage import codec

WIDTH, HEIGHT, ROAD_Y = 76, 56, 30
HAMLET: Point = (62.0, 29.0)
OPENING_MINUTES = 2
BUILDINGS = (  # kind, corner and level
    ("castle", 8, 24, 2),
    ("warrior_guild", 16, 26, 1),
    ("smithy", 22, 26, 1),
    ("market", 15, 33, 1),
    ("house", 4, 27, 1),
    ("house", 11, 33, 1),
    ("tower", 21, 33, 1),
    ("market", 53, 26, 1),
    ("ranger_guild", 53, 33, 1),
    ("tower", 59, 33, 1),
    ("house", 63, 33, 1),
    ("house", 49, 33, 1),
    ("wolf_den", 36, 3, 1),
    ("rat_warren", 30, 51, 1),
)


@dataclass(frozen=True)
class Orders:
    policy: str
    builds: tuple[str, ...] = ()
    """Each goes up in the hamlet."""


@dataclass(frozen=True)
class Result:
    brought_in: int
    """Taxes and trade that reached the treasury."""
    carriers_lost: int
    built_for: int


PLAIN = Orders("Steady")
POST = Orders("Steady", ("trading_post",))
OFFICE = Orders("Steady", ("trading_post", "tax_office"))
CAUTIOUS = Orders("Cautious", POST.builds)
ZEALOUS = Orders("Zealous", POST.builds)
ALL_ORDERS = (PLAIN, CAUTIOUS, POST, ZEALOUS, OFFICE)

Trial = dict[Orders, Result]


def frontier(content: Content) -> Level:
    buildings = [
        {"kind": kind, "footprint": Rect(x, y, *content.buildings[kind].size), "level": level}
        for kind, x, y, level in BUILDINGS
    ]
    goal = {"kind": "survive", "seconds": 24 * 60 * 60}
    return TypeAdapter(Level).validate_python(
        {
            "id": "frontier",
            "mission": {"name": "Frontier", "gold": 2000, "goals": [goal], "random_events": False},
            "legend": ["grass", "road"],
            "rows": [("b" if y in (ROAD_Y, ROAD_Y + 1) else "a") * WIDTH for y in range(HEIGHT)],
            "buildings": buildings,
            "places": {},
        }
    )


def try_all_orders(content: Content, seed: int, minutes: int) -> Trial:
    world = create_world(content, frontier(content), seed, "normal")
    for guild in [
        each for each in world.town(world.crowns[FIRST_CROWN]) if world.building_type(each).guild
    ]:
        _order(world, SetHireFloor(guild.id, 0))
    _play(world, OPENING_MINUTES)
    opening = codec.encode(world)
    return {orders: _follow(codec.decode(opening), orders, minutes) for orders in ALL_ORDERS}


def report(trials: Sequence[Trial]) -> str:
    lines = [f"{'Mean of each game':36}{'Brought in':>12}{'Carriers lost':>15}"]
    for orders in ALL_ORDERS:
        gold = fmean(trial[orders].brought_in for trial in trials)
        lost = fmean(trial[orders].carriers_lost for trial in trials)
        lines.append(f"{', '.join((orders.policy, *orders.builds)):36}{gold:12.0f}{lost:15.2f}")
    pairs = [(trial[ZEALOUS], trial[CAUTIOUS]) for trial in trials]
    differences = {
        "Zealous over Cautious: gold": [z.brought_in - c.brought_in for z, c in pairs],
        "Zealous over Cautious: carriers lost": [
            z.carriers_lost - c.carriers_lost for z, c in pairs
        ],
        "Trading post, less its price": [_profit(it[POST], it[PLAIN]) for it in trials],
        "Tax office, less its price": [_profit(it[OFFICE], it[POST]) for it in trials],
    }
    lines += ["", f"{'Seed for seed':36}{'Mean':>12}{'Std. error':>15}{'Above zero':>13}"]
    for name, values in differences.items():
        error = stdev(values) / len(values) ** 0.5
        above = f"{sum(value > 0 for value in values)} of {len(values)}"
        lines.append(f"{name:36}{fmean(values):+12.1f}{error:15.1f}{above:>13}")
    return "\n".join(lines)


def _follow(world: World, orders: Orders, minutes: int) -> Result:
    before = _so_far(world)
    policy = next(it for it in world.rules.taxes.policies if it.name == orders.policy)
    _order(world, SetTaxPolicy(policy.threshold, policy.caution))
    for kind in orders.builds:
        corner = nearest_site(world, world.crowns[FIRST_CROWN], kind, HAMLET)
        if corner is None:
            raise RuntimeError(f"seed {world.seed}: there is no site for a {kind}")
        _order(world, Build(kind, corner))
    _play(world, minutes)
    after = _so_far(world)
    return Result(
        after.brought_in - before.brought_in,
        after.carriers_lost - before.carriers_lost,
        after.built_for - before.built_for,
    )


def _so_far(world: World) -> Result:
    totals, tally = world.crowns[FIRST_CROWN].ledger.totals, world.crowns[FIRST_CROWN].tally
    lost = tally.collectors_lost + tally.caravans_lost + tally.workers_lost
    return Result(totals[Flow.TAXES] + totals[Flow.TRADE], lost, totals[Flow.CONSTRUCTION])


def _profit(with_it: Result, without: Result) -> int:
    return with_it.brought_in - without.brought_in - (with_it.built_for - without.built_for)


def _order(world: World, command: Command) -> None:
    if refusal := issue(world, world.crowns[FIRST_CROWN], command):
        raise RuntimeError(f"seed {world.seed}: {command} was refused: {refusal.why}")


def _play(world: World, minutes: int) -> None:
    for _ in range(minutes * TICKS_PER_MINUTE):
        tick(world)
        world.crowns[FIRST_CROWN].events.clear()


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=12, help="how many seeds to play")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--minutes", type=int, default=15, help="game time after the orders")
    options = parser.parse_args(arguments)
    if options.seeds < 2 or options.minutes < 1:
        parser.error("at least two seeds and one minute are needed")
    content, seeds = load_content(), range(options.first_seed, options.first_seed + options.seeds)
    print(f"Seeds {seeds[0]} to {seeds[-1]}, {options.minutes} minutes after the orders\n")
    print(report([try_all_orders(content, seed, options.minutes) for seed in seeds]))


if __name__ == "__main__":
    main()
