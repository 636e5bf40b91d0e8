"""The sound files. `sounds/town/till_1.ogg` and `till_2.ogg` are two takes of `town/till`."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import soundfile

from game.resources import ASSETS


@dataclass(frozen=True)
class Take:
    path: Path
    seconds: float


class Library:
    """The available sounds. Missing or unreadable files are left out, so that the game goes on."""

    def __init__(self, folder: Path = ASSETS) -> None:
        self._folder = folder

    def takes(self, sound: str) -> list[Take]:
        return [take for path in self.files.get(sound, ()) if (take := _take(path))]

    def piece(self, name: str) -> Take | None:
        return _take(self._folder / "music" / f"{name}.ogg")

    @cached_property
    def files(self) -> dict[str, list[Path]]:
        files = defaultdict(list)
        for path in sorted(self._folder.glob("sounds/*/*.ogg")):
            files[f"{path.parent.name}/{path.stem.rpartition('_')[0]}"].append(path)
        return dict(files)


@cache
def _take(path: Path) -> Take | None:
    try:
        with soundfile.SoundFile(path) as file:
            return Take(path, file.frames / file.samplerate)
    except soundfile.SoundFileError:
        return None
