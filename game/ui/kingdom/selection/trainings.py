"""A guild's trainings: those that it has, and the choice that comes with its next level."""

from functools import partial

from game.content.definitions.knacks import Knack
from game.rules.kingdom.commands.construction import Upgrade
from game.rules.kingdom.entities.hero import Hero
from game.rules.kingdom.queries.people import UnitReport
from game.rules.kingdom.queries.survey import SeenBuilding
from game.rules.kingdom.queries.town import BuildingReport
from game.text import _
from game.text.figures import number
from game.text.kingdom.splendours import answer_words, knack_figures, upgrade_figures
from game.ui.command_button import priced
from game.ui.kingdom.orders import order_button
from game.ui.kingdom.selection.parts import Lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, card, fact, icon, icon_button
from game.ui.kit.layout import Column, Flow, Frame, Place, Row, Scroll, Touch
from game.ui.kit.widgets import Gap, Text, Widget

_CHOICE_WIDTH = 470
_NAME = theme.Type(13, bold=True)
_DUE = theme.Type(13, theme.GOOD)


def next_trainings(seen: SeenBuilding) -> tuple[str, ...]:
    """Those between which an upgrade now would choose."""
    can_rise = 0 < seen.level < len(seen.type.levels) and seen.progress is None
    return seen.type.levels[seen.level].trainings if can_rise else ()


def training_button(ui: UiState, seen: SeenBuilding) -> Widget:
    """It opens the choice, with or without the gold, so that one can see what to save for."""
    label, known = _("Upgrade and train"), ui.content.trainings
    about = "\n".join(
        f"{_(known[it].name)}: {_(known[it].description)}" for it in next_trainings(seen)
    )
    tip = Tip(_("Upgrade to level {level}").format(level=seen.level + 1), about)
    face = priced(label, ui.view.price(Upgrade(seen.id)))(True)
    return button("upgrade", face, partial(setattr, ui, "training_at", seen.id), tip=tip, key="U")


def training_choice(ui: UiState) -> Widget | None:
    """The card that takes the place of a guild's panel while its training is being chosen."""
    seen = ui.survey.buildings.get(ui.training_at) if ui.training_at and not ui.tool else None
    if not (seen and seen.owner == ui.view.owner and (names := next_trainings(seen))):
        return None
    words = _("{guild}: level {level}").format(guild=ui.name_of(seen), level=seen.level + 1)
    back = icon_button("close", "cross", partial(_go_back, ui), Tip(_("Close")), key="Esc")
    lines: Lines = [
        Row([icon("training", 26), Text(words, theme.Type(17, bold=True), grow=True), back]),
        Text(_("All its heroes learn the one that you choose, now and later."), theme.SMALL),
        *(fact(*it) for it in upgrade_figures(ui.content, seen.type, seen.level + 1)),
        Row([_option(ui, seen, it, names) for it in names], gap=8),
    ]
    return card(Scroll(f"training {ui.selections}", Column(lines)), _CHOICE_WIDTH)


def ceiling_lines(report: BuildingReport) -> Lines:
    """How far a guild can bring its heroes, and what an upgrade would give them at once."""
    top_level = report.seen.type.levels[max(report.seen.level, 1) - 1].top_level
    due = _("Levels earned, and waiting for an upgrade: {levels}.")
    return [
        fact(_("Teaches up to level"), number(top_level)) if top_level else None,
        Text(due.format(levels=report.levels_held_back), _DUE) if report.levels_held_back else None,
    ]


def held_back_line(report: UnitReport) -> Widget | None:
    if not (report.hero and report.hero.level >= report.hero.top_level > 0):
        return None
    if not report.levels_due:
        return Text(_("The next level takes a better guild."), theme.SMALL)
    words = _("Has earned level {level}, which takes a better guild.")
    return Text(words.format(level=report.hero.level + report.levels_due), _DUE)


def training_lines(ui: UiState, guild: int) -> Lines:
    return [_knack_line(ui, ui.content.trainings[it], it) for it in ui.view.report_trainings(guild)]


def knack_lines(ui: UiState, hero: Hero) -> Lines:
    content = ui.content
    knacks: list[tuple[str, Knack]] = [(it, content.trainings[it]) for it in hero.trainings]
    knacks += [(it, content.enchantments[it]) for it in hero.enchantments]
    return [Flow([knack_chip(ui, it, name) for name, it in knacks], gap=10)] if knacks else []


def knack_chip(ui: UiState, knack: Knack, name: str) -> Widget:
    face = Row([icon(knack.art, 20), Text(_(knack.name), _NAME, wrap=False)], gap=3)
    return Touch(face, f"knack {name}", tip=_tip(ui, knack))


def _knack_line(ui: UiState, knack: Knack, name: str) -> Widget:
    face = Row([icon(knack.art, 22), Text(_(knack.name), theme.STRONG, grow=True), icon("tick")])
    return Touch(face, f"knack {name}", tip=_tip(ui, knack))


def _tip(ui: UiState, knack: Knack) -> Tip:
    return Tip(_(knack.name), _(knack.description), knack_figures(ui.content, knack))


def _option(ui: UiState, seen: SeenBuilding, name: str, names: tuple[str, ...]) -> Widget:
    training, command = ui.content.trainings[name], Upgrade(seen.id, name)
    others = ", ".join(_(ui.content.trainings[it].name) for it in names if it != name)

    def commit() -> None:
        if ui.do(command):
            _go_back(ui)

    about: Lines = [
        Place(icon(training.art, 44)),
        Text(_(training.name), theme.HEADING, align=0.5),
        Text(_(training.description), theme.BODY),
        Text(answer_words(training), theme.Type(13, theme.GOOD)) if training.good_against else None,
    ]
    shut_out = _("Shuts out: {names}.").format(names=others)
    lines: Lines = [
        Touch(Column(about), f"knack {name}", tip=_tip(ui, training)),
        Gap(grow=True),
        Text(shut_out, theme.Type(13, theme.BAD)) if others else None,
        order_button(ui, f"train {name}", _("Train"), command, main=True, action=commit),
    ]
    return Frame(Column(lines), theme.RECESS, (8, 8), grow=True)


def _go_back(ui: UiState) -> None:
    ui.training_at = 0
