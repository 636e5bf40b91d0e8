"""Measures how a realm goes for each computer ruler, and soaks its computer lords.

    python -m tools.measure_realm steward --difficulty easy normal hard
    python -m tools.measure_realm steward wanderer idle --level border_war
    python -m tools.measure_realm soak

The wanderer is the steward, but leaves its castles alone. A game lasts 150 days, or until it ends.
A soak lasts 300: the steward rules, but keeps the Prince in the tunnel under the home gate, where
he can neither be attacked nor end the quest. After day 40 it gives orders only on every tenth day.
"""

import argparse
import time
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from statistics import median

from game.content.levels.files import find_level
from game.content.realm.catalogue import Role
from game.content.realm.inspection import inspect_realm
from game.content.realm.level import RealmScenario, Square
from game.rulers.realm import REALM_RULERS
from game.rules.realm.books import Purse
from game.rules.realm.clock import minutes_to_dawn
from game.rules.realm.commands import Wait, issue
from game.rules.realm.founding import found_realm
from game.rules.realm.lords.aims import destination
from game.rules.realm.state import Realm, Verdict

LEVEL = "wintermark"
SOAK = "soak"
DAYS = {"steward": 150, "wanderer": 150, "idle": 150, SOAK: 300}
BUSY_DAYS, LULL = 40, 10
STUCK_NIGHTS, PACING_NIGHTS, NEAR = 30, 60, 2


@dataclass
class Watcher:
    """Judges by where each computer lord is and where he is bound, not by what his mind says."""

    trails: dict[int, deque[tuple[Square, Square]]] = field(
        default_factory=lambda: defaultdict(lambda: deque(maxlen=PACING_NIGHTS))
    )
    """For each night since he was last near a goal: where he was, and where that was."""
    stuck: dict[int, str] = field(default_factory=dict)
    flaws: set[str] = field(default_factory=set)
    queen_fell_to_a_player: bool = False

    def watch(self, realm: Realm) -> None:
        self.flaws.update(flaws(realm), unbalanced(realm))
        self.queen_fell_to_a_player |= _has_just_slain_the_queen(realm)
        for lord in (it for it in realm.living() if not it.commander):
            goal, trail = destination(realm, lord), self.trails[lord.id]
            if goal and lord.at.steps_to(goal) <= NEAR:
                trail.clear()
            elif goal:
                trail.append((lord.at, goal))
                if _gets_nowhere([*trail]):
                    words = f"day {realm.day}: lord {lord.id} at {lord.at}, bound for {goal}"
                    self.stuck.setdefault(lord.id, words)


def _has_just_slain_the_queen(realm: Realm) -> bool:
    battles = (it.fighters for known in realm.knowledge.values() for it in known.battles)
    return any(
        any(it.dead and it.lord == realm.roles[Role.QUEEN].id for it in fighters)
        and any(it.lord and realm.lords[it.lord].commander for it in fighters)
        for fighters in battles
    )


def _gets_nowhere(trail: list[tuple[Square, Square]]) -> bool:
    """He has kept to one spot, or has had one goal all along and not come to it."""
    (here, goal), lately = trail[-1], trail[-STUCK_NIGHTS:]
    stays = len(lately) == STUCK_NIGHTS and all(here.steps_to(at) <= NEAR for at, _ in lately)
    return stays or (len(trail) == PACING_NIGHTS and all(it == goal for _, it in trail))


def flaws(realm: Realm) -> Iterator[str]:
    for lord in realm.living():
        above, house = [lord.id], realm.houses[lord.house]
        while above[-1] and above[-1] not in above[:-1]:
            above.append(realm.lords[above[-1]].liege)
        if above[-1]:
            yield f"the lieges of lord {lord.id} go round in a circle"
        if lord.liege and not realm.lords[lord.liege].alive:
            yield f"lord {lord.id} serves the dead"
        if lord.commander and house.fellowship != realm.houses[lord.commander].fellowship:
            yield f"lord {lord.id} is moved by a player of another fellowship"
        head = realm.lords.get(house.head)
        if not (lord.role or (head and head.alive and head.house == house.id)):
            yield f"house {house.id} has no head"
        if lord.men < 0 or not realm.is_open(lord.at):
            yield f"lord {lord.id} cannot be where or as he is"


def purses(realm: Realm) -> Iterator[Purse]:
    """Everywhere that goods, gold or troops can lie."""
    for castle in (it.castle for it in realm.strongholds.values()):
        yield from (castle.stock, castle.troops, castle.bank)
        yield castle.outpost.troops if castle.outpost else {}
    for host in realm.hosts.values():
        yield from (host.troops, host.load)
    yield from (it.purse for it in realm.houses.values())
    yield from (it.treasury for it in realm.states.values())


