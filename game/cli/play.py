"""`goldmarch play`."""

import secrets
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.flags import Flags, parsed_flags
from game.cli.graphics import run_window
from game.cli.options import (
    Difficulty,
    GameName,
    Language,
    Mods,
    Renderer,
    check_renderer,
    with_renderer,
)
from game.content.levels.files import find_level
from game.errors import InputError
from game.play.opening import check_flags, names_a_realm, open_game, open_realm
from game.play.session import Session
from game.storage.saves import looks_like_a_save

if TYPE_CHECKING:
    from game.modding.watcher import Watcher
    from game.views.window import GameWindow


def play(
    name: GameName,
    seed: Annotated[int | None, typer.Option(min=0, max=2**63, help="Random if left out.")] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Start the level again whenever its files are saved.")
    ] = False,
    difficulty: Difficulty = "normal",
    mods: Mods = None,
    flags: Flags = None,
    language: Language = None,
    renderer: Renderer = None,
) -> None:
    """Go straight onto the map."""
    check_renderer(renderer)
    seed = secrets.randbelow(10**6) if seed is None else seed
    numbers = parsed_flags(flags)
    if numbers and names_a_realm(name):
        raise InputError("--flag", "a realm has no flags; leave this out")
    watcher, game = _watched(name, seed, difficulty, mods or [], numbers) if watch else (None, None)
    opener = open_realm if not game and names_a_realm(name) else partial(open_game, flags=numbers)
    opened = game or opener(name, seed, difficulty, mods or ())

    def show_map(window: "GameWindow") -> None:
        window.settings = with_renderer(window.settings, renderer)
        window.watcher = watcher
        window.navigator.begin(opened)

    run_window(mods or (), show_map, language)


def _watched(
    name: str, seed: int, difficulty: str, mods: list[Path], flags: dict[str, int]
) -> tuple["Watcher", Session]:
    from game.modding.watcher import Watcher

    if looks_like_a_save(path := find_level(name)):
        raise InputError(path, "is a saved game, and --watch needs a level")
    watcher = Watcher(path, mods, seed, difficulty, flags)
    if not (game := watcher.load()):
        raise InputError.of(watcher.problems)
    check_flags(flags, watcher.flag_names)
    return watcher, game
