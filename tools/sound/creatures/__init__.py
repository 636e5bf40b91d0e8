"""The call and the death of every unit that is no hero, by its art. A family is one module."""

from tools.sound.creatures import beasts, goblins, ice, outlaws, swamp, townsfolk, undead
from tools.sound.recipe import Folder

CALLS, DEATHS = Folder(), Folder()

for _family in (townsfolk, goblins, outlaws, undead, beasts, swamp, ice):
    for _art, _voice in _family.VOICES.items():
        CALLS[_art], DEATHS[_art] = _voice.recipes()
