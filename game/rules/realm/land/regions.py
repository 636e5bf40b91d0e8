"""Which region each stronghold lies in, and which city rules it."""

import math
from collections.abc import Iterable

from game.content.realm.catalogue import RealmContent
from game.content.realm.level import RealmLevel
from game.rules.realm.entities import Stronghold


class Regions:
    """The realm's regions, each identified by its index in the level's list."""

    def __init__(
        self, content: RealmContent, level: RealmLevel, strongholds: Iterable[Stronghold]
    ) -> None:
        self.of: dict[int, int] = {}
        self.strongholds: list[list[int]] = [[] for _ in level.regions]
        cities: dict[int, list[tuple[float, int]]] = {}
        for it in strongholds:
            if region := level.region_at(it.at):
                number = self.of[it.id] = level.regions.index(region)
                self.strongholds[number].append(it.id)
                walls = content.places[level.place_at(it.at)].stronghold
                if walls and walls.rules_a_region:
                    distance = math.dist(it.at.centre, region.middle)
                    cities.setdefault(number, []).append((distance, it.id))
        self.cities = {number: min(found)[1] for number, found in sorted(cities.items())}