def unbalanced(realm: Realm) -> Iterator[str]:
    excess: Counter[str] = Counter()
    for purse in purses(realm):
        excess.update(purse)
        yield from (f"a purse has less than no {name}" for name, it in purse.items() if it < 0)
    for flow in realm.flows.values():
        excess.subtract(flow)
    yield from (f"the books of {name} do not balance" for name, it in excess.items() if it)


@dataclass
class Played:
    realm: Realm
    watcher: Watcher = field(default_factory=Watcher)
    nights: list[float] = field(default_factory=list)
    """Seconds of processor time, from one dawn to the next."""

    @property
    def outcome(self) -> str:
        if not self.realm.ending:
            return "undecided"
        return "lost" if self.realm.ending.verdict is Verdict.DEFEAT else "won"

    @property
    def figures(self) -> dict[str, int]:
        """What all houses have done, and then what the player's has."""
        counts, house = self.realm.counts, self.realm.houses[self.realm.roles[Role.PRINCE].house]
        castles = self.realm.castles_of(house.id)
        return {
            "battles": counts.battles,
            "upgrades": counts.upgrades,
            "researches": counts.researches,
            "holds": counts.holds,
            "joint attacks": counts.joint_attacks,
            "own castles": len(castles),
            "own levels": sum(it.castle.level for it in castles),
            "own battle points": house.honours.points,
        }

    def is_dead(self, role: Role) -> bool:
        return role in self.realm.roles and not self.realm.roles[role].alive


def play(scenario: RealmScenario, way: str, seed: int, difficulty: str, days: int) -> Played:
    realm = found_realm(scenario.content, scenario.level, seed, difficulty)
    played, house, prince = Played(realm), min(realm.knowledge), realm.roles[Role.PRINCE]
    if way == SOAK and realm.is_open(realm.level.home_gate.across):
        prince.at = realm.level.home_gate.across
    while not realm.ending and realm.day <= days:
        ruler = way
        if way == SOAK:
            prince.quarters = 0
            ruler = "idle" if realm.day > BUSY_DAYS and realm.day % LULL else "steward"
        for command in REALM_RULERS[ruler](realm, house):
            issue(realm, house, command)
        started = time.process_time()
        issue(realm, house, Wait(minutes_to_dawn(realm)))
        played.nights.append(time.process_time() - started)
        played.watcher.watch(realm)
    return played


def line(played: Played) -> str:
    realm, watcher = played.realm, played.watcher
    dead = ", ".join(role for role in Role if played.is_dead(role)) or "none"
    words = f"seed {realm.seed:2}: {played.outcome} on day {realm.day}; of the five, dead: {dead}; "
    words += f"{sum(1 for _ in realm.living())} lords live; {_listed(played.figures)}"
    return "\n    ".join([words, *watcher.stuck.values(), *sorted(watcher.flaws)])


def _listed(figures: Mapping[str, float]) -> str:
    return ", ".join(f"{it:.0f} {name}" for name, it in figures.items())


def summary(games: Iterable[Played]) -> str:
    days: dict[str, list[int]] = defaultdict(list)
    nights: list[float] = []
    counts: Counter[str] = Counter()
    figures: list[dict[str, int]] = []
    for it in games:
        figures.append(it.figures)
        days[it.outcome].append(it.realm.day)
        nights += it.nights
        counts.update(stuck=len(it.watcher.stuck), flaws=len(it.watcher.flaws))
        counts.update(queens=it.is_dead(Role.QUEEN), slain=it.watcher.queen_fell_to_a_player)
        counts.update(unbalanced=any(unbalanced(it.realm)))
    outcomes = (f"{name} {len(it)} (median day {median(it):.0f})" for name, it in days.items())
    medians = {name: median(it[name] for it in figures) for name in figures[0]}
    return (
        f"{', '.join(outcomes)}; medians of {_listed(medians)}; "
        f"the books {'did not balance' if counts['unbalanced'] else 'balanced'}; "
        f"the Queen died in {counts['queens']}, {counts['slain']} of them against the player; "
        f"{counts['stuck']} stuck, {counts['flaws']} flaws; "
        f"a day and night took {median(nights) * 1000:.0f} ms, at most {max(nights) * 1000:.0f}"
    )


def _told(games: Iterable[Played]) -> Iterator[Played]:
    for played in games:
        print(line(played), flush=True)
        yield played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ways", nargs="+", choices=DAYS)
    parser.add_argument("--level", default=LEVEL)
    parser.add_argument("--difficulty", nargs="+", default=["normal"])
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--days", type=int)
    options = parser.parse_args()
    scenario = inspect_realm(find_level(options.level)).playable()
    for way in options.ways:
        for difficulty in options.difficulty:
            days, seeds = options.days or DAYS[way], range(1, options.seeds + 1)
            games = (play(scenario, way, seed, difficulty, days) for seed in seeds)
            print(f"{way}, {difficulty}: {summary(_told(games))}", flush=True)


if __name__ == "__main__":
    main()
