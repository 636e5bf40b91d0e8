"""The screen on which a mission is played."""

import contextlib
from dataclasses import replace

import arcade
from PIL import Image

from game.errors import InputError
from game.play.game import Game
from game.render.camera import MAX_ZOOM, MIN_ZOOM, Camera
from game.rules.kingdom.events import Event
from game.rules.kingdom.queries.layers import Layer, marks
from game.rules.kingdom.queries.people import report_unit
from game.storage.saves import LAST_GAME, QUICK_SAVE, save_path
from game.text import _
from game.text.news import News
from game.ui import minimap
from game.ui.desk import Desk
from game.ui.hud import centre_shift, hud, map_area
from game.ui.kit.canvas import Area, Canvas, Spot
from game.ui.kit.keys import key_name
from game.ui.kit.widgets import Widget
from game.ui.tools import Preview, preview, telling_layers
from game.views import flow
from game.views.host import Host
from game.views.map_mouse import MapMouse
from game.views.screen import Screen, paint_tip
from game.views.steering import HEADINGS, Steering, edge_heading

_PANEL_SECONDS = 0.15  # at high speed the panels skip ticks; no one can read faster
_CHART_SECONDS = 0.4
_LONGEST_SEARCH = 40
_OPENING_ZOOM = 1.125
_ENDING_SECONDS = 2.0  # to watch the last wall fall


