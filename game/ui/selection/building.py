"""The panel of one of the crown's buildings. Each trait adds its own part."""

from functools import partial

from game.content.buildings import Guild
from game.content.units import Role
from game.rules.kingdom.commands.construction import Demolish, Upgrade, offered_buildings
from game.rules.kingdom.commands.guilds import Hire, SetHireFloor
from game.rules.kingdom.commands.jobs import CancelJob
from game.rules.kingdom.queries.people import report_unit
from game.rules.kingdom.queries.survey import SeenBuilding
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import Figures, clock, noun, number, title
from game.ui.desk import Desk
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, coins, fact, gauge, heading, switch
from game.ui.kit.layout import Column, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.orders import order_button
from game.ui.selection import business, lore
from game.ui.selection.bounty import guard_button
from game.ui.selection.parts import Lines, figure, header, health, person_link, portrait

_FLOOR_STEP = 250


def building_details(desk: Desk, report: BuildingReport) -> Lines:
    seen, kind = report.seen, report.seen.type
    level = _("Level {level} of {top}").format(level=seen.level, top=len(kind.levels))
    lines: Lines = [
        header(
            desk,
            portrait(kind.art, f"level_{seen.level}" if seen.level > 1 else "portrait"),
            desk.name_of(seen),
            Text(level, theme.Type(13)) if seen.level and len(kind.levels) > 1 else None,
            Text(_(kind.description), theme.SMALL),
            Row(
                [
                    figure("weapon", report.attack, _("Attack")) if report.attack else None,
                    figure("shield", report.defence, _("Defence")),
                ],
                gap=8,
            ),
        ),
        health(seen.hp, seen.max_hp),
        *_works(desk, report),
    ]
    return lines + _traits(desk, report) if seen.level else lines


def _traits(desk: Desk, report: BuildingReport) -> Lines:
    seen, kind = report.seen, report.seen.type
    lines = _guild(desk, report, kind.guild) if kind.guild else []
    lines += lore.temple_lines(desk, report) if kind.temple else []
    lines += lore.research_lines(desk, report) if kind.research else []
    lines += business.collection_lines(desk, report)
    lines += _people(desk, report)
    lines += business.till_lines(desk, report) if kind.till else []
    lines += business.figure_lines(desk, report)
    lines += lore.magic_lines(desk, report, kind.magic) if kind.magic else []
    lines += business.ware_lines(desk, seen.level, kind.shop) if kind.shop else []
    lines += business.lodging_lines(desk, report, kind.lodging) if kind.lodging else []
    lines += business.custom_lines(desk, report) if kind.has_customers else []
    lines += [guard_button(desk, seen.id, report.bounty)]
    lines += [] if Demolish(seen.id).objection(desk.kingdom) else [_demolition(desk, seen)]
    return lines


def _guild(desk: Desk, report: BuildingReport, guild: Guild) -> Lines:
    hall, floor, hero = report.seen.id, report.hire_floor, desk.content.units[guild.hero]
    label = _("Hire a {hero}").format(hero=noun(desk.content, guild.hero))
    figures = (
        (_("Health"), number(hero.hp)),
        (_("Attack"), number(hero.weapon.attack if hero.weapon else 0)),
        (_("Defence"), number(hero.defence)),
    )
    learnt = _("at level {level}")
    skills = ((title(desk.content, it), learnt.format(level=at)) for it, at in hero.skills.items())
    tip = Tip(label, _(hero.description), (*figures, *skills))
    toggle = partial(desk.do, SetHireFloor(hall, 2 * _FLOOR_STEP if floor is None else None))
    standing = Tip(
        _("Hire automatically"), _("The guild fills its places while gold can be spared.")
    )
    places = Text(f"{len(report.residents)} / {guild.capacity}", theme.SMALL)
    return [
        heading(_("Heroes"), places),
        order_button(desk, "hire", label, Hire(hall), tip=tip, key="H", main=True),
        switch("auto hire", standing.title, toggle, on=floor is not None, tip=standing),
        None if floor is None else _floor(desk, hall, floor),
    ]


