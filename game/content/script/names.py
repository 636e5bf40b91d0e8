"""Looks up every name that a mission gives, on its map, in the content and in the mission."""

from collections.abc import Collection, Iterable, Mapping

from game.content.catalogue import Content
from game.content.definitions.units import Role
from game.content.levels.level import Level
from game.content.levels.unknown_names import UnknownName
from game.content.names import suggestion
from game.content.script.references import Names, references
from game.content.script.subjects import SUBJECT
from game.content.yaml_file import Problems

_ON_THE_MAP = "give that name to {} on the map"
_WANTED = {
    Names.PLACE: ("a place", _ON_THE_MAP.format("a `place`")),
    Names.REGION: ("a region", _ON_THE_MAP.format("a `region`")),
    Names.UNIT: ("a unit on the map", _ON_THE_MAP.format("a unit")),
    Names.CHEST: ("a chest", _ON_THE_MAP.format("a `chest`")),
    Names.TRAVELLER: ("a traveller", _ON_THE_MAP.format("a `traveller`")),
    Names.THING: ("a building or a unit on the map", _ON_THE_MAP.format("a fitting object")),
    Names.DESTINATION: ("a region, a place or a building", _ON_THE_MAP.format("a `region`")),
    Names.OBJECT: ("a building, a unit or a chest on the map", _ON_THE_MAP.format("one")),
    Names.SPOT: ("an object on the map", _ON_THE_MAP.format("an object")),
    Names.MOMENT: (
        "a building, a unit or an event",
        "give that name to an event, or to a fitting object on the map",
    ),
    Names.GOAL: ("a goal", "give a goal that `name`"),
    Names.EVENT: ("an event", "give an event that `name`"),
    Names.ANSWER: ("an answer", "give an answer that `name`"),
    Names.FLAG: ("a flag", "`set` it in an event, or list it in `flags`"),
    Names.SPEAKER: ("a character", "add it to `characters`, or give that name to a unit"),
    Names.MONSTER_KIND: ("a kind of monster", ""),
    Names.PLACEABLE_KIND: ("a kind of monster or hero", ""),
    Names.UNIT_KIND: ("a kind of unit", ""),
    Names.BUILDING_KIND: ("a kind of town building", ""),
    Names.OFFER: ("a building with a price, or a spell", ""),
    Names.RELIC: ("a relic", "define it under `relics` in the mod's data"),
    Names.DIFFICULTY: ("a difficulty", ""),
    Names.FRIEND_KIND: ("a kind of hero or follower", ""),
    Names.ANY_KIND: ("a kind of unit or building", ""),
    Names.FAMILY: ("a family", ""),
    Names.STATUS: ("a status", ""),
    Names.TRAIT: ("a trait", ""),
    Names.ITEM: ("an item", ""),
    Names.EDICT: ("an edict", "define it under `edicts` in the mod's data"),
}
"""What each sort of name stands for, the narrowest first, and what to do if there is none."""
_OF_THE_STORY = (Names.GOAL, Names.EVENT, Names.ANSWER, Names.FLAG)
"""The names that the mission itself gives, so that nothing on the map can explain a wrong one."""


def known_names(level: Level, content: Content) -> dict[Names, list[str]]:
    mission, script = level.mission, level.mission.script
    units, chests = _names(it.name for it in level.units), _names(it.name for it in level.chests)
    things = [*_names(it.name for it in level.buildings), *units]
    speakers = [SUBJECT] if any(it.about for it in mission.events) else []
    own = {
        Names.PLACE: [*level.places],
        Names.REGION: [*level.regions],
        Names.UNIT: units,
        Names.CHEST: chests,
        Names.TRAVELLER: travellers(level, content),
        Names.DESTINATION: [
            *level.regions,
            *level.places,
            *_names(it.name for it in level.buildings),
        ],
        Names.THING: things,
        Names.OBJECT: [*things, *chests],
        Names.SPOT: [*things, *chests, *level.places, *level.regions],
        Names.MOMENT: [*things, *script.event_named],
        Names.GOAL: [*mission.goal_named],
        Names.EVENT: [*script.event_named],
        Names.ANSWER: _names(it.answer.name for it in script.replies),
        Names.FLAG: mission.flag_names,
        Names.SPEAKER: [*mission.characters, *units, *speakers],
    }
    shared = content_names(content)
    return shared | {names: [*each, *shared.get(names, ())] for names, each in own.items()}


def content_names(content: Content) -> dict[Names, list[str]]:
    """The names that hold in every level."""
    town = {kind: it for kind, it in content.buildings.items() if not it.lair}
    docket = content.docket
    return {
        Names.ANSWER: _names(it.answer.name for it in docket.replies),
        Names.FLAG: _names([*docket.named_by("set"), *docket.named_by("add")]),
        Names.SPEAKER: [*content.characters],
        Names.MONSTER_KIND: [*content.units_with(Role.MONSTER)],
        Names.PLACEABLE_KIND: [*content.units_with(Role.MONSTER, Role.HERO)],
        Names.UNIT_KIND: [*content.units],
        Names.BUILDING_KIND: [*town],
        Names.OFFER: [
            *(kind for kind, it in town.items() if it.levels[0].price and not it.seat),
            *content.spells,
        ],
        Names.RELIC: [*content.relics],
        Names.DIFFICULTY: [*content.difficulties],
        Names.FRIEND_KIND: [*content.units_with(Role.HERO, Role.FOLLOWER)],
        Names.ANY_KIND: [*content.units, *content.buildings],
        Names.FAMILY: [*content.families],
        Names.STATUS: [*content.statuses],
        Names.TRAIT: [*content.traits],
        Names.ITEM: [*content.items],
        Names.EDICT: [*content.edicts],
    }


def travellers(level: Level, content: Content) -> list[str]:
    return _names(it.name for it in level.units if content.units[it.kind].role is Role.TRAVELLER)


def name_problems(level: Level, content: Content) -> Problems:
    kinds = content.relics | content.buildings | content.units
    known = {
        names: {it: kinds.get(it) for it in each}
        for names, each in known_names(level, content).items()
    }
    for keys, names, name in references(level.mission):
        if names is Names.LAYER or name in known[names]:
            continue
        words = unknown_name_words(names, name, known)
        yield keys, words if names in _OF_THE_STORY else UnknownName.of(name, known[names], words)


def unknown_name_words(names: Names, name: str, known: Mapping[Names, Collection[str]]) -> str:
    wanted, remedy = _WANTED[names]
    fix = suggestion(name, known[names])
    if remedy and not fix.startswith("did you"):
        fix = f"{remedy}, or {fix}" if known[names] else remedy
    sorts = (it for it in _WANTED if it is not Names.ANY_KIND)
    other = next((_WANTED[it][0] for it in sorts if name in known.get(it, ())), "")
    cause = f"is {other}, and {wanted} is needed here" if other else "is unknown here"
    return f"`{name[:80]}` {cause}; {fix}"


def _names(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, names)))
