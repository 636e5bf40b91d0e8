"""The window. It owns a stack of screens, draws them all, and gives input to the topmost."""

import gc
import math
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import arcade  # noqa: F401 - it sets pyglet's options, and so must be imported first
from PIL import Image
from pyglet.image import ImageData
from pyglet.window import key

from game.audio.studio import Output, Studio
from game.content.catalogue import Content
from game.content.needs import with_needs
from game.content.zips.cache import mod_folder
from game.errors import InputError
from game.modding.shelf import chosen_mods
from game.modding.watcher import Watcher
from game.play.game import Game
from game.play.rescue import rescue
from game.render.kingdom.scene import Scene
from game.render.sprites.atlas import Atlas
from game.render.sprites.painter import sprite_painter
from game.render.sprites.sheet_registry import (
    SheetRegistry,
    frame_image,
    sheet_registry,
    use_sheet_registry,
)
from game.storage.playthroughs import Slot
from game.storage.settings import Settings
from game.text import use_mods_text
from game.text.crash import crash_words
from game.ui.kit.bindings import bind
from game.ui.kit.canvas import Area, Canvas
from game.ui.kit.keys import COMMAND_KEYS, MODIFIERS, key_name, pressed_name
from game.ui.kit.painter import Painter
from game.views.base_screen import BaseScreen
from game.views.desktop.background import Background
from game.views.desktop.clicks import Clicks
from game.views.desktop.memory import collect_seldom, keep_the_heap_tight, sweep
from game.views.desktop.pacing import Motion
from game.views.desktop.placement import LEAST_SIZE, USUAL_SIZE
from game.views.desktop.window import DesktopWindow
from game.views.navigator import Navigator

_TICK_BUDGET = 0.02
_LOADING_FRAMES = 2  # a new screen is made in one, and first drawn in the next
_GROWTH = 0.6  # a window twice the usual size gets an interface this much larger


