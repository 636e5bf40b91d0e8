"""Answering a petition."""

from dataclasses import dataclass

from game.content.script.steps import Answer
from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import spend
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.scenario.petitions import answer, on_show
from game.rules.kingdom.scenario.script.conditions import holds
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class AnswerPetition(Command):
    line: int
    """The id of the line's step, among those of all petitions."""
    answer: int = 0
    """Its place among the line's answers."""

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not (run := on_show(crown)) or run.line != self.line:
            return Why.GONE
        given = self._answer(world)
        return None if given and holds(world, crown, given.if_, run.subject) else Why.NOT_OFFERED

    def price(self, world: World, crown: Crown) -> int:
        given = self._answer(world)
        return given.costs if given else 0

    def apply(self, world: World, crown: Crown) -> None:
        run = on_show(crown)
        assert run
        spend(world, crown, self.price(world, crown), Flow.PAYMENTS)
        answer(world, crown, run, self.answer)

    def _answer(self, world: World) -> Answer | None:
        nodes = world.content.docket.nodes
        replies = nodes[self.line].replies if 0 <= self.line < len(nodes) else []
        answers = [it.answer for it in replies] or [Answer(text="")]
        return answers[self.answer] if 0 <= self.answer < len(answers) else None
