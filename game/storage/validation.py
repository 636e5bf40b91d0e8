"""Finds what would break the rules in a save whose fields are each well formed."""

from collections.abc import Iterator
from dataclasses import fields

from game.content.script.names import known_names
from game.content.script.references import Names
from game.physics.portable import COMPASS
from game.rules.kingdom.economy.gold import books_balance
from game.rules.kingdom.entities import MONSTERS, OWNERS, Outcome, Owner, Target, Threat, ThreatKind
from game.rules.kingdom.events import STANCE_EVENTS, EventKind
from game.rules.kingdom.heroes.relics import holders, relics_of
from game.rules.kingdom.world import World
from game.storage.chronicle import Chronicle, CrownRecord


def first_flaw(world: World) -> str | None:
    """The first inconsistency in a world, if any. Each check may rely on those before it."""
    checks = (
        _frame,
        _land,
        _crowns,
        _units,
        _buildings,
        _names,
        _relics,
        _journeys,
        _marked_attacks,
        _script,
        _petitions,
    )
    return next((flaw for check in checks for flaw in check(world)), None)


def records_flaw(world: World, records: dict[Owner, CrownRecord]) -> str | None:
    flaws = (_chronicle_flaw(world, record.chronicle) for record in records.values())
    return next(filter(None, flaws), None)


def _chronicle_flaw(world: World, chronicle: Chronicle) -> str | None:
    mission, content = world.level.mission, world.content
    for event in (entry.event for entry in chronicle.entries):
        unit = content.units.get(event.subject)
        lists = {
            EventKind.HINT: mission.hints,
            EventKind.WAVE_COMING: mission.wave_texts,
            EventKind.THREAT_SCOUTED: COMPASS,
            EventKind.SCRIPTED: mission.script.nodes,
            EventKind.SPOKE: mission.script.nodes,
            EventKind.ANSWERED: mission.script.replies,
            EventKind.PETITIONED: content.docket.nodes,
            EventKind.PETITION_NEWS: content.docket.nodes,
            EventKind.PETITION_LAPSED: content.docket.nodes,
            EventKind.PETITION_ANSWERED: content.docket.replies,
            EventKind.GOAL_SET: mission.all_goals,
            **dict.fromkeys(STANCE_EVENTS, range(MONSTERS)),
            EventKind.GOAL_MET: mission.all_goals,
            EventKind.DEADLINE_NEAR: mission.all_goals,
            EventKind.GOAL_FAILED: mission.all_goals,
            EventKind.TACTICS_CHANGED: content.triggers_of(event.subject) if unit else (),
        }
        of_fortune = event.kind in (EventKind.FORTUNE, EventKind.FORTUNE_ENDED)
        beyond = event.kind in lists and not 0 <= event.amount < len(lists[event.kind])
        beyond |= event.kind is EventKind.EDICT_ENDED and event.subject not in content.edicts
        if beyond or (of_fortune and event.subject not in content.fortunes):
            return f"its chronicle tells of a {event.kind} that its mission does not have"
    return None


def _frame(world: World) -> Iterator[str]:
    bounds, bodies = world.level.bounds, world.bodies
    grids = [world.roads, *(grid for it in world.crowns.values() for grid in (it.fog, it.roads))]
    if any(grid.shape != (bounds.height, bounds.width) for grid in grids):
        yield "its grids are not of its map's size"
    if len({getattr(bodies, column.name).shape[:1] for column in fields(bodies)}) != 1:
        yield "its bodies' columns differ in length"
    if world.difficulty not in world.content.difficulties:
        yield f"the difficulty `{world.difficulty}` is unknown"
    if world.hostility.shape != (OWNERS, OWNERS):
        yield "its table of hostility is of the wrong size"
    if not world.crowns or any(not 0 < it.id == key < MONSTERS for key, it in world.crowns.items()):
        yield "its crowns are wrongly numbered"
    if not {it for pair in world.alliances for it in pair} <= world.crowns.keys():
        yield "it has an alliance with a crown that does not exist"
    things: list[Target] = [*world.units.values(), *world.buildings.values()]
    if not {it.owner for it in things} <= {*world.town_owners, MONSTERS}:
        yield "something in it has no owner"
    if not books_balance(world):
        yield "its books do not balance"


