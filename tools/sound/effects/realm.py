"""The frozen realm: riding, what is met on the way, and the turn of the day."""

from dataclasses import replace

import numpy as np

from tools.sound import dsp
from tools.sound.blown import CHOIR, FLUTE, GLASS, HORN, HORNS, TRUMPET, VIOL
from tools.sound.creatures.beasts import WOLF
from tools.sound.dsp import Dice, Signal, faded, layer, shaped
from tools.sound.foley import gust, phrase, rumble, rustle, scatter, whoosh
from tools.sound.plucked import DULCIMER, HARP
from tools.sound.recipe import Folder
from tools.sound.struck import bell, chime, drum, iron, jingles, stone, tap, thud, wood
from tools.sound.throat import Throat, utter

REALM = Folder()
_WHISPERER = Throat(150, 1.15, breath=1)


def _snow(dice: Dice, seconds: float) -> Signal:
    """A crust gives way a grain at a time."""
    grains = scatter(dice, int(seconds * 220), seconds, lambda: tap(dice, 0.012, 600, 3200))
    packed = tap(dice, seconds * 1.5, 200, 1000)
    return faded(layer((0, 1, grains), (0, 0.6, packed)), 0.012, seconds / 2)


def _drawn(dice: Dice, seconds: float, pitch: float) -> Signal:
    """A blade scrapes up its scabbard, and rings as it comes free."""
    scrape = whoosh(dice, seconds, 1200, 1900, 3200)
    scrape = dsp.resonating(scrape, [(pitch * it, 60, 5) for it in (1, 1.47, 2.09)])
    return layer((0, 0.8, scrape), (0.7 * seconds, 1, faded(iron(dice, pitch, 1.1), 0.008, 0)))


@REALM(takes=3, room=0.25, wet=0.08, quieter=7)
def hooves(dice: Dice) -> Signal:
    def hoof() -> Signal:
        horn = wood(dice, dice.uniform(290, 400), 0.08)
        weight = thud(dice, dice.uniform(95, 125))
        return layer((0, 1, weight), (0, 0.6, horn), (0.005, 0.6, _snow(dice, 0.08)))

    beats = ((0, 0.65), (0.11, 0.75), (0.24, 1))
    falls = ((at + dice.uniform(0, 0.015), gain, hoof()) for at, gain in beats)
    return layer(*falls, (0.26, 0.05, jingles(dice)))


@REALM(takes=3, room=0.25, wet=0.08, quieter=8)
def footsteps(dice: Dice) -> Signal:
    def boot() -> Signal:
        return layer((0, 0.45, thud(dice, dice.uniform(90, 115))), (0, 1, _snow(dice, 0.16)))

    return layer((0, 1, boot()), (dice.uniform(0.26, 0.3), 0.8, boot()))


@REALM(room=0.4, quieter=10)
def turn(dice: Dice) -> Signal:
    return gust(dice, dice.uniform(480, 640), 0.55)


@REALM(takes=1, room=2.6, wet=0.4)
def descend(dice: Dice) -> Signal:
    grit = scatter(dice, 60, 1.0, lambda: stone(dice, dice.uniform(130, 380)))
    slab = shaped(layer((0, 1, grit), (0, 0.7, rumble(dice, 1.2, 350))), 0.3, 0.7, 1, 1, 0.8)
    shut = layer((0, 1, drum(dice, 68, 0.8, 0.7)), (0, 0.8, stone(dice, 190)))
    answers = ((1.1 + 0.36 * it, 0.55**it, dsp.low(shut, 2400 / (1 + it))) for it in range(4))
    return layer((0, 0.4, slab), *answers)


@REALM(room=0.6)
def creature(dice: Dice) -> Signal:
    snarl = utter(dice, replace(WOLF, growl=0.8, edge=2200), "rr .3 -22 -19, rau .3 -11 -8 -15")
    yelp = utter(dice, WOLF, "ja .14 8 12, _ .05, iu .3 9 1")
    first, last = dice.uniform(0.35, 0.5), dice.uniform(0.85, 1.0)
    swings = ((at - 0.13, 0.5, whoosh(dice, 0.2, 500, 1800, 700)) for at in (first, last))
    blows = ((at, 1, thud(dice, dice.uniform(110, 160))) for at in (first, last))
    steel = iron(dice, dice.uniform(620, 860), 0.35)
    return layer((0, 0.9, snarl), *swings, *blows, (first, 0.7, steel), (last + 0.05, 0.45, yelp))


@REALM(takes=1, room=0.9, wet=0.2)
def horse(dice: Dice) -> Signal:
    """A squeal breaks into pulses, which slow and sink to a nicker; then it blows."""
    seconds = 1.35
    count = dsp.frames(seconds)
    pulse = np.sin(2 * np.pi * dsp.phase_of(dsp.curve(count, 14, 12, 10, 8)))
    depth = dsp.curve(count, 0.05, 0.4, 0.8, 0.95, 1)
    pitch = dsp.curve(count, 650, 1180, 1120, 980, 800, 620, 450, 330, 260)
    pitch *= 1 + 0.13 * depth * pulse + 0.015 * dsp.wander(dice, count, 90)
    # A horse sings two pitches at once, which are not in harmony.
    squeal = dsp.periodic(dsp.phase_of(pitch), 1 / np.arange(1, 7) ** 1.2)
    chest = dsp.periodic(dsp.phase_of(pitch * 0.37), 1 / np.arange(1, 15))
    air = dsp.noise(dice, seconds, 500, 3500)
    voice = squeal + shaped(chest, 0.15, 0.3, 0.7, 1.2) + 0.6 * air
    voice = dsp.resonating(voice, ((750, 3, 1), (1600, 4, 1.4), (2600, 5, 1)))
    voice = shaped(voice * (1 + 0.85 * depth * pulse), 0.5, 1, 0.8, 0.55, 0.35, 0.15)
    lips = 1 + 0.8 * np.sin(2 * np.pi * 31 * dsp.clock(0.35))
    snort = shaped(dsp.noise(dice, 0.35, 180, 1300) * lips, 0, 1, 0.5, 0.2, 0)
    return layer((0, 1, faded(dsp.low(voice, 4000), 0.04, 0.08)), (seconds + 0.06, 0.3, snort))


