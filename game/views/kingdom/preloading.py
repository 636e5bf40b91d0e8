"""Preloads modules and art as a mission opens, so that they do not stall a frame later."""

import contextlib
import importlib
from functools import partial

from game.content.definitions.units import Role
from game.content.fields import adapter_of
from game.errors import InputError
from game.render.sprites.atlas import Atlas
from game.rules.kingdom.view import CrownView
from game.rules.kingdom.world import World
from game.views.window import GameWindow


def warm_up(window: GameWindow, view: CrownView) -> None:
    # These hold the GIL, so a background thread would gain nothing.
    importlib.import_module("scipy.spatial")  # for the first crowd
    adapter_of(World)  # for the first snapshot
    people = (it for role in Role for it in view.report_people(role) if role is not Role.MONSTER)
    _decode(window.atlas, {"scaffold", *(it.seen.type.art for it in people)})
    later = {it.art for it in view.content.units.values()} | {"ruin"}
    later |= {it.art for it in view.content.buildings.values()}
    window.background.run(partial(_decode, window.atlas, later), lambda _: None)


def _decode(atlas: Atlas, arts: set[str]) -> None:
    for art in arts:
        with contextlib.suppress(InputError):  # it is reported if that art is ever drawn
            atlas.decode(art)
