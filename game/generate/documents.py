"""A skirmish as a Tiled map and the YAML beside it, and as the level that those two load as."""

from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
import yaml
from pydantic import TypeAdapter

from game.content.catalogue import Content
from game.content.levels.files import Scenario
from game.content.levels.inspection import load_scenario
from game.content.levels.mission import Mission
from game.content.levels.scenery import GROUND_KINDS
from game.errors import InputError
from game.generate.decor import choose_theme
from game.generate.grids import Field
from game.generate.plot import BARE, TILESETS, Thing
from game.generate.skirmish import Skirmish

LEVEL_ID = "skirmish"
_PIXELS = 32
_KINDS = len(GROUND_KINDS)
_FIRST_GIDS = {"ground": 1, "scenery": 1 + _KINDS**4}


def scenario_of(skirmish: Skirmish, content: Content) -> Scenario:
    """Loads a skirmish through temporary files, so that it matches a level written to disk."""
    try:
        with TemporaryDirectory(prefix="goldmarch-") as folder:
            path = Path(folder, f"{LEVEL_ID}.tmx")
            path.write_text(map_text(skirmish, TILESETS.as_posix()), "utf-8")
            path.with_suffix(".yaml").write_text(mission_text(skirmish), "utf-8")
            return load_scenario(path, content)
    except OSError as error:
        raise InputError("the temporary folder", f"cannot be used ({error.strerror})") from error


def mission_text(skirmish: Skirmish) -> str:
    data = TypeAdapter(Mission).dump_python(
        skirmish.mission, mode="json", by_alias=True, exclude_defaults=True
    )
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None)


def map_text(skirmish: Skirmish, tilesets: str, mission: str = f"{LEVEL_ID}.yaml") -> str:
    """The skirmish as TMX.

    `tilesets` (a folder) and `mission` (its YAML) are relative to the map.
    """
    plot = skirmish.plot
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    _set(root, width=plot.size, height=plot.size, tilewidth=_PIXELS, tileheight=_PIXELS, infinite=0)
    _set(root, nextlayerid=4, nextobjectid=len(plot.things) + 1)
    properties = _add(root, "properties")
    _add(properties, "property", name="mission", type="file", value=mission)
    _add(properties, "property", name="skirmish_code", value=skirmish.recipe.code)
    _add(properties, "property", name="theme", value=choose_theme(skirmish.recipe))
    for name, first in _FIRST_GIDS.items():
        _add(root, "tileset", firstgid=first, source=f"{tilesets}/{name}.tsx")
    pairs = plot.ground[:, :-1] + _KINDS * plot.ground[:, 1:]
    _layer(root, 1, "Ground", _FIRST_GIDS["ground"] + pairs[:-1] + _KINDS**2 * pairs[1:])
    props = plot.props[:-1, :-1]
    _layer(root, 2, "Scenery", np.where(props == BARE, 0, _FIRST_GIDS["scenery"] + props))
    group = _add(root, "objectgroup", id=3, name="Objects")
    for number, thing in enumerate(plot.things, 1):
        _object(group, number, thing)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _layer(root: Element, number: int, name: str, gids: Field) -> None:
    layer = _add(root, "layer", id=number, name=name, width=len(gids), height=len(gids))
    rows = ",\n".join(",".join(map(str, row)) for row in gids.tolist())
    _add(layer, "data", encoding="csv").text = f"\n{rows}\n"


def _object(group: Element, number: int, thing: Thing) -> None:
    x, y, width, height = (side * _PIXELS for side in thing.area)
    element = _add(group, "object", id=number, name=thing.name, type=thing.kind)
    values = (
        ("capacity", "int", thing.garrison),
        ("chest", "int", thing.chest),
        ("gold", "int", thing.gold),
        ("guards", "string", ", ".join(thing.guards)),
        ("hp", "int", thing.hp),
        ("known", "bool", "true" * thing.known),
        *((f"sallies.{at}", "int", size) for at, size in enumerate(thing.sallies)),
    )
    if given := [it for it in values if it[-1]]:
        properties = _add(element, "properties")
        for name, sort, value in given:
            _add(properties, "property", name=name, type=sort, value=value)
    if thing.solid:
        _set(element, x=x, y=y, width=width, height=height)
    else:
        _set(element, x=x + width // 2, y=y + height // 2)
        _add(element, "point")


def _add(parent: Element, tag: str, **values: object) -> Element:
    return _set(SubElement(parent, tag), **values)


def _set(element: Element, **values: object) -> Element:
    element.attrib.update({key: str(value) for key, value in values.items() if value != ""})
    return element
