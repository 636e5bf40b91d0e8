"""JSON Schemas of the YAML files, for completion in editors and for the reference."""

import json
from typing import Any

from game.content.campaigns.campaign import Campaign
from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.content.levels.mission import Mission
from game.content.merging import REMOVE, VARIANT_OF, content_tables
from game.content.mods import Manifest
from game.content.realm.catalogue import RealmContent
from game.content.realm.level import Tale
from game.content.rulers import RulerType
from game.modding.docstrings import described_schema

_DRAFT = "https://json-schema.org/draft/2020-12/schema"
_FORMATS: dict[str, type] = {
    "mod": Manifest,
    "mission": Mission,
    "campaign": Campaign,
    "data": Content,
    "ruler": RulerType,
    "tale": Tale,
    "realm": RealmContent,
}
"""The definition of each kind of file, by the name of its schema and of its reference page."""


def whole_schemas(content: Content) -> dict[str, dict[str, Any]]:
    """The schemas by name. They still say which keys a new definition needs."""
    schemas = {name: described_schema(kind) for name, kind in _FORMATS.items()}
    _add_variants_and_removal(schemas["data"], content)
    return schemas


def schema_files(content: Content, realm_content: RealmContent) -> dict[str, bytes]:
    schemas = whole_schemas(content)
    mission, monsters = schemas["mission"], list(content.units_with(Role.MONSTER))
    for key, names in (("buildable", content.buildings), ("spells", content.spells)):
        mission["properties"][key]["anyOf"][0]["items"]["enum"] = list(names)
    mission["properties"]["roster"]["items"]["enum"] = monsters
    for band in ("Wave", "Band"):
        mission["$defs"][band]["properties"]["units"]["propertyNames"] = {"enum": monsters}
    _for_changes(schemas["data"], content)
    schemas["ruler"]["properties"]["build"]["items"]["enum"] = [
        name for name, it in content.buildings.items() if not (it.wall or it.lair)
    ]
    _for_changes(schemas["realm"], realm_content)
    return _as_files(schemas)


def realm_schema_file(realm_content: RealmContent) -> dict[str, bytes]:
    schema = described_schema(RealmContent)
    _for_changes(schema, realm_content)
    return _as_files({"realm": schema})


def _as_files(schemas: dict[str, dict[str, Any]]) -> dict[str, bytes]:
    return {
        f"schemas/{name}.json": json.dumps({"$schema": _DRAFT, **it}, indent=1).encode() + b"\n"
        for name, it in schemas.items()
    }


def _for_changes(schema: dict[str, Any], definitions: Content | RealmContent) -> None:
    """Adapt a schema for mods: make every field optional, and suggest the existing ids."""
    for table in (schema, *schema["$defs"].values()):
        table.pop("required", None)
    for key, table in schema["properties"].items():
        if entry := table.get("additionalProperties"):
            table["properties"] = dict.fromkeys(getattr(definitions, key), entry)


def _add_variants_and_removal(schema: dict[str, Any], content: Content) -> None:
    """These keys are used up when the files are merged, so no definition has them as fields."""
    lists = {}
    for table in content_tables():
        ids = {"type": "string", "examples": list(getattr(content, table))}
        about = f"The ids to take out of `{table}`."
        lists[table] = {"type": "array", "items": ids, "description": about}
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
