"""Brings the data of an older save up to today's format, one version at a time.

A field with a default needs no migration. For any other change, append a function here and add
a save of the new format to tests/fixtures. It is also given the snapshots of a recording, whose
`kingdom` has no `content` or `level`, and which have no `extras`.
"""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]

MIGRATIONS: list[Callable[[Document], None]] = []
"""The first turns format 1 into format 2, in place, and so on."""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(document: Document) -> None:
    for migration in MIGRATIONS[document["format"] - 1 :]:
        migration(document)
        document["format"] += 1
