"""One game played by a computer ruler, for measuring a level's balance."""

from dataclasses import dataclass, field

import numpy as np

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE
from game.content.levels.files import Scenario
from game.content.rulers import RulerType
from game.play.crowding import CrowdingMeter
from game.play.game import Game
from game.rules.arrays import Array
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import MONSTERS, Outcome
from game.rules.kingdom.entities.accounts import INCOME
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.world import World

_GOLD_TICKS = TICKS_PER_MINUTE // 4


@dataclass(frozen=True)
class Trial:
    seed: int
    outcome: Outcome
    ticks: int
    heroes_hired: int
    heroes_lost: int
    stuck_units: int
    harm: tuple[int, ...]
    """The damage that the crown's people and buildings took in each third of the game."""
    crowding: float


@dataclass
class Trace:
    steps: Array
    """Ticks walked on each tile, at [side, y, x]. The crown's side is first."""
    deaths: list[tuple[bool, float, float]] = field(default_factory=list)
    """For each death, whether it was an enemy's, and its x and y."""
    gold: list[tuple[float, int, int]] = field(default_factory=list)
    """Samples of the minute, the treasury, and the total income so far."""

    def note_gold(self, world: World, crown: Crown) -> None:
        earned = sum(crown.ledger.totals[flow] for flow in INCOME)
        self.gold.append((world.tick / TICKS_PER_MINUTE, crown.treasury.gold, earned))


def run_trial(
    scenario: Scenario, difficulty: str, ruler: str | RulerType, minutes: int, seed: int
) -> tuple[Trial, Trace]:
    game, content = Game.start(scenario, seed, difficulty, ruler), scenario.content
    enemies = {kind for kind, it in content.buildings.items() if it.lair}
    enemies |= content.units_with(Role.MONSTER).keys()
    game.records = False
    world, bodies, harm = game.world, game.world.bodies, []
    crown = world.crowns[game.extras.player]
    trace = Trace(np.zeros((2, *world.roads.shape), np.int32))
    crowding = CrowdingMeter()
    while not game.is_over and world.tick < minutes * TICKS_PER_MINUTE:
        if world.tick % _GOLD_TICKS == 0:
            trace.note_gold(world, crown)
        before, places = list(world.units.values()), bodies.position.copy()
        hits = (event for event in game.step() if event.kind is EventKind.HIT and not event.rival)
        harm.append(sum(hit.amount for hit in hits if hit.subject not in enemies))
        crowding.sample(world)
        x, y = bodies.position[bodies.walking].astype(int).T
        trace.steps[(bodies.owner[bodies.walking] == MONSTERS).astype(int), y, x] += 1
        for gone in (it for it in before if it.id not in world.units and not it.inside):
            east, south = places[gone.slot].tolist()
            trace.deaths.append((gone.kind in enemies, east, south))
    trace.note_gold(world, crown)
    thirds = (harm[len(harm) * third // 3 : len(harm) * (third + 1) // 3] for third in range(3))
    tally = crown.tally
    counts = tally.heroes_hired, tally.heroes_lost, world.stuck_units
    harms = tuple(map(sum, thirds))
    return Trial(seed, crown.outcome, world.tick, *counts, harms, crowding.share), trace
