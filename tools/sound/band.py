"""The instruments that a score can call for, and where each sits."""

from dataclasses import dataclass

from tools.sound import blown, plucked, struck
from tools.sound.foley import Instrument, bubble, gust


@dataclass(frozen=True)
class Player:
    instrument: Instrument
    pan: float
    level: float = -6
    """In decibels beside the melody, when it accompanies."""
    floor: int = 43
    """The lowest root of its figures."""
    rings: bool = False
    """In a figure, its notes sound on until the chord changes."""
    is_a_drum: bool = False


def _drum(instrument: Instrument, pan: float, level: float, note: int) -> Player:
    return Player(instrument, pan, level, note, is_a_drum=True)


BAND = {
    "recorder": Player(blown.RECORDER, 0.15),
    "flute": Player(blown.FLUTE, -0.12),
    "reed": Player(blown.REED, 0.22),
    "fiddle": Player(blown.FIDDLE, -0.22, floor=55),
    "viol": Player(blown.VIOL, 0.25),
    "horn": Player(blown.HORN, -0.18),
    "horns": Player(blown.HORNS, -0.1),
    "trumpet": Player(blown.TRUMPET, 0.18),
    "consort": Player(blown.CONSORT, -0.3),
    "choir": Player(blown.CHOIR, 0.25),
    "organ": Player(blown.ORGAN, 0.05),
    "glass": Player(blown.GLASS, -0.2),
    "bass_viol": Player(blown.VIOL, 0.05, -8, floor=38),
    "theorbo": Player(plucked.THEORBO, -0.05, -7, floor=38),
    "lute": Player(plucked.LUTE, 0.4, -5, rings=True),
    "harp": Player(plucked.HARP, -0.4, -4, rings=True),
    "dulcimer": Player(plucked.DULCIMER, 0.3, -8, floor=55, rings=True),
    "chimes": Player(lambda dice, pitch, _: struck.chime(dice, pitch, 2.2), 0.45, -15, floor=67),
    "icicles": Player(lambda dice, pitch, held: struck.chime(dice, pitch, 1.6 + held), 0.2),
    "drips": _drum(lambda dice, pitch, _: bubble(dice, pitch, 0.09), 0.5, -14, 71),
    "wind": _drum(lambda dice, pitch, held: gust(dice, pitch, 1.7 * held), -0.3, -17, 72),
    "bell": _drum(lambda dice, pitch, _: struck.bell(dice, pitch, 5), -0.35, -11, 62),
    "frame_drum": _drum(lambda dice, pitch, _: struck.drum(dice, pitch, 0.45), -0.15, -11, 43),
    "war_drum": _drum(lambda dice, pitch, _: struck.drum(dice, pitch, 0.8, 0.5), 0, -5, 38),
    "tabor": _drum(lambda dice, pitch, _: struck.drum(dice, pitch, 0.2, 0.9), 0.3, -14, 55),
    "bones": _drum(lambda dice, pitch, _: struck.wood(dice, pitch, 0.08), -0.45, -17, 74),
    "anvil": _drum(lambda dice, pitch, _: struck.iron(dice, pitch, 0.35), 0.4, -14, 72),
    "tambourine": _drum(lambda dice, _pitch, _: struck.jingles(dice), 0.5, -21, 60),
}
