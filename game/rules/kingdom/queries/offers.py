"""Who would take a bounty, worked out by the very scoring that the heroes use."""

import math
from bisect import bisect_left
from dataclasses import dataclass

from game.content.geometry import Point
from game.content.units import BountyKind, Pursuit
from game.rules.kingdom.bounties import bounty_on, takers
from game.rules.kingdom.commands.bounties import PostBounty, RaiseBounty, known_enemy
from game.rules.kingdom.entities import Bounty
from game.rules.kingdom.hero import option_key
from game.rules.kingdom.minds.hero import ranked_options
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.bounty import appraise
from game.rules.kingdom.state import Kingdom, Outcome

_UNPOSTED = -1
_STEPS_TRIED = 200


@dataclass(frozen=True)
class Quote:
    kind: BountyKind
    subject: str
    at: Point
    gold: int
    willing: tuple[int, ...]
    enough: int | None
    """The least sum that would tempt anyone. None if no sum would."""


def fitting_bounty(kingdom: Kingdom, target: int, spot: Point) -> PostBounty | RaiseBounty:
    """The usual bounty on what is pointed at or, if it has one, a raise."""
    rules = kingdom.rules.bounties
    if bounty := kingdom.bounties.get(target) or (target and bounty_on(kingdom, target)):
        return RaiseBounty(bounty.id, rules.step)
    target = target if known_enemy(kingdom, target) else 0
    for flag in kingdom.bounties.values() if not target else ():
        if not flag.target and math.dist(flag.spot, spot) <= rules.arrival:
            return RaiseBounty(flag.id, rules.step)
    kind = PostBounty(0, target, spot).draft(kingdom, _UNPOSTED).kind
    return PostBounty(rules.usual[kind], target, spot)


def quote(kingdom: Kingdom, offer: PostBounty | RaiseBounty) -> Quote:
    """As things stand, were this offer made."""
    if isinstance(offer, RaiseBounty):
        bounty = kingdom.bounties[offer.bounty]
    else:
        bounty = offer.draft(kingdom, _UNPOSTED)
    gold, step = bounty.pot.gold + offer.gold, kingdom.rules.bounties.step
    bars = _bars_to_clear(kingdom, bounty)
    sums = range(step, step * _STEPS_TRIED, step)
    least = bisect_left(sums, True, key=lambda each: bool(_willing(kingdom, bounty, each, bars)))
    enough = sums[least] if least < len(sums) else None
    willing = _willing(kingdom, bounty, gold, bars)
    return Quote(bounty.kind, bounty.subject, bounty.spot, gold, willing, enough)


def _bars_to_clear(kingdom: Kingdom, bounty: Bounty) -> list[tuple[Outlook, float]]:
    """Each hero that would listen, with its best other score, in the order that they think."""
    if kingdom.outcome is not Outcome.RUNNING:
        return []
    key = option_key(Pursuit.BOUNTY, bounty.id)
    outlooks = [Outlook(kingdom, unit, hero) for unit, hero in kingdom.heroes()]
    return [
        (outlook, next(option.score for option in ranked_options(outlook) if option.key != key))
        for outlook in outlooks
        if not outlook.shuns(Pursuit.BOUNTY, bounty.id)
    ]


def _willing(
    kingdom: Kingdom, bounty: Bounty, gold: int, bars: list[tuple[Outlook, float]]
) -> tuple[int, ...]:
    going = [unit.id for unit in takers(kingdom, bounty)]
    for outlook, bar in bars:
        rivals = [each for each in going if each != outlook.unit.id]
        tempted = appraise(outlook, bounty, gold, rivals).score > bar
        going = [*rivals, outlook.unit.id] if tempted else rivals
    return tuple(sorted(going))
