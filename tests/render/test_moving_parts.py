"""A sheet's `moving` loop plays over its building."""

from dataclasses import replace

import pytest

from game.render.sprites.sheets import SPRITES, read_sheet

HERE = 20, 20


def test_a_mills_sails_turn_while_its_foot_stands_still(studio):
    tower = studio.building("tower", HERE)
    studio.show(studio.building("tower", HERE, type=replace(tower.type, art="mill")))
    one, other = (studio.picture(seconds=it, plain=True) for it in (0, 0.7))
    moved = studio.changes(one, other)
    assert len(moved) > 600
    assert moved[:, 1].max() < HERE[1] + 0.5


@pytest.mark.parametrize("subject", ["mill", "mine", "storm_shrine", "enchanter", "fairground"])
def test_each_frame_of_a_moving_part_differs_from_the_last(subject):
    sheet = read_sheet(SPRITES / f"{subject}.json")
    frames = [sheet.cut(frame.box).tobytes() for frame in sheet.index.clips["moving"]]
    assert len(set(frames)) == len(frames) > 1
