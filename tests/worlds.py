"""Small kingdoms for tests, made from a few lines and run with the books checked at each tick.

world = make_world(buildings=[("market", 14, 3)], units=[("warrior", 20.5, 9.5)])
give(world, unit(world, "warrior").purse, 100)
events = run_until(world, EventKind.BOUGHT)
"""

import math
from functools import cache
from string import ascii_lowercase

import yaml
from pydantic import TypeAdapter

from game.content.catalogue import Content
from game.content.geometry import Rect
from game.content.levels.level import Level
from game.content.merging import merged
from game.content.mods import load_content
from game.rules.kingdom.ai.scheduler import wake
from game.rules.kingdom.combat.might import size_up
from game.rules.kingdom.combat.stats import max_hp
from game.rules.kingdom.combat.statuses import give_status
from game.rules.kingdom.commands import issue
from game.rules.kingdom.economy.gold import books_balance, pay_in, pay_out
from game.rules.kingdom.entities import FIRST_CROWN, MONSTERS, Fog, Outcome
from game.rules.kingdom.entities.abilities import HeldStatus
from game.rules.kingdom.entities.accounts import Flow
from game.rules.kingdom.events import EventKind
from game.rules.kingdom.founding import create_world
from game.rules.kingdom.movement.memory import remember_building
from game.rules.kingdom.movement.routes import Walk, drop_route, plan_routes, walk_to
from game.rules.kingdom.movement.senses import find_nearest_enemies
from game.rules.kingdom.movement.sight import look_around
from game.rules.kingdom.movement.steering import move_units
from game.rules.kingdom.tick import tick
from game.rules.kingdom.town.population import add_unit
from game.rules.kingdom.view import CrownView
from game.storage import codec

TERRAIN = {
    ".": "grass",
    "=": "road",
    "H": "bridge",
    "T": "forest",
    ",": "swamp",
    "~": "water",
    "#": "rock",
}

# Changes to the content, for tests that want one thing less going on.
NO_TRAITS = "rules: {growth: {traits: 0}}"
UNARMED_CASTLE = "buildings: {castle: {weapon: null}}"
EMPTY_CASTLE = "buildings: {castle: {residents: []}}"
FAR_SIGHT = "buildings: {castle: {sight: 150}}"
PLAIN_MARKET = "buildings: {market: {levels: [{price: 400, hp: 800, work: 210, income: 120}]}}"
DUMMY = """
units:
  dummy:  # a monster that stands still, sees no one and hardly hurts
    {name: Dummy, art: goblin, role: monster, hp: 100, speed: 0.001, sight: 0,
     weapon: {attack: 1}, habit: {roams: 0}}
"""
NEST = """
buildings:
  nest:  # a lair that neither breeds nor raids
    {name: Nest, art: rat_warren, size: [3, 3], levels: [{hp: 60}],
     lair: {brood: [giant_rat], breed_ticks: 100, capacity: 0}}
"""
SECOND, NO_ONES = {"owner": 2}, {"owner": 0}
QUIET = (NO_TRAITS, EMPTY_CASTLE, UNARMED_CASTLE, DUMMY, NEST)

_CONTENT, _LEVEL = TypeAdapter(Content), TypeAdapter(Level)


@cache
def make_content(*changes):
    """The shipped content, with each piece of YAML merged over it as a mod's would be."""
    if not changes:
        return load_content()
    data = _CONTENT.dump_python(make_content(), mode="json")
    for change in changes:
        data = merged(data, yaml.safe_load(change))
    return _CONTENT.validate_python(data)


def without_vows():
    """A level's keys that leave out the faiths and peoples, which no estimate can bound."""
    return {"buildable": [kind for kind, it in make_content().buildings.items() if not it.for_good]}


def make_level(
    content,
    land=(40, 30),
    *,
    paint=(),
    castle=(2, 2),
    buildings=(),
    units=(),
    chests=(),
    finds=(),
    places=None,
    regions=None,
    gold=2000,
    goals=({"kind": "survive", "seconds": 10**6},),
    **mission,
):
    """A level, with a 6 × 5 castle whose corner is at `castle` (so its door is at 4.5, 7.5).

    land: the (width, height) of a meadow, or a sketch in the letters of TERRAIN, a row a line.
    paint: blocks laid over the land, as (letter, x, y, width, height).
    buildings: (kind, x, y) of a corner, then optionally a level and a name, in either order.
    units: (kind, x, y), then optionally a name.
    Either may end with SECOND, to belong to the second crown.
    chests: (x, y, gold), then optionally a name.
    finds: (kind, x, y), then the kinds of its guards.
    Goals, and other keys such as `waves` and `buildable`, are as in a mission's YAML.
    """
    sketch = land.split() if isinstance(land, str) else ["." * land[0]] * land[1]
    rows = [list(row) for row in sketch]
    for letter, x, y, width, height in paint:
        for row in rows[y : y + height]:
            row[x : x + width] = letter * width
    letters = dict(zip(TERRAIN, ascii_lowercase, strict=False))
    return _LEVEL.validate_python(
        {
            "id": "test",
            "mission": {
                "name": "Test",
                "gold": gold,
                "goals": goals,
                "random_events": False,
                **mission,
            },
            "legend": list(TERRAIN.values()),
            "rows": ["".join(letters[letter] for letter in row) for row in rows],
            "buildings": [_placed(content, *each) for each in [("castle", *castle), *buildings]],
            "units": [
                {"kind": kind, "at": (x, y), **_keys_of(extras)} for kind, x, y, *extras in units
            ],
            "chests": [
                {"at": (x, y), "gold": sum_, **_keys_of(extras)} for x, y, sum_, *extras in chests
            ],
            "finds": [
                {"kind": kind, "at": (x, y), "guards": guards} for kind, x, y, *guards in finds
            ],
            "places": places or {},
            "regions": regions or {},
        }
    )


