"""The names of the pictures, sounds and music that a mod can use or replace."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.audio.jukebox import playlist_names
from game.audio.library import Library
from game.audio.table import load_table
from game.content.assets import PORTRAITS
from game.render.sprites.sheet_registry import SheetRegistry


class Shelf(NamedTuple):
    use: str
    names: list[str]


def stock_art(mods: Sequence[Path] = ()) -> dict[str, Shelf]:
    """The game's pictures, with those of these mods."""
    registry = SheetRegistry(mods)
    clips = {name: registry.names(name) for name in sorted({*registry.names()})}
    lent = [clip for subject, clip in registry.lent if subject == "props"]
    return {
        "units": Shelf(
            "a unit's `art`, and anyone's `portrait`",
            [name for name in clips if "idle_south" in clips[name]],
        ),
        "buildings": Shelf(
            "a building's `art`, and anyone's `portrait`",
            [name for name in clips if "level_1" in clips[name]],
        ),
        "portraits": Shelf(
            "the `portrait` of a character or a unit",
            sorted({*PORTRAITS.find(mods), *clips["realm_faces"]}),
        ),
        "icons": Shelf(
            "the `art` of a skill, spell, status, item, research, family or fortune",
            sorted({*clips["icons"]}),
        ),
        "projectiles": Shelf("a `projectile`", sorted({*load_table().shots, *lent})),
    }


def stock_sounds(mods: Sequence[Path] = ()) -> dict[str, Shelf]:
    """The game's sounds, voices and music, with those of these mods."""
    library = Library(mods)
    effects = [it for it in library.files if not it.startswith(("calls/", "deaths/", "answers/"))]
    return {
        "sounds": Shelf("the `sound` of a skill, a spell or an event", sorted(effects)),
        "voices": Shelf("the `voice` of a unit or a character", library.voices),
        "music": Shelf("the `music` of a level, a boss or an event", sorted(library.pieces)),
        "playlists": Shelf(
            "`music` too; each plays its pieces in turn",
            playlist_names(load_table().music, library),
        ),
    }


LISTS = {"art": stock_art, "sounds": stock_sounds}
