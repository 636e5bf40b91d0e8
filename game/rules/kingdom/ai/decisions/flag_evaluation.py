"""Each hero's answer to a keep-away flag. Planting acts on the answers, and a quote does not."""

from dataclasses import replace

from game.rules.kingdom.ai.decisions.choice import adopt, ranked_options
from game.rules.kingdom.ai.decisions.forces import Forces
from game.rules.kingdom.ai.decisions.outlook import Outlook
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import KeepAway
from game.rules.kingdom.entities.hero import Option
from game.rules.kingdom.heroes.keep_away import Stance, stance_on
from game.rules.kingdom.movement.routes import drop_route
from game.rules.kingdom.world import World


class FlagEvaluation:
    def __init__(self, world: World, crown: Crown, flag: KeepAway) -> None:
        self._world, self._flag, self._forces = world, flag, Forces(world, crown)
        self._others = [it for it in crown.keep_aways.values() if it.id != flag.id]
        self.outlooks = {
            unit.id: Outlook(world, unit, hero, self._forces) for unit, hero in world.heroes(crown)
        }

    def ranking(self, hero: int, gold: int) -> list[Option]:
        """A hero's options, the best first, if the flag held this much."""
        flag = replace(self._flag, pot=replace(self._flag.pot, gold=gold))
        self._forces.keep_aways = [*self._others, flag]
        return ranked_options(self.outlooks[hero])

    def answer(self) -> None:
        """Let them decide, on what the flag holds now. None waits to see what the others do."""
        rankings = {hero: self.ranking(hero, self._flag.pot.gold) for hero in self.outlooks}
        for hero, ranked in rankings.items():
            outlook = self.outlooks[hero]
            if stance_on(self._flag, ranked) is not Stance.UNCONCERNED:
                adopt(self._world, outlook.unit, outlook.hero, ranked)
            drop_route(self._world, outlook.unit)  # it may lead through the ring
