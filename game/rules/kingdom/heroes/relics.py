"""Where relics are, and how they change hands. Each is in at most one holder's list."""

from collections.abc import Iterable, Iterator

from game.rules.kingdom.combat.refit import refitting
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit, emit_about
from game.rules.kingdom.entities import Building, Chest, GoalState, Unit
from game.rules.kingdom.entities.hero import DeedKind
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.careers import remember
from game.rules.kingdom.world import World

Holder = Unit | Building | Chest | Crown
"""A crown holds those that lie in its castle."""


def relics_of(holder: Holder) -> list[str]:
    return holder.hero.relics if isinstance(holder, Unit) and holder.hero else holder.relics


def holders(world: World) -> Iterator[Holder]:
    """All that hold a relic."""
    for group in (world.crowns, world.chests, world.buildings, world.units):
        yield from filter(relics_of, group.values())


def relics_in_game(world: World) -> set[str]:
    return {relic for it in holders(world) for relic in relics_of(it)}


def stock(world: World, holder: Holder, relics: Iterable[str]) -> None:
    """Give a monster, a lair or a chest those of these relics that are not in the game yet."""
    for relic in relics:
        if relic not in relics_in_game(world):
            holder.relics.append(relic)


def can_bear(world: World, hero: Unit, relic: str) -> bool:
    return world.content.relics[relic].suits(hero.kind, world.unit_type(hero))


def withdraw(world: World, relic: str) -> Holder | None:
    """Take a relic from whatever holds it, and return that."""
    holder = next((it for it in holders(world) if relic in relics_of(it)), None)
    if holder:
        with refitting(world, [holder] if isinstance(holder, Unit) else []):
            relics_of(holder).remove(relic)
    return holder


def bear(world: World, hero: Unit, relic: str) -> None:
    """Move a relic to a hero, from wherever it is."""
    withdraw(world, relic)
    with refitting(world, [hero]):
        relics_of(hero).append(relic)
    if crown := world.crowns.get(hero.owner):
        crown.relics_seen[relic] = world.position(hero)


def take_relics(world: World, hero: Unit, chest: Chest) -> None:
    for relic in [it for it in chest.relics if can_bear(world, hero, it)]:
        bear(world, hero, relic)
        remember(world, hero, DeedKind.FOUND_RELIC, relic)
        emit_about(world, hero, EventKind.RELIC_TAKEN, relic)


def wanted_of(world: World, hero: Unit) -> list[str]:
    """The relics that a hero bears, and that an open goal of its crown asks for."""
    goals = zip(world.level.mission.all_goals, world.crown_of(hero).goals, strict=True)
    wanted = {relic for goal, state in goals if state is GoalState.OPEN for relic in goal.relics}
    return [it for it in relics_of(hero) if it in wanted]


def deliver(world: World, hero: Unit, relic: str) -> None:
    withdraw(world, relic)
    world.crown_of(hero).relics.append(relic)
    remember(world, hero, DeedKind.DELIVERED_RELIC, relic)
    emit_about(world, hero, EventKind.RELIC_DELIVERED, relic)


def take_out_of_the_game(world: World, relic: str) -> None:
    """Every crown that knew of the relic is told."""
    if not (holder := withdraw(world, relic)):
        return
    if isinstance(holder, Chest) and not (holder.relics or holder.contents.gold):
        del world.chests[holder.id]
    for crown in world.crowns.values():
        copies: list[Holder] = [*crown.known_chests.values(), *crown.known_lairs()]
        stale = [it for it in copies if relic in it.relics]
        for copy in stale:
            copy.relics.remove(relic)
        if crown.relics_seen.pop(relic, None) or stale:
            emit(world, Event(EventKind.RELIC_GONE, subject=relic), crown.id)
