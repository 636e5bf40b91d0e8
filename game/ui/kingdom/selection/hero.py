"""A hero's panel: who it is, its past, what it is doing and why, and what it passed over."""

from functools import partial

from game.rules.kingdom.entities import Step
from game.rules.kingdom.entities.hero import Hero, Option
from game.rules.kingdom.queries.people import UnitReport
from game.text import _
from game.text.figures import clock, given_name, number, signed
from game.text.kingdom.people import deed_words, doing_words, option_words, rank_words, reason_words
from game.ui.kingdom.selection.abilities import ability_lines, status_lines
from game.ui.kingdom.selection.boons import pelts_line
from game.ui.kingdom.selection.parts import (
    Lines,
    figure,
    follow_button,
    header,
    item_slot,
    person_link,
    portrait,
    prowess,
    skill_slots,
    vitality,
)
from game.ui.kingdom.selection.relics import relic_lines
from game.ui.kingdom.selection.trainings import held_back_line, knack_lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import coins, fact, grid, heading
from game.ui.kit.layout import Column, Frame, Place, Row, Touch
from game.ui.kit.widgets import Gap, Meter, Text, Widget

_LINE = theme.Type(13)
_SLOTS_IN_A_ROW, _LATEST_DEEDS = 9, 3
_SPEECH = theme.Type(13, italic=True)


def hero_details(ui: UiState, report: UnitReport, hero: Hero) -> Lines:
    seen = report.seen
    traits = [ui.content.traits[name] for name in hero.traits]
    about = Tip(_(seen.type.name), _(seen.type.description))
    character = Tip(
        _("Character"), "\n".join(f"{_(it.name)}: {_(it.description)}" for it in traits)
    )
    items = [item_slot(ui, name, hero.items.get(name, 0)) for name in ui.content.items]
    followers = (ui.view.report_unit(each) for each in report.followers)
    return [
        Frame(Text(ui.reply(report)[1], _SPEECH, align=0.5), theme.RECESS, (6, 3)),
        header(
            ui,
            portrait(seen.type),
            given_name(hero.name),
            Touch(Text(rank_words(report, ui.content), _LINE), tip=about),
            _experience(hero.experience, report.experience_needed),
            Touch(Text(", ".join(_(it.name) for it in traits), theme.ASIDE), tip=character),
            Row([*prowess(ui, report), figure("coin", report.gold, _("Purse"))], gap=8),
            Place(follow_button(ui), across=0),
        ),
        vitality(ui, report),
        fact(_("Carrying for the crown"), coins(report.load)) if report.load else None,
        grid([*items, *skill_slots(ui, report)], _SLOTS_IN_A_ROW, gap=2),
        *knack_lines(ui, hero),
        *relic_lines(ui, hero.relics),
        pelts_line(report),
        _warning(report),
        held_back_line(report),
        *status_lines(ui, seen),
        _life(ui, hero),
        *ability_lines(ui, seen.kind),
        *_mind(ui, report, hero),
        heading(_("Guards")) if report.followers else None,
        *(person_link(ui, each) for each in followers if each),
    ]


def _experience(held: int, needed: int) -> Widget:
    tip = Tip(_("Experience"), f"{number(held)} / {number(needed)}")
    return Touch(Meter(min(held / max(needed, 1), 1), theme.BLUE, 7), "experience", tip=tip)


def _life(ui: UiState, hero: Hero) -> Widget:
    """The latest deeds, with a link to the rest."""
    story, link = hero.story[::-1], None
    if len(story) > _LATEST_DEEDS:
        words = _("Only the latest") if ui.whole_story else _("The whole story")
        toggle = partial(setattr, ui, "whole_story", not ui.whole_story)
        link = Touch(Text(words, theme.ASIDE.tinted(theme.LINK)), "whole story", toggle)
    shown = story if ui.whole_story else story[:_LATEST_DEEDS]
    deeds = [
        _deed(clock(it.tick) if it.tick >= 0 else "—", deed_words(it, ui.content)) for it in shown
    ]
    return Column([heading(_("Life"), link), *deeds], gap=1)


def _warning(report: UnitReport) -> Widget | None:
    if report.hero and report.hero.recovering and not report.seen.fleeing:
        return Text(
            _("Recovering from a retreat: no dangerous work yet."), theme.STRONG.tinted(theme.GOLD)
        )
    if not report.restless:
        return None
    idle = _("Thinking of leaving: idle and poor for too long. A bounty would help.")
    words = idle if report.home else _("Thinking of leaving: build a guild of this class.")
    return Text(words, theme.STRONG.tinted(theme.BAD))


def _mind(ui: UiState, report: UnitReport, hero: Hero) -> Lines:
    doing, aim = doing_words(report, ui.content), hero.aim
    lines: Lines = [heading(_("Now"))]
    if not aim:
        return [*lines, Text(doing, theme.STRONG)]
    if report.step is Step.FIGHTING:
        lines.append(Text(doing, theme.STRONG.tinted(theme.BAD)))
        doing = option_words(aim, ui.content)
    elif report.readiness:
        link, show = Text(doing, theme.STRONG.tinted(theme.LINK)), partial(ui.select, aim.target)
        lines.append(Touch(link, "expedition", show, Tip(_("Show the expedition"))))
        doing = option_words(aim, ui.content)
    why = [_reason(words, points) for words, points in _reasons(aim) if points]
    lines.append(Column([_option(aim, doing, theme.STRONG), *why], gap=0))
    others = {option_words(option, ui.content): option for option in hero.passed_over[::-1]}
    if others:
        rows = [_option(option, words, _LINE) for words, option in others.items()]
        lines += [heading(_("Passed over")), Column(rows[::-1], gap=1)]
    return lines


def _reasons(option: Option) -> list[tuple[str, int]]:
    ranked = sorted(option.reasons.items(), key=lambda reason: -reason[1])
    return [(reason_words(reason, option.pursuit), round(points)) for reason, points in ranked]


def _option(option: Option, words: str, style: theme.Type) -> Widget:
    figures = tuple((reason, signed(points)) for reason, points in _reasons(option))
    tip = Tip(words, _("A hero does whatever scores the most points."), figures)
    score = Text(number(round(option.score)), style.tinted(theme.GOLD))
    return Touch(Row([Text(words, style, grow=True), score]), tip=tip)


def _reason(name: str, points: int) -> Widget:
    style = _LINE.tinted(theme.GOOD if points > 0 else theme.BAD)
    return Row([Gap(8), Text(name, theme.SMALL, grow=True), Text(signed(points), style)])


def _deed(time: str, words: str) -> Widget:
    when = Frame(Place(Text(time, theme.SMALL, wrap=False), 1, 0), width=44)
    return Row([when, Text(words, _LINE, grow=True)])
