"""Taking the crown's bounty."""

import math
from collections.abc import Iterator

from game.content.geometry import tile_of
from game.content.units import BountyKind, Pursuit
from game.physics.grid import label_regions
from game.rules.kingdom import stats
from game.rules.kingdom.bounties import settle, takers
from game.rules.kingdom.careers import announce
from game.rules.kingdom.combat import fight, find_target
from game.rules.kingdom.entities import Bounty, Building, Unit
from game.rules.kingdom.events import Happening
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on, has_waited
from game.rules.kingdom.state import Fog, Kingdom
from game.rules.kingdom.walking import Walk, walk_to

_NO_WAY = 10_000  # tiles


def options(outlook: Outlook) -> Iterator[Option]:
    for bounty in outlook.kingdom.bounties.values():
        rivals = [unit.id for unit in takers(outlook.kingdom, bounty) if unit is not outlook.unit]
        yield appraise(outlook, bounty, bounty.pot.gold, rivals)


def appraise(outlook: Outlook, bounty: Bounty, gold: int, rivals: list[int]) -> Option:
    """What a hero would make of a bounty if it held this much, and these others went too."""
    kingdom, rules = outlook.kingdom, outlook.rules
    share = gold / (1 + len(rivals) * rules.rivalry.get(bounty.kind, 0))
    peril, hope = outlook.peril(bounty.spot), 0.0
    if lair := kingdom.buildings.get(bounty.target):
        peril, hope = outlook.lair_peril(lair), rules.hope_percent / 100
    elif bounty.subject:
        peril = max(peril, stats.might_of_kind(kingdom, kingdom.content.units[bounty.subject]))
    peril = max([peril, *map(outlook.lair_peril, outlook.lairs_near(bounty.spot))])
    return outlook.weigh(
        Pursuit.BOUNTY,
        bounty.id,
        bounty.spot,
        bounty.subject,
        reward=share * rules.per_gold,
        liking=sum(each.likes_bounties.get(bounty.kind, 0) for each in outlook.characters),
        odds=peril / outlook.strength(bounty.spot, rivals, hope),
        detour=_NO_WAY if _is_cut_off(outlook, bounty) else 0,
    )


def _is_cut_off(outlook: Outlook, bounty: Bounty) -> bool:
    """Whether the land that has been seen leaves no way to the enemy."""
    kingdom, lair = outlook.kingdom, outlook.kingdom.buildings.get(bounty.target)
    there = lair.footprint.door if lair else bounty.spot
    if not bounty.target or kingdom.grid.joined(outlook.here, there):
        return False
    regions, _ = label_regions((kingdom.grid.pace > 0) | (kingdom.fog == Fog.UNSEEN))
    here_in, there_in = (regions[y, x] for x, y in map(tile_of, (outlook.here, there)))
    return bool(0 != here_in != there_in != 0)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    bounty = kingdom.bounties.get(aim.target)
    if bounty is None:
        return Errand.DONE
    if unit.id not in bounty.set_out:
        bounty.set_out.append(unit.id)
        announce(kingdom, unit, Happening.BOUNTY_TAKEN, bounty.kind, bounty.pot.gold)
    if bounty.kind is BountyKind.EXPLORE:
        return _scout(kingdom, unit, bounty)
    # A monster that has slipped out of sight is tracked to wherever it is now.
    target = find_target(kingdom, bounty.target)
    if isinstance(target, Building) and _waits_for_company(kingdom, unit, hero, bounty, target):
        return Errand.GOES_ON
    return going_on(fight(kingdom, unit, target)) if target else Errand.DONE


def _waits_for_company(
    kingdom: Kingdom, unit: Unit, hero: Hero, bounty: Bounty, lair: Building
) -> bool:
    """The first to come stop short of a lair that is too much for them, if others are following."""
    rules, distance = kingdom.rules.judgement, lair.footprint.gap(kingdom.position(unit))
    under_way = kingdom.tick - lair.hurt_at <= kingdom.rules.combat.grudge_ticks
    if under_way or not rules.lair_radius < distance <= rules.rally_distance:
        return False
    band, reach = takers(kingdom, bounty), rules.rally_distance + rules.guard_radius
    come = [each for each in band if lair.footprint.gap(kingdom.position(each)) <= reach]
    defenders = stats.might_of_guards(kingdom, lair) + stats.might_of_walls(kingdom, lair)
    too_few = len(come) < len(band) and sum(stats.might(kingdom, it) for it in come) < defenders
    return too_few and not has_waited(kingdom, hero, rules.rally_ticks)


def _scout(kingdom: Kingdom, unit: Unit, bounty: Bounty) -> Errand:
    rules = kingdom.rules.bounties
    walk = walk_to(kingdom, unit, bounty.spot, rules.arrival)
    seen_from_the_shore = walk is Walk.NO_WAY and kingdom.in_sight(bounty.spot)
    if walk is not Walk.ARRIVED and not seen_from_the_shore:
        return going_on(walk)
    here = kingdom.position(unit)
    rivals = takers(kingdom, bounty)
    company = [it for it in rivals if math.dist(kingdom.position(it), here) <= rules.company]
    settle(kingdom, bounty, company)
    return Errand.DONE
