"""The line of dialogue that awaits a crown's answer."""

from dataclasses import dataclass

from game.content.script.steps import Line
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.entities.story import Subject
from game.rules.kingdom.scenario.script.conditions import holds
from game.rules.kingdom.scenario.script.runner import speaking
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class LineReport:
    id: int
    line: Line
    answers: tuple[int, ...]
    """The places of the answers that are on offer."""
    ticks_left: int
    subject: Subject | None = None

    @property
    def stops_the_game(self) -> bool:
        return not self.line.seconds


def report_line(world: World, crown: Crown) -> LineReport | None:
    run = speaking(world, crown) if crown.runs else None
    if (
        not run
        or run.line is None
        or crown.ending is not None
        or crown.outcome is not Outcome.RUNNING
    ):
        return None
    line = world.level.mission.script.nodes[run.line].step.say
    assert line
    offered = (
        place for place, it in enumerate(line.answers) if holds(world, crown, it.if_, run.subject)
    )
    return LineReport(run.line, line, tuple(offered), run.resumes_at - world.tick, run.subject)
