"""Turns what the crown can see, and what it is told, into cues. It is never shown the kingdom."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from game.audio.library import Library
from game.audio.mixer import Cue
from game.audio.table import Table
from game.content.catalogue import Content
from game.content.definitions.modifiers import DamageKind
from game.content.definitions.source import Source
from game.content.definitions.units import Role, UnitType
from game.content.geometry import Point
from game.rules.kingdom.ai.pursuits.rule import Mood
from game.rules.kingdom.commands import Command
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.queries.survey import SeenUnit, Survey
from game.storage.recording import COMMANDS

SPEECH = "speech"
"""The lane of a dialogue's voices."""
_ORDER_NAMES = {kind: name for name, kind in COMMANDS.items()}
_FIGHTING = EventKind.HIT, EventKind.SKILL_USED, EventKind.TRIGGERED


def effect(sound: str, at: Point | None = None) -> Cue:
    """A sound's folder names its lane."""
    return Cue(sound, sound.partition("/")[0], at)


@dataclass(frozen=True)
class Cues:
    table: Table
    library: Library
    content: Content

    def of_event(self, event: Event) -> Cue | None:
        if event.rival and event.kind not in _FIGHTING:
            return None  # a rival's gains and losses are no alarm and no reward
        if event.kind is EventKind.SPOKE:
            return None  # a line may have to wait its turn, and is heard when it is shown
        if event.kind is EventKind.DIED:
            return self._death(self.content.units[event.subject], event.at)
        if event.kind is EventKind.TACTICS_CHANGED and self.content.units[event.subject].boss:
            return self._call(self.content.units[event.subject], event.at)
        if own := self._own_sound(event):
            return own
        if not (sound := self._particular(event) or self.table.events.get(event.kind)):
            return None
        is_the_crowns = event.kind is EventKind.SPELL_CAST
        return Cue(sound, "spells", event.at) if is_the_crowns else effect(sound, event.at)

    def of_doings(self, survey: Survey, since: int) -> Iterator[Cue]:
        """Shots and hammer strokes after a tick, of which the rules tell nothing."""
        for shot in survey.shots:
            if shot.shot_at > since:
                sound = self.table.shots.get(shot.art, f"battle/{shot.art}")
                yield effect(sound, shot.end)  # its start may be under the fog
        for unit in survey.units.values():
            if unit.type.role is Role.WORKER and unit.acted_at > since:
                yield effect(self.table.work, unit.at)

    def of_order(self, command: Command) -> Cue | None:
        sound = self.table.orders.get(_ORDER_NAMES[type(command)])
        return effect(sound) if sound else None

    def of_unit(self, unit: SeenUnit, mood: Mood = Mood.READY) -> Cue:
        """Its answer to a click."""
        return self._call(unit.type, unit.at, mood)

    def of_line(self, voices: Iterable[str], unit: UnitType | None) -> Cue:
        """What is heard as a line is shown: the first of these voices, the unit's, or a chime."""
        sound = self._first([sound for it in voices if it for sound in (*_calls(it), it)])
        sound = sound or (self._call(unit, None).sound if unit else "")
        return Cue(sound, SPEECH) if sound else effect(self.table.events[EventKind.SPOKE])

    def _own_sound(self, event: Event) -> Cue | None:
        """The `sound` that a skill, a spell or a step names, if it is there."""
        match event.kind:
            case EventKind.SKILL_USED:
                sound, lane = self.content.skills[event.subject].sound, "magic"
            case EventKind.SPELL_CAST:
                sound, lane = self.content.spells[event.subject].sound, "spells"
            case EventKind.SOUND:
                sound, lane = event.name, "story"
            case _:
                return None
        return Cue(sound, lane, event.at) if self.library.takes(sound) else None

    def _particular(self, event: Event) -> str | None:
        table, content, subject = self.table, self.content, event.subject
        match event.kind:
            case EventKind.HIT if subject in content.units:
                return table.hits.get(content.units[subject].art)
            case EventKind.HIT:
                return table.building_hit
            case EventKind.BOUGHT:
                return table.purchases.get(content.items[subject].art)
            case EventKind.SKILL_USED:
                return table.skills.get(content.skills[subject].art)
            case EventKind.SPELL_CAST:
                return table.spells.get(content.spells[subject].art)
            case EventKind.TRIGGERED:
                return self._area(Source(event.name, subject), event.amount)
        return None

    def _area(self, source: Source, number: int) -> str | None:
        areas, trigger = self.table.areas, self.content.abilities[source].trigger(number)
        effects = [it for it in trigger.effects if it.radius]
        if blow := next((it for it in effects if it.does_damage), None):
            return areas.damage[blow.damage or self._usual_damage(source)]
        if any(map(self.content.harms, effects)):
            return areas.harm
        return areas.healing if any(it.heals for it in effects) else None

    def _usual_damage(self, source: Source) -> DamageKind:
        """That of a unit's or a building's weapon. An item or a status may be anyone's."""
        is_armed = source.table in ("units", "buildings")
        weapon = getattr(self.content, source.table)[source.id].weapon if is_armed else None
        return weapon.damage if weapon else DamageKind.STEEL

    def _call(self, unit: UnitType, at: Point | None, mood: Mood = Mood.READY) -> Cue:
        voice, sound = self._voiced(unit, lambda it: _calls(it, mood) + [it] * (it == unit.voice))
        friendly = "answers" if unit.role is Role.HERO else "townsfolk"
        return Cue(sound, _hostile_lane(unit) or friendly, at, voice)

    def _death(self, unit: UnitType, at: Point | None) -> Cue:
        voice, sound = self._voiced(unit, lambda it: [f"deaths/{it}"])
        lane = _hostile_lane(unit) or "losses"
        if unit.boss:  # it must be heard even if the boss has only just roared
            return Cue(sound, "alarms", at)
        # Summoned guards fall all the time, and are no loss to call the player away for.
        return Cue(sound, "monsters" if unit.role is Role.FOLLOWER else lane, at, voice)

    def _voiced(self, unit: UnitType, sounds_of: Callable[[str], list[str]]) -> tuple[str, str]:
        """The first voice that has one of these sounds, and that sound."""
        voices = filter(None, [unit.voice, unit.art, self.table.stand_ins[unit.role]])
        found = ((voice, sound) for voice in voices if (sound := self._first(sounds_of(voice))))
        return next(found, ("", ""))

    def _first(self, sounds: list[str]) -> str:
        return next(filter(self.library.takes, sounds), "")


def _calls(voice: str, mood: Mood = Mood.READY) -> list[str]:
    return [f"answers/{voice}_{mood}", f"calls/{voice}", f"answers/{voice}_{Mood.READY}"]


def _hostile_lane(unit: UnitType) -> str:
    return "bosses" if unit.boss else "monsters" if unit.role is Role.MONSTER else ""
