"""Which shrine of each pair to build, going by what has been seen of the level."""

import math
from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto

from game.content.catalogue import Content
from game.content.definitions.buildings import BuildingType
from game.content.definitions.magic import Spell
from game.content.definitions.modifiers import Stat
from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE
from game.content.levels.mission import GoalKind
from game.content.rulers import Use
from game.rulers.steward import intelligence
from game.rulers.steward.building import awaits_the_castle, build
from game.rulers.steward.council import HOLDING_OUT, Council, Wishes
from game.rulers.steward.guilds import awaits_a_guild
from game.rules.kingdom.commands import Why
from game.rules.kingdom.commands.construction import Upgrade

_FAR = 25.0  # tiles from the castle
_A_CROWD = 3.0  # the radius of a spell that is meant for many
_PER_SPELL, _PER_EDGE = 0.3, 1.0
_PAYS_FOR_A_CASTLE = 1.0
_PAYBACK_TICKS = 7 * TICKS_PER_MINUTE
_HEROES_A_LEVEL = 6  # that it wants before it pays for the castle's next


class Need(Enum):
    SIEGE = auto()
    FAR_WAR = auto()
    ROADS = auto()
    BOSS = auto()


def take_a_faith(council: Council) -> Wishes:
    """Build the best of the shrines that are open, or rebuild a chosen one that has fallen."""
    standing = {it.seen.kind for it in council.town}
    unlocked = [it for it in _shrines(council) if council.view.is_unlocked(it)]
    wanted = [it for it in unlocked if it not in standing]
    if wanted and council.heroes and not awaits_a_guild(council):
        yield from build(council, best_of(council, wanted), council.home)


def take_a_faith_at_leisure(council: Council) -> Wishes:
    yield from () if council.is_hoarding() else take_a_faith(council)


def reach_for_a_faith(council: Council) -> Wishes:
    """Upgrade the castle, if that opens a shrine which the level calls for and there is time."""
    castle = council.castle.seen if council.castle else None
    if not (castle and council.uses(Use.UPGRADES)) or council.is_at_bay():
        return
    next_up = (
        it
        for it in _shrines(council)
        if awaits_the_castle(council, it)
        and council.content.buildings[it].needs_seat_level == castle.level + 1
    )
    needs, left = needs_of(council), (it.ticks_left for it in council.goals)
    pays = any(_worth(council, it, needs, {}) >= _PAYS_FOR_A_CASTLE for it in next_up)
    has_time = all(it is None or it > _PAYBACK_TICKS for it in left)
    if pays and has_time and len(council.heroes) >= _HEROES_A_LEVEL * castle.level:
        yield Upgrade(castle.id)


def best_of(council: Council, kinds: list[str]) -> str:
    needs, edges = needs_of(council), intelligence.edges(council)
    return max(council.favoured(kinds), key=lambda it: _worth(council, it, needs, edges))


def needs_of(council: Council) -> dict[Need, float]:
    """How much the level calls for each, from 0 to about 1.5."""
    goals, tally, survey = council.open_goals, council.view.tally, council.survey

    def share(count: float, of: float) -> float:
        return min(count / of, 1) / 2

    def is_far(building: int) -> bool:
        return survey.buildings[building].footprint.gap(council.home) > _FAR

    attacked = sum(it.seen.hurt_at > 0 for it in council.town) + tally.buildings_lost
    far_tills = sum(is_far(it.seen.id) for it in council.standing(lambda it: it.till))
    mules = len(council.view.report_people(Role.CARAVAN))
    losses = tally.collectors_lost + tally.caravans_lost
    to_find = sum(not it.known_targets for it in council.enemy_goals())
    wars = goals(GoalKind.DESTROY, GoalKind.SLAY, GoalKind.DEFEAT, GoalKind.RECOVER)
    return {
        Need.SIEGE: bool(goals(*HOLDING_OUT, GoalKind.KEEP)) + share(attacked, 4),
        Need.FAR_WAR: bool(wars) * 0.8 + share(sum(map(is_far, council.lairs)) + to_find, 3),
        Need.ROADS: bool(goals(GoalKind.TRADE)) + share(far_tills + mules, 3) + share(losses, 4),
        Need.BOSS: bool(goals(GoalKind.SLAY)) + intelligence.has_met_a_boss(council) / 2,
    }


def _shrines(council: Council) -> list[str]:
    """Those on offer that are not shut out, unless the ruler's own list settles their pair."""
    view, content = council.view, council.content
    kinds = (it for it in view.offered_buildings() if content.buildings[it].boon)
    listed = {
        rival.id
        for source in content.unlocks.entries
        if source.table == "buildings" and source.id in council.ruler.build
        for rival in (source, *content.unlocks.rivals_of(source))
    }
    locks = {it: view.lock_on_building(it) for it in kinds if it not in listed}
    return [kind for kind, it in locks.items() if not (it and it.why is Why.EXCLUDED)]


def _worth(council: Council, kind: str, needs: dict[Need, float], edges: dict[str, float]) -> float:
    content, shrine = council.content, council.content.buildings[kind]
    worth = [needs[need] * weight for need, weight in _uses_of_boon(shrine)]
    granted = (it.id for it in council.view.spellbook() if it.granter == kind)
    uses = Counter(need for it in granted for need in _uses_of_spell(content, content.spells[it]))
    if council.uses(Use.SPELLS):
        worth += [needs[need] * count * _PER_SPELL for need, count in uses.items()]
    edge = edges.get(shrine.guild.hero, 1.0) if shrine.guild else 1.0
    return math.fsum(worth) + (edge - 1) * _PER_EDGE


def _uses_of_boon(shrine: BuildingType) -> Iterator[tuple[Need, float]]:
    boon = shrine.boon
    assert boon
    for key, need, weight in (
        (boon.gleanings, Need.SIEGE, 1.0),
        (boon.pelts, Need.FAR_WAR, 1.0),
        (boon.shine, Need.BOSS, 0.7),
        (boon.shine, Need.FAR_WAR, 0.6),
        (boon.cloak, Need.ROADS, 1.3),
        (boon.bolts, Need.SIEGE, 0.8),
        (boon.bolts, Need.ROADS, 0.4),
        (boon.revenants, Need.BOSS, 0.7),
        (boon.revenants, Need.FAR_WAR, 0.4),
    ):
        if key:
            yield need, weight


def _uses_of_spell(content: Content, spell: Spell) -> Iterator[Need]:
    effect = spell.effect
    statuses = [content.all_statuses[it] for it in effect.statuses]
    saps = any(it.effect.saps_percent for each in statuses for it in each.triggers)
    figures = {it.figure for each in statuses if each.harmful for it in each.modifiers}
    is_for_many = content.harms(effect) and effect.radius >= _A_CROWD
    holds_ground = effect.repairs or effect.summons or any(it.pushes for it in spell.effects)
    if spell.anywhere:
        yield Need.FAR_WAR
    elif is_for_many or holds_ground:
        yield Need.SIEGE
    if saps or figures & {Stat.DAMAGE_TAKEN, Stat.ATTACK}:
        yield Need.BOSS
