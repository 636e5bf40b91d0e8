"""What a charter does when it is taken, and what it costs and brings from then on."""

from game.content.definitions.charters import Charter
from game.content.definitions.modifiers import Group
from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.rules.kingdom.charters.draw import withdrawn_by
from game.rules.kingdom.combat.might import size_up
from game.rules.kingdom.combat.refit import refitting, things_of
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive, spend
from game.rules.kingdom.economy.tills import earn
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.movement.memory import remember_building
from game.rules.kingdom.scenario.random_events import befall
from game.rules.kingdom.world import World

_INTEREST_TICKS = TICKS_PER_MINUTE // 2


def take_charter(world: World, crown: Crown, name: str) -> None:
    charter, state, things = (
        world.content.charters[name],
        crown.charters,
        things_of(world, crown.id),
    )
    with refitting(world, things):
        state.held[name], state.on_offer = world.tick, []
    for unit in (it for it in things if isinstance(it, Unit)):
        size_up(world, unit)
    state.brought_home = _brought_home(crown)
    crown.offers |= dict.fromkeys(withdrawn_by(world, charter), False)
    receive(world, crown, charter.gift, Flow.LUCK)
    emit(world, Event(EventKind.CHARTER_TAKEN, subject=name), crown.id)
    for lair in world.lairs():
        # A raid that is mustering has been announced, and still comes.
        lair.raids_sent += 0 if lair.mustering else charter.skips_raids
        if charter.reveals_lairs and not lair.hides_treasure:
            remember_building(world, crown, lair)


def keep_charters(world: World, crown: Crown) -> None:
    if not crown.charters.held:
        return
    for name, taken_at in crown.charters.held.items():
        charter, age = world.content.charters[name], world.tick - taken_at
        if age % TICKS_PER_MINUTE == 0:
            crown.charters.owed += upkeep_of(world, crown, charter)
        if charter.interest_percent and age % _INTEREST_TICKS == 0:
            _pay_interest(world, crown, charter.interest_percent)
        if charter.brings and age % TICKS_PER_SECOND == 0:
            since, every = (
                age // TICKS_PER_SECOND - charter.brings.first_seconds,
                charter.brings.every_seconds,
            )
            if since == 0 or (since > 0 and every and since % every == 0):
                befall(world, crown, charter.brings.fortune)
    if load := _brought_home(crown) - crown.charters.brought_home:
        _share_out(world, crown, load)


def upkeep_of(world: World, crown: Crown, charter: Charter) -> int:
    """What a charter costs the crown in a minute, as it now stands."""
    if not (upkeep := charter.upkeep):
        return 0
    if not upkeep.per:
        return upkeep.gold
    count = 0
    for it in things_of(world, crown.id):
        kind = world.unit_type(it) if isinstance(it, Unit) else world.building_type(it)
        group = Group.HEROES if isinstance(it, Unit) and it.hero else ""
        count += not {it.kind, kind.variant_of, group}.isdisjoint(upkeep.per)
    return upkeep.gold * count


def _brought_home(crown: Crown) -> int:
    return crown.ledger.totals[Flow.TAXES] + crown.ledger.totals[Flow.TRADE]


def _share_out(world: World, crown: Crown, load: int) -> None:
    """Take the charters' part of gold that has just come home. A debt never takes all of it."""
    state, worth = crown.charters, load
    for name in state.held:
        worth = worth * world.content.charters[name].takings_percent // 100
    receive(world, crown, max(worth - load, 0), Flow.TAXES)
    cut = min(max(load - worth, 0), crown.treasury.gold)
    repaid = min(state.owed, worth // 2, crown.treasury.gold - cut)
    spend(world, crown, cut + repaid, Flow.UPKEEP)
    state.owed -= repaid
    state.brought_home = _brought_home(crown)


def _pay_interest(world: World, crown: Crown, percent: int) -> None:
    for building in world.town(crown):
        if gold := building.till.gold * percent * _INTEREST_TICKS // (100 * TICKS_PER_MINUTE):
            earn(world, building, gold, Flow.INCOME)
