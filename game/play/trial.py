"""One game played by a computer ruler, for measuring a level's balance."""

from dataclasses import dataclass

from game.content.fields import TICKS_PER_MINUTE
from game.content.level_files import Scenario
from game.content.units import Role
from game.play.game import Game
from game.rules.kingdom.events import Happening
from game.rules.kingdom.state import Outcome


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


def run_trial(scenario: Scenario, difficulty: str, ruler: str, minutes: int, seed: int) -> Trial:
    game, content = Game.start(scenario, seed, difficulty, ruler), scenario.content
    enemies = {kind for kind, it in content.buildings.items() if it.lair}
    enemies |= content.units_with(Role.MONSTER).keys()
    game.records = False
    kingdom, harm = game.kingdom, []
    while not game.is_over and kingdom.tick < minutes * TICKS_PER_MINUTE:
        hits = (event for event in game.step() if event.kind is Happening.HIT)
        harm.append(sum(hit.amount for hit in hits if hit.subject not in enemies))
    thirds = (harm[len(harm) * third // 3 : len(harm) * (third + 1) // 3] for third in range(3))
    tally = kingdom.tally
    counts = tally.heroes_hired, tally.heroes_lost, tally.stuck_units
    return Trial(seed, kingdom.outcome, kingdom.tick, *counts, tuple(map(sum, thirds)))
