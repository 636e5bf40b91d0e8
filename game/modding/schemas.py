"""JSON Schemas of the YAML files, for completion in editors."""

import ast
import inspect
import json
from collections.abc import Iterable, Iterator
from itertools import pairwise
from types import ModuleType
from typing import Any

from game.content import rulers
from game.content.catalogue import Content
from game.content.definitions import (
    buildings,
    effects,
    families,
    magic,
    modifiers,
    prerequisites,
    statuses,
    tuning,
    units,
)
from game.content.definitions.units import Role
from game.content.fields import adapter_of
from game.content.levels import level
from game.content.levels import mission as kingdom_mission
from game.content.levels.mission import Mission
from game.content.merging import REMOVE, VARIANT_OF, content_tables
from game.content.mods import Manifest
from game.content.realm import castles, catalogue, hosts
from game.content.realm import level as realm_level
from game.content.realm import tuning as realm_tuning
from game.content.realm.catalogue import RealmContent
from game.content.realm.level import Tale
from game.modding.realm_notes import REALM_NOTES

_DRAFT = "https://json-schema.org/draft/2020-12/schema"
_KINGDOM_MODULES = (
    buildings,
    effects,
    families,
    level,
    magic,
    kingdom_mission,
    modifiers,
    prerequisites,
    statuses,
    tuning,
    units,
)
_REALM_MODULES = castles, hosts, realm_level, catalogue, realm_tuning
_BOUNDS = {"le": "maximum", "lt": "exclusiveMaximum", "ge": "minimum", "gt": "exclusiveMinimum"}


def schema_files(content: Content, realm_content: RealmContent) -> dict[str, bytes]:
    mission, data, manifest = (
        _described(it, _KINGDOM_MODULES) for it in (Mission, Content, Manifest)
    )
    tale, realm = (_described(it, _REALM_MODULES) for it in (Tale, RealmContent))
    monsters = list(content.units_with(Role.MONSTER))
    for key, names in (("buildable", content.buildings), ("spells", content.spells)):
        mission["properties"][key]["anyOf"][0]["items"]["enum"] = list(names)
    mission["properties"]["roster"]["items"]["enum"] = monsters
    for band in ("Wave", "Band"):
        mission["$defs"][band]["properties"]["units"]["propertyNames"] = {"enum": monsters}
    for name, table in {**realm["$defs"], RealmContent.__name__: realm}.items():
        for key, field in table.get("properties", {}).items():
            if words := REALM_NOTES.get(name, {}).get(key):
                field.setdefault("description", words)
    _for_changes(data, content)
    _add_variants_and_removal(data, content)
    _for_changes(realm, realm_content)
    ruler = _described(rulers.RulerType, [rulers])
    ruler["properties"]["build"]["items"]["enum"] = [
        name for name, it in content.buildings.items() if not (it.wall or it.lair)
    ]
    schemas = {
        "ruler": ruler,
        "mission": mission,
        "data": data,
        "mod": manifest,
        "realm": realm,
        "tale": tale,
    }
    return {
        f"schemas/{name}.json": json.dumps({"$schema": _DRAFT, **it}, indent=1).encode() + b"\n"
        for name, it in schemas.items()
    }


def _for_changes(schema: dict[str, Any], definitions: Content | RealmContent) -> None:
    """Adapt a schema for mods: make every field optional, and suggest the existing ids."""
    for table in (schema, *schema["$defs"].values()):
        table.pop("required", None)
        table.get("properties", {}).pop("variant_of", None)
    for key, table in schema["properties"].items():
        if entry := table.get("additionalProperties"):
            table["properties"] = dict.fromkeys(getattr(definitions, key), entry)


def _add_variants_and_removal(schema: dict[str, Any], content: Content) -> None:
    """These keys are used up when the files are merged, so no definition has them as fields."""
    lists = {}
    for table in content_tables():
        ids = {"type": "string", "examples": list(getattr(content, table))}
        lists[table] = {"type": "array", "items": ids}
        entry = schema["properties"][table]["additionalProperties"]
        if definition := schema["$defs"].get(entry.get("$ref", "").rpartition("/")[2]):
            about = "The id of a definition to start from. The other keys change it."
            definition["properties"][VARIANT_OF] = {**ids, "description": about}
    schema["properties"][REMOVE] = {
        "description": "The ids of definitions to take out of the game, by table.",
        "type": "object",
        "properties": lists,
        "additionalProperties": False,
    }


def _described(kind: type, modules: Iterable[ModuleType]) -> dict[str, Any]:
    schema = adapter_of(kind).json_schema()
    tables = {**schema.get("$defs", {}), kind.__name__: schema}
    for field in (it for table in tables.values() for it in table.get("properties", {}).values()):
        for each in (field, *field.get("anyOf", ())):  # pydantic leaves a narrowed bound's own name
            each |= {word: each.pop(short) for short, word in _BOUNDS.items() if short in each}
    for table, key, words in _docstrings(modules):
        if table in tables:
            tables[table]["properties"][key]["description"] = words
    return schema


def _docstrings(modules: Iterable[ModuleType]) -> Iterator[tuple[str, str, str]]:
    """The docstring of each definition's fields, read from the source since Python drops them."""
    for module in modules:
        for table in ast.parse(inspect.getsource(module)).body:
            for field, after in pairwise(table.body) if isinstance(table, ast.ClassDef) else ():
                match table, field, after:
                    case (
                        ast.ClassDef(name=name),
                        ast.AnnAssign(target=ast.Name(id=key)),
                        ast.Expr(value=ast.Constant(value=str(words))),
                    ):
                        for heir in (name, *_heirs(module, name)):
                            yield heir, key, words


def _heirs(module: ModuleType, name: str) -> list[str]:
    return [it.__name__ for it in getattr(module, name).__subclasses__()]
