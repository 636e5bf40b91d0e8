"""The interface's icons: chunky and bright, so that they read at 20 px on a dark panel."""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.artgen import (
    affairs,
    faith_spells,
    faiths,
    feats,
    gear,
    relics,
    spells,
    statuses,
    sundries,
    symbols,
    tactics,
    wares,
)
from tools.artgen.buildings import clutter
from tools.artgen.buildings.shops import stall
from tools.artgen.figures import mule
from tools.artgen.figures.beasts import BeastPose
from tools.artgen.figures.heroes import plumed_helm
from tools.artgen.framing import ICON_SIZE, Builder, fitted
from tools.artgen.materials import (
    BONE,
    GOLD,
    INK,
    LINEN,
    RED,
    SKIN,
    STEEL,
    STONE,
    TEAM,
    TRIM,
    WOOD,
    Material,
)
from tools.artgen.model import ORIGIN, Model
from tools.artgen.render import Sprite, Style

_STYLE = Style(tilt=10, brighten=0.08, outline=3)
_GLASS = Material("magic", tone=0.3, gloss=0.5)
_BRIGHT_STEEL = STEEL.toned(0.08)
_CLEAR_OF_THE_GROUND = (0, 0, 1.5)


def _road(model: Model) -> None:
    symbols.cushion(
        model, [(-1, -0.85), (1, -0.85), (0.45, 0.85), (-0.45, 0.85)], Material("dirt", tone=-0.15)
    )
    for z, size, count in ((-0.55, 0.27, 3), (-0.05, 0.3, 2), (0.36, 0.17, 3), (0.68, 0.17, 2)):
        for index in range(count):
            x = (index - (count - 1) / 2) * size * 2.15
            model.ball((x, -0.22, z), (size, 0.07, min(size * 0.8, 0.22)), TRIM.toned(0.06))


def _burning_tower(model: Model) -> None:
    model.box(ORIGIN, (0.66, 0.4, 0.5), STONE.toned(0.05), taper=0.9)
    for x, height in ((-0.25, 0.2), (0, 0.14), (0.25, 0.06)):
        model.box((x, -0.17, 0.48), (0.17, 0.12, height), TRIM)
    model.plate((0, -0.24, 0), [(0.11, 0), (0.11, 0.2), (0, 0.3)], INK)
    with model.at((0.03, 0.1, 0.4), scale=(1.6, 1, 1.15)):
        clutter.flame(model)


def _armour(model: Model) -> None:
    with model.at(scale=(1, 0.6, 1)):
        cuirass = [(0.6, -0.8), (0.46, -0.45), (0.62, 0.05), (0.62, 0.4), (0.3, 0.68)]
        model.lathe(ORIGIN, cuirass, _BRIGHT_STEEL)
        model.lathe((0, 0, -0.55), [(0.54, 0), (0.52, 0.18)], GOLD)
        model.lathe((0, 0, 0.62), [(0.38, 0), (0.32, 0.14)], GOLD)
    for side in (-1, 1):
        with model.at((side * 0.66, 0, 0.4), roll=side * 35):
            model.ball(ORIGIN, (0.36, 0.32, 0.25), _BRIGHT_STEEL)
    model.plate((0, -0.38, 0.15), [(0, -0.22), (0.17, 0), (0, 0.22)], TEAM.toned(0.05))


def _flask_neck(model: Model) -> None:
    model.lathe((0, 0, 0.4), [(0.3, 0), (0.2, 0.12), (0.2, 0.36), (0.3, 0.4), (0.3, 0.48)], _GLASS)
    model.lathe((0, 0, 0.86), [(0.17, 0), (0.2, 0.2), (0, 0.2)], WOOD.toned(0.15))


def _healing_potion(model: Model) -> None:
    model.ball((0, 0, -0.15), 0.68, Material("red", tone=0.05, gloss=0.6))
    _flask_neck(model)


def _speed_potion(model: Model) -> None:
    cone = [(0, -0.8), (0.62, -0.8), (0.74, -0.62), (0.28, 0.42)]
    model.lathe(ORIGIN, cone, Material("magic", tone=-0.22, gloss=0.4))
    _flask_neck(model)
    with model.at((0, -0.8, -0.12)):
        bolt = [(0.12, 0.42), (-0.14, 0), (0.14, -0.02), (-0.12, -0.46)]
        symbols.stroke(model, bolt, 0.09, GOLD.toned(0.2))


def _ring(model: Model) -> None:
    symbols.stroke(model, symbols.circle(0.58), 0.16, GOLD.toned(0.08))
    gem = [(-0.42, 0.06), (0, -0.36), (0.42, 0.06), (0.24, 0.3), (-0.24, 0.3)]
    symbols.cushion(model, gem, Material("magic", tone=-0.1), centre=(0, -0.2, 0.8))


def _hammer(model: Model) -> None:
    model.tube([(0, 0, -0.8), (0, 0, 0.8)], 0.13, WOOD.toned(0.2))
    model.box((0, 0, 0.25), (1.1, 0.4, 0.52), _BRIGHT_STEEL)


def _horn(model: Model) -> None:
    for t in np.linspace(0, 1, 40):
        angle = 3.5 + t * 2.1
        banded = t > 0.94 or t < 0.08 or 0.48 < t < 0.58
        with model.at((np.cos(angle), 0, np.sin(angle)), roll=-np.degrees(angle)):
            radius = 0.1 + 0.36 * t**1.7
            model.lathe(ORIGIN, [(radius, -0.05), (radius * 1.04, 0.05)], GOLD if banded else BONE)


