"""Breaking off, and walking out of the ring of a keep-away flag."""

import math
from collections.abc import Iterator

from game.content.definitions.units import Pursuit
from game.content.geometry import Point
from game.content.translatable import mark
from game.physics.portable import direction
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.pursuits.rule import Mood, PursuitRule
from game.rules.kingdom.ai.pursuits.steps import StepResult, going_on
from game.rules.kingdom.entities import KeepAway, Unit
from game.rules.kingdom.entities.hero import Hero, Option, Reason
from game.rules.kingdom.movement.routes import Walk, walk_to
from game.rules.kingdom.world import World

_WAYS_OUT = [direction(math.tau * step / 16) for step in range(16)]
_NEAR_ENOUGH = 1.5


def options(outlook: Outlook) -> Iterator[Option]:
    """Yield a way out of each ring that the hero is in, or is fighting into from close by."""
    aim, margin = outlook.hero.aim, outlook.world.rules.keep_away.margin
    for flag in () if outlook.unit.inside else outlook.forces.keep_aways:
        is_near = math.dist(outlook.here, flag.spot) <= flag.radius + margin / 2
        if _is_clear_of(outlook.world, outlook.unit, flag):
            yield from _wait_outside(outlook, flag)
            continue
        if aim and outlook.hero.is_after(Pursuit.WITHDRAW, flag.id):
            spot: Point | None = aim.spot
        elif flag.covers(outlook.here) or (is_near and aim and flag.covers(aim.spot)):
            spot = _way_out(outlook, flag)
        else:
            continue
        if spot:
            # Like a reward, it must not outbid running for one's life.
            reasons = {Reason.KEEP_AWAY: min(outlook.heed_for(flag), outlook.rules.reward_cap)}
            yield Option(Pursuit.WITHDRAW, flag.id, spot, reasons, at_once=True)


def _is_clear_of(world: World, unit: Unit, flag: KeepAway) -> bool:
    far_enough = flag.radius + world.rules.keep_away.margin - _NEAR_ENOUGH
    return math.dist(world.position(unit), flag.spot) >= far_enough


def _wait_outside(outlook: Outlook, flag: KeepAway) -> Iterator[Option]:
    """One who is fit, and means to go back in for a bounty, stays close by."""
    rules, bounties = outlook.world.rules.keep_away, outlook.crown.bounties.values()
    is_near = math.dist(outlook.here, flag.spot) <= flag.radius + 2 * rules.margin
    is_fit = outlook.health >= outlook.rules.flee_below_percent and not outlook.hero.recovering
    is_pledged = any(outlook.unit.id in it.pledged and flag.covers(it.spot) for it in bounties)
    if is_near and is_fit and is_pledged and outlook.unit.id in flag.heeded_by:
        reasons = {Reason.PROMISE: rules.patience}
        yield Option(Pursuit.WITHDRAW, flag.id, outlook.here, reasons, holds_back=True)


def _way_out(outlook: Outlook, flag: KeepAway) -> Point | None:
    """A spot beyond the ring that is quick to reach, and on the castle's side if it can be."""
    world, here, (x, y) = outlook.world, outlook.here, flag.spot
    home, reach = world.castle_of(outlook.crown).footprint.door, world.rules.keep_away.margin
    reach += flag.radius
    spots = (
        spot
        for east, south in _WAYS_OUT
        if outlook.grid.joined(here, spot := (x + east * reach, y + south * reach))
        and not any(it.covers(spot) for it in outlook.forces.keep_aways)
    )
    return min(spots, key=lambda at: 2 * math.dist(here, at) + math.dist(at, home), default=None)


def step(world: World, unit: Unit, hero: Hero, aim: Option) -> StepResult:
    if not (flag := world.crown_of(unit).keep_aways.get(aim.target)):
        return StepResult.DONE
    is_clear = aim.holds_back or _is_clear_of(world, unit, flag)
    walk = Walk.ARRIVED if is_clear else walk_to(world, unit, aim.spot, _NEAR_ENOUGH)
    if walk is not Walk.ARRIVED:
        return going_on(walk)
    if unit.id not in flag.withdrawn:
        flag.withdrawn.append(unit.id)
    return StepResult.GOES_ON if aim.holds_back else StepResult.DONE


RULE = PursuitRule(
    options=options,
    step=step,
    icon="keep_away",
    doing=mark("Withdrawing, as your flag asks"),
    holding_back=mark("Waiting outside your flag, to go back in"),
    reply=(Mood.READY, mark("Paid to walk away? Gladly.")),
)
