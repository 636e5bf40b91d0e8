"""What many games of a level looked like: where units walked and died, and the crown's gold."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from game.content.levels.files import Scenario
from game.play.trial import Trace, Trial
from game.rules.kingdom.entities import Outcome
from game.ui.kit.lettering import Face, font_of

_PAPER, _INK, _RULE = "#20222f", "#f0e8d4", "#3c3f55"
_CROWN, _ENEMY, _GOLD = (90, 190, 255), (255, 120, 70), (240, 200, 90)
_GROUNDS = {
    "water": (30, 50, 78),
    "rock": (74, 74, 80),
    "forest": (30, 50, 38),
    "swamp": (42, 50, 48),
}
_OPEN, _ROAD = (48, 62, 46), (82, 76, 60)
_SMALL, _LARGE = Face(15, bold=False, italic=False), Face(19, bold=True, italic=False)
_SIDE, _LEGEND = 900, 64
_CHART, _PLOT = (1000, 560), (84, 70, 970, 500)


def walks_picture(scenario: Scenario, traces: Sequence[Trace]) -> Image.Image:
    level, content = scenario.level, scenario.content
    _, _, width, height = level.bounds
    scale = max(_SIDE // max(width, height), 2)
    paces = (content.terrain[name].pace for name in level.legend)
    grounds = [
        _GROUNDS.get(it, _ROAD if pace > 1 else _OPEN)
        for it, pace in zip(level.legend, paces, strict=True)
    ]
    land = np.array(grounds, float)[level.terrain()]
    steps = np.sum([trace.steps for trace in traces], axis=0)
    for side, colour in zip(np.log1p(steps), (_CROWN, _ENEMY), strict=True):
        land += (side / max(side.max(), 1))[..., None] ** 1.5 * np.array(colour) * 0.8
    ground = Image.fromarray(np.minimum(land, 255).astype(np.uint8))
    picture = Image.new("RGB", (max(width * scale, 760), height * scale + _LEGEND), _PAPER)
    picture.paste(ground.resize((width * scale, height * scale), Image.Resampling.NEAREST))
    pen, font = ImageDraw.Draw(picture), font_of(_SMALL)
    for is_enemy, x, y in sorted((it for trace in traces for it in trace.deaths), reverse=True):
        _mark_death(pen, x * scale, y * scale, is_enemy)
    for area in (area for it in level.scatters for area in it.areas):
        x, y, across, down = area.scaled(scale)
        pen.rectangle((x, y, x + across, y + down), outline=_GOLD)
    moving = {place for it in level.scatters for place in it.buildings}
    for placed in (it for place, it in enumerate(level.buildings) if place not in moving):
        (x, y, across, down), kind = placed.footprint, content.buildings[placed.kind]
        box = x * scale, y * scale, (x + across) * scale, (y + down) * scale
        pen.rectangle(box, outline=_ENEMY if kind.lair else _INK, width=2)
        if (kind.lair or kind.seat) and (
            name := (placed.name or kind.name)[:30].replace("\n", " ")
        ):
            pen.text((box[0], box[1] - 18), name, _INK, font, stroke_width=2, stroke_fill=_PAPER)
    top = height * scale + 10
    pen.text(
        (12, top), f"Where units walked and died, in every game played ({len(traces)})", _INK, font
    )
    pen.text((12, top + 24), "Your people walked", _CROWN, font)
    pen.text((170, top + 24), "Monsters walked", _ENEMY, font)
    for left, is_enemy, words in (
        (330, False, "One of your people died"),
        (540, True, "A monster died"),
    ):
        _mark_death(pen, left, top + 34, is_enemy)
        pen.text((left + 12, top + 24), words, _INK, font)
    return picture


def _mark_death(pen: ImageDraw.ImageDraw, x: float, y: float, is_enemy: bool) -> None:
    if is_enemy:
        pen.ellipse((x - 2, y - 2, x + 2, y + 2), _GOLD, _PAPER)
        return
    for colour, width in ((_PAPER, 4), ("white", 2)):
        pen.line((x - 4, y - 4, x + 4, y + 4), colour, width)
        pen.line((x - 4, y + 4, x + 4, y - 4), colour, width)


def gold_chart(games: Sequence[tuple[Trial, Trace]]) -> Image.Image:
    picture = Image.new("RGB", _CHART, _PAPER)
    pen, font, (left, top, right, bottom) = ImageDraw.Draw(picture), font_of(_SMALL), _PLOT
    samples = [sample for _, trace in games for sample in trace.gold]
    minutes = _ticks(max(minute for minute, _, _ in samples))
    sums = _ticks(max(max(held, earned) for _, held, earned in samples))

    def at(minute: float, gold: float) -> tuple[float, float]:
        return left + (right - left) * minute / minutes[-1], bottom - (bottom - top) * gold / sums[
            -1
        ]

    for gold in sums:
        pen.line((at(0, gold), at(minutes[-1], gold)), _RULE)
        pen.text((left - 8, at(0, gold)[1]), f"{gold:,}", _INK, font, "rm")
    for minute in minutes:
        pen.text((at(minute, 0)[0], bottom + 8), str(minute), _INK, font, "ma")
    for trial, trace in games:
        pen.line([at(minute, held) for minute, held, _ in trace.gold], _CROWN)
        pen.line([at(minute, earned) for minute, _, earned in trace.gold], _GOLD, 2)
        if trial.outcome is Outcome.DEFEAT:
            _mark_death(pen, *at(*trace.gold[-1][::2]), is_enemy=False)
    pen.text((left, 14), "The crown's gold, one line a game", _INK, font_of(_LARGE))
    pen.text((left, 42), "Brought in so far", _GOLD, font)
    pen.text((left + 150, 42), "In the treasury", _CROWN, font)
    _mark_death(pen, left + 296, 52, is_enemy=False)
    pen.text((left + 308, 42), "Defeat", _INK, font)
    pen.text(((left + right) / 2, bottom + 32), "Minutes", _INK, font, "ma")
    return picture


def _ticks(most: float) -> range:
    """Round numbers for an axis, from 0 to at least `most`."""
    decade = 10 ** max(math.floor(math.log10(max(most, 1) / 5)), 0)
    step = next(it * decade for it in (1, 2, 5, 10) if most <= 10 * it * decade)
    return range(0, max(math.ceil(most / step), 1) * step + 1, step)
