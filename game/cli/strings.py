"""`goldmarch strings`."""

import json
import re
from dataclasses import asdict
from typing import Annotated

from typer import Option

from game.cli.options import AsJson, ModFolder, Mods, check_mod_folder
from game.content.names import unknown
from game.errors import InputError
from game.text import LANGUAGES


def strings(
    folder: ModFolder,
    language: Annotated[str, Option(metavar="|".join(LANGUAGES), help="The language to add.")],
    mods: Mods = None,
    as_json: AsJson = False,
) -> None:
    """Write or update a mod's translation file."""
    from game.modding.translations import update_catalogue

    if not (match := re.fullmatch(r"([a-z]{2,3})([_-][a-z]{2})?", language.strip().lower())):
        raise InputError("--language", unknown(language, LANGUAGES))
    check_mod_folder(folder)
    tally = update_catalogue(folder, match[1], mods or ())
    lines = [
        f"Wrote {tally.path}: {tally.untranslated} of {tally.texts} texts are still to translate."
    ]
    if tally.obsolete:
        lines.append(f"Kept at its end, as comments: {tally.obsolete} whose text is gone.")
    if match[1] not in LANGUAGES:
        lines.append(f"The game will not show it, since it has only: {', '.join(LANGUAGES)}.")
    print(json.dumps(asdict(tally) | {"path": str(tally.path)}) if as_json else "\n".join(lines))
