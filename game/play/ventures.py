"""A tavern's mission: out of the realm into a kingdom, and back with the result."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.content.fields import TICKS_PER_MINUTE
from game.content.level_files import Scenario
from game.content.mods import load_content
from game.errors import InputError
from game.generate.ventures import venture_problems, venture_scenario
from game.play.campaign import Campaign
from game.play.errands import campaign_in, errand_from
from game.play.game import Game
from game.rules.kingdom.state import Kingdom, Outcome
from game.rules.realm.castles.dealings import EndMission
from game.rules.realm.castles.model import Champion
from game.rules.realm.castles.tavern import Venture, venture

STEWARDS_MINUTES = 25  # enough for a skirmish's `survive`, and for most others but not all
_USUAL_DIFFICULTY = "normal"


@dataclass(frozen=True)
class Commission:
    """A mission on offer. Nothing changes in the realm until one has ended."""

    campaign: Campaign
    stronghold: int
    venture: Venture
    scenario: Scenario

    @classmethod
    def at(cls, campaign: Campaign, stronghold: int, name: str) -> "Commission":
        """Raises InputError if the campaign's mods are gone, or no level can be made with them."""
        realm, mods = campaign.realm, campaign.extras.mods
        content = load_content(folders := [*map(Path, mods)])
        if problems := venture_problems(realm.lore, content, folders):
            raise InputError.of(problems)
        terms = venture(realm, realm.strongholds[stronghold])
        scenario = venture_scenario(terms, name, content)
        scenario = replace(scenario, scenery=replace(scenario.scenery, mods=mods))
        return cls(campaign, stronghold, terms, scenario)

    @property
    def difficulty(self) -> str:
        """The realm's, if the kingdom game has one of that name."""
        wanted = self.campaign.realm.difficulty
        return wanted if wanted in self.scenario.content.difficulties else _USUAL_DIFFICULTY

    def begin(self) -> Game:
        game = Game.start(self.scenario, self.venture.seed, self.difficulty)
        game.extras.errand = errand_from(self.campaign, self.stronghold)
        return game


class Regency:
    """The steward rules a game to its end, or until his time is up."""

    def __init__(self, game: Game) -> None:
        self.game = Game(game.kingdom, game.extras, "steward")
        self._began = game.kingdom.tick

    @property
    def ticks(self) -> int:
        """For which he has ruled."""
        return self.game.kingdom.tick - self._began

    @property
    def share_of_time(self) -> float:
        return self.ticks / (STEWARDS_MINUTES * TICKS_PER_MINUTE)

    @property
    def is_over(self) -> bool:
        return self.game.is_over or self.share_of_time >= 1

    def step(self) -> None:
        if not self.is_over:
            self.game.step()

    def handed_back(self) -> Game:
        return Game(self.game.kingdom, self.game.extras)


def champion_of(kingdom: Kingdom) -> Champion | None:
    """The most seasoned hero alive, who has not quit the crown's service."""
    living = [(unit, hero) for unit, hero in kingdom.heroes() if not hero.has_left]
    if not living:
        return None
    unit, hero = max(living, key=lambda it: (it[1].level, it[1].experience))
    kills = sum(hero.kills.values())
    return Champion(hero.name, unit.kind, hero.level, kills, hero.traits, tuple(hero.story))


def result_of(game: Game) -> EndMission:
    """A mission that is not yet won is lost."""
    assert game.extras.errand
    won = game.kingdom.outcome is Outcome.VICTORY
    return EndMission(
        game.extras.errand.stronghold, won, champion_of(game.kingdom) if won else None
    )


def come_back(game: Game) -> Campaign:
    assert game.extras.errand
    campaign = campaign_in(game.extras.errand)
    campaign.command(result_of(game))
    return campaign
