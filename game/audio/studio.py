"""Joins the mixer and the jukebox to an output. A window has one for as long as it is open."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from game.audio.cues import SPEECH, effect
from game.audio.earshot import Earshot
from game.audio.jukebox import Jukebox, Spin
from game.audio.library import Library
from game.audio.mixer import Cue, Mixer, Play, Volume
from game.audio.table import Slider, load_table


class Output:
    """Where sounds and music are played. This base class is silent."""

    def play(self, play: Play) -> None:
        """Start a sound."""

    def stop(self, lane: str) -> None:
        """Stop the sound of a lane that `interrupts`."""

    def update(self, now: float, music: Sequence[Spin], gain: float) -> None:
        """Play exactly these pieces of music, and stop any others."""

    def close(self) -> None:
        """Stop everything."""


class Studio:
    def __init__(self, output: Output, volume: Volume, dice: Random | None = None) -> None:
        """`volume` returns a slider's setting."""
        self.output, self.table, self.library = output, load_table(), Library()
        self._volume, self._now = volume, 0.0
        dice = dice or Random()
        self._mixer = Mixer(self.table, self.library, self._loudness, dice)
        self._jukebox = Jukebox(self.table.music, self.library, dice)

    def use_mods(self, mods: Sequence[Path]) -> None:
        """Switches to the sounds and music of these mods."""
        self.library.use_mods(mods)
        self._jukebox.restock()
        self.hush()

    def hush(self) -> None:
        """Cuts the speaker of a line short."""
        self.output.stop(SPEECH)

    def can_play(self, music: str) -> bool:
        return bool(music and self._jukebox.pieces_of(music))

    def hear(self, cues: Iterable[Cue | None], view: Earshot | None = None) -> None:
        for play in self._mixer.mix(filter(None, cues), self._now, view):
            self.output.play(play)

    def signal(self, name: str) -> None:
        """Play one of the interface's sounds."""
        self.hear([effect(self.table.interface[name])])

    def sample(self, slider: Slider) -> None:
        """Play a sample at a slider's volume. The music slider needs none."""
        if sound := self.table.interface.get(f"{slider}_sample"):
            self.hear([Cue(sound, f"{slider}_sample")])

    def advance(self, seconds: float, music: str) -> None:
        self._now += seconds
        gain = self.table.music.gain * self._loudness(Slider.MUSIC)
        self.output.update(self._now, self._jukebox.advance(seconds, music), gain)

    def _loudness(self, slider: Slider) -> float:
        """A slider's gain. The curve is not linear, because the ear hears ratios."""
        return float(self._volume(slider) ** 1.5)
