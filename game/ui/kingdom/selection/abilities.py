"""The parts of a panel that show statuses, strengths and weaknesses."""

from game.content.fields import TICKS_PER_SECOND
from game.rules.kingdom.entities import FOR_EVER
from game.rules.kingdom.queries.matchups import NOTABLE_EDGE, Matchup
from game.rules.kingdom.queries.survey import SeenStatus, SeenUnit
from game.text import _
from game.text.figures import number, percent, seconds
from game.text.kingdom.abilities import flag_words, status_figures, trigger_summary
from game.text.kingdom.features import Bearing, Feature, features_of
from game.ui.kingdom.selection.parts import Lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import art, icon
from game.ui.kit.layout import Column, Flow, Place, Row, Touch
from game.ui.kit.widgets import Text, Widget

_MOST_NAMED = 2
_RENEWED_TICKS = TICKS_PER_SECOND + 1  # an aura renews its status, so there is no countdown
_NAME = theme.Type(13, bold=True)
_STYLES = {
    Bearing.STRENGTH: theme.Type(13, theme.LINK),
    Bearing.WEAKNESS: theme.Type(13, theme.GOLD),
    Bearing.HABIT: theme.Type(13),
}


def status_lines(ui: UiState, unit: SeenUnit) -> Lines:
    return [Column([_status(ui, it) for it in unit.statuses], gap=2)] if unit.statuses else []


def ability_lines(ui: UiState, kind: str) -> Lines:
    """What a kind of unit or building does by itself, and what harms it more or less."""
    rows = [_line(it) for it in features_of(ui.content, kind)]
    return [Column(rows, gap=2)] if rows else []


def enemy_lines(ui: UiState, kind: str) -> Lines:
    """An enemy's strengths and weaknesses, those of a lair's brood, and the classes to send."""
    building = ui.content.buildings.get(kind)
    brood = dict.fromkeys(building.lair.brood) if building and building.lair else ()
    rows = [_line(it) for it in features_of(ui.content, kind)]
    rows += [Flow([_offspring(ui, it) for it in brood], gap=10)] if brood else []
    rows += _advice(ui, kind)
    return [Column(rows, gap=2)] if rows else []


def _line(feature: Feature) -> Widget:
    words = Text(feature.words, _STYLES[feature.bearing], grow=True)
    return Touch(Row([icon(feature.icon, 20), words]), feature.key, tip=_tip(feature))


def _tip(feature: Feature) -> Tip:
    return Tip(feature.words, feature.about, feature.figures)


def _offspring(ui: UiState, kind: str) -> Widget:
    """One of a lair's brood, with only what decides whom to send."""
    unit = ui.content.units[kind]
    name, tip = Text(_(unit.name), _NAME, wrap=False), Tip(_(unit.name), _(unit.description))
    chips: list[Widget] = [Touch(name, f"brood {kind}", tip=tip)]
    for it in filter(lambda it: it.brief, features_of(ui.content, kind)):
        words = Text(it.brief, _STYLES[it.bearing], wrap=False)
        chips.append(Touch(Row([icon(it.icon), words], gap=2), f"{kind} {it.key}", tip=_tip(it)))
    face = Place(art(unit.art, "icon", 24), down=0)
    return Row([face, Flow(chips, grow=True) if len(chips) > 1 else chips[0]], gap=3)


def _advice(ui: UiState, kind: str) -> list[Widget]:
    """Where no class has an edge, those that are not hindered are the ones to send."""
    matchups = ui.recall(ui.view.matchups, kind)
    poor = [it for it in reversed(matchups) if it.edge <= 1 - NOTABLE_EDGE]
    best = [it for it in matchups if it.edge >= 1 + NOTABLE_EDGE]
    best = best or [it for it in matchups if poor and it not in poor]
    groups = (
        ("suited", _("Best against it"), theme.GOOD, best),
        ("unsuited", _("Poor"), theme.BAD, poor),
    )
    return [
        Flow(
            [Text(f"{label}:", _NAME.tinted(colour), wrap=False)]
            + [_class(ui, it, name, is_named=len(group) <= _MOST_NAMED) for it in group],
            gap=4,
        )
        for name, label, colour, group in groups
        if group
    ]


def _class(ui: UiState, matchup: Matchup, name: str, *, is_named: bool) -> Widget:
    hero = ui.content.units[matchup.hero]
    hired = sum(it.seen.kind == matchup.hero for it in ui.heroes.values())
    damage = _("Damage here, of its usual"), percent(round(100 * matchup.edge))
    tip = Tip(_(hero.name), figures=(damage, (_("In your service"), number(hired))))
    words = Text(_(hero.name), theme.Type(13), wrap=False) if is_named else None
    return Touch(Row([art(hero.art, "icon", 24), words], gap=2), f"{name} {matchup.hero}", tip=tip)


def _status(ui: UiState, seen: SeenStatus) -> Widget:
    status, is_a_phase = seen.type, seen.id not in ui.content.statuses
    about = " ".join([_(status.description), *flag_words(status)]).strip()
    figures = status_figures(ui.content, status, seen.strength)
    tip = Tip(
        _(status.name), about, figures + trigger_summary(ui.content, status.triggers, seen.strength)
    )
    name = _(status.description if is_a_phase and status.description else status.name)
    name += f" × {seen.strength}" if seen.strength > 1 and not figures else ""
    style = theme.STRONG.tinted(theme.BAD if status.harmful or is_a_phase else theme.GOOD)
    ticks_left = seen.until - ui.survey.tick
    left = (
        None
        if seen.until >= FOR_EVER or ticks_left <= _RENEWED_TICKS
        else Text(seconds(ticks_left), theme.SMALL, wrap=False)
    )
    return Touch(
        Row([icon(status.art, 20), Text(name, style, grow=True), left]),
        f"status {seen.id}",
        tip=tip,
    )