@REALM(takes=1, room=1.8, wet=0.4)
def blessing(dice: Dice) -> Signal:
    voices = ((0.1, 0.3, phrase(dice, CHOIR, note, 1.1)) for note in ("D", "A", "^f"))
    run = phrase(dice, HARP, "D A d ^f a", 0.09, 0.9)
    return layer((0, 1, run), *voices, (0.5, 0.45, phrase(dice, chime, "d'", 1.6)))


@REALM(takes=1, room=1.8, wet=0.4)
def curse(dice: Dice) -> Signal:
    sinking = dsp.curve(dsp.frames(1.6), 1, 1, 0.94, 0.8)
    voices = ((0.05, 0.5, CHOIR.gliding(dice, it * sinking)) for it in (147, 208, 311))
    hiss = utter(dice, _WHISPERER, "hiaau 1.2 0")
    return layer((0, 0.9, bell(dice, 139, 2)), *voices, (0.3, 0.35, hiss))


@REALM(takes=1, room=1.8, wet=0.35)
def message(dice: Dice) -> Signal:
    words = utter(dice, _WHISPERER, "hi .2 0, ha .3 0, _ .12, hwe .22 0, hi .16 0, hou .5 0")
    return layer((0, 1, bell(dice, 294, 3)), (0.75, 0.4, dsp.high(words, 700)))


@REALM(takes=1, room=0.8, wet=0.22, quieter=2)
def found(dice: Dice) -> Signal:
    glint = phrase(dice, chime, "a d'", 0.11, 0.6)
    lifted = phrase(dice, DULCIMER, "A d", 0.11, 0.35)
    return layer((0, 0.4, rustle(dice, 0.16)), (0.12, 0.8, lifted), (0.12, 0.7, glint))


@REALM(takes=1, room=1.8, wet=0.4)
def power(dice: Dice) -> Signal:
    gathering = shaped(GLASS.gliding(dice, dsp.curve(dsp.frames(0.7), 220, 290, 587)), 0.2, 0.5, 1)
    chord = ((0.6, 0.4, phrase(dice, GLASS, note, 0.7)) for note in ("D", "A", "e"))
    sparks = phrase(dice, chime, "d a e' a d' a'", 0.06, 0.8)
    rush, boom = whoosh(dice, 0.9, 250, 800, 2400), drum(dice, 73, 1.0)
    return layer((0, 0.5, gathering), (0, 0.5, rush), (0.6, 1, boom), *chord, (0.6, 0.6, sparks))


@REALM(takes=1, room=1.4, wet=0.3)
def persuaded(dice: Dice) -> Signal:
    top = phrase(dice, TRUMPET, "A, D ^F A2 ^F A5", 0.12)
    under = phrase(dice, HORNS, "D2 A, ^F5", 0.12)
    return layer((0, 1, top), (0.36, 0.6, under), (0.72, 0.6, drum(dice, 73, 0.7)))


@REALM(takes=1, room=0.9, wet=0.22)
def challenge(dice: Dice) -> Signal:
    one, other = _drawn(dice, 0.4, 1250), _drawn(dice, 0.34, 1010)
    return layer((0, 0.4, thud(dice, 130)), (0, 1, one), (0.42, 0.9, other))


@REALM(takes=1, room=2.2, wet=0.45)
def nightfall(dice: Dice) -> Signal:
    call, bass = phrase(dice, HORN, "G _E C3", 0.42), phrase(dice, VIOL, "C,", 1.6)
    howl = dsp.low(utter(dice, WOLF, "wau 1.3 -3 3 3 2 -2"), 1200)
    return layer((0, 1, call), (0.8, 0.5, bass), (0, 0.4, gust(dice, 420, 3.2)), (2, 0.2, howl))


@REALM(takes=1, room=2.0, wet=0.4)
def dawn(dice: Dice) -> Signal:
    glow = ((0, 0.25, phrase(dice, CHOIR, note, 1.9)) for note in ("D", "A"))
    tune, harp = phrase(dice, FLUTE, "A d e ^f a4", 0.22), phrase(dice, HARP, "D, A, D ^F", 0.22, 1)
    return layer(
        *glow, (0, 0.7, harp), (0.25, 1, tune), (1.13, 0.3, phrase(dice, chime, "d'", 1.5))
    )


@REALM(takes=1, room=2.2, wet=0.7)
def battle(dice: Dice) -> Signal:
    def shout() -> Signal:
        throat = Throat(dice.uniform(105, 200), dice.uniform(0.9, 1.15), 0.3, 0.5, edge=3000)
        return utter(dice, throat, f"ha {dice.uniform(0.6, 1.3)} 1 {dice.uniform(3, 8)} 0")

    host = scatter(dice, 26, 2.2, shout)
    steel = scatter(dice, 30, 2.4, lambda: iron(dice, dice.uniform(520, 1250), 0.3))
    drums = ((0.4 * beat, 0.6, drum(dice, 73, 0.7, 0.6)) for beat in (0, 1, 2, 4, 5))
    call = phrase(dice, HORNS, "D, A,3", 0.22)
    field = layer((0, 0.45, call), *drums, (0.4, 1, host), (0.7, 0.9, steel))
    return faded(dsp.low(field, 1700), 0.05, 1.0)
