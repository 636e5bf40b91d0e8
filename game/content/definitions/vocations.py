"""The numbers of the callings that move gold about, and of those that seek out fights."""

from game.content.fields import Amount, Count, Percent, Positive, Tiles, definition


@definition
class Vocations:
    per_load: Amount = 0.15
    """Points for taking a load home, for each gold in it. The same goes for tithing a purse."""
    least_tithe: Positive = 40
    """A hero who tithes sets out with a purse of at least this much."""
    beat_ticks: Positive = 30
    """How long a hero on the beat stays at a till."""
    lock_ticks: Positive = 450
    """How long that till then stays locked against thieves."""
    arrears_percent: Percent = 25
    """Locking a till brings in this share of what its building earns in the time that is added to
    the lock."""
    afield: Tiles = 22.0
    """Tracking and pilgrimage lead at least this far from the castle."""
    farthest: Tiles = 55.0
    """A hero looks for a trail or a place of pilgrimage up to this far from the castle."""
    scent: Tiles = 20.0
    """A tracker finds a stray within this many tiles, even under the fog, and shows it to the
    crown."""
    scent_ticks: Positive = 100
    """How long that stray's place stays in sight."""
    most_strays: Positive = 2
    """More monsters than this in one place are no strays."""
    prayer_ticks: Positive = 50
    """How long a pilgrim prays."""
    offering_per_tile: Amount = 1.5
    """The gold that a pilgrim is given, for each tile between the place and the castle."""
    pilgrims_experience: Count = 20
    """The experience for a pilgrimage."""
    burglary_ticks: Positive = 40
    """How long it takes to rob a hoard."""
    burglary_gold: Positive = 120
    """The most that is taken from a hoard at a time."""
    hoard_refill: Positive = 60
    """The gold that a robbed hoard regains in a minute."""
    caught_percent: Percent = 20
    """The chance that a burglar is seen in the act."""
    per_brawler: Amount = 6.0
    """Points for running to a fight, for each enemy in it."""
    reap_below_percent: Percent = 60
    """A reaper goes after monsters with less health than this."""
    gleaning_ticks: Positive = 30
    """How long it takes to search a monster's remains."""
    gleaning_percent: Percent = 15
    """What is found there, as a share of the monster's loot."""
    least_stake: Positive = 40
    """A hero with less than this does not gamble."""
    stake_percent: Percent = 50
    """The share of its purse that a gambler stakes."""
    winning_percent: Percent = 30
    """The chance that a stake is doubled. Otherwise it is lost."""
    gaming_ticks: Positive = 100
    """How long a hero stays at the tables."""
    per_reveller: Amount = 10.0
    """Points that each revelling hero adds to gambling, for all the others."""
    toil_work: Positive = 3
    """A toiling hero does the work of this many workers."""
    least_haul: Positive = 60
    """A hauler goes to a till that holds at least this much."""
    meal_ticks: Positive = 600
    """The time between two meals of a hero with a `meal_price`."""
    eating_ticks: Positive = 40
    """How long a meal takes."""
