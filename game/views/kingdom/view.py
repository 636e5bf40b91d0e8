"""The screen on which a mission is played."""

import time

import arcade
from PIL import Image

from game.content.fields import TICKS_PER_MINUTE
from game.errors import InputError
from game.play.game import Game
from game.play.saving import PendingSave
from game.render.camera import MAX_ZOOM, MIN_ZOOM, Camera
from game.render.gl.shaders import Box, keep_in_step, pixel_viewport
from game.rules.kingdom.commands.bounties import PostBounty
from game.rules.kingdom.commands.dialogue import GiveAnswer
from game.rules.kingdom.events import Event
from game.storage.playthroughs import Slot
from game.storage.saves import View
from game.text import _
from game.text.kingdom.refusals import refusal_words
from game.ui.kingdom import minimap
from game.ui.kingdom.bounty_draft import offer_in_view, quote_in_view
from game.ui.kingdom.hud import (
    centre_lift,
    centre_shift,
    hud,
    map_area,
    middle_of_the_view,
    tool_tip_corner,
)
from game.ui.kingdom.keep_away_draft import flag_quote_in_view
from game.ui.kingdom.state import UiState
from game.ui.kingdom.tool_kinds import Casting, Posting, WarningOff
from game.ui.kit.canvas import Area, Canvas, Spot
from game.ui.kit.keys import key_name
from game.ui.kit.pane import Pane
from game.ui.kit.widgets import Widget
from game.ui.notices import Notices
from game.views.campaign.ending import Homecoming
from game.views.desktop.pacing import Motion
from game.views.kingdom.camera_control import HEADINGS, Steering, edge_heading
from game.views.kingdom.map_mouse import MapMouse
from game.views.kingdom.map_picture import MapPicture
from game.views.kingdom.map_sound import MapSound
from game.views.kingdom.preloading import warm_up
from game.views.kingdom.spotlight import Spotlight
from game.views.kingdom.victories import remember_victory
from game.views.screen import paint_tip
from game.views.session.playing import PlayScreen
from game.views.window import GameWindow

_PANEL_SECONDS = 0.19  # at high speed the panels skip ticks; no one can read faster
_LONGEST_SEARCH = 40
_ZOOM_KEYS = {"PgUp": 2, "PgDn": -2}
_OPENING_ZOOM = 1.125
_ENDING_SECONDS = 2.0  # the delay between the end of a game and its recap


