"""The recap of a finished game. The screen and the text file are both made from these sections."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.content.script.steps import Step
from game.rules.kingdom.entities import GoalState, Outcome
from game.rules.kingdom.queries.crown import GoalReport
from game.rules.kingdom.queries.recap import (
    Mark,
    Remembered,
    Renown,
)
from game.rules.kingdom.view import CrownView
from game.text import _, mark, ngettext
from game.text.figures import boss_name, clock, given_name, number
from game.text.kingdom.books import flow_words
from game.text.kingdom.crowns import crown_name
from game.text.kingdom.goals import defeat_words, find_words, goal_words, obstacle_words
from game.text.kingdom.people import level_words
from game.text.kingdom.splendours import splendour_rows

_RENOWN = {
    Renown.HIGHEST: mark("Highest in level"),
    Renown.DEADLIEST: mark("Most kills"),
    Renown.FALLEN: mark("Best of the fallen"),
}
_MARKS = {
    (Mark.GOAL_MET, True): mark("The mission is won. Goals met: {met}."),
    (Mark.FEW_HEROES_LOST, True): mark("At most one hero in four is lost: {lost} of {hired}."),
    (Mark.FEW_HEROES_LOST, False): mark("More than one hero in four is lost: {lost} of {hired}."),
    (Mark.NO_BUILDING_LOST, True): mark("No building is lost. Standing: {standing}."),
    (Mark.NO_BUILDING_LOST, False): mark("Not every building stands. Lost: {fallen}."),
}
_GOAL_STATES = {
    GoalState.MET: mark("done"),
    GoalState.FAILED: mark("failed"),
    GoalState.OPEN: mark("not done"),
}


@dataclass(frozen=True)
class Section:
    title: str
    rows: list[tuple[str, str]]


def verdict(view: CrownView) -> str:
    return _("Victory") if view.outcome is Outcome.VICTORY else _("Defeat")


def explanation(view: CrownView) -> str:
    mission = view.level.mission
    last = Step() if view.ending is None else mission.script.nodes[view.ending].step
    if view.outcome is not Outcome.VICTORY:
        if last.lose is not None and view.castle:
            return _(last.lose) or _("The mission has failed.")
        if view.beaten_by:
            return _("{crown} has met the goals first.").format(crown=crown_name(view.beaten_by))
        return defeat_words(view.report_goals(), view.content, castle_fell=not view.castle)
    if view.won_with:
        return _("{crown} has won, and as its ally so have you.").format(
            crown=crown_name(view.won_with)
        )
    sentences = [_(last.win or mission.victory_text) or _("Every goal has been met.")]
    names = [_(mission.plans[plan].name) for plan in view.plans_met]
    sentences += [_("The plan that won: {plan}.").format(plan=name) for name in names[:1]]
    sentences += [_("Achieved at the same moment: {plan}.").format(plan=name) for name in names[1:]]
    return " ".join(sentences)


def mark_lines(view: CrownView) -> list[tuple[str, bool]]:
    """For a victory, each mark and whether it was earned."""
    tally, earned = view.tally, view.marks_earned()
    counts = {
        "met": sum(it.state is GoalState.MET for it in view.report_goals()),
        "lost": tally.heroes_lost,
        "hired": tally.heroes_hired,
        "fallen": tally.buildings_lost,
        "standing": len(view.report_town()),
    }
    return [(_(_MARKS[it, it in earned]).format(**counts), it in earned) for it in Mark if earned]


def hero_lines(view: CrownView, each: Remembered) -> tuple[str, str, str]:
    rank = level_words(each.hero.level, each.kind, view.content)
    kills = ngettext("{count} kill", "{count} kills", each.kills).format(count=each.kills)
    return _(_RENOWN[each.renown]), given_name(each.hero.name), f"{rank}, {kills}"


def outcomes(view: CrownView) -> list[Section]:
    content, plans = view.content, view.level.mission.plans
    goals = view.report_goals()
    sections = [
        Section(
            name,
            [_goal_row(it, content) for it in goals if it.plan == plan],
        )
        for plan, name in [
            (None, _("Goals")),
            *((place, _(it.name)) for place, it in enumerate(plans)),
        ]
    ]
    enemies = [
        (boss_name(content, it.kind) or given_name(it.name), _("slain") if fell else _("at large"))
        for it, fell in view.named_enemies()
    ]
    charters = view.report_charters().held
    sections += [
        Section(_("Splendours"), splendour_rows(view)),
        Section(_("Named enemies"), enemies),
        Section(_("Charters"), [(_(content.charters[it].name), _("sealed")) for it in charters]),
        Section(_("Optional"), list(map(find_words, view.report_finds()))),
    ]
    return [section for section in sections if section.rows]


def _goal_row(report: GoalReport, content: Content) -> tuple[str, str]:
    words, reason = goal_words(report.goal, content), obstacle_words(report.goal, report.obstacle)
    return f"{words.rstrip('.')}. {reason}" if reason else words, _(_GOAL_STATES[report.state])


def figures(view: CrownView) -> list[Section]:
    tally, books = view.tally, view.report_books()
    tables = {
        _("Your reign"): {
            _("Heroes hired"): tally.heroes_hired,
            _("Heroes lost"): tally.heroes_lost,
            _("Heroes surviving"): view.count_people(Role.HERO),
            _("Buildings raised"): tally.buildings_raised,
            _("Buildings lost"): tally.buildings_lost,
        },
        _("The war"): {
            _("Monsters killed"): tally.monsters_killed,
            _("Lairs destroyed"): tally.lairs_destroyed,
            _("Bounties posted"): tally.bounties_posted,
            _("Bounties won"): tally.bounties_won,
            _("Collectors lost"): tally.collectors_lost,
            _("Caravans lost"): tally.caravans_lost,
        },
        _("Income"): {flow_words(flow): gold for flow, gold in books.income.items()},
        _("Spending"): {flow_words(flow): gold for flow, gold in books.spending.items()},
    }
    sections = [
        Section(name, [(it, number(n)) for it, n in rows.items()]) for name, rows in tables.items()
    ]
    sections[0].rows.insert(0, (_("Time played"), clock(view.tick)))
    return [section for section in sections if section.rows]


def recap_text(view: CrownView, ahead: Sequence[str] = ()) -> str:
    """The recap as plain text. `ahead` describes what there is to play after the story."""
    lines = [f"{_(view.level.mission.name)}: {verdict(view)}", "", explanation(view), ""]
    lines += [*ahead, ""] if ahead else []
    lines += [f"[{'x' if earned else ' '}] {words}" for words, earned in mark_lines(view)]
    lines += ["{}: {}. {}".format(*hero_lines(view, each)) for each in view.remembered_heroes()]
    for section in outcomes(view) + figures(view):
        lines += ["", section.title, *(f"  {name}: {value}" for name, value in section.rows)]
    return "\n".join(lines) + "\n"
