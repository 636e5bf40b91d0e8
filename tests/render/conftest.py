"""A small window on a plain meadow, and surveys made by hand."""

from dataclasses import fields

import numpy as np
import pytest

from game.content.geometry import Rect
from game.content.levels.scenery import Scenery
from game.content.mods import load_content
from game.render.camera import Camera
from game.render.kingdom.focus import Focus
from game.render.sprites.atlas import Atlas
from game.rules.kingdom.entities import FIRST_CROWN, MONSTERS, NEVER
from game.rules.kingdom.queries.survey import (
    Flag,
    SeenBuilding,
    SeenChest,
    SeenKeepAway,
    SeenUnit,
    Survey,
)

WIDTH, HEIGHT = 480, 360
SIDE = 40


def filled(kind, /, **values):
    """A record whose other fields, which these tests do not care about, are zero."""
    return kind(**{field.name: 0 for field in fields(kind)} | values)


class Studio:
    """Sets up a scene and looks at its pixels."""

    def __init__(self, window, atlas, content):
        self.window, self.atlas, self.content = window, atlas, content
        self.camera = Camera(20, 20, viewport=(0, 0, WIDTH, HEIGHT))
        self.open(Scenery())

    def open(self, scenery):
        from game.render.kingdom.scene import Scene

        self.scene = Scene(self.window.ctx, self.atlas, scenery, SIDE, SIDE, content=self.content)

    def unit(self, kind, at, id=1, **changes):
        unit = self.content.units[kind]
        values = {"hp": unit.hp, "max_hp": unit.hp, "acted_at": NEVER, "hurt_at": NEVER}
        values |= {"type": unit, "stride": (0, 0), "faced": (0, 0), "statuses": (), "auras": ()}
        values["owner"] = MONSTERS if self.content.is_hostile(kind) else FIRST_CROWN
        return filled(SeenUnit, id=id, kind=kind, at=at, **values | changes)

    def building(self, kind, centre, id=2, **changes):
        building = self.content.buildings[kind]
        values = {"level": 1, "hp": 100, "max_hp": 100, "progress": None, "hurt_at": NEVER}
        values |= {"type": building, "footprint": Rect.around(centre, building.size), "auras": ()}
        values["owner"] = MONSTERS if building.lair else FIRST_CROWN
        return filled(SeenBuilding, id=id, kind=kind, **values | changes)

    def flag(self, kind, at, id=3, **changes):
        return filled(Flag, id=id, kind=kind, at=at, **{"gold": 100} | changes)

    def chest(self, at, id=4):
        return filled(SeenChest, id=id, at=at, gold=50)

    def show(self, *things, tick=100, events=(), **changes):
        def those(kind):
            return {thing.id: thing for thing in things if isinstance(thing, kind)}

        values = {
            "viewer": FIRST_CROWN,
            "fog": np.full((SIDE, SIDE), 2, np.uint8),
            "roads": np.zeros((SIDE, SIDE), bool),
            "planned_roads": (),
            "shots": (),
            "units": those(SeenUnit),
            "buildings": those(SeenBuilding),
            "chests": those(SeenChest),
            "flags": those(Flag),
            "keep_aways": those(SeenKeepAway),
        }
        self.scene.update(Survey(tick=tick, **values | changes), events)

    def picture(self, fraction=1.0, seconds=0.0, plain=False, **focus):
        """RGB at [y, x], north first."""
        self.scene.draw(self.camera, fraction, seconds, Focus(**focus), plain=plain)
        data = self.window.ctx.active_framebuffer.read(viewport=(0, 0, WIDTH, HEIGHT), components=4)
        return np.frombuffer(data, np.uint8).reshape(HEIGHT, WIDTH, 4)[::-1, :, :3].astype(int)

    def changes(self, before, after):
        """The place in the world of each pixel that clearly differs."""
        rows, columns = np.nonzero(abs(after - before).max(axis=2) > 24)
        return np.column_stack(self.camera.to_world(columns + 0.5, HEIGHT - rows - 0.5))

    def colour_at(self, picture, x, y):
        sx, sy = self.camera.to_screen(x, y)
        return picture[int(HEIGHT - sy), int(sx)]

    def pick(self, x, y):
        return self.scene.pick(self.camera, *self.camera.to_screen(x, y))


@pytest.fixture(scope="session")
def atlas():
    return Atlas()


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture(scope="module")
def window(display):
    from game.render.gl.flat_window import FlatWindow

    window = FlatWindow(WIDTH, HEIGHT)
    yield window
    window.close()


@pytest.fixture
def studio(window, atlas, content):
    yield Studio(window, atlas, content)
    window.ctx.gc()


@pytest.fixture
def meadow(studio):
    """The picture with nothing on it."""
    studio.show()
    return studio.picture()
