"""The pages of statuses, and the sections on abilities and prerequisites that other pages share."""

from collections.abc import Iterable, Iterator

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.effects import Effect, Trigger
from game.content.definitions.modifiers import DamageKind
from game.content.definitions.source import Source
from game.content.definitions.statuses import Stacking, Status
from game.content.definitions.units import UnitType
from game.rules.kingdom.combat.effects.damage import DAMAGE_NAMES
from game.text import _, mark
from game.text.figures import Figures, given, number, percent, seconds
from game.text.handbook.page import Address, Chapter, Link, Page, Section
from game.text.handbook.parts import building_address, true_lines, unit_address, weapon_figures
from game.text.kingdom.abilities import (
    facts_of,
    flag_words,
    modifier_figures,
    trigger_figures,
    when_words,
)

_STACKING = {
    Stacking.REFRESH: mark("A second one renews it."),
    Stacking.STRONGER: mark("A second one replaces it, unless that is weaker."),
    Stacking.EXTEND: mark("A second one makes it last longer."),
    Stacking.STACK: mark("Each further one makes it stronger, up to {most} times."),
}
_ENDINGS = {
    "hit": mark("It ends when its bearer lands a blow."),
    "hurt": mark("It ends when its bearer is hit."),
    "spell": mark("It ends when a spell of the crown harms its bearer."),
}


def status_pages(content: Content) -> Iterator[Page]:
    for key, status in content.statuses.items():
        lasts = given((_("Lasts"), status.ticks, seconds(status.ticks)))
        figures = (
            modifier_figures(content, status.modifiers) + weapon_figures(status.weapon) + lasts
        )
        skills = [Link(Address(Chapter.SKILLS, it)) for it in status.skills]
        replaced = [Link(Address(Chapter.STATUSES, it)) for it in status.replaces]
        sections = [
            Section(lines=_nature(status), figures=figures),
            *trigger_sections(content, status.triggers),
            Section(_("Skills"), links=skills, converse=_("Used by")),
            Section(_("Replaces"), links=replaced, converse=_("Replaced by")),
        ]
        address, harm = Address(Chapter.STATUSES, key), _("Harmful") if status.harmful else ""
        yield Page(
            address, _(status.name), _(status.description), status.art, sections, subtitle=harm
        )


def trigger_sections(content: Content, triggers: Iterable[Trigger]) -> list[Section]:
    return [
        Section(
            when_words(it),
            true_lines((it.text, _(it.text))),
            trigger_figures(content, it),
            links=effect_links(content, it.effects),
            converse=_("Comes from"),
        )
        for it in triggers
    ]


def effect_links(content: Content, effects: Iterable[Effect]) -> list[Link]:
    """The statuses that effects give and the units that they summon."""
    named = dict.fromkeys(it.link for it in facts_of(effects) if it.link)
    return [Link(_address(content, it)) for it in named]


def resistance_sections(it: UnitType | BuildingType) -> list[Section]:
    def figures(shares: dict[DamageKind, int], sign: str) -> Figures:
        return tuple((_(DAMAGE_NAMES[kind]), sign + percent(by)) for kind, by in shares.items())

    return [Section(_("Damage taken"), figures=figures(it.resists, "−") + figures(it.weak_to, "+"))]


def prerequisite_sections(content: Content, source: Source) -> list[Section]:
    def links(sources: Iterable[Source]) -> list[Link]:
        return [Link(_address(content, it)) for it in sources]

    needs = content.unlocks.needs_of(source)
    all_of = links(only for only, *others in needs if not others)
    return [
        Section(_("Needs"), links=all_of, converse=_("Leads to")),
        *(
            Section(_("Needs one of"), links=links(it), converse=_("Leads to"))
            for it in needs
            if it[1:]
        ),
        Section(_("Shuts out"), links=links(content.unlocks.rivals_of(source))),
    ]


def _address(content: Content, source: Source) -> Address:
    if source.table == "units":
        return unit_address(content, source.id)
    if source.table == "buildings":
        return building_address(content, source.id)
    return Address(Chapter(source.table), source.id)


def _nature(status: Status) -> list[str]:
    stacking = _(_STACKING[status.stacking]).format(most=number(status.most_strength))
    return [*flag_words(status), *(_(_ENDINGS[it]) for it in status.ends_on), stacking]
