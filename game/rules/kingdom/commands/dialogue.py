"""Answering a line of dialogue."""

from dataclasses import dataclass

from game.content.script.steps import Answer
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.scenario.script.conditions import holds
from game.rules.kingdom.scenario.script.runner import give_answer
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class GiveAnswer(Command):
    """Answer a line, or read on if it puts no choice."""

    line: int
    """The id of the line's step."""
    answer: int = 0
    """Its place among the line's answers."""

    def objection(self, world: World, crown: Crown) -> Why | None:
        run = next((it for it in crown.runs if it.line == self.line), None)
        if crown.ending is not None or not run:
            return Why.GONE
        answer = self._answer(world)
        return None if answer and holds(world, crown, answer.if_, run.subject) else Why.NOT_OFFERED

    def price(self, world: World, crown: Crown) -> int:
        answer = self._answer(world)
        return answer.costs if answer else 0

    def apply(self, world: World, crown: Crown) -> None:
        spend(world, crown, self.price(world, crown), Flow.PAYMENTS)
        run = next(it for it in crown.runs if it.line == self.line)
        give_answer(world, crown, run, self.answer)

    def _answer(self, world: World) -> Answer | None:
        replies = world.level.mission.script.nodes[self.line].replies
        answers = [it.answer for it in replies] or [Answer(text="")]
        return answers[self.answer] if 0 <= self.answer < len(answers) else None
