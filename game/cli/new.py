"""`goldmarch new`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.cli.options import AsJson, check_mod_folder
from game.content.zips.names import is_a_zip


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder that is new, or empty.")],
    refresh: Annotated[
        bool,
        Option("--refresh", help="Only renew a mod's Tiled project, schemas and guide."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Start a mod, with a level and a realm to play and a Tiled project."""
    from game.modding.guide import FIRST_PAGE
    from game.modding.starter import FIRST_LEVEL, FIRST_REALM, refresh_mod, start_mod
    from game.modding.tiled_project import PLAY, PROJECT

    if refresh:
        if is_a_zip(folder):
            check_mod_folder(folder)
        changed = refresh_mod(folder)
        words = f"Renewed {len(changed)} files. If Tiled has the project open, open it again."
    else:
        start_mod(folder)
        words = (
            f"Made {folder}.\n"
            f"  Read:  {folder / FIRST_PAGE}\n"
            f"  Edit:  open {folder / PROJECT} in Tiled\n"
            f"  Play:  press F5 there ({PLAY}), or: goldmarch play --watch {folder / FIRST_LEVEL}\n"
            f"  Realm: {folder / FIRST_REALM} is a campaign of lords, to change in the same way\n"
            f"  Share: goldmarch pack {folder} --out {folder.resolve().name}.zip"
        )
    files = {
        "level": FIRST_LEVEL,
        "realm": FIRST_REALM,
        "project": Path(PROJECT),
        "guide": FIRST_PAGE,
    }
    paths = {"path": folder} | {key: folder / name for key, name in files.items()}
    print(json.dumps({key: str(path) for key, path in paths.items()}) if as_json else words)
