"""The actions that bring things onto the map, and take them off it."""

from game import limits
from game.content.levels.level import PlacedChest
from game.content.script.program import Node
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.crowns.ownership import hand_over
from game.rules.kingdom.economy.chests import place_chest
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import MONSTERS, Outcome
from game.rules.kingdom.entities.story import SentWave
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.heroes.relics import relics_in_game, take_out_of_the_game
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.scenario.goal_targets import is_held_back, named
from game.rules.kingdom.scenario.map_objects import (
    arrive,
    place_objects,
    remove_objects,
    spawning_spot,
)
from game.rules.kingdom.world import World


def place(world: World, crown: Crown, node: Node) -> None:
    names = [it for it in dict.fromkeys(node.step.place) if is_held_back(world, it)]
    if names:
        world.story.placed += names
        place_objects(world, names.__contains__)
        look_around(world, crown)


def remove(world: World, crown: Crown, node: Node) -> None:
    for name in (it for it in node.step.remove if it not in world.story.removed):
        world.story.removed.append(name)
        remove_objects(world, name)
        look_around(world, crown)


def remove_relics(world: World, crown: Crown, node: Node) -> None:
    for relic in node.step.remove_relic:
        take_out_of_the_game(world, relic)


def spawn(world: World, crown: Crown, node: Node) -> None:
    order = node.step.spawn
    assert order
    at, master = spawning_spot(world, order.at), world.crowns[order.owner or crown.id]
    units_before = len(world.units)
    for kind, count in order.units.items():
        is_hostile = world.content.is_hostile(kind)
        for _ in range(count if is_hostile or master.outcome is Outcome.RUNNING else 0):
            if not arrive(world, MONSTERS if is_hostile else master.id, kind, at):
                break
    brings_a_relic = any(it not in relics_in_game(world) for it in order.relics)
    if brings_a_relic or (order.gold and len(world.chests) < limits.OBJECTS):
        place_chest(world, PlacedChest(at=at, gold=order.gold, relics=order.relics), heaps=True)
    if len(world.units) > units_before:
        look_around(world, crown)


def give(world: World, crown: Crown, node: Node) -> None:
    grant = node.step.give
    assert grant
    for name in grant.objects:
        hand_over(world, named(world, name), crown.id if grant.to is None else grant.to)


def announce_wave(world: World, crown: Crown, node: Node) -> None:
    assert node.step.wave
    level = world.level
    world.story.waves.append(SentWave(node.id, world.tick + world.rules.combat.muster_ticks))
    at, text = level.places[node.step.wave.place], len(level.mission.waves) + node.id
    emit(world, Event(EventKind.WAVE_COMING, at, amount=text))
