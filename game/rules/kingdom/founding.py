"""A new kingdom, from a level."""

import numpy as np

from game.content.catalogue import Content
from game.content.definitions.tuning import TaxPolicy
from game.content.levels.level import Level
from game.rules.dice import Dice
from game.rules.kingdom.economy.chests import leave_spoils
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.scenario.finds import hide
from game.rules.kingdom.town.population import add_unit, keep_residents
from game.rules.kingdom.town.sites import add_building
from game.rules.kingdom.world import GoalState, World


def create_world(content: Content, level: Level, seed: int, difficulty: str) -> World:
    shape = level.bounds.height, level.bounds.width
    taxes = content.rules.taxes
    world = World(
        content,
        level,
        difficulty,
        seed,
        dice=Dice(seed),
        fog=np.zeros(shape, np.uint8),
        roads=np.zeros(shape, bool),
        policy=TaxPolicy(threshold=taxes.threshold, caution=taxes.caution),
        goals=[GoalState.OPEN] * len(level.mission.all_goals),
    )
    percent = content.difficulties[difficulty].gold_percent
    receive(world, level.mission.gold * percent // 100, Flow.FOUNDING)
    for placed in level.buildings:
        building = add_building(world, placed.kind, placed.footprint, placed.level, placed.name)
        if content.buildings[placed.kind].seat:
            world.castle = building.id
    for unit in level.units:
        add_unit(world, unit.kind, unit.at, name=unit.name)
    for chest in level.chests:
        leave_spoils(world, chest.at, chest.gold)
    for find in level.finds:
        hide(world, find)
    keep_residents(world)
    world.bodies.note_moves()
    world.bodies.find_nearest_enemies()
    look_around(world)
    return world
