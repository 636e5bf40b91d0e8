"""What a command is, and the one gate that each must pass."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum, auto

from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.world import World


class Why(StrEnum):
    GAME_OVER = auto()
    ONLY_WATCHING = auto()
    NO_GOLD = auto()
    GONE = auto()
    NOT_OFFERED = auto()
    OFF_MAP = auto()
    UNSEEN = auto()
    BAD_GROUND = auto()
    TOO_CLOSE = auto()
    MONSTER_THERE = auto()
    DOOR_BLOCKED = auto()
    BLOCKS_THE_WAY = auto()
    UNREACHABLE = auto()
    NOTHING_TO_PAVE = auto()
    UNFINISHED = auto()
    TOP_LEVEL = auto()
    GUILD_FULL = auto()
    NEEDED = auto()
    HAS_BOUNTY = auto()
    IN_SIGHT = auto()
    TOO_LITTLE = auto()
    CASTLE_TOO_LOW = auto()
    TOO_NEAR_CASTLE = auto()
    NOTHING_TO_WALL = auto()
    OUT_OF_RANGE = auto()
    NOT_READY = auto()
    NO_ONE_THERE = auto()
    KNOWN_ALREADY = auto()
    BUSY = auto()
    LEVEL_TOO_LOW = auto()
    LAND_FULL = auto()


@dataclass(frozen=True)
class Refusal:
    why: Why
    gold_short: int = 0


class Command(ABC):
    """Frozen data. Only `apply` changes the kingdom, and nothing else here sees through the fog."""

    @abstractmethod
    def objection(self, world: World, crown: Crown) -> Why | None:
        """What stands in the way, gold apart."""

    def price(self, world: World, crown: Crown) -> int:
        return 0

    @abstractmethod
    def apply(self, world: World, crown: Crown) -> None: ...


def check(world: World, crown: Crown, command: Command) -> int | Refusal:
    """The command's price for this crown, or why the crown cannot give it."""
    if crown.outcome is not Outcome.RUNNING:
        return Refusal(Why.GAME_OVER)
    if why := command.objection(world, crown):
        return Refusal(why)
    price = command.price(world, crown)
    short = price - crown.treasury.gold
    return Refusal(Why.NO_GOLD, short) if short > 0 else price


def issue(world: World, crown: Crown, command: Command) -> Refusal | None:
    verdict = check(world, crown, command)
    if isinstance(verdict, Refusal):
        return verdict
    command.apply(world, crown)
    return None
