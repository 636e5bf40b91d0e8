"""Icons of relics. Each is about two units across."""

from tools.artgen import symbols
from tools.artgen.materials import GOLD, RED, Material
from tools.artgen.model import ORIGIN, Model


def chalice(model: Model) -> None:
    gold = GOLD.toned(0.08)
    foot = [(0.58, -1), (0.52, -0.88), (0.16, -0.7), (0.11, -0.5), (0.22, -0.4), (0.11, -0.28)]
    bowl = [(0.42, -0.1), (0.66, 0.25), (0.7, 0.62), (0.78, 0.8)]
    with model.at(scale=(1, 0.7, 1)):
        model.lathe(ORIGIN, [*foot, *bowl], gold)
        model.lathe(ORIGIN, [(0.78, 0.8), (0, 0.6)], gold.toned(-0.3))
    model.ball((0, -0.48, 0.36), (0.2, 0.1, 0.24), RED.toned(0.08))
    for side in (-1, 1):
        model.ball((side * 0.46, -0.36, 0.4), (0.11, 0.08, 0.15), Material("teal", tone=0.1))


def fetch(model: Model) -> None:
    """A chalice on a badge, as the other bounties have their signs."""
    symbols.cushion(model, symbols.circle(1), Material("plum", tone=-0.1))
    symbols.stroke(model, symbols.circle(1), 0.08, GOLD.toned(0.08))
    with model.at((0, -0.45, 0.14), scale=0.7):
        chalice(model)
