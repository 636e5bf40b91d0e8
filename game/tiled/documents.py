"""Opens Tiled's files. XML is recast in the shape of Tiled's JSON, so only that is interpreted."""

import codecs
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn, TypeAlias
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.errors import InputError

# Numbers that came from XML are still text, so readers convert each value they use.
Node: TypeAlias = dict[str, Any]

LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Report whatever goes wrong in reading a file as a fault of that file."""
    try:
        yield
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror or error}") from error
    except expat.ExpatError as error:
        cause = f"broken XML: {expat.ErrorString(error.code)}"
        raise InputError(path, cause, line=error.lineno) from error
    except json.JSONDecodeError as error:
        raise InputError(path, f"broken JSON: {error.msg}", line=error.lineno) from error
    except KeyError as error:
        raise InputError(path, f"{error} is missing") from error
    except RecursionError as error:
        raise InputError(path, "it is nested too deeply") from error
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise InputError(path, f"a value cannot be used: {error}") from error


def read_document(path: Path, *, kind: str) -> Node:
    """Read a map, tileset or template, telling XML from JSON by content, not by extension."""
    data = path.read_bytes().removeprefix(codecs.BOM_UTF8).lstrip()
    if data.startswith(b"<"):
        root = _parse_xml(data, path)
        if root.tag == kind:
            return {"map": _map, "tileset": _tileset, "template": _template}[kind](root)
    elif data.startswith(b"{"):
        document: Node = json.loads(data)
        if document.get("type", kind) == kind:
            return document
    raise InputError(path, f"this is not a Tiled {kind}")


def resolve(reference: str, *, beside: Path) -> Path:
    return (beside.parent / reference.replace("\\", "/")).resolve()


def kind_of(node: Node) -> str:
    """Tiled 1.9 alone writes `class`; versions before and after it write `type`."""
    return str(node.get("class") or node.get("type") or "")


def is_true(value: object) -> bool:
    return value in (True, "1", "true")


def _parse_xml(data: bytes, path: Path) -> Element:
    def refuse_entity(*_: object) -> NoReturn:
        raise InputError(path, "XML entities are not allowed", line=parser.CurrentLineNumber)

    builder = TreeBuilder()
    parser = expat.ParserCreate()
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse_entity
    parser.Parse(data, True)
    return builder.close()


def _node(element: Element, **children: object) -> Node:
    properties = [_property(child) for child in element.findall("properties/property")]
    return {**element.attrib, "properties": properties, **children}


def _property(element: Element) -> Node:
    if element.get("type") == "list":
        return _node(element, value=[_property(item) for item in element.findall("item")])
    return {"value": element.text or "", **_node(element)}


def _map(element: Element) -> Node:
    tilesets = [_tileset(tileset) for tileset in element.findall("tileset")]
    return _node(element, tilesets=tilesets, layers=_layers(element))


def _layers(parent: Element) -> list[Node]:
    return [_layer(child) for child in parent if child.tag in LAYER_TYPES]


def _layer(element: Element) -> Node:
    objects = [_object(child) for child in element.findall("object")]
    layer = _node(element, type=LAYER_TYPES[element.tag], layers=_layers(element), objects=objects)
    for data in element.findall("data"):
        chunks = [_node(chunk, data=_cells(chunk, data)) for chunk in data.findall("chunk")]
        layer.update(data.attrib, data=_cells(data, data), chunks=chunks)
    return layer


def _cells(holder: Element, data: Element) -> str | list[str]:
    text = (holder.text or "").strip()
    if data.get("encoding") == "csv":
        return text.split(",") if text else []
    if data.get("encoding"):
        return text
    return [tile.get("gid", "0") for tile in holder.findall("tile")]


def _object(element: Element) -> Node:
    node = _node(element)
    for shape in element:
        if shape.tag in ("polygon", "polyline"):
            pairs = (point.split(",") for point in shape.attrib["points"].split())
            node[shape.tag] = [{"x": x, "y": y} for x, y in pairs]
        elif shape.tag == "point":
            node["point"] = True
    return node


def _template(element: Element) -> Node:
    converters = {"tileset": _tileset, "object": _object}
    return {child.tag: converters[child.tag](child) for child in element if child.tag in converters}


def _tileset(element: Element) -> Node:
    tiles = [_node(tile, **_image(tile)) for tile in element.findall("tile")]
    wang_sets = [_wang_set(wang_set) for wang_set in element.findall("wangsets/wangset")]
    offset = {offset.tag: offset.attrib for offset in element.findall("tileoffset")}
    return _node(element, tiles=tiles, wangsets=wang_sets, **offset, **_image(element))


def _image(parent: Element) -> Node:
    image = parent.find("image")
    if image is None:
        return {}
    return {"image": image.attrib["source"], "transparentcolor": image.get("trans")}


def _wang_set(element: Element) -> Node:
    tiles = [
        _node(tile, wangid=tile.attrib["wangid"].split(",")) for tile in element.findall("wangtile")
    ]
    return {
        "colors": [_node(colour) for colour in element.findall("wangcolor")],
        "wangtiles": tiles,
    }
