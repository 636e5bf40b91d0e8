"""Spreads heroes' thoughts over the ticks, when many are due at once and bounties make each dear.

A thought that does not fit is booked for the first tick with room. None is ever dropped, and a tick
always has room for twice as many as fall due on average, so the wait stays short.
"""

import math
from collections import Counter

from game.content.units import Role
from game.rules.kingdom.attention import slack, thinking_tick, wake
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.hero import Hero
from game.rules.kingdom.state import Kingdom

_HEADROOM = 2


class Agenda:
    """Made afresh at the start of each tick, from what the heroes have booked."""

    def __init__(self, kingdom: Kingdom) -> None:
        self._kingdom, self._room = kingdom, _thoughts_per_tick(kingdom)
        is_crowded = self._room < len(kingdom.by_role[Role.HERO])
        heroes = kingdom.heroes() if is_crowded else ()
        self._booked = Counter(hero.thinks_at for _, hero in heroes)

    def admits(self, unit: Unit, hero: Hero) -> bool:
        """Whether a hero who wants to think may do so now. If not, it is woken when it may."""
        kingdom = self._kingdom
        if not hero.thinks_at:
            hero.thinks_at = kingdom.tick
            while self._booked[hero.thinks_at] >= self._room:
                hero.thinks_at = thinking_tick(kingdom, hero.thinks_at + 1)
            self._booked[hero.thinks_at] += 1
        if hero.thinks_at <= kingdom.tick:
            return True
        wake(kingdom, unit, hero.thinks_at)
        return False


def _thoughts_per_tick(kingdom: Kingdom) -> int:
    rules, heroes = kingdom.rules, len(kingdom.by_role[Role.HERO])
    stride = thinking_tick(kingdom, 2) - thinking_tick(kingdom, 1)  # a crowd skips even ticks
    usual = math.ceil(heroes * stride / (rules.judgement.think_ticks * slack(kingdom)))
    affordable = rules.attention.appraisals_per_tick // max(len(kingdom.bounties), 1)
    return max(affordable, _HEADROOM * usual)
