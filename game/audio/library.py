"""The sound and music files of the game and of the mods in use."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import soundfile

from game import limits
from game.content.assets import MUSIC, SOUNDS, AssetKind
from game.content.names import plain
from game.errors import InputError
from game.tiled.documents import stamps_of

_LIMITS = {
    SOUNDS: (limits.SOUND_BYTES, 0, limits.SOUND_SECONDS),
    MUSIC: (limits.FILE_BYTES, 1, limits.MUSIC_SECONDS),
}
"""The most bytes, and the least and most seconds."""
_VOICE_FOLDERS = "calls", "deaths"


@dataclass(frozen=True)
class Take:
    path: Path
    seconds: float
    stamp: object = None
    """Differs once the file has changed."""


class Library:
    """The available sounds and pieces. A file that cannot be played is passed over."""

    def __init__(self, mods: Sequence[Path] = ()) -> None:
        self.use_mods(mods)

    def use_mods(self, mods: Sequence[Path]) -> None:
        self.files, self.pieces = SOUNDS.find(mods), MUSIC.find(mods)
        self._read: dict[tuple[AssetKind, str], list[Take]] = {}

    def takes(self, sound: str) -> list[Take]:
        """`town/till` is all of `town/till_1.ogg` and `till_2.ogg`, and `town/till_2` only one."""
        return self._playable(SOUNDS, sound, self.files)

    def piece(self, name: str) -> Take | None:
        return next(iter(self._playable(MUSIC, name, self.pieces)), None)

    def folder(self, name: str) -> list[str]:
        """The pieces in a folder of `music`."""
        return [it for it in self.pieces if it.startswith(f"{plain(name)}/")]

    @property
    def voices(self) -> list[str]:
        names = (it.partition("/") for it in self.files)
        return sorted(
            {
                name.rpartition("_")[0] if folder == "answers" else name
                for folder, _, name in names
                if folder in (*_VOICE_FOLDERS, "answers")
            }
            - {""}
        )

    def _playable(self, kind: AssetKind, name: str, files: dict[str, list[Path]]) -> list[Take]:
        if (kind, name) not in self._read:
            takes = _readable(kind, kind.files_named(name, files))
            self._read[kind, name] = takes or _readable(kind, kind.files_named(name, kind.find()))
        return self._read[kind, name]


def read_take(kind: AssetKind, path: Path) -> Take:
    """Reads a sound's or a piece's header. Raises InputError if it cannot be played."""
    return _read_take(kind, path, *stamps_of([path]))


def _readable(kind: AssetKind, paths: Iterable[Path]) -> list[Take]:
    takes = []
    for path in paths:
        try:
            takes.append(read_take(kind, path))
        except InputError:
            continue  # `goldmarch check` reports it
    return takes


@lru_cache(maxsize=2048)
def _read_take(kind: AssetKind, path: Path, stamp: object) -> Take:
    most_bytes, shortest, longest = _LIMITS[kind]
    try:
        limits.check_file(path, most_bytes)
        with soundfile.SoundFile(path) as file:
            seconds, channels, rate = file.frames / file.samplerate, file.channels, file.samplerate
    except (OSError, soundfile.SoundFileError) as error:
        cause = "it cannot be read as sound; export it again as Ogg, WAV, FLAC or MP3"
        raise InputError(path, cause) from error
    slowest, fastest = limits.SAMPLE_RATES
    for is_wrong, cause in (
        (not seconds, "it is empty; export it again"),
        (seconds < shortest, f"it lasts less than {shortest} second; put it in `sounds`"),
        (seconds > longest, f"it lasts more than {longest:,} seconds; shorten it"),
        (channels > 2, f"it has {channels} channels; export it as mono or stereo"),
        (not slowest <= rate <= fastest, f"its rate is {rate:,} Hz; export it at 44,100"),
    ):
        if is_wrong:
            raise InputError(path, cause)
    return Take(path, seconds, stamp)
