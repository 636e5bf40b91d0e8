"""The kingdom remembers where buildings stood, so that no field grows back over a ruin."""

from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.commands.jobs import CancelJob
from game.rules.kingdom.queries.survey import survey
from tests.worlds import NEST, building, crown, do, make_world, reloaded, run


def vacated(world):
    return [plot.kind for plot in survey(reloaded(world), crown(reloaded(world))).vacated]


def test_the_ground_of_the_fallen_and_the_demolished_is_saved():
    world = make_world(buildings=[("house", 12, 3), ("tower", 16, 3)])
    do(world, Build("market", (3, 10)))
    do(world, Demolish(building(world, "tower").id))
    building(world, "house").hp = building(world, "market").hp = 0
    run(world)
    assert vacated(world) == ["tower", "house", "market"]


def test_a_cancelled_site_and_an_unseen_lair_leave_no_mark():
    world = make_world(changes=NEST, buildings=[("nest", 35, 25)])
    do(world, Build("market", (3, 10)))
    do(world, CancelJob(crown(world).jobs[0].id))
    building(world, "nest").hp = 0
    run(world)
    assert vacated(world) == []
