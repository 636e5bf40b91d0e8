"""Changing the crew's list of jobs."""

from dataclasses import dataclass

from game.rules.kingdom.accounts import Flow
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.entities import Job, JobKind
from game.rules.kingdom.gold import receive
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.works import find_job


@dataclass(frozen=True)
class _JobCommand(Command):
    job: int

    def objection(self, kingdom: Kingdom) -> Why | None:
        return None if find_job(kingdom, self.job) else Why.GONE

    def _job(self, kingdom: Kingdom) -> Job:
        job = find_job(kingdom, self.job)
        assert job
        return job


@dataclass(frozen=True)
class PauseJob(_JobCommand):
    paused: bool

    def apply(self, kingdom: Kingdom) -> None:
        self._job(kingdom).paused = self.paused


@dataclass(frozen=True)
class MoveJob(_JobCommand):
    place: int
    """0 is the first to be done."""

    def apply(self, kingdom: Kingdom) -> None:
        job = self._job(kingdom)
        kingdom.jobs.remove(job)
        kingdom.jobs.insert(max(self.place, 0), job)


@dataclass(frozen=True)
class CancelJob(_JobCommand):
    def objection(self, kingdom: Kingdom) -> Why | None:
        # A repair would only list itself again; it can be paused instead.
        job = find_job(kingdom, self.job)
        return Why.NEEDED if job and job.kind is JobKind.REPAIR else super().objection(kingdom)

    def apply(self, kingdom: Kingdom) -> None:
        job = self._job(kingdom)
        if job.kind is JobKind.BUILD:
            Demolish(job.building).apply(kingdom)
        else:
            receive(kingdom, job.paid, Flow.REFUNDS)
            kingdom.jobs.remove(job)