def _land(world: World) -> Iterator[str]:
    layers = world.level.layers
    for known in (it.known_layers for it in world.crowns.values()):
        fits = known is not None and known.shape == world.roads.shape and known.dtype == "uint32"
        if not (fits if layers.names else known is None):
            yield "its memory of the land does not fit its map"
    if not all(world.level.bounds.encloses(it.area) for it in layers.overlays):
        yield "a layer of its land is off the map"


def _crowns(world: World) -> Iterator[str]:
    mission = world.level.mission
    for crown in world.crowns.values():
        if len(crown.goals) != len(mission.all_goals):
            yield "its goals are not its mission's"
        if not set(crown.plans_met) <= set(range(len(mission.plans))):
            yield "it was won by a plan that its mission does not have"
        if crown.outcome is Outcome.RUNNING and crown.castle not in world.buildings:
            yield "its castle is missing"
        waves = [*world.waves_called, *world.waves_beaten]
        if not set(waves) <= set(range(len(mission.waves))):
            yield "it has met a wave that its mission does not have"
        if not all(_is_sound(world, *each) for each in crown.threats.items()):
            yield "it knows of a raid or a wave that cannot be"
        if not all(world.level.bounds.holds(it.spot) for it in crown.keep_aways.values()):
            yield "a flag is off the map"
        ground = world.buildings.get(crown.revels.tourney.ground) if crown.revels.tourney else None
        if ground and not world.building_type(ground).tourney:
            yield "it has a tourney where none can be held"
        if any(job.building and job.building not in world.buildings for job in crown.jobs):
            yield "a job is on a building that does not exist"


def _is_sound(world: World, band: str, threat: Threat) -> bool:
    return (
        _is_a_band(band)
        and threat.heading in (None, *range(len(COMPASS)))
        and {*threat.reported, *threat.seen.values()} <= world.content.units.keys()
        and {*threat.in_sight, *threat.downed} <= threat.seen.keys()
    )


def _is_a_band(name: str) -> bool:
    return name.partition(" ")[0] in list(ThreatKind)


def _units(world: World) -> Iterator[str]:
    slots = {unit_id: slot for slot, unit_id in enumerate(world.bodies.unit.tolist()) if unit_id}
    if slots != {unit.id: unit.slot for unit in world.units.values()}:
        yield "not every unit has a body of its own"
    for unit in world.units.values():
        strange = {unit.kind} - world.content.units.keys()
        if hero := unit.hero:
            strange |= set(hero.traits) - world.content.traits.keys()
            strange |= set(hero.trainings) - world.content.trainings.keys()
            strange |= set(hero.enchantments) - world.content.enchantments.keys()
            strange |= hero.items.keys() - world.content.items.keys()
        strange |= {unit.band} if unit.band and not _is_a_band(unit.band) else set()
        strange |= unit.gear.keys() - world.content.items.keys()
        yield from (f"`{name}` is unknown" for name in sorted(strange))
        if world.bodies.owner[unit.slot] != unit.owner:
            yield f"unit {unit.id} and its body disagree"
        master = world.units.get(unit.master)
        if (master and unit.id not in master.followers) or not set(unit.followers) <= slots.keys():
            yield f"unit {unit.id} and its followers disagree"
        if not world.level.bounds.holds(world.position(unit)):
            yield f"unit {unit.id} is off the map"


def _buildings(world: World) -> Iterator[str]:
    copies = (it for crown in world.crowns.values() for it in crown.known_buildings.values())
    for building in (*world.buildings.values(), *copies):
        if building.kind not in world.content.buildings:
            yield f"`{building.kind}` is unknown"
        if not 0 <= building.level <= len(world.building_type(building).levels):
            yield f"a {building.kind} has no level {building.level}"
        if not set(building.residents) <= world.units.keys():
            yield f"a {building.kind} has a resident who does not exist"


def _relics(world: World) -> Iterator[str]:
    relics = [relic for it in holders(world) for relic in relics_of(it)]
    yield from (f"`{name}` is unknown" for name in relics if name not in world.content.relics)
    if len(set(relics)) < len(relics):
        yield "a relic is in two places"


