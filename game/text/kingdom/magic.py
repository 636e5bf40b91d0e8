"""What skills, spells, research and items do."""

from game.content.definitions.magic import Effect, Research, Skill
from game.content.definitions.units import Item
from game.content.fields import TICKS_PER_SECOND
from game.text import _
from game.text.figures import Figures, decimal, given, number, seconds, signed


def effect_figures(effect: Effect, cooldown_ticks: int) -> Figures:
    return given(
        (_("Attack"), effect.attack, number(effect.attack)),
        (_("Of its attack"), effect.attack_percent, f"{effect.attack_percent}%"),
        (_("Heals"), effect.heals, number(effect.heals)),
        (_("Soaks up"), effect.shields, number(effect.shields)),
        (_("To attack"), effect.fury, signed(effect.fury)),
        (_("Radius, in tiles"), effect.radius, decimal(effect.radius)),
        (_("Lasts"), effect.ticks, seconds(effect.ticks)),
        (_("Ready again in"), cooldown_ticks, seconds(cooldown_ticks)),
    )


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


def effect_words(item: Item) -> str:
    effects = {
        _("+{amount} attack a level."): item.attack,
        _("+{amount} defence a level."): item.defence,
        _("+{amount} health a level."): item.hp,
        _("Restores {amount} health."): item.heals,
        _("Quickens a hero for {amount} s."): item.haste_ticks // TICKS_PER_SECOND,
        _("Blocks one killing blow."): item.wards_death,
    }
    return " ".join(words.format(amount=amount) for words, amount in effects.items() if amount)
