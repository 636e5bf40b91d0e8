"""What a crown learns of raids and waves: by horn and drum, from its lookouts, and by sight."""

import math
from collections import Counter, defaultdict

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Point
from game.physics.portable import compass_point
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.emit import emit
from game.rules.kingdom.entities import Threat, ThreatKind, Unit
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.scenario.gatherings import Gathering, gatherings
from game.rules.kingdom.scenario.waves import is_attacking
from game.rules.kingdom.world import World

_AT_A_KNOWN_PLACE = ThreatKind.WAVE, ThreatKind.SCRIPTED


def track_threats(world: World, crown: Crown) -> None:
    if crown.castle not in world.buildings:
        return
    hear_warnings(world, crown)
    if world.tick % TICKS_PER_SECOND == 0:
        _ask_lookouts(world, crown)
        _watch_bands(world, crown)


def hear_warnings(world: World, crown: Crown) -> None:
    """Note each band that is about to set out. Of an unseen lair's raid, only the time is known."""
    for it in gatherings(world, crown, world.rules.combat.muster_ticks):
        crown.threats.setdefault(it.band, Threat(it.due))
        if not it.lair or it.lair in crown.known_buildings:
            _report(world, crown, it)
    for index, due in world.waves_called.items():  # a wave may be scouted before it is called
        if threat := crown.threats.get(ThreatKind.WAVE.band(index)):
            threat.due = due
    for band, threat in list(crown.threats.items()):
        if threat.due > world.tick and threat.lair and threat.lair not in crown.known_buildings:
            del crown.threats[band]


def members_left(threat: Threat) -> dict[str, int]:
    """How many of each kind are still attacking, as far as the crown knows."""
    known = Counter(threat.reported) | Counter(threat.seen.values())
    return dict(known - Counter(threat.seen[it] for it in threat.downed))


def _ask_lookouts(world: World, crown: Crown) -> None:
    rules, muster = world.rules.threats, world.rules.combat.muster_ticks
    most = rules.most_lookout_seconds * TICKS_PER_SECOND
    lookouts, home = _lookouts(world, crown), world.castle_of(crown).footprint.centre
    for it in gatherings(world, crown, muster + most) if lookouts else ():
        known = crown.threats.get(it.band)
        if known and known.reported:
            _report(world, crown, it)  # its lair may have been found since
            continue
        reach = math.dist(home, it.at) - rules.lookout_distance
        ticks = sum(each for at, each in lookouts if math.dist(at, it.at) <= reach)
        if ticks and it.due - world.tick <= muster + ticks:
            threat, kind = _report(world, crown, it), ThreatKind.of(it.band)
            heading = compass_point(home, it.at)
            event = Event(EventKind.THREAT_SCOUTED, threat.at, threat.lair, "", heading, kind)
            emit(world, event, crown.id)


def _lookouts(world: World, crown: Crown) -> list[tuple[Point, int]]:
    """Where each lookout stands, and the ticks of warning that it adds."""
    posts = [
        (it.footprint.centre, world.building_type(it).lookout_seconds)
        for it in world.town(crown)
        if it.level
    ]
    posts += [
        (world.position(it), world.unit_type(it).lookout_seconds)
        for role in (Role.HERO, Role.FOLLOWER)
        for it in world.people(crown, role)
        if not it.inside
    ]
    return [(at, seconds * TICKS_PER_SECOND) for at, seconds in posts if seconds]


def _report(world: World, crown: Crown, gathering: Gathering) -> Threat:
    """Give the crown a band's bearing and make-up, and its place if that is no secret."""
    threat = crown.threats.setdefault(gathering.band, Threat(gathering.due))
    threat.heading = compass_point(world.castle_of(crown).footprint.centre, gathering.at)
    threat.reported = gathering.units
    if gathering.lair in crown.known_buildings:
        threat.lair = gathering.lair
    if threat.lair or ThreatKind.of(gathering.band) in _AT_A_KNOWN_PLACE:
        threat.at = gathering.at
    return threat


def _watch_bands(world: World, crown: Crown) -> None:
    """Follow the bands that have set out. A mission's wave stays on record until it is beaten."""
    in_sight: dict[str, list[Unit]] = defaultdict(list)
    for unit in world.monsters():
        if unit.band and is_attacking(world, unit) and world.is_seen(crown, unit):
            in_sight[unit.band].append(unit)
            if unit.band not in crown.threats:
                crown.threats[unit.band] = Threat(world.tick)
    for band, threat in list(crown.threats.items()):
        if threat.due > world.tick:
            continue
        is_a_wave, is_new = ThreatKind.of(band) is ThreatKind.WAVE, not threat.seen
        _note_members(world, crown, threat, in_sight[band])
        unseen_for = world.tick - max(threat.due, threat.seen_at)
        is_spent = threat.seen and not members_left(threat)
        if is_a_wave and is_new and threat.seen:
            emit(world, Event(EventKind.WAVE_SIGHTED, threat.at, subject=band), crown.id)
        elif not is_a_wave and (is_spent or unseen_for >= world.rules.threats.forget_ticks):
            del crown.threats[band]


def _note_members(world: World, crown: Crown, threat: Threat, in_sight: list[Unit]) -> None:
    for each in threat.in_sight:
        unit = world.units.get(each)
        if not unit or (not unit.raiding and world.is_seen(crown, unit)):
            threat.downed.append(each)
    threat.in_sight = [it.id for it in in_sight]
    threat.seen.update((it.id, it.kind) for it in in_sight)
    if in_sight:
        home = world.castle_of(crown).footprint.centre
        threat.at = min(map(world.position, in_sight), key=lambda at: math.dist(at, home))
        threat.heading, threat.seen_at = compass_point(home, threat.at), world.tick
