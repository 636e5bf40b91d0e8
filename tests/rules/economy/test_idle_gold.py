"""How long gold lies unspent."""

import pytest

from game.play.idle_gold import IdleGoldMeter
from tests.worlds import crown, give, make_world, take


@pytest.mark.parametrize(
    ("goal", "idle"),
    [({"kind": "survive", "seconds": 999}, 4), ({"kind": "hold_gold", "gold": 9000}, 0)],
)
def test_the_longest_stretch_of_plenty_is_idle_unless_a_goal_asks_for_gold(goal, idle):
    world, meter = make_world(gold=1500, goals=[goal]), IdleGoldMeter(1)
    for ticks in (10, 20, 15):
        give(world, crown(world).treasury, 1)
        for _ in range(ticks):
            meter.sample(world)
        take(world, crown(world).treasury, 1)
        meter.sample(world)
    assert (meter.rich.seconds, meter.idle.seconds) == (4, idle)
