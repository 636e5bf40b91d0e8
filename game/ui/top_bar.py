"""The bar along the top: gold, heroes, time, speed, and the way to the layers and the menu."""

from functools import partial

from game.content.units import Role
from game.play.pace import SPEEDS
from game.rules.kingdom.queries.crown import report_gold
from game.rules.kingdom.queries.people import report_people
from game.text import _, ngettext
from game.text.figures import clock, number
from game.ui.desk import Desk
from game.ui.kit import theme
from game.ui.kit.canvas import Action, Tip
from game.ui.kit.controls import button, icon
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.widgets import Gap, Text, Widget

HEIGHT = 42
_FIGURE = theme.Type(18, bold=True)


def top_bar(desk: Desk, name_width: float, open_menu: Action) -> Widget:
    heroes = len(report_people(desk.kingdom, Role.HERO))
    name = Text(_(desk.kingdom.level.mission.name), theme.Type(20, theme.GOLD, True), wrap=False)
    row = Row(
        [
            Frame(name, width=name_width),
            _gold(desk),
            Gap(10),
            _figure("recruit", heroes, ngettext("hero", "heroes", heroes)),
            Gap(grow=True),
            _alarm(desk),
            Frame(Text(clock(desk.survey.tick), _FIGURE, align=1, wrap=False), width=66),
            _speeds(desk),
            Gap(4),
            _layers(desk),
            Place(
                button(
                    "menu", _labelled("menu", _("Menu")), open_menu, tip=Tip(_("Menu")), key="Esc"
                )
            ),
        ]
    )
    bar = Frame(row, theme.BAR, (12, 0), height=HEIGHT - 2, solid=True)
    return Column([bar, Gap(height=2, skin=theme.flat(theme.RIM))], gap=0)


def _figure(picture: str, value: int, note: str) -> Widget:
    return Row([icon(picture, 24), Text(number(value), _FIGURE), Text(note, theme.SMALL)])


def _labelled(picture: str, label: str) -> Widget:
    return Row([icon(picture), Text(label, theme.STRONG)])


def _gold(desk: Desk) -> Widget:
    gold = report_gold(desk.kingdom)
    tip = Tip(
        _("The kingdom's gold"),
        _("Only what a collector has carried into the castle can be spent."),
        (
            (_("In the treasury"), number(gold.spendable)),
            (_("Waiting in tills"), number(gold.in_tills)),
            (_("Carried by collectors"), number(gold.carried)),
            (_("Lying in bounties"), number(gold.in_bounties)),
            (_("In heroes' purses"), number(gold.with_heroes)),
        ),
    )
    coming = _("+{gold} to collect").format(gold=number(gold.in_tills + gold.carried))
    return Touch(Frame(_figure("coin", gold.spendable, coming), width=200), "gold", tip=tip)


def _alarm(desk: Desk) -> Widget | None:
    if not (news := desk.notices.latest_alarm):
        return None
    tip = Tip(_("Go to the latest alarm"), news.words)
    return Place(
        button("alarm", icon("horn"), partial(desk.go_to, news), tip=tip, key="E", pad=(7, 5))
    )


def _speeds(desk: Desk) -> Widget:
    pace = desk.pace

    def toggle_pause() -> None:
        pace.paused = not pace.paused

    def run_at(speed: int) -> None:
        pace.speed, pace.paused = speed, False

    tip = Tip(_("Resume") if pace.paused else _("Pause"), _("You can give orders while paused."))
    face = icon("play" if pace.paused else "pause", 18)
    buttons = [
        button("pause", face, toggle_pause, tip=tip, key="Space", lit=pace.paused, pad=(7, 5))
    ]
    for speed in SPEEDS:
        label = _("{speed}×").format(speed=speed)
        key = {pace.speed * 2: "+", pace.speed // 2: "−"}.get(speed, "")
        tip = Tip(_("Run at {speed}× speed").format(speed=speed))
        lit = speed == pace.speed and not pace.paused
        action = partial(run_at, speed)
        buttons.append(
            button(f"speed {speed}", label, action, tip=tip, key=key, lit=lit, pad=(7, 5))
        )
    return Place(Row(buttons, gap=3))


def _layers(desk: Desk) -> Widget:
    def toggle() -> None:
        desk.layers_shown = not desk.layers_shown

    tip = Tip(_("Map layers"), _("Lays supply, gold in transit and known threats over the map."))
    face = _labelled("layers", _("Layers"))
    return Place(button("layers", face, toggle, tip=tip, key="M", lit=desk.layers_shown))
