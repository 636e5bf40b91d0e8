"""Which music a mission calls for, from what the crown has seen."""

from dataclasses import dataclass

from game.audio.jukebox import DEFEAT, PLAY, VICTORY
from game.audio.table import Music
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.queries.survey import SeenUnit, Survey

_ENDINGS = {Outcome.VICTORY: VICTORY, Outcome.DEFEAT: DEFEAT}


@dataclass
class Theme:
    music: Music
    bosses: dict[int, str]
    """The art of each boss on the field, by id, in the order of their coming.

    It belongs to the chronicle, which saves it and removes those that fall.
    """

    def watch(self, survey: Survey) -> list[SeenUnit]:
        """Returns the bosses that have just come onto the field."""
        arrivals = [boss for boss in survey.bosses if boss.id not in self.bosses]
        self.bosses |= {boss.id: boss.type.art for boss in arrivals}
        return arrivals

    def wanted(self, outcome: Outcome) -> str:
        music = self.music
        pieces = (music.bosses.get(art, music.other_bosses) for art in self.bosses.values())
        return _ENDINGS.get(outcome) or next(pieces, PLAY)
