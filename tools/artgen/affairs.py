"""Icons of the crown's affairs. Each is upright and about two units across."""

from tools.artgen import gear, symbols, wares
from tools.artgen.buildings import canvas, clutter
from tools.artgen.materials import BONE, GOLD, INK, RED, STEEL, TEAM, WOOD, Material
from tools.artgen.model import ORIGIN, Model
from tools.artgen.spells import twinkle

_SCRIPT = Material("slate", tone=-0.05)


def charter(model: Model) -> None:
    """A deed under the crown's great seal."""
    model.plate(ORIGIN, [(0.72, -0.7), (0.68, 0), (0.72, 0.85)], wares.PAGE)
    with model.at((0, -0.05, 0.85), roll=90):
        model.lathe(ORIGIN, [(0, -0.82), (0.17, -0.82), (0.17, 0.82), (0, 0.82)], BONE)
    for z, end in ((0.42, 0.45), (0.14, 0.45), (-0.14, -0.15)):
        symbols.stroke(model, [(-0.45, z), (end, z)], 0.05, _SCRIPT)
    with model.at((0.3, -0.15, -0.48)):
        for roll in (-22, 22):
            with model.at(roll=roll):
                model.plate(ORIGIN, [(0.15, -0.68), (0.12, 0)], TEAM.toned(0.1))
        with model.at((0, -0.1, 0), scale=0.44):
            symbols.cushion(model, symbols.star(points=10, inner=0.85), RED)
        with model.at((0, -0.25, -0.15), scale=(0.66, 0.2, 0.75)):
            gear.crown(model)


def petition(model: Model) -> None:
    """A question, spoken."""
    speech = [(x, z * 0.82) for x, z in symbols.circle(1)[:-1]]
    symbols.cushion(model, [*speech[:20], (-0.8, -1.12), *speech[23:]], wares.PAGE)
    with model.at((0, -0.3, 0.02)):
        hook = [
            (-0.28, 0.28),
            (-0.17, 0.47),
            (0.05, 0.52),
            (0.26, 0.4),
            (0.26, 0.17),
            (0, 0),
            (0, -0.14),
        ]
        symbols.stroke(model, hook, 0.115, TEAM.toned(-0.12))
        model.ball((0, 0, -0.48), 0.135, TEAM.toned(-0.12))


def holding(model: Model) -> None:
    """The crown's flag over a croft on a hill."""
    model.lathe(
        (0, 0.3, -0.9),
        [(1.05, 0), (0.85, 0.3), (0.45, 0.5), (0, 0.55)],
        Material("grass", tone=0.04),
    )
    symbols.stroke(model, [(-0.5, -0.5), (-0.5, 1)], 0.07, WOOD.toned(0.25))
    cloth = [(-0.55, -0.3), (0.65, -0.3), (0.4, 0), (0.65, 0.3), (-0.55, 0.3)]
    symbols.cushion(model, cloth, TEAM.toned(0.1), centre=(0.08, 0, 0.68))
    with model.at((0.25, -0.6, -0.62)):
        model.box(ORIGIN, (0.66, 0.3, 0.42), wares.PAGE)
        model.plate((0, -0.17, 0), [(0.09, 0), (0.09, 0.26)], INK)
        symbols.cushion(
            model, [(-0.5, -0.14), (0.5, -0.14), (0, 0.3)], RED.toned(0.08), centre=(0, -0.2, 0.52)
        )


def training(model: Model) -> None:
    with model.at((-0.15, 0, -1.2), scale=(2.5, 2, 2.2)):
        clutter.dummy(model)
    with model.at((0.6, -0.6, -0.55), scale=0.5):
        symbols.arrow(model, symbols.GREEN.toned(0.1))


def tourney(model: Model) -> None:
    """A great helm before crossed lances."""
    for side, paint in ((-1, RED), (1, TEAM)):
        with model.at((0, 0.4 + side * 0.05, 0), roll=side * 44, scale=(1.4, 1, 1.25)):
            canvas.lance(model, paint.toned(0.1))
    model.lathe(ORIGIN, [(0.48, -0.6), (0.46, 0.2), (0.3, 0.42), (0, 0.48)], STEEL.toned(0.06))
    model.tube([(-0.34, -0.34, 0.04), (0, -0.47, 0.02), (0.34, -0.34, 0.04)], 0.07, INK)
    model.tube([(0, -0.5, -0.55), (0, -0.52, 0.2), (0, -0.3, 0.44)], 0.06, GOLD)
    model.ball((0, 0, 0.68), (0.2, 0.2, 0.3), RED.toned(0.1))


def fair(model: Model) -> None:
    with model.at((0, 0, -0.9)):
        canvas.pavilion(model, 0.88, 0.72, (RED.toned(0.06), canvas.CANVAS.toned(0.08)))
    symbols.stroke(model, [(0, 0.8), (0, 1.2)], 0.04, GOLD)
    symbols.cushion(
        model, [(-0.2, -0.16), (0.4, 0), (-0.2, 0.16)], GOLD.toned(0.12), centre=(0.22, 0, 1.06)
    )


def enchantment(model: Model) -> None:
    """A blade in violet fire."""
    with model.at(roll=40), model.at((0, 0, -0.8)):
        aura = [
            (0.2, 0.3),
            (0.42, 0.6),
            (0.3, 0.85),
            (0.46, 1.15),
            (0.3, 1.4),
            (0.36, 1.65),
            (0, 2.15),
        ]
        model.plate((0, 0.2, 0), aura, Material("violet", tone=0.08))
        with model.at(scale=(2.4, 1, 2.2)):
            gear.sword(model)
    twinkle(model, (-0.55, -0.3, 0.55), 0.4, Material("magic", tone=0.2))
    twinkle(model, (0.62, -0.3, -0.5), 0.32, GOLD.toned(0.2))
