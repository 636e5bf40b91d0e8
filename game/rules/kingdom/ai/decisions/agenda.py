"""Spreads heroes' thoughts over the ticks, when many are due at once and bounties make each dear.

A thought that does not fit is booked for the first tick with room. None is ever dropped, and a tick
always has room for twice as many as fall due on average, so the wait stays short.
"""

import math
from collections import Counter

from game.content.definitions.units import Role
from game.rules.kingdom.ai.scheduler import slack, thinking_tick, wake
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.hero import Hero
from game.rules.kingdom.world import World

_HEADROOM = 2


class Agenda:
    """Made afresh at the start of each tick, from what the heroes have booked."""

    def __init__(self, world: World, crown: Crown) -> None:
        self._world, self._room = world, _thoughts_per_tick(world, crown)
        is_crowded = self._room < len(world.index.roster(crown.id, Role.HERO))
        heroes = world.heroes(crown) if is_crowded else ()
        self._booked = Counter(hero.thinks_at for _, hero in heroes)

    def admits(self, unit: Unit, hero: Hero) -> bool:
        """Whether a hero who wants to think may do so now. If not, it is woken when it may."""
        world = self._world
        if not hero.thinks_at:
            hero.thinks_at = world.tick
            while self._booked[hero.thinks_at] >= self._room:
                hero.thinks_at = thinking_tick(world, hero.thinks_at + 1)
            self._booked[hero.thinks_at] += 1
        if hero.thinks_at <= world.tick:
            return True
        wake(world, unit, hero.thinks_at)
        return False


def _thoughts_per_tick(world: World, crown: Crown) -> int:
    rules, heroes = world.rules, len(world.index.roster(crown.id, Role.HERO))
    stride = thinking_tick(world, 2) - thinking_tick(world, 1)  # a crowd skips even ticks
    usual = math.ceil(heroes * stride / (rules.judgement.think_ticks * slack(world)))
    affordable = rules.attention.appraisals_per_tick // max(len(crown.bounties), 1)
    return max(affordable, _HEADROOM * usual)
