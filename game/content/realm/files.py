"""Merges the base game's `realm/*.yaml` and any mod's into one checked `RealmContent`."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from string import ascii_letters

from game.content.mistakes.folding import folded
from game.content.mods import read_merged, realm_files
from game.content.names import plain, unknown
from game.content.realm.castles import PRODUCERS, Building, Good
from game.content.realm.catalogue import CODES, Kindred, PlaceKind, RealmContent, Trait
from game.content.realm.placing import MARKERS
from game.content.yaml_file import KeyPath, Problems, YamlFile, mistake, validate
from game.errors import InputError


def load_realm_content(mods: Sequence[Path] = ()) -> RealmContent:
    data, files = read_merged(mods, realm_files)
    if problems := [mistake([it], *each) for it in files for each in _of_building_ids(it)]:
        raise InputError.of(problems)
    content = validate(RealmContent, data, files)
    checks = _of_ids, _of_texts, _of_places, _of_lords, _of_numbers, _of_castles, _of_research
    if problems := [mistake(files, *each) for check in checks for each in check(content)]:
        raise InputError.of(folded(problems))
    return content


def _of_building_ids(file: YamlFile) -> Problems:
    """Reports buildings that a mod adds or removes. The rules depend on the fixed set."""
    table = file.data.get("buildings")
    for name, entry in table.items() if isinstance(table, dict) else ():
        if name not in [*Building]:
            yield ("buildings", name), unknown(str(name), [*map(str, Building)])
        elif entry is None:
            yield ("buildings", name), "it cannot be removed; give it `first: 0` and `cap: 0`"


def _of_ids(content: RealmContent) -> Problems:
    """Reports ids that are empty, or that clash once case and spaces are ignored, as in a map."""
    for table in ("places", "peoples", "artefacts"):
        taken = {it: it for it in MARKERS} if table == "artefacts" else {}
        for name in getattr(content, table):
            if not plain(name):
                yield (table, name), "its id is empty; give it one"
            elif plain(name) in taken:
                yield (table, name), f"a map would take it for `{taken[plain(name)]}`; rename it"
            taken[plain(name)] = name


def _of_texts(content: RealmContent) -> Problems:
    for table in ("places", "peoples", "roles"):
        for name, entry in getattr(content, table).items():
            if {"{", "}"} & set(entry.text.replace("{name}", "")):
                yield (table, name, "text"), "only `{name}` may stand in braces; remove any other"


def _of_places(content: RealmContent) -> Problems:
    for name, place in content.places.items():
        yield from _known(("places", name, "holds"), place.holds, content.encounters)
        if len(place.holds) not in (0, CODES):
            yield (
                ("places", name, "holds"),
                f"it needs {CODES} entries, or none; add or remove some",
            )
        if place.stronghold and place.kind in (PlaceKind.BARRIER, PlaceKind.TUNNEL):
            yield ("places", name, "kind"), f"a stronghold cannot be a {place.kind}; write `site`"
    kinds = [place.kind for place in content.places.values()]
    if kinds[0] is not PlaceKind.WILD:
        yield (
            ("places",),
            "the first fills unpainted squares, so it must be `wild`; change its `kind` back",
        )
    if kinds.count(PlaceKind.TUNNEL) != 1:
        yield (
            ("places",),
            "exactly one must be of the kind `tunnel`; change the `kind` of the others",
        )
    if len(kinds) > len(ascii_letters):
        yield ("places",), f"there can be at most {len(ascii_letters)}; remove some"


def _of_lords(content: RealmContent) -> Problems:
    for name, gait in content.gaits.items():
        yield from _known(("gaits", name, "favours"), [gait.favours], content.places)
        yield from _known(("gaits", name, "toil"), gait.toil, content.places)
        if not (gait.mounted or gait.on_foot):
            yield ("gaits", name), "it has no pace; add `mounted` or `on_foot`"
    kindreds: dict[KeyPath, Kindred] = {
        ("peoples", name): it for name, it in content.peoples.items()
    }
    kindreds |= {("roles", name): it for name, it in content.roles.items()}
    for keys, kindred in kindreds.items():
        yield from _known((*keys, "gait"), [kindred.gait], content.gaits)
    for name, people in content.peoples.items():
        if not (people.riders or people.foot):
            yield ("peoples", name), "it has no soldiers; add `riders` or `foot`"


def _of_numbers(content: RealmContent) -> Problems:
    if content.day.dawn >= content.day.nightfall:
        yield ("day", "nightfall"), "it must come after dawn; give a later hour"
    if content.battle.least_roll > content.battle.most_roll:
        yield ("battle", "most_roll"), "it must be no less than `least_roll`; raise it"


def _of_castles(content: RealmContent) -> Problems:
    for building, it in content.buildings.items():
        if it.first > it.cap:
            yield ("buildings", building, "first"), "it must be no more than `cap`; lower it"
    if not content.buildings[Building.CITADEL].first:
        yield ("buildings", Building.CITADEL, "first"), "a castle needs one; give at least 1"
    for name in (it for it in content.troops if it in [*Good]):
        yield ("troops", name), "that is the id of a good; rename it"
    if content.bonds.dues > content.bonds.highest_dues:
        yield ("bonds", "dues"), "it must be no more than `highest_dues`; lower it"
    for name, kind in content.state_buildings.items():
        if kind.good not in PRODUCERS:
            yield ("state_buildings", name, "good"), f"no castle yields {kind.good}; name another"
    yield from _known(("steward", "troops"), content.steward.troops, content.troops)
    yield from _known(("tavern", "terrains"), content.tavern.terrains, content.places)
    yield from _known(("tavern", "traits"), content.tavern.traits.values(), [*map(str, Trait)])


def _of_research(content: RealmContent) -> Problems:
    for name, technology in content.research.items():
        keys, before = ("research", name, "after"), [name]
        yield from _known(keys, filter(None, [technology.after]), content.research)
        while (after := content.research[before[-1]].after) in content.research.keys() - {*before}:
            before.append(after)
        if after == name:
            yield keys, "it would have to come after itself; clear one `after`"
        if technology.library > content.top_levels[Building.LIBRARY]:
            yield ("research", name, "library"), "no Library can reach that level; lower it"


def _known(keys: KeyPath, names: Iterable[str], table: Iterable[str]) -> Problems:
    yield from ((keys, unknown(name, table)) for name in names if name not in table)
