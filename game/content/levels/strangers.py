"""Reports the objects of a map that take no part in the game, since their class is unknown."""

from collections.abc import Collection, Iterable

from game.content.catalogue import Content
from game.content.levels.properties import NOTES
from game.content.levels.report import Report
from game.content.mistakes.sorts import sort_of
from game.content.names import closest, plain
from game.tiled.model import MapObject, Tile, TiledMap

OBJECTS_TILESET = "objects"
"""The tileset that `new` writes, with a tile for each class."""
_MOST_CLASSES, _MOST_IDS = 200, 5


def report_strangers(
    things: Iterable[MapObject],
    classes: Collection[str],
    tiled: TiledMap,
    content: Content,
    report: Report,
) -> list[MapObject]:
    """Report the objects once for each class, and return those that are problems."""
    wrong: dict[str, list[MapObject]] = {}
    doubtful: dict[str, list[MapObject]] = {}
    for thing in things:
        tile, kind = tiled.tiles.get(thing.gid), thing.kind.strip()
        if kind and not (tile and tile.kind == thing.kind and tile.tileset != OBJECTS_TILESET):
            wrong.setdefault(kind, []).append(thing)
        elif not _is_meant_as_it_is(thing, tile):
            doubtful.setdefault(kind, []).append(thing)
    for kind, alike in list(wrong.items())[:_MOST_CLASSES]:
        report.problem(_of_a_class(kind, _others(alike), classes, content), alike[0])
    for kind, alike in list(doubtful.items())[:_MOST_CLASSES]:
        report.warn(_of_a_doubt(kind, alike, classes), alike[0])
    return [it for alike in wrong.values() for it in alike]


def _is_meant_as_it_is(thing: MapObject, tile: Tile | None) -> bool:
    """Whether an object is plainly scenery or a note."""
    if tile:
        return not tile.kind or bool({"art", "terrain"} & set(map(plain, tile.properties)))
    return thing.is_text or plain(thing.name).startswith(NOTES)


def _of_a_class(kind: str, others: str, classes: Collection[str], content: Content) -> str:
    if sort := sort_of(plain(kind), content):
        cause = f"`{plain(kind)}` is {sort}, which cannot be placed{others}"
        return f"{cause}; place a building, a lair, a monster, a hero, a traveller or a marker"
    cause = f"the class `{kind[:80]}` is unknown here{others}"
    if meant := closest(kind, classes, 0.8):
        return f"{cause}; did you mean `{meant}`?"
    fix = "define it in the mod's data, or list the mod that does under `needs` in mod.yaml"
    if meant := closest(kind, classes):
        return f"{cause}; did you mean `{meant}`? If not, {fix}"
    return f"{cause}; use one of the project's templates, {fix}"


def _of_a_doubt(kind: str, alike: list[MapObject], classes: Collection[str]) -> str:
    if kind:
        cause = f"it is only a picture, since its tile's class `{kind[:80]}` is unknown"
        meant = closest(kind, classes, 0.8)
        fix = f"did you mean `{meant}`?" if meant else "if it is scenery, clear the tile's class"
        return f"{cause}{_others(alike)}; {fix}"
    meant = closest(alike[0].name, classes, 1)
    fix = f" to `{meant}`" if meant else ", or start its name with `note`"
    return f"it is ignored, since it has no class{_others(alike)}; set its Class (or Type){fix}"


def _others(alike: list[MapObject]) -> str:
    ids = ", ".join(str(it.id) for it in alike[1 : _MOST_IDS + 1])
    more = len(alike) - 1 - _MOST_IDS
    rest = f" and {more} more" * (more > 0)
    return f" (likewise object{'s' * (len(alike) > 2)} {ids}{rest})" if ids else ""
