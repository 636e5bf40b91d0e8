"""Ready-made controls, so that every panel looks and behaves alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from PIL import Image

from game.render.sprites.sheet_registry import frame_image, portrait_image
from game.text.figures import number
from game.ui.kit import theme
from game.ui.kit.bindings import label_of
from game.ui.kit.canvas import Action, Area, Canvas, Tip
from game.ui.kit.layout import Children, Column, Frame, Place, Row, Touch
from game.ui.kit.theme import Colour, Type
from game.ui.kit.widgets import Gap, Meter, Picture, Size, Text, Widget

DIMMED: Colour = (215, 215, 225, 190)
_KNOB = 16
_KNOB_SKIN = theme.Skin(theme.INK, theme.RIM, theme.DARK, radius=_KNOB / 2)


def art(subject: str, clip: str, size: float, tint: Colour = theme.WHITE) -> Picture:
    return Picture((subject, clip), frame_image(subject, clip), size, size, tint)


def portrait_of(name: str, size: float, instead: str = "") -> Picture:
    """The portrait of a character, or of a unit's or a building's art, fitted into a square."""
    return Picture(("portrait", name, instead), portrait_image(name, instead), size, size)


def icon(name: str, size: float = 18, tint: Colour = theme.WHITE) -> Picture:
    return art("icons", name, size, tint)


def arrow(*, is_up: bool) -> Picture:
    turn = 90 if is_up else -90
    return Picture(("arrow", turn), _arrow(turn), 14, 14)


@cache
def _arrow(degrees: int) -> Image.Image:
    return frame_image("icons", "play").rotate(degrees, expand=True)


def coins(gold: int, style: Type = theme.SUM) -> Widget:
    return Row([icon("coin", style.size + 1), Text(number(gold), style, wrap=False)], gap=4)


def rule() -> Widget:
    return Gap(height=1, skin=theme.flat(theme.LINE))


def heading(text: str, extra: Widget | None = None) -> Widget:
    line = Column([Gap(grow=True), rule(), Gap(grow=True)], gap=0, grow=True)
    return Frame(Row([Text(text, theme.HEADING), line, extra], gap=8), pad=(0, 2))


def fact(label: str, value: Widget | str, tip: Tip | None = None) -> Widget:
    """A label on the left, and its figure on the right."""
    figure = Text(value, theme.STRONG, align=1) if isinstance(value, str) else value
    row = Row([Text(label, theme.BODY.tinted(theme.NOTE), grow=True), figure], gap=16)
    return Touch(row, tip=tip) if tip else row


def gauge(label: str, done: float, full: float, colour: Colour, words: str = "") -> Widget:
    figure = Text(words or f"{number(round(done))} / {number(round(full))}", theme.SMALL, align=1)
    name = Text(label, theme.STRONG, wrap=False, grow=True)
    return Column([Row([name, figure]), Meter(done / max(full, 1e-9), colour)], gap=2)


def health_colour(share: float) -> Colour:
    return theme.GOOD if share > 0.5 else theme.GOLD if share > 0.25 else theme.BAD


def button(
    name: str,
    face: Widget | str,
    action: Action | None,
    *,
    tip: Tip | None = None,
    key: str = "",
    lit: bool = False,
    main: bool = False,
    grow: bool = False,
    pad: tuple[float, float] = (10, 5),
) -> Widget:
    """A button. Without an action it is shown as disabled, and its tip should say why."""
    skin = theme.BUTTON_LIT if lit else theme.BUTTON_MAIN if main else theme.BUTTON
    if isinstance(face, str):
        tip = tip or (Tip(face) if key else None)
        face = Text(face, theme.STRONG.tinted(theme.INK if action else theme.FAINT), align=0.5)
    framed = Frame(face, skin if action else theme.BUTTON_OFF, pad)
    return Touch(framed, name, action, tip, key, grow=grow)


def icon_button(
    name: str, picture: str, action: Action | None, tip: Tip, key: str = "", *, lit: bool = False
) -> Widget:
    face = icon(picture, 14, theme.WHITE if action else DIMMED)
    return Place(button(name, face, action, tip=tip, key=key, lit=lit, pad=(5, 5)))


def tab(name: str, label: str, action: Action, chosen: bool, tip: Tip | None = None) -> Widget:
    words = Text(label, theme.Type(14, theme.GOLD if chosen else theme.NOTE, bold=True), wrap=False)
    line = Gap(height=2, skin=theme.flat(theme.GOLD if chosen else theme.LINE))
    return Touch(
        Column([Frame(Place(words), pad=(0, 3)), line], gap=0), name, action, tip, grow=True
    )


def switch(name: str, label: str, action: Action, *, on: bool, tip: Tip | None = None) -> Widget:
    box = Frame(icon("tick", 14) if on else Gap(), theme.RECESS, width=20, height=20)
    return Touch(Row([Place(box), Text(label, theme.STRONG, grow=True)], gap=6), name, action, tip)


@dataclass
class _Track(Widget):
    share: float
    width: float

    def measure(self, canvas: Canvas, width: float) -> Size:
        return self.width, 22

    def paint(self, canvas: Canvas, area: Area) -> None:
        Meter(self.share, theme.GOLD).paint(canvas, area)
        x, y = area.x + (area.width - _KNOB) * self.share, area.centre[1] - _KNOB / 2
        canvas.draw(Area(x, y, _KNOB, _KNOB), _KNOB_SKIN)


def slider(
    name: str, share: float, move: Callable[[float], object], width: float, tip: Tip | None = None
) -> Widget:
    """A slider. `move` is called with the position under the mouse, from 0 to 1."""

    def drag(across: float, down: float) -> None:
        move(min(max((across * width - _KNOB / 2) / (width - _KNOB), 0), 1))

    return Touch(_Track(share, width), name, tip=tip, drag=drag)


def grid(cells: Sequence[Widget], columns: int, gap: float = 4) -> Widget:
    padded: Children = [*cells, *[Gap()] * (-len(cells) % columns)]
    rows = [padded[start : start + columns] for start in range(0, len(padded), columns)]
    return Column([Row([Frame(it, grow=True) for it in row if it], gap) for row in rows], gap)


def card(child: Widget, width: float, pad: float = 12) -> Widget:
    return Frame(child, theme.CARD, (pad, pad), width=width, solid=True)


def tooltip(tip: Tip, key: str = "") -> Widget:
    cap = Frame(Text(label_of(key), theme.SUM), theme.BUTTON, (6, 0)) if key else None
    lines: list[Widget | None] = [
        Row([Text(tip.title, theme.STRONG), cap and Place(cap, down=0)], gap=10),
        Text(tip.text, theme.SMALL) if tip.text else None,
        *(fact(label, figure) for label, figure in tip.figures),
        Text(tip.warning, theme.SMALL.tinted(theme.BAD)) if tip.warning else None,
    ]
    return Frame(Column(lines, gap=3), theme.CARD, (10, 8))
