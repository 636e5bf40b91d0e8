"""Measures how each class spends its time, and whether anyone gets stuck or dithers.

    python -m tools.measure_heroes --seeds 6
    python -m tools.measure_heroes --seeds 10 --soak

The steward rules Three Banners by the sword, and is given a guild of each class, rivals and all,
which holds two heroes. A game lasts 20 minutes, or until it is won.
With --soak it lasts an hour whatever is slain,
a wave comes every three minutes from the fifteenth, and at the tenth the town is walled all round.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, cycle

from game.content.definitions.units import BountyKind, Pursuit
from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.geometry import Rect
from game.content.levels.files import find_level
from game.content.levels.inspection import load_scenario
from game.content.levels.level import Level
from game.content.levels.mission import Goal, GoalKind
from game.content.mods import load_content
from game.play.game import Game
from game.rules.kingdom.commands.guilds import Hire
from game.rules.kingdom.commands.walls import RaiseWall
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities import FIRST_CROWN
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.queries.land import nearest_site
from game.rules.kingdom.town.sites import add_building
from game.rules.kingdom.world import World

LEVEL = "three_banners"
COLUMNS: dict[str, tuple[Pursuit | BountyKind, ...]] = {
    "Bounties on enemies": (BountyKind.SLAY, BountyKind.DESTROY),
    "Seeking fights": (Pursuit.HUNT, Pursuit.PROWL, Pursuit.DEFEND),
    "Exploring": (Pursuit.EXPLORE, Pursuit.SCOUT, BountyKind.EXPLORE),
    "Gold and tills": (Pursuit.LOOT, Pursuit.PILFER, Pursuit.CASE),
    "Reading": (Pursuit.STUDY,),
    "Healing": (Pursuit.AID,),
    "Escorting": (Pursuit.ESCORT, BountyKind.GUARD),
    "Storming": (Pursuit.STORM,),
    "Communing": (Pursuit.COMMUNE,),
    "Mending": (Pursuit.MEND,),
    "On the beat": (Pursuit.BEAT,),
    "Tracking": (Pursuit.TRACK,),
    "Pilgrimage": (Pursuit.PILGRIMAGE, Pursuit.TITHE),
    "Robbing lairs": (Pursuit.BURGLE,),
    "Running to fights": (Pursuit.BRAWL,),
    "Reaping": (Pursuit.REAP, Pursuit.GLEAN),
    "Gambling": (Pursuit.GAMBLE, Pursuit.REVEL),
    "Building": (Pursuit.TOIL,),
    "Carrying": (Pursuit.HAUL, Pursuit.BANK),
    "Eating": (Pursuit.EAT,),
}
OTHER = "Other"
COMMON = (*list(COLUMNS)[:4], OTHER)
FLIP_TICKS = 20 * TICKS_PER_SECOND
WALL_MINUTE, WALL_MARGIN = 10, 19


@dataclass
class Watcher:
    ticks: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    flips: int = 0
    """Times that a hero went A, B, A, B within 20 s, and finished neither."""
    aims: defaultdict[int, list[tuple[int, str]]] = field(default_factory=lambda: defaultdict(list))

    def watch(self, world: World) -> None:
        for unit, hero in world.heroes(world.crowns[FIRST_CROWN]):
            aims = self.aims[unit.id]
            if hero.aim is None:
                aims.clear()
            if hero.aim:
                bounty = (
                    world.crowns[FIRST_CROWN].bounties.get(hero.aim.target)
                    if hero.aim.pursuit is Pursuit.BOUNTY
                    else None
                )
                doing = bounty.kind if bounty else hero.aim.pursuit
                column = (name for name, those in COLUMNS.items() if doing in those)
                self.ticks[unit.kind][next(column, OTHER)] += 1
                if not aims or aims[-1][1] != hero.aim.key:
                    aims.append((world.tick, hero.aim.key))
                    keys = [key for tick, key in aims[-4:] if world.tick - tick <= FLIP_TICKS]
                    self.flips += len(keys) == 4 and keys[:2] == keys[2:]

    def shares(self) -> dict[str, dict[str, float]]:
        """Per cent of each class's time, by column."""
        return {
            kind: {column: 100 * ticks[column] / ticks.total() for column in (*COLUMNS, OTHER)}
            for kind, ticks in self.ticks.items()
        }

    def likest(self) -> tuple[float, str, str]:
        """The two classes that differ least, with their widest gap in any column."""
        rows = self.shares()
        return min(
            (max(abs(rows[one][column] - rows[other][column]) for column in rows[one]), one, other)
            for one, other in combinations(rows, 2)
        )


