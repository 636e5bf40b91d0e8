"""A mission's waves: when each comes, calling one early, and when it is beaten."""

from collections.abc import Iterator
from itertools import repeat

from game.content.definitions.headcounts import scaled
from game.content.fields import TICKS_PER_MINUTE, TICKS_PER_SECOND
from game.content.script.steps import Band
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.economy.gold import receive
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Prize, ThreatKind, Unit
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.scenario.lairs import unleash
from game.rules.kingdom.world import World


def timetable(world: World) -> dict[int, int]:
    """The tick of each wave, past or to come, but for those that still wait for a fall."""
    ticks = {}
    for index, wave in enumerate(world.level.mission.waves):
        if world.time_of(wave.after) is not None:
            usual = _start(world, index) + wave.at_seconds * TICKS_PER_SECOND
            ticks[index] = world.waves_called.get(index, usual)
    return ticks


def next_waves(world: World) -> dict[int, int]:
    """The ticks of the next wave and of those that follow hard on it, the soonest first."""
    coming = sorted((due, index) for index, due in timetable(world).items() if due > world.tick)
    together = world.rules.threats.together_ticks
    return {index: due for due, index in coming if due <= coming[0][0] + together}


def ticks_gained(world: World) -> int:
    """How much sooner a call would bring the next wave."""
    soonest = world.tick + world.rules.threats.call_ticks
    return max(min(next_waves(world).values(), default=0) - soonest, 0)


def prize_for_calling(world: World) -> int:
    rules = world.rules.threats
    return min(ticks_gained(world) * rules.prize_per_minute // TICKS_PER_MINUTE, rules.most_prize)


def call_next_waves(world: World, crown: Crown) -> None:
    waves, gained = next_waves(world), ticks_gained(world)
    crown.prizes.append(Prize(tuple(waves), prize_for_calling(world)))
    for index, due in waves.items():
        world.waves_called[index] = due - gained
        if _warned_at(world, index, due - gained) <= world.tick < _warned_at(world, index, due):
            _announce(world, index)


def send_waves(world: World) -> None:
    for index, due in timetable(world).items():
        if world.tick == _warned_at(world, index, due):
            _announce(world, index)
        if world.tick == due:
            wave = world.level.mission.waves[index]
            send_band(world, wave.units, wave.place, ThreatKind.WAVE.band(index))
    for name, band, due in scripted_waves(world):
        if world.tick == due:
            send_band(world, band.units, band.place, name)
    world.story.waves = [it for it in world.story.waves if it.due > world.tick]


def scripted_waves(world: World) -> Iterator[tuple[str, Band, int]]:
    """The waves that events have announced: each one's name, its band and its tick."""
    for sent in world.story.waves:
        if band := world.level.mission.script.nodes[sent.step].step.wave:
            yield ThreatKind.SCRIPTED.band(sent.step, sent.due), band, sent.due


def send_band(world: World, units: dict[str, int], place: str, band: str = "") -> None:
    for kind, count in at_difficulty(world, units).items():
        unleash(world, repeat(kind, count), world.level.places[place], band)


def at_difficulty(world: World, units: dict[str, int]) -> dict[str, int]:
    percent = world.content.difficulties[world.difficulty].wave_percent
    return {kind: scaled(count, percent) for kind, count in units.items()}


def is_attacking(world: World, unit: Unit) -> bool:
    """Whether a member of a band is still on the attack. A totem never is: it cannot come."""
    return unit.raiding and not world.unit_type(unit).stands_still


def note_beaten_waves(world: World) -> None:
    """A wave is beaten once each of its members is dead or has given up the attack."""
    if world.tick % TICKS_PER_SECOND:
        return
    come = (index for index, due in timetable(world).items() if due <= world.tick)
    afield = [index for index in come if index not in world.waves_beaten]
    attacking = {it.band for it in world.monsters() if is_attacking(world, it)} if afield else set()
    for index in afield:
        if (band := ThreatKind.WAVE.band(index)) not in attacking:
            world.waves_beaten.append(index)
            for crown in world.crowns_in_play():
                gold = _pay_prizes(world, crown)
                if crown.threats.pop(band, None):
                    emit(world, Event(EventKind.WAVE_BEATEN, subject=band, amount=gold), crown.id)


def _pay_prizes(world: World, crown: Crown) -> int:
    won = [it for it in crown.prizes if set(it.waves) <= set(world.waves_beaten)]
    crown.prizes = [it for it in crown.prizes if it not in won]
    receive(world, crown, gold := sum(it.gold for it in won), Flow.PRIZES)
    return gold


def _start(world: World, index: int) -> int:
    return world.time_of(world.level.mission.waves[index].after) or 0


def _warned_at(world: World, index: int, due: int) -> int:
    return max(due - world.rules.combat.muster_ticks, _start(world, index) + 1)


def _announce(world: World, index: int) -> None:
    place = world.level.places[world.level.mission.waves[index].place]
    emit(world, Event(EventKind.WAVE_COMING, place, amount=index))
