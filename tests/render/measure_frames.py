"""Prints what a frame of the first mission costs: `python -m tests.render.measure_frames`."""

import time
from dataclasses import replace
from statistics import median

import arcade

from game.content.inspection import load_scenario
from game.content.level_files import find_level
from game.content.mods import load_content
from game.play.game import Game
from game.render.atlas import Atlas
from game.render.camera import Camera
from game.render.scene import Focus, Scene
from game.rules.kingdom.queries.layers import Layer, marks
from game.rules.kingdom.queries.survey import survey

TICKS = 3000
TICKS_TO_NIGHT = 1150
FRAMES = 120
FRAMES_PER_TICK = 12


def timed(action, *arguments):
    """Wall and CPU milliseconds."""
    wall, cpu = time.perf_counter(), time.process_time()
    action(*arguments)
    return (time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000


def main():
    window = arcade.Window(1280, 720, antialiasing=False)
    scenario = load_scenario(find_level("alder_ford"), load_content())
    game = Game.start(scenario, seed=1, difficulty="normal", ruler="steward")
    for _ in range(TICKS):
        game.step()
    kingdom, bounds = game.kingdom, scenario.level.bounds
    scene = Scene(
        window.ctx, Atlas(), scenario.scenery, bounds.width, bounds.height, content=scenario.content
    )
    seconds, updates = 0.0, []

    def draw(camera, fraction, plain):
        scene.draw(camera, fraction, seconds, Focus(), plain=plain)
        window.ctx.finish()

    def measure(name, zoom, layers=(), pan=0, plain=False, late=0):
        nonlocal seconds
        camera, costs = Camera(*kingdom.buildings[kingdom.castle].footprint.centre, zoom), []
        seconds += 1  # After a gap the first frame paints the whole backdrop.
        for frame in range(FRAMES):
            if frame % FRAMES_PER_TICK == 0:
                events = game.step()
                seen = replace(survey(kingdom), tick=kingdom.tick + late)
                updates.append(timed(scene.update, seen, events)[1])
                scene.show_layers({it: marks(kingdom, it) for it in layers}, colour_blind=False)
            seconds += 1 / 60
            camera.pan(pan, 0)
            costs.append(timed(draw, camera, frame % FRAMES_PER_TICK / FRAMES_PER_TICK, plain))
        wall, cpu = zip(*costs, strict=True)
        print(f"{name:10} {zoom:4} {median(wall):6.1f} {median(cpu):6.1f} {wall[0]:6.0f}")

    print(window.ctx.info.RENDERER, "\ncase       zoom   wall    cpu  first (ms)")
    for zoom in (0.25, 0.5, 1, 2):
        measure("plain", zoom, plain=True)
        measure("day", zoom)
        measure("night", zoom, late=TICKS_TO_NIGHT)
        measure("all layers", zoom, Layer)
    measure("panning", 1, pan=10)
    seen = survey(kingdom)
    minimap = median(timed(scene.minimap)[1] for _ in range(9))
    print(f"update {median(updates):.1f}, minimap {minimap:.1f}")
    print(f"{len(seen.units)} units and {len(seen.buildings)} buildings known")


if __name__ == "__main__":
    main()