def start(seed: int, *, soak: bool = False) -> Game:
    content = load_content()
    for kind, building in content.buildings.items():
        if building.guild:
            guild = replace(building.guild, capacity=2)
            content.buildings[kind] = replace(
                building, guild=guild, excludes=(), needs_seat_level=1, modifiers=(), boon=None
            )
    scenario = load_scenario(find_level(LEVEL), content)
    mission = scenario.level.mission
    waves = tuple(it for it in mission.waves if not it.after)  # the rest end the other plans
    mission = replace(mission, goals=mission.plans[0].goals, plans=(), waves=waves, events=())
    mission = replace(mission, charters=0)  # some give every class a calling
    level = replace(scenario.level, mission=mission)
    scenario = replace(scenario, level=_endless(level) if soak else level)
    game = Game.start(scenario, seed, "normal", "steward")
    world = game.world
    home = world.buildings[world.crowns[FIRST_CROWN].castle].footprint.door
    for kind, building in world.content.buildings.items():
        if building.guild and (
            corner := nearest_site(world, world.crowns[FIRST_CROWN], kind, home)
        ):
            hall = add_building(world, FIRST_CROWN, kind, Rect(*corner, *building.size), level=1)
            receive(world, world.crowns[FIRST_CROWN], building.guild.price, Flow.LUCK)
            game.command(Hire(hall.id))
    return game


def play(game: Game, minutes: int, watcher: Watcher, *, soak: bool = False) -> None:
    world = game.world
    watcher.aims.clear()
    while world.tick < minutes * TICKS_PER_MINUTE and not game.is_over:
        if soak and world.tick == WALL_MINUTE * TICKS_PER_MINUTE:
            _wall_in(game)
        game.step()
        watcher.watch(world)


def table(watcher: Watcher) -> str:
    """The columns that most classes have, and then each class's own, so that it fits a page."""
    rows = [["Class", *COMMON, "Its own callings"], ["---"] * (len(COMMON) + 2)]
    for kind, shares in watcher.shares().items():
        own = (f"{name} {it:.0f}" for name, it in shares.items() if name not in COMMON and it >= 1)
        rows.append([kind.capitalize(), *(f"{shares[it]:.0f}" for it in COMMON), ", ".join(own)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _endless(level: Level) -> Level:
    times = range(15 * 60, 60 * 60, 3 * 60)
    waves = (replace(wave, at_seconds=at) for at, wave in zip(times, cycle(level.mission.waves)))
    goals = (Goal(kind=GoalKind.SURVIVE, seconds=3600),)
    return replace(level, mission=replace(level.mission, goals=goals, waves=tuple(waves)))


def _wall_in(game: Game) -> None:
    world = game.world
    left, top, width, height = world.buildings[world.crowns[FIRST_CROWN].castle].footprint.grown(
        WALL_MARGIN
    )
    rows = [[(x, y) for x in range(left, left + width)] for y in (top, top + height - 1)]
    columns = [[(x, y) for y in range(top, top + height)] for x in (left, left + width - 1)]
    for side in rows + columns:
        order = RaiseWall("wall", tuple(side))
        receive(
            world,
            world.crowns[FIRST_CROWN],
            order.price(world, world.crowns[FIRST_CROWN]),
            Flow.LUCK,
        )
        game.command(order)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=6, help="how many seeds to play")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--soak", action="store_true", help="play each for an hour")
    options = parser.parse_args(arguments)
    if options.seeds < 1:
        parser.error("at least one seed is needed")
    watcher = Watcher()
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        game = start(seed, soak=options.soak)
        play(game, 60 if options.soak else 20, watcher, soak=options.soak)
        world, tally = game.world, game.world.crowns[FIRST_CROWN].tally
        print(
            f"Seed {seed}: {game.view.outcome} at minute {world.tick // TICKS_PER_MINUTE}, "
            f"{tally.heroes_lost} of {tally.heroes_hired} heroes killed, "
            f"{tally.monsters_killed} monsters killed, {world.stuck_units} units stuck",
            flush=True,
        )
    gap, one, other = watcher.likest()
    print(f"\n{table(watcher)}\n\nMost alike: {one} and {other}, {gap:.0f} points apart")
    print(f"Flips between two aims: {watcher.flips}")


if __name__ == "__main__":
    main()
