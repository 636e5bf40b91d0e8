"""How buildings, spells and research depend on each other, with granted words worked out."""

from collections import defaultdict
from collections.abc import Mapping

from game.content.definitions.prerequisites import Unlockable
from game.content.definitions.source import Source


class Unlocks:
    def __init__(self, entries: Mapping[Source, Unlockable]) -> None:
        self.entries = entries
        ids = {source.id for source in entries}
        self._meanings: dict[str, list[Source]] = defaultdict(list)
        self._granters: dict[str, list[Source]] = defaultdict(list)
        self._rivals: dict[Source, dict[Source, None]] = defaultdict(dict)
        for source, it in entries.items():
            self._meanings[source.id].append(source)
            for word in it.grants:
                (self._granters if word in ids else self._meanings)[word].append(source)
        for source, it in entries.items():
            for rival in (each for word in it.excludes for each in self._meanings[word]):
                self._rivals[source][rival] = self._rivals[rival][source] = None

    def needs_of(self, wanted: Source) -> list[list[Source]]:
        """What it requires. One of each inner list is enough."""
        needs = [self._meanings[word] for word in self.entries[wanted].requires]
        return [any_of for any_of in (*needs, self._granters[wanted.id]) if any_of]

    def rivals_of(self, wanted: Source) -> list[Source]:
        """What it excludes or is excluded by. That includes itself, if it names its own id."""
        named = wanted.id in self.entries[wanted].excludes
        return [it for it in self._rivals[wanted] if it != wanted or named]
