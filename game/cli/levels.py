"""`goldmarch levels`."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.cli.options import AsJson, Language, Mods, speak
from game.content.campaigns.inspection import inspect_campaign
from game.content.levels.files import REALM, built_in_levels, is_a_realm, level_name, maps_of_mod
from game.content.mods import campaign_files, require_a_mod
from game.origins import by_origin
from game.text import _, mod_text

_Row = dict[str, str]


def levels(mods: Mods = None, language: Language = None, as_json: AsJson = False) -> None:
    """List the built-in levels and those of any mods, in an order in which they can be played."""
    speak(language)
    own = [
        {"id": it.id, "kind": it.kind, "name": _(level_name(it.path)), "path": str(it.path)}
        for it in built_in_levels()
    ]
    added = [row for mod in mods or () for row in _rows_of(mod, mods or ())]
    if as_json:
        print(json.dumps(own + added))
    else:
        print(*map(_line, own), *(f"{_line(it)}  ({it['path']})" for it in added), sep="\n")


def _line(row: _Row) -> str:
    return "{id:19} {kind:12}{name}".format(**row)


def _rows_of(mod: Path, mods: Sequence[Path]) -> Iterator[_Row]:
    """Its campaigns' missions, and then its other levels."""

    def row(name: str, kind: str, path: Path) -> _Row:
        title = mod_text(mod, level_name(path))
        return {"id": name, "kind": kind, "name": title, "path": by_origin(str(path))}

    require_a_mod(mod)
    files = [inspect_campaign(it, mod, mods).playable() for it in campaign_files(mod)]
    for file in files:
        for mission in file.futures.in_playable_order():
            yield row(mission, "campaign", file.maps[mission]) | {"campaign": file.path.stem}
    listed = {it.resolve() for file in files for it in file.maps.values()}
    for path in (it for it in maps_of_mod(mod) if it.resolve() not in listed):
        yield row(path.stem, REALM if is_a_realm(path) else "level", path)
