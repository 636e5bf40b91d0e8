"""Brings the data of an older save up to today's format, one version at a time.

Only this package knows the shapes of older saves. A new field with a default needs no migration.
For any other change, append a function to `MIGRATIONS` and add a save of the new format to
tests/fixtures. A migration is also given the snapshots of a recording. These have no `extras`,
and their state has no content or level; a kingdom's comes with `lent_content`, in today's shape.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.storage.migrations.documents import Document
from game.storage.migrations.format_2 import slot_of_format_1, summary_to_format_2, to_format_2

__all__ = ["MIGRATIONS", "Document", "current_format", "migrate", "migrate_summary", "older_slot"]

MIGRATIONS: list[Callable[[Document], None]] = [to_format_2]
"""The first turns format 1 into format 2, in place, and so on."""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def migrate(document: Document) -> None:
    """Raises ValueError if the document is not of the format that it claims."""
    for migration in MIGRATIONS[document["format"] - 1 :]:
        with _parts_required():
            migration(document)
        document["format"] += 1


def migrate_summary(summary: Document, version: int) -> Document:
    """A summary in today's shape, for the list of saves, which reads nothing else of a file.

    Raises ValueError if it is not of that format.
    """
    with _parts_required():
        return summary_to_format_2(summary) if version == 1 else summary


def older_slot(name: str) -> str:
    """The slot that an older release meant by a file's name. Any other name is left as it is."""
    return slot_of_format_1(name)


@contextmanager
def _parts_required() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("a part is missing") from error
