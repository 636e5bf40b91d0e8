"""The pages that tell of a place, a lord, an army, the night's battles and what has been heard."""

from collections.abc import Callable
from functools import partial

from game.content.realm.level import Square
from game.content.realm.tuning import MINUTES_PER_DAY
from game.rules.realm.combat.battle import Battle
from game.rules.realm.combat.casualties import as_fighter, homecomers_of
from game.rules.realm.commands import Recruit
from game.rules.realm.events import Report, Tiding
from game.rules.realm.queries.chart import standing_of
from game.rules.realm.queries.prospects import character
from game.text import _
from game.text.figures import number
from game.text.handbook.realm import goal_lines
from game.text.kingdom.news import News
from game.text.realm import names
from game.text.realm import prose as words
from game.ui.kit import theme
from game.ui.kit.controls import button, grid, heading
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.realm import actions, meeting, riding, sidebar
from game.ui.realm.items import carried
from game.ui.realm.office.letters import letter_link
from game.ui.realm.office.muster import door_words, open_stronghold
from game.ui.realm.office.tavern import champion_lines
from game.ui.realm.parts import emblem, face, link, lord_button, page, prose
from game.ui.realm.state import Page, RealmUiState

TEN = 10
_COMPANY, _MOST_LETTERS = 100, 6
_ROUTINE = Tiding.UPGRADED, Tiding.TRAINED


def _place(ui: RealmUiState) -> Widget:
    lord, region = ui.lord, ui.realm.level.region_at(ui.lord.at)
    ahead = lord.at.ahead(lord.facing)
    body = [Text(_(region.name), theme.ASIDE) if region else None, *_square(ui, lord.at)]
    title = _("Ahead: {place}").format(place=names.place_name(ui.realm, ahead))
    body += [heading(title), *_square(ui, ahead)]
    return page(ui, words.square_title(ui.realm, ui.chart, lord.at), body)


def _square(ui: RealmUiState, at: Square) -> list[Widget | None]:
    others = [meeting.stranger(ui, it) for it in ui.chart.lords_at(at) if it.id != ui.lord.id]
    lines = prose(words.square_lines(ui.realm, ui.chart, at))
    door = None
    if held := ui.chart.strongholds.get(at):
        enter = partial(open_stronghold, ui, held.seen)
        door = Place(
            button(f"stronghold {held.seen.id}", door_words(ui, held.seen), enter), across=0
        )
    return [lines, door, *others] if lines or others else [prose([_("Nothing stirs here.")])]


def _lord(ui: RealmUiState) -> Widget:
    realm, lord = ui.realm, ui.lord
    nature = words.character_lines(character(realm, ui.realm_game.house, lord.id))
    about = Column([prose(nature), prose(words.lord_lines(realm, lord))], grow=True)
    body = [
        Row([face(ui, lord.id, 110), about], gap=14),
        *carried(ui),
        *([heading(_("Story")), *champion_lines(ui, lord.champion)] if lord.champion else ()),
    ]
    return page(ui, names.lord_name(realm, lord.id), body)


def _army(ui: RealmUiState) -> Widget:
    realm, lord = ui.realm, ui.lord
    body = [prose(words.army_lines(realm, lord, as_fighter(realm, lord).strength))]
    held = ui.chart.strongholds.get(lord.at)
    if held and held.seen.side == ui.chart.side:
        rules = realm.content.garrisons
        most = max(min(rules.largest_army - lord.men, held.seen.garrison - rules.least), 0)
        orders = {
            "recruit": (_("Recruit {count}"), min(most, _COMPANY) or _COMPANY),
            "recruit all": (_("Recruit all {count}"), most * (most > _COMPANY)),
            "station": (_("Leave {count}"), -(min(lord.men, _COMPANY) or _COMPANY)),
        }
        buttons = [
            lord_button(
                ui,
                name,
                "banner",
                label.format(count=number(abs(men))),
                Recruit(lord.id, men),
                stays=True,
            )
            for name, (label, men) in orders.items()
            if men
        ]
        body += [
            heading(_("Garrison: {men}").format(men=number(held.seen.garrison))),
            Wrapped(buttons),
        ]
    else:
        body.append(
            Text(_("Men are recruited, or left, at a stronghold of your fellowship."), theme.ASIDE)
        )
    if ui.outlook.is_contested(lord.at):
        body += [heading(_("If it comes to battle")), meeting.battle_estimate(ui, lord.at)]
    return page(ui, _("The army"), body)


def _battles(ui: RealmUiState) -> Widget:
    battles = [part for it in ui.realm_game.knowledge.battles for part in _battle(ui, it)]
    return page(
        ui,
        _("The night's battles"),
        battles or [Text(_("None of yours fought last night."))],
        640,
    )


