"""Renews a mod's Tiled project and object types, and keeps what the modder has added to them.

Tiled 1.8 takes the classes of objects from the object types file. Later versions take them from
the project, but first replace each with its namesake in that file, and stop naming the file when
they next save the project. So both files must say the same, drop-downs included.
"""

import json
import sys
from collections.abc import Collection
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game import limits
from game.content.levels.properties import NOTES
from game.content.names import plain
from game.modding.tiled_types import TiledType
from game.tiled.documents import blaming, is_true, read_xml

PROJECT, OBJECT_TYPES = "goldmarch.tiled-project", "tilesets/objecttypes.xml"
PLAY = "Play in Goldmarch"
_ARGUMENTS = "play --watch %mapfile"


def renewed_project(
    folder: Path, ours: list[TiledType], gone: Collection[str], *, portable: bool
) -> tuple[dict[str, Any], Element]:
    """The project and its object types. `gone` are the classes that the data no longer has."""
    with blaming(path := folder / PROJECT):
        old = json.loads(limits.read_bytes(path)) if path.exists() else {}
        types = {it["name"]: it for it in old.get("propertyTypes", []) if it["name"] not in gone}
        is_in_use = not old or old.get("objectTypesFile") == OBJECT_TYPES
        listed = _read_object_types(folder / OBJECT_TYPES) if is_in_use else {}
        ids = count(max((int(it.get("id", 0)) for it in types.values()), default=0) + 1)
        root = Element("objecttypes")
        for new in ours:
            before, twin = types.get(new["name"], {}), listed.pop(new["name"], None)
            members = [*before.get("members", ()), *_members_of(twin)]
            types[new["name"]] = _with_own(new, members) | {"id": before.get("id") or next(ids)}
            if "object" in new.get("useAs", ()):
                _add_object_type(root, types[new["name"]])
        root.extend(it for name, it in listed.items() if name not in gone)
        return {
            "folders": ["."],
            **old,
            "commands": _commands(old.get("commands", []), portable=portable),
            "objectTypesFile": old.get("objectTypesFile") or OBJECT_TYPES,
            "propertyTypes": list(types.values()),
        }, root


def _with_own(new: TiledType, members: list[dict[str, Any]]) -> TiledType:
    """A class with the modder's own members. An object may have none but notes."""
    if "members" not in new:
        return new
    is_free, taken = "object" not in new["useAs"], {it["name"] for it in new["members"]}
    own = {
        it["name"]: it
        for it in members
        if it["name"] not in taken and (is_free or plain(it["name"]).startswith(NOTES))
    }
    return new | {"members": [*new["members"], *own.values()]}


def _read_object_types(path: Path) -> dict[str, Element]:
    with blaming(path):
        return {it.attrib["name"]: it for it in read_xml(path)} if path.exists() else {}


def _members_of(object_type: Element | None) -> list[dict[str, Any]]:
    members = []
    for each in () if object_type is None else object_type.findall("property"):
        kind, text = each.get("type", "string"), each.get("default", "")
        value = is_true(text) if kind == "bool" else text
        member = {"name": each.attrib["name"], "type": kind, "value": value}
        enum = each.get("propertytype")
        members.append(member | ({"propertyType": enum} if enum else {}))
    return members


def _add_object_type(root: Element, kind: TiledType) -> None:
    element = SubElement(root, "objecttype", name=kind["name"], color=f"#{kind['color'][3:]}")
    for member in kind["members"]:
        value, enum = member.get("value", ""), member.get("propertyType")
        SubElement(
            element,
            "property",
            {"name": member["name"], "type": member.get("type", "string")}
            | ({"propertytype": enum} if enum else {})
            | {"default": value if isinstance(value, str) else json.dumps(value)},
        )


def _commands(old: list[dict[str, Any]], *, portable: bool) -> list[dict[str, Any]]:
    program, *arguments = ["goldmarch"] if portable else _this_program()
    call = {"command": program, "arguments": " ".join([*arguments, _ARGUMENTS])}
    usual = {
        "name": PLAY,
        "workingDirectory": "%mappath",
        "shortcut": "F5",
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
    }
    commands = {it["name"]: it for it in old}
    return list((commands | {PLAY: usual | commands.get(PLAY, {}) | call}).values())


def _this_program() -> list[str]:
    """The command that starts the game. A bundle's executable is the game, and not a Python."""
    return [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "game"]
