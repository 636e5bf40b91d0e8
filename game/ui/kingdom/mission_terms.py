"""The parts of a briefing: how a mission is won and lost, and what can be built in it."""

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.units import UnitType
from game.content.fields import TICKS_PER_SECOND
from game.content.goals.kinds import GOALS
from game.content.goals.rule import Fate
from game.content.levels.mission import Goal, Mission
from game.content.owners import PLAYER
from game.text import _
from game.text.figures import clock
from game.text.kingdom.crowns import STANCE_ICONS, neighbour_words
from game.text.kingdom.goals import goal_words
from game.ui.kit import theme
from game.ui.kit.canvas import Tip
from game.ui.kit.controls import art, heading, icon
from game.ui.kit.layout import Row, Touch
from game.ui.kit.lists import Wrapped
from game.ui.kit.widgets import Text, Widget


def conditions(mission: Mission, content: Content) -> list[Widget]:
    """The conditions of victory and defeat, and the mission's monsters."""
    shared = _known_at_first(mission.goals)
    lines = [heading(_("To win")), *(_goal(goal, content) for goal in shared)]
    if all(it.optional for it in shared) and not mission.plans:
        lines.append(term("crown", _("You will learn your task in the field")))
    for place, plan in enumerate(mission.plans):
        words = _("or: {plan}") if place else "{plan}"
        lines.append(Text(words.format(plan=_(plan.name)), theme.SUM))
        lines += [_goal(goal, content) for goal in _known_at_first(plan.goals)]
    lines += [heading(_("You lose if")), term("skull", _("The castle falls"))]
    lines += [
        _failing(goal, content)
        for goal in shared
        if not goal.optional and (goal.deadline_seconds or _can_be_lost(goal))
    ]
    for goal in (it for it in shared if it.every_seconds and not it.optional):
        time = clock(goal.every_seconds * TICKS_PER_SECOND)
        words = _("A payment is missed. The first falls due at {time}")
        lines.append(term("clock", words.format(time=time)))
    pairs = ((it.pair(PLAYER), it.is_) for it in mission.stances)
    if stances := [(other, it) for (one, other), it in pairs if one == PLAYER]:
        lines.append(heading(_("Other crowns")))
        lines += [term(STANCE_ICONS[it], neighbour_words(owner, it)) for owner, it in stances]
    if monsters := [portrait(content.units[kind]) for kind in mission.roster]:
        lines += [heading(_("Abroad in the land")), Wrapped(monsters, gap=2)]
    return lines


def buildings_on_offer(mission: Mission, content: Content) -> list[Widget]:
    buildings = [portrait(content.buildings[kind]) for kind in mission.offers(content.buildings)]
    return [heading(_("You can build")), Wrapped(buildings, gap=2)]


def term(picture: str, words: str) -> Widget:
    return Row([icon(picture), Text(words, theme.BODY, grow=True)], gap=8)


def portrait(thing: UnitType | BuildingType) -> Widget:
    return Touch(art(thing.art, "icon", 34), tip=Tip(_(thing.name), _(thing.description)))


def _known_at_first(goals: tuple[Goal, ...]) -> list[Goal]:
    return [it for it in goals if not (it.hidden or it.later)]


def _goal(goal: Goal, content: Content) -> Widget:
    return term(GOALS[goal.kind].icon, goal_words(goal, content))


def _can_be_lost(goal: Goal) -> bool:
    """Whether the goal can fail in some other way than by running out of time."""
    rule = GOALS[goal.kind]
    return rule.must_hold or rule.fate is Fate.SURVIVE


def _failing(goal: Goal, content: Content) -> Widget:
    if _can_be_lost(goal):
        return term("skull", _("This fails: {goal}").format(goal=goal_words(goal, content)))
    time = clock(goal.deadline_seconds * TICKS_PER_SECOND)
    return term("clock", _("Time runs out, at {time}").format(time=time))
