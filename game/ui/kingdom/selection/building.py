"""The panel of one of the crown's buildings. Each trait adds its own part."""

from functools import partial

from game.content.definitions.buildings import Guild
from game.content.definitions.units import Role
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.construction import Demolish, Upgrade
from game.rules.kingdom.commands.guilds import Hire, SetHireFloor
from game.rules.kingdom.commands.jobs import CancelJob
from game.rules.kingdom.queries.survey import SeenBuilding
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import Figures, clock, noun, number, signed, title
from game.text.kingdom.abilities import modifier_figures
from game.text.kingdom.splendours import upgrade_figures
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.selection import business, magic, revels, splendours, trainings
from game.ui.kingdom.selection.abilities import ability_lines
from game.ui.kingdom.selection.boons import boon_line
from game.ui.kingdom.selection.bounty import guard_button
from game.ui.kingdom.selection.earnings import place_lines
from game.ui.kingdom.selection.parts import (
    Lines,
    header,
    person_link,
    portrait,
    prowess,
    vitality,
)
from game.ui.kingdom.selection.relics import relic_lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, coins, fact, gauge, heading, switch
from game.ui.kit.layout import Column, Row
from game.ui.kit.widgets import Text, Widget

_FLOOR_STEP = 250


def building_details(ui: UiState, report: BuildingReport) -> Lines:
    seen, kind = report.seen, report.seen.type
    level = _("Level {level} of {top}").format(level=seen.level, top=len(kind.levels))
    lines: Lines = [
        header(
            ui,
            portrait(kind, seen.level),
            ui.name_of(seen),
            Text(level, theme.Type(13)) if seen.level and len(kind.levels) > 1 else None,
            Text(_(kind.description), theme.SMALL),
            Row(prowess(ui, report), gap=8),
        ),
        vitality(ui, report),
        *relic_lines(ui, seen.relics),
        boon_line(ui, kind.boon) if kind.boon else None,
        *ability_lines(ui, report.seen.kind),
        *(fact(*it) for it in modifier_figures(ui.content, kind.modifiers)),
        *_works(ui, report),
        *splendours.instalment_lines(ui, seen),
        *splendours.marvel_lines(ui, seen),
        *trainings.training_lines(ui, seen.id),
    ]
    if seen.level:
        return lines + _traits(ui, report)
    return lines + _guild(ui, report, kind.guild) if kind.guild else lines  # to hire once it opens


def _traits(ui: UiState, report: BuildingReport) -> Lines:
    seen, kind = report.seen, report.seen.type
    lines = _guild(ui, report, kind.guild) if kind.guild else []
    lines += revels.tourney_lines(ui, seen.id, kind.tourney) if kind.tourney else []
    lines += revels.fair_lines(ui, seen.id, kind.fair) if kind.fair else []
    lines += splendours.enchanter_lines(ui, seen, kind.enchanter) if kind.enchanter else []
    lines += magic.temple_lines(ui, report) if kind.temple else []
    lines += magic.research_lines(ui, report) if kind.research else []
    lines += place_lines(ui, report)
    lines += business.collection_lines(ui, report)
    lines += _people(ui, report)
    lines += business.till_lines(ui, report) if kind.till else []
    lines += business.figure_lines(ui, report)
    lines += magic.magic_lines(ui, report, kind.magic) if kind.magic else []
    lines += business.ware_lines(ui, seen.level, kind.shop) if kind.shop else []
    lines += business.lodging_lines(ui, report, kind.lodging) if kind.lodging else []
    lines += business.custom_lines(ui, report) if kind.has_customers else []
    lines += [guard_button(ui, seen.id, report.bounty)]
    lines += [] if ui.view.objection(Demolish(seen.id)) else [_demolition(ui, seen)]
    return lines


def _guild(ui: UiState, report: BuildingReport, guild: Guild) -> Lines:
    hall, floor, hero = report.seen.id, report.hire_floor, ui.content.units[guild.hero]
    label = _("Hire one {hero}").format(hero=noun(ui.content, guild.hero))
    figures = (
        (_("Health"), number(hero.hp)),
        (_("Attack"), number(hero.weapon.attack if hero.weapon else 0)),
        (_("Defence"), number(hero.defence)),
    )
    learnt = _("at level {level}")
    skills = ((title(ui.content, it), learnt.format(level=at)) for it, at in hero.skills.items())
    tip = Tip(label, _(hero.description), (*figures, *skills))
    toggle = partial(ui.do, SetHireFloor(hall, 2 * _FLOOR_STEP if floor is None else None))
    standing = Tip(
        _("Hire automatically"), _("The guild fills its places while gold can be spared.")
    )
    places = Text(f"{len(report.residents)} / {report.places}", theme.SMALL)
    return [
        heading(_("Heroes"), places),
        order_button(ui, "hire", label, Hire(hall), tip=tip, key="H", main=True),
        switch("auto hire", standing.title, toggle, on=floor is not None, tip=standing),
        None if floor is None else _floor(ui, hall, floor),
        *trainings.ceiling_lines(report),
    ]


