"""Measures how often a quote's forecast for an expedition comes true.

    python -m tools.measure_forecasts --seeds 3 --first-seed 601

The steward plays each story mission. Every three minutes, a copy of the game gets a bounty on one
lair, seen or not, and is played on without a ruler until that band sets out or gives up. This is
done at the least price that sends anyone, and at a price of the seed's choosing.
"""

import argparse
from collections import Counter
from collections.abc import Iterator

from game.content.fields import TICKS_PER_MINUTE
from game.content.levels.files import find_level
from game.content.levels.inspection import load_scenario
from game.content.mods import load_content
from game.play.game import Game
from game.rules.dice import Dice
from game.rules.kingdom.commands import issue
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities import FIRST_CROWN
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.heroes.bounties import bounty_on
from game.rules.kingdom.movement.memory import remember_building
from game.rules.kingdom.queries.offers import quote
from game.rules.kingdom.queries.turnout import Chance
from game.rules.kingdom.tick import tick
from game.rules.kingdom.world import World
from game.storage import codec

LEVELS = ("alder_ford", "salt_road", "gnashtooths_hold")
PRICES = (200, 300, 400, 600, 900)
SAMPLE_TICKS, LAST_TICK = 3 * TICKS_PER_MINUTE, 18 * TICKS_PER_MINUTE
PATIENCE_TICKS = 3 * TICKS_PER_MINUTE


def trials(level: str, seed: int) -> Iterator[tuple[Chance, bool]]:
    """Each forecast, and whether the band then set out."""
    game = Game.start(load_scenario(find_level(level), load_content()), seed, "normal", "steward")
    game.records, world, dice = False, game.world, Dice(seed)
    while not game.is_over and world.tick < LAST_TICK:
        game.step()
        if world.tick % SAMPLE_TICKS == 0:
            lairs = [
                it.id for it in world.lairs() if not bounty_on(world.crowns[FIRST_CROWN], it.id)
            ]
            for gold in (0, dice.pick(PRICES)) if lairs else ():
                yield from trial(codec.decode(codec.encode(world)), dice.pick(lairs), gold)


def trial(world: World, lair: int, gold: int) -> Iterator[tuple[Chance, bool]]:
    """Without `gold`, at the least price. Nothing comes of an offer that no one takes."""
    remember_building(world, world.crowns[FIRST_CROWN], world.buildings[lair])
    offer = PostBounty(
        gold or quote(world, world.crowns[FIRST_CROWN], PostBounty(1, lair)).enough or 1, lair
    )
    receive(world, world.crowns[FIRST_CROWN], offer.gold, Flow.LUCK)
    if (terms := quote(world, world.crowns[FIRST_CROWN], offer)).willing:
        issue(world, world.crowns[FIRST_CROWN], offer)
        yield terms.turnout.chance, sets_out(world, lair)


def sets_out(world: World, lair: int) -> bool:
    """As an expedition or, where none is needed, each for itself."""
    bounty, target, start = (
        max(world.crowns[FIRST_CROWN].bounties),
        world.buildings[lair],
        world.tick,
    )
    for _ in range(PATIENCE_TICKS):
        tick(world)
        told = [event.kind for event in world.crowns[FIRST_CROWN].events if event.entity == bounty]
        world.crowns[FIRST_CROWN].events.clear()
        if EventKind.EXPEDITION_LEFT in told or target.hurt_at > start:
            return True
        if EventKind.EXPEDITION_DISBANDED in told:
            break
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--first-seed", type=int, default=601)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    counts = Counter(each for seed in seeds for level in LEVELS for each in trials(level, seed))
    print("| Forecast | Set out | Gave up |\n|---|---|---|")
    for chance in Chance:
        print(f"| {chance} | {counts[chance, True]} | {counts[chance, False]} |")


if __name__ == "__main__":
    main()
