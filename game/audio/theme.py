"""Which music a mission calls for, from what the crown has seen."""

from dataclasses import dataclass, field

from game.audio.jukebox import DEFEAT, PLAY, VICTORY
from game.audio.table import Music
from game.rules.kingdom.events import Event, Happening
from game.rules.kingdom.queries.survey import SeenUnit, Survey
from game.rules.kingdom.state import Outcome

_ENDINGS = {Outcome.VICTORY: VICTORY, Outcome.DEFEAT: DEFEAT}


@dataclass
class Theme:
    music: Music
    _bosses: dict[int, tuple[str, float]] = field(default_factory=dict)
    """Those on the field, in the order of their coming: each one's piece, and when it was seen."""

    def watch(self, survey: Survey, events: list[Event], now: float) -> list[SeenUnit]:
        """Returns the bosses that have just come onto the field."""
        music, fallen = self.music, {it.entity for it in events if it.kind is Happening.BOSS_FELL}
        arrivals = [boss for boss in survey.bosses if boss.id not in self._bosses]
        for boss in survey.bosses:
            self._bosses[boss.id] = music.bosses.get(boss.type.art, music.other_bosses), now
        self._bosses = {
            boss: (piece, seen_at)
            for boss, (piece, seen_at) in self._bosses.items()
            if boss not in fallen and now - seen_at <= music.boss_lingers
        }
        return arrivals

    def wanted(self, outcome: Outcome) -> str:
        return _ENDINGS.get(outcome) or next((piece for piece, _ in self._bosses.values()), PLAY)
