"""The panel of one of the crown's buildings. Each trait adds its own part."""

from functools import partial

from game.content.buildings import Guild, Shop
from game.content.units import Role
from game.rules.kingdom.commands.construction import Demolish, Upgrade
from game.rules.kingdom.commands.guilds import Hire, SetHireFloor
from game.rules.kingdom.commands.jobs import CancelJob
from game.rules.kingdom.queries.people import report_unit
from game.rules.kingdom.queries.survey import SeenBuilding
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import clock, noun, number, title
from game.text.works import effect_words
from game.ui.desk import Desk
from game.ui.details.parts import Lines, header, health, person_link, portrait
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import DIMMED, button, coins, fact, gauge, heading, icon, switch
from game.ui.kit.layout import Column, Row, Touch
from game.ui.kit.widgets import Text, Widget
from game.ui.orders import order_button

_FLOOR_STEP = 250


def building_details(desk: Desk, report: BuildingReport) -> Lines:
    seen, kind = report.seen, report.seen.type
    level = _("Level {level} of {top}").format(level=seen.level, top=len(kind.levels))
    lines: Lines = [
        header(
            desk,
            portrait(kind.art),
            _(kind.name),
            Text(level, theme.Type(13)) if seen.level and len(kind.levels) > 1 else None,
            Text(_(kind.description), theme.SMALL),
        ),
        health(seen.hp, seen.max_hp),
    ]
    if seen.level:
        lines += _till(desk, report) if kind.till else []
        lines += _guild(desk, report, kind.guild) if kind.guild else []
        lines += _wares(desk, seen, kind.shop) if kind.shop else []
        lines += _people(desk, report)
    return [*lines, *_works(desk, report)]


def _till(desk: Desk, report: BuildingReport) -> Lines:
    taxes, seen = desk.content.rules.taxes, report.seen
    about = _(
        "The crown's {share}% of what heroes spend or loot waits here. A collector comes once "
        "there is {threshold} gold. Whatever does not fit is lost."
    ).format(share=taxes.share_percent, threshold=taxes.threshold)
    till = gauge(_("Till"), report.till, taxes.till_capacity, theme.GOLD)
    income = seen.type.levels[seen.level - 1].income
    return [
        Touch(till, tip=Tip(_("Till"), about)),
        fact(_("Income"), _("{gold} a minute").format(gold=number(income))) if income else None,
        fact(_("Revenue so far"), coins(report.revenue)) if report.revenue else None,
    ]


def _guild(desk: Desk, report: BuildingReport, guild: Guild) -> Lines:
    hall, floor, hero = report.seen.id, report.hire_floor, desk.content.units[guild.hero]
    label = _("Hire a {hero}").format(hero=noun(desk.content, guild.hero))
    figures = (
        (_("Health"), number(hero.hp)),
        (_("Attack"), number(hero.weapon.attack if hero.weapon else 0)),
        (_("Defence"), number(hero.defence)),
    )
    tip = Tip(label, _(hero.description), figures)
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


def _wares(desk: Desk, seen: SeenBuilding, shop: Shop) -> Lines:
    rows = []
    for item in sorted(
        (desk.content.items[ware] for ware in shop.wares), key=lambda it: it.shop_level
    ):
        sold, top = item.shop_level <= seen.level, min(seen.level, item.limit)
        name = Text(_(item.name), theme.Type(13, theme.INK if sold else theme.FAINT), grow=True)
        if not sold:
            price = Text(_("at level {level}").format(level=item.shop_level), theme.ASIDE)
        else:
            steps = range(1, top + 1) if item.tiered else [1]
            price = Text(" / ".join(number(item.price * step) for step in steps), theme.SUM)
        row = Row([icon(item.art, 20, theme.WHITE if sold else DIMMED), name, price])
        rows.append(Touch(row, tip=Tip(_(item.name), effect_words(item))))
    rules = desk.content.rules.shopping
    habit = _(
        "Heroes come to the nearest shop that has something new for them, and step in unasked "
        "when they stop within {near:g} tiles. A monster within {scare:g} scares them off."
    ).format(near=rules.unprompted_distance, scare=rules.scare_distance)
    title = Touch(heading(_("Sold to heroes")), tip=Tip(_("Sold to heroes"), habit))
    return [title, Column(rows, gap=3)]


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
    titled = rows and not report.seen.type.guild
    return [heading(_("People")) if titled else None, Column(rows, gap=3) if rows else None]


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
    if seen.level and not seen.type.seat:
        lines.append(_demolition(desk, seen))
    return lines


def _gains(desk: Desk, seen: SeenBuilding) -> tuple[tuple[str, str], ...]:
    level, storey = seen.level + 1, seen.type.levels[seen.level]
    gains = [(_("Health"), number(storey.hp))]
    if storey.income:
        gains.append((_("Income"), _("{gold} a minute").format(gold=number(storey.income))))
    for residents in seen.type.residents:
        gains.append((title(desk.content, residents.unit), f"× {residents.counts[:level][-1]}"))
    for item in (
        desk.content.items[ware] for ware in (seen.type.shop.wares if seen.type.shop else ())
    ):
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
