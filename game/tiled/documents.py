"""Opens Tiled's files. XML is recast in the shape of Tiled's JSON, so only that is interpreted."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import Any, NoReturn, TypeAlias, TypeVar
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import numpy as np

from game import limits
from game.errors import InputError
from game.origins import sealed_folder

# Numbers that came from XML are still text, so readers convert each value they use.
Node: TypeAlias = dict[str, Any]

T = TypeVar("T")

_FARTHEST = 2**24
LINE = "line in the file"  # no attribute can have this name
IS_STORED = "its image is base64, not a path"
_TOO_DEEP = f"it is nested more than {limits.NESTING} deep"
_MOST_OF_ANY = 2**18
_MOST_ELEMENTS = {"tile": 8 * limits.LEVEL_SIDE**2}  # the oldest encoding has one for each cell
_NOT_MARKS = bytes(set(range(256)) - set(b'"[]{}'))

LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn any error in reading a file into an InputError that names the file."""
    try:
        yield
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror or error}") from error
    except expat.ExpatError as error:
        cause = (
            f"broken XML: {expat.ErrorString(error.code)}; undo the last edit, or restore the file"
        )
        raise InputError(path, cause, line=error.lineno) from error
    except json.JSONDecodeError as error:
        raise InputError(
            path,
            f"broken JSON: {error.msg}; undo the last edit, or restore the file",
            line=error.lineno,
        ) from error
    except KeyError as error:
        raise InputError(
            path, f"{error} is missing; open the file in Tiled, and save it again"
        ) from error
    except RecursionError as error:
        raise InputError(path, _TOO_DEEP) from error
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise InputError(
            path, f"a value cannot be used: {error}; open the file in Tiled, and save it again"
        ) from error


def read_document(path: Path, *, kind: str) -> Node:
    """Read a map, tileset or template, telling XML from JSON by content, not by extension."""
    data = limits.read_bytes(path)
    opening = re.match(rb"[^!-~]*([<{]?)", data)
    if opening and opening[1] == b"<":
        root = _parse_xml(data, path)
        if root.tag == kind:
            return {"map": _map, "tileset": _tileset, "template": _template}[kind](root)
    elif opening and opening[1] == b"{":
        text = data.decode(json.detect_encoding(data))
        _check_json_nesting(text.encode(), path)
        document: Node = json.loads(text)
        if document.get("type", kind) == kind:
            return document
    raise InputError(path, f"this is not a Tiled {kind}; choose one that Tiled has saved")


def read_xml(path: Path) -> Element:
    root = _parse_xml(limits.read_bytes(path), path)
    for element in root.iter():
        element.attrib.pop(LINE, None)
    return root


def joined(reference: str, *, beside: Path) -> Path:
    return Path(os.path.normpath(beside.absolute().parent / reference.replace("\\", "/")))


def resolve(reference: str, *, beside: Path) -> Path:
    """The path of a file that is to be read. From a mod's zip, it must lie in that zip."""
    path, mod = joined(reference, beside=beside), sealed_folder(beside)
    if mod and not path.is_relative_to(mod):
        cause = f"it uses {reference}, which is outside the mod"
        fix = "move that file into the mod's folder, and choose it there in Tiled"
        raise InputError(beside, f"{cause}; {fix}")
    if mod and PureWindowsPath(reference).anchor:
        cause = f"it names {reference} by a full path, which no other machine has"
        raise InputError(beside, f"{cause}; give its path from this file instead")
    return path


def kind_of(node: Node) -> str:
    """A node's class. Only Tiled 1.9 writes it as `class`; other versions write `type`."""
    return str(node.get("class") or node.get("type") or "")


def pixels(value: Any, kind: Callable[[Any], T]) -> T:
    if not abs(float(value)) <= _FARTHEST:
        raise ValueError(f"{value} is too large a number of pixels, or is not a number")
    return kind(value)


def share(value: Any) -> float:
    return min(max(pixels(value, float), 0), 1)


def colour_of(text: str) -> bytes:
    """Red, green, blue and alpha, from Tiled's #rrggbb or #aarrggbb."""
    channels = bytes.fromhex(text.removeprefix("#"))
    if len(channels) not in (3, 4):
        raise ValueError(f"{text} is not a colour")
    return channels[-3:] + (channels[:-3] or b"\xff")


