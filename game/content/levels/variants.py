"""Makes a kind of its own for each map object that overrides its kind's numbers."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from pydantic import ValidationError

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.overrides import Keys, Numbers, varied
from game.content.definitions.units import UnitType
from game.content.levels.properties import PropertyReader
from game.content.levels.report import Report
from game.content.mistakes.values import shown, value_words
from game.tiled.model import MapObject

_MOST_VARIANTS = 500


class Variants:
    def __init__(
        self,
        content: Content,
        kinds: Mapping[str, UnitType | BuildingType],
        properties: PropertyReader,
        report: Report,
    ) -> None:
        self._kinds, self._properties, self._report = kinds, properties, report
        self._numbers: dict[str, Numbers] = {}
        self._names: dict[tuple[object, ...], str] = {}
        self.content = replace(
            content, units=dict(content.units), buildings=dict(content.buildings)
        )
        """The content, plus the variants made so far."""

    def kind_of(self, thing: MapObject, kind: str, others: Iterable[str]) -> str:
        """The id of an object's kind. `others` are its allowed properties that are not numbers."""
        if not thing.properties:
            return kind
        if kind not in self._numbers:
            self._numbers[kind] = Numbers(self._kinds[kind])
        numbers, others = self._numbers[kind], list(others)
        known = dict.fromkeys([*numbers.short_names, *numbers.by_name, *others])
        typed = {
            numbers.by_name[name]: _as_number(it)
            for name, it in self._properties.read(thing, known).items()
            if it is not None and name not in others
        }
        changes = {
            keys: it for keys, it in typed.items() if it != numbers.usual[keys] or it is True
        }
        key = kind, *sorted(map(repr, changes.items()))
        if changes and key not in self._names:
            self._names[key] = self._add(thing, kind, changes)
        return self._names.get(key, kind)

    def _add(self, thing: MapObject, kind: str, changes: Mapping[Keys, object]) -> str:
        name, usual = f"{kind}#{len(self._names) + 1}", self._kinds[kind]
        if len(self._names) >= _MOST_VARIANTS:
            self._report.problem(
                (
                    f"more than {_MOST_VARIANTS} objects differ in their numbers; "
                    "give more of them the same ones"
                ),
                thing,
            )
            return kind
        try:
            if isinstance(usual, UnitType):
                self.content.units[name] = varied(usual, kind, changes)
            else:
                self.content.buildings[name] = varied(usual, kind, changes)
        except ValidationError as error:
            for fault in error.errors():
                path, (cause, _, fix) = (
                    ".".join(map(str, fault["loc"])),
                    value_words(fault).partition("; "),
                )
                self._report.problem(
                    f"`{path}` cannot be {shown(fault['input'])}; {fix or cause}", thing
                )
            return kind
        return name


def _as_number(value: object) -> object:
    """Convert a number typed into a string property. Other values are returned for validation."""
    try:
        number = float(value) if isinstance(value, str | float) else None
    except ValueError:
        return value
    return value if number is None else int(number) if number.is_integer() else number
