"""The Chronicle page: the optional finds, all that has been reported, and the briefing."""

from functools import partial

from game.play.chronicler import SORTS, Topic
from game.rules.kingdom.commands.bounties import RaiseBounty
from game.rules.kingdom.entities import FindState
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.queries.crown import FindReport
from game.storage.chronicle import Entry
from game.text import _, mark
from game.text.figures import clock, number
from game.text.kingdom.goals import find_words
from game.text.kingdom.news import news_of
from game.ui.kingdom.details.parts import LINE, LINK, cell, section
from game.ui.kingdom.mission_terms import buildings_on_offer, conditions
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.controls import button, icon
from game.ui.kit.layout import Column, Place, Row, Scroll, Touch
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget

_QUOTE_SECONDS = 1.0
_TOPICS = {
    "": mark("All"),
    Topic.THREATS: mark("Threats"),
    Topic.HEROES: mark("Heroes"),
    Topic.GOLD: mark("Gold"),
    Topic.CROWN: mark("Crown and hints"),
}


def chronicle_page(ui: UiState) -> Widget:
    topic = ui.settings.chronicle_topic if ui.settings.chronicle_topic in _TOPICS else ""
    entries = ui.game.chronicle.entries[::-1]
    rows = [_entry(ui, it) for it in entries if topic in ("", SORTS[it.event.kind][0])]
    finds = [_find(ui, find) for find in ui.view.report_finds()]
    sections = [
        section(_("Optional"), finds) if finds else None,
        section(_("Reports"), rows, _("Nothing has been reported yet.")),
        section(_("Briefing"), _briefing(ui)) if topic in ("", Topic.CROWN) else None,
    ]
    topics = Wrapped([_topic(ui, each, lit=each == topic) for each in _TOPICS], gap=4)
    return Column(
        [topics, Scroll(f"chronicle {topic}", Column(sections, 12, lazy=True), grow=True)],
        grow=True,
    )


def _briefing(ui: UiState) -> list[Widget]:
    mission, content = ui.view.level.mission, ui.content
    told = (*_(mission.story).splitlines(), _(mission.hint))
    story = [Text(words, LINE) for words in told if words]
    return [*story, *conditions(mission, content), *buildings_on_offer(mission, content)]


def _topic(ui: UiState, topic: str, *, lit: bool) -> Widget:
    def choose() -> None:
        ui.settings.chronicle_topic = topic
        ui.keep_settings()

    return button(
        f"topic {topic}", Text(_(_TOPICS[topic]), LINE, wrap=False), choose, lit=lit, pad=(8, 3)
    )


def _find(ui: UiState, find: FindReport) -> Widget:
    task, state = find_words(find)
    if find.state is FindState.OPEN and find.falls_at:
        state = clock(find.falls_at - ui.survey.tick)
    row = Row([icon("chest"), Text(task, LINK, grow=True), Text(state, theme.SMALL, wrap=False)])
    return Touch(
        row, f"find {find.kind}", partial(ui.visit, find.guard, find.at), entity=find.guard
    )


def _entry(ui: UiState, entry: Entry) -> Widget | None:
    if not (news := news_of(entry.event, ui.content, ui.view.level.mission)):
        return None
    style = LINE.tinted(theme.BAD) if news.alarm else LINE
    count = Text(f"×{entry.count}", theme.SUM, wrap=False) if entry.count > 1 else None
    when = Place(cell(clock(entry.latest_tick), 48, LINK if news.at else theme.SMALL), down=0)
    row: Widget = Row(
        [when, Place(icon(news.icon), down=0), Text(news.words, style, grow=True), count]
    )
    if news.at:
        row = Touch(row, f"entry {entry.event.kind}", partial(ui.go_to, news), entity=news.entity)
    return Column([row, _remedy(ui, entry)], gap=2)


def _remedy(ui: UiState, entry: Entry) -> Widget | None:
    """A button that raises an unwanted bounty, at a price quoted now rather than at the entry."""
    flag = ui.survey.flags.get(entry.event.entity)
    if entry.event.kind is not EventKind.BOUNTY_UNWANTED or not flag or flag.takers:
        return None

    def enough() -> int:
        return ui.view.quote(RaiseBounty(flag.id, 0)).enough_for_a_band or 0

    def raise_it() -> None:
        if flag.id in ui.survey.flags and (gold := enough()):
            ui.do(RaiseBounty(flag.id, gold - flag.gold))

    state = flag.gold, ui.pace.paused and ui.looks
    if not (gold := ui.steady(f"remedy {flag.id}", state, _QUOTE_SECONDS, enough)):
        return None
    label = _("Raise the bounty to {gold}").format(gold=number(gold))
    order = RaiseBounty(flag.id, gold - flag.gold)
    return Place(order_button(ui, "make it enough", label, order, action=raise_it), across=1)
