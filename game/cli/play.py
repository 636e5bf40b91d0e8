"""`goldmarch play`."""

import secrets
from typing import TYPE_CHECKING, Annotated

import typer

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
from game.play.opening import open_game

if TYPE_CHECKING:
    from game.views.host import Host


def play(
    name: GameName,
    seed: Annotated[int | None, typer.Option(min=0, max=2**63, help="Random if left out.")] = None,
    difficulty: Difficulty = "normal",
    mods: Mods = None,
    language: Language = None,
    renderer: Renderer = None,
) -> None:
    """Go straight onto the map."""
    check_renderer(renderer)
    game = open_game(
        name, secrets.randbelow(10**6) if seed is None else seed, difficulty, mods or ()
    )

    def show_map(host: "Host") -> None:
        from game.views import flow

        host.settings = with_renderer(host.settings, renderer)
        flow.play(host, game)

    run_window(mods or (), show_map, language)
