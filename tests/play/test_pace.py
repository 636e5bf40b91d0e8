import pytest

from game.play.pace import Pace


@pytest.mark.parametrize("frames_a_second", [7, 30, 60, 144])
def test_five_ticks_a_second_at_any_frame_rate(frames_a_second):
    pace = Pace()
    ticks = sum(pace.ticks_due(1 / frames_a_second) for _ in range(100 * frames_a_second))
    assert ticks + pace.fraction == pytest.approx(500)


def test_a_long_stall_slows_the_game_instead_of_making_it_leap():
    assert Pace(speed=8).ticks_due(30) == 10


def test_a_pause_holds_the_picture_between_two_ticks():
    pace = Pace(fraction=0.4, paused=True)
    assert (pace.ticks_due(0.2), pace.fraction) == (0, 0.4)
