"""`goldmarch replay`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.graphics import run_window
from game.cli.options import AsJson, Language, Renderer, check_renderer, with_renderer
from game.content.levels.files import built_in_levels, find_level, is_a_realm
from game.errors import InputError
from game.play.opening import open_playback
from game.play.playback import Playback
from game.storage.codec import state_hash
from game.storage.recording import Recording, this_build
from game.storage.saves import looks_like_a_save

if TYPE_CHECKING:
    from game.views.window import GameWindow


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A recording, or any save.")],
    verify: Annotated[
        bool, typer.Option("--verify", help="Play it without graphics, and compare the end.")
    ] = False,
    language: Language = None,
    renderer: Renderer = None,
    as_json: AsJson = False,
) -> None:
    """Show a recorded game, with a timeline."""
    if as_json and not verify:
        raise InputError("--json", "there is nothing to print without --verify")
    check_renderer(renderer)
    _refuse_a_level(file)
    playback = open_playback(file)
    if verify:
        raise typer.Exit(0 if _verify(playback, file, as_json) else 1)

    def show(window: "GameWindow") -> None:
        window.settings = with_renderer(window.settings, renderer)
        window.navigator.watch_replay(playback)

    run_window((), show, language)


def _refuse_a_level(file: Path) -> None:
    is_built_in = any(it.id == str(file) for it in built_in_levels()) and not file.exists()
    if is_built_in or (file.suffix.lower() in (".tmx", ".tmj") and not looks_like_a_save(file)):
        kind = "realm" if is_a_realm(find_level(str(file))) else "level"
        raise InputError(file, f"is a {kind}, and a recording of a kingdom's game is needed here")


def _verify(playback: Playback, file: Path, as_json: bool) -> bool:
    while not playback.is_over:
        playback.step()
    reached, recorded = state_hash(playback.world), state_hash(playback.recorded.world)
    report = {"tick": playback.world.tick, "state_hash": reached, "ok": reached == recorded}
    print(
        json.dumps(report) if as_json else "\n".join(f"{key:16}{it}" for key, it in report.items())
    )
    if reached != recorded:
        cause = _why_it_differs(playback.recorded.extras.recording)
        print(f"goldmarch: {file}: does not end as recorded: {cause}", file=sys.stderr)
    return reached == recorded


def _why_it_differs(recording: Recording) -> str:
    if others := [it for it in recording.made_by if it != this_build()]:
        return (
            f"it was played by {', '.join(others)}, and this is {this_build()}; the same commands "
            "can play differently on another release or processor, so it cannot be verified here"
        )
    return "the file or the game's rules have been changed"
