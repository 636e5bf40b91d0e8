"""The base of every command, and the gate that checks one and carries it out.

The kingdom and the realm each supply their own state, issuer and reasons for refusal.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Generic, TypeVar

State = TypeVar("State")
Issuer = TypeVar("Issuer")
Reason = TypeVar("Reason", bound=StrEnum)


class BaseCommand(ABC, Generic[State, Issuer, Reason]):
    """Frozen data that takes effect between ticks.

    Only `apply` changes the state, and only `apply` may use what the issuer cannot see.
    """

    may_fall_through: ClassVar[bool] = False
    """Whether something hidden from the issuer can stop `apply`, which then charges nothing."""

    @abstractmethod
    def objection(self, state: State, issuer: Issuer, /) -> Reason | None:
        """Why the command cannot be given, apart from its price."""

    def price(self, state: State, issuer: Issuer, /) -> int:
        """The gold that `apply` will take from the issuer. Asked only if there is no objection."""
        return 0

    @abstractmethod
    def apply(self, state: State, issuer: Issuer, /) -> None: ...


@dataclass(slots=True)
class Quote(Generic[Reason]):
    """The gate's answer: the reason for refusal, if any, and the price."""

    why: Reason | None
    price: int = 0
    gold_short: int = 0


class Gate(ABC, Generic[State, Issuer, Reason]):
    """Checks and carries out commands in the same way for players, rulers and replays."""

    game_over: Reason
    no_gold: Reason

    @abstractmethod
    def is_over(self, state: State, issuer: Issuer, /) -> bool:
        """Whether the game has ended for this issuer."""

    def gold(self, state: State, issuer: Issuer, /) -> int:
        """The gold from which the issuer pays prices."""
        return 0

    def spent(self, state: State, issuer: Issuer, /) -> int:
        """All the prices that the issuer has paid so far. Refunds do not lower it."""
        return 0

    def check(
        self, state: State, issuer: Issuer, command: BaseCommand[State, Issuer, Reason]
    ) -> Quote[Reason]:
        """Quote the command's price or say why it is refused, without changing anything."""
        if self.is_over(state, issuer):
            return Quote(self.game_over)
        if why := command.objection(state, issuer):
            return Quote(why)
        price = command.price(state, issuer)
        short = price - self.gold(state, issuer)
        return Quote(self.no_gold, price, short) if short > 0 else Quote(None, price)

    def issue(
        self, state: State, issuer: Issuer, command: BaseCommand[State, Issuer, Reason]
    ) -> Quote[Reason]:
        """Carry the command out unless it is refused, and assert that it charged its quote."""
        quote = self.check(state, issuer, command)
        if not quote.why:
            before = self.spent(state, issuer)
            command.apply(state, issuer)
            charged = self.spent(state, issuer) - before
            assert charged == quote.price or (command.may_fall_through and not charged), (
                f"{command} quoted {quote.price} gold and charged {charged}"
            )
        return quote
