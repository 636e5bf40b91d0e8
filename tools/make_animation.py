"""Films the steward at play, for the README: `python -m tools.make_animation`."""

import argparse
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from game.cli.graphics import open_hidden_window
from game.content.definitions.units import Role
from game.content.geometry import Point
from game.play.game import Game
from game.play.opening import open_game
from game.resources import MAPS, ROOT
from game.rules.kingdom.entities import FIRST_CROWN
from game.rules.kingdom.queries.survey import survey

if TYPE_CHECKING:
    from game.views.window import GameWindow

_WINDOW, _PICTURE = (1280, 720), (960, 540)
_FRAMES_PER_SECOND = 12.5
_QUALITY = 70
_FIGHT_TILES = 7
_FIGHTING_TICKS = 5  # A monster that has struck or been hurt within this long is fighting.


@dataclass(frozen=True)
class Take:
    level: str
    tick: int
    fighters: int = 0
    """Wait until so many monsters fight in one place, and look there instead of at the castle."""


TAKES = (
    Take(str(MAPS / "title" / "town.tmx"), 4),
    Take("high_gate", 900, fighters=5),
    Take("embermoor", 4130),
)


def film(window: "GameWindow", take: Take, seconds: float) -> Iterator[Image.Image]:
    from game.views.screen_navigator import ScreenNavigator

    game = open_game(take.level, seed=1, difficulty="normal", ruler="steward")
    while game.world.tick < take.tick and not game.is_over:
        game.step()
    fight = _wait_for_a_fight(game, take.fighters) if take.fighters else None
    view = ScreenNavigator(window).play_kingdom(game)
    view.ui.layers_shown = False
    view.camera.zoom = 1.1
    view.camera.x, view.camera.y = fight or (view.camera.x, view.camera.y)
    for _frame in range(round(seconds * _FRAMES_PER_SECOND)):
        window.on_update(1 / _FRAMES_PER_SECOND)
        yield window.picture().resize(_PICTURE, Image.Resampling.LANCZOS)


def _wait_for_a_fight(game: Game, fighters: int) -> Point | None:
    while not game.is_over:
        seen = survey(game.world, game.world.crowns[FIRST_CROWN])
        fighting = [
            unit.at
            for unit in seen.units.values()
            if unit.type.role is Role.MONSTER
            and seen.tick - max(unit.acted_at, unit.hurt_at) < _FIGHTING_TICKS
        ]
        for spot in fighting:
            if sum(math.dist(spot, other) < _FIGHT_TILES for other in fighting) >= fighters:
                return spot
        game.step()
    return None


def main(arguments: Sequence[str] | None = None, takes: Sequence[Take] = TAKES) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.make_animation", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "animation.webp")
    parser.add_argument("--seconds", type=float, default=3.2, help="of each level")
    options = parser.parse_args(arguments)
    window = open_hidden_window(_WINDOW)
    first, *rest = (frame for take in takes for frame in film(window, take, options.seconds))
    duration = round(1000 / _FRAMES_PER_SECOND)
    first.save(
        options.out, save_all=True, append_images=rest, duration=duration, quality=_QUALITY, kmax=0
    )
    print(f"{options.out}: {options.out.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
