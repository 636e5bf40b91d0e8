"""Trainings, enchantments and marvels in words."""

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.knacks import Knack, Peril, Training
from game.content.definitions.splendours import Marvel
from game.rules.kingdom.view import CrownView
from game.text import _, mark
from game.text.figures import Figures, given, given_name, number, signed, title
from game.text.kingdom.abilities import modifier_figures, trigger_summary

_CHAMPIONS_NAMED = 5
_PERILS = {
    Peril.SWARMS: mark("swarms"),
    Peril.BRUTES: mark("great brutes"),
    Peril.ARMOUR: mark("armoured foes"),
    Peril.SHOOTERS: mark("archers and casters"),
    Peril.FLIERS: mark("fliers"),
    Peril.AFFLICTIONS: mark("poisons and curses"),
    Peril.THIEVES: mark("thieves"),
    Peril.LAIRS: mark("lairs"),
    Peril.SIEGES: mark("sieges"),
}


def answer_words(training: Training) -> str:
    """Empty for a training that names nothing."""
    perils = ", ".join(_(_PERILS[it]) for it in training.good_against)
    return _("Good against: {perils}.").format(perils=perils) if perils else ""


def knack_figures(content: Content, knack: Knack) -> Figures:
    skills = tuple((_("Skill"), title(content, it)) for it in knack.skills)
    changes = modifier_figures(content, knack.modifiers)
    return skills + changes + trigger_summary(content, knack.triggers)


def marvel_figures(content: Content, marvel: Marvel) -> Figures:
    return modifier_figures(content, marvel.modifiers) + trigger_summary(content, marvel.triggers)


def splendour_rows(view: CrownView) -> list[tuple[str, str]]:
    """For the recap: how far a great work has risen, and the tourneys and fairs of the reign."""
    rows, revels = [], view.report_revels()
    for seen in (it.seen for it in view.report_town()):
        if marvels := seen.type.marvels_at(seen.level):
            name = f"{_(seen.type.name)}: {_(view.content.marvels[marvels[-1]].name)}"
            top = len(seen.type.levels)
            rows.append((name, _("Level {level} of {top}").format(level=seen.level, top=top)))
    champions = ", ".join(map(given_name, dict.fromkeys(revels.champions[-_CHAMPIONS_NAMED:])))
    return rows + list(
        given(
            (_("Champions of the tourneys"), champions, champions),
            (_("Fairs held"), revels.fairs_held, number(revels.fairs_held)),
            (_("Taken at the fairs"), revels.fair_takings, number(revels.fair_takings)),
        )
    )


def guild_figures(content: Content, building: BuildingType) -> Figures:
    """What weighs for a better guild against another one."""
    top_level, growth = building.levels[0].top_level, content.rules.works.guild_growth
    figures = [(_("Teaches up to level"), number(top_level))] if top_level else []
    if building.is_common_guild and growth != 1:
        figures.append((_("Price of all further guilds"), f"{signed(round(growth * 100 - 100))}%"))
    return tuple(figures)


def upgrade_figures(content: Content, building: BuildingType, level: int) -> Figures:
    """What a guild gains by rising to a level."""
    before, after = (it.top_level for it in building.levels[level - 2 : level])
    top_level = after or content.rules.growth.top_level
    room = building.places_at(level) - building.places_at(level - 1)
    return given(
        (_("Will teach up to level"), 0 < before < top_level, number(top_level)),
        (_("Room for heroes"), room, signed(room)),
    )