def _floor(ui: UiState, hall: int, floor: int) -> Widget:
    lower = partial(ui.do, SetHireFloor(hall, max(floor - _FLOOR_STEP, 0))) if floor else None
    higher = partial(ui.do, SetHireFloor(hall, floor + _FLOOR_STEP))
    return Row(
        [
            Text(_("Keep in the treasury"), theme.SMALL, grow=True),
            button("lower floor", "−", lower, pad=(9, 1)),
            coins(floor),
            button("raise floor", "+", higher, pad=(9, 1)),
        ]
    )


def _people(ui: UiState, report: BuildingReport) -> Lines:
    people = (ui.view.report_unit(resident) for resident in report.residents)
    by_kind = sorted(filter(None, people), key=lambda person: person.seen.kind)
    rows = [person_link(ui, person) for person in by_kind]
    for vacancy in report.vacancies:
        if ui.content.units[vacancy.unit].role is not Role.VILLAGER:
            wait = clock(vacancy.filled_at - ui.survey.tick)
            rows.append(
                fact(title(ui.content, vacancy.unit), _("replaced in {time}").format(time=wait))
            )
    return [Column(rows, gap=3)] if rows else []


def _works(ui: UiState, report: BuildingReport) -> Lines:
    seen = report.seen
    lines: Lines = []
    if seen.progress is not None:
        label, percent = _("Upgrading") if seen.level else _("Building"), f"{seen.progress:.0%}"
        cancel = Tip(_("Cancel"), _("The whole price is returned."))
        lines.append(gauge(label, seen.progress, 1, theme.BLUE, percent))
        lines.append(order_button(ui, "cancel job", _("Cancel"), CancelJob(report.job), tip=cancel))
    elif trainings.next_trainings(seen):
        lines.append(trainings.training_button(ui, seen))
    elif ui.view.objection(Upgrade(seen.id)) is not Why.TOP_LEVEL:
        label = _("Upgrade to level {level}").format(level=seen.level + 1)
        tip = Tip(label, figures=_gains(ui, seen))
        lines.append(order_button(ui, "upgrade", label, Upgrade(seen.id), tip=tip, key="U"))
    return lines


def _gains(ui: UiState, seen: SeenBuilding) -> Figures:
    level, building_level = seen.level + 1, seen.type.levels[seen.level]
    gains = [(_("Health"), number(building_level.hp))]
    gains += upgrade_figures(ui.content, seen.type, level)
    if more := ui.view.forecast_upgrade(seen.id):
        gains.append((_("Income"), _("{gold} a minute").format(gold=signed(more))))
    raids = seen.type.holding.raids if seen.type.holding else None
    if raids and raids.percent_per_level:
        gains.append((_("Strength of raids"), f"{signed(raids.percent_per_level)}%"))
    for residents in seen.type.residents:
        gains.append((title(ui.content, residents.unit), f"× {residents.counts[:level][-1]}"))
    for name, other in ui.content.buildings.items():
        if (
            seen.type.seat
            and other.needs_seat_level == level
            and name in ui.view.offered_buildings()
        ):
            gains.append((_(other.name), _("can be built")))
    if seen.type.seat:
        gains.append((_("Recruits"), _("level {level}").format(level=building_level.recruit_level)))
    wares = seen.type.shop.wares if seen.type.shop else ()
    for item in (ui.content.items[ware] for ware in wares):
        if item.shop_level == level or (item.tiered and level <= item.limit):
            sold = _("level {level}").format(level=level) if item.tiered else _("on sale")
            gains.append((_(item.name), sold))
    return tuple(gains)


def _demolition(ui: UiState, seen: SeenBuilding) -> Widget:
    def ask() -> None:
        ui.doomed = seen.id

    command, sure = Demolish(seen.id), ui.doomed == seen.id
    about = _("Returns {gold} gold. Anything in its till is lost.")
    tip = Tip(_("Demolish"), about.format(gold=number(ui.view.salvage(command))))
    label = _("Really demolish it?") if sure else _("Demolish")
    face = Text(label, theme.Type(13, theme.BAD if sure else theme.NOTE, bold=sure), align=0.5)
    action = partial(ui.do, command) if sure else ask
    return button(
        "really demolish" if sure else "demolish", face, action, tip=tip, key="Del", pad=(8, 3)
    )
