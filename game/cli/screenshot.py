"""`goldmarch screenshot`."""

import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from game.cli.flags import Flags, parsed_flags
from game.cli.graphics import open_hidden_window
from game.cli.options import (
    Difficulty,
    GameName,
    Language,
    Mods,
    Renderer,
    Seed,
    check_renderer,
    speak,
    with_renderer,
)
from game.cli.outputs import Force, check_picture_target, write_picture
from game.content.names import unknown
from game.errors import InputError
from game.play.game import Game
from game.play.opening import names_a_realm, open_game, open_realm
from game.play.realm_game import RealmGame
from game.render.camera import MAX_ZOOM, MIN_ZOOM
from game.render.realm.layers import RealmLayer
from game.rules.kingdom.queries.layers import Layer

if TYPE_CHECKING:
    from game.views.window import GameWindow

_SIDES = range(64, 8193)
_SETTLING_SECONDS = 10  # for the fog to lift
_WATCHED_TICKS = 15  # the last ticks are shown too, so that arrows fly and coins float


def screenshot(
    name: GameName,
    out: Annotated[Path, Option(metavar="PNG", help="Where the picture goes.")],
    ticks: Annotated[int, Option(min=0, help="Let the steward play this many first.")] = 0,
    days: Annotated[int, Option(min=0, help="The same, in a realm.")] = 0,
    size: Annotated[str, Option(metavar="WxH", help="In pixels.")] = "1280x720",
    layers: Annotated[str, Option(metavar=",".join(Layer), help="Map layers to show.")] = "",
    zoom: Annotated[float | None, Option(help=f"From {MIN_ZOOM} to {MAX_ZOOM}.")] = None,
    seed: Seed = 1,
    difficulty: Difficulty = "normal",
    mods: Mods = None,
    flags: Flags = None,
    language: Language = None,
    renderer: Renderer = None,
    force: Force = False,
) -> None:
    """Draw the game's screen into a file. This needs no display."""
    speak(language)
    check_renderer(renderer)
    is_a_realm, pixels = names_a_realm(name), _parse_size(size)
    shown = _parse_layers(layers, RealmLayer if is_a_realm else Layer)
    if zoom is not None and not MIN_ZOOM <= zoom <= MAX_ZOOM:
        raise InputError("--zoom", f"{zoom} is not between {MIN_ZOOM} and {MAX_ZOOM}")
    if ticks if is_a_realm else days:
        raise InputError(name, "a kingdom is played for `--ticks`, and a realm for `--days`")
    if is_a_realm and flags:
        raise InputError("--flag", "a realm has no flags; leave this out")
    check_picture_target(out, "screenshot", force=force)
    open_kingdom = partial(open_game, ruler="steward", flags=parsed_flags(flags))
    opener = open_realm if is_a_realm else open_kingdom
    game = opener(name, seed, difficulty, mods or ())
    window = open_hidden_window(pixels)
    from game.modding.shelf import find_moved_mods

    find_moved_mods(game, mods or ())
    window.settings = with_renderer(window.settings, renderer)
    if isinstance(game, RealmGame):
        _show_realm(window, game, days, shown, zoom)
    else:
        _show_kingdom(window, game, ticks, shown, zoom)
    write_picture(out, window.picture(), "screenshot")


def _show_kingdom(
    window: "GameWindow", game: Game, ticks: int, shown: list[str], zoom: float | None
) -> None:
    from game.views.screen_navigator import ScreenNavigator

    for _tick in range(ticks - _WATCHED_TICKS):
        if game.is_over:
            break
        game.step()
    view = ScreenNavigator(window).play_kingdom(game)
    for _tick in range(min(ticks, _WATCHED_TICKS)):
        view.picture.show(game.step(), game.news)
    window.settings.layers, view.ui.layers_shown = shown, bool(shown)
    view.camera.zoom = zoom or view.camera.zoom
    view.ui.pace.fraction = 1
    view.picture.seconds += _SETTLING_SECONDS


def _show_realm(
    window: "GameWindow", realm_game: RealmGame, days: int, shown: list[str], zoom: float | None
) -> None:
    """Show the realm's landscape or, given layers or a zoom, its map."""
    from game.views.screen_navigator import ScreenNavigator

    for _day in range(days):
        if not realm_game.is_over:
            realm_game.play_day("steward")
    view = ScreenNavigator(window).play_realm(realm_game)
    window.settings.realm_layers, view.ui.layers_shown = shown, bool(shown)
    view.ui.on_the_map, view.ui.hints_are_off = bool(shown or zoom), True
    view.camera.zoom = zoom or view.camera.zoom


def _parse_layers(text: str, known: Iterable[str]) -> list[str]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    for name in names:
        if name not in list(known):
            raise InputError("--layers", unknown(name, known))
    return names


def _parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})[x×](\d{1,9})", text.lower())
    if not match or any(int(side) not in _SIDES for side in match.groups()):
        cause = f"`{text}` is not WIDTHxHEIGHT, each from {_SIDES[0]} to {_SIDES[-1]}"
        raise InputError("--size", cause)
    return int(match[1]), int(match[2])
