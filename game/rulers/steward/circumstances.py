"""How a kingdom stands, as the few figures by which a bargain can be judged."""

import math
from collections.abc import Iterable, Mapping

from game.content.definitions.edicts import Edict
from game.content.definitions.modifiers import Group, Modifier, Stat
from game.content.definitions.units import CARRIERS
from game.content.fields import TICKS_PER_MINUTE
from game.rulers.steward.council import Council
from game.rules.kingdom.entities.accounts import Flow

HORIZON_MINUTES = 10.0
"""What lasts for good is reckoned to last this long."""
_RECENT_MINUTES = 3
_EDGES = {
    Stat.HP: (0.1, 100),
    Stat.ATTACK: (0.1, 14),
    Stat.DEFENCE: (0.1, 12),
    Stat.DAMAGE_TAKEN: (-0.1, 100),
    Stat.SPEED: (0.06, 0.35),
    Stat.REACH: (0.04, 5),
    Stat.SIGHT: (0.01, 8),
    Stat.SIEGE: (0.01, 100),
    Stat.COURAGE: (0.02, 1),
    Stat.EXPERIENCE: (0.025, 1),
}
"""For each figure of a fighter: the share of its worth that doubling it brings in a minute, and
the figure's usual size."""
_BOUGHT_WITH = {
    Group.HEROES: Flow.RECRUITING,
    Group.BUILDINGS: Flow.CONSTRUCTION,
    Group.SPELLS: Flow.SPELLS,
    Group.RESEARCH: Flow.RESEARCH,
}


