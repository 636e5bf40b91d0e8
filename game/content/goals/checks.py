"""Finds the goals that can never be met, in a level that is otherwise sound."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.content.catalogue import Content
from game.content.fields import TICKS_PER_SECOND
from game.content.geometry import Rect, tile_of
from game.content.goals.contradictions import contradiction
from game.content.goals.kinds import GOALS, is_against_every_lair, must_keep
from game.content.goals.lead_times import BestCase
from game.content.goals.loot import loot_of, loot_of_band, spoils_of_lair
from game.content.goals.out_of_play import out_of_play
from game.content.goals.prospects import Assets, Gift, Obstacle, Prospects, Target
from game.content.goals.rule import Fate
from game.content.goals.unknowns import has_other_arms
from game.content.levels.land import Land
from game.content.levels.level import FindKind, Level, PlacedBuilding, PlacedUnit
from game.content.levels.mission import Goal
from game.content.owners import NEUTRAL
from game.content.script.steps import UNBOUNDED
from game.content.yaml_file import KeyPath, Problems

_BODIES = 3.0  # tiles of reach that the sizes of attacker and target can add

_CAUSES = {
    Obstacle.NOT_OFFERED: (
        "no {thing} that could serve stands on the map, and none is offered; "
        "add one to `buildable`, or place one that can be reached from the castle"
    ),
    Obstacle.SEAT_TOO_LOW: (
        "the {thing} needs a level that the castle does not have; "
        "lower its `needs_seat_level`, or place one"
    ),
    Obstacle.NO_SITE: (
        "no spot for the {thing} can be reached{far}; paint grass there and a way to it, "
        "or place one"
    ),
    Obstacle.NO_CREW: "no one can build or upgrade anything; give the castle workers",
    Obstacle.NO_GOLD: (
        "the kingdom has too little gold, and no way to earn more; "
        "raise `gold`, or offer a building that earns, such as `market`"
    ),
    Obstacle.NO_FIGHTERS: (
        "no hero can be had, and no tower or spell can strike in a hero's place; "
        "add a guild to `buildable`, or place a guild or a hero"
    ),
    Obstacle.NO_ROAD: (
        "the traveller has no way to where it must go; "
        "paint a bridge or a gap, or let an event open one"
    ),
    Obstacle.NO_BEARER: (
        "no hero who can bear the relic can be had; "
        "add a guild of such heroes to `buildable`, or place one of them"
    ),
    Obstacle.NO_CLAIM: (
        "too few of its targets can become the crown's; give a building of each name the "
        "`owner` `neutral` and a `claim` price, or `give` it in an event"
    ),
    Obstacle.NEEDS_THE_SEAT_LOST: (
        "the castle's fall ends the game; name something else in `after`"
    ),
}


class GoalChecks:
    """Checks a level's goals for the crown of its first castle.

    An impossible goal is only a warning if another plan can win.
    """

    def __init__(self, level: Level, content: Content) -> None:
        offered_later = dict.fromkeys(level.mission.script.named_by("offer"), True)
        level = replace(level, mission=level.mission.with_offers(offered_later, content))
        self._level, self._content, self._mission = level, content, level.mission
        self._owner = next(it.owner for it in level.buildings if content.buildings[it.kind].seat)
        self._granted = level.mission.script.granted
        self._land = Land(content, level)
        by_gold = sorted(content.difficulties, key=lambda it: content.difficulties[it].gold_percent)
        self._poorest, self._prospects = by_gold[0], self._prospects_on(by_gold[-1])
        self._faults = self._faults_with(self._prospects)

    def problems(self) -> Problems:
        if not self._can_be_won(self._faults):
            yield from self._told(self._faults, "the goal cannot be met")

    def warnings(self) -> Problems:
        if not self._can_be_won(self._faults):
            return
        goals = self._mission.all_goals
        for verdict, is_certain in (
            ("this plan can never win", True),
            ("it can never be met", False),
        ):
            found = {
                at: it for at, it in self._faults.items() if goals[at].is_certain == is_certain
            }
            yield from self._told(found, verdict)
        faults = self._faults_with(self._prospects_on(self._poorest))
        news = {place: words for place, words in faults.items() if place not in self._faults}
        yield from self._told(news, f"on `{self._poorest}` the goal cannot be met")
        for keys, name in self._awaited_falls():
            if (
                self._named(name)
                and not self._is_unbounded
                and (cause := self._why_it_stands(name))
            ):
                yield keys, f"it never comes, since {cause}; name something else"

    def _can_be_won(self, faults: dict[int, str]) -> bool:
        certain = {it for it in faults if self._mission.all_goals[it].is_certain}
        return any(certain.isdisjoint(way) for way in self._mission.ways)

    @property
    def _is_unbounded(self) -> bool:
        """Whether the script may bring help whose worth cannot be told."""
        return bool(self._mission.script.using(*UNBOUNDED))

    def _told(self, faults: dict[int, str], verdict: str) -> Problems:
        """Report each cause once, at the first goal that it makes impossible."""
        keys = self._mission.goal_keys
        firsts: dict[str, int] = {}
        for place, words in faults.items():
            firsts.setdefault(words, place)
        yield from ((keys[place], f"{verdict}: {words}") for words, place in firsts.items())

    def _prospects_on(self, difficulty: str) -> Prospects:
        content, level, types = self._content, self._level, self._content.buildings
        own = [it for it in level.buildings if self._may_own(it)]
        percent, mission = content.rules.works.demolition_percent, self._mission
        salvage = [
            (
                it.kind,
                sum(each.price for each in types[it.kind].levels[: it.level]) * percent // 100,
            )
            for it in own
            if not (types[it.kind].seat or must_keep(mission, it.name))
        ]
        gold = mission.gold * content.difficulties[difficulty].gold_percent // 100
        people = {it.kind for it in level.units if self._may_own(it)}
        givers = ((mission.events[it.event], it.step.gold) for it in mission.script.using("gold"))
        gifts = [Gift(gold * it.most_times, self._named(it.when.fallen)) for it, gold in givers]
        prize = content.rules.threats.most_prize
        gifts += [Gift(prize, self._named(it.after)) for it in mission.waves]
        assets = Assets(
            own, people, gold, salvage, spoils=self._spoils, relics=lambda: level.relics
        )
        return Prospects(content, level, self._land, assets).with_gifts(gifts)

    def _may_own(self, it: PlacedBuilding | PlacedUnit) -> bool:
        is_to_be_had = self._target(it).is_own or it in self._level.claimable
        return is_to_be_had and not self._content.is_hostile(it.kind)

    def _spoils(self) -> float:
        """All the gold that lies on the map, or that its monsters and lairs will drop."""
        content, level, rules = self._content, self._level, self._content.rules.finds
        lairs = [it.kind for it in level.buildings if content.is_hostile(it.kind)]
        monsters = [it.kind for it in level.units if content.is_hostile(it.kind)]
        monsters += [kind for it in level.finds for kind in it.guards]
        script = self._mission.script
        if any(script.events[it.event].most_times > 1 for it in script.using("wave")):
            return math.inf
        prizes = {FindKind.WAGON: rules.wagon_gold, FindKind.TREASURE: rules.treasure_gold}
        return (
            sum(it.gold for it in level.chests)
            + sum(prizes.get(it.kind, rules.cache_gold * len(it.guards)) for it in level.finds)
            + sum(spoils_of_lair(content, it) for it in lairs)
            + sum(loot_of_band(content, it) for it in self._mission.bands)
            + loot_of(content, monsters)
        )

    def _faults_with(self, prospects: Prospects) -> dict[int, str]:
        script = self._mission.script
        if self._is_unbounded:
            return {}
        settled = {*script.named_by("meet_goal"), *script.named_by("drop_goal")}
        goals = [it for it in enumerate(self._mission.all_goals) if it[1].name not in settled]
        return {place: it for place, goal in goals if (it := self._fault(place, goal, prospects))}

    def _fault(self, place: int, goal: Goal, prospects: Prospects) -> str:
        if name := contradiction(self._content, self._level, place):
            fix = "take it out of one, or end the `keep` sooner with `deadline_seconds`"
            return f"one goal must keep `{name}`, and another needs it to fall; {fix}"
        rule, targets = GOALS[goal.kind], self._targets(goal)
        if obstacle := rule.obstacle(goal, targets, prospects):
            return self._cause(obstacle, goal, prospects)
        if self._named(goal.after) and self._is_out_of_reach(goal.after):
            return f"`{goal.after}` cannot be reached from the castle; paint a bridge, or move it"
        for gold, seconds in () if goal.later else rule.sums_due(goal):
            best = BestCase(self._content, self._level, prospects)
            if best.ticks_to_hold(gold) > seconds * TICKS_PER_SECOND:
                cause = f"{gold:,} gold cannot be raised in {seconds:,} s"
                return f"{cause}; lower the sum, or give a longer `every_seconds`"
        if goal.deadline_seconds and not goal.later:
            work = rule.least_ticks(goal, targets, BestCase(self._content, self._level, prospects))
            least = max(work, self._ticks_to_reach(goal) + goal.seconds * TICKS_PER_SECOND)
            least /= TICKS_PER_SECOND
            if goal.deadline_seconds < least:
                return f"it takes {math.ceil(least):,} s or more; give a later `deadline_seconds`"
        return ""

    def _cause(self, obstacle: Obstacle, goal: Goal, prospects: Prospects) -> str:
        types = self._content.buildings
        kinds = [goal.building] if goal.building else prospects.kinds_of_post_to_build
        distances = [trade.least_distance for it in kinds if (trade := types[it].trade)]
        far = f" {min(distances):g} tiles or more from the castle" if distances else ""
        thing = " or ".join(f"`{it}`" for it in kinds) or "trading post with a caravan"
        return _CAUSES[obstacle].format(thing=thing, far=far)

    def _targets(self, goal: Goal) -> list[Target]:
        if not is_against_every_lair(goal):
            found, is_a_claim = (
                self._named(*goal.targets, goal.after),
                GOALS[goal.kind].fate is Fate.JOIN,
            )
            return [it for it in found if not (is_a_claim and self._content.is_hostile(it.kind))]
        treasures = [it.at for it in self._level.finds if it.kind is FindKind.TREASURE]
        return [
            Target(it.kind, it.footprint)
            for it in self._level.buildings
            if self._content.buildings[it.kind].lair and not any(map(it.footprint.holds, treasures))
        ]

    def _named(self, *names: str) -> list[Target]:
        wanted = set(filter(None, names))
        return [self._target(it) for it in self._level.things if it.name in wanted]

    def _target(self, it: PlacedBuilding | PlacedUnit) -> Target:
        area = it.footprint if isinstance(it, PlacedBuilding) else Rect(*tile_of(it.at), 1, 1)
        price = it.claim if isinstance(it, PlacedBuilding) else 0
        is_own = it.owner == self._owner or it.name in self._granted
        claim = price if it.owner == NEUTRAL else None
        return Target(it.kind, area, is_own=is_own, name=it.name, claim=claim)

    def _is_out_of_reach(self, name: str) -> bool:
        """Whether all of this name are monsters behind water or rock that no attack can cross."""
        content, level, land = self._content, self._level, self._land
        bearers = [it for it in level.units if it.name == name]
        posts = [it.footprint.centre for it in level.buildings if not content.is_hostile(it.kind)]
        posts += [it.at for it in level.units if not content.is_hostile(it.kind)]
        if any(it.name == name for it in level.buildings) or not all(map(land.is_joined, posts)):
            return False
        return all(land.moat(it.at) > self._longest_strike() for it in bearers)

    def _ticks_to_reach(self, goal: Goal) -> float:
        """The least ticks to hit the farthest enemy that must fall, with all at top speed."""
        if not (goal.after or GOALS[goal.kind].fate is Fate.FALL):
            return 0
        content, level = self._content, self._level
        own = [it.footprint for it in level.buildings if not content.is_hostile(it.kind)]
        own += [
            Rect(*tile_of(it.at), 1, 1) for it in level.units if not content.is_hostile(it.kind)
        ]
        reach = self._longest_strike() + max(max(it.size) for it in content.buildings.values())
        ticks = [
            (min(mine.gap(it.place.nearest(mine.centre)) for mine in own) - reach)
            / (content.rules.walking.top_speed * (2 if it.kind in content.units else 1))
            for it in self._targets(goal)
            if it.place and content.is_hostile(it.kind)
        ]
        return max((min if goal.after else max)(ticks, default=0), 0)

    def _longest_strike(self) -> float:
        content = self._content
        if has_other_arms(content, self._level, self._level.all_relics):
            return math.inf
        absent = out_of_play(content, self._level)
        friends = (kind for kind in content.units if not content.is_hostile(kind))
        fighters = [content.units[kind] for kind in friends if ("units", kind) not in absent]
        weapons = [it.weapon for it in fighters] + [it.weapon for it in content.buildings.values()]
        blow = max((it.reach for it in weapons if it), default=0)
        skills = (content.skills[name] for it in fighters for name in it.all_skills)
        blow += max((it.effect.radius for it in skills), default=0)
        offered = self._mission.offered_spells(content.spells)
        spells = (content.spells[it] for it in offered if ("spells", it) not in absent)
        spread = sum(it.spell_range for it in content.research.values())
        placed = {it.kind for it in self._level.buildings}
        sources = (it for kind, it in content.buildings.items() if kind in placed or not it.holding)
        spread += max((it.magic.range for it in sources if it.magic), default=0)
        bolts = (spread + it.effect.radius for it in spells if it.effect.attack)
        return max([blow, *bolts]) + _BODIES

    def _awaited_falls(self) -> Iterator[tuple[KeyPath, str]]:
        for index, wave in enumerate(self._mission.waves):
            yield ("waves", index, "after"), wave.after
        for index, event in enumerate(self._mission.events):
            yield ("events", index, "when", "fallen"), event.when.fallen

    def _why_it_stands(self, name: str) -> str:
        if must_keep(self._mission, name):
            return f"the game is lost when `{name}` falls"
        can_fall = any(map(self._prospects.can_fall, self._named(name)))
        if can_fall and not self._is_out_of_reach(name):
            return ""
        return f"`{name}` cannot fall while the game goes on"
