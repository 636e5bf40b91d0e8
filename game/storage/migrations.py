"""Brings the data of an older save up to today's format, one version at a time.

A field with a default needs no migration. For any other change, append a function here and add
a save of the new format to tests/fixtures. It is also given the snapshots of a recording, whose
`kingdom` has no `content` or `level`, and which have no `extras`.
"""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]


def _to_format_2(document: Document) -> None:
    """A steward now needs leave to spend gold. Those whom a player appointed keep theirs."""
    if "realm" not in document or "extras" not in document:
        return
    orders = document["extras"]["recording"]["orders"]
    appointed = {
        (str(it["arguments"]["castle"]), it["house"])
        for it in orders
        if it["name"] == "set_steward"
    }
    for number, stronghold in document["realm"]["strongholds"].items():
        stronghold["castle"]["may_spend_gold"] = (number, stronghold["house"]) in appointed


MIGRATIONS: list[Callable[[Document], None]] = [_to_format_2]
"""The first turns format 1 into format 2, in place, and so on."""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(document: Document) -> None:
    """Raises ValueError if the document is not of the format that it claims."""
    for migration in MIGRATIONS[document["format"] - 1 :]:
        try:
            migration(document)
        except (LookupError, TypeError, AttributeError) as error:
            raise ValueError("a part is missing") from error
        document["format"] += 1
