"""How the world looks to one hero at one moment, and how it puts points on what it could do.

Nothing here rolls dice or sees through the fog, so the crown may ask what a hero would choose.
"""

import math
from collections.abc import Iterable, Iterator

from game.content.definitions.buildings import Lodging
from game.content.definitions.units import Pursuit
from game.content.geometry import Point
from game.rules.kingdom.ai.decisions.forces import Forces
from game.rules.kingdom.combat import stats
from game.rules.kingdom.combat.matchups import MakeUp, edge
from game.rules.kingdom.combat.might import might_with_followers
from game.rules.kingdom.entities import Building, KeepAway, Unit
from game.rules.kingdom.entities.hero import Hero, Option, Reason, option_key
from game.rules.kingdom.heroes.bounties import bounty_on
from game.rules.kingdom.heroes.keep_away import UNBARRED
from game.rules.kingdom.world import World


class Outlook:
    def __init__(self, world: World, unit: Unit, hero: Hero, forces: Forces | None = None) -> None:
        self.world, self.unit, self.hero = world, unit, hero
        self.crown, self.grid = world.crown_of(unit), world.grid_of(unit)
        self.forces = forces or Forces(world, self.crown)
        self.rules = rules = world.rules.judgement
        self.here = world.position(unit)
        self.character = stats.character(world, unit)
        self.courage = self.character.courage
        self.greed = self.character.greed / (1 + rules.level_discount * (hero.level - 1))
        self.might = might_with_followers(world, unit)
        self.health = stats.hp_percent(world, unit)
        self.is_spent = self.health < rules.flee_below_percent / math.sqrt(self.courage)
        """Too hurt to do anything but sleep."""
        self.to_beat = -math.inf
        """The score that a further option must reach to be worth evaluating."""

    def is_set_on(self, pursuit: Pursuit) -> Option | None:
        aim = self.hero.aim
        return aim if aim and aim.pursuit is pursuit else None

    def shuns(self, pursuit: Pursuit, target: int = 0) -> bool:
        hero = self.hero
        if not (hero.shuns or hero.dropped):
            return False
        key = option_key(pursuit, target)
        return max(hero.shuns.get(key, 0), hero.dropped.get(key, 0)) > self.world.tick

    def dares(self, option: Option) -> bool:
        """Whether an option is allowed. After a retreat, only safe ones are until it recovers."""
        return not (self.hero.recovering and option.odds > self.rules.harmless_odds)

    def taken_by_others(self, pursuit: Pursuit) -> list[int]:
        """The targets of the other heroes who are engaged in this pursuit."""
        return [it for hero, it in self.forces.claims[pursuit].items() if hero != self.unit.id]

    def leaves_to_the_bounty(self, enemy: int) -> bool:
        """Whether to leave an enemy to a bounty that this hero or an expedition has taken."""
        bounty = bounty_on(self.crown, enemy)
        return bool(bounty and (bounty.expedition or self.unit.id in bounty.pledged))

    def peril(self, spot: Point) -> float:
        """The might of the monsters seen there."""
        return self.forces.foes.group_at(spot)[1]

    def scare_detour(self, shop: Building) -> float:
        """The extra distance that is counted for a shop with a monster near it."""
        is_scared = self.forces.has_a_monster_near(shop)
        return self.world.rules.shopping.scare_detour if is_scared else 0

    def taverns(self) -> Iterator[tuple[Building, Lodging]]:
        """The lodgings that are open and can be reached."""
        world = self.world
        for building in world.businesses(self.crown):
            lodging = world.building_type(building).lodging
            if lodging and self.grid.joined(self.here, building.footprint.door):
                yield building, lodging

    def strength(
        self,
        spot: Point,
        company: Iterable[int] = (),
        hope: float = 0.0,
        enemy: MakeUp | None = None,
    ) -> float:
        """Its own might, that of heroes there or in `company`, and a `hope` of all the rest.

        Company counts only so far: a novice among veterans still falls to a few blows. The whole is
        scaled by how well their weapons suit the `enemy`, by default whatever is known to be there.
        """
        forces, heroes = self.forces, self.forces.heroes
        there, total = heroes.group_at(spot)
        coming = [it for it in dict.fromkeys((self.unit.id, *company)) if it not in there]
        for each in coming:
            total += heroes.might.get(each, 0)
        total += (heroes.total - total) * hope + self.might - heroes.might.get(self.unit.id, 0)
        enemy = forces.enemy_at(spot) if enemy is None else enemy
        ours = forces.make_up_of(heroes, (*there, *coming)) if enemy else {}
        return min(max(total, 1.0), self._most_might(spot)) * edge(self.world, ours, enemy)

    def most_strength(self, spot: Point) -> float:
        return self._most_might(spot) * self.rules.edges[1]

    def _most_might(self, spot: Point) -> float:
        shared = self.rules.boss_company if self.forces.has_a_boss_near(spot) else 1
        return max(self.might * self.rules.most_company * shared, 1.0)

    def dread(self, odds: float) -> float:
        """The points that these odds of losing take off a score."""
        return self.rules.danger * odds * odds / self.courage

    def odds(self, spot: Point) -> float:
        """Enemy might there, divided by friendly might. Above 1, a fight should be lost."""
        forces = self.forces
        _, peril = forces.foes.group_at(spot)
        for lair in forces.lairs_near(spot):
            peril = max(peril, forces.lair_peril(lair))
        return peril / self.strength(spot) if peril else 0.0

    def heed_for(self, flag: KeepAway) -> float:
        """The points that a keep-away flag takes off whatever lies in its ring."""
        rules = self.world.rules.keep_away
        fear = (rules.points + (100 - self.health) * rules.per_wound_percent) / self.courage
        pay = min(flag.pot.gold * rules.per_gold * self.greed, rules.pay_cap)
        return max(fear + pay + self.taste_for(Pursuit.WITHDRAW), 0.0)

    def flags_over(self, spot: Point) -> list[KeepAway]:
        return [flag for flag in self.forces.keep_aways if flag.covers(spot)]

    def taste_for(self, pursuit: Pursuit) -> float:
        return self.rules.base.get(pursuit, 0) + self.character.likes.get(pursuit, 0)

    def could_matter(self, pursuit: Pursuit, points: float = 0, spot: Point | None = None) -> bool:
        """Whether an option with these extra points could rank, if safe. Its aim always can."""
        way = math.dist(self.here, spot) * self.rules.per_tile if spot else 0
        most = self.taste_for(pursuit) + points - way
        return most >= self.to_beat or self.is_set_on(pursuit) is not None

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
        liking += self.taste_for(pursuit)
        reasons = {Reason.CHARACTER: float(liking)} if liking else {}
        if reward:
            reasons[Reason.REWARD] = float(min(reward * self.greed, rules.reward_cap))
        if need:
            reasons[Reason.NEED] = float(need)
        if odds:
            reasons[Reason.DANGER] = -self.dread(odds)
        if way := math.dist(self.here, spot) + detour:
            reasons[Reason.DISTANCE] = -rules.per_tile * way
        if self.forces.keep_aways and pursuit not in UNBARRED and (flags := self.flags_over(spot)):
            reasons[Reason.KEEP_AWAY] = -max(map(self.heed_for, flags))
        # An idler breaks off for anything at all.
        if aim and aim.target == target and aim.pursuit is pursuit is not Pursuit.STROLL:
            reasons[Reason.COMMITMENT] = float(rules.commitment)
        return Option(pursuit, target, spot, reasons, subject, odds=odds)
