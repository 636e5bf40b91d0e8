"""The screen on which a realm is played."""

import math
from functools import partial

import arcade
from PIL import Image

from game.audio.jukebox import DEFEAT, VICTORY
from game.content.geometry import Point
from game.content.realm.level import HEADINGS, Square
from game.errors import InputError
from game.play.realm_game import RealmGame
from game.render.gl.shaders import pixel_viewport
from game.rules.realm.commands import Face, Step, Wait
from game.rules.realm.hosts.commands import LONGEST_NAME, FormAlliance
from game.rules.realm.state import Verdict
from game.storage.playthroughs import Slot
from game.text import _
from game.text.crash import error_words
from game.text.kingdom.news import News
from game.text.realm.letters import usual_alliance_name
from game.ui.kit.canvas import Action, Area, Canvas, Tip
from game.ui.kit.keys import key_name
from game.ui.kit.pane import Pane
from game.ui.kit.widgets import Widget
from game.ui.notices import Notices
from game.ui.realm import riding
from game.ui.realm.doors import Doors
from game.ui.realm.hud import hud, view_area
from game.ui.realm.office.muster import open_stronghold
from game.ui.realm.state import RealmUiState
from game.views.desktop.pacing import Motion
from game.views.kingdom.camera_control import DRAG_FROM, Steering
from game.views.menus.dialogs import keep_settings
from game.views.menus.typing_dialog import TypingView
from game.views.realm.captures import finished_castle, write_screenshot
from game.views.realm.labels import paint_regions, square_tip
from game.views.realm.picture import RealmPicture
from game.views.realm.sound import music_of, sound_of
from game.views.screen import paint_tip
from game.views.session.playing import PlayScreen
from game.views.window import GameWindow

