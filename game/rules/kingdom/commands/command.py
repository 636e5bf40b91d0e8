"""The kingdom's commands, reasons for refusal and gate. The issuer is a crown."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.content.definitions.source import Source
from game.rules.gate import BaseCommand, Gate, Quote
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.entities.accounts import SPENDING, Flow
from game.rules.kingdom.town.prerequisites import Lack, hindrance
from game.rules.kingdom.world import World

_PRICED_FLOWS = [flow for flow in SPENDING if flow not in (Flow.THEFT, Flow.FORFEITS)]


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
    OUT_OF_SIGHT = auto()
    NEEDS = auto()
    NEEDS_ONE_OF = auto()
    EXCLUDED = auto()
    NO_WAVE = auto()
    SHARED_WAVES = auto()
    WAVE_ON_ITS_WAY = auto()
    NO_SUCH_GUILD = auto()
    PROMISED = auto()
    HAS_HERALD = auto()
    NO_FIGHT = auto()
    NO_CLAIM = auto()
    ENEMY_NEAR = auto()
    NOTHING_DUE = auto()
    BELOW_THE_LEAST = auto()
    TOO_SOON = auto()


_LACKS = {Lack.ALL_OF: Why.NEEDS, Lack.ONE_OF: Why.NEEDS_ONE_OF, Lack.EXCLUDED: Why.EXCLUDED}


@dataclass(frozen=True)
class Refusal:
    why: Why
    gold_short: int = 0
    names: tuple[str, ...] = ()
    """The untranslated names of what is missing, or of what is in the way."""


class Command(BaseCommand[World, Crown, Why]):
    """A crown's command. Its price is paid from the treasury."""

    @property
    def buys(self) -> Source | None:
        """The building, spell or research that it gets, whose prerequisites must be met."""
        return None


def lock_on(world: World, crown: Crown, wanted: Source) -> Refusal | None:
    """Why a building, a spell or research is not open to the crown, if it is not."""
    found = hindrance(world, crown, wanted)
    return Refusal(_LACKS[found.lack], names=found.names) if found else None


def why_locked(world: World, crown: Crown, command: Command) -> Why | None:
    lock = lock_on(world, crown, command.buys) if command.buys else None
    return lock.why if lock else None


class _KingdomGate(Gate[World, Crown, Why]):
    game_over, no_gold = Why.GAME_OVER, Why.NO_GOLD

    def is_over(self, world: World, crown: Crown) -> bool:
        return crown.outcome is not Outcome.RUNNING

    def gold(self, world: World, crown: Crown) -> int:
        return crown.treasury.gold

    def spent(self, world: World, crown: Crown) -> int:
        return sum(crown.ledger.totals[flow] for flow in _PRICED_FLOWS)


_GATE = _KingdomGate()


def check(world: World, crown: Crown, command: Command) -> int | Refusal:
    """The command's price for this crown, or why the crown cannot give it."""
    quote = _GATE.check(world, crown, command)
    return _refusal(world, crown, command, quote) or quote.price


def issue(world: World, crown: Crown, command: Command) -> Refusal | None:
    """Carry the command out, or return why it is refused."""
    return _refusal(world, crown, command, _GATE.issue(world, crown, command))


def _refusal(world: World, crown: Crown, command: Command, quote: Quote[Why]) -> Refusal | None:
    if command.buys and quote.why in _LACKS.values():
        return lock_on(world, crown, command.buys)
    return Refusal(quote.why, quote.gold_short) if quote.why else None