class Circumstances:
    def __init__(self, council: Council) -> None:
        view, gold = council.view, council.gold
        self._council, self._content, self._books = council, council.content, view.report_books()
        self._minutes = max(view.tick / TICKS_PER_MINUTE, 1)
        recent = [it.income for it in self._books.minutes.values()][-_RECENT_MINUTES - 1 : -1]
        self.takings = sum(recent) / max(len(recent), 1)
        """What reaches the treasury in a minute."""
        plenty = min(max(1.4 - (gold.spendable + self.takings) / 2500, 0.5), 1.3)
        self.thrift = 1.5 if council.is_hoarding() else plenty
        """What a coin in hand is worth, against one that comes later."""
        garrison, wave = view.report_garrison(), view.report_next_wave()
        self.defence = garrison.at_home + garrison.abroad / 2
        coming = [it.might for it in view.report_threats()]
        coming += [wave.might] if wave and wave.ticks_left < 3 * TICKS_PER_MINUTE else []
        coming += [it.might / 2 for it in council.monsters]
        self.peril = min(0.4 + 1.5 * math.fsum(coming) / max(self.defence, 1), 2)
        """From 0.4 when all is quiet, to 2."""
        is_at_war = council.enemy_goals() or council.needs_heroes()
        self.need = (1.3 - min(len(council.heroes), 16) / 32) * (1 if is_at_war else 0.5)
        """How much more of a hero is wanted."""
        self.readiness = min(len(council.heroes) / 8, 1)
        self.is_searching = any(not it.known_targets for it in council.enemy_goals())
        shops = len(council.standing(lambda it: it.has_customers))
        self.purse_rate = gold.share_percent / 100 + 0.08 * min(shops, 4)
        """What a coin in a hero's purse is worth: its tax, and the gear that it buys."""
        self._army = math.fsum(150 + 70 * it.hero.level for it in council.heroes if it.hero)

    def lasts(self, seconds: int) -> float:
        """The chance that the game is still going after so long."""
        return 1 / (1 + seconds / (240 if self._council.is_at_bay() else 2400))

    def might_of(self, units: Mapping[str, int]) -> float:
        kinds = ((self._content.units[kind], count) for kind, count in units.items())
        return math.fsum(
            n * 1.15 * math.sqrt(it.hp * it.weapon.attack) for it, n in kinds if it.weapon
        )

    def edge_of(self, modifier: Modifier) -> float:
        """The share of a fighter's worth that this brings in a minute."""
        edge, usual = _EDGES.get(modifier.figure, (0, 1))
        return edge * min(_change(modifier, usual), 1.5) * min(self.peril + 0.2, 1.3)

    def of_quarry(self, modifiers: Iterable[Modifier]) -> float:
        """What these changes to one monster are worth."""
        spoils = (Stat.LOOT, Stat.EXPERIENCE)
        return math.fsum(
            100 * _change(it, 100) * self.purse_rate * self.readiness
            if it.figure in spoils
            else -1000 * self.edge_of(it)
            for it in modifiers
        )

    def of_edict(self, edict: Edict) -> float:
        minutes = min(edict.seconds / 60 or HORIZON_MINUTES, HORIZON_MINUTES)
        return minutes * math.fsum(map(self._a_minute_of, edict.modifiers))

    def _a_minute_of(self, modifier: Modifier) -> float:
        books, gold = self._books, self._council.gold
        match modifier.figure:
            case Stat.TAX_SHARE:
                turnover = sum(books.hero_income.values()) + sum(books.hero_spending.values())
                points = _change(modifier, max(gold.share_percent, 1)) * gold.share_percent
                return 0.7 * points / 100 * self._lately(turnover)
            case Stat.INCOME:
                town = (
                    it
                    for it in self._council.town
                    if _is_of(modifier, it.seen.kind, Group.BUILDINGS)
                )
                return math.fsum(
                    it.income * (modifier.percent / 100 - 1) + modifier.add for it in town
                )
            case Stat.TRADE_PAY:
                return _change(modifier, 100) * self._lately(books.income.get(Flow.TRADE, 0))
            case Stat.PRICE:
                return -_change(modifier, 300) * self._outlay(modifier)
            case Stat.LUCK:
                found = self._lately(sum(books.hero_income.values()))
                return _change(modifier, 1) * found * self.purse_rate * 0.5
            case Stat.GREED:
                bounties = self._lately(books.spending.get(Flow.BOUNTIES, 0))
                return _change(modifier, 1) * bounties * 0.6
            case Stat.RAIDS:
                return -_change(modifier, 100) * 120 * self.peril / max(self.readiness, 0.5)
            case Stat.LOAD | Stat.TILL_CAPACITY:
                return _change(modifier, 500) * gold.in_tills * 0.08
            case Stat.RECRUIT_LEVEL:
                return (
                    modifier.add
                    * 0.35
                    * self._outlay(Modifier(figure=Stat.PRICE, of=(Group.HEROES,)))
                )
        return self._of_people(modifier)

    def _of_people(self, modifier: Modifier) -> float:
        carriers = {Group.CARRIERS, *self._content.units_with(*CARRIERS)}
        if not carriers.isdisjoint(modifier.of):
            return self._on_the_road(modifier)
        return self.edge_of(modifier) * self._worth_touched(modifier)

    def _lately(self, total: int) -> float:
        """A minute's share of a total that has been growing since the start."""
        return 1.5 * total / self._minutes

    def _outlay(self, modifier: Modifier) -> float:
        """What will be spent in a minute on the things whose price it changes."""
        spent = self._books.spending
        flows = [_BOUGHT_WITH[it] for it in Group if it in modifier.of and it in _BOUGHT_WITH]
        share = sum(spent.get(it, 0) for it in flows) / max(sum(spent.values()), 1)
        return (share if flows else 0.05) * (self.takings + self._council.gold.spendable / 2)

    def _on_the_road(self, modifier: Modifier) -> float:
        """Carriers' speed is worth by the gold that waits, and their health by the losses."""
        books, change = self._books, min(_change(modifier, 50), 1)
        if modifier.figure is Stat.SPEED:
            return change * self._council.gold.in_tills * 0.12
        return change * 200 * self._lately(books.collectors_lost + books.caravans_lost)

    def _worth_touched(self, modifier: Modifier) -> float:
        council = self._council
        heroes = sum(_is_of(modifier, it.seen.kind, Group.HEROES) for it in council.heroes)
        armed = council.standing(lambda it: it.weapon)
        towers = sum(_is_of(modifier, it.seen.kind, Group.BUILDINGS) for it in armed)
        return self._army * heroes / max(len(council.heroes), 1) + 250 * towers * self.peril


def _change(modifier: Modifier, usual: float) -> float:
    """By what share it changes a figure of the usual size."""
    return (1 + modifier.add / usual) * modifier.percent / 100 - 1


def _is_of(modifier: Modifier, kind: str, group: Group) -> bool:
    return kind in modifier.of or group in modifier.of
