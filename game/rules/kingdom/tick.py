"""One fifth of a second in the kingdom."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.kingdom.ai.dispatch import act
from game.rules.kingdom.boons.keeping import keep_boons
from game.rules.kingdom.charters.draw import offer_charters
from game.rules.kingdom.charters.terms import keep_charters
from game.rules.kingdom.combat import attacks, deaths
from game.rules.kingdom.combat.firing import fire_triggers, note_pulses
from game.rules.kingdom.combat.lingering import work_lingering_spells
from game.rules.kingdom.combat.marked_attacks import land_marked_attacks
from game.rules.kingdom.combat.statuses import expire_statuses
from game.rules.kingdom.commands.guilds import fill_guilds
from game.rules.kingdom.commands.subscriptions import begin_what_is_paid_for
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.crowns.debts import call_in_debts
from game.rules.kingdom.crowns.edicts import end_edicts
from game.rules.kingdom.economy import black_spots, collection, relief, tills
from game.rules.kingdom.heroes import bounties, guarding, heralds, keep_away, loyalty
from game.rules.kingdom.heroes.expeditions import lead_expeditions
from game.rules.kingdom.heroes.relic_hunts import follow_relics
from game.rules.kingdom.heroes.trainings import train_members
from game.rules.kingdom.holdings.tenure import keep_holdings
from game.rules.kingdom.movement import land_news, senses, sight
from game.rules.kingdom.movement.routes import plan_routes
from game.rules.kingdom.movement.steering import move_units
from game.rules.kingdom.scenario import finds, goals, lairs, random_events, warnings, waves
from game.rules.kingdom.scenario.downfall import retire_fallen_crowns
from game.rules.kingdom.scenario.outcome import judge_outcomes
from game.rules.kingdom.scenario.petitions import hear_petitions
from game.rules.kingdom.scenario.script.runner import follow_script
from game.rules.kingdom.town import fairs, marvels, population, quarters, research, tourneys, works
from game.rules.kingdom.world import World


@dataclass(frozen=True)
class _EachCrown:
    """A system that runs once for each crown in play, in the order of their numbers."""

    system: Callable[[World, Crown], None]

    def __call__(self, world: World) -> None:
        for crown in world.crowns_in_play():
            self.system(world, crown)


SYSTEMS: tuple[Callable[[World], None], ...] = (
    retire_fallen_crowns,
    expire_statuses,
    _EachCrown(end_edicts),
    _EachCrown(random_events.roll_fortunes),
    _EachCrown(tills.pay_income),
    _EachCrown(relief.relieve),
    _EachCrown(population.keep_residents),
    population.keep_neutral_residents,
    _EachCrown(fill_guilds),
    _EachCrown(quarters.spread),
    _EachCrown(train_members),
    _EachCrown(begin_what_is_paid_for),
    _EachCrown(marvels.raise_the_fallen),
    _EachCrown(tourneys.hold_tourney),
    _EachCrown(fairs.hold_fair),
    _EachCrown(research.finish_research),
    _EachCrown(works.list_repairs),
    _EachCrown(works.drop_lost_tiles),
    _EachCrown(works.put_off_beset_jobs),
    lairs.breed,
    lairs.send_sallies,
    lairs.send_strays,
    lairs.send_raids,
    _EachCrown(keep_holdings),
    waves.send_waves,
    _EachCrown(random_events.land_invasions),
    _EachCrown(black_spots.forget_black_spots),
    _EachCrown(lead_expeditions),
    act,
    _EachCrown(offer_charters),
    _EachCrown(keep_charters),
    _EachCrown(collection.send_collectors),
    _EachCrown(bounties.note_interest),
    _EachCrown(guarding.keep_watch),
    _EachCrown(keep_away.expire_flags),
    _EachCrown(heralds.discharge),
    _EachCrown(loyalty.let_go),
    _EachCrown(keep_boons),
    _EachCrown(work_lingering_spells),
    attacks.shoot_from_walls,
    land_marked_attacks,
    attacks.land_projectiles,
    note_pulses,
    fire_triggers,
    deaths.clear_the_fallen,
    plan_routes,
    move_units,
    senses.find_nearest_enemies,
    _EachCrown(sight.look_around),
    _EachCrown(land_news.hear_of_ways),
    _EachCrown(bounties.call_off_lapsed),
    finds.follow_finds,
    _EachCrown(follow_relics),
    _EachCrown(follow_script),
    _EachCrown(hear_petitions),
    _EachCrown(warnings.track_threats),
    waves.note_beaten_waves,
    _EachCrown(call_in_debts),
    goals.judge_goals,
    judge_outcomes,
)


def tick(world: World) -> None:
    if not world.is_over:
        world.tick += 1
        for system in SYSTEMS:
            system(world)
