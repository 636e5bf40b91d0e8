"""An expedition's details: how ready it is, and where its members can stock up and rest."""

from functools import partial

from game.rules.kingdom.heroes.expeditions import Readiness
from game.rules.kingdom.queries.expeditions import (
    ExpeditionReport,
    Member,
    RestingPlace,
)
from game.text import _, ngettext
from game.text.figures import Figures, clock, given_name, number, percent
from game.text.kingdom.magic import ability_figures
from game.text.kingdom.people import rank_words, readiness_words
from game.ui.kingdom.selection.parts import Lines
from game.ui.kingdom.state import UiState
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import art, gauge, heading, health_colour, icon
from game.ui.kit.layout import Column, Frame, Row, Touch
from game.ui.kit.widgets import Meter, Text, Widget

_REFRESH_SECONDS = 2.0
_LIKELY = 65
_LINE = theme.Type(13)
_SET = (Readiness.READY, Readiness.MARCHING)


def expedition_lines(ui: UiState, bounty: int) -> Lines:
    if not (report := _steady_report(ui, bounty)):
        return []
    shops = [_place(ui, shop, "healing_potion", "") for shop in report.potion_shops]
    beds = [_place(ui, place.id, "bed", _beds(place)) for place in report.resting_places]
    no_shop = Text(_("No shop that they can reach sells potions."), theme.SMALL.tinted(theme.BAD))
    return [
        heading(_("Expedition"), icon("expedition", 22)),
        *_readiness(ui, report),
        Column([_member(ui, member) for member in report.members], gap=3),
        _recovering(ui, report),
        heading(_("Healing and shields")),
        _aid(ui, report),
        heading(_("Potions and rest")),
        Column([*(shops or [no_shop]), *beds], gap=2),
    ]


def _steady_report(ui: UiState, bounty: int) -> ExpeditionReport | None:
    """The expedition's report, with fast-changing figures held long enough to be read."""
    if not (report := ui.recall(ui.view.report_expedition, bounty)):
        return None
    members = [(member.id, member.readiness) for member in report.members]
    places = report.potion_shops, [place.id for place in report.resting_places]
    state = bounty, members, report.recovering, report.leaves_by, places
    return ui.steady("expedition", state, _REFRESH_SECONDS, lambda: report)


def _readiness(ui: UiState, report: ExpeditionReport) -> Lines:
    ready, count = sum(member.readiness in _SET for member in report.members), len(report.members)
    strong = report.enemy_might <= report.might * ui.content.rules.expeditions.good_odds
    against = _("{ours} against {theirs}").format(
        ours=number(round(report.might)), theirs=number(round(report.enemy_might))
    )
    colour = theme.GOOD if strong else theme.BAD
    strength = Column(
        [
            _chance(report),
            gauge(_("Strength"), report.might, report.might + report.enemy_might, colour, against),
        ],
        gap=4,
    )
    if report.leaves_by is None:
        return [Text(_("It has set out."), theme.STRONG), strength]
    if report.is_called_off:
        plan = _("It waits while your keep-away flag stands.")
    elif strong:
        plan = _("It sets out when all are ready, or in {time}.")
    elif report.enemy_might <= report.might * ui.content.rules.expeditions.worst_odds:
        plan = _("It waits up to {time} for others, and then risks it.")
    else:
        plan = _("It is too weak, and waits {time} more for others.")
    words = Text(
        plan.format(time=clock(report.leaves_by - ui.survey.tick)), _LINE.tinted(theme.LINK)
    )
    go = partial(setattr, ui, "destination", report.muster)
    link = Touch(words, "muster", go, Tip(_("Show the muster")))
    return [link, gauge(_("Ready"), ready, count, theme.BLUE), strength]


def _chance(report: ExpeditionReport) -> Widget:
    if report.chance is None:
        return Text(_("Strength alone will not do: a boss's tactics need your answer."), _LINE)
    suited = (_("Their weapons are worth here"), percent(round(100 * report.edge)))
    return chance_gauge(_("Chance"), report.chance, (suited,))


def chance_gauge(label: str, share: float, figures: Figures = ()) -> Widget:
    """In steps of five, and never certain."""
    chance = min(max(round(share * 20) * 5, 5), 95)
    colour = theme.GOOD if chance >= _LIKELY else theme.BAD
    about = _("That they win before all have fallen or fled. Your spells can better it.")
    bar = gauge(label, chance, 100, colour, percent(chance))
    return Touch(bar, "chance", tip=Tip(_("Chance of success"), about, figures))


def _member(ui: UiState, member: Member) -> Widget:
    report, share = ui.heroes[member.id], member.health_percent / 100
    seen, colour = report.seen, theme.GOOD if member.readiness in _SET else theme.NOTE
    potions = Row([icon("healing_potion", 15), Text(str(member.potions), _LINE)], gap=1)
    health = Frame(Meter(share, health_colour(share), 6), width=44)
    top = Row(
        [
            Text(given_name(seen.name), theme.Type(13, bold=True), wrap=False, grow=True),
            health,
            potions,
        ]
    )
    state = Text(readiness_words(member.readiness), _LINE.tinted(colour), wrap=False)
    row = Row([art(seen.type.art, "icon", 30), Column([top, state], gap=-2, grow=True)])
    figures = (_("Health"), f"{member.health_percent}%"), (_("Potions"), str(member.potions))
    tip = Tip(given_name(seen.name), rank_words(report, ui.content), figures)
    return Touch(row, f"person {seen.id}", partial(ui.show, seen.id), tip, entity=seen.id)


def _recovering(ui: UiState, report: ExpeditionReport) -> Widget | None:
    names = ", ".join(given_name(ui.heroes[each].seen.name) for each in report.recovering)
    return (
        Text(_("Recovering from a retreat: {names}").format(names=names), theme.SMALL)
        if names
        else None
    )


def _aid(ui: UiState, report: ExpeditionReport) -> Widget:
    rows: Lines = []
    for name in dict.fromkeys(skill for member in report.members for skill in member.aid):
        skill = ui.content.skills[name]
        who = ", ".join(
            given_name(ui.heroes[it.id].seen.name) for it in report.members if name in it.aid
        )
        row = Row(
            [icon(skill.art), Text(_(skill.name), _LINE), Text(who, theme.SMALL, 1, grow=True)]
        )
        rows.append(
            Touch(
                row,
                tip=Tip(_(skill.name), _(skill.description), ability_figures(ui.content, skill)),
            )
        )
    return Column(rows or [Text(_("No member can heal or shield the others."), theme.SMALL)], gap=2)


def _beds(place: RestingPlace) -> str:
    if place.free_beds is None:
        return _("for its own")
    return ngettext("{count} bed free", "{count} beds free", place.free_beds).format(
        count=place.free_beds
    )


def _place(ui: UiState, building: int, picture: str, note: str) -> Widget:
    name = Text(
        ui.name_of(ui.survey.buildings[building]),
        _LINE.tinted(theme.LINK),
        wrap=False,
        grow=True,
    )
    row = Row([icon(picture), name, Text(note, theme.SMALL, wrap=False)])
    return Touch(row, f"place {building}", partial(ui.show, building), entity=building)
