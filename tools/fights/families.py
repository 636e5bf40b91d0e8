"""A raid by each family against bands of equal price, in the open and to the death."""

from collections.abc import Sequence
from itertools import cycle

from game.content.definitions.units import Role
from game.content.fields import TICKS_PER_MINUTE
from game.rules.kingdom.entities import FIRST_CROWN, MONSTERS
from game.rules.kingdom.tick import tick
from game.rules.kingdom.town.population import add_unit, scattered
from game.rules.kingdom.world import World
from tools.fights.arena import FIELD, content, enlist, make_arena, west_of_the_field, with_rules

PRICE, LEVEL = 1500, 4
BANDS = {
    "warriors": ["warrior"],
    "rangers": ["ranger"],
    "wizards": ["wizard"],
    "dwarves": ["dwarf"],
    "holy": ["paladin", "cleric"],
    "rogues": ["rogue"],
    "necromancers": ["necromancer"],
}
FORCES = {
    "goblins": {"goblin": 23, "goblin_archer": 3, "goblin_shaman": 5, "goblin_sapper": 2,
                "wolf_rider": 1, "orc_brute": 1, "ogre": 1},
    "beasts": {"giant_rat": 2, "dire_wolf": 2, "boar": 6, "burrower": 2, "harpy": 12,
               "giant_spider": 5},
    "outlaws": {"bandit": 3, "pavisier": 4, "assassin": 4, "trapper": 2, "cutpurse": 1,
                "renegade": 1, "warlock": 1},
    "dead": {"skeleton": 4, "ghoul": 6, "wraith": 6, "bone_knight": 2, "banshee": 1},
    "swamp": {"slime": 2, "bog_toad": 7, "wisp": 3, "bog_hag": 2, "troll": 1},
    "ice": {"ice_imp": 8, "ice_guard": 5, "frost_witch": 2, "yeti": 2, "mammoth": 1},
}  # fmt: skip
_PATIENCE = 3 * TICKS_PER_MINUTE


def hiring_prices() -> dict[str, int]:
    return {it.guild.hero: it.guild.price for it in content().buildings.values() if it.guild}


def recruits(band: Sequence[str]) -> list[str]:
    """The band's classes in turn, until `PRICE` is spent."""
    prices = hiring_prices()
    hired: list[str] = []
    for kind in cycle(band):
        if sum(map(prices.__getitem__, [*hired, kind])) > PRICE:
            break
        hired.append(kind)
    return hired


def fight(family: str, band: Sequence[str], seed: int) -> World:
    """No hero runs or holds back, so the result owes nothing to what they think of the odds."""
    fearless = with_rules(
        "judgement", flee_odds=1000.0, flee_below_percent=0, sleep_below_percent=0, danger=0.0
    )
    world = make_arena(fearless, seed)
    crown = world.crowns[FIRST_CROWN]
    crown.fog_lifted = True
    for kind in recruits(band):
        enlist(world, kind, LEVEL, {}, west_of_the_field(11))
    for kind, count in FORCES[family].items():
        for _ in range(count):
            add_unit(world, MONSTERS, kind, scattered(world, MONSTERS, FIELD, 3)).raiding = True
    heroes = world.index.roster(FIRST_CROWN, Role.HERO)
    tick(world)
    while heroes and not (is_won(world) or world.is_over) and world.tick < _PATIENCE:
        tick(world)
        crown.events.clear()
    return world


def is_won(world: World) -> bool:
    crown = world.crowns[FIRST_CROWN]
    is_left = any(it.owner == MONSTERS and world.is_seen(crown, it) for it in world.units.values())
    return bool(world.index.roster(FIRST_CROWN, Role.HERO)) and not is_left


def report(only: Sequence[str], seeds: range) -> None:
    print(f"Wins of {len(seeds)}".ljust(12), *(band.rjust(12) for band in BANDS))
    for family in only or FORCES:
        won = (sum(is_won(fight(family, band, seed)) for seed in seeds) for band in BANDS.values())
        print(family.ljust(12), *(str(it).rjust(12) for it in won), flush=True)
