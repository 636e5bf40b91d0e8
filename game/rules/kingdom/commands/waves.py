"""Calling the next wave early."""

from dataclasses import dataclass

from game.rules.kingdom.commands.command import Command, Why
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.scenario.warnings import hear_warnings
from game.rules.kingdom.scenario.waves import call_next_waves, next_waves, ticks_gained
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class CallWave(Command):
    """Bring on the next wave, for a prize that is paid once it is beaten."""

    def objection(self, world: World, crown: Crown) -> Why | None:
        if not next_waves(world):
            return Why.NO_WAVE
        if len(world.crowns_in_play()) > 1:
            return Why.SHARED_WAVES
        return None if ticks_gained(world) else Why.WAVE_ON_ITS_WAY

    def apply(self, world: World, crown: Crown) -> None:
        call_next_waves(world, crown)
        hear_warnings(world, crown)
