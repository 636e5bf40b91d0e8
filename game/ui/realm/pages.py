"""The pages that tell of a place, a lord, an army, the night's battles and what has been heard."""

from collections.abc import Callable
from functools import partial

from game.content.realm.level import Square
from game.content.realm.tuning import MINUTES_PER_DAY
from game.rules.realm.battle import Battle
from game.rules.realm.commands import Recruit
from game.rules.realm.events import Report, Tiding
from game.rules.realm.fates import as_fighter, homecomers_of
from game.rules.realm.queries.chart import standing_of
from game.rules.realm.queries.prospects import character
from game.text import _
from game.text.figures import number
from game.text.handbook.realm import goal_lines
from game.text.news import News
from game.text.realm import names
from game.text.realm import prose as words
from game.ui.kit import theme
from game.ui.kit.controls import button, grid, heading
from game.ui.kit.layout import Column, Place, Row
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Gap, Text, Widget
from game.ui.realm import actions, meeting, riding, sidebar
from game.ui.realm.desk import Page, RealmDesk
from game.ui.realm.items import carried
from game.ui.realm.office.letters import letter_link
from game.ui.realm.office.muster import door_words, open_stronghold
from game.ui.realm.office.tavern import champion_lines
from game.ui.realm.parts import command_button, emblem, face, link, page, prose

TEN = 10
_COMPANY, _MOST_LETTERS = 100, 6
_ROUTINE = Tiding.UPGRADED, Tiding.TRAINED


def _place(desk: RealmDesk) -> Widget:
    lord, region = desk.lord, desk.realm.level.region_at(desk.lord.at)
    ahead = lord.at.ahead(lord.facing)
    body = [Text(_(region.name), theme.ASIDE) if region else None, *_square(desk, lord.at)]
    title = _("Ahead: {place}").format(place=names.place_name(desk.realm, ahead))
    body += [heading(title), *_square(desk, ahead)]
    return page(desk, words.square_title(desk.realm, desk.chart, lord.at), body)


def _square(desk: RealmDesk, at: Square) -> list[Widget | None]:
    others = [meeting.stranger(desk, it) for it in desk.chart.lords_at(at) if it.id != desk.lord.id]
    lines = prose(words.square_lines(desk.realm, desk.chart, at))
    door = None
    if held := desk.chart.strongholds.get(at):
        enter = partial(open_stronghold, desk, held.seen)
        door = Place(
            button(f"stronghold {held.seen.id}", door_words(desk, held.seen), enter), across=0
        )
    return [lines, door, *others] if lines or others else [prose([_("Nothing stirs here.")])]


def _lord(desk: RealmDesk) -> Widget:
    realm, lord = desk.realm, desk.lord
    nature = words.character_lines(character(realm, desk.campaign.house, lord.id))
    about = Column([prose(nature), prose(words.lord_lines(realm, lord))], grow=True)
    body = [
        Row([face(desk, lord.id, 110), about], gap=14),
        *carried(desk),
        *([heading(_("Story")), *champion_lines(desk, lord.champion)] if lord.champion else ()),
    ]
    return page(desk, names.lord_name(realm, lord.id), body)


