"""Asks each hero in turn about a bounty: to forecast who would take it, or to let them take it."""

from dataclasses import dataclass

from game.content.definitions.units import Pursuit
from game.rules.kingdom.ai.decisions.appraisal import Appraisal
from game.rules.kingdom.ai.decisions.choice import adopt, ranked_options, turn_down
from game.rules.kingdom.ai.decisions.forces import Forces
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Bounty
from game.rules.kingdom.entities.hero import Option, option_key
from game.rules.kingdom.heroes.bounties import is_invited, takers
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class Candidate:
    outlook: Outlook
    appraisal: Appraisal
    others: list[Option]
    """The hero's other options, the best first."""

    def is_tempted(self, option: Option) -> bool:
        return self.outlook.dares(option) and option.score > self.rival_to(option).score

    def rival_to(self, option: Option) -> Option:
        """The best of the others. A hero who defies a flag does not think of withdrawing."""
        others = (it for it in self.others if it.pursuit is not Pursuit.WITHDRAW)
        return next(others, self.others[0]) if option.defies_a_flag else self.others[0]


class BountyEvaluation:
    def __init__(self, world: World, crown: Crown, bounty: Bounty) -> None:
        self.world, self.crown, self.bounty = world, crown, bounty
        self.takers = [unit.id for unit in takers(world, bounty)]
        self._key = option_key(Pursuit.BOUNTY, bounty.id)
        forces = Forces(world, crown)
        outlooks = [Outlook(world, *it, forces) for it in world.heroes(crown)]
        self.listeners = {
            it.unit.id: Candidate(it, Appraisal(it, bounty), ranked_options(it, without=self._key))
            for it in outlooks
            if it.unit.id not in self.takers and is_invited(world, bounty, it.unit)
        }
        self.uninvited = [it.unit.id for it in outlooks if not is_invited(world, bounty, it.unit)]

    def answers(self, gold: int) -> dict[int, tuple[Option, bool]]:
        """For each hero who has not taken it: its option at this sum, and whether it would go."""
        going, answers = list(self.takers), {}
        for hero, listener in self.listeners.items():
            option = listener.appraisal.option(gold, going, going)
            answers[hero] = option, listener.is_tempted(option)
            going += [hero] * answers[hero][1]
        return answers

    def answer(self) -> None:
        """Let each hero take or refuse the bounty at its present sum."""
        self.bounty.refused_by.clear()
        for hero, (option, goes) in self.answers(self.bounty.pot.gold).items():
            outlook, others = self.listeners[hero].outlook, self.listeners[hero].others
            if goes:
                outlook.hero.shuns.pop(self._key, None)
                outlook.hero.dropped.pop(self._key, None)
                adopt(self.world, outlook.unit, outlook.hero, [option, *others])
                wake(self.world, outlook.unit)
            else:
                turn_down(outlook, self.bounty, others[0])
