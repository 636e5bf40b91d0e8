"""A recorded game, played again from one of its snapshots."""

from collections import deque

from game.play.game import Game
from game.rules.kingdom.commands import Command, Refusal, Why, issue
from game.rules.kingdom.events import Event, EventKind
from game.storage.recording import COMMANDS, Snapshot
from game.storage.saves import View


class Playback(Game):
    is_replay = True

    def __init__(self, recorded: Game, start: Snapshot, view: View | None = None) -> None:
        """Start at a snapshot of `recorded`. Raises ValueError if the recording is damaged."""
        then = recorded.rewound(start, view)
        super().__init__(then.world, then.extras, records=False)
        self.recorded = recorded
        orders = recorded.extras.recording.orders[start.orders :]
        self._orders = deque((order, order.command(COMMANDS)) for order in orders)
        if any(order.issuer not in self.world.crowns for order in orders):
            raise ValueError("an order is from a crown that is not in the game")
        self._obey()

    @property
    def is_over(self) -> bool:
        return self.world.is_over or self.world.tick >= self.recorded.world.tick

    def command(self, command: Command) -> Refusal | None:
        return Refusal(Why.ONLY_WATCHING)

    def step(self) -> list[Event]:
        if self.is_over:
            return []
        events = super().step()
        self.news = [each for each in self.news if each.kind is not EventKind.HINT]
        self._obey()
        return events

    def _obey(self) -> None:
        while self._orders and self._orders[0][0].tick <= self.world.tick:
            order, command = self._orders.popleft()
            issue(self.world, self.world.crowns[order.issuer], command)

    def _rule(self) -> None:
        """Every crown's orders are in the recording, so no ruler is asked."""
