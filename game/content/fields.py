"""The checked field types that definitions are made of."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from enum import StrEnum
from functools import cache
from typing import (
    Annotated,
    Any,
    Self,
    TypeVar,
    dataclass_transform,
)

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    TypeAdapter,
    with_config,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from game import limits
from game.content.names import plain
from game.content.ranges import Range

TICKS_PER_SECOND = 5
TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND

T = TypeVar("T")


def _not_a_flag(value: object) -> object:
    # pydantic would take `true` for 1.
    if isinstance(value, bool):
        raise ValueError("a number is needed here, not true or false; write one in digits")
    return value


def _not_a_crawl(pace: float) -> float:
    if 0 < pace < 0.01:
        raise ValueError("it is too slow to cross; give 0, which blocks, or at least 0.01")
    return pace


class Translatable:
    """Marks a field as text that a player reads, so that it is offered for translation."""


Text = Annotated[str, Translatable]


class _ListOrItem:
    def __get_pydantic_core_schema__(self, kind: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(
            lambda value: value if isinstance(value, list | tuple) else [value], handler(kind)
        )

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        described = handler(schema)
        return {"anyOf": [described, described["items"]]}


_NUMBER = BeforeValidator(_not_a_flag)

Whole = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER), _NUMBER]
Count = Annotated[int, Field(ge=0, le=limits.NUMBER), _NUMBER]
Positive = Annotated[int, Field(ge=1, le=limits.NUMBER), _NUMBER]
Percent = Annotated[int, Field(ge=0, le=100), _NUMBER]
Points = Annotated[float, Field(ge=-limits.NUMBER, le=limits.NUMBER), _NUMBER]
Amount = Annotated[float, Field(ge=0, le=limits.NUMBER), _NUMBER]
Factor = Annotated[float, Field(gt=0, le=1000), _NUMBER, Range(least=1e-6)]
Tiles = Annotated[float, Field(ge=0, le=512), _NUMBER]
Headcount = Annotated[int, Field(ge=0, le=limits.BAND), _NUMBER]
Few = Annotated[int, Field(ge=1, le=99), _NUMBER]
Pace = Annotated[float, Field(ge=0, le=10), _NUMBER, AfterValidator(_not_a_crawl)]
Percentage = Annotated[Count, Range(most=10_000)]
"""A percentage that may pass 100."""
Scaling = Annotated[Positive, Range(most=10_000)]
"""A percentage that may pass 100, and cannot be 0."""
Multiple = Annotated[Positive, Range(most=1000)]
Rank = Annotated[Positive, Range(most=1000)]
"""A hero's level."""
Capacity = Annotated[Positive, Range(most=limits.UNITS)]
Several = Annotated[tuple[T, ...], Field(min_length=1)]
OneOrMore = Annotated[tuple[T, ...], _ListOrItem()]
"""A list, whose brackets may be left out round a single item."""


@dataclass_transform(frozen_default=True, kw_only_default=True)
def definition(cls: type[T]) -> type[T]:
    """A frozen dataclass that refuses unknown keys.

    Saves carry their definitions, so a field added to one needs a default.
    """
    frozen = dataclass(frozen=True, kw_only=True)(cls)
    config = ConfigDict(
        extra="forbid", coerce_numbers_to_str=True, alias_generator=key_of, populate_by_name=True
    )
    return with_config(config)(frozen)


def key_of(field_name: str) -> str:
    """A field's key in YAML. One that is a Python keyword has a trailing underscore in the code."""
    return field_name.removesuffix("_")


def given_keys(value: Any) -> list[str]:
    """The keys of a definition whose values are not their defaults, in the order of its fields."""
    defaults = (
        (it.name, it.default if it.default_factory is MISSING else it.default_factory())
        for it in fields(value)
    )
    return [key_of(name) for name, default in defaults if getattr(value, name) != default]


class Choice(StrEnum):
    """An enum whose values may be typed in any case, and with stray spaces."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((each for each in cls if each == plain(value)), None)


adapter_of: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
