from types import SimpleNamespace

from game.render.kingdom.gait import Gait
from game.rules.kingdom.entities import NEVER


def facings(*strides, acted_at=NEVER, faced=(0, 0)):
    gait, seen = Gait((0, 0)), []
    for tick, stride in enumerate(strides):
        at = gait.at[0] + stride[0], gait.at[1] + stride[1]
        gait.follow(SimpleNamespace(at=at, stride=stride, acted_at=acted_at, faced=faced), tick)
        seen.append(gait.facing)
    return seen


def test_a_zigzag_along_the_diagonal_keeps_one_facing():
    assert set(facings(*[(0.3, 0.2), (0.2, 0.3)] * 5)) == {"east"}


def test_a_walker_turns_about_at_once():
    assert facings(*[(0.3, 0)] * 9, (-0.3, 0))[-2:] == ["east", "west"]


def test_jostling_does_not_turn_a_unit():
    assert set(facings((0, -0.3), (0, 0), (0, 0), (0.02, 0), (0.03, 0))) == {"north"}


def test_a_fighter_faces_its_foe_until_the_blow_is_over():
    assert facings(*[(0.3, 0)] * 4, acted_at=0, faced=(-5, 0)) == ["west"] * 3 + ["east"]
