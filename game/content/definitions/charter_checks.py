"""What can be wrong with a charter."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.content.catalogue import Content
from game.content.definitions.ability_checks import References, ability_references
from game.content.definitions.charters import Charter
from game.content.definitions.effects import When
from game.content.definitions.modifiers import Group
from game.content.definitions.units import CALLINGS
from game.content.yaml_file import Problems

_BUILT = Group.BUILDINGS, Group.HOLDINGS
_BEARERS = Group.HEROES, Group.FOLLOWERS, Group.CARRIERS, Group.VILLAGERS, *_BUILT
_FOR_BUILDINGS = When.HIT, When.HURT, When.KILL, When.DEATH, When.BELOW


def charter_references(content: Content) -> References:
    own = [it for it in (*content.units, *content.buildings) if not content.is_hostile(it)]
    buildings = [it for it in own if it in content.buildings]
    offers = dict.fromkeys([str(Group.SPELLS), *buildings, *content.spells])
    needs = offers | {str(Group.HOLDINGS): None}
    bearers = dict.fromkeys([*map(str, _BEARERS), *own])
    counted = dict.fromkeys([str(Group.HEROES), *own])
    for name, it in content.charters.items():
        at = "charters", name
        yield from (((*at, "needs"), each, needs) for each in it.needs)
        yield from (((*at, "forbids"), each, offers) for each in it.forbids)
        yield from (((*at, "excludes"), each, content.charters) for each in it.excludes)
        yield from (((*at, "of"), each, bearers) for each in it.of)
        if it.upkeep:
            yield from (((*at, "upkeep", "per"), each, counted) for each in it.upkeep.per)
        if it.brings:
            yield (*at, "brings", "fortune"), it.brings.fortune, content.fortunes


def without_lost_charters(content: Content, is_removed: Callable[[str], object]) -> Content:
    """Drop the charters that name something which a mod has removed."""

    def kept(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(it for it in names if it in content.charters or not is_removed(it))

    charters = {
        key: replace(it, excludes=kept(it.excludes)) for key, it in content.charters.items()
    }
    content = replace(content, charters=charters)
    used = *charter_references(content), *ability_references(content)
    dangling = (at for at, name, known in used if name not in known and is_removed(name))
    lost = {at[1] for at in dangling if at[0] == "charters"}
    charters = {
        key: replace(it, excludes=tuple(each for each in it.excludes if each not in lost))
        for key, it in charters.items()
        if key not in lost
    }
    return replace(content, charters=charters)


def charter_problems(content: Content) -> Problems:
    for name, charter in content.charters.items():
        yield from ((("charters", name), words) for words in _faults(content, charter))


def _faults(content: Content, charter: Charter) -> Iterator[str]:
    if bool(charter.of) != bool(charter.triggers):
        yield "`of` says who gains its `triggers`; give both or neither"
    if any(it in _BUILT or it in content.buildings for it in charter.of):
        for when in (it.when for it in charter.triggers if it.when not in _FOR_BUILDINGS):
            yield (
                f"a charter cannot give a building `{when}`; "
                f"choose from: {', '.join(_FOR_BUILDINGS)}"
            )
    for each in charter.character.callings if charter.character else ():
        if each not in CALLINGS:
            yield f"`{each}` is open to every hero already; give it points in `likes` instead"
    summoned = (it.summons for each in charter.triggers for it in each.effects)
    for unit in (it.unit for it in summoned if it and content.is_hostile(it.unit)):
        yield f"it must summon a follower, to be on the crown's side, not `{unit}`; name another"
    if both := set(charter.needs) & set(charter.forbids) - {Group.SPELLS}:
        yield f"it both needs and forbids `{min(both)}`; remove one"
