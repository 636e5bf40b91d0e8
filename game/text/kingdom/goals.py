"""A mission's goals, and why it ended."""

from game.content.catalogue import Content
from game.content.definitions.tuning import Difficulty
from game.content.fields import TICKS_PER_SECOND
from game.content.goals.prospects import Obstacle
from game.content.levels.level import FindKind
from game.content.levels.mission import Goal, GoalKind, Mission
from game.rules.kingdom.entities import FindState, GoalState
from game.rules.kingdom.queries.crown import FindReport, GoalReport
from game.text import _, mark
from game.text.figures import Figures, clock, given_name, noun, number, signed

_WORDS = {
    GoalKind.DESTROY: mark("Destroy {targets}"),
    GoalKind.SLAY: mark("Slay {targets}"),
    GoalKind.SURVIVE: mark("Hold out for {time}"),
    GoalKind.HOLD_GOLD: mark("Have {gold} gold in the treasury"),
    GoalKind.RAISE: mark("Raise the {building} to level {level}"),
    GoalKind.KEEP: mark("Keep {targets} safe"),
    GoalKind.TRADE: mark("Complete caravan trips: {trips}"),
}
_OBSTACLES: dict[str, str] = {
    Obstacle.TOO_LATE: mark("Its time has run out."),
    Obstacle.NOT_KEPT: mark("What had to be kept safe has fallen."),
    Obstacle.CONTRADICTED: mark("It cannot be met together with another goal."),
    Obstacle.NOT_OFFERED: mark("None is left standing, and none can be built here."),
    Obstacle.SEAT_TOO_LOW: mark("None stands, and the castle can never be high enough for one."),
    Obstacle.NO_SITE: mark("None stands, and there is nowhere to build one."),
    Obstacle.NO_CREW: mark("No one is left to do the building."),
    Obstacle.NO_GOLD: mark("There is too little gold, and no way to earn more."),
    Obstacle.NO_FIGHTERS: mark(
        "No hero is left, none can be hired, and nothing else can strike the enemy."
    ),
    Obstacle.NEEDS_THE_SEAT_LOST: mark("It could be met only after the castle had fallen."),
}
_OBSTACLES_TO_TRADE: dict[str, str] = {
    Obstacle.NOT_OFFERED: mark("No trading post is left to send a caravan, and none can be built."),
    Obstacle.SEAT_TOO_LOW: mark(
        "No trading post stands, and the castle can never be high enough for one."
    ),
    Obstacle.NO_SITE: mark("No trading post stands, and there is nowhere to build one."),
    Obstacle.NO_CREW: mark("No trading post stands, and no one is left to build one."),
    Obstacle.NO_GOLD: mark("No trading post stands, and the gold for one can never be found."),
}
_FINDS = {
    FindKind.WAGON: mark("Relieve the stranded wagon ({gold} gold)"),
    FindKind.CACHE: mark("Slay the guardian of the cache ({gold} gold)"),
    FindKind.TREASURE: mark("Raze the lair over the treasure ({gold} gold)"),
}
_FIND_STATES = {
    FindState.OPEN: mark("not done"),
    FindState.WON: mark("done"),
    FindState.LOST: mark("too late"),
}


def goal_words(goal: Goal, content: Content) -> str:
    usual = (
        _("Once {after} has fallen, hold out for {time}") if goal.after else _(_WORDS[goal.kind])
    )
    if goal.kind is GoalKind.RAISE and goal.level == 1:
        usual = _("Build the {building}")
    words = _(goal.text) or usual.format(
        after=given_name(goal.after),
        targets=", ".join(map(given_name, goal.targets)) or _("every lair"),
        time=clock(goal.seconds * TICKS_PER_SECOND),
        gold=number(goal.gold),
        building=noun(content, goal.building),
        level=goal.level,
        trips=number(goal.trips),
    )
    if not goal.deadline_seconds:
        return words
    template = _("{goal}, until {time}") if goal.kind is GoalKind.KEEP else _("{goal}, by {time}")
    return template.format(goal=words, time=clock(goal.deadline_seconds * TICKS_PER_SECOND))


def progress_words(report: GoalReport) -> str:
    if report.state is not GoalState.OPEN or report.needed <= 1:
        return ""
    if report.goal.kind is GoalKind.SURVIVE:
        return clock((report.needed - report.done) * TICKS_PER_SECOND)
    return f"{number(report.done)} / {number(report.needed)}"


def obstacle_words(goal: Goal, obstacle: str | None) -> str:
    """Why a goal has failed. Empty if it has not, or if the reason is not on record."""
    words = _OBSTACLES | _OBSTACLES_TO_TRADE if goal.kind is GoalKind.TRADE else _OBSTACLES
    return _(words.get(obstacle or "", ""))


def failure_words(goal: Goal, obstacle: str | None, content: Content) -> str:
    failure = _("A goal has failed: {goal}.").format(goal=goal_words(goal, content))
    return f"{failure} {obstacle_words(goal, obstacle)}".rstrip()


def defeat_words(goals: list[GoalReport], content: Content, *, castle_fell: bool) -> str:
    failed = [report for report in goals if report.state is GoalState.FAILED]
    if castle_fell or not failed:
        return _("The castle has fallen, and the kingdom with it.")
    if shared := next((report for report in failed if report.plan is None), None):
        return failure_words(shared.goal, shared.obstacle, content)
    return _("Every plan has failed.")


def find_words(find: FindReport) -> tuple[str, str]:
    """What it is, and how it stands."""
    state = _FIND_STATES[find.state]
    return _(_FINDS[find.kind]).format(gold=number(find.gold)), _(state)


def difficulty_figures(difficulty: Difficulty, mission: Mission) -> Figures:
    return (
        (_("Starting gold"), number(mission.gold * difficulty.gold_percent // 100)),
        (_("Extra raiders in each raid"), signed(difficulty.extra_raiders)),
        (_("Size of war bands"), f"{difficulty.wave_percent}%"),
    )
