"""JSON Schemas that take their descriptions from the docstrings of definitions."""

import ast
import inspect
import sys
from dataclasses import is_dataclass
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import DataclassField, DataclassSchema, EnumSchema

from game.content.fields import adapter_of

_FIELD, _ITSELF = "field", "__doc__"
_BOUNDS = {"le": "maximum", "lt": "exclusiveMaximum", "ge": "minimum", "gt": "exclusiveMinimum"}


def described_schema(kind: type) -> dict[str, Any]:
    """The schema of a definition. Its enums have `enumDescriptions`, which editors show."""
    return adapter_of(kind).json_schema(schema_generator=_Describer)


class _Describer(GenerateJsonSchema):
    def dataclass_field_schema(self, schema: DataclassField) -> JsonSchemaValue:
        """Note the field's name, since its key may be an alias."""
        return super().dataclass_field_schema(schema) | {_FIELD: schema["name"]}

    def dataclass_schema(self, schema: DataclassSchema) -> JsonSchemaValue:
        table, words = super().dataclass_schema(schema), _docstrings(schema["cls"])
        for field in table["properties"].values():
            _name_bounds(field)
            if about := words.get(field.pop(_FIELD)):
                field["description"] = about
        return _introduced(table, schema["cls"])

    def enum_schema(self, schema: EnumSchema) -> JsonSchemaValue:
        choice, words = super().enum_schema(schema), _docstrings(schema["cls"])
        if any(meanings := [words.get(it.name, "") for it in schema["members"]]):
            choice["enumDescriptions"] = meanings
        return _introduced(choice, schema["cls"])

    def field_title_should_be_set(self, schema: object) -> bool:
        """A title would only repeat the key."""
        return False


def _name_bounds(node: JsonSchemaValue) -> None:
    """pydantic leaves a narrowed bound under its own name, which no editor knows."""
    node |= {word: node.pop(short) for short, word in _BOUNDS.items() if short in node}
    for inner in (*node.get("anyOf", ()), node.get("items"), node.get("additionalProperties")):
        if isinstance(inner, dict):
            _name_bounds(inner)


def _introduced(schema: JsonSchemaValue, kind: type) -> JsonSchemaValue:
    """With the class's own docstring, which versions of pydantic treat differently."""
    schema.pop("description", None)
    about = _module_docstrings(kind.__module__)[kind.__name__][_ITSELF]
    return schema | {"description": about} if about else schema


def _docstrings(kind: type) -> dict[str, str]:
    """The docstring of each field or member of a class, inherited ones included."""
    own = (it for it in reversed(kind.__mro__) if it is kind or is_dataclass(it))
    return {
        name: words
        for it in own
        for name, words in _module_docstrings(it.__module__).get(it.__name__, {}).items()
    }


@cache
def _module_docstrings(module: str) -> dict[str, dict[str, str]]:
    """By class and field. Python drops them, so they are read from the source, which a bundle has.

    pydantic's `use_attribute_docstrings` would read it at each start of the game, and skips enums.
    """
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {it.name: _under_fields(it) for it in tree.body if isinstance(it, ast.ClassDef)}


def _under_fields(table: ast.ClassDef) -> dict[str, str]:
    found = {_ITSELF: ast.get_docstring(table) or ""}
    for pair in pairwise(table.body):
        match pair:
            case (
                ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]),
                ast.Expr(value=ast.Constant(value=str(words))),
            ):
                found[name] = words
    return {name: " ".join(words.split()) for name, words in found.items()}
