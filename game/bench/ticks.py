"""What a tick costs, against bare pymunk steps of the same crowd among the same walls."""

from collections import Counter
from time import perf_counter

from game.bench.result import Result
from game.bench.war import War
from game.physics.crowd import Crowd
from game.rules.kingdom.entities import Step
from game.rules.kingdom.events import EventKind

_SETTLING_TICKS = 100  # for the sides to meet


def measure_ticks(war: War, ticks: int) -> Result:
    world, times, baseline, scene = war.world, [], [], Counter[str]()
    for tick in range(-_SETTLING_TICKS, ticks):
        war.keep_up()
        start = perf_counter()
        events = war.game.step()
        if tick < 0:
            continue
        times.append(perf_counter() - start)
        baseline.append(_bare_steps(world.index.crowd()))
        scene.update(
            units=len(world.units),
            heroes=len(list(world.heroes(war.crown))),
            buildings=len(world.buildings),
            walking=int(world.bodies.walking.sum()),
            fighting=sum(it.task.step is Step.FIGHTING for it in world.units.values()),
            hits=sum(event.kind is EventKind.HIT for event in events),
        )
    return Result(times, baseline, {name: total / ticks for name, total in scene.items()})


def _bare_steps(crowd: Crowd) -> float:
    """Time bare physics steps. The crowd keeps no state, so this does not affect the game."""
    start = perf_counter()
    crowd.step()
    return perf_counter() - start
