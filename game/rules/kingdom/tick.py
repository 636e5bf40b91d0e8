"""One fifth of a second in the kingdom."""

from game.rules.kingdom import (
    black_spots,
    bounties,
    combat,
    deaths,
    finds,
    fortunes,
    goals,
    lairs,
    loyalty,
    population,
    relief,
    research,
    rounds,
    script,
    senses,
    sight,
    tills,
    watch,
    works,
)
from game.rules.kingdom.attention import is_time_for_bearings
from game.rules.kingdom.commands.guilds import fill_guilds
from game.rules.kingdom.minds import act
from game.rules.kingdom.minds.expeditions import lead_expeditions
from game.rules.kingdom.movement import move_units
from game.rules.kingdom.state import Kingdom, Outcome
from game.rules.kingdom.walking import plan_routes

SYSTEMS = (
    fortunes.roll_fortunes,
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
    rounds.send_collectors,
    bounties.note_interest,
    watch.keep_watch,
    loyalty.let_go,
    combat.shoot_from_walls,
    combat.land_projectiles,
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


def tick(kingdom: Kingdom) -> None:
    if kingdom.outcome is Outcome.RUNNING:
        kingdom.tick += 1
        resting = set() if is_time_for_bearings(kingdom) else _BEARINGS
        for system in SYSTEMS:
            if system not in resting:
                system(kingdom)
