"""An arcade window without the depth and stencil buffers that arcade always asks for.

Nothing here has depth. Without them there is less to clear, and Mesa's software renderer fills
an upright quad as one rectangle, which is a quarter quicker than as two triangles.
"""

from typing import Any

import arcade
import pyglet


class _WithoutDepth(pyglet.window.Window):  # type: ignore[misc]
    """A base class between arcade's window and pyglet's that drops depth and stencil."""

    def __init__(self, *, config: pyglet.gl.Config, **options: Any) -> None:
        config.depth_size = config.stencil_size = 0
        super().__init__(config=config, **options)


class FlatWindow(arcade.Window, _WithoutDepth):
    def __init__(self, width: int, height: int, title: str = "", *, visible: bool = True) -> None:
        super().__init__(
            width, height, title, resizable=True, antialiasing=False, vsync=True, visible=visible
        )
