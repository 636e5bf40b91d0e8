"""`goldmarch` by itself."""

from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.graphics import run_window
from game.cli.options import Language, Mods, Renderer, check_renderer, with_renderer
from game.content.mods import load_content
from game.content.needs import with_needs

if TYPE_CHECKING:
    from game.views.window import GameWindow


def menu(
    context: typer.Context,
    mods: Mods = None,
    language: Language = None,
    renderer: Renderer = None,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Heroes choose for themselves, and every coin is walked home.

    Without a command, this opens the menu.
    """
    if show_version:
        print(version("goldmarch"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        check_renderer(renderer)
        if mods:
            load_content(with_needs(mods))  # a broken mod is reported before a window opens
        run_window(mods or (), partial(_show_title, renderer), language)
    elif mods or language or renderer:
        raise typer.BadParameter(
            f"put it after `{context.invoked_subcommand}`",
            param_hint="--mod" if mods else "--language" if language else "--renderer",
        )


def _show_title(renderer: str | None, window: "GameWindow") -> None:
    window.settings = with_renderer(window.settings, renderer)
    window.navigator.show_title()
