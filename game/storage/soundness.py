"""Finds what would break the rules in a save whose fields are each well formed."""

from collections.abc import Iterator
from dataclasses import fields

from game.rules.kingdom.events import Happening
from game.rules.kingdom.gold import books_balance
from game.rules.kingdom.state import Kingdom, Outcome
from game.storage.chronicle import Chronicle


def first_flaw(kingdom: Kingdom) -> str | None:
    """Each check may rely on those before it."""
    checks = _frame, _units, _buildings, _names
    return next((flaw for check in checks for flaw in check(kingdom)), None)


def chronicle_flaw(kingdom: Kingdom, chronicle: Chronicle) -> str | None:
    mission, content = kingdom.level.mission, kingdom.content
    for event in (entry.event for entry in chronicle.entries):
        unit = content.units.get(event.subject)
        lists = {
            Happening.HINT: mission.hints,
            Happening.WAVE_COMING: mission.wave_texts,
            Happening.SCRIPTED: mission.events,
            Happening.GOAL_MET: mission.all_goals,
            Happening.GOAL_FAILED: mission.all_goals,
            Happening.TACTICS_CHANGED: unit.phases if unit else (),
        }
        of_fortune = event.kind in (Happening.FORTUNE, Happening.FORTUNE_ENDED)
        beyond = event.kind in lists and not 0 <= event.amount < len(lists[event.kind])
        if beyond or (of_fortune and event.subject not in content.fortunes):
            return f"its chronicle tells of a {event.kind} that its mission does not have"
    return None


def _frame(kingdom: Kingdom) -> Iterator[str]:
    bounds, bodies = kingdom.level.bounds, kingdom.bodies
    if not kingdom.fog.shape == kingdom.roads.shape == (bounds.height, bounds.width):
        yield "its grids are not of its map's size"
    if len({getattr(bodies, column.name).shape[:1] for column in fields(bodies)}) != 1:
        yield "its bodies' columns differ in length"
    if kingdom.difficulty not in kingdom.content.difficulties:
        yield f"the difficulty `{kingdom.difficulty}` is unknown"
    if len(kingdom.goals) != len(kingdom.level.mission.all_goals):
        yield "its goals are not its mission's"
    if not set(kingdom.plans_met) <= set(range(len(kingdom.level.mission.plans))):
        yield "it was won by a plan that its mission does not have"
    if kingdom.outcome is Outcome.RUNNING and kingdom.castle not in kingdom.buildings:
        yield "its castle is missing"
    if not books_balance(kingdom):
        yield "its books do not balance"


def _units(kingdom: Kingdom) -> Iterator[str]:
    slots = {unit_id: slot for slot, unit_id in enumerate(kingdom.bodies.unit.tolist()) if unit_id}
    if slots != {unit.id: unit.slot for unit in kingdom.units.values()}:
        yield "not every unit has a body of its own"
    for unit in kingdom.units.values():
        strange = {unit.kind} - kingdom.content.units.keys()
        if hero := unit.hero:
            strange |= set(hero.traits) - kingdom.content.traits.keys()
            strange |= hero.items.keys() - kingdom.content.items.keys()
        strange |= unit.gear.keys() - kingdom.content.items.keys()
        yield from (f"`{name}` is unknown" for name in sorted(strange))
        if not 0 <= unit.phase <= len(kingdom.unit_type(unit).phases):
            yield f"a {unit.kind} has no phase {unit.phase}"
        master = kingdom.units.get(unit.master)
        if (master and unit.id not in master.followers) or not set(unit.followers) <= slots.keys():
            yield f"unit {unit.id} and its followers disagree"
        if not kingdom.level.bounds.holds(kingdom.position(unit)):
            yield f"unit {unit.id} is off the map"


def _buildings(kingdom: Kingdom) -> Iterator[str]:
    for building in kingdom.buildings.values():
        if building.kind not in kingdom.content.buildings:
            yield f"`{building.kind}` is unknown"
        if not 0 <= building.level <= len(kingdom.building_type(building).levels):
            yield f"a {building.kind} has no level {building.level}"
        if not set(building.residents) <= kingdom.units.keys():
            yield f"a {building.kind} has a resident who does not exist"
    if any(job.building and job.building not in kingdom.buildings for job in kingdom.jobs):
        yield "a job is on a building that does not exist"


def _names(kingdom: Kingdom) -> Iterator[str]:
    content = kingdom.content
    strange = {
        *kingdom.researched,
        *(it.research for it in kingdom.buildings.values()),
    } - content.research.keys()
    strange |= {shot.blow.skill for shot in kingdom.projectiles} - content.skills.keys()
    strange |= {grave.kind for grave in kingdom.graves} - content.units.keys()
    strange |= {plot.kind for plot in kingdom.vacated} - content.buildings.keys()
    strange |= {kind for job in kingdom.jobs for kind in job.pieces} - content.buildings.keys()
    yield from (f"`{name}` is unknown" for name in sorted(strange - {""}))
