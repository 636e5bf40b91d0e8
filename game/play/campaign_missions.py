"""Prepares a campaign's mission: its flags, and the veterans who could come to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path

from game.content.campaigns.campaign import VeteranTerms
from game.content.definitions.units import Role
from game.content.levels.files import Scenario
from game.content.levels.inspection import inspect_level
from game.play.campaign_story import StorySoFar
from game.rules.kingdom.heroes.pasts import Past
from game.rules.kingdom.heroes.veterans import Veteran
from game.storage.journeys import Leg


class Hindrance(Enum):
    CLASS_IS_GONE = auto()
    IS_THERE_ALREADY = auto()


@dataclass(frozen=True)
class Candidate:
    veteran: Veteran
    """As it would come, with its price."""
    hindrance: Hindrance | None
    left_behind: list[str]
    """The ids of what it has or has learnt that cannot come to this mission."""


class Departure:
    """A mission that is about to be played. One that is won starts as it did then."""

    def __init__(self, story: StorySoFar, mission: str, mods: Sequence[Path]) -> None:
        """Raises InputError if its level cannot be played."""
        self._story, self._mission = story.before(mission), mission
        file, terms = story.file, story.campaign.veterans
        scenario = inspect_level(file.maps[mission], [*mods, *filter(None, [file.mod])]).playable()
        self.scenario = scenario.with_flags(self._story.standing.flags)
        self.room = story.campaign.party_for(mission)
        """How many veterans can come."""
        waiting = self._story.veterans if self.room else ()
        self.candidates = [_candidate(it, terms, scenario) for it in waiting if terms]

    def leg(self, party: Iterable[Veteran] = ()) -> Leg:
        file, after = self._story.file, tuple(it.id for it in self._story.victories)
        return Leg(file.key, self._mission, file.record_key(self._mission), after, tuple(party))


def _candidate(veteran: Veteran, terms: VeteranTerms, scenario: Scenario) -> Candidate:
    past, classes = _fitted(veteran, scenario), scenario.content.units_with(Role.HERO)
    hindrance = None
    if veteran.kind not in classes:
        hindrance = Hindrance.CLASS_IS_GONE
    elif any(it.name == past.name and it.kind in classes for it in scenario.level.units):
        hindrance = Hindrance.IS_THERE_ALREADY
    had, has = (
        [*(it.traits or ()), *it.items, *it.relics, *it.trainings, *it.enchantments]
        for it in (veteran.past, past)
    )
    price = (
        terms.price + terms.price_per_level * past.level + terms.price_per_relic * len(past.relics)
    )
    lost = [it for it in had if it not in has]
    return Candidate(replace(veteran, past=past, price=price), hindrance, lost)


def _fitted(veteran: Veteran, scenario: Scenario) -> Past:
    """Its past without what the game no longer has, or a relic that the map itself holds."""
    content, past = scenario.content, veteran.past
    relics = content.relics.keys() - scenario.level.relics
    subjects = {"", *content.units, *content.buildings, *content.items, *content.relics}
    subjects |= {*content.skills, *content.spells, *content.research}
    subjects |= {*content.trainings, *content.enchantments}
    return replace(
        past,
        level=min(max(past.level, 1), content.rules.growth.top_level),
        traits=[it for it in past.traits or () if it in content.traits],
        items={name: it for name, it in past.items.items() if name in content.items},
        relics=[it for it in past.relics if it in relics],
        kills={name: it for name, it in past.kills.items() if name in content.units},
        story=[it for it in past.story if it.subject in subjects],
        trainings=[it for it in past.trainings if it in content.trainings],
        enchantments=[it for it in past.enchantments if it in content.enchantments],
    )
