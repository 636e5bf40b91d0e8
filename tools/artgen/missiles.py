"""What weapons and spells throw. Each flies east, and is anchored at its middle."""

from functools import partial

import numpy as np
from PIL import Image

from tools.artgen import emblems, gear, statuses, symbols
from tools.artgen.effects import haloed
from tools.artgen.figures.faithful import beastmaster, bolts
from tools.artgen.framing import Builder, centred, draw
from tools.artgen.materials import FIRE, INK, ROCK, TEAM, WOOD, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.render import FIGURE, Sprite, Style

_SOLID = Style(tilt=FIGURE.tilt, brighten=FIGURE.brighten, outline=1.6, shadow=False)
_FINE = Style(tilt=0, brighten=0.15, outline=1, shadow=False)
_BURNING = Style(tilt=0, outline=0, shadow=False)


def _arrow(model: Model) -> None:
    with model.at(roll=90):
        gear.arrow(model)


def _crossbow_bolt(model: Model) -> None:
    with model.at(roll=90):
        model.tube([ORIGIN, (0, 0, 0.38)], 0.032, WOOD.toned(0.1))
        gear.blade(model, [(0.03, 0.32), (0.085, 0.39), (0, 0.56)])
        gear.blade(model, [(0.085, -0.02), (0.03, 0.15)], TEAM.toned(0.15))


def _spear(model: Model) -> None:
    with model.at(roll=90, scale=0.8):
        beastmaster.boar_spear(model)


def _icicles(model: Model) -> None:
    ice = Material("magic", tone=0.16, gloss=0.4)
    for x, z, size in ((0, 0, 1), (-0.3, 0.13, 0.5), (-0.36, -0.12, 0.45)):
        with model.at((x, 0, z), roll=90, scale=size):
            model.plate(ORIGIN, [(0, -0.42), (0.11, 0.1), (0, 0.42)], ice, bulge=0.1)


def _holy_star(model: Model) -> None:
    light = Material("gold", tone=0.16, glow=True)
    for z, length in ((0, 0.7), (0.09, 0.45), (-0.09, 0.45)):
        model.tube([(0, 0.1, z), (-length, 0.1, z)], 0.055, light.toned(-0.1), tip=0.008)
    with model.at(scale=0.3):
        symbols.cushion(model, symbols.star(points=4, inner=0.36), light)


def _hex(model: Model) -> None:
    """A leering wisp. It has one eye each side of its path, so it is never upside down."""
    with model.at(scale=0.42):
        emblems.comet(model, "goblin")
        for side in (-1, 1):
            with model.at((0.1, -0.62, side * 0.2), roll=side * 25):
                model.ball(ORIGIN, (0.19, 0.05, 0.11), INK)
    for x, z in ((-0.5, 0.2), (-0.62, -0.17), (-0.78, 0.06)):
        model.ball((x, 0, z), 0.04, Material("venom", glow=True))


def _breath(model: Model) -> None:
    """Billows that swell towards the front, hotter within."""
    billows = ((0.5, 0.06), (0.75, -0.14), (0.9, 0.2), (1.15, -0.3), (1.25, 0.32), (1.42, -0.02))
    for layer, (size, tone) in enumerate(((1, -0.3), (0.72, -0.06), (0.4, 0.18))):
        for x, z in billows:
            centre = np.array([x - 0.05 * layer, -0.35 * layer, z * (1 - 0.2 * layer)])
            tail = centre * (0.25, 1, 0.25)
            model.tube([centre, tail], (0.06 + 0.14 * x) * size, FIRE.toned(tone), tip=0.01)
    for x, z in ((0.55, 0.3), (0.75, -0.42), (1.0, 0.55), (1.62, 0.34), (1.55, -0.42)):
        model.tube([(x, 0, z), (x - 0.16, 0, z * 0.9)], 0.045, FIRE, tip=0.008)


def _boulder(model: Model) -> None:
    model.crag(ORIGIN, (0.33, 0.28, 0.29), ROCK.toned(0.06))
    with model.at(roll=180):  # a crag is open underneath
        model.crag(ORIGIN, (0.31, 0.26, 0.27), ROCK.toned(0.06))
    for x, z, size in ((-0.44, 0.12, 0.08), (-0.58, -0.08, 0.06)):
        model.crag((x, 0, z), size, ROCK.toned(0.1))


def _web(model: Model) -> None:
    """A net that opens as it flies, with threads trailing."""
    with model.at(scale=(0.24, 0.3, 0.33)):
        statuses.web(model, thread=0.06)
    for z in (-0.22, 0, 0.22):
        model.tube([(-0.12, 0, z), (-0.62, 0, 0)], 0.014, Material("linen", tone=0.2))


def _spit(model: Model) -> None:
    venom = Material("venom", tone=0.04, gloss=0.5)
    model.tube([ORIGIN, (-0.2, 0, 0.02), (-0.36, 0, -0.01)], 0.13, venom, tip=0.025)
    for x, z, size in ((-0.3, 0.15, 0.04), (-0.38, -0.13, 0.045), (-0.52, 0.03, 0.04)):
        model.ball((x, 0, z), size, venom)


def _shard(model: Model) -> None:
    with model.at(roll=90):
        splinter = [(0, -0.26), (0.1, -0.12), (0, 0.3)]
        model.plate(ORIGIN, splinter, Material("ice", tone=0.24, gloss=0.4), bulge=0.07)


def _fire(model: Model, size: float) -> None:
    with model.at(scale=size):
        emblems.comet(model, "fire")


def _in_flight(build: Builder, style: Style) -> Image.Image:
    def lifted(model: Model) -> None:
        with model.at((0, 0, 1)):
            build(model)

    image = draw(lifted, style).image
    return image.crop(image.getbbox())


def missile_clips() -> dict[str, list[Sprite]]:
    images = {
        "arrow": _in_flight(_arrow, _SOLID),
        "bolt": _in_flight(_crossbow_bolt, _SOLID),
        "spear": _in_flight(_spear, _SOLID),
        "firebolt": haloed(_in_flight(partial(_fire, size=0.3), _BURNING), "red"),
        "fireball": haloed(_in_flight(partial(_fire, size=0.58), _BURNING), "red"),
        "frostbolt": haloed(_in_flight(_icicles, _BURNING), "team"),
        "holy_bolt": haloed(_in_flight(_holy_star, _BURNING), "gold"),
        "hex": haloed(_in_flight(_hex, _BURNING), "violet"),
        "moon_bolt": haloed(_in_flight(bolts.moon_bolt, _BURNING), "indigo"),
        "lightning_bolt": haloed(_in_flight(bolts.lightning_bolt, _BURNING), "team"),
        "breath": haloed(_in_flight(_breath, _BURNING), "red"),
        "boulder": _in_flight(_boulder, _SOLID),
        "web": _in_flight(_web, _FINE),
        "spit": _in_flight(_spit, _SOLID),
        "shard": _in_flight(_shard, _SOLID),
    }
    return {name: [centred(image)] for name, image in images.items()}
