"""The bar along the top: gold, heroes, threats, time, speed, details, layers and the menu."""

from functools import partial

from game.content.fields import TICKS_PER_SECOND
from game.play.pace import SPEEDS
from game.text import _, ngettext
from game.text.figures import clock, number
from game.text.kingdom.news import fortune_words
from game.ui.kingdom import sidebar
from game.ui.kingdom.charters import charters_button
from game.ui.kingdom.state import Page, UiState
from game.ui.kingdom.threat_bar import threat_bar
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import button, icon
from game.ui.kit.layout import Column, Frame, Pile, Place, Row, Touch, Unseen
from game.ui.kit.widgets import Gap, Text, Widget

HEIGHT = 42
_NAMED = 1560  # a narrower window hides the mission's name
_ROOMY = 1240  # and a still narrower one the words on the buttons
_FIGURE = theme.Type(18, bold=True)
_SNUG = 7, 5
_FRESH_ALARM_TICKS = 10 * TICKS_PER_SECOND


def top_bar(ui: UiState, width: float, open_menu: Action) -> Widget:
    heroes = len(ui.heroes)
    name = Text(_(ui.view.level.mission.name), theme.Type(20, theme.GOLD, True), wrap=False)
    row = Row(
        [
            Frame(name, width=sidebar.WIDTH - 6) if width >= _NAMED else None,
            _gold(ui),
            _figure("recruit", heroes, ngettext("hero", "heroes", heroes)),
            threat_bar(ui),
            _fortune(ui),
            charters_button(ui),
            _alarm(ui),
            Text(clock(ui.survey.tick), _FIGURE, wrap=False),
            _speeds(ui),
            *_details(ui, width),
            _layers(ui, width),
            Place(button("menu", icon("menu"), open_menu, tip=Tip(_("Menu")), key="Esc")),
        ],
        gap=8,
    )
    bar = Frame(row, theme.BAR, (12, 0), height=HEIGHT - 2, solid=True)
    return Column([bar, Gap(height=2, skin=theme.flat(theme.RIM))], gap=0)


def _figure(picture: str, value: int, note: str) -> Widget:
    words = Text(note, theme.SMALL, wrap=False)
    return Row([icon(picture, 24), Text(number(value), _FIGURE, wrap=False), words])


def _face(picture: str, words: str, width: float) -> Widget:
    return Row([icon(picture), Text(words, theme.STRONG, wrap=False) if width >= _ROOMY else None])


def _gold(ui: UiState) -> Widget:
    gold = ui.view.report_gold()
    tip = Tip(
        _("The kingdom's gold"),
        _("Only what a collector has carried home can be spent. Click to see why the rest waits."),
        (
            (_("In the treasury"), number(gold.spendable)),
            (_("Waiting in tills"), number(gold.in_tills)),
            (_("Carried by collectors"), number(gold.carried)),
            (_("Lying in bounties"), number(gold.in_bounties)),
            (_("Owed to returning caravans"), number(gold.owed_to_caravans)),
            (_("In heroes' purses"), number(gold.with_heroes)),
        ),
    )
    coming = _("+{gold} to collect").format(gold=number(gold.in_tills + gold.carried))
    figure = Frame(_figure("coin", gold.spendable, coming), width=204)
    return Touch(figure, "gold", partial(ui.turn_to, Page.KINGDOM), tip)


def _fortune(ui: UiState) -> Widget | None:
    if not (in_force := ui.view.report_fortune()):
        return None
    fortune, ticks_left = in_force
    face = Row([icon(fortune.art, 22), Text(clock(ticks_left), theme.SUM, wrap=False)], gap=4)
    tip = Tip(_(fortune.name), fortune_words(fortune, fortune.gift))
    return Place(Touch(Frame(face, theme.RECESS, (6, 3)), "fortune", tip=tip))


def _details(ui: UiState, width: float) -> list[Widget]:
    def toggle(page: Page) -> None:
        ui.turn_to(None if ui.details.page is page else page)

    about = _(
        "The kingdom's accounts. {registers} opens the registers, and {chronicle} the chronicle."
    )
    tip = Tip(_("Details"), about.format(registers=label_of("L"), chronicle=label_of("J")))
    face = _face("ledger", _("Details"), width)
    page = ui.details.page
    return [
        Unseen(Touch(Gap(), action=partial(toggle, Page.REGISTERS), key="L")),
        Unseen(Touch(Gap(), action=partial(toggle, Page.CHRONICLE), key="J")),
        Place(
            button("details", face, partial(toggle, Page.KINGDOM), tip=tip, key="K", lit=bool(page))
        ),
    ]


def _alarm(ui: UiState) -> Widget | None:
    if not (latest := ui.latest_alarm()):
        return None
    news, tick = latest
    is_fresh = ui.survey.tick - tick < _FRESH_ALARM_TICKS
    tip, go = Tip(_("Go to the latest alarm"), news.words), partial(ui.go_to, news)
    return Place(button("alarm", icon("horn"), go, tip=tip, key="E", lit=is_fresh, pad=_SNUG))


def _speeds(ui: UiState) -> Widget:
    pace = ui.pace

    def toggle() -> None:
        pace.paused = not pace.paused

    def run_at(speed: int) -> None:
        pace.speed, pace.paused = speed, False

    tip = Tip(_("Resume") if pace.paused else _("Pause"), _("You can give orders while paused."))
    face = icon("play" if pace.paused else "pause")
    is_still = pace.paused or ui.is_held
    buttons = [button("pause", face, toggle, tip=tip, key="Space", lit=is_still, pad=_SNUG)]
    keys: list[Widget] = []
    for speed in SPEEDS:
        label, run = _("{speed}×").format(speed=speed), partial(run_at, speed)
        key = {pace.speed * 2: "+", pace.speed // 2: "−"}.get(speed, "")
        tip, lit = Tip(_("Run at {speed}× speed").format(speed=speed)), speed == pace.speed
        buttons.append(button(f"speed {speed}", label, run, tip=tip, key=key, lit=lit, pad=_SNUG))
        if key:  # the key changes the speed, and leaves a pause as it is
            keys.append(Touch(Gap(), action=partial(setattr, pace, "speed", speed), key=key))
    return Place(Pile([Row(buttons, gap=3), Unseen(Row(keys))]))


def _layers(ui: UiState, width: float) -> Widget:
    def toggle() -> None:
        ui.layers_shown = not ui.layers_shown

    tip = Tip(_("Map layers"), _("Lays supply, gold, works, threats and spell range over the map."))
    face = _face("layers", _("Layers"), width)
    return Place(button("layers", face, toggle, tip=tip, key="M", lit=ui.layers_shown))
