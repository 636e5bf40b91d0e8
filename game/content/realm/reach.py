"""Warns of buildings, research and troops that no castle could ever obtain."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from game.content.mods import read_merged, realm_files
from game.content.realm.castles import STORES, Building, Good, at_level
from game.content.realm.catalogue import RealmContent
from game.content.realm.level import Tale
from game.content.yaml_file import KeyPath, mistake
from game.errors import Problem
from game.resources import ASSETS

_NEVER = "which no castle can reach; lower that, or let the building grow"


class _Growth:
    """A castle given unlimited time, grown as far as its stores and Library allow."""

    def __init__(self, content: RealmContent, tale: Tale) -> None:
        self.content, self.learnt = content, set[str]()
        self.levels = {name: it.first for name, it in content.buildings.items()} | tale.buildings
        while self._learn() | self._build():
            pass

    def cap(self, building: Building) -> int:
        raised = (self.content.research[it].caps.get(building, 0) for it in self.learnt)
        return max([self.content.buildings[building].cap, *raised])

    def shortfall(self, price: Mapping[str, int]) -> str:
        """Describes the part of a price that no store can hold. Empty if it all fits."""
        for good, amount in price.items():
            room = at_level(self.content.castles.stores, self.levels[STORES[Good(good)]])
            if amount > room:
                return f"{amount:,} {good}, and no store can ever hold more than {room:,}"
        return ""

    def is_next(self, technology: str) -> bool:
        after = self.content.research[technology].after
        return technology not in self.learnt and (not after or after in self.learnt)

    def _learn(self) -> bool:
        ready = {
            name
            for name, it in self.content.research.items()
            if self.is_next(name)
            and it.library <= self.levels[Building.LIBRARY]
            and not self.shortfall(it.cost.goods)
        }
        self.learnt |= ready
        return bool(ready)

    def _build(self) -> bool:
        ready = [
            name
            for name, level in self.levels.items()
            if level < self.cap(name)
            and not self.shortfall(self.content.buildings[name].price_of(level + 1))
        ]
        for name in ready:
            self.levels[name] += 1
        return bool(ready)


def out_of_reach(content: RealmContent, tale: Tale, mods: Sequence[Path]) -> list[Problem]:
    """Reports what no castle can obtain, preferring entries that a mod changed to their effects."""
    growth = _Growth(content, tale)
    if not (barred := [*_too_dear(growth), *_locked(growth)]):
        return []
    files = read_merged(mods, realm_files)[1]
    own = [file for file in files if not file.path.is_relative_to(ASSETS / "realm")]
    theirs = [it for it in barred if any(file.find(it[0][:2])[0] == 2 for file in own)]
    if theirs:
        return [mistake(files, *it) for it in theirs]
    first, why = barred[0]
    words = f"with this, not all can be had, such as {'.'.join(map(str, first[:2]))}: {why}"
    causes: list[KeyPath] = [("castles", "stores"), *(("buildings", it) for it in Building)]
    keys = next((it for it in causes if any(file.find(it)[0] == 2 for file in own)), causes[0])
    return [mistake(files, keys, words)]


def _too_dear(growth: _Growth) -> Iterator[tuple[KeyPath, str]]:
    content = growth.content
    prices: list[tuple[KeyPath, str, Mapping[str, int]]] = [
        (("buildings", name, "cost"), f"level {at + 1}", content.buildings[name].price_of(at + 1))
        for name, at in growth.levels.items()
        if at < growth.cap(name)
    ]
    prices += [
        (("research", name, "cost"), "it", it.cost.goods) for name, it in content.research.items()
    ]
    prices += [
        (("troops", name, "cost"), "one", it.cost.goods) for name, it in content.troops.items()
    ]
    prices += [(("castles", "outpost"), "it", content.castles.outpost.goods)]
    for keys, what, price in prices:
        if shortfall := growth.shortfall(price):
            yield keys, f"{what} costs {shortfall}; lower the cost, or raise `castles.stores`"


def _locked(growth: _Growth) -> Iterator[tuple[KeyPath, str]]:
    library, barracks = growth.levels[Building.LIBRARY], growth.levels[Building.BARRACKS]
    for name, technology in growth.content.research.items():
        if growth.is_next(name) and technology.library > library:
            yield (
                ("research", name, "library"),
                f"it needs a Library above level {library}, {_NEVER}",
            )
    for name, troop in growth.content.troops.items():
        if troop.barracks > barracks:
            yield (
                ("troops", name, "barracks"),
                f"it needs Barracks above level {barracks}, {_NEVER}",
            )
