import numpy as np
from hypothesis import given
from hypothesis import strategies as st

SPANS = st.lists(st.integers(0, 12), min_size=2, max_size=2, unique=True).map(sorted)
BOXES = st.lists(st.builds(lambda x, y: (x[0], y[0], x[1], y[1]), SPANS, SPANS), max_size=4)


def layers(boxes):
    grid = np.zeros((12, 12), int)
    for left, top, right, bottom in boxes:
        grid[top:bottom, left:right] += 1
    return grid


@given(BOXES, BOXES)
def test_cutting_out_leaves_all_else_covered_just_as_often(display, boxes, hidden):
    from game.render.gl.occlusion import cut_out

    parts = cut_out(np.reshape(boxes, (-1, 4)), hidden)
    assert (layers(parts) == layers(boxes) * (layers(hidden) == 0)).all()
