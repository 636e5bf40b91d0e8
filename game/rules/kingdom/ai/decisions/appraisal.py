"""Scores one bounty for one hero."""

import math
from collections.abc import Collection
from dataclasses import replace

from game.content.definitions.units import ON_ENEMIES, BountyKind, Pursuit
from game.content.geometry import tile_of
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.combat import stats
from game.rules.kingdom.entities import Bounty, Step
from game.rules.kingdom.entities.hero import Option, Reason
from game.rules.kingdom.heroes.bounties import approach_to

_NO_WAY = 10_000  # tiles


class Appraisal:
    def __init__(self, outlook: Outlook, bounty: Bounty) -> None:
        self.outlook, self.bounty = outlook, bounty
        self.peril = outlook.forces.bounty_peril(bounty)
        self.is_cut_off = _is_cut_off(outlook, bounty)

    def option(
        self, gold: int, rivals: Collection[int] = (), company: Collection[int] = ()
    ) -> Option:
        """Score the bounty if it held `gold`, `rivals` had taken it, and `company` went too."""
        outlook, bounty, rules = self.outlook, self.bounty, self.outlook.rules
        hope = rules.hope_percent / 100 if _draws_a_band(outlook, bounty) else 0
        enemy = outlook.forces.enemy_of(bounty)
        option = outlook.weigh(
            Pursuit.BOUNTY,
            bounty.id,
            bounty.destination,
            bounty.subject,
            reward=_lure(outlook, bounty.kind, gold, len(rivals), self._need_for(rivals)),
            liking=outlook.character.likes_bounties.get(bounty.kind, 0),
            odds=self.peril / outlook.strength(bounty.spot, company, hope, enemy)
            if self.peril
            else 0,
            detour=_NO_WAY if self.is_cut_off else 0,
        )
        option.holds_back = bounty.kind is BountyKind.RALLY
        if owed := _owed_to_a_traveller(outlook, bounty):
            option.reasons[Reason.ESCORTING] = owed
        if self.is_cut_off or not (bounty.expedition and Reason.COMMITMENT in option.reasons):
            return option
        # Cancel the distance penalty, so that the walk to the muster does not make it quit.
        promise = outlook.world.rules.expeditions.promise - option.reasons.get(Reason.DISTANCE, 0)
        return replace(option, reasons={**option.reasons, Reason.PROMISE: promise})

    def _need_for(self, rivals: Collection[int]) -> float:
        """How much this hero is needed, from 0 to 1. It falls once the rivals are enough."""
        if not (rivals and self.bounty.kind in ON_ENEMIES):
            return 1.0
        outlook = self.outlook
        theirs = math.fsum(outlook.forces.heroes.might.get(each, 0) for each in rivals)
        ample = max(theirs, 1) * outlook.world.rules.expeditions.ample_odds
        quarry = outlook.world.content.units.get(self.bounty.subject)
        toil = quarry.hp if quarry and quarry.stands_still else 1  # a totem is harmless, but stout
        return min(max(self.peril, toil) / ample, 1)


def most_points(outlook: Outlook, bounty: Bounty, rivals: int = 0) -> float:
    """A cheap upper bound on the score that a hero who has not taken the bounty would give it."""
    rules, lure = outlook.rules, _lure(outlook, bounty.kind, bounty.pot.gold, rivals)
    best_odds = outlook.forces.bounty_peril(bounty) / outlook.most_strength(bounty.spot)
    return (
        outlook.taste_for(Pursuit.BOUNTY)
        + outlook.character.likes_bounties.get(bounty.kind, 0)
        + min(lure * outlook.greed, rules.reward_cap)
        + _owed_to_a_traveller(outlook, bounty)
        - outlook.dread(best_odds)
        - math.dist(outlook.here, bounty.destination) * rules.per_tile
    )


def _lure(outlook: Outlook, kind: BountyKind, gold: int, rivals: int, needed: float = 1) -> float:
    """The points for a bounty's gold. A negative result cancels the base appeal of bounties."""
    rules, prices = outlook.rules, outlook.world.rules.bounties
    share = gold / (1 + rivals * rules.rivalry.get(kind, 0)) * needed**3
    # A pittance is an insult, or a coin would buy an order.
    worth = min(gold / max(prices.usual_price(kind) * prices.pittance_percent / 100, 1), 1) * needed
    return share * rules.per_gold - (1 - worth) * rules.slight


def _owed_to_a_traveller(outlook: Outlook, bounty: Bounty) -> float:
    """The points for going on guarding one who is on the road, even after stopping for loot."""
    if not (bounty.is_an_escort and outlook.unit.id in bounty.pledged):
        return 0
    ward = outlook.world.units.get(bounty.target)
    is_under_way = ward and ward.journey and ward.task.step is not Step.STRANDED
    return outlook.world.rules.travellers.promise if is_under_way else 0


def _draws_a_band(outlook: Outlook, bounty: Bounty) -> bool:
    """Against a lair or a boss, and at a rally, a hero counts on others' coming too."""
    quarry = outlook.world.content.units[bounty.subject] if bounty.kind is BountyKind.SLAY else None
    return bounty.kind in (BountyKind.DESTROY, BountyKind.RALLY) or bool(quarry and quarry.boss)


def _is_cut_off(outlook: Outlook, bounty: Bounty) -> bool:
    """Whether the land that has been seen leaves no way there."""
    world, there = outlook.world, approach_to(outlook.world, outlook.crown, bounty)
    weapon = stats.weapon(world, outlook.unit) if bounty.kind is BountyKind.SLAY else None
    if weapon and not weapon.projectile and world.content.units[bounty.subject].flies:
        return True
    is_a_watch = bounty.kind is BountyKind.GUARD and not bounty.is_an_escort
    if is_a_watch or outlook.grid.joined(outlook.here, there):
        return False
    regions = outlook.forces.seeming_regions
    here_in, there_in = (regions[y, x] for x, y in map(tile_of, (outlook.here, there)))
    if not here_in or here_in == there_in:
        return False
    if bounty.kind is not BountyKind.EXPLORE:
        return bool(there_in)
    y, x = (regions == here_in).nonzero()  # a place can be explored by seeing it from the shore
    shore = math.sqrt(((x + 0.5 - there[0]) ** 2 + (y + 0.5 - there[1]) ** 2).min())
    return shore > stats.sight(world, outlook.unit)
