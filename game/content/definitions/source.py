"""The address of a definition."""

from typing import NamedTuple


class Source(NamedTuple):
    """Where a definition is: its table and its id."""

    table: str
    id: str