def _placed(content, kind, x, y, *extras):
    footprint = Rect(x, y, *content.buildings[kind].size)
    return {"kind": kind, "footprint": footprint, **_keys_of(extras)}


def _keys_of(extras):
    keys = {}
    for extra in extras:
        keys |= (
            extra
            if isinstance(extra, dict)
            else {"name" if isinstance(extra, str) else "level": extra}
        )
    return keys


def make_world(land=(40, 30), *, changes=(), seed=1, difficulty="normal", mapped=False, **level):
    """See `make_level`. `changes` is YAML, or a list of it. `mapped` land starts as remembered."""
    content = make_content(*([changes] if isinstance(changes, str) else changes))
    world = create_world(content, make_level(content, land, **level), seed, difficulty)
    for each in world.crowns.values():
        if mapped:
            each.fog[each.fog == Fog.UNSEEN] = Fog.REMEMBERED
        each.relieved_at = 10**9  # most of these have no guild, and count every coin
        each.events.clear()
    return world


def run(world, ticks=1, ruler=None, memory=None):
    """Tick, asking `ruler` before each if there is one, and return the first crown's events."""
    memory = {} if memory is None else memory
    for _ in range(ticks):
        for command in ruler(view(world), memory) if ruler else ():
            issue(world, crown(world), command)
        tick(world)
        assert books_balance(world), f"the books do not balance at tick {world.tick}"
    events = crown(world).events.copy()
    crown(world).events.clear()
    return events


def run_until(world, sign, limit=1000, ruler=None):
    """Tick until a kind of event is reported, or a function returns true. Returns the events."""
    events, memory = [], {}
    for _ in range(limit):
        latest = run(world, 1, ruler, memory)
        events += latest
        if of_kind(latest, sign) if isinstance(sign, EventKind) else sign():
            return events
        if crown(world).outcome is not Outcome.RUNNING:
            break
    raise AssertionError(f"still waiting for {sign} at tick {world.tick} ({crown(world).outcome})")


def of_kind(events, kind):
    return [event for event in events if event.kind is kind]


def do(world, command, owner=1):
    """Issue a command that must not be refused."""
    refusal = issue(world, crown(world, owner), command)
    assert refusal is None, f"{command}: {refusal}"


def units(world, kind):
    return [each for each in world.units.values() if each.kind == kind]


def unit(world, kind):
    """The oldest of its kind."""
    return units(world, kind)[0]


def building(world, kind_or_name):
    """The oldest of that kind or name."""
    return next(it for it in world.buildings.values() if kind_or_name in (it.kind, it.name))


def spawn(world, kind, x, y, home=None, owner=1):
    new = add_unit(world, MONSTERS if world.content.is_hostile(kind) else owner, kind, (x, y), home)
    _take_bearings(world)
    return new


def place(world, who, x, y):
    world.bodies.position[who.slot] = x, y
    drop_route(world, who)
    _take_bearings(world)


def _take_bearings(world):
    world.bodies.note_moves()
    find_nearest_enemies(world)
    for each in world.crowns.values():
        look_around(world, each)


def set_hp(world, who, hp):
    """Health that is taken away counts as taken by the first crown, if it is a monster's."""
    world.bodies.hp[who.slot] = hp
    who.hurt_by = FIRST_CROWN if who.owner == MONSTERS else who.hurt_by
    size_up(world, who)
    wake(world, who)


def reveal(world, thing, owner=1):
    """Let a crown know a building as it is now."""
    remember_building(world, crown(world, owner), thing)


def is_known(world, thing, owner=1):
    return thing.id in crown(world, owner).known_buildings | crown(world, owner).known_chests


def give(world, account, gold):
    """Put gold into a purse, a till or the treasury, through the books."""
    pay_in(world, account, gold, Flow.LUCK)


def take(world, account, gold):
    pay_out(world, account, gold, Flow.LOST)


def reloaded(world):
    """A copy, as a save and a load would make it."""
    return codec.decode(codec.encode(world))


def hero_of_level(world, kind, x, y, level, home=None):
    new = spawn(world, kind, x, y, home)
    new.hero.level = level
    set_hp(world, new, max_hp(world, new))
    return new


def apart(world, one, other):
    return math.dist(world.position(one), world.position(other))


def pursuit(who):
    return who.hero.aim.pursuit if who.hero.aim else None


def is_alive(world, who):
    return who.id in world.units or who.id in world.buildings


def march(world, errands, ticks, within=1.0):
    """Walk each (unit, goal), with no mind asked. Returns those still under way."""
    for _ in range(ticks):
        errands = [it for it in errands if walk_to(world, *it, within) is not Walk.ARRIVED]
        if not errands:
            break
        plan_routes(world)
        move_units(world)
        x, y = world.bodies.position[world.bodies.outdoors].astype(int).T
        assert world.grid_for(crown(world)).pace[y, x].all(), "a unit is inside a wall"
    return errands


def crown(world, owner=1):
    return world.crowns[owner]


def view(world, owner=1):
    return CrownView(world, owner)


def afflict(world, who, status, ticks=10**6, strength=1, by=None):
    """Give a unit a status, as from the unit `by` or else from a spell of its own side."""
    giver = (by.id, by.owner) if by else (0, who.owner)
    give_status(world, who, HeldStatus(status, strength, world.tick + ticks, *giver))


def statuses(world, who):
    """The strength of each status that a unit has."""
    return {it.name: it.strength for it in world.statuses(who)}
