"""Many who go one way."""

from tests.worlds import UNARMED_CASTLE, make_world, place, run, run_until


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


def test_a_wall_breaker_keeps_to_a_far_piece_though_it_is_no_longer_in_line():
    wave = {"at_seconds": 1, "place": "road", "units": {"orc_brute": 1}}
    level = {"buildings": [("wall", 16, y) for y in range(26)], "places": {"road": (60, 8)}}
    world = make_world((70, 60), changes=[UNARMED_CASTLE], waves=[wave], **level)
    run_until(world, lambda: any(it.task.target for it in world.monsters()), 600)
    [orc] = world.monsters()
    piece = world.buildings[orc.task.target]
    place(world, orc, 20, 58)
    run(world, 10)
    assert (piece.kind, orc.task.target) == ("wall", piece.id)
