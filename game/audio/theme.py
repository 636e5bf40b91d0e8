"""Which music a mission calls for, from its script and from what the crown has seen."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from game.audio.jukebox import DEFEAT, PLAY, VICTORY
from game.audio.table import Music
from game.content.definitions.units import UnitType
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.queries.survey import SeenUnit, Survey

_ENDINGS = {Outcome.VICTORY: VICTORY, Outcome.DEFEAT: DEFEAT}


@dataclass
class Theme:
    music: Music
    can_play: Callable[[str], bool]
    units: Mapping[str, UnitType]
    of_the_level: str
    bosses: dict[int, str]
    """The kind of each boss on the field, by id, in the order of their coming.

    It belongs to the chronicle, which saves it and removes those that fall.
    """

    def watch(self, survey: Survey) -> list[SeenUnit]:
        """Returns the bosses that have just come onto the field."""
        arrivals = [boss for boss in survey.bosses if boss.id not in self.bosses]
        self.bosses |= {boss.id: boss.kind for boss in arrivals}
        return arrivals

    def wanted(self, outcome: Outcome, scripted: str = "") -> str:
        """Music that is not there, as when a save's mod has gone, gives way to the next choice."""
        choices = scripted, *self._of_bosses(), self.of_the_level
        return _ENDINGS.get(outcome) or next((it for it in choices if self.can_play(it)), PLAY)

    def _of_bosses(self) -> Iterator[str]:
        for kind in self.bosses.values():
            if boss := self.units.get(kind):
                yield from (boss.music, self.music.bosses.get(boss.art, ""))
            yield self.music.other_bosses
