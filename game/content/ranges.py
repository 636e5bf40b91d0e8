"""The range of a number in the files of a mod or a level.

A save carries its definitions, and must open whatever the release that wrote it allowed. So a
field's own type says what a save may hold, and its `Range` applies only when files are read.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticKnownError, core_schema

FROM_FILES = {"from_files": True}
"""The validation context in which ranges apply."""


@dataclass(frozen=True, kw_only=True)
class Range:
    """Narrows a number type when files are read, as in `Annotated[Count, Range(most=20)]`."""

    least: float | None = None
    most: float | None = None

    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        # Run before the type's wider bounds, so that an error names the tighter limit.
        return core_schema.with_info_before_validator_function(self._check, handler(kind))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        described = handler(schema)
        if self.least is not None:
            described.pop("exclusiveMinimum", None)
            described["minimum"] = self.least
        if self.most is not None:
            described["maximum"] = self.most
        return described

    def _check(self, value: object, info: ValidationInfo) -> object:
        if info.context == FROM_FILES and (number := _as_number(value)) is not None:
            if self.least is not None and number < self.least:
                raise PydanticKnownError("greater_than_equal", {"ge": self.least})
            if self.most is not None and number > self.most:
                raise PydanticKnownError("less_than_equal", {"le": self.most})
        return value


def _as_number(value: object) -> float | None:
    """A number in quotes counts. Anything else is left for the field's type to refuse."""
    if isinstance(value, str | bytes):
        with suppress(ValueError):
            return float(value)
    return value if isinstance(value, int | float) else None
