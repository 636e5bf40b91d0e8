"""The town's business: one short sound for each icon that floats up."""

from tools.sound.blown import HORN, RECORDER
from tools.sound.dsp import Dice, Signal, layer
from tools.sound.foley import bubbles, coins, creak, knocks, phrase, rustle
from tools.sound.plucked import DULCIMER, HARP, LUTE
from tools.sound.recipe import Folder
from tools.sound.struck import chime, drum, iron, jingles, stone, thud, wood

TOWN = Folder()


@TOWN()
def potion(dice: Dice) -> Signal:
    glass = chime(dice, dice.uniform(1300, 1500), 0.35)
    return layer((0, 0.5, glass), (0.08, 1, bubbles(dice, 5, 0.32, 380)))


@TOWN()
def gear(dice: Dice) -> Signal:
    anvil = dice.uniform(700, 800)
    return layer((0, 0.6, iron(dice, anvil, 0.3)), (0.16, 1, iron(dice, anvil, 0.8)))


@TOWN()
def bed(dice: Dice) -> Signal:
    return layer((0, 0.5, thud(dice, 140)), (0.06, 1, phrase(dice, HARP, "A E D2", 0.16, 0.2)))


@TOWN()
def lesson(dice: Dice) -> Signal:
    return layer((0, 0.5, rustle(dice, 0.22)), (0.16, 1, phrase(dice, chime, "e a", 0.12, 0.7)))


@TOWN()
def pages(dice: Dice) -> Signal:
    return layer((0, 0.5, rustle(dice, 0.35)), (0.3, 1, phrase(dice, HARP, "e", 0.4)))


@TOWN()
def feast(dice: Dice) -> Signal:
    tankards = layer((0, 1, iron(dice, 520, 0.16)), (0.05, 0.8, wood(dice, 420)))
    return layer((0, 0.8, tankards), (0.12, 1, phrase(dice, LUTE, "D A d2", 0.07, 0.2)))


@TOWN(takes=3)
def till(dice: Dice) -> Signal:
    return layer((0, 0.8, wood(dice, 300)), (0.05, 1, coins(dice, 6, 0.3, 1900)))


@TOWN()
def pilfer(dice: Dice) -> Signal:
    return layer((0, 0.4, coins(dice, 2, 0.15)), (0.1, 1, phrase(dice, LUTE, "A z ^G A", 0.08)))


@TOWN(takes=3)
def taxes(dice: Dice) -> Signal:
    pour, strings = coins(dice, 16, 0.55, 1800), phrase(dice, HARP, "D A", 0.09, 0.5)
    return layer((0, 0.8, thud(dice, 130)), (0.04, 1, pour), (0.1, 0.4, strings))


@TOWN()
def caravan(dice: Dice) -> Signal:
    bells = layer(*((0.13 * it, 1, iron(dice, (590, 780)[it % 2], 0.3)) for it in range(3)))
    return layer((0, 0.8, bells), (0.3, 0.9, coins(dice, 9, 0.35, 1700)), (0.3, 0.6, thud(dice)))


@TOWN(room=0.9)
def recruit(dice: Dice) -> Signal:
    return layer((0, 1, phrase(dice, HORN, "A, D3", 0.14)), (0.14, 0.7, drum(dice, 147, 0.3)))


@TOWN(room=0.9, wet=0.25)
def level(dice: Dice) -> Signal:
    run = phrase(dice, DULCIMER, "D A d e a3", 0.07, 0.35)
    return layer((0, 1, run), (0.28, 0.3, phrase(dice, chime, "d'", 0.9)))


@TOWN()
def built(dice: Dice) -> Signal:
    strum = phrase(dice, LUTE, "D, A, D A", 0.03, 0.6)
    return layer((0, 1, knocks(dice, 2, 0.16, 330)), (0.32, 1, strum))


@TOWN(room=0.9)
def upgraded(dice: Dice) -> Signal:
    call = phrase(dice, HORN, "D E A3", 0.12)
    return layer((0, 1, stone(dice, 240)), (0.1, 0.7, call), (0.34, 0.25, jingles(dice)))


@TOWN()
def repaired(dice: Dice) -> Signal:
    return layer((0, 1, knocks(dice, 3, 0.11, 440)), (0.34, 0.6, phrase(dice, LUTE, "A", 0.35)))


@TOWN(takes=3)
def chest(dice: Dice) -> Signal:
    lid = layer((0, 0.5, creak(dice, 0.22)), (0.2, 1, wood(dice, 220)))
    return layer((0, 0.9, lid), (0.24, 1, coins(dice, 5, 0.25, 2200)))


@TOWN(room=1.1, wet=0.3)
def find(dice: Dice) -> Signal:
    run = phrase(dice, HARP, "G A d e g a", 0.055, 0.4)
    return layer((0, 1, run), (0.33, 0.4, phrase(dice, chime, "e'", 0.8)))


@TOWN()
def bounty_taken(dice: Dice) -> Signal:
    return layer((0, 0.8, drum(dice, 196, 0.2)), (0.02, 0.7, phrase(dice, RECORDER, "A d2", 0.11)))


@TOWN()
def bounty_refused(dice: Dice) -> Signal:
    return phrase(dice, LUTE, "A, E,2", 0.13)
