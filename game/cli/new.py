"""`goldmarch new`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from game.cli.options import AsJson, check_mod_folder
from game.content.zips.names import is_a_zip


def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="A folder that is new, or empty.")],
    campaign: Annotated[
        bool,
        Option("--campaign", help="Start from a story of three missions instead."),
    ] = False,
    refresh: Annotated[
        bool,
        Option("--refresh", help="Only renew a mod's Tiled project, schemas and guide."),
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Start a mod, with a level and a realm to play and a Tiled project."""
    from game.modding import starter
    from game.modding.guide import FIRST_PAGE
    from game.modding.tiled_project import PLAY, PROJECT

    if campaign:
        files = {"level": starter.FIRST_MISSION, "campaign": starter.CAMPAIGN_FILE}
        more = f"Story: {folder / starter.CAMPAIGN_FILE}; to play it: goldmarch --mod {folder}"
    else:
        files = {"level": starter.FIRST_LEVEL, "realm": starter.FIRST_REALM}
        more = f"Realm: {folder / files['realm']} is a campaign of lords, to change in the same way"
    if refresh:
        if campaign:
            raise BadParameter(
                "it starts a new mod, so leave out --refresh", None, None, "--campaign"
            )
        if is_a_zip(folder):
            check_mod_folder(folder)
        changed = starter.refresh_mod(folder)
        words = f"Renewed {len(changed)} files. If Tiled has the project open, open it again."
    else:
        starter.start_mod(folder, starter.EXAMPLE_CAMPAIGN if campaign else starter.STARTER)
        watch = f"goldmarch play --watch {folder / files['level']}"
        words = (
            f"Made {folder}.\n"
            f"  Read:  {folder / FIRST_PAGE}\n"
            f"  Edit:  open {folder / PROJECT} in Tiled\n"
            f"  Play:  press F5 there ({PLAY}), or: {watch}\n"
            f"  {more}\n"
            f"  Share: goldmarch pack {folder} --out {folder.resolve().name}.zip"
        )
    files |= {"project": Path(PROJECT), "guide": FIRST_PAGE}
    paths = {"path": folder} | {key: folder / name for key, name in files.items()}
    print(json.dumps({key: str(path) for key, path in paths.items()}) if as_json else words)
