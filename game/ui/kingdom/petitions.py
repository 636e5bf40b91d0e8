"""The card on which a petition is put, and the edicts that are in force."""

from functools import partial

from game.content.catalogue import Content
from game.content.script.subjects import SUBJECT
from game.rules.kingdom.commands import Refusal
from game.rules.kingdom.commands.petitions import AnswerPetition
from game.rules.kingdom.queries.petitions import PetitionReport
from game.text import _
from game.text.figures import clock
from game.text.kingdom.consequences import consequences, edict_words
from game.text.kingdom.dialogue import subject_name, worded
from game.text.kingdom.petitions import petitioner
from game.text.kingdom.refusals import refusal_words
from game.ui.command_button import command_button
from game.ui.kingdom.dialogue import face_of
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import arrow, button, coins, icon
from game.ui.kit.layout import Column, Flow, Frame, Place, Row, Scroll, Touch
from game.ui.kit.widgets import Meter, Text, Widget

CARD = "petition"
_WIDTH, _FACE, _SMALL_FACE = 440, 64, 30
_EFFECT = theme.Type(13, theme.INK)


def petition_corner(ui: UiState, width: float) -> Widget | None:
    """A petition folds itself away while a tool is in hand, since the map is wanted then."""
    report, edicts = ui.recall(ui.view.report_petition), _edicts(ui)
    if not (report or edicts):
        return None
    is_folded = report and (ui.tool or ui.folded_petition == report.id)
    card = (_folded if is_folded else _card)(ui, report) if report else None
    return Frame(Column([card, edicts], gap=4), width=min(width, _WIDTH))


def _card(ui: UiState, report: PetitionReport) -> Widget:
    line, about = report.line, _about(ui, report)
    character = ui.content.characters.get(line.who)
    name = Text(petitioner(line, *about), theme.HEADING, wrap=False)
    calling = _(character.title) if character else ""
    fold = partial(setattr, ui, "folded_petition", report.id)
    tip = Tip(_("Put it aside"), _("Its time goes on running."))
    top = Row(
        [
            Place(name),
            Place(Text(calling, theme.ASIDE, wrap=False), 0, grow=True),
            Place(button("fold petition", arrow(is_up=False), fold, tip=tip, pad=(5, 5))),
        ]
    )
    speech = Column([top, Text(worded(line.text, *about), theme.BODY)], gap=2, grow=True)
    answers = [_answer(ui, report, it) for it in report.answers]
    if not line.answers:
        answers = [button("petition 0", _("Close"), partial(ui.do, AnswerPetition(report.id)))]
    body = Column([Row([_face(ui, report, _FACE), speech], gap=10), *answers], gap=4)
    whole = Column([Scroll(f"petition {report.id}", body), _footer(ui, report)], gap=5)
    return Frame(whole, theme.CARD, (10, 8), solid=True, name=CARD)


def _folded(ui: UiState, report: PetitionReport) -> Widget:
    def unfold() -> None:
        ui.folded_petition, ui.tool = None, None

    title = Text(_(report.petition.name), theme.STRONG, wrap=False)
    left = Text(clock(report.ticks_left), theme.SUM, wrap=False)
    face = Row([_face(ui, report, _SMALL_FACE), Place(title), Place(left)], gap=8)
    tip = Tip(_("A petition awaits your answer"))
    return Place(button("open petition", face, unfold, tip=tip, lit=True, pad=(6, 3)), 0)


def _about(ui: UiState, report: PetitionReport) -> tuple[Content, str, str]:
    subject = report.subject
    return (ui.content, subject.kind, subject.name) if subject else (ui.content, "", "")


def _face(ui: UiState, report: PetitionReport, side: float) -> Widget | None:
    who, subject = report.line.who, report.subject
    kind = subject.kind if subject and who == SUBJECT else ""
    return face_of(ui.content, ui.content.characters.get(who), kind, side)


def _answer(ui: UiState, report: PetitionReport, place: int) -> Widget:
    answer, command = report.line.answers[place], AnswerPetition(report.id, place)
    about, verdict = _about(ui, report), ui.view.check(command)
    sort = report.petition.about.a if report.petition.about else None
    effects = consequences(ui.content, answer.then, sort, report.sum_of)
    effects = effects or [_("Nothing more comes of it.")] * (not answer.then)
    words = worded(answer.text, *about)

    def face(usable: bool) -> Widget:
        said = Text(words, theme.STRONG.tinted(theme.GOLD if usable else theme.FAINT), grow=True)
        price = theme.SUM if usable else theme.SUM.tinted(theme.BAD)
        cost = Place(coins(answer.costs, price), down=0) if answer.costs else None
        default = Row([Text(_("by default"), theme.ASIDE, wrap=False), icon("clock", 16)], gap=4)
        mark = Place(default, down=0) if place == report.line.default else None
        lines = [Text(it, _EFFECT if usable else theme.SMALL) for it in effects]
        note = Text(worded(answer.note, *about), theme.ASIDE) if answer.note else None
        return Column([Row([said, cost, mark], gap=6), *lines, note], gap=0, grow=True)

    name, give = f"petition {place}", partial(ui.do, command)
    if isinstance(verdict, Refusal):
        return command_button(name, face, give, refusal_words(verdict), Tip(words))
    return button(name, face(True), give)


def _footer(ui: UiState, report: PetitionReport) -> Widget:
    left = Text(clock(report.ticks_left), theme.SUM, wrap=False)
    share = Frame(Meter(report.ticks_left / report.ticks, theme.GOLD), grow=True)
    tip = None
    if report.line.answers:
        default = worded(report.line.answers[report.line.default].text, *_about(ui, report))
        words = _("In {time}, unless you answer: {answer}")
        tip = Tip(words.format(time=clock(report.ticks_left), answer=default))
    timer = Touch(Row([icon("clock", 16), left, share], gap=6), "petition time", tip=tip, grow=True)
    return Row([_link(ui, report), timer], gap=12)


def _link(ui: UiState, report: PetitionReport) -> Widget | None:
    if not (subject := report.subject):
        return None
    name = Text(subject_name(*_about(ui, report)), theme.STRONG.tinted(theme.LINK), wrap=False)
    show, tip = partial(ui.visit, subject.id, subject.at), Tip(_("Show it on the map"))
    return Touch(Row([icon("search", 16), name], gap=4), "petition subject", show, tip)


def _edicts(ui: UiState) -> Widget | None:
    chips: list[Widget] = []
    for name, left in ui.view.report_edicts().items():
        edict = ui.content.edicts[name]
        time = Text(clock(left), theme.SUM, wrap=False) if left is not None else None
        tip = Tip(_(edict.name), edict_words(ui.content, edict))
        face = Frame(Row([icon(edict.art, 20), time], gap=4), theme.SLIP, (6, 3))
        chips.append(Touch(face, f"edict {name}", tip=tip))
    return Flow(chips) if chips else None
