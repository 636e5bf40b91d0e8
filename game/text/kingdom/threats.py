"""Raids and waves in words: where they come from, when, and how strong they are."""

from game.content.catalogue import Content
from game.rules.kingdom.entities import ThreatKind
from game.rules.kingdom.queries.threats import Garrison, ThreatReport
from game.text import _, mark
from game.text.figures import Figures, clock, number, title

# Translators: these finish "A wave ..." and "A raid ...".
_SIDES = (
    mark("from the north"),
    mark("from the north-east"),
    mark("from the east"),
    mark("from the south-east"),
    mark("from the south"),
    mark("from the south-west"),
    mark("from the west"),
    mark("from the north-west"),
)
_TITLES = {
    ThreatKind.RAID: mark("A raid {side}"),
    ThreatKind.FORTUNE: mark("Strangers {side}"),
    ThreatKind.PLUNDER: mark("A raid on a holding"),
}
_VERDICTS = (
    (0.35, mark("Far weaker than the town")),
    (0.7, mark("Weaker than the town")),
    (1.1, mark("A match for the town")),
    (1.8, mark("Stronger than the town")),
)
"""Each holds below this ratio of the enemy's might to the town's."""
_WORST = mark("Far stronger than the town")
A_MATCH = 2
"""The `peril` at which the fight could go either way."""


def threat_title(kind: str, heading: int | None) -> str:
    side = _("out of the dark") if heading is None else _(_SIDES[heading])
    template = next((it for each, it in _TITLES.items() if each == kind), mark("A wave {side}"))
    return _(template).format(side=side)


def timing_words(threat: ThreatReport) -> str:
    if threat.ticks_left:
        return _("Sets out in {time}").format(time=clock(threat.ticks_left))
    return _("In sight") if threat.is_in_sight else _("On the march")


def peril(enemy: float, garrison: Garrison) -> int:
    """How an enemy's might compares with the town's, from 0 for far weaker to 4."""
    return sum(enemy >= ratio * garrison.at_home for ratio, _words in _VERDICTS)


def verdict_words(enemy: float, garrison: Garrison) -> str:
    if garrison.is_a_holdings:
        is_held = peril(enemy, garrison) < A_MATCH
        return _("Its defenders should hold it") if is_held else _("It needs more defenders")
    return _([*(words for _ratio, words in _VERDICTS), _WORST][peril(enemy, garrison)])


def make_up_figures(units: tuple[tuple[str, int], ...], content: Content) -> Figures:
    return tuple((title(content, kind), f"× {number(count)}") for kind, count in units)


def strength_figures(enemy: float, garrison: Garrison) -> Figures:
    heroes = _("Heroes beside it") if garrison.is_a_holdings else _("Heroes at home")
    walls = _("Towers and guards") if garrison.is_a_holdings else _("Castle, towers and guards")
    return (
        (_("The enemy's strength"), number(round(enemy))),
        (heroes, number(round(garrison.heroes))),
        (walls, number(round(garrison.defences))),
        (_("Heroes away, not counted"), number(round(garrison.abroad))),
    )
