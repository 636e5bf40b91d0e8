"""Decides which music is heard, and how loud. It reads no clock and plays nothing."""

import math
from dataclasses import dataclass
from random import Random

from game.audio.library import Library, Take
from game.audio.table import Music
from game.content.names import plain

MENU, PLAY, VICTORY, DEFEAT = "menu", "play", "victory", "defeat"
_RISE_SECONDS = 0.6  # a piece has an opening of its own, which a long fade would swallow
_MOST_AT_ONCE = 3


@dataclass(eq=False)
class Spin:
    """One playback of a piece of music."""

    name: str
    take: Take
    elapsed: float = 0.0
    level: float = 0.0

    @property
    def gain(self) -> float:
        return math.sin(self.level * math.pi / 2)

    def last_start(self, crossfade: float) -> float:
        """When the next piece must begin. A short one is not cut shorter by a long crossfade."""
        return self.take.seconds - min(crossfade, self.take.seconds / 4)


def playlist_names(music: Music, library: Library) -> list[str]:
    """The game's playlists, and the folders of the mods' music."""
    folders = (it[:at] for it in library.pieces for at, sign in enumerate(it) if sign == "/")
    return list(dict.fromkeys([*music.playlists, *folders]))


class Jukebox:
    def __init__(self, music: Music, library: Library, dice: Random) -> None:
        self._music, self._library, self._dice = music, library, dice
        self._wanted = self._playlist = ""
        self._unplayed: dict[str, list[str]] = {}
        self._last_of: dict[str, str] = {}
        self._current: Spin | None = None
        self._fading: list[Spin] = []
        self._is_restocked = False

    def advance(self, seconds: float, wanted: str) -> list[Spin]:
        """Advances the music and returns what should be playing.

        `wanted` is a playlist or one piece.
        """
        crossfade, current = self._music.crossfade, self._current
        for spin in self._fading:
            spin.level -= seconds / crossfade
        if current:
            current.elapsed += seconds
            current.level = min(current.level + seconds / _RISE_SECONDS, 1)
        if self._has_lost_its_piece() or wanted != self._wanted:
            self._wanted = self._playlist = wanted
            self._play_next()
        elif current and current.elapsed >= current.last_start(crossfade):
            self._playlist = self._music.played_once.get(self._playlist, self._playlist)
            self._play_next()
        self._fading = [spin for spin in self._fading if spin.level > 0][1 - _MOST_AT_ONCE :]
        return [*self._fading, *filter(None, [self._current])]

    def pieces_of(self, wanted: str) -> list[str]:
        """The piece of that name, or else the playlist with the mods' folder of that name."""
        if self._library.piece(wanted):
            return [wanted]
        pieces = [*self._music.playlists.get(plain(wanted), ()), *self._library.folder(wanted)]
        return [it for it in pieces if self._library.piece(it)]

    def restock(self) -> None:
        """Takes note that the library has changed. A piece that is still wanted plays on."""
        self._unplayed.clear()
        self._is_restocked = True

    def _has_lost_its_piece(self) -> bool:
        if not self._is_restocked:
            return False
        self._is_restocked, takes = False, map(self._library.piece, self.pieces_of(self._playlist))
        return not (self._current and self._current.take in takes)

    def _play_next(self) -> None:
        if self._current:
            self._fading.append(self._current)
        name = self._draw(self._playlist)
        take = self._library.piece(name)
        self._current = Spin(name, take) if take else None

    def _draw(self, playlist: str) -> str:
        """Picks a playlist's next piece.

        All play before any repeats, and none plays twice in a row.
        """
        if not self._unplayed.get(playlist):
            self._unplayed[playlist] = self.pieces_of(playlist) or [""]
        unplayed = self._unplayed[playlist]
        others = [name for name in unplayed if name != self._last_of.get(playlist)]
        name = self._last_of[playlist] = self._dice.choice(others or unplayed)
        unplayed.remove(name)
        return name
