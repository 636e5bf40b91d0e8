"""The banner on a threat's path: who is coming, how soon, and their might against the town's."""

from collections.abc import Sequence

from game.render.gl.shaders import Box
from game.render.gl.sketch import Sketch, text_width
from game.render.kingdom.stage import Stage
from game.render.palette import BLUE, CREAM, GOLD, INK, Rgb, faded
from game.rules.kingdom.queries.layers import Banner

_STOPS = 40
_NEAREST = 0.9  # how far along its path a banner may slide to stay in view
_MOST_KINDS = 4
# In points.
_HEIGHT, _ICON, _TEXT, _PAD, _LEAST_WIDTH, _MARGIN = 62, 38, 19, 7, 110, 16
_HEADROOM = 130  # at the top of the view, where notices pop up


def show_banner(stage: Stage, banner: Banner, colour: Rgb, taken: Sequence[Box]) -> Box | None:
    """Draw it as near to the enemy as the view and the `taken` boxes allow. Returns its box."""
    if banner.is_in_sight and stage.shows(banner.start, 0):
        return None  # it would only hide the fight
    sketch, point = stage.tags, stage.tags.point
    items = [(f"{art}/idle_south", str(count), CREAM) for art, count in banner.troops[:_MOST_KINDS]]
    items += [("icons/clock", str(banner.seconds), GOLD)] if banner.seconds else []
    widths = [_ICON + text_width(stage.atlas, it[1]) * _TEXT + _PAD for it in items]
    width = max(sum(widths) + _PAD, _LEAST_WIDTH)
    if not (box := _free_place(stage, banner, width * point, [*taken, *stage.hidden])):
        return None
    sketch.plate(box, faded(INK, 0.9), faded(colour), rim_width=1.6, radius=7)
    x, y = (box[0] + box[2] - (sum(widths) - _PAD) * point) / 2, box[1] + (4 + _ICON / 2) * point
    for (art, text, tint), each in zip(items, widths, strict=True):
        sketch.icon(art, (x + _ICON / 2 * point, y), _ICON - 2)
        sketch.number(text, (x + _ICON * point, y), _TEXT, faded(tint))
        x += each * point
    _show_balance(sketch, box, banner.share, colour)
    return box


def _show_balance(sketch: Sketch, box: Box, share: float, colour: Rgb) -> None:
    point = sketch.point
    west, east, y = box[0] + 23 * point, box[2] - 23 * point, box[3] - 11 * point
    parting = west + (east - west) * (1 - share)
    for start, end, fill in ((west, parting, BLUE), (parting, east, colour)):
        sketch.plate((start, y - 3 * point, end, y + 3 * point), faded(fill), radius=1)
    sketch.icon("icons/crown", (west - 10 * point, y), 15)
    sketch.icon("icons/skull", (east + 10 * point, y), 15)


def _free_place(stage: Stage, banner: Banner, width: float, taken: Sequence[Box]) -> Box | None:
    (x, y), (to_x, to_y), point = banner.start, banner.end, stage.tags.point
    across, down = width / 2, _HEIGHT * point / 2
    for stop in range(_STOPS + 1):
        part = _NEAREST * stop / _STOPS
        at = x + (to_x - x) * part, y + (to_y - y) * part - 1.4 * down
        box = at[0] - across, at[1] - down, at[0] + across, at[1] + down
        corners = (box[0], box[1] - _HEADROOM * point), box[2:]
        is_in_view = all(stage.shows(it, -_MARGIN * point) for it in corners)
        if is_in_view and not any(_is_near(box, it, _MARGIN * point) for it in taken):
            return box
    return None


def _is_near(one: Box, other: Box, gap: float) -> bool:
    return max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3]) < gap
