"""The noises and little phrases that effects are put together from."""

from collections.abc import Callable

import numpy as np

from tools.sound import dsp, struck
from tools.sound.blown import Wind
from tools.sound.dsp import Dice, Signal, layer
from tools.sound.notation import read_notes

Instrument = Callable[[Dice, float, float], Signal]
"""Plays a pitch for so many seconds."""


def phrase(dice: Dice, play: Instrument, notes: str, beat: float, rings: float = 0) -> Signal:
    """`notes` is in the notation of the scores, with every sharp written out."""
    played = (
        (it.start * beat, dice.uniform(0.8, 1), dsp.hertz(it.pitch), it.length * beat + rings)
        for it in read_notes(notes)
    )
    return layer(*((at, gain, play(dice, pitch, held)) for at, gain, pitch, held in played))


def scatter(dice: Dice, count: int, seconds: float, one: Callable[[], Signal]) -> Signal:
    """Thick at first, then thinning out and fading, as things fall."""
    times = ((np.arange(count) + dice.uniform(0, 0.8, count)) / count) ** 1.4
    times -= times[0]
    return layer(*((it * seconds, dice.uniform(0.5, 1) * (1 - 0.6 * it), one()) for it in times))


def coins(dice: Dice, count: int, seconds: float, pitch: float = 2100) -> Signal:
    return scatter(dice, count, seconds, lambda: struck.coin(dice, pitch))


def bones(dice: Dice, count: int, seconds: float) -> Signal:
    return scatter(dice, count, seconds, lambda: struck.wood(dice, dice.uniform(520, 1200), 0.07))


def rubble(dice: Dice, seconds: float) -> Signal:
    count = int(seconds * 22)
    stones = scatter(dice, count, seconds, lambda: struck.stone(dice, dice.uniform(160, 650)))
    beams = scatter(dice, 5, seconds / 2, lambda: struck.wood(dice, dice.uniform(110, 260), 0.3))
    return layer((0, 0.7, rumble(dice, seconds * 1.2)), (0.03, 0.8, stones), (0, 0.7, beams))


def rumble(dice: Dice, seconds: float, top: float = 260) -> Signal:
    roll = dsp.noise(dice, seconds, 50, top) * (1 + 0.4 * dsp.wander(dice, dsp.frames(seconds), 9))
    return dsp.faded(dsp.shaped(roll, 1, 0.6, 0.25, 0), 0.02, 0)


def whoosh(dice: Dice, seconds: float, *centres: float) -> Signal:
    centre = dsp.curve(dsp.frames(seconds), *centres)
    air = dsp.moving_filter(dsp.noise(dice, seconds, 150, 7000), [(centre, centre * 0.5)])
    return dsp.shaped(air / np.sqrt(centre), 0, 0.5, 1, 0.35, 0)


def gust(dice: Dice, pitch: float, seconds: float) -> Signal:
    """Wind, which whistles a little as it rises past `pitch` and falls again."""
    count = dsp.frames(seconds)
    centre = pitch * dsp.curve(count, 0.7, dice.uniform(1, 1.4), dice.uniform(0.9, 1.2), 0.7)
    air = dsp.noise(dice, seconds, 150, 3000)
    rush, whistle = (dsp.moving_filter(air, [(centre, centre * it)]) for it in (0.9, 0.08))
    return dsp.shaped(layer((0, 1, rush), (0, 0.5, whistle)), 0, 0.8, 1, 0.5, 0)


def flames(dice: Dice, seconds: float) -> Signal:
    roar = whoosh(dice, seconds, 300, 900, 500, 250)
    roar *= 1 + 0.4 * dsp.wander(dice, len(roar), 35)
    crackle = scatter(dice, int(seconds * 20), seconds, lambda: struck.tap(dice, 0.012, 900, 4000))
    return layer((0, 1, roar), (0.08, 0.25, crackle))


def blast(dice: Dice, seconds: float) -> Signal:
    """Powder going off. It is driven hard, so that small speakers have overtones to give."""
    crack, boom = struck.tap(dice, 0.3, 250, 3500), struck.drum(dice, dice.uniform(52, 62), seconds)
    bang = layer((0, 1, crack), (0, 1, boom), (0, 1, rumble(dice, seconds, 520)))
    debris = rubble(dice, seconds * 0.6)
    return layer((0, 1, dsp.low(np.tanh(3 * dsp.unit(bang)), 4000)), (0.25, 0.3, debris))


def bubble(dice: Dice, pitch: float, seconds: float = 0.13) -> Signal:
    rising = pitch * dsp.curve(dsp.frames(seconds), 1, 1.5, dice.uniform(2, 2.8))
    return dsp.faded(np.sin(2 * np.pi * dsp.phase_of(rising)) * dsp.dying(seconds), 0.004, 0.01)


def bubbles(dice: Dice, count: int, seconds: float, pitch: float = 260) -> Signal:
    return scatter(dice, count, seconds, lambda: bubble(dice, pitch * dice.uniform(0.6, 1.7)))


