"""Pieces that the panels of different things have in common."""

import math
from collections.abc import Container
from functools import partial

from game.content.definitions.buildings import BuildingType
from game.content.definitions.modifiers import Stat
from game.content.definitions.units import UnitType
from game.render.sprites.sheet_registry import sheet_registry
from game.rules.kingdom.queries.people import UnitReport
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _, ngettext
from game.text.figures import Figures, given_name, noun, number
from game.text.kingdom.abilities import modifier_figures, source_figures, trigger_summary
from game.text.kingdom.magic import ability_figures, effect_words
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import (
    DIMMED,
    art,
    button,
    gauge,
    health_colour,
    icon,
    icon_button,
    portrait_of,
)
from game.ui.kit.layout import Column, Frame, Pile, Place, Row, Touch
from game.ui.kit.widgets import Text, Widget

Lines = list[Widget | None]
PORTRAIT = 104
_SLOT = 40


def header(
    ui: UiState, picture: Widget, name: str, *beside: Widget | None, enemy: bool = False
) -> Widget:
    skin = theme.ENEMY_PORTRAIT if enemy else theme.PORTRAIT
    portrait = Frame(picture, skin, width=PORTRAIT + 4, height=PORTRAIT + 8)
    close = icon_button("close", "cross", partial(_close, ui), Tip(_("Close")), key="Esc")
    top = Row([Text(name, theme.Type(17, bold=True), grow=True), Column([close])], gap=2)
    return Row([Place(portrait, down=0), Column([top, *beside], gap=3, grow=True)], gap=10)


def portrait(kind: UnitType | BuildingType, level: int = 1) -> Widget:
    if isinstance(kind, UnitType):
        return portrait_of(kind.portrait, PORTRAIT - 4, kind.art)
    if level > 1 and sheet_registry().has(kind.art, f"level_{level}"):
        return art(kind.art, f"level_{level}", PORTRAIT - 4)
    return portrait_of(kind.art, PORTRAIT - 4)


def health(hp: int, max_hp: int, sources: Figures = ()) -> Widget:
    bar = gauge(_("Health"), hp, max_hp, health_colour(hp / max_hp))
    return Touch(bar, tip=Tip(_("Health"), figures=sources)) if sources else bar


def vitality(ui: UiState, report: UnitReport | BuildingReport) -> Widget:
    """Health, with a tooltip that says what adds to it and what changes the damage taken."""
    sources = source_figures(ui.content, report.modifiers, Stat.HP)
    if taken := source_figures(ui.content, report.modifiers, Stat.DAMAGE_TAKEN):
        sources += ((_("Damage taken"), ""), *taken)
    return health(report.seen.hp, report.seen.max_hp, sources)


def figure(picture: str, value: int, name: str, sources: Figures = ()) -> Widget:
    face = Row([icon(picture), Text(number(value), theme.STRONG)], gap=3)
    return Touch(face, f"figure {picture}", tip=Tip(name, figures=sources))


def prowess(ui: UiState, report: UnitReport | BuildingReport) -> list[Widget]:
    """Attack and defence, each with a tooltip that says where it comes from."""
    kind, sources = report.seen.type, partial(source_figures, ui.content, report.modifiers)

    def shown(picture: str, value: int, name: str, stat: Stat, base: int) -> Widget:
        changes = sources(stat)
        return figure(
            picture, value, name, ((_("Base"), number(base)), *changes) if changes else ()
        )

    attack = shown("weapon", report.attack, _("Attack"), Stat.ATTACK, _base_attack(report))
    defence = shown("shield", report.defence, _("Defence"), Stat.DEFENCE, kind.defence)
    return [attack, defence] if report.attack else [defence] * isinstance(report, BuildingReport)


def _base_attack(report: UnitReport | BuildingReport) -> int:
    statuses = report.seen.statuses if isinstance(report, UnitReport) else ()
    weapons = [report.seen.type.weapon, *(it.type.weapon for it in statuses)]
    return next((it.attack for it in reversed(weapons) if it), 0)


def slot(picture: str, badge: str, tip: Tip, *, held: bool) -> Widget:
    """A place for an item or a skill, dimmed while it is empty."""
    figure = Text(badge, theme.SUM if held else theme.SMALL, shadow=True)
    face = Pile(
        [icon(picture, 26, theme.WHITE if held else (*DIMMED[:3], 90)), Place(figure, 1, 1)]
    )
    return Touch(Frame(face, theme.RECESS, (3, 3), width=_SLOT), f"slot {picture}", tip=tip)


def item_slot(ui: UiState, name: str, count: int) -> Widget:
    item = ui.content.items[name]
    gains = modifier_figures(ui.content, item.modifiers, max(count, 1))
    gains += trigger_summary(ui.content, item.triggers)
    amount = _("Level") if item.tiered else _("Carried")
    tip = Tip(_(item.name), effect_words(item), ((amount, f"{count} / {item.limit}"), *gains))
    return slot(item.art, str(count or ""), tip, held=bool(count))


def skill_slots(ui: UiState, report: UnitReport, besides: Container[str] = ()) -> list[Widget]:
    """A hero's skill slots. A skill not yet learnt shows the level that it needs."""
    slots, levels = [], report.seen.type.skills
    for name in dict.fromkeys(it for it in (*levels, *report.skills) if it not in besides):
        skill, known = ui.content.skills[name], name in report.skills
        later = "" if known else _("It is learnt at level {level}.").format(level=levels[name])
        tip = Tip(_(skill.name), _(skill.description), ability_figures(ui.content, skill), later)
        slots.append(slot(skill.art, "" if known else str(levels[name]), tip, held=known))
    return slots


def follow_button(ui: UiState) -> Widget:
    def toggle() -> None:
        ui.following = not ui.following

    tip = Tip(_("Follow with the camera"))
    return button("follow", _("Follow"), toggle, tip=tip, key="F", lit=ui.following, pad=(8, 2))


def person_link(ui: UiState, report: UnitReport) -> Widget:
    seen = report.seen
    name = _(seen.type.name)
    if report.hero:
        name = _("{name}, level {level} {kind}").format(
            name=given_name(seen.name), level=report.hero.level, kind=noun(ui.content, seen.kind)
        )
    elif not report.inside and (home := ui.survey.buildings.get(report.home)):
        tiles = round(math.dist(seen.at, home.footprint.door))
        away = ngettext("{name}, {count} tile away", "{name}, {count} tiles away", tiles)
        name = away.format(name=name, count=tiles)
    doing = Text(ui.doing(report), theme.SMALL, wrap=False)
    words = Column([Text(name, theme.Type(13, bold=True), wrap=False), doing], gap=-2, grow=True)
    row = Row([art(seen.type.art, "icon", 30), words])
    return Touch(row, f"person {seen.id}", partial(ui.show, seen.id), entity=seen.id)


def price_stepper(ui: UiState, figure: Widget, *, can_lower: bool) -> Widget:
    def change(steps: int) -> None:
        ui.extra_gold += steps * ui.content.rules.bounties.step

    lower = partial(change, -1) if can_lower else None
    less = button("offer less", "−", lower, tip=Tip(_("Offer less")), key="Z")
    more = button("offer more", "+", partial(change, 1), tip=Tip(_("Offer more")), key="X")
    return Row([less, Place(figure, grow=True), more], gap=2)


def _close(ui: UiState) -> None:
    ui.tool = None
    ui.select(0)
