"""The rings round spells that linger, and round gold that shines."""

import math

from game.content.catalogue import Content
from game.content.definitions.magic import Spell
from game.render.gl import strokes
from game.render.kingdom.spectacles import show_spectacle
from game.render.kingdom.spell_effects import colour_of
from game.render.kingdom.stage import Stage
from game.render.layers.patterns import Pattern
from game.render.palette import GOLD, Rgb, faded
from game.rules.kingdom.entities.lingering import LingeringSpell
from game.rules.kingdom.queries.survey import Survey

_SIGNS = 4
_FADES_TICKS = 15


def show_enchanted_ground(stage: Stage, content: Content, survey: Survey) -> None:
    for light in survey.lights:
        if stage.shows(light.at, light.radius + 1):
            pen = strokes.Pen(faded(GOLD, 0.5), weight=0.5)
            stage.lines.washes.append(strokes.wash(light.at, light.radius, 2, faded(GOLD, 0.22)))
            stage.lines.strokes.append(strokes.ring(light.at, light.radius, pen))
    for laid in survey.lingering:
        spell = content.spells[laid.spell]
        if stage.shows(laid.at, spell.effect.radius + 1):
            _show_spell(stage, laid, spell, colour_of(content, spell.effect))


def _show_spell(stage: Stage, laid: LingeringSpell, spell: Spell, colour: Rgb) -> None:
    """A trap is dashed, with its icon in the middle. The others wear theirs on the rim."""
    (x, y), radius, lines = laid.at, spell.effect.radius, stage.lines
    strength = max(min((laid.until - stage.now) / _FADES_TICKS, 1), 0.3)
    if spell.lingers and spell.lingers.springs:
        pen = strokes.Pen(faded(colour, strength), Pattern.DASHES)
        lines.icon(f"icons/{spell.art}", laid.at, 26)
    else:
        pen = strokes.Pen(faded(colour, strength), weight=1.0)
        fill = faded(colour, 0.4 * strength)
        show_spectacle(stage, spell, laid.at, stage.seconds, strength)
        lines.washes.append(strokes.wash(laid.at, radius, radius / 2, fill))
        for angle in ((place + 0.5) * math.tau / _SIGNS for place in range(_SIGNS)):
            at = x + math.cos(angle) * radius, y + math.sin(angle) * radius
            lines.icon(f"icons/{spell.art}", at, 24)
    lines.strokes.append(strokes.ring(laid.at, radius, pen))
