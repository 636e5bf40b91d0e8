"""The page on which an approach or an attack is weighed before it is made."""

from game.content.realm.level import Square
from game.rules.realm.commands import Approach, Attack
from game.rules.realm.queries.chart import SeenLord, Standing
from game.rules.realm.queries.prospects import Prospect, character, prospect
from game.text import _
from game.text.figures import number, signed
from game.text.handbook.parts import times
from game.text.realm import names
from game.text.realm.prose import character_lines, sighting_line, square_lines
from game.ui.kit import theme
from game.ui.kit.controls import fact, grid, heading
from game.ui.kit.layout import Column, Frame, Place, Row
from game.ui.kit.widgets import Text, Widget
from game.ui.realm.parts import face, lord_button, page, prose
from game.ui.realm.state import RealmUiState


def meeting_page(ui: RealmUiState) -> Widget:
    lord, chart = ui.lord, ui.chart
    ahead = lord.at.ahead(lord.facing)
    before, beside = (_strangers(ui, at) for at in (ahead, lord.at))
    body = [prose(square_lines(ui.realm, chart, ahead)) if ahead in chart.strongholds else None]
    body += [_approach(ui, it, is_first=it is before[0]) for it in before]
    is_ahead = bool(before) or ui.outlook.is_contested(ahead) or not beside
    body += [heading(_("On this square"))] * bool(is_ahead and beside)
    body += [_approach(ui, it, is_first=it is beside[0] and not is_ahead) for it in beside]
    at, foot = ahead if is_ahead else lord.at, []
    if ui.outlook.is_contested(at):
        attack = lord_button(ui, "attack", "sword", _("Attack"), Attack(lord.id), key="O")
        title = heading(_("If it comes to battle"), attack if at == ahead else None)
        foot = [title, battle_estimate(ui, at)]
    return page(ui, names.capital(names.place_name(ui.realm, at)), body, 660, foot)


def _strangers(ui: RealmUiState, at: Square) -> list[SeenLord]:
    """The lords to approach on a square, the likeliest to agree first."""
    others = (it for it in ui.chart.lords_at(at) if it.standing is not Standing.OWN)
    return sorted(others, key=lambda it: -prospect(ui.realm, ui.lord, it).chance)


def stranger(ui: RealmUiState, it: SeenLord, *more: Widget | None) -> Widget:
    known = character(ui.realm, ui.realm_game.house, it.id)
    name = Text(names.lord_name(ui.realm, it.id), theme.TITLE)
    words = prose([sighting_line(ui.realm, it), *character_lines(known)])
    return Row(
        [face(ui, it.id, 64, it.standing), Column([name, words, *more], gap=3, grow=True)], gap=12
    )


def battle_estimate(ui: RealmUiState, at: Square) -> Widget | None:
    if not (odds := ui.outlook.estimate(at)):
        return None
    about = _("about {lost} of {men}")
    figures = [
        fact(
            _("Your losses"), about.format(lost=number(odds.own_losses), men=number(odds.own_men))
        ),
        fact(_("You win tonight"), names.chance(odds.victory)),
        fact(
            _("Their losses"),
            about.format(lost=number(odds.enemy_losses), men=number(odds.enemy_men)),
        ),
        fact(_("You are beaten"), names.chance(odds.defeat)),
        Text(_("For one night, with those who are there now."), theme.ASIDE),
        fact(
            _("{lord} is slain").format(lord=names.short_name(ui.realm, ui.lord.id)),
            names.chance(odds.death),
        ),
    ]
    return Frame(
        grid([Frame(it, pad=(8, 0)) for it in figures], columns=2, gap=0), theme.RECESS, (2, 5)
    )


def _approach(ui: RealmUiState, it: SeenLord, *, is_first: bool) -> Widget:
    odds = prospect(ui.realm, ui.lord, it)
    if odds.chance in (0, 1):
        verdict = _("Sure to agree") if odds.chance else _("Sure to refuse, and attack")
    else:
        verdict = _("May agree ({chance}), or else attacks").format(
            chance=names.chance(odds.chance)
        )
    colour = theme.GOOD if odds.chance == 1 else theme.GOLD if odds.chance else theme.BAD
    # Enter opens this page after a ride, so a second press must never start a fight.
    command, key = Approach(ui.lord.id, it.id), ("Enter" if odds.chance == 1 else "9") * is_first
    speak = lord_button(
        ui, f"approach {it.id}", "speech", _("Approach"), command, key=key, main=odds.chance == 1
    )
    last = Row([Text(verdict, theme.Type(16, colour, bold=True), grow=True), Place(speak)])
    return stranger(ui, it, None if odds.is_foregone else _sum(ui, odds), last)


def _sum(ui: RealmUiState, odds: Prospect) -> Widget:
    sure, needed = odds.sure, ui.realm.content.persuasion.needed
    shared = _("Both are {traits}").format(traits=names.traits(sure.shared))
    parts = (
        (shared if sure.shared else _("No trait is known to be shared"), signed(len(sure.shared))),
        (_("Not loyal"), signed(sure.disloyal) * bool(sure.disloyal)),
        (_("Treacherous"), times(sure.factor) * (sure.factor > 1)),
        (_("The speaker is his liege"), signed(sure.liege) * bool(sure.liege)),
        (_("The speaker bears an artefact"), signed(sure.artefact) * bool(sure.artefact)),
        (
            _("From what is not yet known"),
            f"0…{signed(odds.most - sure.total)}" * (odds.most > sure.total),
        ),
    )
    total = f"{sure.total}…{odds.most}" if odds.most > sure.total else str(sure.total)
    rows = [fact(label, figure) for label, figure in parts if figure]
    rows.append(
        fact(_("In all, where {needed} is needed").format(needed=needed), Text(total, theme.SUM))
    )
    return Frame(Column(rows, gap=0), theme.RECESS, (10, 5))
