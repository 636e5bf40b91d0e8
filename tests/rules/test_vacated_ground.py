"""The kingdom remembers where buildings stood, so that no field grows back over a ruin."""

from game.rules.kingdom.commands.construction import Build, Demolish
from game.rules.kingdom.commands.jobs import CancelJob
from game.rules.kingdom.queries.survey import survey
from tests.worlds import NEST, building, do, make_kingdom, reloaded, run


def vacated(kingdom):
    return [plot.kind for plot in survey(reloaded(kingdom)).vacated]


def test_the_ground_of_the_fallen_and_the_demolished_is_saved():
    kingdom = make_kingdom(buildings=[("house", 12, 3), ("tower", 16, 3)])
    do(kingdom, Build("market", (3, 10)))
    do(kingdom, Demolish(building(kingdom, "tower").id))
    building(kingdom, "house").hp = building(kingdom, "market").hp = 0
    run(kingdom)
    assert vacated(kingdom) == ["tower", "house", "market"]


def test_a_cancelled_site_and_an_unseen_lair_leave_no_mark():
    kingdom = make_kingdom(changes=NEST, buildings=[("nest", 35, 25)])
    do(kingdom, Build("market", (3, 10)))
    do(kingdom, CancelJob(kingdom.jobs[0].id))
    building(kingdom, "nest").hp = 0
    run(kingdom)
    assert vacated(kingdom) == []
