"""Which charters a crown is offered, and when."""

from zlib import crc32

from game.content.definitions.charters import Charter
from game.content.definitions.modifiers import Group
from game.content.levels.mission import GoalKind
from game.rules.dice import whim
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.world import World

CHOICES = 3


def offer_charters(world: World, crown: Crown) -> None:
    """Draw a choice for each level of the castle, one choice at a time."""
    state = crown.charters
    if state.on_offer or state.draws >= world.level.mission.charters:
        return
    if (castle := world.buildings.get(crown.castle)) and state.draws < castle.level:
        state.draws += 1
        fitting = [it for it in world.content.charters if _may_be_drawn(world, crown, it)]
        fitting.sort(key=lambda it: whim(world.seed, crown.id, state.draws, crc32(it.encode())))
        state.on_offer = fitting[:CHOICES]
        if state.on_offer:
            emit(world, Event(EventKind.CHARTERS_OFFERED, amount=state.draws), crown.id)


def withdrawn_by(world: World, charter: Charter) -> list[str]:
    spells = world.content.spells if Group.SPELLS in charter.forbids else ()
    return [*(it for it in charter.forbids if it != Group.SPELLS), *spells]


def _may_be_drawn(world: World, crown: Crown, name: str) -> bool:
    content, held = world.content, crown.charters.held
    charter, mission = content.charters[name], world.mission_for(crown)
    if name in mission.without_charters or any(it == name or it in charter.excludes for it in held):
        return False
    if any(name in content.charters[it].excludes for it in held):
        return False
    owned = {it.kind for it in world.holdings(crown)}
    spells = mission.offered_spells(content.spells)
    open_to_it = {*mission.offers(content.buildings), *owned, *spells}
    has_holdings = any(content.buildings[it.kind].holding for it in world.level.buildings)
    open_to_it.update([Group.SPELLS] * bool(spells), [Group.HOLDINGS] * has_holdings)
    if not open_to_it.issuperset(charter.needs):
        return False
    needed = owned.union(_needed_by_goals(world), *(content.charters[it].needs for it in held))
    is_in_the_way = not needed.isdisjoint([*charter.forbids, *withdrawn_by(world, charter)])
    return not is_in_the_way and _suits_the_lairs(world, charter)


def _needed_by_goals(world: World) -> set[str]:
    goals, buildings = world.level.mission.all_goals, world.content.buildings
    needed = {it.building for it in goals}
    if any(it.kind is GoalKind.TRADE for it in goals):
        needed.update(kind for kind, it in buildings.items() if it.trade)
    return needed


def _suits_the_lairs(world: World, charter: Charter) -> bool:
    """It goes by the map as drawn, since the lairs that are left may be unknown to the crown."""
    if charter.skips_raids and len(world.crowns) > 1:
        return False
    has_lairs = any(world.content.is_hostile(it.kind) for it in world.level.buildings)
    return has_lairs or not (charter.skips_raids or charter.reveals_lairs)
