"""What the steward does to own the holdings that a goal names."""

from game.content.fields import TICKS_PER_MINUTE
from game.content.rulers import Use
from game.rulers.steward.council import Council, Wishes
from game.rulers.steward.war import attack_one_of
from game.rules.kingdom.commands.claims import Claim

_SAVING_MINUTES = 3
_GROWING_TICKS = 10 * TICKS_PER_MINUTE  # until then, the town comes before a claim that is far off


def claim_holdings(council: Council) -> Wishes:
    """Buy the cheapest that is clear of enemies, or else clear one."""
    known = council.survey.buildings
    wanted = [known[each] for goal in council.goals for each in goal.claims]
    earnings, price = council.income() * _SAVING_MINUTES, 0
    means = council.gold.spendable + earnings
    enemies: list[int] = []
    for holding in sorted(wanted, key=lambda it: it.claim_price):
        if near := council.view.enemies_at_claim(holding.id):
            enemies, price = enemies + near, price or holding.claim_price
        elif holding.claim_price <= means or council.survey.tick > _GROWING_TICKS:
            yield Claim(holding.id)
    if council.uses(Use.BOUNTIES):  # a lair would only replace its brood
        yield from attack_one_of(council, [it for it in enemies if it in known] or enemies)
    is_clearing = any(it.target in enemies and it.takers for it in council.survey.flags.values())
    if is_clearing and price > earnings:
        yield None
