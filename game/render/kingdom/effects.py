"""What fighting and building leave for a while: bursts, sparks, dust, corpses and ruins.

They age by game time, so they stop with a pause. Dust and the crown's spells, which a paused
player can cause, go by the clock.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.content.catalogue import Content
from game.content.definitions.effects import Effect
from game.content.definitions.source import Source
from game.content.definitions.units import UnitType
from game.content.geometry import Point, Rect
from game.content.levels.level import FindKind
from game.render.gl.sketch import ON_THE_GROUND
from game.render.kingdom import smoke, spectacles, spell_effects
from game.render.kingdom.buildings import sized_clip
from game.render.kingdom.figures import Figures
from game.render.kingdom.gait import FLYING_HEIGHT
from game.render.kingdom.stage import Stage
from game.render.kingdom.status_looks import show_auras
from game.render.palette import WHITE, Rgb, faded
from game.rules.kingdom.events import Event, EventKind
from game.rules.kingdom.queries.survey import Survey

# In ticks.
_FALL, _CORPSE, _RUIN, _GLITTER = 3.5, 50, 300, 5
_BURST = 3.5
_STALE_DUST = 10  # Dust that no frame has shown by then is dropped.
_DUST_SECONDS, _SPELL_SECONDS = 1.2, 0.9
_DUSTY = (
    EventKind.BUILT,
    EventKind.SPRANG_UP,
    EventKind.UPGRADED,
    EventKind.DEMOLISHED,
    EventKind.BUILDING_FELL,
    EventKind.LAIR_DESTROYED,
)
_COIN_SECONDS = 0.9
_COINS = {
    EventKind.BOUGHT: 2,
    EventKind.LOOTED: 3,
    EventKind.TILL_EMPTIED: 3,
    EventKind.TILL_BLESSED: 4,
    EventKind.CARAVAN_PAID: 6,
    EventKind.TAXES_DELIVERED: 7,
    EventKind.BOUNTY_WON: 9,
}
_SCORCHED = 170, 130, 105
_CHEST_HEIGHT = 0.65
_CORPSE_SHADE, _CORPSE_FADE = 110, 0.45

_Shows = list[tuple[float, Callable[[Stage, float], None]]]
"""Each with how long it lasts."""


@dataclass(frozen=True)
class _Effect:
    at: Point
    tick: int
    ticks: float
    show: Callable[[Stage, float], None]
    """Takes its age, from 0 to 1. That is negative while the tick of its cause plays."""


@dataclass
class _Flourish:
    at: Point
    tick: int
    seconds: float
    show: Callable[[Stage, float], None]
    first_shown: float | None = None


class Effects:
    def __init__(self, content: Content, figures: Figures) -> None:
        self._content = content
        self._figures = figures
        self._effects: list[_Effect] = []
        self._flourishes: list[_Flourish] = []
        self._markers: list[tuple[str, Point]] = []
        self._auras: list[tuple[int, Point, tuple[Effect, ...]]] = []

    def update(self, survey: Survey, events: Sequence[Event]) -> None:
        """Call this before the figures forget the dead."""
        tick = survey.tick
        self._effects = [each for each in self._effects if 0 <= tick - each.tick <= each.ticks]
        self._markers = [("grave", at) for at in survey.graves]
        self._markers += [(kind, at) for kind, at in survey.finds if kind is not FindKind.TREASURE]
        self._auras = [(it.id, it.at, it.auras) for it in survey.units.values() if it.auras]
        self._auras += [
            (it.id, it.footprint.centre, it.auras) for it in survey.buildings.values() if it.auras
        ]
        self._flourishes = [
            each
            for each in self._flourishes
            if each.first_shown is not None or tick - each.tick <= _STALE_DUST
        ]
        for event in events:
            if event.at and event.kind is not EventKind.HIT:
                flourishes = self._flourishes_of(event, event.at)
                self._flourishes += [_Flourish(event.at, tick, *each) for each in flourishes]
                effects = self._effects_of(event, event.at)
                self._effects += [_Effect(event.at, tick, ticks, show) for ticks, show in effects]

    def show(self, stage: Stage) -> None:
        for effect in self._effects:
            age = (stage.now - effect.tick) / effect.ticks
            if age < 1 and stage.shows(effect.at, 5):
                effect.show(stage, age)
        self._show_auras(stage)
        for name, at in self._markers:
            if stage.shows(at, 3):
                stage.world.add(stage.atlas.clip("props", name).start, at, sort_bias=-0.3)
        for each in tuple(self._flourishes):
            if each.first_shown is None:
                each.first_shown = stage.seconds
            age = (stage.seconds - each.first_shown) / each.seconds
            if not 0 <= age < 1:
                self._flourishes.remove(each)
            elif stage.shows(each.at, 16):
                each.show(stage, age)

    def _show_auras(self, stage: Stage) -> None:
        for bearer, at, auras in () if stage.far else self._auras:
            if stage.shows(at, max(it.radius for it in auras)):
                centre = self._figures.position(bearer, stage.fraction) or at
                show_auras(stage, self._content, auras, centre)

    def _flourishes_of(self, event: Event, at: Point) -> _Shows:
        building = self._content.buildings.get(event.subject)
        if building and event.kind in _DUSTY:
            return [(_DUST_SECONDS, partial(_show_dust, Rect.around(at, building.size)))]
        if event.amount and event.kind in _COINS:
            return [(_COIN_SECONDS, partial(_show_coins, at, _COINS[event.kind]))]
        if event.kind is not EventKind.SPELL_CAST:
            return []
        spell = self._content.spells[event.subject]
        is_trap = spell.lingers and spell.lingers.springs
        bursts = [] if is_trap else self._bursts(at, spell.effects, is_spell=True)
        if spell.spectacle:
            # One that lingers is shown with its ring.
            once = [(spectacles.SECONDS, partial(spectacles.show_cast, spell, at))]
            return bursts + once * bool(is_trap or not spell.lingers)
        if is_trap:
            return []
        bolts = spell_effects.bolts_of(spell.effect, at)
        flashes = ((_SPELL_SECONDS / 2, partial(spell_effects.show_bolt, it)) for it in bolts)
        return [*bursts, *flashes]

    def _bursts(
        self, at: Point, effects: Sequence[Effect], *, burns: bool = False, is_spell: bool = False
    ) -> _Shows:
        """One for the first effect, and one for each other that covers an area."""
        shown = (it for it in effects if it.radius or it is effects[0])
        show = partial(spell_effects.show_burst, self._content, at, burns=burns, is_spell=is_spell)
        return [(_SPELL_SECONDS if is_spell else _BURST, partial(show, it)) for it in shown]

    def _effects_of(self, event: Event, at: Point) -> _Shows:
        unit = self._content.units.get(event.subject)
        building = self._content.buildings.get(event.subject)
        match event.kind:
            case EventKind.DIED if unit:
                clip = f"death_{self._figures.facing(event.entity)}"
                return [(_CORPSE, partial(_show_corpse, at, unit, clip))]
            case EventKind.SKILL_USED:
                skill = self._content.skills[event.subject]
                return self._bursts(at, skill.effects, burns=skill.burns)
            case EventKind.SPELL_WORKED if spell := self._content.spells.get(event.subject):
                bolts = spell_effects.bolts_of(spell.effect, at)
                flashes: _Shows = [(_BURST, partial(spell_effects.show_bolt, it)) for it in bolts]
                return self._bursts(at, spell.effects[:1]) + flashes
            case EventKind.BOLT_STRUCK:
                return [(_BURST, partial(spell_effects.show_bolt, at))]
            case EventKind.TRIGGERED:
                abilities = self._content.abilities[Source(event.name, event.subject)]
                return self._bursts(at, abilities.trigger(event.amount).effects)
            case EventKind.SUMMONED | EventKind.ROSE_AGAIN | EventKind.RESURRECTED:
                return [(_GLITTER, partial(_show_sparks, at, 0.9, 6))]
            case EventKind.LEVEL_GAINED | EventKind.WARD_SPENT | EventKind.BOUNTY_WON:
                return [(_GLITTER, partial(_show_sparks, at, 1.3, 9))]
            case EventKind.BUILDING_FELL | EventKind.LAIR_DESTROYED if building:
                area = Rect.around(at, building.size)
                tint = _SCORCHED if building.lair else WHITE
                return [(_RUIN, partial(_show_ruin, area, tint))]
        return []


def _show_corpse(at: Point, unit: UnitType, clip: str, stage: Stage, age: float) -> None:
    frames, fallen = stage.atlas.clip(unit.art, clip), max(age, 0) * _CORPSE / _FALL
    frame = frames[min(int(fallen * len(frames)), len(frames) - 1)]
    settled = min(max(fallen - 1, 0), 1)  # Then it is dark and faint, and no one takes it as alive.
    shade = 255 - int(_CORPSE_SHADE * settled)
    tint = faded((shade, shade, shade), min((1 - age) * 3, 1 - _CORPSE_FADE * settled))
    scale, down = unit.scale * stage.stature, min(fallen, 1)
    lift = FLYING_HEIGHT * unit.flies * stage.stature * (1 - down**2)
    bias = ON_THE_GROUND - 3 if settled else -0.5 * down
    stage.world.add(frame, at, scale=scale, tint=tint, lift=lift, sort_bias=bias)


def _show_coins(at: Point, count: int, stage: Stage, age: float) -> None:
    if not (stage.far or stage.plain):
        smoke.coins(stage, at, count, age)


def _show_dust(area: Rect, stage: Stage, age: float) -> None:
    smoke.dust(stage, area.centre, area.width / 2, age)


def _show_ruin(area: Rect, colour: Rgb, stage: Stage, age: float) -> None:
    frames, scale = sized_clip(stage.atlas, "ruin", area)
    tint = faded(colour, (1 - age) * 4)
    stage.world.add(frames[0], area.centre, scale=scale, tint=tint, sort_bias=ON_THE_GROUND - 9)
    if age < 0.5:
        smoke.plume(stage, area.centre, 0.2, seed=area.x, sooty=True, opacity=1 - 2 * age)


def _show_sparks(at: Point, radius: float, count: int, stage: Stage, age: float) -> None:
    if age > 0 and not stage.far:
        smoke.sparkle(stage, (at[0], at[1] - _CHEST_HEIGHT), radius, age, count=count)
