"""A new kingdom, from a level."""

import numpy as np

from game.content.catalogue import Content
from game.content.level import Level
from game.content.tuning import TaxPolicy
from game.rules.dice import Dice
from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.chests import leave_spoils
from game.rules.kingdom.finds import hide
from game.rules.kingdom.gold import receive
from game.rules.kingdom.population import add_unit, keep_residents
from game.rules.kingdom.sight import look_around
from game.rules.kingdom.sites import add_building
from game.rules.kingdom.state import GoalState, Kingdom


def found_kingdom(content: Content, level: Level, seed: int, difficulty: str) -> Kingdom:
    shape = level.bounds.height, level.bounds.width
    taxes = content.rules.taxes
    kingdom = Kingdom(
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
    receive(kingdom, level.mission.gold * percent // 100, Flow.FOUNDING)
    for placed in level.buildings:
        building = add_building(kingdom, placed.kind, placed.footprint, placed.level, placed.name)
        if content.buildings[placed.kind].seat:
            kingdom.castle = building.id
    for unit in level.units:
        add_unit(kingdom, unit.kind, unit.at, name=unit.name)
    for chest in level.chests:
        leave_spoils(kingdom, chest.at, chest.gold)
    for find in level.finds:
        hide(kingdom, find)
    keep_residents(kingdom)
    kingdom.bodies.note_moves()
    kingdom.bodies.find_nearest_enemies()
    look_around(kingdom)
    return kingdom