class KingdomView(PlayScreen):
    quick_saves = True
    fills_the_window = True

    def __init__(self, window: GameWindow, game: Game) -> None:
        super().__init__(window)
        self._game, self.ui = game, UiState(game, window.settings)
        self.camera = _opening_camera(self.ui, window, game.extras.view)
        self.picture = MapPicture(window, game, self.ui)
        self._sound = MapSound(window.studio, self.ui, self.camera)
        self._spotlight = Spotlight(self.ui)
        self._steering = Steering(self.camera)
        self._mouse = MapMouse(self.ui, self.camera)
        self._panels_at, self._panels_stale, self._panels_put_off = 0.0, False, False
        self._is_panning = False
        self._pane = Pane(window.ctx, window.painter)
        self._ending_in: float | None = _ENDING_SECONDS
        self._fit_camera()
        if window.is_live:
            warm_up(window, game.view)

    @property
    def music(self) -> str:
        return self._sound.music

    @property
    def game(self) -> Game:
        return self._game

    @property
    def motion(self) -> Motion:
        ui = self.ui
        is_playing = self._ending_in is not None if ui.game.is_over else not ui.pace.paused
        is_moving = is_playing or self._is_panning or not self._steering.is_still
        return Motion.ACTIVE if self.is_on_top and is_moving else Motion.STILL

    @property
    def view(self) -> View:
        return self.camera.x, self.camera.y, self.camera.zoom

    @property
    def notices(self) -> Notices:
        return self.ui.notices

    @property
    def kept_clear(self) -> Area | None:
        is_covered = self.ui.details.page or self.ui.spellbook_shown or self.ui.rivals_shown
        return None if is_covered else middle_of_the_view(self.window.area)

    @property
    def usual_save_name(self) -> str:
        view = self.ui.view
        return _("{mission} at minute {minutes}").format(
            mission=_(view.level.mission.name), minutes=view.tick // TICKS_PER_MINUTE
        )

    def build(self) -> Widget:
        self._panels_at, self._panels_stale = self.picture.seconds, False
        terms = quote_in_view(self.ui)  # too slow to compute on every frame
        is_an_offer = terms and isinstance(offer_in_view(self.ui), PostBounty)
        self.picture.willing = terms.willing if terms and is_an_offer else ()
        if isinstance(self.ui.tool, WarningOff) and (answers := flag_quote_in_view(self.ui)):
            self.picture.willing = answers.heeding
        return hud(
            self.ui, self.window.area, self.camera, self.picture.chart, self.open_menu, self._answer
        )

    def prepare_save(self, where: Slot | str) -> PendingSave:
        self.game.extras.view = self.view
        return super().prepare_save(where)

    def on_leave(self, slot: Slot) -> InputError | None:
        """A victory counts also if the player leaves before its recap opens."""
        window, game, complaint = self.window, self.game, None
        if self.saves_unasked and game.is_over and self._ending_in is not None:
            complaint = remember_victory(window, game, Homecoming.of(window, game))
        return super().on_leave(slot) or complaint

    def save_picture(self) -> Image.Image:
        with self.window.off_screen():
            self.picture.draw(self.camera, 0, with_tool=False)
            return self._map_as_drawn()

    def _map_as_drawn(self) -> Image.Image:
        return self.window.pixels(pixel_viewport(self.window.ctx, self.camera))

    def cancel_drag(self) -> None:
        super().cancel_drag()
        self._mouse.cancel()

    def release_keys(self) -> None:
        self._steering.held.clear()

    def steers_by(self, key: str) -> bool:
        return key in HEADINGS or key in _ZOOM_KEYS

    def on_lose_focus(self) -> None:
        self.ui.pace.paused |= self.window.settings.pause_unfocused
        self.refresh()

    def on_update(self, delta_time: float) -> None:
        ui, until = self.ui, time.perf_counter() + self.window.tick_budget
        self.autosaver.update(delta_time)
        self.picture.seconds = ui.seconds = ui.seconds + delta_time
        self._panels_stale |= self.picture.catch_up()
        if self.is_on_top:
            self._play(delta_time)
            self._move_camera(delta_time)
            self._point()
            self._panels_stale |= ui.notices.age(delta_time, paused=ui.pace.paused)
        self._sound.update()
        if self._panels_stale and self.picture.seconds - self._panels_at >= _PANEL_SECONDS:
            # After a slow tick, put the panels' layout off by one frame, but never by two.
            self._panels_put_off = time.perf_counter() > until and not self._panels_put_off
            if not self._panels_put_off:
                self.refresh()

    def on_draw(self) -> None:
        self._fit_camera()
        spot, on_map = self.hovered, self._is_on_map()
        hovered = spot.entity if spot else self.ui.pointed_entity if on_map else 0
        hidden = [] if self.autosaver.wants_the_whole_map else self._under_the_panels()
        panels = [self._box_under(it) for it in self.canvas.panels]
        self.picture.draw(self.camera, hovered, with_tool=on_map, hidden=hidden, panels=panels)
        self.autosaver.note_map_drawn(self._map_as_drawn)
        super().on_draw()

    def draw_canvas(self) -> None:
        self._pane.draw(self.canvas)

    def paint_overlay(self, canvas: Canvas) -> None:
        chart = self.canvas.spot_named(minimap.NAME)
        if chart and self.canvas.spot_at(*chart.area.centre) is chart:  # or a panel covers it
            minimap.outline_view(canvas, chart.area, self.camera, self.ui.view.level.bounds)
        super().paint_overlay(canvas)
        tip, ghost = self.picture.preview.tip, self.picture.preview.focus.ghost
        if not (tip and self.window.pointer and self._is_on_map()):
            return
        if isinstance(self.ui.tool, Casting | Posting | WarningOff):
            paint_tip(canvas, tip, tool_tip_corner(canvas.area))
        else:
            x, y = self.window.to_units(*self.window.pointer)
            tiles = ghost.footprint.width / 2 + 0.6 if ghost else 0
            reach = max(tiles * self.camera.scale / self.window.ui_scale, 16)
            ghost_area = Area(x - reach, y + 8, 2 * reach, 0)
            paint_tip(canvas, tip, ghost_area, panel=ghost_area)

    def activate(self, spot: Spot) -> None:
        if not spot.action and spot.tip and spot.tip.warning:
            self.ui.notices.warn(spot.tip.warning)
            self.refresh()
        super().activate(spot)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        ui, name = self.ui, key_name(symbol)
        if ui.details.typing and name == "Esc" and not ui.details.search:
            ui.turn_to(None)
        elif ui.details.typing and name not in ("F5", "F9"):
            ui.details.typing = name not in ("Esc", "Enter")
        elif name in HEADINGS:
            self._steering.held.add(name)
        elif name in _ZOOM_KEYS:
            middle = self.camera.to_screen(self.camera.x, self.camera.y)
            self._steering.zoom(_ZOOM_KEYS[name], middle)
        elif name == "C":
            ui.show(ui.view.castle)
        elif name == "F5" and self.quick_saves:
            self.quick_save()
        elif name == "F9":
            self.quick_load()
        elif name == "Esc" and ui.tool:
            ui.tool = None
        else:
            return super().on_key_press(symbol, modifiers)
        self.refresh()
        return True

    def on_text(self, text: str) -> None:
        details = self.ui.details
        if details.typing and text.isprintable():
            details.search = (details.search + text)[:_LONGEST_SEARCH]
            self.refresh()

    def on_text_motion(self, motion: int) -> None:
        details = self.ui.details
        if details.typing and motion == arcade.key.MOTION_BACKSPACE:
            details.search = details.search[:-1]
            self.refresh()

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._steering.held.discard(key_name(symbol))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool:
        self.ui.details.typing = False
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

    def on_swipe(self, dx: float, dy: float, *, is_coasting: bool) -> bool:
        if not super().on_swipe(dx, dy, is_coasting=is_coasting):
            self._mouse.pan((dx, dy))
        return True

    def on_pinch(self, x: int, y: int, notches: float) -> None:
        self._steering.zoom(notches, (x, y))

    def _play(self, seconds: float) -> None:
        ui = self.ui
        if not ui.game.is_over:
            if ui.is_held:
                return
            if ticks := ui.pace.ticks_due(seconds):
                self._advance(ticks)
            if not (ui.pace.paused or ui.game.is_over):
                self.autosaver.count(seconds)
            return
        ui.pace.fraction = 1
        if self._ending_in is not None:
            self._ending_in -= seconds
            if self._ending_in <= 0:
                self._ending_in = None
                self.on_end()

    def on_end(self) -> None:
        self.open_menu()

    def _advance(self, ticks: int) -> None:
        game, events, news = self.game, [], []
        until = time.perf_counter() + self.window.tick_budget
        for _tick in range(ticks):
            events += game.step()
            news += game.news
            self._spotlight.pause_for(game.news)
            is_late = time.perf_counter() > until  # the game slows down, and input is answered
            if is_late or self.ui.pace.paused or self.ui.awaits_an_answer:
                break
        self._show(events, news)

    def _answer(self, command: GiveAnswer) -> bool:
        """What an answer leads to is shown at once, since no tick may follow for a while."""
        if refusal := self.game.command(command):
            self.ui.notices.warn(refusal_words(refusal))
            return False
        events = self.game.take_events()
        self._show(events, self.game.news)
        return True

    def _show(self, events: list[Event], news: list[Event]) -> None:
        self.picture.show(events, news)
        is_steering = self._is_panning or self._mouse.is_held
        self._spotlight.glide_to(events, news, is_steering=is_steering)
        if self.game.is_over:  # so that Continue shows the ending
            self.autosaver.save_soon(Slot.ENDING)
        self._sound.note(events, news)
        self._panels_stale = True
        if self.ui.awaits_an_answer:
            self.ui.tool = None
            self.cancel_drag()

    def open_menu(self) -> None:
        if self.ui.game.is_over:
            self._ending_in = None
        self.window.navigator.open_kingdom_menu(self)

    def _move_camera(self, seconds: float) -> None:
        ui, window = self.ui, self.window
        at_edge = window.pointer and window.settings.edge_scroll
        edge = edge_heading(window.pointer, window.size) if window.pointer and at_edge else (0, 0)
        self._is_panning = self._steering.advance(seconds, edge)
        if self._is_panning:
            ui.following, ui.destination = False, None
        if ui.following:
            seen_at = self.picture.scene.position_of(ui.selected, ui.pace.fraction)
            ui.destination = seen_at or ui.place_of(ui.selected)
        if goal := ui.destination:
            tiles = window.ui_scale / self.camera.scale
            shift, lift = centre_shift(ui) * tiles, centre_lift(ui, self.canvas) * tiles
            if self._steering.glide(seconds, (goal[0] - shift, goal[1] + lift)):
                ui.destination = None
            if ui.following:  # keeps the followed unit from jittering by a pixel
                keep_in_step(window.ctx, self.camera, goal)
        self.camera.clamp(*ui.view.level.bounds[2:])

    def _fit_camera(self) -> None:
        area, scale = map_area(self.window.area), self.window.ui_scale
        self.camera.viewport = area.x * scale, 0, area.width * scale, area.height * scale

    def _box_under(self, area: Area) -> Box:
        """The part of the world that lies under an area of the interface."""
        scale, height, place = self.window.ui_scale, self.window.height, self.camera.to_world
        return (
            *place(area.x * scale, height - area.y * scale),
            *place(area.right * scale, height - area.bottom * scale),
        )

    def _under_the_panels(self) -> list[Box]:
        """The map areas hidden by opaque panels, shrunk by a pixel to allow for snapping."""
        ratio, height, place = (
            self.window.get_pixel_ratio(),
            self.window.height,
            self.camera.to_world,
        )
        panels = (self._pane.opaque(self.canvas) - (-1, -1, 1, 1)) / ratio
        return [
            (*place(left, height - top), *place(right, height - bottom))
            for left, top, right, bottom in panels.tolist()
        ]

    def _point(self) -> None:
        """Note what the mouse is over, if it is on the map."""
        ui, pointer = self.ui, self.window.pointer
        if not pointer or self.hovered:
            return
        spot, entity = (
            self.camera.to_world(*pointer),
            self.picture.scene.pick(self.camera, *pointer),
        )
        self._panels_stale |= bool(ui.tool) and spot != ui.pointed_spot
        ui.pointed_spot, ui.pointed_entity = spot, entity

    def _is_on_map(self) -> bool:
        return self.is_on_top and self.window.pointer is not None and not self.hovered


def _opening_camera(ui: UiState, window: GameWindow, saved: View | None) -> Camera:
    x, y = ui.place_of(ui.view.castle) or ui.view.level.bounds.centre
    x, y, zoom = saved or (x + 2, y + 2.5, _OPENING_ZOOM * window.ui_scale)
    return Camera(x, y, min(max(zoom, MIN_ZOOM), MAX_ZOOM))
