"""Brings the data of an older save up to today's format, one version at a time.

A field with a default needs no migration. For any other change, append a function here and add
a save of the new format to tests/fixtures. It is also given the snapshots of a recording, whose
`kingdom` has no `content` or `level`, and which have no `extras`.
"""

from collections.abc import Callable
from typing import Any
from zlib import crc32

Document = dict[str, Any]


def _to_format_2(document: Document) -> None:
    if "extras" not in document:
        return
    document["extras"]["playthrough"] = {"id": format_1_playthrough(document["summary"]["mission"])}
    if "kingdom" in document:
        document["extras"]["suspended"] = document["extras"].pop("errand", None)
    if "realm" in document:
        document["realm"]["content"] = document["realm"].pop("lore")
        _give_appointed_stewards_leave(document)


def format_1_playthrough(mission: str) -> str:
    """That format knew no playthroughs, so its saves of one level count as one."""
    return f"earlier-{crc32(mission.encode(errors='replace')):08x}"


def _give_appointed_stewards_leave(document: Document) -> None:
    """In format 1 every steward could spend gold."""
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