def _army(desk: RealmDesk) -> Widget:
    realm, lord = desk.realm, desk.lord
    body = [prose(words.army_lines(realm, lord, as_fighter(realm, lord).strength))]
    held = desk.chart.strongholds.get(lord.at)
    if held and held.seen.side == desk.chart.side:
        rules = realm.lore.garrisons
        most = max(min(rules.largest_army - lord.men, held.seen.garrison - rules.least), 0)
        orders = {
            "recruit": (_("Recruit {count}"), min(most, _COMPANY) or _COMPANY),
            "recruit all": (_("Recruit all {count}"), most * (most > _COMPANY)),
            "station": (_("Leave {count}"), -(min(lord.men, _COMPANY) or _COMPANY)),
        }
        buttons = [
            command_button(
                desk,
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
    if desk.outlook.is_contested(lord.at):
        body += [heading(_("If it comes to battle")), meeting.battle_estimate(desk, lord.at)]
    return page(desk, _("The army"), body)


def _battles(desk: RealmDesk) -> Widget:
    battles = [part for it in desk.campaign.knowledge.battles for part in _battle(desk, it)]
    return page(
        desk,
        _("The night's battles"),
        battles or [Text(_("None of yours fought last night."))],
        640,
    )


def _battle(desk: RealmDesk, battle: Battle) -> list[Widget]:
    realm, side = desk.realm, desk.chart.side
    title = News(
        words.battle_title(realm, battle, side),
        "slay",
        battle.victor not in (None, side),
        battle.at.centre,
    )
    rows = [link(desk, title, f"battle {battle.at.x} {battle.at.y}")]
    for it in sorted(battle.fighters, key=lambda it: it.side != side):
        standing = standing_of(realm, desk.campaign.house, it.side)
        picture = face(desk, it.lord, 26, standing) if it.lord else emblem("tower", 30)
        style = theme.BODY.tinted(theme.INK if it.side == side else theme.NOTE)
        rows.append(Row([picture, Text(words.fighter_line(realm, it), style, grow=True)], gap=8))
    return rows


def _report(desk: RealmDesk) -> Widget:
    def subject(place: int, it: Report) -> object:
        """Of each enemy who is near, and each building that has grown, the last word is enough."""
        if it.kind is Tiding.UPGRADED:
            return it.at, it.subject
        return it.other if it.kind is Tiding.ENEMY_NEAR else -place

    told = desk.campaign.knowledge.reports
    reports = {subject(place, it): it for place, it in enumerate(told)}
    in_order = sorted(reports.values(), key=lambda it: it.kind in _ROUTINE)
    links = [_report_link(desk, it, place) for place, it in enumerate(in_order)]
    pressing = sum(it.kind not in _ROUTINE for it in in_order)
    links[pressing:pressing] = [
        letter_link(desk, it)
        for it in desk.unread[::-1]
        if it.minute >= desk.realm.minute - MINUTES_PER_DAY
    ][:_MOST_LETTERS]
    close = button(
        "ride out",
        _("Close") if desk.office.room else _("Ride out"),
        partial(desk.turn_to, None),
        key="Enter",
        main=True,
        pad=(18, 6),
    )
    title = _("Night {day}") if desk.realm.is_night else _("The dawn of day {day}")
    foot = [None if desk.realm.is_night else Place(close, across=1)]
    body = links or [Text(_("The night was quiet."))]
    return page(desk, title.format(day=desk.realm.day), body, foot=foot)


def _journal(desk: RealmDesk) -> Widget:
    messages = [*enumerate(desk.campaign.knowledge.journal)][::-1]
    links = [_report_link(desk, it, place, dated=True) for place, it in messages]
    none = Text(_("Ride to a tower, and its watchers will tell what they have seen."))
    goals = goal_lines(desk.realm.level.tale, homecomers_of(desk.realm))
    quest = [Text(line, theme.BODY) for line in goals]
    return page(
        desk,
        _("Journal"),
        [heading(_("From the towers")), *(links or [none]), heading(_("The quest")), *quest],
    )


def _report_link(desk: RealmDesk, report: Report, place: int, *, dated: bool = False) -> Widget:
    news, name = desk.news_of(report), f"report {place}"
    if report.kind is Tiding.BATTLE:
        return link(desk, news, name, partial(desk.turn_to, Page.BATTLES))
    day = _("Day {day}").format(day=desk.realm.day_of(report.minute))
    return link(desk, news, name, note=day * dated)


def _roster(desk: RealmDesk) -> Widget:
    lords = desk.lords
    first = desk.roster_from if desk.roster_from < len(lords) else 0
    rows = [
        sidebar.roster_row(desk, it, str(key % TEN))
        for key, it in enumerate(lords[first : first + TEN], 1)
    ]
    gather = _("Call them all to {lord}").format(lord=names.short_name(desk.realm, desk.lord.id))
    call = button("call all", gather, partial(riding.send, desk, lords, desk.lord.at))
    more = button(
        "next ten",
        _("The next ten"),
        partial(next_ten, desk) if len(lords) > TEN else None,
        key="A",
    )
    return page(
        desk, _("Choose a lord"), [grid(rows, columns=2), Row([call, Gap(grow=True), more])]
    )


def next_ten(desk: RealmDesk) -> None:
    first = desk.roster_from + TEN
    desk.roster_from, desk.page = first if first < len(desk.lords) else 0, Page.ROSTER


PAGES: dict[Page, Callable[[RealmDesk], Widget]] = {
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
