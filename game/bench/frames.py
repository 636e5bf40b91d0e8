"""What a frame of a war costs with the HUD and every layer on, against stock arcade."""

from collections.abc import Iterable
from time import perf_counter

from game.bench.result import Result
from game.bench.stock import StockScene
from game.bench.war import War
from game.content.geometry import Point
from game.generate.recipe import LARGEST
from game.render.camera import Camera
from game.rules.kingdom.queries.layers import Layer
from game.views.desktop.memory import sweep
from game.views.kingdom.view import KingdomView
from game.views.screen_navigator import ScreenNavigator
from game.views.window import GameWindow

_ZOOM, FIELD = 0.5, (62, 40)  # the tiles that are then in view
_SETTLING_TICKS, _WARMING_FRAMES, _FRAMES_PER_TICK = 50, 48, 12
_SPARE = 1.05
_FRAME_SECONDS = 1 / 60


def watch(window: GameWindow, war: War) -> KingdomView:
    war.game.extras.view = *war.home, _ZOOM
    window.settings.layers = list(Layer)
    view = ScreenNavigator(window).play_kingdom(war.game)
    view.ui.layers_shown = True
    return view


def measure_frames(window: GameWindow, units: int, frames: int, size: int = LARGEST) -> Result:
    """Time frames. The ticks are not timed, but updating the picture after them is."""
    war = War(units, FIELD, size)
    view = watch(window, war)
    ui, camera = view.ui, view.camera
    ui.pace.paused = True
    for _ in range(_SETTLING_TICKS):
        _top_up(war, units, camera)
        war.game.step()
    stock, times, baseline, seen = (
        StockScene(ui, war.game.extras.scenery, camera, window.atlas),
        [],
        [],
        [],
    )
    for frame in range(-_WARMING_FRAMES, frames):
        if frame == 0:  # As after loading a level, so that garbage collection skips both scenes.
            sweep(window.ctx)
        if is_new := frame % _FRAMES_PER_TICK == 0:
            _top_up(war, units, camera)
            events = war.game.step()
        ui.pace.fraction = frame % _FRAMES_PER_TICK / _FRAMES_PER_TICK
        start = perf_counter()
        if is_new:
            view.picture.show(events, war.game.news)
            view.refresh()
        window.on_update(_FRAME_SECONDS)
        window.on_draw()
        window.ctx.finish()
        times.append(perf_counter() - start)
        assert view.picture.scene.stage
        stock.cast(view.picture.scene.stage)
        start = perf_counter()
        if is_new:
            stock.update()
        stock.draw(view.canvas)
        window.ctx.finish()
        baseline.append(perf_counter() - start)
        seen.append(_in_view(camera, (unit.at for unit in ui.survey.units.values())))
    scene = {"units_in_view": sum(seen[_WARMING_FRAMES:]) / frames}
    return Result(times[_WARMING_FRAMES:], baseline[_WARMING_FRAMES:], scene)


def _top_up(war: War, units: int, camera: Camera) -> None:
    """Add units until slightly more than `units` are in view, since the fog hides some."""
    bodies = war.world.bodies
    lacking = round(units * _SPARE) - _in_view(camera, bodies.position[bodies.outdoors].tolist())
    war.units = len(war.world.units) + max(lacking, 0)
    war.keep_up()


def _in_view(camera: Camera, places: Iterable[Point]) -> int:
    west, north, east, south = camera.visible()
    return sum(west < x < east and north < y < south for x, y in places)
