"""Which heroes the goals call for."""

from collections import Counter

from game.content.definitions.buildings import BuildingType
from game.content.definitions.magic import Aim
from game.content.definitions.units import Pursuit, UnitType
from game.content.levels.mission import GoalKind
from game.rulers.steward import intelligence
from game.rulers.steward.building import build
from game.rulers.steward.council import HOLDING_OUT, Council, Wishes
from game.rules.kingdom.commands.guilds import Hire

_TELLING_EDGE = 0.2
_WORTH_A_ROOF = 2  # heroes


def is_guild(building: BuildingType) -> bool:
    return building.guild is not None


def hires(council: Council) -> Wishes:
    guilds = sorted(council.standing(is_guild), key=lambda guild: len(guild.residents))
    return (Hire(guild.seen.id) for guild in guilds if council.temperament.hires)


def rehouse(council: Council) -> Wishes:
    """Rebuild the guild of heroes who have lost theirs, before they leave."""
    homeless = Counter(it.seen.kind for it in council.heroes if not it.home)
    standing = {it.seen.kind for it in council.town}
    for kind in (it for it in council.on_offer(is_guild) if it not in standing):
        guild = council.content.buildings[kind].guild
        if guild and homeless[guild.hero] >= _WORTH_A_ROOF and not council.besiegers:
            yield from build(council, kind, council.home)


def awaits_a_guild(council: Council) -> bool:
    """Whether a guild is being built, so that gold must be kept for its recruits."""
    return any(not guild.seen.level for guild in council.standing(is_guild))


def have_guilds(council: Council, count: int) -> Wishes:
    """Build up to `count` guilds to suit the goals. Unless it trades, the first may be any."""
    kinds = [it.seen.kind for it in council.standing(lambda it: it.is_common_guild)]
    if len(kinds) >= count:
        return
    offered = [it for it in council.on_offer(is_guild) if council.view.is_unlocked(it)]
    offered = [it for it in offered if not council.content.buildings[it].for_good]
    if kinds or council.open_goals(GoalKind.TRADE):
        suited = intelligence.edges(council)

        def rank(kind: str) -> tuple[int, int, float]:
            guild = council.content.buildings[kind].guild
            edge = suited.get(guild.hero, 1.0) if guild else 1.0
            verdict = (edge >= 1 + _TELLING_EDGE) - (edge <= 1 - _TELLING_EDGE)
            return kinds.count(kind) - verdict, -_fitness(council, kind), -round(edge, 1)

        offered.sort(key=rank)
    for kind in offered:
        yield from build(council, kind, council.home)


def _fitness(council: Council, kind: str) -> int:
    guild = council.content.buildings[kind].guild
    assert guild
    hero = council.content.units[guild.hero]
    enemies = council.enemy_goals()
    suits = (
        council.open_goals(GoalKind.TRADE) and Pursuit.ESCORT in hero.hero.callings,
        not all(goal.known_targets for goal in enemies) and Pursuit.SCOUT in hero.hero.callings,
        council.open_goals(GoalKind.SLAY) and _heals_from_the_start(council, hero),
        council.open_goals(GoalKind.DESTROY) and hero.weapon and hero.weapon.siege_percent > 100,
        council.open_goals(*HOLDING_OUT) and Pursuit.MEND in hero.hero.callings,
    )
    return next((len(suits) - place for place, it in enumerate(suits) if it), 0)


def _heals_from_the_start(council: Council, hero: UnitType) -> bool:
    skills = (council.content.skills[name] for name, level in hero.skills.items() if level == 1)
    return any(skill.aim is Aim.FRIEND and skill.effect.heals for skill in skills)
