"""What the Iron Hog and the Pale Abbot set down: things that stand, pulse and break."""

import math
from contextlib import AbstractContextManager

import numpy as np

from tools.artgen import gear, symbols
from tools.artgen.buildings import wild
from tools.artgen.buildings.clutter import flame
from tools.artgen.figures import fumes
from tools.artgen.figures.arms import SOUL_FIRE
from tools.artgen.figures.curves import horn
from tools.artgen.figures.effects import flare
from tools.artgen.figures.staging import Cue, rooted_clips
from tools.artgen.figures.warband import feather
from tools.artgen.materials import BONE, FIRE, GOLD, HAY, INK, LINEN, PLANK, RED, ROCK, Material
from tools.artgen.model import ORIGIN, Model, Point
from tools.artgen.sheet import Clips

_SURGE = (-0.2, -0.4, 0.5, 1, 0.6, 0.2)
_COLLAPSE = (0.04, 0.2, 0.55, 1, 0.93, 1)
_TOMB = Material("fur", wild.strata, tone=-0.06)


def _piece(
    model: Model, cue: Cue, standing: Point, fallen: Point, roll: float, tip: float = 25
) -> AbstractContextManager[None]:
    """The frame of a part that tumbles to the ground as the totem breaks."""
    share = cue.during("death", _COLLAPSE)
    place = standing + np.subtract(fallen, standing) * (share, share, share**2)
    return model.at(place, roll=roll * share, pitch=-tip * share)


def _pulse(model: Model, cue: Cue, height: float, light: Material) -> None:
    if radius := cue.during("attack", (0, 0, 0.5, 0.8, 1.05, 0)):
        fumes.halo(model, (0, 0, height), radius, light)


def _carved_face(model: Model, paint: Material, eyes: Material, gape: float) -> None:
    log = [(0, -0.26), (0.27, -0.26), (0.31, -0.1), (0.31, 0.14), (0.26, 0.26), (0, 0.26)]
    model.lathe(ORIGIN, log, paint)
    model.lathe((0, 0, -0.29), [(0.28, 0), (0.31, 0.03), (0.28, 0.06)], HAY)
    model.tube([(0, -0.3, 0.1), (0, -0.4, -0.02)], 0.045, paint.toned(0.1), tip=0.03)
    model.ball((0, -0.25, -0.13), (0.19, 0.07, 0.07 + 0.04 * gape), INK)
    for side in (-1, 1):
        with model.at((side * 0.135, -0.27, 0.09), yaw=side * 26, roll=-side * 20):
            model.ball(ORIGIN, (0.1, 0.03, 0.075), INK)
            model.ball((0, -0.02, 0), (0.06, 0.025, 0.042), eyes)
        for x in (0.045, 0.125):
            fang = [
                (side * x, -0.32 + x * 0.2, -0.08),
                (side * x, -0.33 + x * 0.2, -0.12 - x * 0.6),
            ]
            model.tube(fang, 0.03, LINEN.toned(0.15), tip=0.008)


def _war_totem(model: Model, cue: Cue) -> None:
    surge = cue.during("attack", _SURGE, 0.15 * math.sin(cue.phase))
    lit = not cue.since("death", 2)
    eyes = FIRE.toned(surge * 0.3 - 0.1) if lit else INK
    for angle in np.arange(8) * math.tau / 8:
        model.crag((math.cos(angle) * 0.36, math.sin(angle) * 0.36, 0.02), 0.16, ROCK)
    with model.at(scale=(1 - surge * 0.05, 1, 1 + surge * 0.08)):
        with model.at((0, 0, 0.38), roll=-9 * cue.during("death", _COLLAPSE)):
            _carved_face(model, PLANK.toned(0.06), eyes, surge)
        with _piece(model, cue, (0, 0, 0.93), (0.66, -0.1, 0.22), roll=70):
            _carved_face(model, Material("red", PLANK.pattern, tone=-0.04), eyes, surge)
            for side in (-1, 1):
                for quill, length in enumerate((0.62, 0.56, 0.44) if lit else ()):
                    spread = side * (58 + quill * 24 - surge * 16)
                    with model.at((side * 0.22, 0.04, 0.06), roll=spread):
                        feather(model, length, Material("teal") if quill % 2 else LINEN, RED)
        with _piece(model, cue, (0, -0.02, 1.46), (-0.58, -0.3, 0.22), roll=-30):
            model.mark("face", (0, 0, -0.06))
            with model.at(scale=1.35):
                gear.horned_skull(model)
                for side in (-1, 1):
                    model.ball((side * 0.08, -0.165, 0), 0.03, eyes)
            if lit:
                with model.at((0, 0.06, 0.1), scale=0.95 + surge * 0.5):
                    flame(model, phase=cue.phase)
    _pulse(model, cue, 0.3, FIRE.toned(-0.2))
    if cue.action == "death" and 0 < cue.frame < 4:
        with model.at((0, 0.1, 0.8), scale=0.6):
            fumes.explosion(model, (0, 0.75, 1)[cue.frame - 1])


