"""What skills, spells, research and items do."""

from game.content.catalogue import Content
from game.content.definitions.magic import Skill, Spell
from game.content.definitions.source import Source
from game.content.definitions.units import Item
from game.content.fields import TICKS_PER_SECOND
from game.text import _
from game.text.figures import Figures, given, seconds
from game.text.kingdom.abilities import effect_figures, modifier_figures


def research_figures(content: Content, name: str) -> Figures:
    gains = modifier_figures(content, content.abilities[Source("research", name)].boons)
    return *gains, (_("Takes"), seconds(content.research[name].seconds * TICKS_PER_SECOND))


def exclusion_figures(content: Content, source: Source) -> Figures:
    """What a building, a spell or research would shut out."""
    return tuple(
        (_("Shuts out"), _("A second one") if it == source else _(content.name_of(it)))
        for it in content.unlocks.rivals_of(source)
    )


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


def ability_figures(content: Content, ability: Skill | Spell) -> Figures:
    wait = ability.cooldown_ticks
    figures = effect_figures(content, ability.effects, in_full=True)
    warning = ability.warning_ticks if isinstance(ability, Skill) else 0
    figures += given((_("Marked on the ground for"), warning, seconds(warning)))
    figures += _spells_own(ability) if isinstance(ability, Spell) else ()
    return figures + given((_("Ready again in"), wait, seconds(wait)))


def _spells_own(spell: Spell) -> Figures:
    figures = given((_("Range"), spell.anywhere, _("Anywhere in sight")))
    if not (lingers := spell.lingers):
        return figures
    if lingers.springs:
        return *figures, (_("Lies in wait for"), seconds(lingers.ticks))
    stays = _("Stays on the ground for"), seconds(lingers.ticks)
    return *figures, stays, (_("Works every"), seconds(lingers.every_ticks))
