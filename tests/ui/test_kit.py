"""The widget kit's layout, which needs no window."""

from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.kingdom.tools import tiles_between
from game.ui.kit import lettering, theme
from game.ui.kit.canvas import Area, Canvas
from game.ui.kit.layout import Column, Place, Row, Scroll, Touch
from game.ui.kit.widgets import Gap, Text

quick = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def painted(widget, scale=1.0, scrolled=None):
    canvas = Canvas(Area(0, 0, 200, 100), scale, scrolled or {})
    widget.paint(canvas, canvas.area)
    return canvas


def test_a_row_shares_its_spare_room_among_the_children_that_grow():
    row = Row(
        [Touch(Gap(50), "a"), None, Touch(Gap(), "b", grow=True), Touch(Gap(), "c", grow=True)], 10
    )
    assert [spot.area[::2] for spot in painted(row).spots] == [(0, 50), (60, 65), (135, 65)]


def test_what_is_scrolled_out_of_view_cannot_be_clicked():
    rows = Column([Touch(Gap(height=40), str(row)) for row in range(10)], gap=0)
    canvas = painted(
        Column([Gap(height=20), Scroll("list", rows, grow=True)], 0), scrolled={"list": 999}
    )
    assert [canvas.spot_at(5, y) and canvas.spot_at(5, y).name for y in (10, 30, 90)] == [
        None,
        "8",
        "9",
    ]


@quick
@given(st.text("aW яЖ", max_size=60), st.integers(30, 200))
def test_wrapping_loses_no_letter_and_no_line_is_too_wide(text, width):
    face = lettering.Face(14, False, False)
    lines = lettering.wrapped(text, face, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(lettering.width_of(line, face) for line in lines) <= width


@quick
@given(st.floats(0.5, 3))
def test_text_that_gets_the_size_it_asked_for_stays_on_one_line(scale):
    assert len(painted(Place(Text("Gold in transit", theme.STRONG)), scale).strokes) == 1


@quick
@given(*[st.tuples(st.floats(-9, 9), st.floats(-9, 9))] * 2)
def test_a_dragged_road_has_no_gaps_or_corners_to_cut(start, end):
    tiles = tiles_between(start, end)
    assert (tiles[0], tiles[-1]) == ((start[0] // 1, start[1] // 1), (end[0] // 1, end[1] // 1))
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(tiles))
