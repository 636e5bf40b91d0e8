"""Maps each name to a sprite sheet: the game's own, or a mod's replacement."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image

from game.content.catalogue import Content
from game.errors import InputError
from game.render.sprites.plain_sprite import plain_sheet
from game.render.sprites.sheets import SPRITES, Sheet, read_sheet, stand_in
from game.tiled.documents import stamps_of


@cache
def shipped_sheet(subject: str) -> Sheet:
    """One of the game's own sheets, cached so that the map and the panels decode it only once."""
    return read_sheet(SPRITES / f"{subject}.json")


def sprite_files(mods: Iterable[Path]) -> list[Path]:
    files = (path for mod in mods for path in sorted(mod.glob("sprites/*")))
    return [it for it in files if it.suffix.lower() in (".png", ".json") and it.name[0] != "."]


class SheetRegistry:
    def __init__(self, mods: Sequence[Path] = (), content: Content | None = None) -> None:
        files = sprite_files(mods)
        buildings = content.buildings.values() if content else ()
        sizes = {it.art: it.size for it in buildings}
        self.signature = files, stamps_of(files), [sizes.get(it.stem) for it in files]
        """Equal for two registries that hold the same pictures."""
        self.of_mods: dict[str, Sheet] = {}
        self.faults: list[InputError] = []
        """The errors of the sheets that could not be used, and were left out."""
        for path in files:
            try:
                if path.suffix.lower() == ".json":
                    self.of_mods[path.stem] = sheet = read_sheet(path)
                    sheet.decode()
                elif not path.with_suffix(".json").exists():
                    self.of_mods[path.stem] = plain_sheet(path, sizes.get(path.stem))
            except InputError as error:
                self.of_mods.pop(path.stem, None)
                self.faults.append(error)

    def sheet(self, subject: str) -> Sheet | None:
        if subject in self.of_mods or subject not in _shipped():
            return self.of_mods.get(subject)
        return shipped_sheet(subject)

    def picture(self, subject: str, clip: str, frame: int = 0) -> Image.Image | None:
        """One frame's image, or None.

        A mod's plain picture can also serve as one of the `icons`.
        """
        if subject == "icons" and clip in self.of_mods:
            subject, clip = clip, "icon"
        if not (sheet := self.sheet(subject)) or clip not in sheet.index.clips:
            return None
        frames = sheet.index.clips[clip]
        return sheet.cut(frames[frame % len(frames)].box)


@cache
def _shipped() -> frozenset[str]:
    return frozenset(path.stem for path in SPRITES.glob("*.json"))


_in_use = SheetRegistry()


def sheet_registry() -> SheetRegistry:
    return _in_use


def use_sheet_registry(new: SheetRegistry) -> None:
    """Switch to another registry, unless the current one holds the same pictures."""
    global _in_use
    if new.signature != _in_use.signature:
        _in_use = new
        frame_image.cache_clear()


@lru_cache(maxsize=512)
def frame_image(subject: str, clip: str, frame: int = 0) -> Image.Image:
    """One frame with straight alpha, or the stand-in. The image is shared: do not change it."""
    return _in_use.picture(subject, clip, frame) or stand_in().read_image()
