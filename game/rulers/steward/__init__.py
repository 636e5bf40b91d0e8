"""Plays a crown as a ruler file says. It reads the goals and the content, and has no script."""

from collections.abc import Callable, Iterator

from game.content.definitions.units import BountyKind
from game.content.fields import TICKS_PER_SECOND
from game.content.rulers import RulerType, Use
from game.rulers.steward import (
    bosses,
    build_order,
    casting,
    charters,
    claims,
    debts,
    defences,
    faiths,
    guilds,
    holdings,
    intelligence,
    magic,
    petitions,
    quests,
    revenue,
    scouting,
    splendours,
    tactics,
    town,
    trainings,
    war,
    waves,
)
from game.rulers.steward.council import Council, Wishes
from game.rulers.steward.dialogue import answer_lines
from game.rules.kingdom.commands import Command, Refusal, Why
from game.rules.kingdom.commands.debts import PayInstalment
from game.rules.kingdom.view import CrownView

_SITTING_TICKS = 5 * TICKS_PER_SECOND


def _last_chance(council: Council) -> Wishes:
    """With a deadline near, the war comes before any more building."""
    if council.is_pressed():
        yield from war.attack(council)
        yield from scouting.scout(council)
        price = council.content.rules.bounties.usual_price(BountyKind.DESTROY)
        if council.heroes and not council.wanted_enemies() and council.gold.spendable < 2 * price:
            yield None  # it must be able to pay for the attack, once the enemy is found


_PRIORITIES: tuple[tuple[Use | None, Callable[[Council], Wishes]], ...] = (
    (None, charters.take_charters),
    (Use.JUDGEMENT, debts.call_in_tills),
    (None, debts.pay_instalments),
    (Use.CHOICES, petitions.answer_petition),
    (Use.BOUNTIES, war.withdraw_stale_bounties),
    (Use.BOUNTIES, war.withdraw_from_sieges),
    (Use.BOUNTIES, scouting.withdraw_deadly_flags),
    (Use.TACTICS, bosses.wait_out_rampages),
    (Use.SPELLS, bosses.break_spells),
    (Use.BOUNTIES, bosses.mark_totems),
    (Use.BOUNTIES, bosses.mark_engaged_bosses),
    (Use.TACTICS, tactics.call_retreats),
    (Use.TACTICS, tactics.leave_scouting_to_scouts),
    (None, town.resume_work),
    (Use.JUDGEMENT, revenue.set_policy),
    (Use.JUDGEMENT, waves.call_wave),
    (None, build_order.opening),
    (Use.JUDGEMENT, town.first_things),
    (Use.BOUNTIES, war.meet_threats),
    (Use.BOUNTIES, quests.guard_travellers),
    (Use.TACTICS, tactics.rally_against_raids),
    (Use.HOLDINGS, holdings.answer_raids),
    (Use.SPELLS, casting.cast_spells),
    (Use.TEMPLE, magic.raise_the_fallen),
    (None, debts.make_ends_meet),
    (Use.CHOICES, petitions.save_for_an_answer),
    (Use.BOUNTIES, quests.fetch_relics),
    (None, guilds.hires),
    (Use.JUDGEMENT, quests.guilds_for_guards),
    (Use.JUDGEMENT, guilds.rehouse),
    (Use.JUDGEMENT, town.brace),
    (Use.TACTICS, tactics.send_heralds),
    (Use.JUDGEMENT, splendours.spend_what_lies_idle),
    (Use.TACTICS, bosses.keep_a_war_chest),
    (Use.SPELLS, casting.keep_gold_for_spells),
    (Use.TRADE, town.goal_posts),
    (None, town.goal_buildings),
    (Use.JUDGEMENT, quests.guilds_for_bearers),
    (Use.BOUNTIES, war.guard_caravans),
    (Use.BOUNTIES, _last_chance),
    (Use.JUDGEMENT, splendours.open_fair),
    (Use.JUDGEMENT, town.essentials),
    (None, build_order.footing),
    (None, claims.claim_holdings),
    (Use.HOLDINGS, holdings.open_offices),
    (Use.HOLDINGS, holdings.claim_the_first),
    (Use.UPGRADES, trainings.release),
    (Use.JUDGEMENT, revenue.pave_caravan_roads),
    (Use.BOUNTIES, scouting.scout),
    (Use.BOUNTIES, war.attack_the_feeble),
    (Use.JUDGEMENT, town.muster_the_least),
    (Use.BOUNTIES, war.attack),
    (Use.JUDGEMENT, town.muster),
    (Use.BOUNTIES, bosses.save_for_the_hunt),
    (None, build_order.the_rest),
    (Use.CHOICES, faiths.take_a_faith_at_leisure),
    (Use.JUDGEMENT, town.footing),
    (Use.HOLDINGS, holdings.claim_more),
    (Use.TRADE, town.early_trade),
    (Use.HOLDINGS, holdings.fortify),
    (Use.BOUNTIES, war.wage_war),
    (Use.BOUNTIES, war.clear_lairs),
    (None, town.growth),
)
"""The most pressing first, each with the word of `uses` that it needs."""


def rule(view: CrownView, memory: dict[str, int], ruler: RulerType) -> Iterator[Command]:
    """Give the most urgent command that is possible, or save up for it."""
    is_busy = view.tick == memory.get("sits again at")
    is_idle = not (ruler.build or ruler.uses or ruler.temperament.hires)
    if not is_idle:
        yield from answer_lines(view, ruler)
    if is_idle or (view.tick % _SITTING_TICKS and not is_busy):
        return
    council = Council(view, memory, ruler)
    scouting.note_sightings(council)
    intelligence.note_enemies(council)
    war.note_hosts(council)
    splendours.note_plenty(council)
    if bosses.is_fighting_a_boss(council):
        memory["sits again at"] = view.tick + 2 * TICKS_PER_SECOND
    if ruler.build or council.uses(Use.WALLS):
        defences.note_threat(council)
    spare = council.gold.spendable - debts.reserve(council)
    priorities = (it for use, it in _PRIORITIES if use is None or council.uses(use))
    for wish in (wish for priority in priorities for wish in priority(council)):
        if wish is None:
            return
        verdict = view.check(wish)
        if not isinstance(verdict, Refusal):
            if verdict > max(spare, 0) and not isinstance(wish, PayInstalment):
                return
            memory["sits again at"] = view.tick + TICKS_PER_SECOND
            yield wish
            return
        if verdict.why is Why.NO_GOLD:
            return
