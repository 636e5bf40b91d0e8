"""Doing while a mission loads what would otherwise hold up a frame of it."""

import contextlib
import importlib
from functools import partial

from game.content.fields import adapter_of
from game.errors import InputError
from game.render.atlas import Atlas
from game.rules.kingdom.state import Kingdom
from game.views.host import Host


def warm_up(host: Host, kingdom: Kingdom) -> None:
    # These hold the interpreter, so on another thread they would starve this one.
    importlib.import_module("scipy.spatial")  # for the first crowd
    adapter_of(Kingdom)  # for the first snapshot
    people = (it for it in kingdom.units.values() if not kingdom.is_hostile(it))
    _decode(host.atlas, {"scaffold", *(kingdom.unit_type(it).art for it in people)})
    later = {it.art for it in kingdom.content.units.values()} | {"ruin"}
    later |= {it.art for it in kingdom.content.buildings.values()}
    host.background.run(partial(_decode, host.atlas, later), lambda _: None)


def _decode(atlas: Atlas, arts: set[str]) -> None:
    for art in arts:
        with contextlib.suppress(InputError):  # it is reported if that art is ever drawn
            atlas.decode(art)
