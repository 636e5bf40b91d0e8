"""The small map: a click or a drag on it moves the camera."""

from PIL import Image

from game.content.geometry import Rect
from game.render.camera import Camera
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Area, Canvas
from game.ui.kit.controls import icon
from game.ui.kit.layout import Frame, Pile, Place, Touch
from game.ui.kit.widgets import Picture, Widget

NAME = "minimap"
_VIEW = theme.Skin(theme.CLEAR, theme.CLEAR, (255, 255, 255, 230), 1, 1)
_VIEW_SHADE = theme.Skin(theme.CLEAR, theme.CLEAR, (20, 22, 36, 170), 3, 1)


def minimap(ui: UiState, camera: Camera, image: Image.Image, width: float, height: float) -> Widget:
    bounds = ui.view.level.bounds

    def look(across: float, down: float) -> None:
        camera.x, camera.y = across * bounds.width, down * bounds.height
        ui.following, ui.destination = False, None

    fit = min((width - 6) / image.width, (height - 6) / image.height)
    places = (it.origin for it in ui.recall(ui.view.report_threats) if it.origin)
    pins = [Place(icon("wave", 16), x / bounds.width, y / bounds.height) for x, y in places]
    land = Picture(NAME, image, image.width * fit, image.height * fit)
    picture = Touch(Pile([land, *pins]), NAME, drag=look)
    return Frame(Place(picture), theme.RECESS, width=width, height=height)


def outline_view(canvas: Canvas, chart: Area, camera: Camera, bounds: Rect) -> None:
    """Frame what the camera sees. This moves on every frame, unlike the picture under it."""
    west, north, east, south = camera.visible()
    scale = chart.width / bounds.width
    seen = Area(
        chart.x + west * scale,
        chart.y + north * scale,
        (east - west) * scale,
        (south - north) * scale,
    )
    canvas.draw(seen.shrunk(-1, -1).within(chart), _VIEW_SHADE)  # so that it shows on snow
    canvas.draw(seen.within(chart), _VIEW)