def _running_boot(model: Model) -> None:
    leather = Material("autumn", tone=0.08)
    with model.at((0.1, 0, 0), roll=18):
        model.tube([(0, 0, 0.45), (0, 0, -0.4)], 0.32, leather, tip=0.27)
        model.tube([(0, 0, -0.45), (0.65, 0, -0.48)], 0.28, leather, tip=0.25)
        model.lathe((0, 0, 0.42), [(0.37, 0), (0.42, 0.34), (0, 0.34)], LINEN)
    for z, length in ((0.3, 0.5), (-0.1, 0.55), (-0.5, 0.35)):
        end = z * 0.3 - 0.45
        symbols.stroke(model, [(end - length, z), (end, z)], 0.08, LINEN.toned(0.15))


def _recruit(model: Model) -> None:
    with model.at(yaw=-32):
        model.ball(ORIGIN, 0.24, SKIN.toned(0.05))
        for side in (-1, 1):
            model.ball((side * 0.1, -0.215, 0), (0.035, 0.02, 0.05), INK)
        plumed_helm(model)
    with model.at((0.3, -0.4, -0.08)):
        for arm in ((0.13, 0), (0, 0.13)):
            symbols.stroke(model, [np.negative(arm), arm], 0.055, symbols.GREEN.toned(0.12))


def _posed(
    build: Builder, *, yaw: float = 0, pitch: float = 0, roll: float = 0, stout: float = 1
) -> Builder:
    def posed(model: Model) -> None:
        with model.at(yaw=yaw, pitch=pitch, roll=roll, scale=(stout, stout, 1)):
            build(model)

    return posed


ICONS: dict[str, Builder] = {
    "coin": _posed(gear.coin, pitch=78, yaw=-8),
    "sack": gear.sack,
    "road": _road,
    "slay": gear.crossed_swords,
    "destroy": _burning_tower,
    "explore": symbols.compass,
    "weapon": _posed(gear.sword, roll=45, stout=1.5),
    "armour": _armour,
    "healing_potion": _healing_potion,
    "speed_potion": _speed_potion,
    "ring": _ring,
    "heart": symbols.heart,
    "hammer": _posed(_hammer, roll=38),
    "upgrade": symbols.arrow,
    "level_up": symbols.level_up,
    "skull": _posed(gear.skull, pitch=-8),
    "horn": _posed(_horn, roll=-18, yaw=-20),
    "warning": symbols.warning,
    "tick": symbols.tick,
    "pledge": symbols.pledge,
    "refusal": symbols.refusal,
    "cross": symbols.cross,
    "sleep": symbols.sleep,
    "flee": _running_boot,
    "shield": gear.shield,
    "hunt": symbols.paw,
    "chest": _posed(gear.chest, yaw=-18, pitch=10),
    "shop": _posed(partial(stall, cloth=RED, wares=("venom", "gold", "red")), pitch=10),
    "layers": symbols.layers,
    "crown": gear.crown,
    "recruit": _recruit,
    "pause": symbols.pause,
    "play": symbols.play,
    "menu": symbols.menu,
    "lesson": wares.open_book,
    "bed": _posed(sundries.bed, yaw=-22, pitch=14),
    "tankard": wares.tankard,
    "ledger": sundries.ledger,
    "search": sundries.lens,
    "mule": _posed(partial(mule.head, pose=BeastPose()), yaw=-58),
    "scales": wares.scales,
    "hood": sundries.hood,
    "clover": sundries.clover,
    "clock": sundries.clock,
    "guard": feats.guard,
    "expedition": feats.war_banner,
    "boss": feats.boss,
    "target": feats.aimed_shot,
    "fist": feats.fist,
    "dagger": feats.dagger,
    "ambush": feats.ambush,
    "spell_heal": spells.crown_heal,
    "spell_lightning": spells.crown_lightning,
    "spell_far_sight": spells.crown_far_sight,
    "spell_ward": spells.crown_ward,
    "spell_haste": spells.crown_haste,
    "wand": spells.wand,
    "research": spells.research,
    "resurrect": spells.resurrect,
    "fireball": spells.fireball,
    "frost": spells.frost,
    "heal": spells.heal,
    "bone": spells.raise_dead,
    "poison": statuses.poison,
    "stun": statuses.stun,
    "web": statuses.web,
    "fear": statuses.fear,
    "charm": statuses.charm,
    "burn": statuses.burn,
    "frozen": statuses.frozen,
    "curse": statuses.curse,
    "hidden": statuses.hidden,
    "wings": statuses.wings,
    "burrow": statuses.burrow,
    "resisted": tactics.resisted,
    "weakness": tactics.weakness,
    "keep_away": tactics.keep_away,
    "rally": tactics.rally,
    "herald": tactics.herald,
    "wave": tactics.wave,
    "relic": relics.chalice,
    "fetch": relics.fetch,
    "charter": affairs.charter,
    "petition": affairs.petition,
    "holding": affairs.holding,
    "training": affairs.training,
    "tourney": affairs.tourney,
    "fair": affairs.fair,
    "enchantment": affairs.enchantment,
    **faiths.ICONS,
    **faith_spells.ICONS,
}


def icon(build: Builder, size: int = ICON_SIZE, *, outline: float = _STYLE.outline) -> Sprite:
    def lifted(model: Model) -> None:
        with model.at(_CLEAR_OF_THE_GROUND):
            build(model)

    return fitted(lifted, replace(_STYLE, outline=outline), size)


def icon_clips() -> dict[str, list[Sprite]]:
    return {name: [icon(build)] for name, build in ICONS.items()}
