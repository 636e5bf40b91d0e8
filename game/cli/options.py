"""The arguments that several commands share."""

import os
from pathlib import Path
from typing import Annotated, get_args

from typer import Argument, Option

from game.content.names import unknown
from game.content.ruler_files import built_in_rulers
from game.content.zips.cache import mod_folder
from game.content.zips.names import is_a_zip
from game.errors import InputError
from game.storage.one_run import OneRunSettings
from game.storage.settings import Settings
from game.text import LANGUAGES, use_language

_RENDERERS = dict.fromkeys(get_args(Settings.model_fields["renderer"].annotation))

GameName = Annotated[
    str, Argument(metavar="GAME", help="A built-in level's id, a Tiled map or a save.")
]
LevelName = Annotated[str, Argument(metavar="LEVEL", help="A built-in level's id or a Tiled map.")]
Seed = Annotated[int, Option(min=0, max=2**63, help="The same seed plays the same way.")]
Difficulty = Annotated[str, Option(metavar="easy|normal|hard", help="A save keeps its own.")]
Mods = Annotated[
    list[Path] | None,
    Option(
        "--mod",
        metavar="DIR|ZIP",
        help="A mod's folder or zip; repeat for more. A save keeps its own.",
        callback=lambda paths: paths and [*map(mod_folder, paths)],
    ),
]
ModFolder = Annotated[Path, Argument(metavar="DIR", help="A mod's folder.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON value and nothing else.")]
Language = Annotated[str | None, Option(metavar="|".join(LANGUAGES), help="For this run only.")]
Renderer = Annotated[str | None, Option(metavar="|".join(_RENDERERS), help="For this run only.")]
Ruler = Annotated[
    str,
    Option(
        metavar="NAME|FILE.yaml",
        help=f"Who plays the crown: {', '.join(built_in_rulers())}, a mod's ruler or a ruler file.",
    ),
]


def check_mod_folder(folder: Path) -> None:
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
        advice = "unpack the zip, and give that" if is_a_zip(folder) else "give a mod's folder"
        raise InputError(folder, f"is not a folder; {advice}")


def check_renderer(renderer: str | None) -> None:
    if renderer is not None and renderer not in _RENDERERS:
        raise InputError("--renderer", unknown(renderer, _RENDERERS))


def with_renderer(settings: Settings, renderer: str | None) -> Settings:
    return OneRunSettings.over(settings, renderer) if renderer else settings


def speak(language: str | None) -> None:
    if language and language not in LANGUAGES:
        raise InputError("--language", unknown(language, LANGUAGES))
    use_language(language or "")
