"""Finds what would break the rules in a save whose fields are each well formed."""

from collections.abc import Iterator
from dataclasses import fields

from game.rules.kingdom.economy.gold import books_balance
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.world import Outcome, World
from game.storage.chronicle import Chronicle


def first_flaw(world: World) -> str | None:
    """Each check may rely on those before it."""
    checks = _frame, _units, _buildings, _names
    return next((flaw for check in checks for flaw in check(world)), None)


def chronicle_flaw(world: World, chronicle: Chronicle) -> str | None:
    mission, content = world.level.mission, world.content
    for event in (entry.event for entry in chronicle.entries):
        unit = content.units.get(event.subject)
        lists = {
            EventKind.HINT: mission.hints,
            EventKind.WAVE_COMING: mission.wave_texts,
            EventKind.SCRIPTED: mission.events,
            EventKind.GOAL_MET: mission.all_goals,
            EventKind.GOAL_FAILED: mission.all_goals,
            EventKind.TACTICS_CHANGED: unit.phases if unit else (),
        }
        of_fortune = event.kind in (EventKind.FORTUNE, EventKind.FORTUNE_ENDED)
        beyond = event.kind in lists and not 0 <= event.amount < len(lists[event.kind])
        if beyond or (of_fortune and event.subject not in content.fortunes):
            return f"its chronicle tells of a {event.kind} that its mission does not have"
    return None


def _frame(world: World) -> Iterator[str]:
    bounds, bodies = world.level.bounds, world.bodies
    if not world.fog.shape == world.roads.shape == (bounds.height, bounds.width):
        yield "its grids are not of its map's size"
    if len({getattr(bodies, column.name).shape[:1] for column in fields(bodies)}) != 1:
        yield "its bodies' columns differ in length"
    if world.difficulty not in world.content.difficulties:
        yield f"the difficulty `{world.difficulty}` is unknown"
    if len(world.goals) != len(world.level.mission.all_goals):
        yield "its goals are not its mission's"
    if not set(world.plans_met) <= set(range(len(world.level.mission.plans))):
        yield "it was won by a plan that its mission does not have"
    if world.outcome is Outcome.RUNNING and world.castle not in world.buildings:
        yield "its castle is missing"
    if not books_balance(world):
        yield "its books do not balance"


def _units(world: World) -> Iterator[str]:
    slots = {unit_id: slot for slot, unit_id in enumerate(world.bodies.unit.tolist()) if unit_id}
    if slots != {unit.id: unit.slot for unit in world.units.values()}:
        yield "not every unit has a body of its own"
    for unit in world.units.values():
        strange = {unit.kind} - world.content.units.keys()
        if hero := unit.hero:
            strange |= set(hero.traits) - world.content.traits.keys()
            strange |= hero.items.keys() - world.content.items.keys()
        strange |= unit.gear.keys() - world.content.items.keys()
        yield from (f"`{name}` is unknown" for name in sorted(strange))
        if not 0 <= unit.phase <= len(world.unit_type(unit).phases):
            yield f"a {unit.kind} has no phase {unit.phase}"
        master = world.units.get(unit.master)
        if (master and unit.id not in master.followers) or not set(unit.followers) <= slots.keys():
            yield f"unit {unit.id} and its followers disagree"
        if not world.level.bounds.holds(world.position(unit)):
            yield f"unit {unit.id} is off the map"


def _buildings(world: World) -> Iterator[str]:
    for building in world.buildings.values():
        if building.kind not in world.content.buildings:
            yield f"`{building.kind}` is unknown"
        if not 0 <= building.level <= len(world.building_type(building).levels):
            yield f"a {building.kind} has no level {building.level}"
        if not set(building.residents) <= world.units.keys():
            yield f"a {building.kind} has a resident who does not exist"
    if any(job.building and job.building not in world.buildings for job in world.jobs):
        yield "a job is on a building that does not exist"


def _names(world: World) -> Iterator[str]:
    content = world.content
    strange = {
        *world.researched,
        *(it.research for it in world.buildings.values()),
    } - content.research.keys()
    strange |= {shot.blow.skill for shot in world.projectiles} - content.skills.keys()
    strange |= {grave.kind for grave in world.graves} - content.units.keys()
    strange |= {plot.kind for plot in world.vacated} - content.buildings.keys()
    strange |= {kind for job in world.jobs for kind in job.pieces} - content.buildings.keys()
    yield from (f"`{name}` is unknown" for name in sorted(strange - {""}))
