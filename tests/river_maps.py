"""Small Tiled maps with the shipped tiles: a castle in the west, and a river down x = 24 to 27."""

import json

import numpy as np
import yaml

from game.content.levels.inspection import inspect_level
from game.resources import MAPS
from tests.worlds import make_content

WIDTH, HEIGHT = 56, 32
GRASS, WATER, BRIDGE, OAK, CRAG = 1, 4096, 4097, 4099, 4107
SURVIVE = "goals: [{kind: survive, seconds: 100000}]\n"


def tiles(name, *blocks, visible=True):
    """A tile layer, with blocks of (gid, x, y, width, height)."""
    cells = np.zeros((HEIGHT, WIDTH), int)
    for gid, x, y, width, height in blocks:
        cells[y : y + height, x : x + width] = gid
    size = {"width": WIDTH, "height": HEIGHT}
    data = cells.ravel().tolist()
    return {"type": "tilelayer", "name": name, "visible": visible, "data": data, **size}


def bridge(name="bridge", visible=False):
    return tiles(name, (BRIDGE, 24, 8, 4, 2), visible=visible)


def group(name, *layers, visible=True):
    return {"type": "group", "name": name, "visible": visible, "layers": list(layers)}


def objects(name, *things, visible=True):
    return {"type": "objectgroup", "name": name, "visible": visible, "objects": list(things)}


def thing(kind, x, y, name="", size=None, **properties):
    """A building or a region by its corner, and anything else by its point."""
    building = make_content().buildings.get(kind)
    width, height = size or (building.size if building else (0, 0))
    box = {"x": x * 32, "y": y * 32, "width": width * 32, "height": height * 32}
    listed = [{"name": key, "type": "string", "value": it} for key, it in properties.items()]
    return {"type": kind, "name": name, **box, "properties": listed}


def write_map(folder, layers, things, mission):
    ground = tiles("Ground", (GRASS, 0, 0, WIDTH, HEIGHT), (WATER, 24, 0, 4, HEIGHT))
    placed = [{"id": n, **it} for n, it in enumerate([thing("castle", 2, 2), *things], 1)]
    tilesets = [
        {"firstgid": first, "source": str(MAPS / "tilesets" / name)}
        for first, name in ((1, "ground.tsx"), (4097, "scenery.tsx"))
    ]
    size = {"width": WIDTH, "height": HEIGHT, "tilewidth": 32, "tileheight": 32}
    every = [ground, *layers, objects("Things", *placed)]
    tiled = {"orientation": "orthogonal", **size, "layers": every, "tilesets": tilesets}
    (folder / "river.tmj").write_text(json.dumps(tiled))
    usual = {"name": "River", "gold": 2000, "random_events": False, **yaml.safe_load(SURVIVE)}
    (folder / "river.yaml").write_text(yaml.safe_dump(usual | (yaml.safe_load(mission) or {})))
    return folder / "river.tmj"


def inspected(folder, layers=(), things=(), mission=""):
    return inspect_level(write_map(folder, layers, things, mission))


def at(seconds, step):
    return f"{{when: {{seconds: {seconds}}}, then: {{{step}}}}}"


def events(*lines):
    return f"events: [{', '.join(lines)}]\n"