def _battle(ui: RealmUiState, battle: Battle) -> list[Widget]:
    realm, side = ui.realm, ui.chart.side
    title = News(
        words.battle_title(realm, battle, side),
        "slay",
        battle.victor not in (None, side),
        battle.at.centre,
    )
    rows = [link(ui, title, f"battle {battle.at.x} {battle.at.y}")]
    for it in sorted(battle.fighters, key=lambda it: it.side != side):
        standing = standing_of(realm, ui.realm_game.house, it.side)
        picture = face(ui, it.lord, 26, standing) if it.lord else emblem("tower", 30)
        style = theme.BODY.tinted(theme.INK if it.side == side else theme.NOTE)
        rows.append(Row([picture, Text(words.fighter_line(realm, it), style, grow=True)], gap=8))
    return rows


def _report(ui: RealmUiState) -> Widget:
    def subject(place: int, it: Report) -> object:
        """The key that merges reports: only the latest is shown for each near enemy or building."""
        if it.kind is Tiding.UPGRADED:
            return it.at, it.subject
        return it.other if it.kind is Tiding.ENEMY_NEAR else -place

    told = ui.realm_game.knowledge.reports
    reports = {subject(place, it): it for place, it in enumerate(told)}
    in_order = sorted(reports.values(), key=lambda it: it.kind in _ROUTINE)
    links = [_report_link(ui, it, place) for place, it in enumerate(in_order)]
    pressing = sum(it.kind not in _ROUTINE for it in in_order)
    links[pressing:pressing] = [
        letter_link(ui, it)
        for it in ui.unread[::-1]
        if it.minute >= ui.realm.minute - MINUTES_PER_DAY
    ][:_MOST_LETTERS]
    close = button(
        "ride out",
        _("Close") if ui.office.room else _("Ride out"),
        partial(ui.turn_to, None),
        key="Enter",
        main=True,
        pad=(18, 6),
    )
    title = _("Night {day}") if ui.realm.is_night else _("The dawn of day {day}")
    foot = [None if ui.realm.is_night else Place(close, across=1)]
    body = links or [Text(_("The night was quiet."))]
    return page(ui, title.format(day=ui.realm.day), body, foot=foot)


def _journal(ui: RealmUiState) -> Widget:
    messages = [*enumerate(ui.realm_game.knowledge.journal)][::-1]
    links = [_report_link(ui, it, place, dated=True) for place, it in messages]
    none = Text(_("Ride to a tower, and its watchers will tell what they have seen."))
    goals = goal_lines(ui.realm.level.tale, homecomers_of(ui.realm))
    quest = [Text(line, theme.BODY) for line in goals]
    return page(
        ui,
        _("Journal"),
        [heading(_("From the towers")), *(links or [none]), heading(_("The quest")), *quest],
    )


def _report_link(ui: RealmUiState, report: Report, place: int, *, dated: bool = False) -> Widget:
    news, name = ui.news_of(report), f"report {place}"
    if report.kind is Tiding.BATTLE:
        return link(ui, news, name, partial(ui.turn_to, Page.BATTLES))
    day = _("Day {day}").format(day=ui.realm.day_of(report.minute))
    return link(ui, news, name, note=day * dated)


def _roster(ui: RealmUiState) -> Widget:
    lords = ui.lords
    first = ui.roster_from if ui.roster_from < len(lords) else 0
    rows = [
        sidebar.roster_row(ui, it, str(key % TEN))
        for key, it in enumerate(lords[first : first + TEN], 1)
    ]
    gather = _("Call them all to {lord}").format(lord=names.short_name(ui.realm, ui.lord.id))
    call = button("call all", gather, partial(riding.send, ui, lords, ui.lord.at))
    more = button(
        "next ten",
        _("The next ten"),
        partial(next_ten, ui) if len(lords) > TEN else None,
        key="A",
    )
    return page(ui, _("Choose a lord"), [grid(rows, columns=2), Row([call, Gap(grow=True), more])])


def next_ten(ui: RealmUiState) -> None:
    first = ui.roster_from + TEN
    ui.roster_from, ui.page = first if first < len(ui.lords) else 0, Page.ROSTER


PAGES: dict[Page, Callable[[RealmUiState], Widget]] = {
    Page.ACTIONS: actions.actions_page,
    Page.MEETING: meeting.meeting_page,
    Page.PLACE: _place,
    Page.LORD: _lord,
    Page.ARMY: _army,
    Page.BATTLES: _battles,
    Page.REPORT: _report,
    Page.JOURNAL: _journal,
    Page.ROSTER: _roster,
}
