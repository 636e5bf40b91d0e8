"""A tavern's mission: a kingdom that is started from a realm and returns its result there."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE
from game.content.levels.files import Scenario
from game.content.mods import load_content
from game.errors import InputError
from game.generate.tavern_missions import tavern_mission_problems, tavern_scenario
from game.play.game import Game
from game.play.realm_game import RealmGame
from game.play.suspended_realm import realm_game_in, suspend
from game.rules.kingdom.entities import Outcome
from game.rules.kingdom.view import CrownView
from game.rules.realm.castles.dealings import EndMission
from game.rules.realm.castles.model import Champion
from game.rules.realm.castles.tavern import TavernMission, tavern_mission

STEWARDS_MINUTES = 25  # enough for a skirmish's `survive`, and for most others but not all
_USUAL_DIFFICULTY = "normal"


@dataclass(frozen=True)
class Commission:
    """A tavern mission on offer. The realm does not change until the mission has ended."""

    realm_game: RealmGame
    stronghold: int
    tavern_mission: TavernMission
    scenario: Scenario
    lost_mods: tuple[str, ...] = ()
    """The names of mods that the save does not carry, and whose folders are gone."""

    @classmethod
    def at(cls, realm_game: RealmGame, stronghold: int, name: str) -> "Commission":
        """Generate a tavern's mission. Raises InputError if the campaign's mods allow no level."""
        realm, extras, folders = realm_game.realm, realm_game.extras, realm_game.mods_at_hand
        content = extras.content or load_content(folders)
        lost = [] if extras.content else [it for it in map(Path, extras.mods) if it not in folders]
        if not lost and (problems := tavern_mission_problems(realm.content, content, folders)):
            raise InputError.of(problems)
        terms = tavern_mission(realm, realm.strongholds[stronghold])
        terms = replace(terms, town=tuple(it for it in terms.town if it in content.buildings))
        scenario = tavern_scenario(terms, name, content)
        scenario = replace(scenario, scenery=replace(scenario.scenery, mods=extras.mods))
        return cls(realm_game, stronghold, terms, scenario, tuple(it.name for it in lost))

    @property
    def difficulty(self) -> str:
        """The mission's difficulty: the realm's, if the kingdom game has one of that name."""
        wanted = self.realm_game.realm.difficulty
        return wanted if wanted in self.scenario.content.difficulties else _USUAL_DIFFICULTY

    def begin(self) -> Game:
        game = Game.start(self.scenario, self.tavern_mission.seed, self.difficulty)
        game.extras.suspended = suspend(self.realm_game, self.stronghold)
        game.extras.playthrough = self.realm_game.extras.playthrough
        return game


class Regency:
    """Lets the steward play a tavern's mission until it ends or his time runs out."""

    def __init__(self, game: Game) -> None:
        self.game = Game(game.world, game.extras, "steward")

    @property
    def ticks(self) -> int:
        """The total ticks for which the steward has played this mission."""
        return sum(end - start for start, end in self.game.extras.steward_spans)

    @property
    def ticks_left(self) -> int:
        return STEWARDS_MINUTES * TICKS_PER_MINUTE - self.ticks

    @property
    def share_of_time(self) -> float:
        return self.ticks / (STEWARDS_MINUTES * TICKS_PER_MINUTE)

    @property
    def is_over(self) -> bool:
        return self.game.is_over or self.ticks_left <= 0

    def step(self) -> None:
        if self.is_over:
            return
        spans, now = self.game.extras.steward_spans, self.game.world.tick
        self.game.step()
        start = spans.pop()[0] if spans and spans[-1][1] == now else now
        spans.append((start, self.game.world.tick))

    def handed_back(self) -> Game:
        return Game(self.game.world, self.game.extras)


def champion_of(view: CrownView) -> Champion | None:
    """The most experienced living hero who is still in the crown's service."""
    reports = view.report_people(Role.HERO)
    living = [(it.seen.kind, it.hero) for it in reports if it.hero and not it.hero.has_left]
    if not living:
        return None
    kind, hero = max(living, key=lambda it: (it[1].level, it[1].experience))
    kills = sum(hero.kills.values())
    story = tuple(replace(it, subject=_plain_kind(view, it.subject)) for it in hero.story)
    return Champion(hero.name, kind, hero.level, kills, hero.traits, story)


def _plain_kind(view: CrownView, subject: str) -> str:
    """A kind that was made for one map object is unknown outside its level."""
    kind = view.content.buildings.get(subject) or view.content.units.get(subject)
    return (kind.variant_of if kind else "") or subject


def result_of(game: Game) -> EndMission:
    """The mission's result for the realm. One that is not yet won counts as lost."""
    assert game.extras.suspended
    won = game.view.outcome is Outcome.VICTORY
    return EndMission(
        game.extras.suspended.stronghold, won, champion_of(game.view) if won else None
    )


def waiting_campaign(game: Game) -> RealmGame:
    """The campaign to return to after a mission. Its saves continue the mission's line."""
    assert game.extras.suspended
    realm_game = realm_game_in(game.extras.suspended)
    realm_game.extras.playthrough = game.extras.playthrough
    realm_game.extras.mods = game.extras.scenery.mods
    return realm_game


def come_back(game: Game) -> RealmGame:
    realm_game = waiting_campaign(game)
    realm_game.command(result_of(game))
    return realm_game