def ratchet(dice: Dice, seconds: float, click: Callable[[], Signal], *rates: float) -> Signal:
    """One click over and over, at a rate in hertz that passes through `rates`."""
    count = dsp.frames(seconds)
    rate = dsp.curve(count, *rates) * (1 + 0.1 * dsp.wander(dice, count, 25))
    slips = np.diff(np.floor(dsp.phase_of(rate)), prepend=0)
    return np.convolve(slips, click())[:count]


def creak(dice: Dice, seconds: float, pitch: float = 480) -> Signal:
    """A hinge sticks and slips, and each slip knocks the wood."""
    knocks = ratchet(dice, seconds, lambda: struck.wood(dice, pitch, 0.04), 45, 80, 130)
    return dsp.shaped(dsp.low(knocks, 2000), 0, 1, 0.8, 0)


def chitter(dice: Dice, seconds: float, pitch: float, *rates: float) -> Signal:
    """Jaws or legs of hard shell."""
    clicks = ratchet(dice, seconds, lambda: struck.wood(dice, pitch, 0.025), *rates)
    return dsp.shaped(clicks, 0.4, 1, 0.9, 0.2)


def rustle(dice: Dice, seconds: float) -> Signal:
    paper = dsp.noise(dice, seconds, 900, 3800)
    return dsp.shaped(paper * np.abs(dsp.wander(dice, len(paper), 45)), 0, 1, 0.4, 0.7, 0)


def knocks(dice: Dice, count: int, apart: float, pitch: float) -> Signal:
    def knock(number: int) -> tuple[float, float, Signal]:
        sound = struck.wood(dice, pitch * dice.uniform(0.93, 1.07))
        return number * apart * dice.uniform(0.97, 1.03), dice.uniform(0.7, 1), sound

    return layer(*map(knock, range(count)))


def beats(count: int, apart: float, one: Callable[[], Signal]) -> Signal:
    """At an even pace, with every other one weaker, as steps are."""
    return layer(*((it * apart, 1 - 0.3 * (it % 2), one()) for it in range(count)))


def hoofbeats(dice: Dice, strides: int, pitch: float) -> Signal:
    def hoof() -> Signal:
        horn = struck.wood(dice, pitch * dice.uniform(0.85, 1.15), 0.08)
        return layer((0, 1, horn), (0, 0.7, struck.thud(dice)))

    return beats(strides, 0.38, lambda: beats(3, 0.09, hoof))


def wingbeats(dice: Dice, count: int) -> Signal:
    return beats(count, 0.24, lambda: whoosh(dice, 0.19, 250, 620, 300))


def hiss(dice: Dice, seconds: float, pitch: float = 2800) -> Signal:
    air = dsp.noise(dice, seconds, 0.65 * pitch, 1.3 * pitch)
    return dsp.faded(dsp.shaped(dsp.low(air, 4500, 4), 0.7, 1, 0.7, 0.4, 0), 0.02, 0)


def sizzle(dice: Dice, seconds: float) -> Signal:
    """A fuse, or something that is scorched."""
    sparks = scatter(dice, int(seconds * 45), seconds, lambda: struck.tap(dice, 0.01, 1200, 4000))
    air = hiss(dice, seconds, 3300)
    return layer((0, 0.8, air * np.abs(dsp.wander(dice, len(air), 60))), (0, 1, sparks))


def squelch(dice: Dice, seconds: float) -> Signal:
    wet = whoosh(dice, seconds, 1500, 500, 900, 300)
    wet *= np.abs(dsp.wander(dice, len(wet), 70))
    return layer((0, 1, wet), (0, 0.7, bubbles(dice, int(seconds * 22), seconds, 330)))


def shards(dice: Dice, count: int, seconds: float) -> Signal:
    return scatter(dice, count, seconds, lambda: struck.chime(dice, dice.uniform(1200, 2500), 0.25))


def crack(dice: Dice, seconds: float = 0.3) -> Signal:
    """In ice the high part of a crack travels fastest, so it arrives as a falling chirp."""
    time = dsp.clock(seconds)
    pitch = dice.uniform(2600, 3600) / (1 + 3 * time / seconds) ** 2
    chirp = np.sin(2 * np.pi * dsp.phase_of(pitch)) * np.sqrt(dsp.dying(seconds))
    snap = struck.tap(dice, 0.05, 900, 4000)
    return layer((0, 1, snap), (0, 0.6, dsp.faded(chirp, 0.002, seconds / 3)))


def shatter(dice: Dice, seconds: float) -> Signal:
    """Ice or glass."""
    splinters = scatter(dice, int(seconds * 40), seconds, lambda: struck.coin(dice, 1900))
    pieces = shards(dice, int(seconds * 18), seconds)
    return layer((0, 1, crack(dice)), (0.01, 0.7, splinters), (0.03, 0.6, pieces))


def heartbeat(dice: Dice, count: int, apart: float) -> Signal:
    return beats(count, apart, lambda: beats(2, 0.15, lambda: dsp.low(struck.thud(dice, 85), 450)))


def glide(dice: Dice, wind: Wind, seconds: float, *pitches: float) -> Signal:
    return wind.gliding(dice, dsp.curve(dsp.frames(seconds), *pitches))
