"""What the witch and the stormcaller throw. Each flies east, and is anchored at its middle."""

from tools.artgen import symbols
from tools.artgen.figures.tailoring import crescent
from tools.artgen.materials import Material
from tools.artgen.model import Model

_MOONLIGHT = Material("drift", tone=0.16, glow=True)
_WAKE = Material("indigo", tone=0.02, glow=True)
_CORE = Material("gold", tone=0.3, glow=True)
_ARC = Material("magic", tone=-0.06, glow=True)


def moon_bolt(model: Model) -> None:
    """A crescent that leads with its back, and sheds stars."""
    with model.at(roll=-90):
        crescent(model, 0.26, 0.19, _MOONLIGHT)
    for z, length in ((0, 0.75), (0.14, 0.5), (-0.14, 0.5)):
        model.tube([(0.04, 0.2, z), (-length, 0.2, z * 0.7)], 0.075, _WAKE, tip=0.008)
    for x, z, size in ((-0.36, 0.17, 0.08), (-0.52, -0.12, 0.07), (-0.74, 0.07, 0.055)):
        with model.at((x, 0, z), scale=size):
            symbols.cushion(model, symbols.star(points=4, inner=0.36), _MOONLIGHT)


def lightning_bolt(model: Model) -> None:
    """A yellow zigzag in a blue sheath, with two forks trailing."""
    zigzag = [(0.26, 0.13), (0.16, -0.12), (-0.2, 0.12), (-0.3, -0.1), (-0.7, 0.04)]
    for depth, radius, light in ((0.2, 0.08, _ARC), (0, 0.046, _CORE)):
        path = [(x, depth, z) for x, z in zigzag]
        model.tube(path, radius, light, tip=radius * 0.3)
        model.tube([path[0], (0.7, depth, -0.03)], radius, light, tip=radius * 0.2)
    for fork in ([zigzag[0], (0.06, 0.27), (-0.1, 0.24)], [zigzag[1], (-0.04, -0.2), (-0.2, -0.3)]):
        model.tube([(x, 0.1, z) for x, z in fork], 0.026, _ARC.toned(0.2), tip=0.008)
