"""The panels of townsfolk, monsters, lairs and chests."""

from functools import partial

from game.content.definitions.units import Role
from game.rules.kingdom.queries.people import UnitReport
from game.rules.kingdom.queries.survey import SeenChest
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import clock, given_name
from game.text.kingdom.people import journey_words
from game.ui.kingdom.selection.abilities import ability_lines, enemy_lines, status_lines
from game.ui.kingdom.selection.bounty import bounty_lines, guard_button, prospect_line
from game.ui.kingdom.selection.parts import (
    Lines,
    figure,
    follow_button,
    header,
    item_slot,
    portrait,
    prowess,
    skill_slots,
    vitality,
)
from game.ui.kingdom.selection.relics import relic_lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.controls import coins, fact, gauge, icon
from game.ui.kit.layout import Row, Touch
from game.ui.kit.widgets import Text


def unit_details(ui: UiState, report: UnitReport) -> Lines:
    seen, kind = report.seen, report.seen.type
    enemy, about = kind.role is Role.MONSTER, Text(_(kind.description), theme.SMALL)
    lines: Lines = [
        header(ui, portrait(kind), given_name(seen.name or kind.name), about, enemy=enemy),
        vitality(ui, report),
        *relic_lines(ui, seen.relics),
        *status_lines(ui, seen),
        *(enemy_lines if enemy else ability_lines)(ui, seen.kind),
    ]
    if not kind.stands_still:
        journeys = (journey_words(it) for it in ui.survey.travellers if it.id == seen.id)
        lines.append(
            Row(
                [Text(next(journeys, ui.doing(report)), theme.STRONG, grow=True), follow_button(ui)]
            )
        )
    if kind.role is Role.COLLECTOR:
        lines.append(gauge(_("In the bag"), report.gold, ui.view.collectors_load(), theme.GOLD))
        lines.append(
            fact(_("Waiting in that till"), coins(report.fetching)) if report.fetching else None
        )
    if kind.role is Role.CARAVAN:
        post = ui.view.report_building(report.home)
        label = _("Owed on its return") if report.owed else _("This trip will earn")
        lines.append(fact(label, coins(report.owed or post.trip_pay)) if post else None)
    if kind.role in (Role.CARAVAN, Role.TRAVELLER):
        lines.append(guard_button(ui, seen.id, report.bounty))
    if master := ui.heroes.get(report.master):
        name = Text(given_name(master.seen.name), theme.STRONG.tinted(theme.LINK))
        lines.append(Touch(fact(_("Follows"), name), "master", partial(ui.show, master.seen.id)))
    if not enemy and (home := ui.survey.buildings.get(report.home)):
        name = Text(ui.name_of(home), theme.STRONG.tinted(theme.LINK))
        lines.append(Touch(fact(_("Lives at"), name), "home", partial(ui.show, home.id)))
    if enemy:
        figures = [
            *prowess(ui, report),
            *[figure("coin", report.loot, _("Loot"))] * bool(report.loot),
        ]
        lines.append(Row(figures, gap=12) if any(figures) else None)
        kit = [item_slot(ui, *each) for each in report.gear]
        kit += skill_slots(ui, report, besides=kind.skills)
        lines += [
            Row(kit, gap=4) if kit else None,
            *bounty_lines(ui, report.bounty),
        ]
    elif report.attack:
        lines.append(Row(prowess(ui, report), gap=12))
    return lines


def lair_details(ui: UiState, report: BuildingReport) -> Lines:
    kind = report.seen.type
    about = Text(_(kind.description), theme.SMALL)
    lines: Lines = [
        header(ui, portrait(kind), _(kind.name), about, enemy=True),
        vitality(ui, report),
        prospect_line(ui),
        fact(_("Hoard, for the heroes"), coins(report.hoard)),
        *relic_lines(ui, report.seen.relics),
    ]
    if report.raid_at:
        words = _("A raid leaves in {time}").format(time=clock(report.raid_at - ui.survey.tick))
        lines.append(Row([icon("horn", 22), Text(words, theme.STRONG.tinted(theme.BAD))]))
    enemy, bounty = enemy_lines(ui, report.seen.kind), bounty_lines(ui, report.bounty)
    return [*lines, *bounty, *enemy] if report.bounty else [*lines, *enemy, *bounty]


def chest_details(ui: UiState, chest: SeenChest) -> Lines:
    name, picture = (_("Loot"), "sack") if chest.is_loot else (_("Chest"), "chest")
    about = Text(_("It waits for a hero to pick it up."), theme.SMALL)
    gold = coins(chest.gold) if chest.gold or not chest.relics else None
    bounty = next((it.id for it in ui.survey.flags.values() if it.target == chest.id), 0)
    return [
        header(ui, icon(picture, 76), name, gold, about),
        *relic_lines(ui, chest.relics),
        *(bounty_lines(ui, bounty) if chest.relics else ()),
    ]
