"""A running game: the kingdom, and whoever rules it."""

from dataclasses import dataclass
from pathlib import Path

from game.content.level_files import Scenario
from game.rulers import RULERS
from game.rules.kingdom.commands import Command, Refusal, issue
from game.rules.kingdom.events import Event
from game.rules.kingdom.founding import found_kingdom
from game.rules.kingdom.state import Kingdom, Outcome
from game.rules.kingdom.tick import tick
from game.storage.saves import Extras, read_save, write_save


@dataclass
class Game:
    kingdom: Kingdom
    extras: Extras
    ruler: str = "idle"
    """The computer ruler that is asked before each tick. A player's game has the idle one."""

    @classmethod
    def start(cls, scenario: Scenario, seed: int, difficulty: str, ruler: str = "idle") -> "Game":
        kingdom = found_kingdom(scenario.content, scenario.level, seed, difficulty)
        return cls(kingdom, Extras(scenario.scenery), ruler)

    @classmethod
    def load(cls, path: Path, ruler: str = "idle") -> "Game":
        return cls(*read_save(path), ruler)

    @property
    def is_over(self) -> bool:
        return self.kingdom.outcome is not Outcome.RUNNING

    def save(self, path: Path) -> None:
        write_save(path, self.kingdom, self.extras)

    def restarted(self) -> "Game":
        """From the start, with the level and content that this game carries."""
        kingdom = self.kingdom
        scenario = Scenario(kingdom.content, kingdom.level, self.extras.scenery)
        return Game.start(scenario, kingdom.seed, kingdom.difficulty, self.ruler)

    def command(self, command: Command) -> Refusal | None:
        return issue(self.kingdom, command)

    def step(self) -> list[Event]:
        for command in RULERS[self.ruler](self.kingdom, self.extras.ruler_memory):
            self.command(command)
        tick(self.kingdom)
        return self.take_events()

    def take_events(self) -> list[Event]:
        events = self.kingdom.events.copy()
        self.kingdom.events.clear()
        return events
