"""What one hero makes of one bounty."""

import math
from collections.abc import Collection

from game.content.geometry import tile_of
from game.content.units import BountyKind, Pursuit
from game.physics.grid import label_regions
from game.rules.kingdom.entities import Bounty
from game.rules.kingdom.hero import Option
from game.rules.kingdom.might import might_of_kind
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.state import Fog

_NO_WAY = 10_000  # tiles


class Appraisal:
    def __init__(self, outlook: Outlook, bounty: Bounty) -> None:
        self.outlook, self.bounty = outlook, bounty
        self.peril = peril_of(outlook, bounty)
        self.is_cut_off = _is_cut_off(outlook, bounty)

    def option(
        self, gold: int, rivals: Collection[int] = (), company: Collection[int] = ()
    ) -> Option:
        """If it held this much, `rivals` had taken it first, and `company` went too."""
        outlook, bounty, rules = self.outlook, self.bounty, self.outlook.rules
        share = gold / (1 + len(rivals) * rules.rivalry.get(bounty.kind, 0))
        if rivals and bounty.kind in (BountyKind.SLAY, BountyKind.DESTROY):
            theirs = sum(each.might for each in outlook.comrades if each.unit.id in rivals)
            surplus = theirs * outlook.kingdom.rules.expeditions.ample_odds / max(self.peril, 1)
            share /= max(surplus, 1) ** 3  # it would be over before this one had struck a blow
        hope = rules.hope_percent / 100 if _draws_a_band(outlook, bounty) else 0
        return outlook.weigh(
            Pursuit.BOUNTY,
            bounty.id,
            bounty.spot,
            bounty.subject,
            reward=share * rules.per_gold,
            liking=sum(each.likes_bounties.get(bounty.kind, 0) for each in outlook.characters),
            odds=self.peril / outlook.strength(bounty.spot, company, hope) if self.peril else 0,
            detour=_NO_WAY if self.is_cut_off else 0,
        )


def peril_of(outlook: Outlook, bounty: Bounty) -> float:
    """The might that must be expected there."""
    kingdom, peril = outlook.kingdom, outlook.peril(bounty.spot)
    if bounty.kind is BountyKind.SLAY and not any(
        it.unit.id == bounty.target for it in outlook.foes
    ):
        peril += might_of_kind(kingdom, kingdom.content.units[bounty.subject])
    return max([peril, *map(outlook.lair_peril, outlook.lairs_near(bounty.spot))])


def _draws_a_band(outlook: Outlook, bounty: Bounty) -> bool:
    """Against a lair or a boss, a hero counts on others' coming too."""
    quarry = (
        outlook.kingdom.content.units[bounty.subject] if bounty.kind is BountyKind.SLAY else None
    )
    return bounty.kind is BountyKind.DESTROY or bool(quarry and quarry.boss)


def _is_cut_off(outlook: Outlook, bounty: Bounty) -> bool:
    """Whether the land that has been seen leaves no way there."""
    kingdom, building = outlook.kingdom, outlook.kingdom.buildings.get(bounty.target)
    there = building.footprint.door if building else bounty.spot
    if bounty.kind is BountyKind.GUARD or kingdom.grid.joined(outlook.here, there):
        return False
    regions, _ = label_regions((kingdom.grid.pace > 0) | (kingdom.fog == Fog.UNSEEN))
    here_in, there_in = (regions[y, x] for x, y in map(tile_of, (outlook.here, there)))
    if not here_in or here_in == there_in:
        return False
    if bounty.kind is not BountyKind.EXPLORE:
        return bool(there_in)
    y, x = (regions == here_in).nonzero()  # a place can be explored by seeing it from the shore
    shore = math.sqrt(((x + 0.5 - there[0]) ** 2 + (y + 0.5 - there[1]) ** 2).min())
    return shore > kingdom.unit_type(outlook.unit).sight
