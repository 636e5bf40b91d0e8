"""Brings the data of an older save up to today's format, one version at a time.

Only this package knows the shapes of older saves. A new field with a default needs no migration.
For any other change, append a function to `MIGRATIONS` and add a save of the new format to
tests/fixtures. A migration is also given the snapshots of a recording. These have no `extras`,
and their state has no content or level; a kingdom's comes with `lent_content`, in today's shape.
"""

from collections.abc import Callable

from game.storage.migrations.documents import Document
from game.storage.migrations.format_2 import format_1_playthrough, to_format_2

__all__ = ["MIGRATIONS", "Document", "current_format", "format_1_playthrough", "migrate"]

MIGRATIONS: list[Callable[[Document], None]] = [to_format_2]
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
