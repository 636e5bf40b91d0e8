"""Plays whole games to compare rulers: `python -m tools.measure_choices steward by_rote`.

A ruler is an id or a file. `steward~spells` leaves out a word of its `uses`, and
`steward+hunt_shrine` makes it favour a building. A level is an id or a map, or a skirmish's goal,
which is then generated from each seed on each terrain in turn. A game that is not won in 45
minutes counts as lost.

With no ruler, it compares the faiths and the peoples. On each seed the steward plays twelve mixes
of them, in which each meets every other equally often.
"""

import argparse
import re
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, product
from statistics import fmean, median

from game.content.catalogue import Content
from game.content.fields import TICKS_PER_MINUTE
from game.content.mods import load_content
from game.content.ruler_files import find_ruler
from game.content.rulers import RulerType, Use
from game.generate.documents import scenario_of
from game.generate.recipe import Recipe, choices
from game.generate.skirmish import make_skirmish
from game.play.far_income import far_income_share
from game.play.game import Game
from game.play.idle_gold import IdleGoldMeter
from game.play.opening import open_game
from game.rules.kingdom.entities import Outcome

CHALLENGES = "high_gate", "embermoor", "three_banners", "the_thaw"
_FAITHS = (
    ("hearth_shrine", "hunt_shrine"),
    ("sun_shrine", "moon_shrine"),
    ("storm_shrine", "grave_shrine"),
)
_PEOPLES = "elf_quarter", "gnome_quarter", "giant_quarter"
_LONGEST_MINUTES = 45
_content = cache(load_content)


@dataclass(frozen=True)
class Played:
    ruler: str
    level: str
    seed: int
    won: bool
    minutes: float
    heroes_lost: int
    far_share: float
    idle_seconds: int
    stuck_units: int
    vows: tuple[str, ...]


def ruler_of(words: str, content: Content) -> RulerType:
    name, *changes = re.split(r"(?=[~+])", words)
    ruler = find_ruler(name, [], content)
    without = {Use(it[1:]) for it in changes if it[0] == "~"}
    favours = (*ruler.favours, *(it[1:] for it in changes if it[0] == "+"))
    return replace(ruler, uses=tuple(it for it in ruler.uses if it not in without), favours=favours)


def start(ruler: str, level: str, seed: int, difficulty: str = "normal") -> Game:
    if level in choices()["goal"]:
        terrains = choices()["terrain"]
        terrain = terrains[seed % len(terrains)]
        recipe = replace(Recipe.usual(), goal=level, terrain=terrain, seed=seed)
        scenario = scenario_of(make_skirmish(recipe, _content()), _content())
        game = Game.start(scenario, seed, difficulty)
    else:
        game = open_game(level, seed, difficulty)
    game.ruler, game.records = ruler_of(ruler, game.world.content), False
    return game


def play(
    ruler: str, level: str, seed: int, difficulty: str = "normal", minutes: float = _LONGEST_MINUTES
) -> Played:
    game = start(ruler, level, seed, difficulty)
    view, world, gold = game.view, game.world, IdleGoldMeter(game.view.owner)
    while not game.is_over and world.tick < minutes * TICKS_PER_MINUTE:
        game.step()
        gold.sample(world)
    return Played(
        ruler,
        level,
        seed,
        view.outcome is Outcome.VICTORY,
        round(world.tick / TICKS_PER_MINUTE, 1),
        view.tally.heroes_lost,
        far_income_share(view),
        gold.idle.seconds,
        world.stuck_units,
        tuple(view.vows),
    )


def table(games: list[Played]) -> list[str]:
    """For each ruler and level, the wins and their median minutes. Then all levels together."""
    levels = list(dict.fromkeys(it.level for it in games))
    titles = "Ruler", *levels, "Won", "Heroes lost", "Income from afar", "Idle for two minutes"
    rows = [titles, ("---",) * len(titles)]
    for ruler in dict.fromkeys(it.ruler for it in games):
        own = [it for it in games if it.ruler == ruler]
        won = [it for it in own if it.won]
        rows.append(
            (
                ruler,
                *(_wins([it for it in own if it.level == level]) for level in levels),
                f"{len(won) / len(own):.0%}",
                f"{fmean(it.heroes_lost for it in own):.1f}",
                f"{fmean(it.far_share for it in won):.2f}" if won else "",
                f"{sum(it.idle_seconds >= 120 for it in won)} of {len(won)} wins",
            )
        )
    return [f"| {' | '.join(row)} |" for row in rows]


def mixes(seed: int) -> list[str]:
    first, second, third = _FAITHS
    return [
        f"steward+{first[a]}+{second[b]}+{third[(a + b + seed) % 2]}+{people}"
        for a, b, people in product(range(2), range(2), _PEOPLES)
    ]


def table_of_choices(games: list[Played]) -> list[str]:
    """A game counts for all that its steward favoured, whether or not it came to build them."""
    levels = list(dict.fromkeys(it.level for it in games))
    titles = "Choice", *levels, "Built in"
    rows = [titles, ("---",) * len(titles)]
    for choice in (*chain(*_FAITHS), *_PEOPLES):
        own = [it for it in games if choice in it.ruler]
        wins = (_wins([it for it in own if it.level == level]) for level in levels)
        rows.append((choice, *wins, f"{sum(choice in it.vows for it in own)} of {len(own)}"))
    return [f"| {' | '.join(row)} |" for row in rows]


def _wins(games: list[Played]) -> str:
    minutes = [it.minutes for it in games if it.won]
    return f"{len(minutes)}/{len(games)}" + (f", {median(minutes):.0f} min" if minutes else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulers", nargs="*")
    parser.add_argument("--levels", nargs="+", default=[*CHALLENGES, *choices()["goal"]])
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--seeds", type=int, default=4)
    parser.add_argument("--first-seed", type=int, default=5001)
    parser.add_argument("--jobs", type=int, help="games at once; by default, one a core")
    given, games = parser.parse_args(), []
    seeds = range(given.first_seed, given.first_seed + given.seeds)
    cases = [
        (ruler, level, seed, given.difficulty)
        for seed, level in product(seeds, given.levels)
        for ruler in given.rulers or mixes(seed)
    ]
    with ProcessPoolExecutor(given.jobs) as pool:
        for game in pool.map(play, *zip(*cases, strict=True)):
            games.append(game)
            print(game, flush=True)
    print(*(table if given.rulers else table_of_choices)(games), sep="\n")


if __name__ == "__main__":
    main()
