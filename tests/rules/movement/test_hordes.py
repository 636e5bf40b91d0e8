"""Many who go one way."""

from tests.worlds import UNARMED_CASTLE, make_world, run, run_until


def test_a_horde_files_through_a_narrow_gap_without_milling_at_its_corner():
    river = [("~", 0, 30, 12, 4), ("~", 14, 30, 30, 4)]
    wave = {"at_seconds": 1, "place": "road", "units": {"orc_brute": 40, "goblin_archer": 20}}
    stout = "buildings: {castle: {levels: [{hp: 900000}]}}"
    level = {"paint": river, "places": {"road": (30, 3)}, "waves": [wave]}
    world = make_world((44, 70), castle=(18, 62), changes=[UNARMED_CASTLE, stout], **level)

    def across():
        return sum(world.position(it)[1] > 35 for it in world.monsters())

    run_until(world, across, 400)
    run(world, 230)
    assert across() >= 50
    assert not world.stuck_units
