"""Buttons and orders."""

from tools.sound.dsp import Dice, Signal, layer
from tools.sound.foley import coins, knocks, phrase, rustle, scatter
from tools.sound.plucked import THEORBO
from tools.sound.recipe import Folder
from tools.sound.struck import stone, thud, wood

INTERFACE = Folder()


@INTERFACE(takes=3, room=0.25, wet=0.1)
def click(dice: Dice) -> Signal:
    return wood(dice, dice.uniform(560, 620), 0.09)


@INTERFACE(room=0.35)
def knock(dice: Dice) -> Signal:
    return knocks(dice, 2, 0.1, 230)


@INTERFACE(takes=1, room=0.35)
def refusal(dice: Dice) -> Signal:
    return layer((0, 0.5, wood(dice, 170)), (0, 1, phrase(dice, THEORBO, "_B, A,", 0.11)))


@INTERFACE(room=0.4)
def stake(dice: Dice) -> Signal:
    return layer((0, 1, thud(dice, 115)), (0, 0.9, knocks(dice, 2, 0.17, 270)))


@INTERFACE(room=0.4)
def spade(dice: Dice) -> Signal:
    gravel = scatter(dice, 12, 0.25, lambda: stone(dice, dice.uniform(400, 900)))
    return layer((0, 0.8, thud(dice, 130)), (0.02, 1, gravel))


@INTERFACE(room=0.4)
def pay(dice: Dice) -> Signal:
    return layer((0, 0.6, thud(dice, 170)), (0.01, 1, coins(dice, 4, 0.18, 1800)))


@INTERFACE(room=0.5)
def bounty(dice: Dice) -> Signal:
    nail = knocks(dice, 2, 0.13, 380)
    return layer((0, 0.3, rustle(dice, 0.16)), (0.1, 1, nail), (0.3, 0.6, coins(dice, 4, 0.2)))
