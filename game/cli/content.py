"""`goldmarch content`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import yaml
from typer import Argument

from game.cli.options import AsJson, Mods
from game.content.export import full_data, part_named, short_data
from game.content.merging import MergedData, content_tables
from game.content.mods import data_files, load_content, read_files
from game.content.names import plain, unknown
from game.content.needs import with_needs
from game.errors import InputError

_LINE_WIDTH = 100
_STOCK = "art", "sounds"


def content(
    name: Annotated[
        str | None,
        Argument(
            metavar="[ID]", help="One definition or table, or `art` or `sounds`; by default, all."
        ),
    ] = None,
    mods: Mods = None,
    as_json: AsJson = False,
) -> None:
    """Print the merged definitions, as YAML to copy into a mod."""
    mods = with_needs(mods or ())
    loaded = load_content(mods)
    data = full_data(loaded) if as_json else short_data(loaded, load_content())
    if name is not None:
        known = [*(it for table in content_tables() for it in data[table]), *data]
        match = name if name in known else {plain(it): it for it in known}.get(plain(name))
        if match is None and plain(name) in _STOCK:
            _print_stock(plain(name), mods, as_json=as_json)
            return
        if match is None:
            raise InputError("content", _why_unknown(name, known, mods))
        data = part_named(data, match)
    print(json.dumps(data) if as_json else _as_yaml(data))


def _print_stock(name: str, mods: Sequence[Path], *, as_json: bool) -> None:
    from game.modding.stock import LISTS

    shelves = LISTS[name](mods)
    if as_json:
        print(json.dumps({key: it.names for key, it in shelves.items()}))
    else:
        print(
            "\n\n".join(
                f"# For {it.use}.\n{_as_yaml({key: it.names})}" for key, it in shelves.items()
            )
        )


def _why_unknown(name: str, known: list[str], mods: Sequence[Path]) -> str:
    if removal := MergedData(read_files(mods, data_files)).removal_of(name):
        return f"`{name}` is removed in {removal.file}, line {removal.line}"
    words = unknown(name, (*_STOCK, *known))
    return words if "did you" in words else unknown(name, (*content_tables(), "rules", *_STOCK))


def _as_yaml(data: object) -> str:
    text = yaml.safe_dump(
        data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=_LINE_WIDTH
    )
    return text.rstrip()
