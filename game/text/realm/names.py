"""What a realm's lords, places, items and directions are called."""

import math
from collections.abc import Iterable

from game.content.realm.catalogue import Encounter, Trait
from game.content.realm.level import HEADINGS, Square
from game.rules.realm.land.squares import name_of
from game.rules.realm.queries.chart import Standing
from game.rules.realm.state import Realm
from game.text import _, mark, ngettext
from game.text.figures import listed, number

_DIRECTIONS = (
    mark("north"),
    mark("north-east"),
    mark("east"),
    mark("south-east"),
    mark("south"),
    mark("south-west"),
    mark("west"),
    mark("north-west"),
)
# Translators: the points of the compass from north, clockwise, as on its card.
_POINTS = mark("N NE E SE S SW W NW")
_TRAITS = {
    Trait.GOOD: mark("good"),
    Trait.EVIL: mark("evil"),
    Trait.STRONG: mark("strong"),
    Trait.WEAK: mark("weak"),
    Trait.FORCEFUL: mark("forceful"),
    Trait.RETICENT: mark("reticent"),
    Trait.GENEROUS: mark("generous"),
    Trait.GREEDY: mark("greedy"),
    Trait.STUBBORN: mark("stubborn"),
    Trait.FAWNING: mark("fawning"),
    Trait.BRAVE: mark("brave"),
    Trait.COWARDLY: mark("cowardly"),
    Trait.SWIFT: mark("swift"),
    Trait.SLOW: mark("slow"),
    Trait.LOYAL: mark("loyal"),
    Trait.TREACHEROUS: mark("treacherous"),
}
STANDINGS = {
    Standing.OWN: mark("Yours to command"),
    Standing.ALLIED: mark("Of your fellowship"),
    Standing.FREE: mark("Sworn to neither side"),
    Standing.ENEMY: mark("On the Queen's side"),
}
_FRACTIONS = "", "¼", "½", "¾"


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def square_name(realm: Realm, at: Square) -> str:
    return "".join(_(part).strip("-") for part in name_of(realm.content.naming, at))


def place_name(realm: Realm, at: Square) -> str:
    if not realm.level.place_at(at):
        return _("solid rock") if at.below else _("the edge of the world")
    return _(realm.place_at(at).text).replace("{name}", square_name(realm, at))


def short_name(realm: Realm, lord: int) -> str:
    it = realm.lords[lord]
    name = it.champion.name if it.champion else realm.level.lords[lord - 1].name
    return _(name) or square_name(realm, it.home)


def lord_name(realm: Realm, lord: int) -> str:
    kindred = realm.content.kindred(realm.lords[lord].people, realm.lords[lord].role)
    return _(kindred.text).replace("{name}", short_name(realm, lord))


def item_name(realm: Realm, item: int) -> str:
    if artefact := realm.items[item].artefact:
        return _(realm.content.artefacts[artefact].name)
    return _("{name}'s Blade").format(name=short_name(realm, realm.items[item].owner))


def item_noun(realm: Realm, item: int) -> str:
    """An item's name for the middle of a sentence, with a lower-case article."""
    name = item_name(realm, item)
    return f"the {name[4:]}" if name.startswith("The ") else name


def item_about(realm: Realm, item: int) -> str:
    if artefact := realm.content.artefacts.get(realm.items[item].artefact):
        return f"{_(artefact.description)} {_('Its bearer is more persuasive.')}"
    return _("Its bearer always strikes, and is hard to kill. Once, it restores energy.")


def encounter_about(met: Encounter) -> str:
    return _(met.description) or _("They kill up to {men} soldiers.").format(men=met.kills)


def direction(heading: int) -> str:
    return _(_DIRECTIONS[heading])


def compass_point(heading: int) -> str:
    return _(_POINTS).split()[heading]


def whereabouts(realm: Realm, at: Square) -> str:
    """Describes a possibly unseen square by its region, and its bearing from the home gate."""
    start = realm.level.home_gate
    region, squares = realm.level.region_at(at), start.steps_to(at)
    turn = math.atan2(at.x - start.x, start.y - at.y) / math.tau
    way = ngettext(
        "{count} square {direction} of the home gate",
        "{count} squares {direction} of the home gate",
        squares,
    ).format(count=squares, direction=direction(round(turn * len(HEADINGS)) % len(HEADINGS)))
    notes = filter(None, [_(region.name) if region else "", way * bool(squares)])
    return ", ".join([place_name(realm, at), *notes])


def traits(some: Iterable[Trait]) -> str:
    return listed(_(_TRAITS[it]) for it in some)


def hours(quarters: int) -> str:
    whole, part = divmod(quarters, 4)
    return _("{hours} h").format(hours=f"{whole if whole or not part else ''}{_FRACTIONS[part]}")


def soldiers(men: int, *, riders: bool) -> str:
    if not men:
        return _("no army")
    words = ngettext("{count} rider", "{count} riders", men)
    words = words if riders else ngettext("{count} warrior", "{count} warriors", men)
    return words.format(count=number(men))


def chance(share: float) -> str:
    """A chance as a percentage, which is never rounded to 0% or 100%."""
    percent = round(share * 100) if share in (0, 1) else min(max(round(share * 100), 1), 99)
    return _("{amount}%").format(amount=percent)
