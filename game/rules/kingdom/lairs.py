"""Where monsters come from: lairs breed, sally and raid, and the mission sends waves."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice, repeat, takewhile

from game.content.buildings import Raids
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.content.headcounts import scaled
from game.rules.kingdom.census import admits
from game.rules.kingdom.entities import Building
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.population import add_unit, doorstep, entry_spot
from game.rules.kingdom.state import Kingdom
from game.rules.kingdom.stats import building_max_hp

_BAND_SPREAD = 1.5


def breed(kingdom: Kingdom) -> None:
    for building in kingdom.lairs():
        lair = kingdom.building_type(building).lair
        assert lair
        if kingdom.tick % lair.breed_ticks == 0 and len(building.residents) < lair.capacity:
            _let_out(kingdom, building, [kingdom.dice.pick(lair.brood)])


def send_sallies(kingdom: Kingdom) -> None:
    for building in kingdom.lairs():
        lair, full = kingdom.building_type(building).lair, building_max_hp(kingdom, building)
        assert lair
        if (full - building.hp) * len(lair.sallies) > building.sallies_sent * full:
            band = islice(cycle(lair.brood), lair.sallies[building.sallies_sent])
            _let_out(kingdom, building, band)
            building.sallies_sent += 1


def send_strays(kingdom: Kingdom) -> None:
    for building in kingdom.lairs():
        lair = kingdom.building_type(building).lair
        assert lair
        period = lair.stray_seconds * TICKS_PER_SECOND
        if period and building.raids_sent and kingdom.tick % period == 0:
            brood = (kingdom.units[each] for each in building.residents)
            stray = next((unit for unit in brood if unit.haunt not in kingdom.buildings), None)
            tills = [each for each in kingdom.town() if each.till.gold]
            if stray and tills:
                stray.haunt = kingdom.dice.pick(tills).id


def hoard(kingdom: Kingdom, building: Building) -> int:
    lair = kingdom.building_type(building).lair
    return (
        kingdom.rules.finds.treasure_gold if building.hides_treasure else lair.chest if lair else 0
    )


def next_raid_at(kingdom: Kingdom, building: Building) -> int | None:
    lair = kingdom.building_type(building).lair
    if not (lair and lair.raids) or building.hides_treasure:
        return None
    seconds = lair.raids.first_seconds + building.raids_sent * lair.raids.every_seconds
    return seconds * TICKS_PER_SECOND


def send_raids(kingdom: Kingdom) -> None:
    for building in kingdom.lairs():
        lair, due = kingdom.building_type(building).lair, next_raid_at(kingdom, building)
        if not (lair and lair.raids and due):
            continue
        if not building.mustering and kingdom.tick >= due - kingdom.rules.combat.muster_ticks:
            building.mustering = True
            seen = Event(
                Happening.RAID_MUSTERING, building.footprint.centre, building.id, building.kind
            )
            kingdom.events.append(seen if building.known else Event(Happening.RAID_MUSTERING))
        if kingdom.tick >= due:
            unleash(kingdom, _raiders(kingdom, building, lair.raids), building.footprint.door)
            building.mustering = False
            building.raids_sent += 1


def send_waves(kingdom: Kingdom) -> None:
    for index, wave in enumerate(kingdom.level.mission.waves):
        start = kingdom.fell_at.get(wave.after) if wave.after else 0
        if start is None:
            continue
        due, place = start + wave.at_seconds * TICKS_PER_SECOND, kingdom.level.places[wave.place]
        if kingdom.tick == max(due - kingdom.rules.combat.muster_ticks, start + 1):
            kingdom.events.append(Event(Happening.WAVE_COMING, place, amount=index))
        if kingdom.tick == due:
            send_band(kingdom, wave.units, wave.place)


def send_band(kingdom: Kingdom, units: dict[str, int], place: str) -> None:
    percent = kingdom.content.difficulties[kingdom.difficulty].wave_percent
    for kind, count in units.items():
        unleash(kingdom, repeat(kind, scaled(count, percent)), kingdom.level.places[place])


def _raiders(kingdom: Kingdom, building: Building, raids: Raids) -> Iterator[str]:
    size = min(raids.size + building.raids_sent * raids.growth, raids.largest)
    size += kingdom.content.difficulties[kingdom.difficulty].extra_raiders
    return islice(cycle(raids.units), max(size, 1))


def unleash(kingdom: Kingdom, kinds: Iterable[str], at: Point, *, raiding: bool = True) -> None:
    for kind in _admitted(kingdom, kinds):
        add_unit(kingdom, kind, entry_spot(kingdom, at, _BAND_SPREAD)).raiding = raiding


def _let_out(kingdom: Kingdom, lair: Building, kinds: Iterable[str]) -> None:
    for kind in _admitted(kingdom, kinds):
        add_unit(kingdom, kind, doorstep(kingdom, lair), lair)


def _admitted(kingdom: Kingdom, kinds: Iterable[str]) -> Iterator[str]:
    """A band is cut short where the land has no room for the next of it."""
    return takewhile(lambda kind: admits(kingdom, kind), kinds)
