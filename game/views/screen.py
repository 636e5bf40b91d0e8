"""A screen made of widgets, which are laid out again only when something has changed."""

from dataclasses import replace

import arcade

from game.ui.kit import theme
from game.ui.kit.bindings import SHIFT
from game.ui.kit.canvas import Area, Canvas, Spot, Tip
from game.ui.kit.controls import tooltip
from game.ui.kit.keys import key_name
from game.ui.kit.widgets import Widget
from game.views.base_screen import BaseScreen
from game.views.window import GameWindow

TIP_WIDTH = 290
_TIP_GAP, _NARROWEST_TIP = 8, 220
_SCROLL_STEP = 48


class Screen(BaseScreen):
    window: GameWindow

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._canvas: Canvas | None = None
        self._is_stale = True
        self._scrolled: dict[str, float] = {}
        self._dragged: Spot | None = None
        self._clicked_at: tuple[int, int] | None = None

    def build(self) -> Widget:
        raise NotImplementedError

    def refresh(self) -> None:
        self._canvas, self._is_stale = None, True

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None:
            self._canvas = self.window.new_canvas(self._scrolled)
            self.build().paint(self._canvas, self._canvas.area)
        return self._canvas

    @property
    def is_stale(self) -> bool:
        return self._is_stale

    @property
    def is_on_top(self) -> bool:
        return self.window.top is self

    @property
    def hovered(self) -> Spot | None:
        mouse = self.window.pointer if self.is_on_top else None
        return self.canvas.spot_at(*self.window.to_units(*mouse)) if mouse else None

    @property
    def kept_clear(self) -> Area | None:
        """The part of the screen that tooltips keep off."""
        return None

    def cancel_drag(self) -> None:
        self._dragged = None

    def on_draw(self) -> None:
        self._is_stale = False
        self.draw_canvas()
        overlay = self.window.new_canvas({})
        self.paint_overlay(overlay)
        if overlay.strokes:
            self.window.painter.draw(overlay)

    def draw_canvas(self) -> None:
        self.window.painter.draw(self.canvas)

    def paint_overlay(self, canvas: Canvas) -> None:
        """Paints what follows the mouse or the camera, and so is painted anew on every frame."""
        if spot := self.hovered:
            if spot.action:
                canvas.draw(spot.area, theme.HOVER)
            if spot.tip and self.window.pointer != self._clicked_at:
                panel = self.canvas.panel_under(spot)
                paint_tip(canvas, spot.tip, spot.area, spot.key, panel, self.kept_clear)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        name = key_name(symbol)
        names = [SHIFT + name, name] if modifiers & arcade.key.MOD_SHIFT else [name]
        spots = (it for each in names for it in reversed(self.canvas.spots) if it.key == each)
        spot = next(spots, None) if name else None
        if spot:
            self.activate(spot)
        return spot is not None

    def activate(self, spot: Spot) -> None:
        if spot.action:
            self.window.studio.signal("button")
            spot.action()
            self.refresh()
        elif spot.tip and spot.tip.warning:
            self.window.studio.signal("refusal")

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool:
        spot = self.hovered
        if spot and button == arcade.MOUSE_BUTTON_LEFT:
            self._clicked_at = x, y
            self._dragged = spot if spot.drag else None
            self._drag(x, y)
            twice = spot.double and self.window.clicks.is_double
            self.activate(replace(spot, action=spot.double) if twice else spot)
        return spot is not None

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> bool:
        return self._drag(x, y)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> bool:
        dragged, self._dragged = self._dragged, None
        return dragged is not None

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> bool:
        return self._scroll_list(x, y, -scroll_y * _SCROLL_STEP)

    def on_swipe(self, dx: float, dy: float, *, is_coasting: bool) -> bool:
        pointer = self.window.pointer
        return pointer is None or self._scroll_list(*pointer, dy / self.window.ui_scale)

    def _scroll_list(self, x: int, y: int, units: float) -> bool:
        """Scrolls the list under the pointer, if any. Returns whether a panel is under it."""
        for name, area in self.canvas.scrollers.items():
            if area.holds(*self.window.to_units(x, y)):
                self._scrolled[name] += units
                self.refresh()
                return True
        return self.hovered is not None

    def _drag(self, x: int, y: int) -> bool:
        if not (self._dragged and self._dragged.drag):
            return False
        area, (across, down) = self._dragged.area, self.window.to_units(x, y)
        shares = (across - area.x) / area.width, (down - area.y) / area.height
        self._dragged.drag(*(min(max(share, 0), 1) for share in shares))
        self.refresh()
        return True


def paint_tip(
    canvas: Canvas,
    tip: Tip,
    about: Area,
    key: str = "",
    panel: Area | None = None,
    clear: Area | None = None,
) -> None:
    """Paints a tooltip beside `panel` if it fits there, or else below or above `about`.

    One that would cover `clear` is narrowed, or else moved over the panel.
    """
    widget, screen = tooltip(tip, key), canvas.area.shrunk(4, 4)
    width, height = widget.size(canvas, TIP_WIDTH)
    x, y = min(about.x, screen.right - width), about.bottom + _TIP_GAP
    sides = [panel.right + _TIP_GAP, panel.x - _TIP_GAP - width] if panel else []
    if sides := [side for side in sides if screen.x <= side <= screen.right - width]:
        x, y = sides[0], min(about.y, screen.bottom - height)
    elif y + height > screen.bottom:
        y = about.y - _TIP_GAP - height
    area = Area(max(x, screen.x), max(y, screen.y), width, height)
    if clear and area.overlaps(clear):
        area = _off_the_middle(canvas, widget, area, about, clear)
    widget.paint(canvas, area)


def _off_the_middle(canvas: Canvas, tip: Widget, area: Area, about: Area, clear: Area) -> Area:
    screen = canvas.area.shrunk(4, 4)
    if (room := clear.x - area.x) >= _NARROWEST_TIP:
        width, height = tip.size(canvas, room)
        return Area(area.x, max(min(area.y, screen.bottom - height), screen.y), width, height)
    is_left = about.centre[0] < clear.centre[0]
    x = min(about.x, clear.x - area.width) if is_left else max(about.x, clear.right)
    y = about.bottom + _TIP_GAP
    if y + area.height > screen.bottom:
        y = max(about.y - _TIP_GAP - area.height, screen.y)
    return area._replace(x=min(max(x, screen.x), screen.right - area.width), y=y)
