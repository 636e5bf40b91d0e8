"""The heroes that a faith or a people brings, and their followers."""

from collections.abc import Callable
from functools import partial

from tools.artgen.figures.clips import beast_clips
from tools.artgen.figures.faithful import (
    beastmaster,
    hound,
    militia,
    monk,
    reaper,
    reeve,
    revenant,
    stormcaller,
    witch,
)
from tools.artgen.figures.peoples import elf, giant, gnome
from tools.artgen.sheet import Clips

SUBJECTS: dict[str, Callable[[], Clips]] = {
    "reeve": reeve.reeve_clips,
    "beastmaster": beastmaster.beastmaster_clips,
    "hound": partial(beast_clips, hound.HOUND),
    "militia": militia.militia_clips,
    "monk": monk.monk_clips,
    "witch": witch.witch_clips,
    "stormcaller": stormcaller.stormcaller_clips,
    "reaper": reaper.reaper_clips,
    "revenant": revenant.revenant_clips,
    "elf": elf.elf_clips,
    "gnome": gnome.gnome_clips,
    "giant": giant.giant_clips,
}
