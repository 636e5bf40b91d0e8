"""How a bounty ends: won, or called off."""

import math
from collections.abc import Sequence

from game.content.definitions.units import ON_ENEMIES, BountyKind, Pursuit
from game.content.geometry import Point
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import shares, transfer
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Bounty, Target, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.entities.hero import DeedKind, Hero
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.careers import living_heroes, remember
from game.rules.kingdom.heroes.relics import can_bear, relics_of
from game.rules.kingdom.movement.memory import known_building
from game.rules.kingdom.movement.senses import unit_in_sight
from game.rules.kingdom.world import World


def bounty_on(crown: Crown, target: int) -> Bounty | None:
    return next((each for each in crown.bounties.values() if each.target == target), None)


def bounty_pursued(crown: Crown, hero: Hero) -> Bounty | None:
    aim = hero.aim
    return crown.bounties.get(aim.target) if aim and aim.pursuit is Pursuit.BOUNTY else None


def is_invited(world: World, bounty: Bounty, unit: Unit) -> bool:
    if bounty.kind is BountyKind.FETCH and not can_bear(world, unit, bounty.subject):
        return False
    return bounty.is_offered_to(unit.kind, world.unit_type(unit))


def is_out_of_sight(world: World, crown: Crown, bounty: Bounty) -> bool:
    """Whether the bounty is on a monster that the crown cannot see."""
    return bounty.kind is BountyKind.SLAY and not unit_in_sight(world, crown, bounty.target)


def quarry_of(world: World, crown: Crown, bounty: Bounty) -> Target | None:
    """The enemy that a bounty is on.

    A rival's building may have fallen or changed sides unseen. Heroes then go for the crown's copy.
    """
    found = world.units.get(bounty.target) or world.buildings.get(bounty.target)
    is_there = found and world.hostility.item(crown.id, found.owner)
    return found if is_there else crown.known_buildings.get(bounty.target)


def approach_to(world: World, crown: Crown, bounty: Bounty) -> Point:
    """The door of the building that a bounty is on. A wall has none, so it is the flag's spot."""
    building = known_building(world, crown, bounty.target)
    has_a_door = building and not world.building_type(building).wall
    return building.footprint.door if building and has_a_door else bounty.spot


def call_off_lapsed(world: World, crown: Crown) -> None:
    """Call off the bounties on a rival's things that are known to be gone, or no longer enemies."""
    for bounty in list(crown.bounties.values()) if len(world.crowns) > 1 else ():
        quarry = world.units.get(bounty.target) or crown.known_buildings.get(bounty.target)
        if bounty.kind in ON_ENEMIES and not (
            quarry and quarry.owner in world.enemies_of(crown.id)
        ):
            call_off(world, crown, bounty)


def takers(world: World, bounty: Bounty) -> list[Unit]:
    """The heroes who are pursuing the bounty now."""
    return [
        unit
        for unit in map(world.units.get, sorted(bounty.pledged))
        if unit and unit.hero and unit.hero.is_after(Pursuit.BOUNTY, bounty.id)
    ]


def note_interest(world: World, crown: Crown) -> None:
    for bounty in crown.bounties.values():
        if takers(world, bounty):
            bounty.wanted_at = world.tick


def settle(world: World, crown: Crown, bounty: Bounty, winners: Sequence[Unit]) -> None:
    """Pay a bounty to those winners whom it was offered to. With none, treat it as cancelled."""
    winners = [unit for unit in winners if is_invited(world, bounty, unit)]
    if not winners:
        call_off(world, crown, bounty)
        return
    crown.tally.bounties_won += bounty.kind is not BountyKind.RALLY
    emit(
        world,
        Event(EventKind.BOUNTY_WON, bounty.spot, bounty.id, bounty.kind, bounty.pot.gold),
        crown.id,
    )
    for unit, share in shares(bounty.pot.gold, winners):
        transfer(world, bounty.pot, unit.purse, share, Flow.REWARDS)
        remember(world, unit, DeedKind.WON_BOUNTY, bounty.kind, share)
    del crown.bounties[bounty.id]


def takers_with(world: World, bounty: Bounty, first: Unit) -> list[Unit]:
    """The takers who are near enough to the first to arrive to share its reward."""
    here, near = world.position(first), world.rules.bounties.company
    return [it for it in takers(world, bounty) if math.dist(world.position(it), here) <= near]


def settle_fetches(world: World, crown: Crown, finder: Unit) -> None:
    """Pay the bounties on the relics that a hero has just picked up."""
    for bounty in [it for it in crown.bounties.values() if it.kind is BountyKind.FETCH]:
        if bounty.subject in relics_of(finder):
            others = (it for it in takers_with(world, bounty, finder) if it is not finder)
            settle(world, crown, bounty, [finder, *others])


def forfeit(world: World, bounty: Bounty) -> int:
    """The gold that cancelling the bounty would pay to the heroes who have set out."""
    if not living_heroes(world, bounty.set_out):
        return 0
    rules = world.rules.bounties
    held = 100 * bounty.watched // rules.rally_ticks if bounty.kind is BountyKind.RALLY else 0
    return bounty.pot.gold * max(rules.forfeit_percent, held) // 100


def call_off(world: World, crown: Crown, bounty: Bounty) -> None:
    if owed := forfeit(world, bounty):
        for unit, share in shares(owed, living_heroes(world, bounty.set_out)):
            transfer(world, bounty.pot, unit.purse, share, Flow.REWARDS)
    transfer(world, bounty.pot, crown.treasury, bounty.pot.gold, Flow.REFUNDS)
    del crown.bounties[bounty.id]
