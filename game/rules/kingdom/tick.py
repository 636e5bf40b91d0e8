"""One fifth of a second in the kingdom."""

from game.rules.kingdom.ai.dispatch import act
from game.rules.kingdom.ai.scheduler import is_time_for_bearings
from game.rules.kingdom.combat import attacks, deaths
from game.rules.kingdom.commands.guilds import fill_guilds
from game.rules.kingdom.economy import black_spots, collection, relief, tills
from game.rules.kingdom.heroes import bounties, guarding, loyalty
from game.rules.kingdom.heroes.expeditions import lead_expeditions
from game.rules.kingdom.movement import senses, sight
from game.rules.kingdom.movement.routes import plan_routes
from game.rules.kingdom.movement.steering import move_units
from game.rules.kingdom.scenario import finds, goals, lairs, random_events, script
from game.rules.kingdom.town import population, research, works
from game.rules.kingdom.world import Outcome, World

SYSTEMS = (
    random_events.roll_fortunes,
    tills.pay_income,
    relief.relieve,
    population.keep_residents,
    fill_guilds,
    research.finish_research,
    works.list_repairs,
    works.put_off_beset_jobs,
    lairs.breed,
    lairs.send_sallies,
    lairs.send_strays,
    lairs.send_raids,
    lairs.send_waves,
    black_spots.forget_black_spots,
    lead_expeditions,
    act,
    collection.send_collectors,
    bounties.note_interest,
    guarding.keep_watch,
    loyalty.let_go,
    attacks.shoot_from_walls,
    attacks.land_projectiles,
    deaths.clear_the_fallen,
    plan_routes,
    move_units,
    senses.find_nearest_enemies,
    sight.look_around,
    finds.follow_finds,
    script.follow_script,
    goals.judge,
)
_BEARINGS = {
    black_spots.forget_black_spots,
    plan_routes,
    senses.find_nearest_enemies,
    sight.look_around,
}
"""A crowd does these on every other tick."""


def tick(world: World) -> None:
    if world.outcome is Outcome.RUNNING:
        world.tick += 1
        resting = set() if is_time_for_bearings(world) else _BEARINGS
        for system in SYSTEMS:
            if system not in resting:
                system(world)
