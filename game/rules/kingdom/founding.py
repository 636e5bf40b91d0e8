"""A new world, from a level."""

from collections.abc import Sequence

import numpy as np

from game.content.catalogue import Content
from game.content.definitions.tuning.treasury import TaxPolicy
from game.content.levels.level import Level
from game.content.levels.mission import Goal, Mission
from game.content.levels.scattering import scattered
from game.rules.dice import Dice
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities import (
    FIRST_CROWN,
    MONSTERS,
    NEUTRAL,
    OWNERS,
    GoalState,
    Owner,
)
from game.rules.kingdom.entities.accounts import Account, Flow, Holder, Ledger
from game.rules.kingdom.heroes.veterans import Veteran, bring
from game.rules.kingdom.movement.senses import find_nearest_enemies
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.scenario.finds import hide
from game.rules.kingdom.scenario.map_objects import place_objects
from game.rules.kingdom.town.population import keep_neutral_residents, keep_residents
from game.rules.kingdom.world import World

_SCATTER_SALT = 0x5CA77E2 << 32  # so that where things lie says nothing of the game's other luck


def create_world(
    content: Content, level: Level, seed: int, difficulty: str, party: Sequence[Veteran] = ()
) -> World:
    """The `party` serves the first crown, and is paid from its starting gold."""
    level = scattered(level, content, Dice(seed + _SCATTER_SALT).roll)
    shape = level.bounds.height, level.bounds.width
    dice = Dice(seed)
    crowns = {owner: _new_crown(content, level, owner, dice) for owner in level.owners(content)}
    roads, hostility = np.zeros(shape, bool), np.zeros((OWNERS, OWNERS), bool)
    world = World(content, level, difficulty, seed, dice, roads, crowns, hostility)
    gold = level.mission.gold_on(content.difficulties[difficulty])
    for crown in crowns.values():
        world.set_hostile(crown.id, MONSTERS, hostile=True)
        crown.veterans_pay = sum(it.price for it in party if crown.id == FIRST_CROWN)
        receive(world, crown, max(gold - crown.veterans_pay, 0), Flow.FOUNDING)
    for relation in level.mission.stances:
        world.set_stance(*relation.pair(FIRST_CROWN), relation.is_)
    if level.has_neutrals(content):  # or each tick would look for their enemies
        world.set_hostile(NEUTRAL, MONSTERS, hostile=True)
    world.story.flags |= level.mission.flags
    place_objects(world, lambda name: name not in level.mission.script.held_back)
    for veteran in party:
        bring(world, crowns[FIRST_CROWN], veteran)
    for find in level.finds:
        hide(world, find)
    for crown in crowns.values():
        keep_residents(world, crown)
    keep_neutral_residents(world)
    world.bodies.note_moves()
    find_nearest_enemies(world)
    for crown in crowns.values():
        look_around(world, crown)
    return world


def _new_crown(content: Content, level: Level, owner: Owner, dice: Dice) -> Crown:
    shape, taxes = (level.bounds.height, level.bounds.width), content.rules.taxes
    layers = level.layers
    return Crown(
        owner,
        Dice(dice.roll(2**63)),
        Account(Holder.TREASURY, owner),
        Ledger.of(owner),
        TaxPolicy(threshold=taxes.threshold, caution=taxes.caution),
        goals=[_first_state(level.mission, it, owner) for it in level.mission.all_goals],
        fog=np.zeros(shape, np.uint8),
        roads=np.zeros(shape, bool),
        known_layers=layers.reach(shape) & np.uint32(layers.start) if layers.names else None,
    )


def _first_state(mission: Mission, goal: Goal, owner: Owner) -> GoalState:
    is_set = mission.races(owner) and not goal.later and goal.crown != owner
    return GoalState.OPEN if is_set else GoalState.UNSET
