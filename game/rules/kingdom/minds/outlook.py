"""How the world looks to one hero at one moment, and how it puts points on what it could do.

Nothing here rolls dice or sees through the fog, so the crown may ask what a hero would choose.
"""

import math
from collections.abc import Container, Iterator
from functools import cached_property
from typing import NamedTuple

from game.content.buildings import Lodging
from game.content.geometry import Point
from game.content.units import Pursuit
from game.rules.kingdom import stats
from game.rules.kingdom.bounties import bounty_on
from game.rules.kingdom.entities import Building, Unit
from game.rules.kingdom.hero import Hero, Option, Reason, option_key
from game.rules.kingdom.might import might, might_of_guards, might_of_walls, might_with_followers
from game.rules.kingdom.state import Kingdom


class Fighter(NamedTuple):
    unit: Unit
    at: Point
    might: float


class Outlook:
    def __init__(self, kingdom: Kingdom, unit: Unit, hero: Hero) -> None:
        self.kingdom, self.unit, self.hero = kingdom, unit, hero
        self.rules = kingdom.rules.judgement
        self.here = kingdom.position(unit)
        self._perils: dict[Point, float] = {}
        self.characters = stats.characters(kingdom, unit)
        self.courage = math.prod(each.courage for each in self.characters)
        greed = math.prod(each.greed for each in self.characters)
        self.greed = greed / (1 + self.rules.level_discount * (hero.level - 1))

    @cached_property
    def might(self) -> float:
        return might_with_followers(self.kingdom, self.unit)

    @cached_property
    def is_spent(self) -> bool:
        """Too hurt to want anything but its bed."""
        least = self.rules.flee_below_percent / math.sqrt(self.courage)
        return stats.hp_percent(self.kingdom, self.unit) < least

    @cached_property
    def foes(self) -> list[Fighter]:
        """The monsters that anyone in the kingdom can see, nearest first."""
        kingdom = self.kingdom
        seen = kingdom.monsters_seen_near(self.here, math.inf)
        return [Fighter(foe, kingdom.position(foe), might(kingdom, foe)) for foe in seen]

    @cached_property
    def comrades(self) -> list[Fighter]:
        """Every hero, this one included, each counted with its followers."""
        kingdom = self.kingdom
        heroes = (unit for unit, _ in kingdom.heroes())
        return [
            Fighter(it, kingdom.position(it), might_with_followers(kingdom, it)) for it in heroes
        ]

    @cached_property
    def lairs(self) -> list[Building]:
        return [lair for lair in self.kingdom.lairs() if lair.known]

    def is_set_on(self, pursuit: Pursuit) -> Option | None:
        aim = self.hero.aim
        return aim if aim and aim.pursuit is pursuit else None

    def shuns(self, pursuit: Pursuit, target: int = 0) -> bool:
        key, hero = option_key(pursuit, target), self.hero
        return max(hero.shuns.get(key, 0), hero.dropped.get(key, 0)) > self.kingdom.tick

    def dares(self, option: Option) -> bool:
        """After a retreat it takes on nothing dangerous until it has recovered."""
        return not (self.hero.recovering and option.odds > self.rules.harmless_odds)

    def taken_by_others(self, pursuit: Pursuit) -> list[int]:
        """What other heroes are about, in this pursuit."""
        aims = (hero.aim for _, hero in self.kingdom.heroes() if hero is not self.hero)
        return [aim.target for aim in aims if aim and aim.pursuit is pursuit]

    def leaves_to_the_bounty(self, enemy: int) -> bool:
        """It does not go for nothing, and alone, after what it or an expedition is paid to kill."""
        bounty = bounty_on(self.kingdom, enemy)
        return bool(bounty and (bounty.expedition or self.unit.id in bounty.pledged))

    def peril(self, spot: Point) -> float:
        """The might of the monsters seen there."""
        if spot not in self._perils:
            radius = self.rules.battle_radius
            near = [foe.might for foe in self.foes if math.dist(foe.at, spot) <= radius]
            self._perils[spot] = sum(near)
        return self._perils[spot]

    def lair_peril(self, lair: Building) -> float:
        """The might of its walls and of the guards that it must be expected to have."""
        guards = might_of_guards(self.kingdom, lair) * self.rules.lair_guard_percent / 100
        seen = self.peril(lair.footprint.centre)
        return might_of_walls(self.kingdom, lair) + max(guards, seen)

    def scare_detour(self, shop: Building) -> float:
        """How much farther a shop counts for having a monster near."""
        shopping = self.kingdom.rules.shopping
        gaps = (math.dist(foe.at, shop.footprint.centre) for foe in self.foes)
        return shopping.scare_detour if any(gap <= shopping.scare_distance for gap in gaps) else 0

    def taverns(self) -> Iterator[tuple[Building, Lodging]]:
        """Those that are open and can be reached."""
        kingdom = self.kingdom
        for building in kingdom.town():
            lodging = kingdom.building_type(building).lodging
            if (
                lodging
                and building.level
                and kingdom.grid.joined(self.here, building.footprint.door)
            ):
                yield building, lodging

    def lairs_near(self, spot: Point) -> list[Building]:
        return [lair for lair in self.lairs if lair.footprint.gap(spot) <= self.rules.lair_radius]

    def strength(self, spot: Point, company: Container[int] = (), hope: float = 0.0) -> float:
        """Its own might, that of heroes there or in `company`, and a `hope` of all the rest.

        Company counts only so far: a novice among veterans still falls to a few blows.
        """
        total, radius = 0.0, self.rules.battle_radius
        for unit, at, theirs in self.comrades:
            with_us = unit is self.unit or unit.id in company or math.dist(at, spot) <= radius
            total += theirs if with_us else theirs * hope
        return max(min(total, self.might * self.rules.most_company), 1.0)

    def odds(self, spot: Point) -> float:
        """Above 1, a fight there should be lost."""
        peril = max([self.peril(spot), *map(self.lair_peril, self.lairs_near(spot))])
        return peril / self.strength(spot) if peril else 0.0

    def weigh(
        self,
        pursuit: Pursuit,
        target: int,
        spot: Point,
        subject: str = "",
        *,
        reward: float = 0.0,
        need: float = 0.0,
        liking: float = 0.0,
        odds: float = 0.0,
        detour: float = 0.0,
    ) -> Option:
        rules, aim = self.rules, self.hero.aim
        liking += sum(each.likes.get(pursuit, 0) for each in self.characters)
        # An idler breaks off for anything at all.
        committed = pursuit is not Pursuit.STROLL and aim and aim.key == option_key(pursuit, target)
        reasons = {
            Reason.CHARACTER: rules.base.get(pursuit, 0) + liking,
            Reason.REWARD: min(reward * self.greed, rules.reward_cap),
            Reason.NEED: need,
            Reason.DANGER: -rules.danger * odds * odds / self.courage,
            Reason.DISTANCE: -rules.per_tile * (math.dist(self.here, spot) + detour),
            Reason.COMMITMENT: rules.commitment if committed else 0,
        }
        reasons = {reason: float(points) for reason, points in reasons.items() if points}
        return Option(pursuit, target, spot, reasons, subject, odds=odds)