def _floor(desk: Desk, hall: int, floor: int) -> Widget:
    lower = partial(desk.do, SetHireFloor(hall, max(floor - _FLOOR_STEP, 0))) if floor else None
    higher = partial(desk.do, SetHireFloor(hall, floor + _FLOOR_STEP))
    return Row(
        [
            Text(_("Keep in the treasury"), theme.SMALL, grow=True),
            button("lower floor", "−", lower, pad=(9, 1)),
            coins(floor),
            button("raise floor", "+", higher, pad=(9, 1)),
        ]
    )


def _people(desk: Desk, report: BuildingReport) -> Lines:
    people = (report_unit(desk.kingdom, resident) for resident in report.residents)
    by_kind = sorted(filter(None, people), key=lambda person: person.seen.kind)
    rows = [person_link(desk, person) for person in by_kind]
    for vacancy in report.vacancies:
        if desk.content.units[vacancy.unit].role is not Role.VILLAGER:
            wait = clock(vacancy.filled_at - desk.survey.tick)
            rows.append(
                fact(title(desk.content, vacancy.unit), _("replaced in {time}").format(time=wait))
            )
    return [Column(rows, gap=3)] if rows else []


def _works(desk: Desk, report: BuildingReport) -> Lines:
    seen = report.seen
    lines: Lines = []
    if seen.progress is not None:
        label, percent = _("Upgrading") if seen.level else _("Building"), f"{seen.progress:.0%}"
        cancel = Tip(_("Cancel"), _("The whole price is returned."))
        lines.append(gauge(label, seen.progress, 1, theme.BLUE, percent))
        lines.append(
            order_button(desk, "cancel job", _("Cancel"), CancelJob(report.job), tip=cancel)
        )
    elif seen.level < len(seen.type.levels):
        label = _("Upgrade to level {level}").format(level=seen.level + 1)
        tip = Tip(label, figures=_gains(desk, seen))
        lines.append(order_button(desk, "upgrade", label, Upgrade(seen.id), tip=tip, key="U"))
    return lines


def _gains(desk: Desk, seen: SeenBuilding) -> Figures:
    level, storey = seen.level + 1, seen.type.levels[seen.level]
    gains = [(_("Health"), number(storey.hp))]
    if storey.income:
        gains.append((_("Income"), _("{gold} a minute").format(gold=number(storey.income))))
    for residents in seen.type.residents:
        gains.append((title(desk.content, residents.unit), f"× {residents.counts[:level][-1]}"))
    for name, other in desk.content.buildings.items():
        if (
            seen.type.seat
            and other.needs_seat_level == level
            and name in offered_buildings(desk.kingdom)
        ):
            gains.append((_(other.name), _("can be built")))
    if seen.type.seat:
        gains.append((_("Recruits"), _("level {level}").format(level=storey.recruit_level)))
    wares = seen.type.shop.wares if seen.type.shop else ()
    for item in (desk.content.items[ware] for ware in wares):
        if item.shop_level == level or (item.tiered and level <= item.limit):
            sold = _("level {level}").format(level=level) if item.tiered else _("on sale")
            gains.append((_(item.name), sold))
    return tuple(gains)


def _demolition(desk: Desk, seen: SeenBuilding) -> Widget:
    def ask() -> None:
        desk.doomed = seen.id

    command, sure = Demolish(seen.id), desk.doomed == seen.id
    about = _("Returns {gold} gold. Anything in its till is lost.")
    tip = Tip(_("Demolish"), about.format(gold=number(command.salvage(desk.kingdom))))
    label = _("Really demolish it?") if sure else _("Demolish")
    face = Text(label, theme.Type(13, theme.BAD if sure else theme.NOTE, bold=sure), align=0.5)
    action = partial(desk.do, command) if sure else ask
    return button(
        "really demolish" if sure else "demolish", face, action, tip=tip, key="Del", pad=(8, 3)
    )
