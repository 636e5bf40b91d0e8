"""The places that carriers shun, because one of them fled or died there."""

import math
from collections.abc import Sequence

from game.content.geometry import Point, Rect, gap_to_line
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import BlackSpot, Step, Unit
from game.rules.kingdom.movement.senses import fright_of, is_monster_seen_near, monsters_seen_near
from game.rules.kingdom.world import World

_MARGIN = 1.0  # so that a route just past where the last carrier turned back is avoided too


def take_fright(world: World, carrier: Unit) -> bool:
    """Whether a monster is near enough for a carrier to flee. If so, mark a black spot there."""
    crown = world.crown_of(carrier)
    if threat := fright_of(world, carrier, crown.policy.caution):
        mark_black_spot(world, crown, world.position(threat), world.rules.taxes.fright_ticks)
    return bool(threat)


def mourn(world: World, carrier: Unit) -> None:
    """Mark a deadly black spot at a dead carrier's killer, or at the carrier if that is unseen.

    The killer's position is preferred because the victim's may look safe while the killer is still
    close by.
    """
    crown = world.crown_of(carrier)
    at, taxes = world.position(carrier), world.rules.taxes
    near = monsters_seen_near(world, crown, at, taxes.haunting_distance)
    killer = next((monster for monster in near if monster.id in carrier.attackers), None)
    mark_black_spot(
        world, crown, world.position(killer) if killer else at, taxes.mourning_ticks, deadly=True
    )


def mark_black_spot(
    world: World, crown: Crown, at: Point, ticks: int, *, deadly: bool = False
) -> None:
    """Mark a place for carriers to avoid. If it is retried and still unsafe, the time doubles."""
    now, reach = world.tick, world.rules.taxes.haunting_distance
    for spot in [each for each in crown.black_spots if math.dist(each.at, at) <= reach]:
        crown.black_spots.remove(spot)
        deadly |= spot.deadly
        ticks = max(ticks, (spot.until - spot.since) * (2 if now >= spot.until else 1))
    crown.black_spots.append(BlackSpot(at, now, now + ticks, deadly))


def forget_black_spots(world: World, crown: Crown) -> None:
    """Remove the black spots that are seen to be clear, and unseen ones that expired long ago."""

    def is_remembered(spot: BlackSpot) -> bool:
        scout = world.units.get(spot.scout)
        step = scout.task.step if scout else None
        if step is Step.FETCHING:  # keep it until he is past: the killer may be just out of sight
            return True
        if crown.in_sight(spot.at):
            return _is_haunted(world, crown, spot)
        lately = world.tick < spot.until + 2 * (spot.until - spot.since)
        return lately and step is not Step.EMPTYING

    crown.black_spots = list(filter(is_remembered, crown.black_spots))
    for spot in [
        each for each in crown.black_spots if each.scout and _is_haunted(world, crown, each)
    ]:
        mark_black_spot(world, crown, spot.at, 0)


def shunned_places(world: World, crown: Crown) -> list[Point]:
    spots = crown.black_spots
    return [spot.at for spot in spots if world.tick < spot.until or _is_haunted(world, crown, spot)]


def passes_any(world: World, crown: Crown, way: Sequence[Point], dangers: Sequence[Point]) -> bool:
    if not way:
        return False
    berth, (across, down) = crown.policy.caution + _MARGIN, zip(*way, strict=True)
    about = Rect.spanning((min(across), min(down)), (max(across), max(down)))
    return any(about.gap(at) <= berth and gap_to_line(at, way) <= berth for at in dangers)


def _is_haunted(world: World, crown: Crown, spot: BlackSpot) -> bool:
    reach = world.rules.taxes.haunting_distance
    return crown.in_sight(spot.at) and is_monster_seen_near(world, crown, spot.at, reach)
