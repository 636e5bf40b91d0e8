"""Merges the base game's `realm/*.yaml` and any mod's into one checked `Lore`."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from string import ascii_letters

from game.content.mods import read_merged, realm_files
from game.content.names import unknown
from game.content.realm.lore import CODES, Kindred, Lore, PlaceKind
from game.content.yaml_file import KeyPath, mistake, validate
from game.errors import InputError

_Mistakes = Iterator[tuple[KeyPath, str]]


def load_lore(mods: Sequence[Path] = ()) -> Lore:
    data, files = read_merged(mods, realm_files)
    lore = validate(Lore, data, files)
    checks = _of_places, _of_lords, _of_numbers
    if problems := [mistake(files, *each) for check in checks for each in check(lore)]:
        raise InputError.of(problems)
    return lore


def _of_places(lore: Lore) -> _Mistakes:
    for name, place in lore.places.items():
        yield from _known(("places", name, "holds"), place.holds, lore.encounters)
        if len(place.holds) not in (0, CODES):
            yield ("places", name, "holds"), f"it needs {CODES} entries, or none"
    kinds = [place.kind for place in lore.places.values()]
    if kinds[0] is not PlaceKind.WILD:
        yield ("places",), "the first fills unpainted squares, so it must be `wild`"
    if kinds.count(PlaceKind.TUNNEL) != 1:
        yield ("places",), "exactly one must be of the kind `tunnel`"
    if len(kinds) > len(ascii_letters):
        yield ("places",), f"there can be at most {len(ascii_letters)}"


def _of_lords(lore: Lore) -> _Mistakes:
    for name, gait in lore.gaits.items():
        yield from _known(("gaits", name, "favours"), [gait.favours], lore.places)
        yield from _known(("gaits", name, "toil"), gait.toil, lore.places)
        if not (gait.mounted or gait.on_foot):
            yield ("gaits", name), "it has no pace; add `mounted` or `on_foot`"
    kindreds: dict[KeyPath, Kindred] = {("peoples", name): it for name, it in lore.peoples.items()}
    kindreds |= {("roles", name): it for name, it in lore.roles.items()}
    for keys, kindred in kindreds.items():
        yield from _known((*keys, "gait"), [kindred.gait], lore.gaits)
    for name, people in lore.peoples.items():
        if not (people.riders or people.foot):
            yield ("peoples", name), "it has no soldiers; add `riders` or `foot`"


def _of_numbers(lore: Lore) -> _Mistakes:
    if lore.day.dawn >= lore.day.nightfall:
        yield ("day", "nightfall"), "it must come after dawn"
    if lore.battle.least_roll > lore.battle.most_roll:
        yield ("battle", "most_roll"), "it must be no less than `least_roll`"


def _known(keys: KeyPath, names: Iterable[str], table: Iterable[str]) -> _Mistakes:
    yield from ((keys, unknown(name, table)) for name in names if name not in table)