def stamps_of(paths: Iterable[Path]) -> list[object]:
    """Fingerprints of these files, which differ once any is changed, created or deleted."""
    stamps: list[object] = []
    for path in paths:
        try:
            status = path.stat()
            stamps.append((status.st_mtime_ns, status.st_ctime_ns, status.st_size))
        except (OSError, ValueError):
            stamps.append(None)
    return stamps


def is_true(value: object) -> bool:
    return value in (True, "1", "true")


def _check_json_nesting(data: bytes, path: Path) -> None:
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = np.frombuffer(unescaped.translate(None, _NOT_MARKS), np.uint8)
    marks = marks[~np.logical_xor.accumulate(marks == ord('"'))]
    opens, closes = np.isin(marks, list(b"[{")), np.isin(marks, list(b"]}"))
    if opens.sum() > 4 * _MOST_OF_ANY:
        raise InputError(
            path, f"it has more than {4 * _MOST_OF_ANY:,} lists and tables; make it smaller"
        )
    # A group of layers takes a table and a list, where XML takes one element.
    if (opens.astype(np.int8) - closes).cumsum(dtype=np.int32).max(initial=0) > 2 * limits.NESTING:
        raise InputError(path, _TOO_DEEP)


def _parse_xml(data: bytes, path: Path) -> Element:
    def refuse_entity(*_: object) -> NoReturn:
        raise InputError(
            path, "XML entities are not allowed; remove them", line=parser.CurrentLineNumber
        )

    def start(tag: str, attributes: dict[str, str]) -> None:
        open_tags.append(tag)
        if len(open_tags) > limits.NESTING:
            raise InputError(path, _TOO_DEEP, line=parser.CurrentLineNumber)
        counts[tag] += 1
        if counts[tag] > _MOST_ELEMENTS.get(tag, _MOST_OF_ANY):
            raise InputError(
                path, f"it has more than {counts[tag] - 1:,} of <{tag}>; make it smaller"
            )
        if tag == "object":
            attributes[LINE] = str(parser.CurrentLineNumber)
        builder.start(tag, attributes)

    builder, open_tags, counts = TreeBuilder(), list[str](), Counter[str]()
    # An editor that puts a byte order mark first leaves the declaration as it was.
    parser = expat.ParserCreate(None if data.startswith(b"<") else "UTF-8")
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: builder.end(open_tags.pop())
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse_entity
    parser.Parse(data.lstrip(), True)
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
    layer.update(_image(element))
    for data in element.findall("data"):
        chunks = [_node(chunk, data=_cells(chunk, data)) for chunk in data.findall("chunk")]
        layer.update(data.attrib, data=_cells(data, data), chunks=chunks)
    return layer


def _cells(holder: Element, data: Element) -> str | list[str]:
    text = (holder.text or "").strip()
    if data.get("encoding"):
        return text
    return [tile.get("gid", "0") for tile in holder.findall("tile")]


def _object(element: Element) -> Node:
    node = _node(element)
    for shape in element:
        if shape.tag in ("polygon", "polyline"):
            pairs = (point.split(",") for point in shape.attrib["points"].split())
            node[shape.tag] = [{"x": x, "y": y} for x, y in pairs]
        elif shape.tag in ("point", "text"):
            node[shape.tag] = True
    return node


def _template(element: Element) -> Node:
    converters = {"tileset": _tileset, "object": _object}
    return {child.tag: converters[child.tag](child) for child in element if child.tag in converters}


def _tileset(element: Element) -> Node:
    tiles = [
        _node(tile, animation=[it.attrib for it in tile.findall("animation/frame")], **_image(tile))
        for tile in element.findall("tile")
    ]
    wang_sets = [_wang_set(wang_set) for wang_set in element.findall("wangsets/wangset")]
    offset = {offset.tag: offset.attrib for offset in element.findall("tileoffset")}
    return _node(element, tiles=tiles, wangsets=wang_sets, **offset, **_image(element))


def _image(parent: Element) -> Node:
    image = parent.find("image")
    if image is None:
        return {}
    source, stored = image.get("source", ""), "".join(image.findtext("data", "").split())
    return {
        "image": source or stored,
        IS_STORED: not source,
        "transparentcolor": image.get("trans"),
    }


def _wang_set(element: Element) -> Node:
    tiles = [
        _node(tile, wangid=tile.attrib["wangid"].split(",")) for tile in element.findall("wangtile")
    ]
    return {
        "colors": [_node(colour) for colour in element.findall("wangcolor")],
        "wangtiles": tiles,
    }
