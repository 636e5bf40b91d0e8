"""Which part of the world a part of the window shows."""

from dataclasses import dataclass

POINTS_PER_TILE = 32  # At zoom 1.
MIN_ZOOM = 0.25
MAX_ZOOM = 2.0


@dataclass
class Camera:
    """The world is in tiles with y south; the screen is in window points with y up."""

    x: float  # The centre of the view.
    y: float
    zoom: float = 1.0
    viewport: tuple[float, float, float, float] = (0, 0, 1280, 720)  # Left, bottom, width, height.

    @property
    def scale(self) -> float:
        """Points per tile."""
        return POINTS_PER_TILE * self.zoom

    def to_world(self, sx: float, sy: float) -> tuple[float, float]:
        left, bottom, width, height = self.viewport
        return (
            self.x + (sx - left - width / 2) / self.scale,
            self.y - (sy - bottom - height / 2) / self.scale,
        )

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, width, height = self.viewport
        return (
            left + width / 2 + (x - self.x) * self.scale,
            bottom + height / 2 - (y - self.y) * self.scale,
        )

    def visible(self) -> tuple[float, float, float, float]:
        """The west, north, east and south edges of the view."""
        left, bottom, width, height = self.viewport
        return (*self.to_world(left, bottom + height), *self.to_world(left + width, bottom))

    def pan(self, dx_points: float, dy_points: float) -> None:
        """Move the camera right and up. To drag the land, pass the mouse's motion negated."""
        self.x += dx_points / self.scale
        self.y -= dy_points / self.scale

    def zoom_at(self, sx: float, sy: float, factor: float) -> None:
        """Zoom, keeping the place under a screen point where it is."""
        x, y = self.to_world(sx, sy)
        self.zoom = min(max(self.zoom * factor, MIN_ZOOM), MAX_ZOOM)
        drifted_x, drifted_y = self.to_world(sx, sy)
        self.x += x - drifted_x
        self.y += y - drifted_y

    def clamp(self, width: float, height: float) -> None:
        """Keep the centre of the view on a map of this size, so any tile can be centred."""
        self.x = min(max(self.x, 0.0), width)
        self.y = min(max(self.y, 0.0), height)

    def keep_within(self, width: float, height: float, margin: float) -> None:
        """Keep the view no more than `margin` beyond such a map, or else centred on it."""
        across, down = (side / self.scale / 2 - margin for side in self.viewport[2:])
        self.x = min(max(self.x, min(across, width / 2)), max(width - across, width / 2))
        self.y = min(max(self.y, min(down, height / 2)), max(height - down, height / 2))
