"""Taking the crown's bounty."""

import math
from collections.abc import Iterator

from game.content.definitions.units import BountyKind, Pursuit
from game.content.translatable import mark
from game.rules.kingdom.ai.decisions.appraisal import Appraisal, most_points
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on, pick_up, stand_guard
from game.rules.kingdom.combat.attacks import fight
from game.rules.kingdom.combat.spacing import gap, stand_apart
from game.rules.kingdom.combat.stats import speed
from game.rules.kingdom.economy.shops import serve
from game.rules.kingdom.entities import Bounty, Expedition, Target, Unit
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.heroes.bounties import (
    is_invited,
    is_out_of_sight,
    quarry_of,
    settle,
    takers,
    takers_with,
)
from game.rules.kingdom.heroes.expeditions import Readiness, potion_shop, readiness
from game.rules.kingdom.heroes.guarding import find_ward
from game.rules.kingdom.heroes.rallies import hold_the_rally
from game.rules.kingdom.heroes.search import search_for
from game.rules.kingdom.movement.routes import AT_DOOR, Walk, walk_inside, walk_to
from game.rules.kingdom.town.population import refuge
from game.rules.kingdom.world import World


def options(outlook: Outlook) -> Iterator[Option]:
    """Yield the bounties, the most promising first, so that few need a full appraisal."""
    claims, own, prospects = outlook.forces.claims[Pursuit.BOUNTY], outlook.unit.id, []
    for bounty in outlook.crown.bounties.values():
        if not is_invited(outlook.world, bounty, outlook.unit):
            continue
        company = rivals = [each for each in bounty.pledged if claims.get(each) == bounty.id]
        if own in bounty.pledged:
            # Only earlier takers lower its reward, so that a latecomer drives no one off.
            rivals = [it for it in bounty.pledged[: bounty.pledged.index(own)] if it in company]
        is_its_aim = outlook.hero.is_after(Pursuit.BOUNTY, bounty.id)
        most = math.inf if is_its_aim else most_points(outlook, bounty, len(rivals))
        prospects.append((most, bounty, rivals, company))
    for most, bounty, rivals, company in sorted(prospects, key=lambda prospect: -prospect[0]):
        if most < outlook.to_beat:
            break
        yield Appraisal(outlook, bounty).option(bounty.pot.gold, rivals, company)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    bounty = world.crown_of(unit).bounties.get(aim.target)
    if bounty is None:
        return StepResult.DONE
    if unit.id not in bounty.set_out:
        bounty.set_out.append(unit.id)
    if bounty.kind is BountyKind.EXPLORE:
        return _scout(world, unit, bounty)
    if bounty.kind is BountyKind.FETCH:
        return pick_up(world, unit, bounty.target)
    if bounty.kind is BountyKind.RALLY:
        return going_on(hold_the_rally(world, unit, bounty))
    if bounty.kind is BountyKind.GUARD:
        ward = find_ward(world, bounty.target)
        return stand_guard(world, unit, ward) if ward else StepResult.DONE
    if not (target := quarry_of(world, world.crown_of(unit), bounty)):
        return StepResult.DONE
    if not (expedition := bounty.expedition):
        return going_on(_go_after(world, unit, bounty, target))
    if expedition.party:
        return going_on(_march(world, unit, bounty, expedition, target))
    return going_on(_prepare(world, unit, expedition))


def _go_after(world: World, unit: Unit, bounty: Bounty, target: Target) -> Walk:
    if is_out_of_sight(world, world.crown_of(unit), bounty):
        return search_for(world, unit, bounty)
    return fight(world, unit, target)


def _prepare(world: World, unit: Unit, expedition: Expedition) -> Walk:
    state = readiness(world, unit, expedition)
    if state is Readiness.RESTING:
        return walk_inside(world, unit, refuge(world, unit))
    if state is Readiness.STOCKING and (shop := potion_shop(world, unit, expedition)):
        walk = walk_to(world, unit, shop.footprint.door, AT_DOOR)
        if walk is not Walk.ARRIVED:
            return walk
        serve(world, unit, shop)
    if unit.id not in expedition.stocked:
        expedition.stocked.append(unit.id)
    # Walk well inside the muster to leave room for others, and stop pushing once there.
    radius = world.rules.expeditions.muster_radius
    settled = state is Readiness.READY and (not unit.route or world.bodies.baulked[unit.slot])
    return walk_to(world, unit, expedition.muster, radius if settled else radius / 3)


def _march(
    world: World, unit: Unit, bounty: Bounty, expedition: Expedition, target: Target
) -> Walk:
    """Walk at the slowest member's pace, waiting for stragglers, until the enemy is near."""
    party = [each for each in takers(world, bounty) if each.id in expedition.party]
    is_near = not is_out_of_sight(world, world.crown_of(unit), bounty) and (
        gap(world, unit, target) <= world.rules.judgement.lair_radius
    )
    if unit not in party or is_near:
        return _go_after(world, unit, bounty, target)
    stand_apart(world, unit)
    lefts = [_way_left(world, each, bounty, expedition) for each in party]
    left, straggle = lefts[party.index(unit)], world.rules.expeditions.straggle
    if left + straggle < max(lefts) < math.inf:
        return Walk.UNDER_WAY
    walk = _go_after(world, unit, bounty, target)
    is_behind = min(lefts) < left - straggle / 2
    if unit.route and not is_behind:
        unit.route.pace_limit = min(speed(world, each) for each in party)
    return walk


def _way_left(world: World, unit: Unit, bounty: Bounty, expedition: Expedition) -> float:
    """The distance left to go. During a search it is a straight line, as the goal moves often."""
    if bounty.destination != bounty.spot:
        return math.dist(world.position(unit), bounty.destination)
    return world.grid_of(unit).walk_length(world.position(unit), expedition.goal)


def _scout(world: World, unit: Unit, bounty: Bounty) -> StepResult:
    crown = world.crown_of(unit)
    rules = world.rules.bounties
    walk = walk_to(world, unit, bounty.spot, rules.arrival)
    seen_from_the_shore = walk is Walk.NO_WAY and crown.in_sight(bounty.spot)
    if walk is not Walk.ARRIVED and not seen_from_the_shore:
        return going_on(walk)
    settle(world, crown, bounty, takers_with(world, bounty, unit))
    return StepResult.DONE


RULE = PursuitRule(
    options=options,
    step=step,
    icon="coin",
    doing=mark("After the bounty on the {thing}"),
    doing_to_boss=mark("After the bounty on {name}"),
    doing_for_relic=mark("After the bounty on {name}"),
    doing_for_traveller=mark("Escorting the {thing}"),
    doing_without_subject=mark("Exploring for a bounty"),
    holding_back=mark("Holding the rally flag"),
    reply=(Mood.BOUNTY, mark("That bounty is as good as mine.")),
    warlike=True,
)