class KingdomView(Screen):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self.desk = Desk(game, host.settings)
        self.camera = _opening_camera(self.desk, host)
        self.scene = host.new_scene(game)
        self._steering = Steering(self.camera)
        self._mouse = MapMouse(self.desk, self.camera)
        self._seconds = self._panels_at = self._chart_at = 0.0
        self._ending_in: float | None = _ENDING_SECONDS
        self._preview = Preview()
        self._previewed: object = None
        self._panels_stale = False
        self._art_missed: set[str] = set()
        host.atlas.missing.clear()
        self.show_events(game.take_events())
        self._chart = Image.fromarray(self.scene.minimap())
        self._fit_camera()

    def build(self) -> Widget:
        self._panels_at, self._panels_stale = self._seconds, False
        return hud(self.desk, self.host.area, self.camera, self._chart, self._open_menu)

    def show_events(self, events: list[Event]) -> None:
        """Bring the picture up to date with the kingdom."""
        desk = self.desk
        desk.look_again()
        self._shown = desk.looks
        self.scene.update(desk.survey, events)
        for event in events:
            desk.tell(event)
        self._panels_stale = True

    def settle(self) -> None:
        """Catch up at once with everything that is otherwise eased or put off, for a still."""
        self.desk.pace.fraction = 1
        self._seconds += 10
        self._chart = Image.fromarray(self.scene.minimap())
        self.refresh()

    def save(self, name: str) -> None:
        self.desk.game.extras.view = self.camera.x, self.camera.y, self.camera.zoom
        self.desk.game.save(save_path(name))

    def on_leave(self) -> None:
        if not self.desk.game.is_over and self.desk.kingdom.tick:
            with contextlib.suppress(InputError):  # a read-only folder must not bar the way out
                self.save(LAST_GAME)

    def on_update(self, delta_time: float) -> None:
        desk = self.desk
        self._seconds += delta_time
        if self.is_on_top:
            self._play(delta_time)
            self._move_camera(delta_time)
            self._point()
            self._panels_stale |= desk.notices.age(delta_time, paused=desk.pace.paused)
        while self.host.atlas.missing - self._art_missed:
            self._art_missed.add(name := min(self.host.atlas.missing - self._art_missed))
            desk.notices.warn(_("The picture {name} is missing.").format(name=name))
        if desk.looks != self._shown:
            self.show_events(desk.game.take_events())
        if self._panels_stale and self._seconds - self._panels_at >= _PANEL_SECONDS:
            if desk.pace.paused or self._seconds - self._chart_at >= _CHART_SECONDS:
                self._chart, self._chart_at = Image.fromarray(self.scene.minimap()), self._seconds
            self.refresh()

    def on_draw(self) -> None:
        desk, spot = self.desk, self.hovered
        self._fit_camera()
        on_map = self.is_on_top and self.host.pointer and not spot
        self._prepare_marks()
        focus = replace(
            self._preview.focus if on_map else Preview().focus,
            selected=desk.selected or desk.marked,
            hovered=spot.entity if spot else desk.pointed_entity if on_map else 0,
        )
        if (report := report_unit(desk.kingdom, desk.selected)) and report.hero and report.hero.aim:
            focus.aim = report.hero.aim.spot
        self.scene.draw(self.camera, desk.pace.fraction, self._seconds, focus)
        super().on_draw()

    def paint_overlay(self, canvas: Canvas) -> None:
        if chart := self.canvas.spot_named(minimap.NAME):
            minimap.outline_view(canvas, chart.area, self.camera, self.desk.kingdom.level.bounds)
        super().paint_overlay(canvas)
        if self._preview.tip and self.is_on_top and self.host.pointer and not self.hovered:
            x, y = self.host.to_units(*self.host.pointer)
            ghost = self._preview.focus.ghost
            tiles = ghost.footprint.width / 2 + 0.6 if ghost else 0
            reach = max(tiles * self.camera.scale / self.host.ui_scale, 16)
            ghost_area = Area(x - reach, y + 8, 2 * reach, 0)
            paint_tip(canvas, self._preview.tip, ghost_area, panel=ghost_area)

    def activate(self, spot: Spot) -> None:
        if not spot.action and spot.tip and spot.tip.warning:
            self.desk.notices.warn(spot.tip.warning)
            self.refresh()
        super().activate(spot)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        desk, name = self.desk, key_name(symbol)
        if desk.details.typing:
            desk.details.typing = name not in ("Esc", "Enter")
        elif name in HEADINGS:
            self._steering.held.add(name)
        elif name in ("PgUp", "PgDn"):
            middle = self.camera.to_screen(self.camera.x, self.camera.y)
            self._steering.zoom(2 if name == "PgUp" else -2, middle)
        elif name == "C":
            desk.show(desk.kingdom.castle)
        elif name == "F5":
            self._quick_save()
        elif name == "F9":
            flow.quick_load(self.host)
        elif name == "Esc" and desk.tool:
            desk.tool = None
        else:
            return super().on_key_press(symbol, modifiers)
        self.refresh()
        return True

    def on_text(self, text: str) -> None:
        details = self.desk.details
        if details.typing and text.isprintable():
            details.search = (details.search + text)[:_LONGEST_SEARCH]
            self.refresh()

    def on_text_motion(self, motion: int) -> None:
        details = self.desk.details
        if details.typing and motion == arcade.key.MOTION_BACKSPACE:
            details.search = details.search[:-1]
            self.refresh()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._steering.held.discard(key_name(symbol))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool:
        self.desk.details.typing = False
        if not super().on_mouse_press(x, y, button, modifiers):
            self._point()
            self._mouse.press((x, y), button)
        return True

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> bool:
        if not super().on_mouse_drag(x, y, dx, dy, buttons, modifiers):
            self._mouse.drag((x, y), (dx, dy))
        return True

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> bool:
        if not super().on_mouse_release(x, y, button, modifiers):
            self._point()
            if self.hovered:
                self._mouse.cancel()
            self._mouse.release(button, keep_tool=bool(modifiers & arcade.key.MOD_SHIFT))
            self.refresh()
        return True

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> bool:
        if not super().on_mouse_scroll(x, y, scroll_x, scroll_y):
            self._steering.zoom(scroll_y, (x, y))
        return True

    def _play(self, seconds: float) -> None:
        desk = self.desk
        if not desk.game.is_over:
            if ticks := desk.pace.ticks_due(seconds):
                self.show_events([event for _tick in range(ticks) for event in desk.game.step()])
            return
        desk.pace.fraction = 1
        if self._ending_in is not None:
            self._ending_in -= seconds
            if self._ending_in <= 0:
                self._open_menu()

    def _open_menu(self) -> None:
        if self.desk.game.is_over:
            self._ending_in = None
        flow.pause(self)

    def _move_camera(self, seconds: float) -> None:
        desk, host = self.desk, self.host
        at_edge = host.pointer and host.settings.edge_scroll
        edge = edge_heading(host.pointer, host.size) if host.pointer and at_edge else (0, 0)
        if self._steering.advance(seconds, edge):
            desk.following, desk.destination = False, None
        if desk.following:
            seen_at = self.scene.position_of(desk.selected, desk.pace.fraction)
            desk.destination = seen_at or desk.place_of(desk.selected)
        if goal := desk.destination:
            shift = centre_shift(desk) * host.ui_scale / self.camera.scale
            if self._steering.glide(seconds, (goal[0] - shift, goal[1])):
                desk.destination = None
        self.camera.clamp(*desk.kingdom.level.bounds[2:])

    def _fit_camera(self) -> None:
        area, scale = map_area(self.host.area), self.host.ui_scale
        self.camera.viewport = area.x * scale, 0, area.width * scale, area.height * scale

    def _point(self) -> None:
        """Note what the mouse is over, if it is on the map."""
        desk, pointer = self.desk, self.host.pointer
        if not pointer or self.hovered:
            return
        spot, entity = self.camera.to_world(*pointer), self.scene.pick(self.camera, *pointer)
        self._panels_stale |= bool(desk.tool) and spot != desk.pointed_spot
        desk.pointed_spot, desk.pointed_entity = spot, entity

    def _prepare_marks(self) -> None:
        """Work out the ghost and the layers again, if anything that they depend on has changed."""
        desk = self.desk
        chosen = desk.settings.layers if desk.layers_shown else []
        layers = [layer for layer in Layer if layer in chosen or layer in telling_layers(desk)]
        pointed = desk.tool and (desk.pointed_spot, desk.pointed_entity, desk.extra_steps)
        inputs = desk.looks, desk.tool, pointed, layers, desk.settings.colour_blind
        if inputs != self._previewed:
            self._preview, self._previewed = preview(desk), inputs
            shown = {layer: marks(desk.kingdom, layer) for layer in layers}
            self.scene.show_layers(shown, colour_blind=desk.settings.colour_blind)

    def _quick_save(self) -> None:
        if self.desk.game.is_over:
            self.desk.notices.warn(_("The mission is over."))
            return
        try:
            self.save(QUICK_SAVE)
            self.desk.notices.post(News(_("Saved. F9 comes back to this moment."), "tick"))
        except InputError as error:
            self.desk.notices.warn(str(error))


def _opening_camera(desk: Desk, host: Host) -> Camera:
    x, y = desk.place_of(desk.kingdom.castle) or desk.kingdom.level.bounds.centre
    x, y, zoom = desk.game.extras.view or (x + 2, y + 3.5, _OPENING_ZOOM * host.ui_scale)
    return Camera(x, y, min(max(zoom, MIN_ZOOM), MAX_ZOOM))
