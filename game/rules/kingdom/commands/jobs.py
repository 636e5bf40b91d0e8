"""Changing the crew's list of jobs."""

from dataclasses import dataclass

from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.commands.construction import Demolish
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.entities import Job, JobKind
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.town.works import find_job
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class _JobCommand(Command):
    job: int

    def objection(self, world: World, crown: Crown) -> Why | None:
        return None if find_job(world, crown, self.job) else Why.GONE

    def _job(self, world: World, crown: Crown) -> Job:
        job = find_job(world, crown, self.job)
        assert job
        return job


@dataclass(frozen=True)
class PauseJob(_JobCommand):
    paused: bool

    def apply(self, world: World, crown: Crown) -> None:
        self._job(world, crown).paused = self.paused


@dataclass(frozen=True)
class MoveJob(_JobCommand):
    place: int
    """The job's new index in the list; 0 is done first."""

    def apply(self, world: World, crown: Crown) -> None:
        job = self._job(world, crown)
        crown.jobs.remove(job)
        crown.jobs.insert(max(self.place, 0), job)


@dataclass(frozen=True)
class CancelJob(_JobCommand):
    def objection(self, world: World, crown: Crown) -> Why | None:
        # A cancelled repair would be queued again; it can be paused instead.
        job = find_job(world, crown, self.job)
        return Why.NEEDED if job and job.kind is JobKind.REPAIR else super().objection(world, crown)

    def apply(self, world: World, crown: Crown) -> None:
        job = self._job(world, crown)
        if job.kind is JobKind.BUILD:
            Demolish(job.building).apply(world, crown)
        else:
            receive(world, crown, job.paid, Flow.REFUNDS)
            crown.jobs.remove(job)