def war_totem_clips() -> Clips:
    return rooted_clips(_war_totem, icon_span=1.4)


def _soul_gem(model: Model, turn: float, glow: float) -> None:
    """Six flat faces above and below, each with its own tone."""
    for face in range(6):
        with model.at(yaw=turn + face * 60):
            for tip in (0.52, -0.4):
                light = SOUL_FIRE.toned(glow + face % 2 * 0.22 + 0.06 + tip * 0.15)
                with model.at(scale=(1, 1, tip)):
                    model.patch(lambda u, v: ((u - 0.5) * 0.3 * (1 - v), -0.26 * (1 - v), v), light)


def _phylactery(model: Model, cue: Cue) -> None:
    surge = cue.during("attack", _SURGE, 0.15 * math.sin(cue.phase))
    with model.at(yaw=-12):
        model.box(ORIGIN, (0.84, 0.84, 0.13), _TOMB, taper=0.92)
    urn = [(0.3, 0.13), (0.15, 0.26), (0.2, 0.36), (0.33, 0.56), (0.27, 0.66), (0, 0.62)]
    model.lathe(ORIGIN, urn, Material("night", tone=0.1, gloss=0.4))
    model.lathe((0, 0, 0.62), [(0.3, 0), (0.33, 0.04), (0.26, 0.07)], GOLD)
    with model.at((0, -0.28, 0.44), scale=0.68):
        gear.skull(model)
    for side, y in ((-1, 0.12), (1, 0.12), (-1, -0.14), (1, -0.14)):
        with _piece(
            model, cue, (side * 0.24, y, 0.6), (side * 0.3, y * 3.4, 0.08), side * 8, tip=86
        ):
            height = 0.95 if y > 0 else 0.5
            rib = [ORIGIN, (side * 0.26, y / 2, height * 0.35), (side * 0.28, y / 2, height * 0.7)]
            horn(model, [*rib, (side * 0.08, 0, height)], 0.07, BONE)
    heart = (0, 0, 1.2 + surge * 0.2)
    model.mark("face", (0, 0, 1))
    if cue.since("death", 1):
        _shatter(model, cue)
        return
    with model.at(heart, scale=1 + surge * 0.18):
        _soul_gem(model, math.degrees(cue.phase) / 3, surge * 0.2)
        with model.at((0, -0.27, 0.03)):
            wild.eyes(model, ORIGIN, INK)
            symbols.stroke(model, [(0, -0.1), (0, -0.15)], 0.03, INK)
        if surge > 0.9:
            with model.at((0, 0.2, 0), scale=(1.7, 0.4, 1.7)):
                flare(model, 1, SOUL_FIRE.toned(0.3))
    for wisp in range(3):
        with model.at(heart, roll=14), model.at(yaw=(wisp + cue.phase / math.tau) * 120):
            trail = [(0.62 * math.cos(t), -0.62 * math.sin(t), 0) for t in (0, 0.25, 0.5)]
            horn(model, trail, 0.06, SOUL_FIRE.toned(0.25))
    _pulse(model, cue, 0.3, SOUL_FIRE)


def _shatter(model: Model, cue: Cue) -> None:
    for shard in range(6):
        x, y = math.cos(shard * 1.1) * 0.66, math.sin(shard * 1.1) * 0.62
        with _piece(model, cue, (x * 0.4, y * 0.4, 1.2), (x, y, 0.07), 70 + shard * 9):
            gear.blade(model, [(0, -0.12), (0.07, 0), (0, 0.2)], Material("violet", gloss=0.5))
    if cue.frame < 5:
        with model.at((0, 0, 1.1), scale=0.65):
            age = (0, 0.35, 0.65, 1)[cue.frame - 1]
            fumes.explosion(model, age, SOUL_FIRE.toned(0.15), Material("violet"))


def phylactery_clips() -> Clips:
    return rooted_clips(_phylactery, icon_span=1.6)
