"""The box in which a character speaks, and the player answers."""

from collections.abc import Callable
from functools import partial

from game.content.catalogue import Content
from game.content.definitions.characters import Speaker
from game.content.fields import TICKS_PER_SECOND
from game.content.script.subjects import SUBJECT
from game.rules.kingdom.commands import Refusal
from game.rules.kingdom.commands.dialogue import GiveAnswer
from game.rules.kingdom.queries.dialogue import LineReport
from game.text import _
from game.text.figures import boss_name, clock
from game.text.kingdom.dialogue import (
    character_of,
    speaker_name,
    speaking_kind,
    subject_name,
    worded,
)
from game.text.kingdom.refusals import refusal_words
from game.ui.command_button import command_button
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import button, coins, portrait_of
from game.ui.kit.layout import Column, Frame, Place, Row, Scroll
from game.ui.kit.widgets import Gap, Meter, Text, Widget

Answering = Callable[[GiveAnswer], object]
BOX = "dialogue"
_WIDEST, _PORTRAIT, _SMALL_PORTRAIT = 680, 128, 72


def dialogue_box(ui: UiState, report: LineReport, width: float, answer: Answering) -> Widget:
    """A line that does not stop the game gets a smaller box, and takes no keys."""
    line, stops = report.line, report.stops_the_game
    words = Text(_worded(ui, report, line.text), theme.STORY if stops else theme.BODY)
    answers = [_answer(ui, report, it, answer) for it in report.answers]
    body = Scroll(f"line {report.id}", Column([words, Gap(height=2), *answers], gap=4))
    speech = Column(
        [_speaker(ui, report), body, Gap(grow=True), _footer(ui, report, answer)], gap=4, grow=True
    )
    face = _portrait(ui, report, _PORTRAIT if stops else _SMALL_PORTRAIT)
    width = min(width, _WIDEST if stops else _WIDEST * 0.75)
    return Frame(
        Row([face, speech], gap=14), theme.CARD, (14, 12), width=width, solid=True, name=BOX
    )


def _speaker(ui: UiState, report: LineReport) -> Widget | None:
    line, content, mission = report.line, ui.content, ui.view.level.mission
    character, kind = character_of(line, content, mission), speaking_kind(line, ui.view.level)
    name = (not character and boss_name(content, kind)) or speaker_name(line, content, mission)
    name = (
        subject_name(content, *_about(report)) if report.subject and line.who == SUBJECT else name
    )
    title = Text(_(character.title), theme.ASIDE, wrap=False, grow=True) if character else None
    heading = Text(name, theme.TITLE.tinted(theme.GOLD), wrap=False)
    return Row([heading, title and Place(title, 0, 0.8, grow=True)], gap=10) if name else None


def _portrait(ui: UiState, report: LineReport, side: float) -> Widget | None:
    line, level = report.line, ui.view.level
    kind = _about(report)[0] if line.who == SUBJECT else ""
    character = character_of(line, ui.content, level.mission)
    return face_of(ui.content, character, kind or speaking_kind(line, level), side)


def _about(report: LineReport) -> tuple[str, str]:
    return (report.subject.kind, report.subject.name) if report.subject else ("", "")


def _worded(ui: UiState, report: LineReport, text: str) -> str:
    return worded(text, ui.content, *_about(report))


def face_of(content: Content, character: Speaker | None, kind: str, side: float) -> Widget | None:
    """The framed portrait of a character, or else of a kind of unit or building."""
    if character:
        face, is_enemy = character.portrait and portrait_of(character.portrait, side), False
    elif unit := content.units.get(kind):
        face, is_enemy = portrait_of(unit.portrait, side, unit.art), content.is_hostile(kind)
    elif building := content.buildings.get(kind):
        face, is_enemy = portrait_of(building.art, side), content.is_hostile(kind)
    else:
        return None
    skin = theme.ENEMY_PORTRAIT if is_enemy else theme.PORTRAIT
    return Place(Frame(face, skin, (2, 2)), down=0) if face else None


def _answer(ui: UiState, report: LineReport, place: int, give: Answering) -> Widget:
    answer, command = report.line.answers[place], GiveAnswer(report.id, place)
    verdict, number = ui.view.check(command), report.answers.index(place) + 1
    key = str(number) if report.stops_the_game else ""
    said = _worded(ui, report, answer.text)

    def face(usable: bool) -> Widget:
        words = Text(said, theme.STRONG.tinted(theme.INK if usable else theme.FAINT))
        note = Text(_worded(ui, report, answer.note), theme.SMALL) if answer.note else None
        price = theme.SUM if usable else theme.SUM.tinted(theme.BAD)
        cost = Place(coins(answer.costs, price)) if answer.costs else None
        label = Text(f"{key}.", theme.SUM, wrap=False) if key else None
        return Row([label, Column([words, note], gap=0, grow=True), cost], gap=8)

    refusal = refusal_words(verdict) if isinstance(verdict, Refusal) else ""
    if refusal:
        return command_button(
            f"answer {place}", face, partial(give, command), refusal, Tip(said), key=key
        )
    return button(f"answer {place}", face(True), partial(give, command), key=key)


def _footer(ui: UiState, report: LineReport, give: Answering) -> Widget | None:
    line, read_on = report.line, partial(give, GiveAnswer(report.id))
    if not report.stops_the_game:
        share = Meter(report.ticks_left / (line.seconds * TICKS_PER_SECOND), theme.GOLD)
        if not line.answers:
            return Row(
                [
                    Place(Frame(share, width=120), 0, grow=True),
                    button("read on", _("Close"), read_on),
                ]
            )
        default = _("In {time}, unless you answer: {answer}").format(
            time=clock(report.ticks_left),
            answer=_worded(ui, report, line.answers[line.default].text),
        )
        return Column([Text(default, theme.SMALL), share], gap=3)
    if line.answers:
        return None
    tip = Tip(_("Skip"), _("Go on to the next choice. The chronicle keeps what is said."))
    skip = button("skip lines", _("Skip"), partial(_skip, ui, give), tip=tip)
    return Row(
        [Gap(grow=True), skip, button("read on", _("Continue"), read_on, key="Enter", main=True)]
    )


def _skip(ui: UiState, give: Answering) -> None:
    while (report := ui.view.report_line()) and report.stops_the_game and not report.answers:
        if not give(GiveAnswer(report.id)):
            return
