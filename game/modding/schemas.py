"""JSON Schemas of the YAML files, for completion in editors."""

import ast
import inspect
import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from game.content import buildings, level, magic, tuning, units
from game.content.catalogue import Content
from game.content.fields import adapter_of
from game.content.mission import Mission
from game.content.mods import Manifest
from game.content.units import Role

_DRAFT = "https://json-schema.org/draft/2020-12/schema"


def schema_files(content: Content) -> dict[str, bytes]:
    mission, data, manifest = map(_described, (Mission, Content, Manifest))
    monsters = list(content.units_with(Role.MONSTER))
    for key, names in (("buildable", content.buildings), ("spells", content.spells)):
        mission["properties"][key]["anyOf"][0]["items"]["enum"] = list(names)
    mission["properties"]["roster"]["items"]["enum"] = monsters
    for band in ("Wave", "Band"):
        mission["$defs"][band]["properties"]["units"]["propertyNames"] = {"enum": monsters}
    for table in (data, *data["$defs"].values()):
        table.pop("required", None)  # a mod names only what it changes
        table.get("properties", {}).pop("variant_of", None)
    for key, table in data["properties"].items():
        if "additionalProperties" in table:
            table["properties"] = dict.fromkeys(
                getattr(content, key), table["additionalProperties"]
            )
    schemas = {"mission": mission, "data": data, "mod": manifest}
    return {
        f"schemas/{name}.json": json.dumps({"$schema": _DRAFT, **it}, indent=1).encode() + b"\n"
        for name, it in schemas.items()
    }


def _described(kind: type) -> dict[str, Any]:
    schema = adapter_of(kind).json_schema()
    tables = {**schema.get("$defs", {}), kind.__name__: schema}
    for table, key, words in _docstrings():
        if table in tables:
            tables[table]["properties"][key]["description"] = words
    return schema


def _docstrings() -> Iterator[tuple[str, str, str]]:
    """Of each field of a definition. Python keeps none, so they are read from the source."""
    for module in (buildings, level, magic, tuning, units):
        for table in ast.parse(inspect.getsource(module)).body:
            for field, after in pairwise(table.body) if isinstance(table, ast.ClassDef) else ():
                match table, field, after:
                    case (
                        ast.ClassDef(name=name),
                        ast.AnnAssign(target=ast.Name(id=key)),
                        ast.Expr(value=ast.Constant(value=str(words))),
                    ):
                        yield name, key, words