class GameWindow(DesktopWindow):
    def __init__(
        self,
        settings: Settings,
        size: tuple[int, int] | None = USUAL_SIZE,
        mods: Sequence[Path] = (),
        *,
        navigator: Callable[["GameWindow"], Navigator],
        visible: bool = True,
        output: Output | None = None,
    ) -> None:
        """`navigator` makes the window's navigator, which the window cannot import itself."""
        self.navigator = navigator(self)
        self.stack: list[BaseScreen] = []
        self.given_mods = [*map(mod_folder, mods)]
        """The folders of the mods that the command line names."""
        self._atlas: Atlas | None = None
        self._has_had_focus = self.has_lost_focus = False
        self._level_shown, self._loading_frames = "", 0
        self.watcher: Watcher | None = None
        """Watches the level's files under `play --watch`; None otherwise."""
        self.studio = Studio(output or Output(), lambda it: getattr(self.settings, it.setting))
        bind(settings.keys)
        self.clicks = Clicks()
        self._gesture: tuple[BaseScreen, int] | None = None
        """The screen on which a mouse button is being held, and that button."""
        self.background = Background()
        self.is_live = False
        """Whether it runs its own frame loop. False when a command or a test drives it."""
        self.tick_budget = math.inf
        """Seconds that a frame may spend on ticks before it starts no further one."""
        super().__init__(settings, "Goldmarch", size, visible=visible)

    @property
    def mods(self) -> list[Path]:
        """The mods that a game begun from the menu uses. Raises InputError if a need is unmet."""
        return with_needs([*chosen_mods(self.settings.mods), *self.given_mods])

    def use_mods(self, folders: Iterable[Path | str], content: Content | None) -> None:
        """Switches to the pictures, sounds and translations of these mods."""
        mods = list(map(Path, folders))
        use_mods_text(mods)
        self.studio.use_mods(mods)
        use_sheet_registry(SheetRegistry(mods, content))

    def use_menu_sounds(self) -> None:
        """Switches to the sounds and music of the mods that are turned on."""
        with suppress(InputError):  # it is told when a game is begun
            self.studio.use_mods(self.mods)

    @property
    def atlas(self) -> Atlas:
        if self._atlas is None or self._atlas.sheet_registry is not sheet_registry():
            self._atlas = Atlas()
        return self._atlas

    @cached_property
    def painter(self) -> Painter:
        return Painter(self.ctx)

    def make_room_for(self, level: str) -> None:
        self.atlas.missing.clear()
        if level != self._level_shown:  # free the last level's textures
            self._level_shown = level
            sprite_painter(self.ctx, self.atlas).card.vacate()

    def new_scene(self, game: Game) -> Scene:
        bounds, content = game.view.level.bounds, game.view.content
        self.use_mods(game.extras.scenery.mods, content)
        self.make_room_for(game.view.level.id)
        return Scene(self.ctx, self.atlas, game.extras.scenery, *bounds[2:], content=content)

    @property
    def top(self) -> BaseScreen:
        return self.stack[-1]

    @property
    def motion(self) -> Motion:
        motion = max((screen.motion for screen in self.stack), default=Motion.STILL)
        return Motion.STILL if motion is Motion.AMBIENT and self.has_lost_focus else motion

    @property
    def is_stale(self) -> bool:
        return any(screen.is_stale for screen in self.stack)

    def push(self, screen: BaseScreen) -> None:
        self.show([*self.stack, screen])

    def pop(self) -> None:
        self.show(self.stack[:-1])

    def replace_all(self, screen: BaseScreen) -> None:
        self.show([screen])
        self.painter.forget_canvases()
        self._loading_frames = _LOADING_FRAMES if self.is_live else 0

    def show(self, stack: Sequence[BaseScreen]) -> None:
        self._interrupt_input()
        self.stack = list(stack)
        self.wake()
        self.refresh()

    def leave(self, slot: Slot = Slot.LEFT_OFF) -> InputError | None:
        """Saves the running game, if there is one. Returns the error if that fails."""
        return next(filter(None, [screen.on_leave(slot) for screen in self.stack]), None)

    def _interrupt_input(self) -> None:
        self._cancel_gesture()
        for screen in self.stack:
            screen.release_keys()

    def _cancel_gesture(self) -> None:
        if self._gesture:
            (screen, _button), self._gesture = self._gesture, None
            screen.cancel_drag()
            screen.refresh()

    def refresh(self) -> None:
        for screen in self.stack:
            screen.refresh()

    @property
    def ui_scale(self) -> float:
        """Window points to an interface unit."""
        return max(min(self.usual_scale * self.settings.ui_scale, self.largest_scale), 0.1)

    @property
    def usual_scale(self) -> float:
        room = min(self.width / USUAL_SIZE[0], self.height / USUAL_SIZE[1])
        return 1 + max(room - 1, 0) * _GROWTH

    @property
    def largest_scale(self) -> float:
        return float(min(self.width / LEAST_SIZE[0], self.height / LEAST_SIZE[1]))

    @property
    def area(self) -> Area:
        return Area(0, 0, self.width / self.ui_scale, self.height / self.ui_scale)

    def to_units(self, x: float, y: float) -> tuple[float, float]:
        return x / self.ui_scale, (self.height - y) / self.ui_scale

    def new_canvas(self, scrolled: dict[str, float]) -> Canvas:
        return Canvas(self.area, self.ui_scale * self.get_pixel_ratio(), scrolled)

    def go_live(self) -> None:
        self.is_live, self.tick_budget = True, _TICK_BUDGET
        self.background.start()
        keep_the_heap_tight()
        collect_seldom()
        gc.freeze()

    def show_and_run(self) -> None:
        crown = frame_image("icons", "crown").resize((64, 52))
        icon = ImageData(*crown.size, "RGBA", crown.tobytes(), pitch=-4 * crown.width)
        self.go_live()
        try:
            self.run_frames(icon)
        finally:
            self.studio.output.close()

    def dispatch_event(self, *event: Any) -> Any:
        try:
            return super().dispatch_event(*event)
        except Exception as error:
            if not self.is_live or self.navigator.is_showing_crash:
                raise
            words = crash_words(rescue(error, self.stack[0].game if self.stack else None))
            print(f"goldmarch: {words}", file=sys.stderr)
            self.ctx.screen.use()
            self.navigator.show_crash(words)
            return None

    def picture(self, draw: Callable[[], None] | None = None) -> Image.Image:
        """Renders the frame, or what `draw` draws, to an image. The window may be hidden."""
        with self.off_screen():
            (draw or self.on_draw)()
            width, height = self.get_framebuffer_size()
            return self.pixels((0, 0, width, height)).resize(self.size)

    @contextmanager
    def off_screen(self) -> Iterator[None]:
        texture = self.ctx.texture(self.get_framebuffer_size())
        with self.ctx.framebuffer(color_attachments=[texture]).activate():
            yield

    def pixels(self, viewport: tuple[int, int, int, int]) -> Image.Image:
        """Reads what has been drawn so far in that part of the active framebuffer."""
        data = self.ctx.active_framebuffer.read(viewport=viewport, components=4)
        return Image.frombytes("RGB", viewport[2:], data, "raw", "RGBX", 0, -1)

    def on_update(self, delta_time: float) -> None:
        self.clicks.advance(delta_time)
        self.background.deliver()
        if self._loading_frames == _LOADING_FRAMES:  # the old screen is now unreferenced
            sweep(self.ctx)
        if self.stack:  # first, so that a long frame does not cut the screens' new sounds short
            self.studio.advance(delta_time, self.stack[0].music)
        if self._loading_frames:  # loading time does not count as game time
            self._loading_frames, delta_time = self._loading_frames - 1, min(delta_time, 1 / 60)
        for screen in self.stack.copy():
            screen.on_update(delta_time)

    def on_draw(self) -> None:
        is_whole = self.get_pixel_ratio() % 1 == 0  # if not, a screen may miss a row of pixels
        if not (is_whole and self.stack and self.stack[0].fills_the_window):
            self.ctx.active_framebuffer.clear()
        for screen in self.stack:
            screen.on_draw()

    def on_resize(self, width: int, height: int) -> None:
        self._cancel_gesture()
        self.refresh()

    def on_activate(self) -> None:
        self._has_had_focus, self.has_lost_focus = True, False

    def on_deactivate(self) -> None:
        # With no window manager, X takes the focus away before it has ever given it.
        if self._has_had_focus:
            self.has_lost_focus = True
            self._interrupt_input()
            for screen in self.stack:
                screen.on_lose_focus()

    def on_hide(self) -> None:
        self._has_had_focus = True
        self.on_deactivate()

    def on_close(self) -> None:
        if self.may_quit():
            self.shut()

    def may_quit(self) -> bool:
        """Saves the game and the window's place. If the game cannot be saved, it asks first."""
        if self.is_live:
            with suppress(InputError):
                stored = Settings.read()[0]  # another copy of the game may have changed the rest
                stored.window = self.placement
                stored.store()
        unsaved = self.leave()
        if unsaved:
            self.navigator.confirm_if_unsaved(unsaved, self.shut)
        return not unsaved

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.on_activate()  # X11 may not have sent the focus event
        if not (symbol in MODIFIERS or self.top.steers_by(key_name(symbol))):
            self._cancel_gesture()
        if modifiers & key.MOD_ACCEL:
            self.top.on_shortcut(pressed_name(symbol))
        elif not modifiers & key.MOD_ALT:  # Alt combinations, such as Alt+F4, are the system's
            self.top.on_key_press(symbol, modifiers)

    def on_text(self, text: str) -> None:
        self.top.on_text(text)

    def on_text_motion(self, motion: int) -> None:
        self.top.on_text_motion(motion)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        for screen in self.stack:
            screen.on_key_release(symbol, modifiers)
            if symbol in COMMAND_KEYS:  # macOS sends no other key releases while Cmd is down
                screen.release_keys()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.pointer = x, y

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.pointer = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_activate()
        self.pointer = x, y
        is_a_second_button = self._gesture is not None and self._gesture[1] != button
        self._cancel_gesture()
        spot = self.top.hovered
        if not is_a_second_button and self.clicks.admit((x, y), spot.name if spot else ""):
            self._gesture = self.top, button
            self.top.on_mouse_press(x, y, button, modifiers)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.pointer = x, y
        if self._gesture:
            self._gesture[0].on_mouse_drag(x, y, dx, dy, buttons, modifiers)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if self._gesture and self._gesture[1] == button:
            (screen, _button), self._gesture = self._gesture, None
            screen.on_mouse_release(x, y, button, modifiers)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.pointer = x, y
        self.top.on_mouse_scroll(x, y, scroll_x, scroll_y)

    def on_swipe(self, x: int, y: int, dx: float, dy: float, is_coasting: bool) -> None:
        self.pointer = x, y
        self.top.on_swipe(dx, dy, is_coasting=is_coasting)

    def on_pinch(self, x: int, y: int, notches: float) -> None:
        self.pointer = x, y
        self.top.on_pinch(x, y, notches)
