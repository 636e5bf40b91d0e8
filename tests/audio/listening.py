"""Hears a kingdom without a window or a device, and keeps a log."""

from random import Random

from game.audio.studio import Output, Studio
from game.content.levels.scenery import Scenery
from game.play.game import Game
from game.render.camera import Camera
from game.storage.saves import Extras
from game.storage.settings import Settings
from game.ui.kingdom.state import UiState
from game.views.kingdom.map_sound import MapSound

FRAME = 0.05


class Log(Output):
    def __init__(self):
        self.plays, self.pieces, self.music_gain = [], [], None
        self.stops = 0

    def play(self, play):
        self.plays.append(play)

    def stop(self, lane):
        self.stops += 1

    def update(self, now, music, gain):
        self.pieces, self.music_gain = [spin.name for spin in music], gain

    def of(self, prefix):
        return [play for play in self.plays if play.cue.sound.startswith(prefix)]

    @property
    def sounds(self):
        return [play.cue.sound for play in self.plays]


class Candidate:
    """Does for a kingdom what its screen would."""

    def __init__(self, world, looking_at=(10, 10), ruler="idle", extras=None, mods=()):
        self.log, settings = Log(), Settings()
        self.studio = Studio(self.log, lambda it: getattr(settings, it.setting), Random(1))
        self.studio.use_mods(mods)
        self.ui = UiState(Game(world, extras or Extras(Scenery()), ruler, records=False), settings)
        self.camera = Camera(*looking_at)
        self._sound = MapSound(self.studio, self.ui, self.camera)

    def wait(self, seconds):
        ui = self.ui
        for _ in range(round(seconds / FRAME)):
            ui.seconds += FRAME
            for _tick in range(0 if ui.game.is_over else ui.pace.ticks_due(FRAME)):
                self._sound.note(ui.game.step(), ui.game.news)
                ui.look_again()
            self._sound.update()
            self.studio.advance(FRAME, self._sound.music)
        return self.log


def most_at_once(plays):
    return max(sum(it.starts <= play.starts < it.ends for it in plays) for play in plays)
