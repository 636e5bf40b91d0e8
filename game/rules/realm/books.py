"""Accounting: goods, gold and troops enter and leave the realm only through this module."""

from collections.abc import Mapping
from enum import StrEnum, auto

Purse = dict[str, int]
"""Amounts, by good or by kind of troop."""
Amounts = Mapping[str, int]


class Flow(StrEnum):
    FOUNDING = auto()
    YIELD = auto()
    BUILDING = auto()
    HASTE = auto()
    RESEARCH = auto()
    TRAINING = auto()
    ENLISTING = auto()
    TRADE = auto()
    INTEREST = auto()
    TAVERN = auto()
    TRIBUTE = auto()
    MARCHING = auto()
    WAR = auto()


class Books:
    """A mixin of the realm that records every gain and loss in its `flows`."""

    flows: dict[Flow, Purse]

    def gain(self, purse: Purse, amounts: Amounts, flow: Flow) -> None:
        add(purse, amounts)
        add(self.flows.setdefault(flow, {}), amounts)

    def spend(self, purse: Purse, amounts: Amounts, flow: Flow) -> None:
        self.gain(purse, {name: -it for name, it in amounts.items()}, flow)


def add(purse: Purse, amounts: Amounts) -> None:
    for name, amount in amounts.items():
        if amount:
            purse[name] = purse.get(name, 0) + amount


def move(source: Purse, target: Purse, amounts: Amounts) -> None:
    moved = dict(amounts)  # Copied, because `amounts` may be `source` itself.
    add(source, {name: -it for name, it in moved.items()})
    add(target, moved)


def holds(purse: Amounts, amounts: Amounts) -> bool:
    return all(purse.get(name, 0) >= it for name, it in amounts.items())


def share(amounts: Amounts, percent: int) -> Purse:
    return {name: it * percent // 100 for name, it in amounts.items()}


def total(amounts: Amounts) -> int:
    return sum(amounts.values())
