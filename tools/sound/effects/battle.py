"""Blows, shots and tools. They are heard most of all, so they are short and dull."""

from tools.sound.dsp import Dice, Signal, layer, shaped
from tools.sound.foley import (
    bones,
    bubble,
    bubbles,
    chitter,
    crack,
    creak,
    flames,
    hiss,
    ratchet,
    rustle,
    shards,
    squelch,
    whoosh,
)
from tools.sound.foley import rubble as falling_stones
from tools.sound.plucked import BOWSTRING
from tools.sound.recipe import Folder
from tools.sound.struck import chime, iron, jingles, stone, tap, thud, wood

BATTLE, WORK = Folder(), Folder()


@BATTLE(takes=4, room=0.35)
def flesh(dice: Dice) -> Signal:
    swish, blow = whoosh(dice, 0.09, 900, 1800), thud(dice, dice.uniform(120, 175))
    return layer((0, 0.25, swish), (0.05, 1, blow), (0.05, 0.6, tap(dice, 0.1, 500, 2400)))


@BATTLE(takes=4, room=0.35)
def mail(dice: Dice) -> Signal:
    steel = iron(dice, dice.uniform(560, 900), 0.3)
    return layer((0, 0.8, thud(dice, 150)), (0, 1, steel), (0.02, 0.12, jingles(dice)))


@BATTLE(takes=3, room=0.35)
def bone(dice: Dice) -> Signal:
    return layer((0, 1, bones(dice, 4, 0.12)), (0, 0.6, thud(dice, 190)))


@BATTLE(room=0.35)
def slime(dice: Dice) -> Signal:
    return layer((0, 0.7, tap(dice, 0.16, 300, 1700)), (0.01, 1, bubbles(dice, 4, 0.14, 220)))


@BATTLE(takes=3, room=0.35)
def ice(dice: Dice) -> Signal:
    chips = shards(dice, 3, 0.1)
    return layer((0, 1, crack(dice, 0.14)), (0, 0.8, thud(dice, 170)), (0.02, 0.35, chips))


@BATTLE(takes=3, room=0.35)
def timber(dice: Dice) -> Signal:
    plank = wood(dice, dice.uniform(220, 310), 0.22)
    return layer((0, 1, plank), (0, 0.5, thud(dice, 140)), (0.03, 0.2, tap(dice, 0.1, 900, 3000)))


@BATTLE(takes=3, room=0.35)
def shell(dice: Dice) -> Signal:
    crunch = chitter(dice, 0.09, dice.uniform(650, 900), 110, 60)
    return layer((0, 0.8, thud(dice, 180)), (0, 1, crunch), (0.03, 0.3, squelch(dice, 0.12)))


@BATTLE(takes=3, room=0.45)
def boiler(dice: Dice) -> Signal:
    return layer((0, 1, iron(dice, dice.uniform(190, 270), 0.5)), (0, 0.6, thud(dice, 100)))


@BATTLE(room=0.8, wet=0.35)
def mist(dice: Dice) -> Signal:
    """A blow that meets nothing solid."""
    return layer((0, 1, whoosh(dice, 0.3, 1500, 600, 350)), (0.05, 0.3, hiss(dice, 0.25, 1800)))


@BATTLE(takes=3, room=0.45)
def wall(dice: Dice) -> Signal:
    beam = wood(dice, dice.uniform(140, 200), 0.25)
    return layer((0, 1, beam), (0, 0.7, stone(dice, 300)), (0.09, 0.2, stone(dice, 600)))


@BATTLE(takes=3, room=0.35)
def bow(dice: Dice) -> Signal:
    string = BOWSTRING(dice, dice.uniform(150, 200), 0.2)
    return layer((0, 1, string), (0.01, 0.35, whoosh(dice, 0.2, 2400, 1300)))


@BATTLE(room=0.35)
def crossbow(dice: Dice) -> Signal:
    string = BOWSTRING(dice, dice.uniform(100, 125), 0.2)
    return layer((0, 0.8, wood(dice, 620, 0.06)), (0.02, 1, string))


@BATTLE(room=0.35)
def swing(dice: Dice) -> Signal:
    return layer((0, 1, whoosh(dice, 0.26, 450, 1700, 600)), (0.14, 0.3, iron(dice, 1100, 0.3)))


@BATTLE(room=0.35)
def spark(dice: Dice) -> Signal:
    return flames(dice, 0.38)


@BATTLE()
def glint(dice: Dice) -> Signal:
    note = chime(dice, dice.uniform(1100, 1350), 0.4)
    return layer((0, 1, whoosh(dice, 0.25, 1000, 2200)), (0.05, 0.4, note))


@BATTLE()
def hex(dice: Dice) -> Signal:
    return layer((0, 1, whoosh(dice, 0.36, 1300, 500, 280)), (0.05, 0.6, bubble(dice, 150, 0.35)))


@BATTLE(room=0.8, wet=0.3)
def moonbeam(dice: Dice) -> Signal:
    pitch = dice.uniform(820, 940)
    notes = (
        (0.05 * step, 0.5, chime(dice, pitch * it, 0.35)) for step, it in enumerate((1.5, 1.19, 1))
    )
    return layer((0, 1, whoosh(dice, 0.3, 1900, 700)), *notes)


@BATTLE(takes=3, room=0.45)
def zap(dice: Dice) -> Signal:
    buzz = ratchet(dice, 0.2, lambda: tap(dice, 0.008, 500, 3000), 170, 90, 50)
    return layer(
        (0, 1, crack(dice, 0.12)), (0, 0.8, shaped(buzz, 1, 0.7, 0)), (0.02, 0.5, thud(dice, 90))
    )


@BATTLE(room=0.45)
def boulder(dice: Dice) -> Signal:
    flight = whoosh(dice, 0.55, 170, 420, 220)
    return layer((0, 0.7, stone(dice, 170)), (0, 0.6, thud(dice, 80)), (0.03, 1, flight))


@BATTLE(room=0.35)
def web(dice: Dice) -> Signal:
    thread = creak(dice, 0.25, dice.uniform(800, 1000))
    return layer((0, 1, whoosh(dice, 0.14, 700, 2600)), (0.07, 0.5, rustle(dice, 0.25)),
                 (0.08, 0.5, thread))  # fmt: skip


@BATTLE(room=0.35)
def spit(dice: Dice) -> Signal:
    pop = bubble(dice, dice.uniform(260, 340), 0.07)
    return layer((0, 1, pop), (0.02, 0.6, hiss(dice, 0.12, 2200)), (0.06, 0.7, squelch(dice, 0.2)))


@BATTLE(room=0.35)
def shard(dice: Dice) -> Signal:
    return layer((0, 0.8, shards(dice, 2, 0.05)), (0.01, 1, whoosh(dice, 0.16, 3000, 1700)))


@BATTLE(room=0.35)
def gulp(dice: Dice) -> Signal:
    swallows = ((0.13 + 0.15 * it, 1, bubble(dice, 190 + 35 * it, 0.16)) for it in range(3))
    return layer((0, 0.7, bubble(dice, 620, 0.05)), *swallows)


@BATTLE()
def rattle(dice: Dice) -> Signal:
    return layer((0, 0.4, whoosh(dice, 0.7, 250, 700)), (0.1, 1, bones(dice, 14, 0.55)))


@BATTLE(takes=1)
def rubble(dice: Dice) -> Signal:
    return falling_stones(dice, 0.9)


@WORK(takes=4, room=0.5, wet=0.2)
def hammer(dice: Dice) -> Signal:
    return layer((0, 1, wood(dice, dice.uniform(320, 440))), (0, 0.2, iron(dice, 1300, 0.07)))