_ARROWS = "Left", "Right", "Up", "Down"
_TURNS = {"Left": -1, "Right": 1, "Down": len(HEADINGS) // 2}
_SWIPE_TO_TURN = 120  # points
_BEYOND_THE_EDGE = 200  # points, so that no square need lie under the bar
_FOLLOWING_MARGIN = 3  # squares from the edge of the map's view, at which it follows a rider


class RealmView(PlayScreen):
    def __init__(self, window: GameWindow, realm_game: RealmGame) -> None:
        super().__init__(window)
        window.use_mods(realm_game.extras.mods, None)
        window.make_room_for(realm_game.realm.level.id)
        self.ui = ui = RealmUiState(realm_game, window.settings)
        self.picture = RealmPicture(window, ui)
        self.camera = self.picture.camera
        self._steering, self._pane = Steering(self.camera), Pane(window.ctx, window.painter)
        self.saved_day, self._has_shown_the_end = realm_game.realm.day, realm_game.is_over
        self._pressed_at: Point | None = None
        self._turning = 0.0
        self._tip: tuple[object, Square | None, Tip | None] = None, None, None
        self._fit_camera()

    @property
    def game(self) -> RealmGame:
        return self.ui.realm_game

    @property
    def notices(self) -> Notices:
        return self.ui.notices

    @property
    def usual_save_name(self) -> str:
        realm = self.ui.realm
        return _("{mission}, on day {day}").format(mission=_(realm.level.tale.name), day=realm.day)

    @property
    def motion(self) -> Motion:
        if not self.is_on_top or self.ui.office.room:
            return Motion.STILL
        is_still = self.picture.is_still and self._steering.is_still and not self.ui.is_riding
        return Motion.AMBIENT if is_still else Motion.ACTIVE

    @property
    def music(self) -> str:
        if ending := self.ui.realm.ending:
            return DEFEAT if ending.verdict is Verdict.DEFEAT else VICTORY
        return music_of(self.ui)

    def build(self) -> Widget:
        window = self.window
        doors = Doors(
            self.open_menu,
            partial(keep_settings, window),
            self._wait,
            self._open_tavern_mission,
            self._name_alliance,
        )
        return hud(self.ui, window.area, doors)

    def save_picture(self) -> Image.Image:
        if self._is_hot_seat:
            return self._capture()
        with self.window.off_screen():
            self.picture.draw(None)
            return self._capture()

    @property
    def _is_hot_seat(self) -> bool:
        return len(self.game.players) > 1

    def _capture(self) -> Image.Image:
        """The land as it was just drawn. A hot-seat save must not show one player's map."""
        if self._is_hot_seat:
            return finished_castle()
        return self.window.pixels(pixel_viewport(self.window.ctx, self.camera))

    def open_menu(self) -> None:
        self.ui.is_riding = False
        self.window.navigator.open_realm_menu(self)

    def on_update(self, delta_time: float) -> None:
        ui = self.ui
        self.autosaver.update(delta_time)
        self.picture.advance(delta_time)
        if self.is_on_top:
            if ui.is_riding and self.picture.is_still:
                self._ride_on()
            self._move_camera(delta_time)
            self._note_the_day()
            if ui.notices.age(delta_time, paused=False):
                self.refresh()
        for sound in filter(None, (sound_of(ui, deed) for deed in ui.deeds)):
            self.window.studio.signal(sound)
        ui.deeds.clear()

    def on_draw(self) -> None:
        self._fit_camera()
        if not self.ui.office.room:
            self.picture.draw(self._pointed()[0])
            self.autosaver.note_map_drawn(self._capture)
        super().on_draw()

    def draw_canvas(self) -> None:
        self._pane.draw(self.canvas)

    def paint_overlay(self, canvas: Canvas) -> None:
        window = self.window
        if self.ui.on_the_map and self.is_on_top and not self.ui.office.room:
            panels = [it.area for it in self.canvas.spots]
            paint_regions(canvas, window, self.ui, self.camera, panels)
        super().paint_overlay(canvas)
        if (tip := self._pointed()[1]) and window.pointer:
            x, y = window.to_units(*window.pointer)
            beside = Area(x - 24, y + 10, 48, 0)
            paint_tip(canvas, tip, beside, panel=beside)

    def cancel_drag(self) -> None:
        super().cancel_drag()
        self._pressed_at = None

    def release_keys(self) -> None:
        self._steering.held.clear()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        ui, name, navigator = self.ui, key_name(symbol), self.window.navigator
        others: dict[str, Action] = {
            "W": self._look,
            "S": partial(navigator.open_save_naming, self),
            "J": navigator.open_saves,
            "Z": self.copy_the_screen,
            "F5": self.quick_save,
            "F9": self.quick_load,
        }
        if name in others:
            others[name]()
        elif ui.office.room:
            return super().on_key_press(symbol, modifiers)
        elif name in _ARROWS:
            self._steer(name)
        elif name in ("PgUp", "PgDn"):
            self._steering.zoom(
                2 if name == "PgUp" else -2, self.camera.to_screen(self.camera.x, self.camera.y)
            )
        elif name == "Esc" and ui.is_riding:
            ui.is_riding = False
        else:
            return super().on_key_press(symbol, modifiers)
        self.refresh()
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._steering.held.discard(key_name(symbol))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool:
        if not super().on_mouse_press(x, y, button, modifiers):
            self._pressed_at = x, y
        return True

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> bool:
        if super().on_mouse_drag(x, y, dx, dy, buttons, modifiers):
            return True
        if self._pressed_at and math.dist(self._pressed_at, (x, y)) >= DRAG_FROM:
            self._pressed_at = None
        if self.ui.on_the_map and not (self._pressed_at or self.hovered):
            self.camera.pan(-dx, -dy)
            self.ui.destination = None
        return True

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> bool:
        ui, clicked, self._pressed_at = self.ui, self._pressed_at, None
        if super().on_mouse_release(x, y, button, modifiers) or not clicked:
            return True
        if ui.page:
            ui.page = None
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            self._choose_or_forget(self.picture.square_at(x, y))
        elif at := self.picture.square_at(x, y):
            riding.plan(ui, at)
        self.refresh()
        return True

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> bool:
        if super().on_mouse_scroll(x, y, scroll_x, scroll_y):
            return True
        if self.ui.on_the_map:
            self._steering.zoom(scroll_y, (x, y))
        else:
            self._turn_by(scroll_y)
        return True

    def on_swipe(self, dx: float, dy: float, *, is_coasting: bool) -> bool:
        if super().on_swipe(dx, dy, is_coasting=is_coasting):
            return True
        if self.ui.on_the_map:
            self.camera.pan(-dx, -dy)
            self.ui.destination = None
        elif not is_coasting:
            self._turn_by(dx / _SWIPE_TO_TURN)
        return True

    def on_pinch(self, x: int, y: int, notches: float) -> None:
        if self.ui.on_the_map:
            self._steering.zoom(notches, (x, y))

    def _turn_by(self, notches: float) -> None:
        """Adds up a touchpad's fractions of a notch, and turns the lord at each whole one."""
        self._turning = self._turning + notches if self.picture.is_still else 0
        if abs(self._turning) >= 1:
            self._steer("Left" if self._turning > 0 else "Right")
            self._turning = 0
            self.refresh()

    def copy_the_screen(self) -> None:
        self.window.show([self])
        try:
            words = _("The screen is saved as {file}").format(file=write_screenshot(self.window))
            self.notices.post(News(words, "tick"))
        except InputError as error:
            self.notices.warn(error_words(error))
        self.refresh()

    def _choose_or_forget(self, at: Square | None) -> None:
        ui = self.ui
        if other := next((it for it in ui.lords if it.at == at and it is not ui.lord), None):
            ui.take(other.id)
        elif at and ui.lord.id not in ui.goals and (held := ui.chart.strongholds.get(at)):
            open_stronghold(ui, held.seen)
        else:
            riding.forget(ui)

    def _look(self) -> None:
        self.ui.on_the_map = False
        self.ui.enter(None)

    def _wait(self, wait: Wait) -> None:
        """Lets time pass. In hot-seat play, the clock runs only once every player is ready."""
        realm_game = self.game
        if not self._is_hot_seat:
            self.ui.order(wait)
            return
        self.autosaver.finish()  # This screen is about to be replaced.
        self.ui.learn("Wait")
        if agreed := realm_game.pass_on(wait):
            realm_game.command(agreed)
        view = self.window.navigator.play_realm(realm_game)
        view.saved_day = self.saved_day
        if realm_game.is_over:
            view.autosaver.save_now(Slot.ENDING)

    def _open_tavern_mission(self, stronghold: int) -> None:
        self.ui.learn("mission")
        self.window.navigator.open_tavern_briefing(self, stronghold)

    def _name_alliance(self, host: int) -> None:
        def form(name: str) -> None:
            self.window.pop()
            self.ui.do(FormAlliance(host, name))

        realm = self.ui.realm
        usual = usual_alliance_name(realm, realm.square_of(realm.hosts[host].target))
        self.window.push(
            TypingView(self.window, _("Form an alliance"), _("Form it"), usual, form, LONGEST_NAME)
        )

    def _steer(self, arrow: str) -> None:
        ui, lord = self.ui, self.ui.lord
        if ui.on_the_map:
            self._steering.held.add(arrow)
        elif arrow in _TURNS:
            ui.order(Face(lord.id, (lord.facing + _TURNS[arrow]) % len(HEADINGS)))
        else:
            ui.order(Step(lord.id, lord.facing))

    def _ride_on(self) -> None:
        riding.ride_a_step(self.ui)
        self.picture.follow()
        self.refresh()
        (x, y), (west, north, east, south) = self.ui.lord.at.centre, self.camera.visible()
        if min(x - west, east - x, y - north, south - y - _FOLLOWING_MARGIN) < _FOLLOWING_MARGIN:
            self.ui.destination = x, y

    def _note_the_day(self) -> None:
        realm_game = self.game
        if realm_game.is_over and not self._has_shown_the_end:
            self._has_shown_the_end = True
            self.autosaver.save_soon(Slot.ENDING)
            self.open_menu()
        elif realm_game.realm.day != self.saved_day and self.picture.is_still:
            self.saved_day = realm_game.realm.day
            self.autosaver.save_soon(Slot.AUTOSAVE)

    def _move_camera(self, seconds: float) -> None:
        ui = self.ui
        if self._steering.advance(seconds):
            ui.destination = None
        if ui.destination and self._steering.glide(seconds, ui.destination):
            ui.destination = None
        self.camera.keep_within(*ui.realm.level.size, _BEYOND_THE_EDGE / self.camera.scale)

    def _fit_camera(self) -> None:
        area, scale = view_area(self.window.area), self.window.ui_scale
        self.camera.viewport = (
            area.x * scale,
            0,
            max(area.width * scale, 1),
            max(area.height * scale, 1),
        )

    def _pointed(self) -> tuple[Square | None, Tip | None]:
        """The square under the mouse. It is worked out again only when something has moved."""
        ui, pointer, camera = self.ui, self.window.pointer, self.camera
        is_moving = ui.is_riding or not self.picture.is_still
        if not (self.is_on_top and pointer) or self.hovered or ui.page or is_moving:
            return None, None
        moment = pointer, ui.outlook, ui.on_the_map, camera.x, camera.y, camera.zoom
        if moment != self._tip[0]:
            at = self.picture.square_at(*pointer)
            self._tip = moment, at, square_tip(ui, at) if at else None
        return self._tip[1:]