def _journeys(world: World) -> Iterator[str]:
    for journey in filter(None, (it.journey for it in world.units.values())):
        known = known_names(world.level, world.content)[Names.DESTINATION]
        if not (journey.stops and set(journey.stops) <= set(known)):
            yield "a traveller is bound for a place that its map does not have"


def _marked_attacks(world: World) -> Iterator[str]:
    for attack in world.marked_attacks:
        is_sound = (
            attack.blow.skill in world.content.skills
            and attack.blow.owner in (*world.town_owners, MONSTERS)
            and world.level.bounds.holds(attack.at)
            and attack.marked_at < attack.lands_at
        )
        if not is_sound:
            yield "it has a marked attack that cannot be"


def _names(world: World) -> Iterator[str]:
    content = world.content
    strange = {it.research for it in world.buildings.values()} - content.research.keys()
    strange |= set(world.status_names) - content.all_statuses.keys()
    taught = (each for it in world.buildings.values() for each in it.trainings.values())
    strange |= set(taught) - content.trainings.keys()
    if not 0 <= world.bodies.status.min() <= world.bodies.status.max() <= len(world.status_names):
        yield "a unit has a status without a name"
    strange |= {shot.blow.skill for shot in world.projectiles} - content.skills.keys()
    for crown in world.crowns.values():
        strange |= set(crown.researched) - content.research.keys()
        strange |= {it.fortune for it in crown.invasions} - content.fortunes.keys()
        strange |= {kind for it in crown.invasions for kind in it.forces} - content.units.keys()
        strange |= crown.edicts.keys() - content.edicts.keys()
        for bounty in crown.bounties.values():
            strange |= set(bounty.classes) - content.units.keys()
        strange |= set(crown.vows) - content.buildings.keys()
        lingering = {name for name, it in content.spells.items() if it.lingers}
        strange |= {it.spell for it in crown.lingering} - lingering
        strange |= {grave.kind for grave in crown.graves} - content.units.keys()
        strange |= {plot.kind for plot in crown.vacated} - content.buildings.keys()
        strange |= {kind for job in crown.jobs for kind in job.pieces} - content.buildings.keys()
    yield from (f"`{name}` is unknown" for name in sorted(strange - {""}))


def _script(world: World) -> Iterator[str]:
    script = world.level.mission.script
    if any(len(it.questions) != 1 for _, it in script.conditions()):
        yield "its script has a condition that asks nothing"
    steps = [it.step for it in world.story.waves]
    for crown in world.crowns.values():
        lines = [it.line for it in crown.runs if it.line is not None]
        steps += [*lines, *(step for it in crown.runs for step in it.todo), crown.ending or 0]
        if not {it.event for it in crown.runs} <= set(range(len(script.events))):
            yield "an event is under way that its mission does not have"
        if not set(lines) <= {it.id for it in script.nodes if it.step.say}:
            yield "it awaits the answer to a line that its mission does not have"
    if not set(steps) <= {0, *range(len(script.nodes))}:
        yield "it has come to a step that its mission does not have"


def _petitions(world: World) -> Iterator[str]:
    docket, kinds = world.content.docket, world.content.units | world.content.buildings
    if any(len(it.questions) != 1 for _, it in docket.conditions()):
        yield "a petition has a condition that asks nothing"
    steps, lines = set(range(len(docket.nodes))), {it.id for it in docket.nodes if it.step.say}
    for crown in world.crowns.values():
        for run in crown.court.runs:
            is_known = run.is_a_petition and 0 <= run.event < len(docket.events)
            if not (is_known and set(run.todo) <= steps and run.line in {None, *lines}):
                yield "a petition is under way that its content does not have"
        if any(it.is_a_petition for it in crown.runs):
            yield "an event is under way that its mission does not have"
        subjects = filter(None, (it.subject for it in (*crown.runs, *crown.court.runs)))
        if not all(it.kind in kinds and world.level.bounds.holds(it.at) for it in subjects):
            yield "an event is about something that cannot be"
