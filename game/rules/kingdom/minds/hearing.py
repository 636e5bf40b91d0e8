"""A bounty is cried, and each hero in turn answers. A quote is a hearing that is not answered."""

from dataclasses import dataclass

from game.content.units import Pursuit
from game.rules.kingdom.attention import wake
from game.rules.kingdom.bounties import takers
from game.rules.kingdom.entities import Bounty
from game.rules.kingdom.hero import Option, option_key
from game.rules.kingdom.minds.appraisal import Appraisal
from game.rules.kingdom.minds.choice import adopt, ranked_options, turn_down
from game.rules.kingdom.minds.forces import Forces
from game.rules.kingdom.minds.outlook import Outlook
from game.rules.kingdom.state import Kingdom


@dataclass(frozen=True)
class Listener:
    outlook: Outlook
    appraisal: Appraisal
    others: list[Option]
    """All else that it could do, the best first."""

    def is_tempted(self, option: Option) -> bool:
        return self.outlook.dares(option) and option.score > self.others[0].score


class Hearing:
    def __init__(self, kingdom: Kingdom, bounty: Bounty) -> None:
        self.kingdom, self.bounty = kingdom, bounty
        self.takers = [unit.id for unit in takers(kingdom, bounty)]
        self._key = option_key(Pursuit.BOUNTY, bounty.id)
        forces = Forces(kingdom)
        near = forces.heroes.spread.nearest(bounty.spot, kingdom.rules.attention.listeners)
        outlooks = [Outlook(kingdom, *it, forces) for it in kingdom.heroes() if it[0].id in near]
        self.listeners = {
            it.unit.id: Listener(it, Appraisal(it, bounty), ranked_options(it, without=self._key))
            for it in outlooks
            if it.unit.id not in self.takers
        }

    def answers(self, gold: int) -> dict[int, tuple[Option, bool]]:
        """What each who is not after it yet would make of this sum, and whether it would go."""
        going, answers = list(self.takers), {}
        for hero, listener in self.listeners.items():
            option = listener.appraisal.option(gold, going, going)
            answers[hero] = option, listener.is_tempted(option)
            going += [hero] * answers[hero][1]
        return answers

    def answer(self) -> None:
        """Let them decide, on what the bounty holds now."""
        self.bounty.refused_by.clear()
        for hero, (option, goes) in self.answers(self.bounty.pot.gold).items():
            outlook, others = self.listeners[hero].outlook, self.listeners[hero].others
            if goes:
                outlook.hero.shuns.pop(self._key, None)
                outlook.hero.dropped.pop(self._key, None)
                adopt(self.kingdom, outlook.unit, outlook.hero, [option, *others])
                wake(self.kingdom, outlook.unit)
            else:
                turn_down(outlook, self.bounty, others[0])
