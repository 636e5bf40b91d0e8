"""The petition that awaits a crown's answer, and the edicts that are in force."""

from dataclasses import dataclass, replace

from game.content.script.dealings import GoldMove, Pocket
from game.content.script.petitions import Petition
from game.content.script.steps import Line
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import FOR_EVER, Outcome
from game.rules.kingdom.entities.story import Subject
from game.rules.kingdom.scenario.petitions import line_of, on_show, ticks_to_answer
from game.rules.kingdom.scenario.script.actions.pockets import accounts_in
from game.rules.kingdom.scenario.script.conditions import holds
from game.rules.kingdom.scenario.script.subjects import as_known, raid_due
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class PetitionReport:
    id: int
    """That of its line's step."""
    petition: Petition
    line: Line
    answers: tuple[int, ...]
    """The places of the answers that are on offer."""
    ticks_left: int
    ticks: int
    """How long it waits in all."""
    subject: Subject | None
    held: dict[Pocket, int]
    """The gold in each pocket of which that is known."""
    raid_in_ticks: int | None
    """Until the next raid of the lair, or on the holding, that it is about."""

    def sum_of(self, move: GoldMove) -> int | None:
        """The gold that would move now, if that is known."""
        is_known = move.from_ in self.held or move.from_ is Pocket.OUTSIDE
        return move.sum_of(self.held.get(move.from_, 0)) if is_known else None


def report_petition(world: World, crown: Crown) -> PetitionReport | None:
    """None while a line of the mission's own is on show."""
    run = on_show(crown)
    if not run or run.line is None or crown.outcome is not Outcome.RUNNING:
        return None
    if crown.castle not in world.buildings or any(it.line is not None for it in crown.runs):
        return None
    line, subject = line_of(world, run), run.subject
    pockets = [Pocket.TREASURY, Pocket.TILLS, Pocket.PURSES]
    pockets += [Pocket.SUBJECT, Pocket.GUILD] if subject and not subject.is_wild else []
    due = raid_due(world, as_known(world, crown, subject))
    return PetitionReport(
        run.line,
        world.content.docket.petitions[run.event],
        line,
        tuple(n for n, it in enumerate(line.answers) if holds(world, crown, it.if_, subject)),
        run.resumes_at - world.tick,
        ticks_to_answer(world, line),
        subject and replace(subject),
        {it: sum(each.gold for each in accounts_in(world, crown, it, subject)) for it in pockets},
        None if due is None else due - world.tick,
    )


def report_edicts(world: World, crown: Crown) -> dict[str, int | None]:
    """The ticks that each has left, or None if it has no end."""
    return {
        name: until - world.tick if until < FOR_EVER else None
        for name, until in crown.edicts.items()
    }
