"""Lets the steward play generated levels to the end: `python -m tools.soak_levels --levels 60`.

The seeds go round every terrain, goal and strength of enemy. It fails if the books ever do not
balance or a unit is stuck, and ends with the balance table of docs/skirmish.md.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from statistics import median

from game.content.fields import TICKS_PER_MINUTE
from game.content.mods import load_content
from game.generate.documents import scenario_of
from game.generate.recipe import Recipe, choices
from game.generate.skirmish import make_skirmish
from game.play.game import Game
from game.rules.dice import Dice
from game.rules.kingdom.economy.gold import books_balance
from game.rules.kingdom.entities import FIRST_CROWN, Outcome

_SIZES = (64, 96, 128)
_LONGEST_MINUTES = 90


@dataclass(frozen=True)
class Soaked:
    recipe: Recipe
    outcome: Outcome
    minutes: float
    balanced: bool
    stuck_units: int


def recipe_for(seed: int) -> Recipe:
    names, dice = choices(), Dice(seed)
    goal, terrain = names["goal"][seed % len(names["goal"])], dice.pick(names["terrain"])
    return Recipe(dice.pick(_SIZES), terrain, dice.pick(names["enemies"]), goal, seed)


def soak(recipe: Recipe, minutes: int = _LONGEST_MINUTES) -> Soaked:
    content = load_content()
    scenario = scenario_of(make_skirmish(recipe, content), content)
    game, balanced = Game.start(scenario, recipe.seed, "normal", "steward"), True
    game.records, world = False, game.world
    while not game.is_over and world.tick < minutes * TICKS_PER_MINUTE:
        game.step()
        balanced &= books_balance(world)
    length = world.tick / TICKS_PER_MINUTE
    return Soaked(recipe, world.crowns[FIRST_CROWN].outcome, length, balanced, world.stuck_units)


def table(games: list[Soaked]) -> list[str]:
    rows = ["| Choice | Won | Lost | Unfinished | Median minutes of a win |", "|---" * 5 + "|"]
    for field, names in choices().items():
        for name in names:
            these = [it for it in games if getattr(it.recipe, field) == name]
            won = [it.minutes for it in these if it.outcome is Outcome.VICTORY]
            lost = sum(it.outcome is Outcome.DEFEAT for it in these)
            length = f"{median(won):.0f}" if won else ""
            figures = f"{len(won)} | {lost} | {len(these) - len(won) - lost} | {length}"
            rows.append(f"| `--{field} {name}` | {figures} |")
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, default=60)
    parser.add_argument("--first-seed", type=int, default=1001)
    parser.add_argument("--jobs", type=int, help="games at once; by default, one a core")
    given = parser.parse_args()
    seeds, games = range(given.first_seed, given.first_seed + given.levels), []
    with ProcessPoolExecutor(given.jobs) as pool:
        for game in pool.map(soak, map(recipe_for, seeds)):
            games.append(game)
            print(game, flush=True)
    print(*table(games), sep="\n")
    if faulty := [it.recipe.seed for it in games if it.stuck_units or not it.balanced]:
        sys.exit(f"A unit was stuck, or the books did not balance, on seeds {faulty}.")


if __name__ == "__main__":
    main()
