"""Tidings, the two alarms, and the warning of a great attack."""

import numpy as np

from tools.sound import dsp
from tools.sound.blown import HORN, HORNS, TRUMPET, VIOL, Wind
from tools.sound.dsp import Dice, Signal, layer
from tools.sound.foley import coins, creak, phrase, rubble, whoosh
from tools.sound.plucked import DULCIMER, HARP, LUTE
from tools.sound.recipe import Folder
from tools.sound.struck import bell, chime, drum, jingles

NEWS, ALARMS, THREATS = Folder(), Folder(), Folder()
HORN_NOTES = 146.83, 220.0
_OX_HORN = Wind(0.6, 950, 0.14, 0.3, 1, ((430, 3, 1.0), (880, 4, 0.6)), 0.03, 1.2, 0.05)


@ALARMS(room=2.0, wet=0.4)
def horn(dice: Dice) -> Signal:
    low, high = HORN_NOTES
    held = high * dsp.curve(dsp.frames(dice.uniform(1.6, 1.8)), *[1] * 9, 0.93)
    return layer((0, 0.8, _OX_HORN(dice, low, 0.6)), (0.62, 1, _OX_HORN.gliding(dice, held)))


@ALARMS(room=1.6, wet=0.35)
def drums(dice: Dice) -> Signal:
    heavy = ((0.2 * beat, 1, drum(dice, 87, 1.0, 0.9)) for beat in (0, 4, 8, 10, 12))
    light = ((0.2 * beat, 0.6, drum(dice, 175, 0.4, 0.9)) for beat in (2, 3, 6, 7, 9, 11, 11.5))
    # Driven hard, so that small speakers have overtones to give.
    return dsp.low(np.tanh(2.5 * dsp.unit(layer(*heavy, *light))), 3500)


@THREATS(takes=1, room=0.8, wet=0.2)
def slam(dice: Dice) -> Signal:
    """A quickening roll under a rising groan. It breaks off, so that the blow is heard alone."""
    seconds = 1.3
    beats = 1 - np.linspace(1, 0.25, 11) ** 2
    roll = ((it * seconds, 0.45 + 0.55 * it, drum(dice, 90 + 50 * it, 0.25, 0.8)) for it in beats)
    rising = dsp.curve(dsp.frames(seconds), 98, 110, 139, 196)
    groan = dsp.shaped(
        HORNS.gliding(dice, rising) + HORNS.gliding(dice, rising * 1.414), 0.2, 0.6, 1
    )
    return layer((0, 1, layer(*roll)), (0, 0.8, groan), (0.5, 0.3, whoosh(dice, 0.9, 400, 1800)))


@NEWS(takes=1, room=1.3, wet=0.3)
def alarm(dice: Dice) -> Signal:
    return layer(*((0.3 * it, 1 - 0.1 * it, bell(dice, 440, 1.7)) for it in range(3)))


@NEWS(room=1.0)
def collapse(dice: Dice) -> Signal:
    crash = layer((0, 1, drum(dice, 62, 0.9, 0.7)), (0, 1, rubble(dice, 1.4)))
    return layer((0, 0.3, creak(dice, 0.3, 260)), (0.25, 1, crash))


@NEWS(takes=1, room=1.2, wet=0.25)
def razed(dice: Dice) -> Signal:
    return layer((0, 1, rubble(dice, 1.2)), (0.55, 0.6, phrase(dice, HORNS, "A, D A4", 0.16)))


@NEWS(room=1.0, wet=0.25)
def reward(dice: Dice) -> Signal:
    tune = phrase(dice, DULCIMER, "A d e a4", 0.1, 0.3)
    return layer((0, 1, tune), (0.3, 0.5, coins(dice, 9, 0.45)), (0.3, 0.5, drum(dice, 147)))


@NEWS(takes=1, room=1.4, wet=0.3)
def triumph(dice: Dice) -> Signal:
    top, under = phrase(dice, TRUMPET, "D D A2 G A d6", 0.13), "D,2 A,2 E2 A6"
    end = layer((0, 1, drum(dice, 73, 0.9)), (0, 0.3, jingles(dice)))
    return layer((0, 1, top), (0, 0.6, phrase(dice, HORNS, under, 0.13)), (0.78, 0.8, end))


@NEWS(takes=1, room=1.3, wet=0.3)
def sighting(dice: Dice) -> Signal:
    return layer((0, 0.9, drum(dice, 73, 0.9)), (0, 1, phrase(dice, VIOL, "D,2 _E, D,3", 0.2)))


@NEWS(takes=1, room=1.0, wet=0.25)
def march(dice: Dice) -> Signal:
    tabor = ((0.15 * beat, 0.6, drum(dice, 196, 0.2, 0.8)) for beat in (0, 0.5, 1, 2, 4, 5, 6))
    return layer((0.3, 1, phrase(dice, HORN, "D2 D E A4", 0.15)), *tabor)


@NEWS(takes=1, room=1.1, wet=0.25)
def setback(dice: Dice) -> Signal:
    bass = phrase(dice, VIOL, "D,", 0.6)
    return layer((0, 1, phrase(dice, LUTE, "A F E D3", 0.19, 0.15)), (0.55, 0.3, bass))


@NEWS(takes=1, room=1.3, wet=0.35)
def discovery(dice: Dice) -> Signal:
    bells = phrase(dice, chime, "d g a d'", 0.14, 0.9)
    return layer((0, 1, bells), (0.42, 0.6, phrase(dice, HARP, "D A", 0.03, 0.8)))


@NEWS(takes=1, room=1.2, wet=0.3)
def herald(dice: Dice) -> Signal:
    return phrase(dice, TRUMPET, "A A A2 E2 A4", 0.1)


@NEWS(takes=1, room=1.5, wet=0.35)
def trumpet(dice: Dice) -> Signal:
    """The herald's call to arms."""
    return phrase(dice, TRUMPET, "D ^F A d3 A d ^f6", 0.095)


@NEWS(takes=1, room=1.0, wet=0.25)
def hint(dice: Dice) -> Signal:
    return phrase(dice, HARP, "A e", 0.14, 0.6)
