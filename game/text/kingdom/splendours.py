"""Trainings, enchantments and marvels in words."""

from game.content.catalogue import Content
from game.content.definitions.knacks import Knack, Peril, Training
from game.content.definitions.splendours import Marvel
from game.rules.kingdom.view import CrownView
from game.text import _, mark
from game.text.figures import Figures, given, given_name, number, title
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
