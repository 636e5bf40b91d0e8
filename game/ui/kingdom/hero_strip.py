"""A portrait of each hero, with its health and its aim, on one line that never reflows."""

from functools import partial

from game.rules.kingdom.ai.pursuits import PURSUITS
from game.rules.kingdom.entities import Step
from game.rules.kingdom.queries.offers import Answer
from game.rules.kingdom.queries.people import UnitReport
from game.text.figures import given_name
from game.text.kingdom.answers import answer_words
from game.text.kingdom.people import doing_words, rank_words
from game.ui.kingdom.bounty_draft import quote_in_view
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import art, health_colour, icon
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.widgets import Gap, Meter, Text, Widget

_WIDEST, _NAMED_FROM, _NARROWEST = 68, 56, 28
_WILLING = theme.Skin((70, 132, 74, 255), (36, 78, 48, 255), theme.GOOD, 2, 6)


def hero_strip(ui: UiState, width: float) -> Widget | None:
    """The row of portraits, which narrow to fit. Any that still do not fit are shown as a count."""
    heroes = list(ui.heroes)
    if not heroes:
        return None
    room = width - 8
    shown = heroes if len(heroes) * _NARROWEST <= room else heroes[: int(room // _NARROWEST) - 2]
    each = min(room / len(heroes), _WIDEST) if shown is heroes else _NARROWEST
    terms = quote_in_view(ui)
    answers = {answer.hero: answer for answer in terms.answers} if terms else {}
    cells = [_portrait(ui, ui.heroes[hero], answers.get(hero), each) for hero in shown]
    if hidden := len(heroes) - len(shown):
        cells.append(Frame(Text(f"+{hidden}", theme.STRONG, 0.5), width=2 * _NARROWEST))
    place = heroes.index(ui.selected) if ui.selected in heroes else -1
    upcoming = heroes[(place + 1) % len(heroes)]
    cells.append(Touch(Gap(), "next hero", partial(ui.show, upcoming), key="Tab"))
    return Place(Frame(Row(cells, gap=0), theme.CARD, (4, 4), solid=True), across=0)


def aim_icon(report: UnitReport) -> str:
    if report.step is Step.FIGHTING:
        return "weapon"
    if report.readiness:
        return "expedition"
    return PURSUITS[report.seen.aim].icon if report.seen.aim else ""


def _portrait(ui: UiState, report: UnitReport, answer: Answer | None, width: float) -> Widget:
    seen, aim = report.seen, aim_icon(report)
    share, named = seen.hp / seen.max_hp, width >= _NAMED_FROM
    picture = art(seen.type.art, "icon", min(width - (22 if named else 4), 38))
    badge = icon(aim, 18) if aim else Gap(18, 18)
    if named:
        style = theme.SUM.tinted(theme.GOOD) if report.levels_due else theme.SUM
        level = Text(str(report.hero.level if report.hero else ""), style, 0.5, wrap=False)
        top: Widget = Row([picture, Column([level, badge], gap=1, grow=True)], gap=0)
        bottom: Widget = Text(given_name(seen.name), theme.Type(12), 0.5, wrap=False)
    else:
        top, bottom = picture, badge
    lines = Column([top, Meter(share, health_colour(share), 6), bottom], gap=1)
    willing = answer and not answer.objection
    skin = _WILLING if willing else theme.BUTTON_LIT if seen.id == ui.selected else None
    words = f"{rank_words(report, ui.content)}\n{doing_words(report, ui.content)}"
    if answer and report.hero:
        words += "\n" + answer_words(answer, report.hero.level, ui.content)
    cell, show = Frame(lines, skin, (2, 2), width), partial(ui.show, seen.id)
    return Touch(cell, f"hero {seen.id}", show, Tip(given_name(seen.name), words), entity=seen.id)
