"""How much of each family's raid a band of each class destroys, for the same price."""

from collections.abc import Sequence
from statistics import fmean

from game.content.definitions.units import Role
from game.rules.kingdom.world import World
from tools.fights.arena import content
from tools.fights.families import FORCES, fight, hiring_prices, is_won


def destroyed(world: World, family: str) -> float:
    """In per cent of the raid's experience, which goes by its members' strength."""
    worth = {kind: it.habit.experience for kind, it in content().units.items()}
    whole = sum(worth[kind] * count for kind, count in FORCES[family].items())
    left = sum(worth[it.kind] for it in world.monsters() if it.kind in FORCES[family])
    return 100 if is_won(world) else max(100 - 100 * left / whole, 0)


def report(only: Sequence[str], seeds: range) -> None:
    print("Per cent".ljust(12), *(it.rjust(8) for it in (*FORCES, "mean")))
    for kind in only or [it for it in content().units_with(Role.HERO) if it in hiring_prices()]:
        row = [fmean(destroyed(fight(it, [kind], seed), it) for seed in seeds) for it in FORCES]
        print(kind.ljust(12), *(f"{it:8.0f}" for it in (*row, fmean(row))), flush=True)
