"""Taking the crown's bounty."""

import math
from collections.abc import Iterator

from game.content.units import BountyKind, Pursuit
from game.rules.kingdom.bounties import is_out_of_sight, settle, takers
from game.rules.kingdom.combat import fight, gap
from game.rules.kingdom.entities import Bounty, Expedition, Target, Unit
from game.rules.kingdom.hero import Hero, Option
from game.rules.kingdom.minds.appraisal import Appraisal, most_points
from game.rules.kingdom.minds.expeditions import Readiness, potion_shop, readiness
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.minds.pursuits.errand import Errand, going_on, stand_guard
from game.rules.kingdom.minds.search import search_for
from game.rules.kingdom.population import refuge
from game.rules.kingdom.shops import serve
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import speed
from game.rules.kingdom.targets import find_target
from game.rules.kingdom.walking import AT_DOOR, Walk, walk_inside, walk_to
from game.rules.kingdom.watch import find_ward


def options(outlook: Outlook) -> Iterator[Option]:
    """The most promising first, so that of many bounties few need be appraised in full."""
    claims, own, prospects = outlook.forces.claims[Pursuit.BOUNTY], outlook.unit.id, []
    for bounty in outlook.kingdom.bounties.values():
        company = rivals = [each for each in bounty.pledged if claims.get(each) == bounty.id]
        if own in bounty.pledged:
            # Only those who took it first thin its lure, so a latecomer drives no one off.
            rivals = [it for it in bounty.pledged[: bounty.pledged.index(own)] if it in company]
        is_its_aim = outlook.hero.is_after(Pursuit.BOUNTY, bounty.id)
        most = math.inf if is_its_aim else most_points(outlook, bounty, len(rivals))
        prospects.append((most, bounty, rivals, company))
    for most, bounty, rivals, company in sorted(prospects, key=lambda prospect: -prospect[0]):
        if most < outlook.to_beat:
            break
        yield Appraisal(outlook, bounty).option(bounty.pot.gold, rivals, company)


def step(kingdom: Kingdom, unit: Unit, hero: Hero, aim: Option) -> Errand:
    bounty = kingdom.bounties.get(aim.target)
    if bounty is None:
        return Errand.DONE
    if unit.id not in bounty.set_out:
        bounty.set_out.append(unit.id)
    if bounty.kind is BountyKind.EXPLORE:
        return _scout(kingdom, unit, bounty)
    if bounty.kind is BountyKind.GUARD:
        ward = find_ward(kingdom, bounty.target)
        return stand_guard(kingdom, unit, ward) if ward else Errand.DONE
    if not (target := find_target(kingdom, bounty.target)):
        return Errand.DONE
    if not (expedition := bounty.expedition):
        return going_on(_go_after(kingdom, unit, bounty, target))
    if expedition.party:
        return going_on(_march(kingdom, unit, bounty, expedition, target))
    return going_on(_prepare(kingdom, unit, expedition))


def _go_after(kingdom: Kingdom, unit: Unit, bounty: Bounty, target: Target) -> Walk:
    if is_out_of_sight(kingdom, bounty):
        return search_for(kingdom, unit, bounty)
    return fight(kingdom, unit, target)


def _prepare(kingdom: Kingdom, unit: Unit, expedition: Expedition) -> Walk:
    state = readiness(kingdom, unit, expedition)
    if state is Readiness.RESTING:
        return walk_inside(kingdom, unit, refuge(kingdom, unit))
    if state is Readiness.STOCKING and (shop := potion_shop(kingdom, unit, expedition)):
        walk = walk_to(kingdom, unit, shop.footprint.door, AT_DOOR)
        if walk is not Walk.ARRIVED:
            return walk
        serve(kingdom, unit, shop)
    if unit.id not in expedition.stocked:
        expedition.stocked.append(unit.id)
    # It goes well in, to leave room for the rest, and does not jostle once it is there.
    radius = kingdom.rules.expeditions.muster_radius
    settled = state is Readiness.READY and (not unit.route or kingdom.bodies.baulked[unit.slot])
    return walk_to(kingdom, unit, expedition.muster, radius if settled else radius / 3)


def _march(
    kingdom: Kingdom, unit: Unit, bounty: Bounty, expedition: Expedition, target: Target
) -> Walk:
    """At the pace of the slowest, waiting for whoever is held up, until the enemy is near."""
    party = [each for each in takers(kingdom, bounty) if each.id in expedition.party]
    is_near = not is_out_of_sight(kingdom, bounty) and (
        gap(kingdom, unit, target) <= kingdom.rules.judgement.lair_radius
    )
    if unit not in party or is_near:
        return _go_after(kingdom, unit, bounty, target)
    lefts = [_way_left(kingdom, each, bounty, expedition) for each in party]
    left, straggle = lefts[party.index(unit)], kingdom.rules.expeditions.straggle
    if left + straggle < max(lefts) < math.inf:
        return Walk.UNDER_WAY
    walk = _go_after(kingdom, unit, bounty, target)
    is_behind = min(lefts) < left - straggle / 2
    if unit.route and not is_behind:
        unit.route.pace_limit = min(speed(kingdom, each) for each in party)
    return walk


def _way_left(kingdom: Kingdom, unit: Unit, bounty: Bounty, expedition: Expedition) -> float:
    """A search moves on too often for the way to each of its leads to be worked out."""
    if bounty.destination != bounty.spot:
        return math.dist(kingdom.position(unit), bounty.destination)
    return kingdom.grid.walk_length(kingdom.position(unit), expedition.goal)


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
