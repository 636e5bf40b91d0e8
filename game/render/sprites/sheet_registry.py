"""Maps each name to a sprite sheet: the game's own, or a mod's replacement."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path

from PIL import Image

from game.content import assets
from game.content.catalogue import Content
from game.content.names import plain
from game.errors import InputError
from game.render.sprites.plain_sprite import plain_sheet
from game.render.sprites.portraits import read_portrait
from game.render.sprites.sheets import SPRITES, Sheet, read_sheet, stand_in
from game.tiled.documents import stamps_of

_FACES, _ANYONE = "realm_faces", "stranger"
_SUBSTITUTES = {
    "portrait": ("portrait", "idle_south", "level_1"),
    "icon": ("icon", "portrait", "idle_south", "level_1"),
}
"""For a sheet that has no pictures of its own for the interface."""


@cache
def shipped_sheet(subject: str) -> Sheet:
    """One of the game's own sheets, cached so that the map and the panels decode it only once."""
    return read_sheet(SPRITES / f"{subject}.json")


class SheetRegistry:
    def __init__(self, mods: Sequence[Path] = (), content: Content | None = None) -> None:
        sprites, self._portraits = assets.SPRITES.files(mods), assets.PORTRAITS.of_mods(mods)
        files = [*sprites, *assets.PORTRAITS.files(mods)]
        buildings = content.buildings.values() if content else ()
        sizes = {it.art: it.size for it in buildings}
        self.signature = files, stamps_of(files), [sizes.get(it.stem) for it in files]
        """Equal for two registries that hold the same pictures."""
        self.of_mods: dict[str, Sheet] = {}
        self.unreadable: dict[str, InputError] = {}
        """The errors of the sheets that could not be used, and were left out."""
        for name, paths in assets.SPRITES.of_mods(mods).items():
            try:
                if index := next((it for it in paths if it.suffix.lower() == ".json"), None):
                    (sheet := read_sheet(index)).decode()
                else:
                    sheet = plain_sheet(paths[0], sizes.get(name))
                self.of_mods[name] = sheet
            except InputError as error:
                self.unreadable[name] = error
        self.lent = dict(self._lent())
        """The clips that the mods' sheets lend to the game's, such as to `icons`."""

    @property
    def faults(self) -> list[InputError]:
        return list(self.unreadable.values())

    def sheet(self, subject: str) -> Sheet | None:
        if subject in self.of_mods or subject not in _shipped():
            return self.of_mods.get(subject)
        return shipped_sheet(subject)

    def has(self, subject: str, clip: str) -> bool:
        return bool((sheet := self.sheet(subject)) and clip in sheet.index.clips)

    def names(self, subject: str = "") -> list[str]:
        """The names of a sheet's clips, or else of the sheets."""
        if sheet := self.sheet(subject):
            return [*(clip for owner, clip in self.lent if owner == subject), *sheet.index.clips]
        return [*self.of_mods, *_shipped()]

    def picture(self, subject: str, clip: str, frame: int = 0) -> Image.Image | None:
        """One frame's image, or None."""
        if subject == _FACES and (own := _first_portrait(self._portraits, clip)):
            return own
        sheet, clip = self.lent.get((subject, clip)) or (self.sheet(subject), clip)
        if not (sheet and (found := _first_clip(sheet, _SUBSTITUTES.get(clip, (clip,))))):
            return None
        frames = sheet.index.clips[found]
        return sheet.cut(frames[frame % len(frames)].box)

    def portrait(self, name: str, *, is_art: bool = False) -> Image.Image | None:
        """A mod's portrait, or else one of the game's, or that of a unit's or a building's art.

        Where art shares its name with one of the game's portraits, it wins if it `is_art` that is
        asked for, or if it is a mod's.
        """
        is_modded = name in self.of_mods
        drawn = partial(self.picture, name if is_modded else plain(name), "portrait")
        return (
            _first_portrait(self._portraits, name)
            or (drawn() if is_art or is_modded else None)
            or _first_portrait(assets.PORTRAITS.find(), name)
            or drawn()
            or self.picture(_FACES, plain(name))
        )

    def emblem(self, name: str) -> Image.Image | None:
        """A building's or a unit's whole picture, or else the icon of that name."""
        return self.picture(name, "portrait") or self.picture("icons", name)

    def _lent(self) -> Iterator[tuple[tuple[str, str], tuple[Sheet, str]]]:
        """Only an icon replaces the game's, or `flame.png` for a spell would be every fire."""
        for name, sheet in self.of_mods.items():
            for subject, clip in (("icons", "icon"), ("realm_icons", "icon"), ("props", "missile")):
                is_free = subject == "icons" or not self.has(subject, name)
                if is_free and clip in sheet.index.clips:
                    yield (subject, name), (sheet, clip)


def portrait_names(mods: Sequence[Path] = ()) -> list[str]:
    """Every name that gives a portrait."""
    art = (it for it in _shipped() if _first_clip(shipped_sheet(it), _SUBSTITUTES["portrait"]))
    files = [*assets.PORTRAITS.find(mods), *assets.SPRITES.of_mods(mods)]
    return list(dict.fromkeys([*files, *shipped_sheet(_FACES).index.clips, *art]))


def _first_clip(sheet: Sheet, clips: Iterable[str]) -> str:
    return next((it for it in clips if it in sheet.index.clips), "")


def _first_portrait(found: dict[str, list[Path]], name: str) -> Image.Image | None:
    for path in assets.PORTRAITS.files_named(name, found)[:1]:
        with suppress(InputError):  # `goldmarch check` reports it
            return read_portrait(path)
    return None


@cache
def _shipped() -> dict[str, list[Path]]:
    files = assets.SPRITES.find().items()
    return {name: paths for name, paths in files if any(it.suffix == ".json" for it in paths)}


_in_use = SheetRegistry()


def sheet_registry() -> SheetRegistry:
    return _in_use


def use_sheet_registry(new: SheetRegistry) -> None:
    """Switch to another registry, unless the current one holds the same pictures."""
    global _in_use
    if new.signature != _in_use.signature:
        _in_use = new
        frame_image.cache_clear()
        portrait_image.cache_clear()


@lru_cache(maxsize=512)
def frame_image(subject: str, clip: str, frame: int = 0) -> Image.Image:
    """One frame with straight alpha, or the stand-in. The image is shared: do not change it."""
    return _in_use.picture(subject, clip, frame) or stand_in().read_image()


@lru_cache(maxsize=64)
def portrait_image(name: str, instead: str = "") -> Image.Image:
    """The portrait of that name, or else of the art `instead`, or else a plain figure's.

    The image is shared: do not change it.
    """
    wanted = (name, False), (instead, True), (_ANYONE, False)
    found = (_in_use.portrait(it, is_art=is_art) for it, is_art in wanted if it)
    return next(filter(None, found), None) or stand_in().read_image()
