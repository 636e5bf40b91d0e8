"""A mission's goals, and why it ended."""

from dataclasses import replace

from game.content.catalogue import Content
from game.content.definitions.tuning.fighting import Difficulty
from game.content.fields import TICKS_PER_SECOND
from game.content.goals.kinds import GOALS
from game.content.goals.prospects import Obstacle
from game.content.levels.level import FindKind
from game.content.levels.mission import Goal, Mission
from game.rules.kingdom.entities import FindState, GoalState
from game.rules.kingdom.queries.crown import FindReport, GoalReport
from game.rules.kingdom.queries.relics import Keeping, RelicReport
from game.text import _, mark
from game.text.figures import Figures, clock, given_name, noun, number, relic_name, signed, title
from game.text.kingdom.crowns import crown_name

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
    Obstacle.NO_ROAD: mark("The land leaves the traveller no way there."),
    Obstacle.NOT_SENT: mark("The traveller has stopped short, and will go no farther."),
    Obstacle.RELIC_GONE: mark("The relic is gone for good."),
    Obstacle.NO_BEARER: mark("No hero who can bear the relic is left, and none can be hired."),
    Obstacle.NO_WAY: mark("The land has closed, and there is no way there any more."),
    Obstacle.NO_CLAIM: mark("Too little is left that can be claimed."),
    Obstacle.NOT_PAID: mark("An instalment was not paid in time."),
    Obstacle.NEEDS_THE_SEAT_LOST: mark("It could be met only after the castle had fallen."),
}
_DEADLINES = {  # by whether the goal must hold, and whether an event sets it
    (False, False): mark("{goal}, by {time}"),
    (True, False): mark("{goal}, until {time}"),
    (False, True): mark("{goal}, within {time}"),
    (True, True): mark("{goal}, for {time}"),
}
_KEEPINGS = {
    Keeping.UNFOUND: mark("Still to be found"),
    Keeping.OUT_OF_SIGHT: mark("Out of sight"),
    Keeping.IN_A_CHEST: mark("Lying in a chest"),
    Keeping.WITH_AN_ENEMY: mark("Held by: {holder}"),
    Keeping.WITH_A_HERO: mark("Borne by: {holder}"),
    Keeping.HOME: mark("Safe in the castle"),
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
    rule = GOALS[goal.kind]
    told = replace(goal, after="") if goal.later else goal  # it is set when its time has come
    words = _(goal.text) or _(rule.words(told)).format_map(_keys_in_words(goal, content))
    if goal.deadline_seconds:
        template = _(_DEADLINES[rule.must_hold, goal.later])
        words = template.format(goal=words, time=clock(goal.deadline_seconds * TICKS_PER_SECOND))
    return _("Optional: {goal}").format(goal=words) if goal.optional else words


def _keys_in_words(goal: Goal, content: Content) -> dict[str, str]:
    """Every key of a goal as the player reads it. A string is taken for a map object's name."""
    keys = vars(goal).items()
    return {
        **{key: number(value) for key, value in keys if isinstance(value, int)},
        **{key: given_name(value) for key, value in keys if isinstance(value, str)},
        "targets": ", ".join(map(given_name, goal.targets)) or _("every lair"),
        "relics": ", ".join(relic_name(content, it) for it in goal.relics),
        "time": clock(goal.seconds * TICKS_PER_SECOND),
        "total": number(goal.sum_of_first(goal.instalments)),
        "interval": clock(goal.every_seconds * TICKS_PER_SECOND),
        "crown": crown_name(goal.crown),
        "building": noun(content, goal.building),
    }


def progress_words(report: GoalReport) -> str:
    if report.state is not GoalState.OPEN or report.needed <= 1:
        return ""
    if GOALS[report.goal.kind].counts_down:
        return clock((report.needed - report.done) * TICKS_PER_SECOND)
    return f"{number(report.done)} / {number(report.needed)}"


def keeping_words(report: RelicReport, content: Content) -> str:
    """Where a relic is."""
    holder = given_name(report.name) or title(content, report.kind)
    return _(_KEEPINGS[report.keeping]).format(holder=holder)


def obstacle_words(goal: Goal, obstacle: str | None) -> str:
    """Why a goal has failed. Empty if it has not, or if the reason is not on record."""
    words = {**_OBSTACLES, **GOALS[goal.kind].obstacle_words}
    return _(words.get(obstacle or "", ""))


def failure_words(goal: Goal, obstacle: str | None, content: Content) -> str:
    failure = _("A goal has failed: {goal}.").format(goal=goal_words(goal, content))
    return f"{failure} {obstacle_words(goal, obstacle)}".rstrip()


def defeat_words(goals: list[GoalReport], content: Content, *, castle_fell: bool) -> str:
    failed = [
        report for report in goals if report.state is GoalState.FAILED and not report.goal.optional
    ]
    if castle_fell or not failed:
        return _("The castle has fallen, and the kingdom with it.")
    if shared := next((report for report in failed if report.plan is None), None):
        return failure_words(shared.goal, shared.obstacle, content)
    return _("Every plan has failed.")


def find_words(find: FindReport) -> tuple[str, str]:
    """A find's description and its state, in words."""
    state = _FIND_STATES[find.state]
    return _(_FINDS[find.kind]).format(gold=number(find.gold)), _(state)


def difficulty_figures(difficulty: Difficulty, mission: Mission, fees: int = 0) -> Figures:
    """`fees` are those of a campaign's veterans."""
    gold = _("Gold after pay") if fees else _("Starting gold")
    return (
        (gold, number(mission.gold_on(difficulty) - fees)),
        (_("Extra raiders in each raid"), signed(difficulty.extra_raiders)),
        (_("Size of war bands"), f"{difficulty.wave_percent}%"),
    )
