"""A monster that is shot at from two sides still gets somewhere."""

from tests.worlds import QUIET, building, make_world, run, unit


def test_a_raider_between_two_towers_keeps_to_one_of_them():
    slow = "units: {dragon: {speed: 0.1, sight: 2}}"
    towers = [("tower", 14, 20, "west"), ("tower", 28, 20, "east")]
    world = make_world(changes=[*QUIET, slow], buildings=towers, units=[("dragon", 22, 21)])
    dragon, pair = unit(world, "dragon"), [building(world, it).id for it in ("west", "east")]
    dragon.raiding, targets = True, set()
    for turn in range(6):
        dragon.attackers, dragon.hurt_at = pair[:: 1 if turn % 2 else -1], world.tick
        for _ in range(6):
            latest = dragon.attackers.copy()
            run(world)
            dragon.attackers = latest
        targets.add(dragon.task.target)
    assert len(targets) == 1
    assert targets < set(pair)
