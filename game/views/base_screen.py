"""What the window needs of a screen. `Screen` builds widgets on top of this."""

import arcade

from game.audio.jukebox import MENU
from game.errors import InputError
from game.play.session import Session
from game.storage.playthroughs import Slot
from game.ui.kit.canvas import Spot
from game.views.desktop.pacing import Motion


class BaseScreen(arcade.View):
    """An entry in the window's stack: the state that the window reads, and the events it sends."""

    fills_the_window = False
    """Whether it paints every pixel opaquely, so that the window need not be cleared first."""

    def refresh(self) -> None:
        """Marks the screen as changed, so that it is laid out and drawn again."""
        raise NotImplementedError

    @property
    def is_stale(self) -> bool:
        """Whether it has changed since it was last drawn."""
        raise NotImplementedError

    @property
    def hovered(self) -> Spot | None:
        """The control or panel under the mouse."""
        raise NotImplementedError

    @property
    def motion(self) -> Motion:
        """How much the picture changes without input or `refresh`. This sets the frame rate."""
        return Motion.STILL

    @property
    def music(self) -> str:
        """The music to play while this screen is at the bottom of the stack."""
        return MENU

    @property
    def game(self) -> Session | None:
        """The game that this screen runs, if any. It gets an emergency save after a crash."""
        return None

    def steers_by(self, key: str) -> bool:
        """Whether this key only moves the camera, and so does not cancel a mouse drag."""
        return False

    def cancel_drag(self) -> None:
        """Abandons the mouse press in progress. No release event will follow."""

    def release_keys(self) -> None:
        """Treats all held keys as released, since their release events may not arrive."""

    def on_leave(self, slot: Slot) -> InputError | None:
        """Saves the screen's game before it is closed. Returns the error if that fails."""
        return None

    def on_lose_focus(self) -> None:
        """The player has switched to another window."""

    def on_shortcut(self, key: str) -> None:
        """A key has been pressed with Ctrl or, on macOS, with Cmd."""

    def on_text(self, text: str) -> None:
        """A character has been typed."""

    def on_text_motion(self, motion: int) -> None:
        """An editing key has been pressed, or is being held."""

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> bool:
        """The wheel has turned, perhaps by part of a notch. Returns whether it was handled."""
        return False

    def on_swipe(self, dx: float, dy: float, *, is_coasting: bool) -> bool:
        """A two-finger trackpad scroll, in points with y up. Returns whether it was handled.

        `is_coasting` marks the momentum events that follow after the fingers are lifted.
        """
        return False

    def on_pinch(self, x: int, y: int, notches: float) -> None:
        """A trackpad pinch, measured in notches of a mouse wheel. Positive zooms in."""
