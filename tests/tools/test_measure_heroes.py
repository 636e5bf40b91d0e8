import pytest

from game.content.definitions.units import Pursuit
from game.rules.kingdom.entities.hero import Option
from tests.worlds import make_world, unit
from tools.measure_heroes import Watcher, play, start, table


def watched(*aims):
    world, watcher = make_world(units=[("warrior", 9, 9)]), Watcher()
    for aim in aims:
        unit(world, "warrior").hero.aim = aim and Option(aim, 0, (0, 0), {})
        world.tick += 10
        watcher.watch(world)
    return watcher


def test_time_is_shared_out_by_column():
    shares = watched(Pursuit.HUNT, Pursuit.DEFEND, Pursuit.SCOUT, Pursuit.SLEEP).shares()["warrior"]
    assert {name: it for name, it in shares.items() if it} == {
        "Seeking fights": 50,
        "Exploring": 25,
        "Other": 25,
    }


def test_a_flip_is_going_back_and_forth_with_nothing_finished():
    assert watched(*[Pursuit.HUNT, Pursuit.LOOT] * 2).flips == 1
    assert watched(*[Pursuit.HUNT, Pursuit.LOOT, None] * 2).flips == 0


@pytest.mark.slow
def test_over_whole_games_the_classes_differ_and_no_one_dithers_or_sticks():
    watcher = Watcher()
    for seed in (1, 2):
        game = start(seed)
        play(game, 15, watcher)
        assert game.world.stuck_units == 0
    assert len(table(watcher).splitlines()) == 2 + 17
    assert watcher.likest()[0] >= 15
    assert watcher.flips == 0
