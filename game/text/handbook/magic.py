"""The pages of items, skills, spells, research and random events."""

from collections.abc import Iterator

from game.content.catalogue import Content
from game.content.definitions.magic import Skill, Spell
from game.content.definitions.source import Source
from game.content.definitions.tuning.treasury import Fortune
from game.content.definitions.units import Item
from game.text import _
from game.text.figures import Figures, distance, given, number, percent, signed
from game.text.handbook.abilities import effect_links, prerequisite_sections, trigger_sections
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.parts import band_links, gold, span, true_lines
from game.text.kingdom.abilities import modifier_figures
from game.text.kingdom.magic import ability_figures, effect_words, research_figures


def item_pages(content: Content) -> Iterator[Page]:
    for key, item in content.items.items():
        figures = (_("Price"), gold(item.price)), (_("Most carried"), number(item.limit))
        details = _tiers(item) if item.tiered else Section(figures=figures)
        gains = Section(figures=modifier_figures(content, item.modifiers))
        sections = [details, gains, *trigger_sections(content, item.triggers)]
        address = Address(Chapter.ITEMS, key)
        yield Page(address, _(item.name), effect_words(item), item.art, sections)


def skill_pages(content: Content) -> Iterator[Page]:
    for key, skill in content.skills.items():
        reach = given((_("Range"), skill.reach, distance(skill.reach)))
        sections = [
            Section(figures=ability_figures(content, skill) + reach),
            _brings(content, skill),
        ]
        address = Address(Chapter.SKILLS, key)
        yield Page(address, _(skill.name), _(skill.description), skill.art, sections)


def spell_pages(content: Content) -> Iterator[Page]:
    for key, spell in content.spells.items():
        figures = (_("Price"), gold(spell.price)), *ability_figures(content, spell)
        terms = prerequisite_sections(content, Source("spells", key))
        see_also = Section(_("See also"), links=[Link(Address(Chapter.RULES, "spell range"))])
        address = Address(Chapter.SPELLS, key)
        sections = [Section(figures=figures), _brings(content, spell), *terms, see_also]
        yield Page(address, _(spell.name), _(spell.description), spell.art, sections)


def research_pages(content: Content) -> Iterator[Page]:
    for key, research in content.research.items():
        figures = ((_("Price"), gold(research.price)), *research_figures(content, key))
        terms = prerequisite_sections(content, Source("research", key))
        address, sections = Address(Chapter.RESEARCH, key), [Section(figures=figures), *terms]
        yield Page(address, _(research.name), _(research.description), research.art, sections)


def event_pages(content: Content) -> Iterator[Page]:
    for key, fortune in content.fortunes.items():
        at_stake = fortune.theft_limit or fortune.gift
        about = _(fortune.text).replace("{gold}", number(at_stake) if at_stake else "…")
        sections = [
            Section(figures=_stakes(fortune)),
            Section(
                _("Brings"),
                true_lines((fortune.forces, _("It befalls only some missions."))),
                links=band_links(content, fortune.forces),
                converse=_("Comes with"),
            ),
            Section(_("See also"), links=[Link(Address(Chapter.RULES, "luck"))]),
        ]
        yield Page(Address(Chapter.EVENTS, key), _(fortune.name), about, fortune.art, sections)


def _brings(content: Content, ability: Skill | Spell) -> Section:
    links = effect_links(content, ability.effects)
    return Section(_("Brings"), links=links, converse=_("Comes from"))


def _tiers(item: Item) -> Section:
    gains = {_("Attack"): item.attack, _("Defence"): item.defence, _("Health"): item.hp}
    gains = {title: gain for title, gain in gains.items() if gain}
    table = [(_("Level"), _("Price"), *gains)]
    for level in range(1, item.limit + 1):
        totals = (signed(gain * level) for gain in gains.values())
        table.append((number(level), number(item.price * level), *totals))
    return Section(lines=[_("Each level needs a seller of at least that level.")], table=table)


def _stakes(fortune: Fortune) -> Figures:
    share = fortune.share_percent
    return given(
        (_("The crown's share"), share is not None, percent(share or 0)),
        (_("Lasts"), fortune.seconds, span(fortune.seconds)),
        (_("The treasury gains"), fortune.gift, gold(fortune.gift)),
        (_("The treasury loses"), fortune.theft_percent, percent(fortune.theft_percent)),
        (_("At most"), fortune.theft_limit, gold(fortune.theft_limit)),
    )
