"""The figures of skills, spells and research."""

from game.content.fields import TICKS_PER_SECOND
from game.content.magic import Effect, Research, Skill
from game.text import _
from game.text.figures import number, signed

Figures = tuple[tuple[str, str], ...]


def effect_figures(effect: Effect, cooldown_ticks: int) -> Figures:
    rows = (
        (_("Attack"), effect.attack, number(effect.attack)),
        (_("Of its attack"), effect.attack_percent, f"{effect.attack_percent}%"),
        (_("Heals"), effect.heals, number(effect.heals)),
        (_("Soaks up"), effect.shields, number(effect.shields)),
        (_("To attack"), effect.fury, signed(effect.fury)),
        (_("Radius, in tiles"), effect.radius, f"{effect.radius:g}"),
        (_("Lasts"), effect.ticks, seconds(effect.ticks)),
        (_("Ready again in"), cooldown_ticks, seconds(cooldown_ticks)),
    )
    return tuple((label, words) for label, amount, words in rows if amount)


def skill_figures(skill: Skill) -> Figures:
    return effect_figures(skill.effect, skill.cooldown_ticks)


def research_figures(research: Research) -> Figures:
    rows = [
        (_("Attack of buildings"), research.building_attack, ""),
        (_("Defence of buildings"), research.building_defence, ""),
        (_("Spell range, in tiles"), round(research.spell_range), ""),
        (_("Price of raising the dead"), -research.resurrection_discount_percent, "%"),
    ]
    for bonus in (research.heroes, research.followers, research.carriers):
        rows += [(_("Attack"), bonus.attack, ""), (_("Defence"), bonus.defence, "")]
        rows += [(_("Health"), bonus.hp, ""), (_("Speed"), bonus.speed_percent, "%")]
    gains = ((label, signed(amount) + unit) for label, amount, unit in rows if amount)
    return (*gains, (_("Takes"), seconds(research.seconds * TICKS_PER_SECOND)))


def seconds(ticks: int) -> str:
    return _("{seconds} s").format(seconds=-(-ticks // TICKS_PER_SECOND))
