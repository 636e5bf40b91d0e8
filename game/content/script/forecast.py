"""What an answer leads to, laid out flat, so that it can be shown or weighed before it is given."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.content.script.conditions import Condition
from game.content.script.steps import Step


@dataclass(frozen=True)
class Foreseen:
    """A step that may be taken, with when and how surely."""

    step: Step
    seconds: int = 0
    chance: float = 1.0
    if_: Condition | None = None
    unless: Condition | None = None
    is_the_miss: bool = False
    """It is taken when a throw of luck fails."""


def foresee(steps: Sequence[Step]) -> list[Foreseen]:
    """The steps that act or speak, up to the next choice on each branch."""
    return list(_walk(steps, Foreseen(Step())))


def _walk(steps: Sequence[Step], way: Foreseen) -> Iterator[Foreseen]:
    seconds = way.seconds
    for step in steps:
        luck = step.chance_percent / 100
        taken = replace(
            way, step=step, seconds=seconds, chance=way.chance * luck, if_=step.if_ or way.if_
        )
        if step.actions or step.say:
            yield taken
        later = seconds + step.wait_seconds
        yield from _walk(step.then, replace(taken, seconds=later))
        missed = way.chance * (1 - luck if luck < 1 else 1)
        yield from _walk(
            step.else_, Foreseen(step, seconds, missed, way.if_, step.if_ or way.unless, luck < 1)
        )
        seconds = later if luck == 1 and not step.if_ else seconds
