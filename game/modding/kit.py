"""Writes the Tiled project, templates and editor schemas for some content into a folder."""

import io
import json
import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image

from game.content.catalogue import Content
from game.content.levels.placing import PLACE, REGION
from game.content.mods import load_content
from game.content.needs import with_needs
from game.content.realm.catalogue import RealmContent
from game.content.realm.files import load_realm_content
from game.content.realm.placing import CHARTED, HOME_GATE, LORD, MIST
from game.errors import InputError
from game.modding.object_pictures import TILE, object_pictures
from game.modding.schemas import realm_schema_file, schema_files
from game.modding.tiled_project import OBJECT_TYPES, PROJECT, renewed_project
from game.modding.tiled_types import property_types
from game.modding.tilesets import REALM_TILESETS
from game.render.sprites.sheet_registry import SheetRegistry
from game.storage.files import fit_for_a_file, write_atomically
from game.tiled.documents import blaming, kind_of, read_xml

_OBJECTS = "tilesets/objects.tsx"


def refresh_kit(mod: Path) -> list[Path]:
    mods = with_needs([mod])
    return write_kit(mod, load_content(mods), load_realm_content(mods), mods=mods)


def write_kit(
    folder: Path,
    content: Content,
    realm_content: RealmContent,
    *,
    mods: Sequence[Path] = (),
    portable: bool = False,
) -> list[Path]:
    """Write the kit, and return the changed files. A `portable` kit runs `goldmarch` from PATH."""
    pictures = object_pictures(content, SheetRegistry(mods or [folder], content))
    files = type_files(folder, content, realm_content, portable=portable) | _object_files(
        folder, pictures
    )
    files |= {
        name: it for name, it in _realm_files(realm_content).items() if not (folder / name).exists()
    }
    return write_changed(folder, files)


def write_changed(folder: Path, files: dict[str, bytes]) -> list[Path]:
    """Write those of the files that are missing or different, and return them."""
    changed = _differing(folder, files)
    for path in changed:
        write_atomically(path, files[path.relative_to(folder).as_posix()])
    return changed


def is_stale(folder: Path, content: Content, realm_content: RealmContent) -> bool:
    """Whether the kit is out of date.

    The realm's schema is compared in place of the enums, since Tiled reformats the project.
    """
    if not (folder / PROJECT).exists():
        return False
    try:
        types = _tiled_files(folder, content, realm_content, portable=True)[OBJECT_TYPES]
    except InputError:  # a refresh says what is wrong with it
        return True
    return bool(_differing(folder, {OBJECT_TYPES: types} | realm_schema_file(realm_content)))


def type_files(
    folder: Path, content: Content, realm_content: RealmContent, *, portable: bool
) -> dict[str, bytes]:
    tiled = _tiled_files(folder, content, realm_content, portable=portable)
    return tiled | schema_files(content, realm_content)


def _tiled_files(
    folder: Path, content: Content, realm_content: RealmContent, *, portable: bool
) -> dict[str, bytes]:
    ours = property_types(content, realm_content)
    gone = _pictured_classes(folder) - {it["name"] for it in ours}
    project, object_types = renewed_project(folder, ours, gone, portable=portable)
    return {
        PROJECT: f"{json.dumps(project, indent=1, sort_keys=True)}\n".encode(),
        OBJECT_TYPES: _xml(object_types),
    }


def _pictured_classes(folder: Path) -> set[str]:
    """The classes that the game has ever added to the object tileset."""
    with blaming(path := folder / _OBJECTS):
        tiles = read_xml(path).findall("tile") if path.exists() else []
    return {
        kind_of(tile.attrib)
        for tile in tiles
        if any(it.get("source", "").startswith("objects/") for it in tile.findall("image"))
    }


def _differing(folder: Path, files: dict[str, bytes]) -> list[Path]:
    paths = {folder / name: data for name, data in files.items()}
    return [
        it
        for it, data in paths.items()
        if not (os.access(it, os.R_OK) and it.is_file() and it.read_bytes() == data)
    ]


def _object_files(folder: Path, pictures: dict[str, Image.Image]) -> dict[str, bytes]:
    """The object tileset and templates.

    Maps refer to tiles by number, so the tileset only grows. A template is written once.
    """
    empty = Element("tileset", version="1.8", name="objects", columns="0", objectalignment="center")
    with blaming(path := folder / _OBJECTS):
        root = read_xml(path) if path.exists() else empty
        tiles = root.findall("tile")
        ids = {kind_of(tile.attrib): int(tile.attrib["id"]) for tile in reversed(tiles)}
        fresh = count(max((int(tile.attrib["id"]) for tile in tiles), default=-1) + 1)
    files, templates = (
        {},
        {PLACE: _template(PLACE, (0, 0)), REGION: _template(REGION, (6 * TILE,) * 2)},
    )
    for name, picture in pictures.items():
        data, source = io.BytesIO(), f"objects/{_file_name(name)}.png"
        picture.quantize(dither=Image.Dither.NONE).save(data, "PNG")
        files[f"tilesets/{source}"] = data.getvalue()
        if name not in ids:
            ids[name] = next(fresh)
            SubElement(
                SubElement(root, "tile", id=str(ids[name]), type=name), "image", source=source
            )
        templates[name] = _template(name, picture.size, ids[name] + 1)
    for name, template in templates.items():
        if not (folder / (file := f"templates/{_file_name(name)}.tx")).exists():
            files[file] = template
    width, height = (str(max(it.size[axis] for it in pictures.values())) for axis in (0, 1))
    root.attrib.update(tilewidth=width, tileheight=height, tilecount=str(len(root.findall("tile"))))
    return files | {_OBJECTS: _xml(root)}


def _realm_files(realm_content: RealmContent) -> dict[str, bytes]:
    """The realm's kit files. Each is written once, so that the modder may edit it."""
    templates = {
        name: _template(name, (0, 0)) for name in (LORD, HOME_GATE, *realm_content.artefacts)
    }
    templates[MIST] = _template(MIST, (5 * TILE,) * 2, shape="ellipse")
    templates[CHARTED] = _template(CHARTED, (8 * TILE,) * 2)
    files = {f"templates/realm/{_file_name(name)}.tx": it for name, it in templates.items()}
    return files | {f"tilesets/{it.name}": it.read_bytes() for it in REALM_TILESETS}


def _file_name(kind: str) -> str:
    if not fit_for_a_file(kind):
        raise InputError(
            repr(kind),
            "cannot be the name of a building, a unit or an artefact; use letters, digits and `_`",
        )
    return fit_for_a_file(kind)


def _template(kind: str, size: tuple[int, int], gid: int = 0, shape: str = "") -> bytes:
    root = Element("template")
    if gid:
        SubElement(root, "tileset", firstgid="1", source=f"../{_OBJECTS}")
    numbers = {"gid": gid, "width": size[0], "height": size[1]}
    thing = SubElement(
        root, "object", {"type": kind} | {k: str(it) for k, it in numbers.items() if it}
    )
    if shape or not size[0]:
        SubElement(thing, shape or "point")
    return _xml(root)


def _xml(root: Element) -> bytes:
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()
