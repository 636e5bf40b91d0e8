"""`goldmarch generate`."""

import json
import os
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from typing import Annotated, Any
from zlib import crc32

from typer import Option

from game.cli.options import AsJson, Mods
from game.content.mods import load_content
from game.content.names import unknown
from game.content.needs import with_needs
from game.errors import InputError
from game.generate.documents import map_text, mission_text, scenario_of
from game.generate.recipe import LARGEST, LARGEST_SEED, SMALLEST, Recipe, choices
from game.generate.skirmish import make_skirmish
from game.modding.tilesets import KINGDOM_TILESETS
from game.storage.files import write_atomically

_COMMENTS = {".tmx": "<!-- {} -->\n", ".yaml": "# {}\n"}


def _one_of(field: str) -> Any:
    return Option(metavar="|".join(choices()[field]))


def generate(
    out: Annotated[Path, Option(metavar="MAP", help="The .tmx to write; its YAML goes beside it.")],
    size: Annotated[int | None, Option(min=SMALLEST, max=LARGEST, help="Tiles a side.")] = None,
    terrain: Annotated[str | None, _one_of("terrain")] = None,
    enemies: Annotated[str | None, _one_of("enemies")] = None,
    goal: Annotated[str | None, _one_of("goal")] = None,
    seed: Annotated[int | None, Option(min=0, max=LARGEST_SEED, help="By default, any.")] = None,
    code: Annotated[
        str | None, Option(help="A shared code. The options above change parts of it.")
    ] = None,
    force: Annotated[
        bool, Option("--force", help="Replace files that were edited, or not generated.")
    ] = False,
    mods: Mods = None,
    as_json: AsJson = False,
) -> None:
    """Write a random level as a Tiled map."""
    recipe = _recipe(code, size=size, terrain=terrain, enemies=enemies, goal=goal, seed=seed)
    if out.suffix.lower() != ".tmx":
        raise InputError(out, "the map's name must end in .tmx")
    beside = out.with_suffix(".yaml")
    for path in (out, beside):
        _check_replaceable(path, force=force)
    content = load_content(with_needs(mods or ()))
    skirmish = make_skirmish(recipe, content)
    scenario_of(skirmish, content)  # check that it loads before writing anything
    # Write the map first, so that an invalid file name leaves no tilesets behind.
    write_atomically(beside, _sealed(beside, mission_text(skirmish).encode()))
    tilesets = _copy_tilesets(out.parent)
    write_atomically(out, _sealed(out, map_text(skirmish, tilesets, beside.name).encode()))
    if as_json:
        print(json.dumps({"path": str(out), "code": recipe.code, **asdict(recipe)}))
    else:
        print(f"Wrote {out} and {beside.name}. Code {recipe.code}, seed {recipe.seed}.")


def _recipe(code: str | None, **options: Any) -> Recipe:
    given = {field: value for field, value in options.items() if value is not None}
    for field, keys in choices().items():
        if given.get(field, keys[0]) not in keys:
            raise InputError(f"--{field}", unknown(given[field], dict.fromkeys(keys)))
    return replace(Recipe.usual() if code is None else Recipe.from_code(code), **given)


def _sealed(path: Path, data: bytes) -> bytes:
    """The map with a checksum as its last line, by which later edits are detected."""
    words = f"Written by goldmarch generate, checksum {crc32(data):08x}"
    return data + _COMMENTS[path.suffix.lower()].format(words).encode()


def _check_replaceable(path: Path, *, force: bool) -> None:
    data = _read(path)
    body = b"".join(data.splitlines(keepends=True)[:-1]) if data else b""
    if data and not force and data != _sealed(path, body):
        cause = "was edited, or not written by this command; choose another name, or use --force"
        raise InputError(path, cause)


def _copy_tilesets(folder: Path) -> str:
    """Copy any missing tilesets beside the map, so that it works without this install."""
    shipped = {path.name: path.read_bytes() for path in KINGDOM_TILESETS}
    for number in count(1):
        place = folder / ("tilesets" if number == 1 else f"tilesets-{number}")
        if os.path.lexists(place) and not place.is_dir():
            continue
        found = {name: _read(place / name) for name in shipped}
        if all(data in (None, shipped[name]) for name, data in found.items()):
            break
    for name, data in shipped.items():
        if found[name] is None:
            write_atomically(place / name, data)
    return place.name


def _read(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise InputError(path, f"cannot be written ({error.strerror})") from error
