"""Finds the layers of a map that the script's steps show and hide."""

from collections.abc import Iterable
from dataclasses import replace
from unicodedata import normalize

from game import limits
from game.content.levels.mission import Mission
from game.content.levels.report import Report
from game.content.names import suggestion
from game.content.script.references import Names, references
from game.content.yaml_file import KeyPath, Problems
from game.tiled.model import ImageLayer, Layer, Lineage, MapObject, ObjectLayer, TiledMap


class Switches:
    def __init__(self, tiled: TiledMap, mission: Mission) -> None:
        self._tiled, self._script = tiled, mission.script
        self._named: dict[str, list[Lineage]] = {}
        for lineage in tiled.lineages:
            self._named.setdefault(_name(lineage), []).append(lineage)
        self._uses: dict[str, list[KeyPath]] = {}
        for keys, sort, name in references(mission):
            if sort is Names.LAYER:
                self._uses.setdefault(name, []).append(keys)
        sound = [it for it in self._uses if len(self._named.get(it, ())) == 1]
        self.names = tuple(sound[: limits.SWITCHED_LAYERS])
        self._bits = {name: 1 << place for place, name in enumerate(self.names)}
        self.start = sum(
            bit
            for name, bit in self._bits.items()
            if self._named[name][0][-1][1] and self._is_seen_inside(self._named[name][0][:-1])
        )

    def needs(self, layer: Layer) -> int:
        """The bits of the layer itself and of the groups that it is in."""
        ends = range(1, len(layer.lineage) + 1) if self.names else ()
        return sum(self._bits.get(_name(layer.lineage[:end]), 0) for end in ends)

    def all_on(self) -> TiledMap:
        """The map as it looks with every switch on."""
        return replace(self._tiled, layers=tuple(map(self._turned_on, self._tiled.layers)))

    def problems(self) -> Problems:
        shown, hidden = (set(self._script.named_by(it)) for it in ("show_layer", "hide_layer"))
        for name, (keys, *others) in self._uses.items():
            if name not in self._named:
                fix = suggestion(name, filter(None, self._named))
                words = f"no layer or group is named `{name[:80]}`; {fix}"
                yield from ((it, words) for it in (keys, *others))
            elif len(self._named[name]) > 1:
                cause = f"{len(self._named[name])} layers are named `{name}`"
                yield keys, f"{cause}; rename all but one, or put them in a group and name that"
            elif name in self._bits:
                is_on = bool(self.start & self._bits[name])
                if words := self._fault(
                    name, is_on, is_turned=name in (hidden if is_on else shown)
                ):
                    yield keys, words
        for keys, *_ in list(self._uses.values())[limits.SWITCHED_LAYERS :][:1]:
            most = f"a level may show and hide {limits.SWITCHED_LAYERS} layers"
            yield keys, f"{most}; put those that change together in a group, and name that"

    def warn_of_fixtures(self, things: Iterable[MapObject], report: Report) -> None:
        """Warn of those `things` that look as if they came and went with their layer."""
        handled = {*self._script.held_back, *self._script.named_by("remove")}
        fixed = {id(it) for it in things if normalize("NFC", it.name.strip()) not in handled}
        for layer in self._tiled.layers:
            objects = layer.objects if isinstance(layer, ObjectLayer) and self.needs(layer) else ()
            for thing in (it for it in objects if id(it) in fixed):
                cause = (
                    "it is there whether or not its layer is shown, as only scenery follows that"
                )
                fix = "give it a name for `place` or `remove`, or move it to another layer"
                report.warn(f"{cause}; {fix}", thing)

    def _fault(self, name: str, is_on: bool, *, is_turned: bool) -> str:
        parts = [it for it in self._tiled.layers if self.needs(it) & self._bits[name]]
        if image := next((it for it in parts if isinstance(it, ImageLayer)), None):
            cause = f"`{image.name}` is an image layer, and land changes tile by tile"
            return f"{cause}; paint it with tiles, or place it as a tile object"
        if is_turned:
            return ""
        if is_on:
            return f"`{name}` is shown from the start; hide the layer in Tiled, so that it waits"
        return f"`{name}` is hidden from the start; make the layer visible in Tiled"

    def _is_seen_inside(self, lineage: Lineage) -> bool:
        """Whether all of a lineage is visible that lies inside its innermost switch."""
        while lineage and _name(lineage) not in self._bits:
            if not lineage[-1][1]:
                return False
            lineage = lineage[:-1]
        return True

    def _turned_on(self, layer: Layer) -> Layer:
        if layer.visible or not self.needs(layer) or not self._is_seen_inside(layer.lineage):
            return layer
        if not isinstance(layer, ObjectLayer):
            return replace(layer, visible=True)
        objects, drawn = (
            tuple(replace(it, visible=not it.is_hidden_itself) for it in things)
            for things in (layer.objects, layer.drawn)
        )
        return replace(layer, visible=True, objects=objects, drawn=drawn)


def _name(lineage: Lineage) -> str:
    return normalize("NFC", lineage[-1][0].strip())
